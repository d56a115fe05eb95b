"""What recruits, soldier tokens and bought strength are worth, by the exact odds of the battle."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations
from typing import NamedTuple

from companion._engine.model.cards import Building
from companion._engine.model.dice import without
from companion._engine.model.state import State
from companion._engine.model.stock import GOODS, NOTHING, Stock
from companion._engine.phases.province import pull_down
from companion._engine.phases.scoring import end_of_game_points
from companion._engine.phases.winter import best_army_vp
from companion._referee import Attack, BattleOdds, BattlePlan, less_any_goods
from companion._rival.holding import held
from companion._rival.valuation import Stage, Strategy, is_last_year, valuation_of

_PLENTY = Stock(20, 20, 20)
"""Enough for a penalty to show in full."""
_TIE_BREAK = 0.01
"""What a good is worth at the end of the game, in VP."""
_Result = tuple[float, float]
"""The chance of one outcome of a battle, and the VP that are still to come with it."""


class _Battle(NamedTuple):
    attack: Attack
    likelihood: float
    won: float
    lost: float
    best_army: float
    """The VP to expect for the strongest army, after a victory."""


def after_winter(strategy: Strategy, state: State, seat: str) -> Callable[[Stock], float]:
    """Give a function from what the seat holds after the battles to the VP that are still to come."""
    player = state.position.players[seat]
    if not is_last_year(state, player):
        spring = state.next_year()
        for one in spring.position.players.values():
            one.stock = NOTHING
        valuation = valuation_of(strategy, spring, seat, Stage.NEW_YEAR)
        return lambda stock: valuation.value(held(replace(stock, soldiers=0)))

    def final(stock: Stock) -> float:
        points = end_of_game_points(state, replace(player, stock=stock))
        return sum(points.values()) + _TIE_BREAK * stock.goods

    return final


class WinterSearch:
    """Values one player's coming battle: each attack and each outcome, with the position that follows."""

    def __init__(self, strategy: Strategy, state: State, seat: str, recruiting: tuple[str, ...] = ()) -> None:
        """`recruiting` are the seats that may still do so."""
        self.strategy, self.state, self.seat, self.recruiting = strategy, state, seat, recruiting
        self._odds = odds = BattleOdds(state, strategy.seen)
        self._player = odds.player(seat)
        self._best_army_vp = best_army_vp(odds.winter, self._player)
        self._boosts = odds.boosts(seat)
        self._opponents = [
            (
                [lead - one.reinforcements for lead in odds.leads(one.seat)],
                one.seat in recruiting and one.stock.goods > 1,
            )
            for one in odds.winter.position.in_turn_order()
            if one.seat != seat
        ]
        """Each one's lead over each attack without the King's soldiers, and whether they may yet recruit."""
        self.tokens: list[int | None] = [*odds.tokens(seat)] or [None]
        """The soldier tokens to choose from, or only None."""
        self._battles = cache(self._battles_with)
        self._aftermath = cache(
            lambda attack, won: attack.aftermath(replace(self._player, stock=_PLENTY), won=won)
        )
        self._afterwards = cache(self._value_afterwards)

    def value(self, stock: Stock, tokens: list[int | None], *, may_boost: bool = True) -> float:
        """The VP still to come, with the best of these soldier tokens and of any strength for sale."""
        return max(self.expected(*way) for way in self.ways(stock, tokens, may_boost=may_boost))

    def ways(
        self, stock: Stock, tokens: list[int | None], *, may_boost: bool = True
    ) -> Iterator[tuple[Stock, BattlePlan]]:
        """Each way to go into battle with this stock: what is left of it, and the plan."""
        boosts, recruits = self._boosts if may_boost else {}, stock.soldiers - self._player.stock.soldiers
        bought = (frozenset(some) for size in range(len(boosts) + 1) for some in combinations(boosts, size))
        return (
            (stock - price, BattlePlan(recruits, token, cards))
            for cards in bought
            if stock.covers(price := sum((boosts[card].price for card in cards), NOTHING))
            for token in tokens
        )

    def unharmed(self, stock: Stock) -> float:
        """The VP still to come after a draw."""
        return self._afterwards(self.tokens[0], (), False)(stock)

    def expected(self, stock: Stock, plan: BattlePlan) -> float:
        """The VP still to come with this plan."""
        return sum(
            likelihood * chance * value
            for likelihood, *results in self.outcomes(stock, plan)
            for chance, value in results
        )

    def outcomes(self, stock: Stock, plan: BattlePlan) -> Iterator[tuple[float, _Result, _Result, _Result]]:
        """For each attack: its likelihood, and then victory, draw and defeat."""
        drawn = self._afterwards(plan.token, (), False)(stock)
        for attack, likelihood, won, lost, best_army in self._battles(plan):
            victory = won and self._result(stock, plan.token, attack, True) + best_army
            defeat = lost and self._result(stock, plan.token, attack, False)
            yield likelihood, (won, victory), (1 - won - lost, drawn), (lost, defeat)

    def _battles_with(self, plan: BattlePlan) -> list[_Battle]:
        odds, battles = self._odds, []
        leads, by_attack = odds.leads(self.seat, plan), odds.by_attack(self.seat, plan)
        for n, (attack, chances) in enumerate(zip(odds.attacks, by_attack, strict=True)):
            if attack.likelihood:
                best_army = self._best_army(n, leads[n] - self._player.reinforcements, plan.token)
                won, lost = float(chances.win), float(chances.lose)
                battles.append(_Battle(attack, float(attack.likelihood), won, lost, best_army))
        return battles

    def _best_army(self, attack: int, lead: int, token: int | None) -> float:
        """Estimate the VP for being the strongest victor.

        The King's die helps all alike, but soldier tokens and later recruits may change the ranks.
        """
        points = float(self._best_army_vp)
        for leads, may_recruit in self._opponents:
            ahead = lead - leads[attack]
            if token is not None:
                points *= min(1.0, max(0.0, (ahead + token + 1) / 5))
            elif ahead < 0:
                return 0.0
            elif may_recruit:
                points *= 1 - 0.4 / (1 + 2 * ahead)
        return points

    def _result(self, stock: Stock, token: int | None, attack: Attack, won: bool) -> float:
        """The VP of a victory or a defeat. The player takes their scarcest goods, and loses the commonest."""
        after = self._aftermath(attack, won)
        left = less_any_goods((stock + after.change).floored(), -after.any_goods)
        for _good in range(after.any_goods):
            left += Stock.of([min(GOODS, key=left.__getitem__)])
        fallen = tuple(one.building for one in after.fallen)
        value = after.change.vp + self._afterwards(token, fallen, False)(left)
        return max(value, self._afterwards(token, (), True)(stock)) if after.escape else value

    def _value_afterwards(
        self, token: int | None, fallen: tuple[Building, ...], escaped: bool
    ) -> Callable[[Stock], float]:
        """Value the position in which the token is spent, and the buildings or the governor are gone."""
        trial = self._odds.winter.trial()
        player = trial.position.players[self.seat]
        for building in fallen:
            pull_down(player, building)
        player.governor = None if escaped else player.governor
        if token is not None:
            player.soldier_tokens = without(player.soldier_tokens, [token])
        return after_winter(self.strategy, trial, self.seat)
