"""Chooses which dice to place first, by playing the rest of the round out with everyone's dice."""

from collections.abc import Collection
from itertools import chain
from math import exp
from random import Random

from companion._engine.model.dice import NO_DICE
from companion._engine.model.entries import Entry, Pass, Visits
from companion._engine.model.position import Player
from companion._engine.model.state import State
from companion._engine.phases.placement import WhichAdvisor
from companion._engine.phases.rolling import WhichRoll, as_counted
from companion._engine.tracking.visits import WhichVisits
from companion._rival.holding import held
from companion._rival.network import STRATEGIES
from companion._rival.splits import Placement, SeasonSearch, ValuedSplit, taken_spots
from companion._rival.valuation import Strategy

_CANDIDATES, _WITHIN = 10, 2.5
"""How many moves are played out, and how many VP they may lie behind the best."""
_ROUNDS = 8
_SLIP = 0.3
"""How often an opponent is expected to pass over their best split, since people value things differently."""
_DRAWS = [[source.random() for _draw in range(97)] for source in map(Random, range(_ROUNDS))]
"""Fixed random numbers, so that a choice depends on the position alone."""
_CLOSE, _CLOSE_AT_THE_END = 6.0, 2.5
"""An opponent who is so many VP further behind matters about a third as much."""


def season_of(strategy: Strategy, state: State, player: Player) -> SeasonSearch:
    """The search of the player's season, counting the advisors whom they have visited so far."""
    spots = [visit.spot for visit in state.position.court if visit.seat == player.seat]
    return SeasonSearch(strategy, state, player, spots)


def placements(
    strategy: Strategy, question: WhichAdvisor, also: Collection[Entry] = ()
) -> dict[Entry, float]:
    """Value the most promising placements and those in `also` by the VP that are then still to come."""
    state, player = question.state, question.player
    taken, season = taken_spots(state), season_of(strategy, state, player)
    plans = season.plans(player.dice, held(player.stock), breadth=strategy.breadth)
    passing, firsts = Pass(player.seat), dict[Placement | None, float]()
    others = (one for one in state.position.in_turn_order() if one is not player and not one.passed)
    reached = {group.total for one in others for group in one.dice.groups()}
    for value, split in plans:
        if not split.needs & taken:
            # Of the best plan's moves, the highest that another player's dice could take comes first.
            moves = split.moves if firsts else sorted(split.moves, key=lambda one: one.place.rank in reached)
            for move in reversed(moves or (None,)):
                firsts.setdefault(move, value)
    # Splits are made for a whole season at once, so check each first placement with the engine.
    legal = set(question.legal())
    firsts = {move: value for move, value in firsts.items() if move is None or move.place in legal}
    if passing not in also and any(_is_a_gift(season, move) for move in firsts if move):
        del firsts[None]
    best = max(firsts.values())
    firsts = {
        move: value
        for n, (move, value) in enumerate(firsts.items())
        if (n < _CANDIDATES and value > best - _WITHIN) or (move.place if move else passing) in also
    }
    if strategy.blocking is not None and len(firsts) > 1:
        firsts = _contested(strategy, strategy.blocking, state, player, plans, list(firsts))
    return {move.place if move else passing: value for move, value in firsts.items()}


def likely_visits(strategy: Strategy, question: WhichVisits, player: Player, source: Random) -> Visits:
    """A line for court tracking: the best free advisors for the dice, rolled here if none were entered."""
    state, placed = question.state, question.so_far(player)
    hand = player.rolled or as_counted(
        state, player, WhichRoll(state, question.rule, (player,)).chance().sample(source).dice
    )
    for visit in state.position.court:
        if visit.seat == player.seat:
            hand -= visit.dice
    season, taken = season_of(strategy, state, player), taken_spots(state)
    planned = (
        Visits.of(
            player.seat,
            (*placed.spots, *(season.advisors[bit].spot for bit in split.spots)),
            placed.tokens + split.tokens,
            placed.envoy or split.envoy,
        )
        for _value, split in season.plans(hand, held(player.stock), breadth=strategy.breadth)
        if not split.needs & taken
    )
    # An envoy who was entered earlier may still lack someone to share an advisor with.
    sharing = (
        question.with_tokens_needed(Visits.of(player.seat, (*placed.spots, visit.spot), placed.tokens))
        for visit in state.position.court
    )
    return next(filter(question.admits, chain(planned, sharing)), placed)


