"""Plays the last year for the win and not for points: boldly from behind, and safely from ahead."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, cached_property
from math import exp, log, tanh

from companion._engine.match import Match
from companion._engine.model.position import YEARS
from companion._engine.model.state import State
from companion._engine.model.stock import Stock
from companion._engine.phases.recruiting import soldier_price
from companion._referee import BattlePlan, less_any_goods
from companion._rival.holding import goods_in, soldiers_in
from companion._rival.valuation import Stage, Strategy, Valuation, Values
from companion._rival.win_chances import A_LAST_DEFEAT, expected_scores, variance_of
from companion._rival.winter import WinterSearch

_MOST_DARING = 0.4
_A_WIN = 50
"""In VP. Points still decide between moves with about the same chance."""
_THROWS = [(n + 0.5) / 6 for n in range(6)]
"""Equally likely reinforcements, from the worst to the best, as fractions of all."""


def for_the_win(strategy: Strategy, match: Match, seat: str) -> Strategy:
    """In the last year, the strategy with the daring that the seat's standing calls for."""
    if match.state.position.year < YEARS:
        return strategy
    setup, position = match.state.setup, match.start_of_the_phase()
    scores = expected_scores(setup, position)
    behind = max(score for other, score in scores.items() if other != seat) - scores[seat]
    # That is how sharply a normal distribution's chance of winning bends, at this distance.
    bend = behind / (2 * variance_of(setup, position))
    daring = round(max(-_MOST_DARING, min(_MOST_DARING, bend)), 1)
    # A VP that the nearest opponent loses now is as good as one gained.
    return replace(strategy, values=_with_daring(strategy.values, daring), blocking=1.0, daring=daring)


def worth_of_a_gamble(outcomes: Iterable[tuple[float, float]], daring: float | None) -> float:
    """The sure VP that are as good as these chances of VP. Without daring, that is their mean."""
    if not daring:
        return sum(chance * points for chance, points in outcomes)
    return log(sum(chance * exp(daring * points) for chance, points in outcomes)) / daring


@cache
def _with_daring(values: Values, daring: float) -> Values:
    """The values of a player who likes or shuns the risk with which the last autumn leaves the battle."""

    def at_risk(valuation: Valuation) -> Callable[[int], float]:
        value = values(valuation)
        if valuation.view.stage < Stage.AUTUMN_BUILT:
            return value

        @cache
        def premium(soldiers: int) -> float:
            lost = valuation.battle(soldiers, highest_token=True).defeat
            return lost * A_LAST_DEFEAT + worth_of_a_gamble([(1 - lost, 0), (lost, -A_LAST_DEFEAT)], daring)

        price = valuation.soldier_price
        return lambda holding: value(holding) + premium(soldiers_in(holding) + goods_in(holding) // price)

    return at_risk if daring else values


def winter_search(
    strategy: Strategy, state: State, seat: str, recruiting: tuple[str, ...] = ()
) -> WinterSearch:
    """The search of the seat's winter, for points or for the win. `recruiting` are those who still may."""
    return (WinterSearch if strategy.daring is None else _LastWinter)(strategy, state, seat, recruiting)


class _LastWinter(WinterSearch):
    """Adds the chance of winning the game. All face the same enemy, and have the same luck with the die."""

    def expected(self, stock: Stock, plan: BattlePlan) -> float:
        scores = zip(_final_scores(self, stock, plan), self._to_beat, strict=True)
        # Not a sharp step, since the VP for the strongest army are estimates.
        chance = sum(likelihood * (1 + tanh(2 * (own - best))) / 2 for (likelihood, own), best in scores)
        return super().expected(stock, plan) + _A_WIN * chance

    @cached_property
    def _to_beat(self) -> list[float]:
        """The best final score of any opponent, by attack and throw."""
        others = [self._scores_of(seat) for seat in self.state.position.order if seat != self.seat]
        return [max(score for _likelihood, score in alike) for alike in zip(*others, strict=True)]

    def _scores_of(self, seat: str) -> list[tuple[float, float]]:
        """An opponent's final scores, if they prepare as is best for their points."""
        search, player = WinterSearch(self.strategy, self.state, seat), self.state.position.players[seat]
        price = soldier_price(self.state, player)
        recruits = range(player.stock.goods // price + 1) if seat in self.recruiting else range(1)
        stocks = (less_any_goods(player.stock, n * price) + Stock(soldiers=n) for n in recruits)
        ways = (way for stock in stocks for way in search.ways(stock, search.tokens))
        return _final_scores(search, *max(ways, key=lambda way: search.expected(*way)))


def _final_scores(search: WinterSearch, stock: Stock, plan: BattlePlan) -> list[tuple[float, float]]:
    """For each attack and throw, its likelihood and the player's final score."""
    return [
        (
            likelihood / len(_THROWS),
            stock.vp + (lost if throw < defeat else won if throw > 1 - victory else drawn),
        )
        for likelihood, (victory, won), (_draw, drawn), (defeat, lost) in search.outcomes(stock, plan)
        for throw in _THROWS
    ]
