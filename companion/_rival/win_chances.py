"""Estimates each player's final score and chance of winning, between two phases."""

from collections.abc import Mapping
from math import hypot, prod, sqrt
from statistics import NormalDist, fmean

from companion._engine.model.box import SetUp
from companion._engine.model.position import YEARS, Phase, Position
from companion._engine.model.state import State
from companion._engine.model.stock import Stock
from companion._engine.phases.scoring import winners
from companion._rival.holding import held
from companion._rival.network import STRATEGIES
from companion._rival.valuation import STAGE_AT_START, Stage, valuation_of

A_LAST_DEFEAT = 6.5
"""Roughly how many VP the last winter's defeat lies behind its victory."""
_LEAST_VARIANCE, _PER_YEAR, _PER_MODULE = 2.0, 4.6, 0.1
"""The variance of a final score by the years to come, and how modules widen it. Fitted to games of rivals."""
_USUAL_GOODS = Stock(gold=1, wood=1)
"""Assumed for a player whose goods are not tracked."""
_QUANTILES = [NormalDist().inv_cdf((n + 0.5) / 24) for n in range(24)]


def expected_scores(setup: SetUp, position: Position) -> dict[str, float]:
    """Each seat's expected final score, as a phase begins."""
    state, scores = State(setup, position), {}
    for player in position.in_turn_order():
        scores[player.seat] = float(player.stock.vp)
        if not position.over:
            valuation = valuation_of(STRATEGIES["strong"], state, player.seat, STAGE_AT_START[position.phase])
            stock = player.stock if player.goods_known else player.stock.without_goods() + _USUAL_GOODS
            scores[player.seat] += valuation.value(held(stock))
    return scores


def variance_of(setup: SetUp, position: Position) -> float:
    """The variance of a final score around the expected one."""
    left = YEARS - position.year + (Phase.WINTER - position.phase) / (Phase.WINTER - Phase.AID)
    # Early in a game, the network is least sure what a governor or a strip will be worth.
    widening = _PER_MODULE * len(setup.modules) * (1 + (left / 3) ** 4)
    return (_LEAST_VARIANCE + _PER_YEAR * left) * (1 + widening)


def threats_to(seat: str, setup: SetUp, position: Position, scores: Mapping[str, float]) -> dict[str, float]:
    """Each opponent's chance of being the one whom the seat has to beat."""
    return win_chances(setup, position, {other: score for other, score in scores.items() if other != seat})


def win_chances(setup: SetUp, position: Position, scores: Mapping[str, float]) -> dict[str, float]:
    """Each seat's chance of winning, with final scores spread normally around the expected `scores`."""
    if position.over:
        best = [player.seat for player in winners(position)]
        return {seat: 1 / len(best) if seat in best else 0 for seat in scores}
    spread = sqrt(variance_of(setup, position))
    finals = {
        seat: NormalDist(score, hypot(spread, _last_risk(setup, position, seat)))
        for seat, score in scores.items()
    }
    chances = {
        seat: fmean(
            prod(one.cdf(own.mean + luck * own.stdev) for other, one in finals.items() if other != seat)
            for luck in _QUANTILES
        )
        for seat, own in finals.items()
    }
    return {seat: chance / sum(chances.values()) for seat, chance in chances.items()}


def _last_risk(setup: SetUp, position: Position, seat: str) -> float:
    """What the last battle adds to a final score's standard deviation, once nothing else is to come."""
    if (position.year, position.phase) < (YEARS, Phase.RECRUITING):
        return 0
    stock = position.players[seat].stock
    valuation = valuation_of(STRATEGIES["strong"], State(setup, position), seat, Stage.AUTUMN_OVER)
    most_soldiers = stock.soldiers + stock.goods // valuation.soldier_price
    lost = valuation.battle(most_soldiers, highest_token=True).defeat
    return A_LAST_DEFEAT * sqrt(max(0, lost * (1 - lost)))