def _is_a_gift(season: SeasonSearch, move: Placement) -> bool:
    """Whether the placement costs nothing and brings something, so that no person would pass on it."""
    gains = season.rewards[move.spot]
    plain = not (move.place.token or move.place.envoy) and len(gains) == 1
    return plain and gains[0][0] >= 0 and gains[0][1] >= 0 and any(gains[0])


def _contested(
    strategy: Strategy,
    blocking: float,
    state: State,
    player: Player,
    own: list[ValuedSplit],
    firsts: list[Placement | None],
) -> dict[Placement | None, float]:
    """Value each first placement by play-outs. What it takes from the opponents counts as a gain."""
    order, taken = state.position.in_turn_order(), taken_spots(state)
    start = order.index(player) + 1
    all_plans, finals = [], []
    for other in (order + order)[start : start + len(order) - 1]:
        hand = NO_DICE if other.passed else other.dice
        plans = season_of(STRATEGIES["strong"], state, other).plans(hand, held(other.stock))
        all_plans.append([plan for plan in plans if not plan[1].needs & taken])
        finals.append(other.stock.vp + all_plans[-1][0][0])
    all_plans.append([plan for plan in own if not plan[1].needs & taken])
    close = _CLOSE if strategy.daring is None else _CLOSE_AT_THE_END
    weights = [exp((final - max(finals)) / close) for final in finals]
    own_values, others = [], []
    for move in firsts:
        after = [plan for plan in all_plans[-1] if (plan[1].bits & move.bit if move else not plan[1].bits)]
        rounds = [_play_out([*all_plans[:-1], after], move, draws) for draws in _DRAWS]
        own_values.append(sum(values[-1] for values in rounds) / _ROUNDS)
        lost = sum(weights[n] * values[n] for values in rounds for n in range(len(weights)))
        others.append(lost / _ROUNDS / sum(weights))
    usual = sum(others) / len(others)
    return {move: own_values[n] + blocking * (usual - others[n]) for n, move in enumerate(firsts)}


def _play_out(all_plans: list[list[ValuedSplit]], first: Placement | None, draws: list[float]) -> list[float]:
    """Play one round out, after the last of the players has placed `first`. Give each player's value."""
    me, drawn = len(all_plans) - 1, 0
    # By player, the bits of the placements that they have made, and of their advisors.
    made, held_spots = [0] * len(all_plans), [0] * len(all_plans)
    values: dict[int, float] = {}
    taken = 0
    if first:
        made[me], held_spots[me], taken = first.bit, first.spot, first.spot
    while len(values) < len(all_plans):
        for n, plans in enumerate(all_plans):
            if n in values:
                continue
            drawn += 2
            slip, pick = draws[drawn % len(draws)], draws[(drawn + 1) % len(draws)]
            value, left = _next_plan(plans, made[n], taken & ~held_spots[n], slip if n < me else 1.0)
            if not left:
                values[n] = value
                continue
            move = left[-1] if n == me or pick < 0.6 else left[int(pick * 1000) % len(left)]
            made[n] |= move.bit
            held_spots[n] |= move.spot
            taken |= move.spot
    return [values[n] for n in range(len(all_plans))]


def _next_plan(plans: list[ValuedSplit], made: int, taken: int, slip: float) -> tuple[float, list[Placement]]:
    """The value and the remaining placements of the best open split or, after a slip, of a close one."""
    best, chosen = 0.0, None
    for plan in plans:
        split = plan[1]
        if split.bits & made != made or split.needs & taken:
            continue
        if chosen is None:
            best = plan[0]
        elif plan[0] < best - 1.0 or split.bits == made:
            break
        elif plan[0] == chosen[0]:
            continue
        chosen = plan
        slip /= _SLIP
        if slip >= 1.0 or split.bits == made:
            break
    assert chosen is not None
    return chosen[0], [move for move in chosen[1].moves if not move.bit & made]
