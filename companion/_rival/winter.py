"""Recruiting and the winter's choices: each enemy and each throw of the King's die, with its consequences."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import combinations

from companion._engine.model.cards import Enemy
from companion._engine.model.effects import Offer, Quantity, Trait
from companion._engine.model.position import YEARS, Phase, Player
from companion._engine.model.state import State
from companion._engine.model.stock import GOODS, NOTHING, Stock
from companion._engine.phases.reinforcements import playable_tokens
from companion._engine.phases.winter import take_penalties, take_rewards
from companion._referee.battle_aftermath import Aftermath, play_out
from companion._rival.holding import held
from companion._rival.outlook import Mind, Stage, outlook_of
from companion._rival.threat import help_for

_PLENTY = Stock(20, 20, 20)
_TIE_BREAK = 0.01


def after_winter(mind: Mind, state: State, seat: str) -> Callable[[Stock], float]:
    """For what the seat holds after the battles, the VP that are still to come."""
    position, player = state.position, state.position.players[seat]
    if position.year < YEARS and not state.trait(player, Trait.ENDS_THE_GAME):
        spring = state.trial(year=position.year + 1, phase=Phase.AID, destiny=None)
        for one in spring.position.players.values():
            one.patron, one.stock = None, NOTHING
        outlook = outlook_of(mind, spring, seat, Stage.NEW_YEAR)
        return lambda stock: outlook.value(held(replace(stock, soldiers=0)))

    def final(stock: Stock) -> float:
        points = state.bonus(replace(player, stock=stock), Quantity.FINAL_VP)
        return points + sum(player.soldier_tokens) + _TIE_BREAK * stock.goods

    return final


class Winter:
    """One player's coming battle. Of the opponents it takes only what they had before any token was laid."""

    def __init__(self, mind: Mind, state: State, seat: str, recruiting: tuple[str, ...] = ()) -> None:
        """`recruiting` are the seats that may still do so."""
        self._mind, self._seat = mind, seat
        self._state = state = state.trial(phase=Phase.WINTER)
        self._player = player = state.position.players[seat]
        self._outlook = outlook = outlook_of(mind, state, seat, Stage.AUTUMN_OVER)
        self._threat = threat = outlook.view.threat
        self._likelihoods = threat.likelihoods
        self._opponents = [
            (
                [lead + one.stock.soldiers - one.reinforcements for lead in leads],
                one.seat in recruiting and one.stock.goods > 1,
            )
            for one in state.position.in_turn_order()
            if one is not player
            for leads in [threat.leads(state.cards_of(one))[one.stock.soldiers > 0]]
        ]
        offers = [(card, offer) for card, offer in state.printed(player, Offer) if offer.strength]
        self._boosted = sum(offer.strength for card, offer in offers if card.id in player.used)
        self._boosts = [offer for card, offer in offers if card.id not in player.used]
        self._aftermath = cache(self._fight)
        self._then = cache(self._after)
        self._help = cache(lambda token: help_for(state, player, token))

    def knowing(self, enemy: Enemy | None) -> "Winter":
        """For the review of a person who has peeked. A rival never does."""
        ways = [
            one * (cards[0] is enemy)
            for one, cards in zip(self._likelihoods, self._threat.enemies, strict=True)
        ]
        if any(ways):
            self._likelihoods = [one / sum(ways) for one in ways]
        return self

    def tokens(self) -> list[int | None]:
        return [*sorted(set(playable_tokens(self._state, self._player)))] or [None]

    def value(self, stock: Stock, tokens: list[int | None], *, may_boost: bool = True) -> float:
        """With the best of these soldier tokens, and the best of the strength that can be bought."""
        boosts = self._boosts if may_boost else []
        bought = (some for size in range(len(boosts) + 1) for some in combinations(boosts, size))
        return max(
            self._expected(stock - price, sum(offer.strength for offer in some), token)
            for some in bought
            if stock.covers(price := sum((offer.price for offer in some), NOTHING))
            for token in tokens
        )

    def chances(self, soldiers: int, token: int | None) -> tuple[float, float]:
        """Of a victory and of a defeat, with so many soldiers before the King sends his."""
        leads, wins_draws = self._outlook.leads(soldiers), self._outlook.wins_draws
        each = [self._help(token).chances(lead + self._boosted, wins_draws=wins_draws) for lead in leads]
        return self._threat.mean([won for won, _lost in each]), self._threat.mean(
            [lost for _won, lost in each]
        )

    def unharmed(self, stock: Stock) -> float:
        return self._then(self.tokens()[0], (), False)(stock)

    def _expected(self, stock: Stock, boost: int, token: int | None) -> float:
        sent, total = self._player.reinforcements, 0.0
        leads = self._outlook.leads(max(0, stock.soldiers - sent))
        drawn = self._then(token, (), False)(stock)
        for n, likelihood in enumerate(self._likelihoods):
            lead = leads[n] + boost + self._boosted
            won, lost = self._help(token).chances(lead + sent, wins_draws=self._outlook.wins_draws)
            value = (1 - won - lost) * drawn
            if won:
                value += won * (self._result(stock, token, n, True) + self._best_army(n, lead, token))
            if lost:
                value += lost * self._result(stock, token, n, False)
            total += likelihood * value
        return total

    def _best_army(self, attack: int, lead: int, token: int | None) -> float:
        """The King's die helps all alike, but soldier tokens and later recruits may change the ranks."""
        chance = 1.0 + self._state.bonus(self._player, Quantity.BEST_ARMY_VP)
        for leads, may_recruit in self._opponents:
            ahead = lead - leads[attack]
            if token is not None:
                chance *= min(1.0, max(0.0, (ahead + token + 1) / 5))
            elif ahead < 0:
                return 0.0
            elif may_recruit:
                chance *= 1 - 0.4 / (1 + 2 * ahead)
        return chance

    def _result(self, stock: Stock, token: int | None, attack: int, won: bool) -> float:
        after = self._aftermath(attack, won)
        left = (stock + after.change).floored()
        for _good in range(abs(after.any_goods)):
            good = Stock.of([(min if won else max)(GOODS, key=left.__getitem__)])
            left = left + good if won else (left - good).floored()
        fallen = tuple(one.building.id for one in after.fallen)
        value = after.change.vp + self._then(token, fallen, False)(left)
        return max(value, self._then(token, (), True)(stock)) if after.escape else value

    def _fight(self, attack: int, won: bool) -> Aftermath:
        trial = self._state.trial(enemies=self._threat.enemies[attack])
        player = trial.position.players[self._seat]
        player.stock = _PLENTY
        return play_out(trial, (take_rewards if won else take_penalties)(trial, player))[self._seat]

    def _after(self, token: int | None, fallen: tuple[str, ...], escaped: bool) -> Callable[[Stock], float]:
        trial = self._state.trial()
        player: Player = trial.position.players[self._seat]
        player.buildings = tuple(one for one in player.buildings if one.id not in fallen)
        player.governor = None if escaped else player.governor
        if token is not None:
            left = list(player.soldier_tokens)
            left.remove(token)
            player.soldier_tokens = tuple(left)
        return after_winter(self._mind, trial, self._seat)
