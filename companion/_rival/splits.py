"""Lists the ways to split a player's dice among the advisors, and values each up to the end of building."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from companion._engine.model.cards import Advisor, Spot
from companion._engine.model.dice import Dice
from companion._engine.model.effects import Bar
from companion._engine.model.entries import Place
from companion._engine.model.position import Player
from companion._engine.model.state import State
from companion._engine.phases.placement import PlacingPowers, barred_by, possible_placements, tokens_to_place
from companion._engine.phases.province import buildings_allowed
from companion._rival.holding import GUARD, TOKEN, Gain, change_of, held, rough_worth
from companion._rival.payouts import rewards
from companion._rival.valuation import STAGE_AFTER_BUILDING, Strategy, valuation_of

_MOST_DICE = 7
_FIELD, _TOP = 4, 8
"""What a placement uses up is packed like a holding, four bits each: twelve kinds of die, then the aids."""
_TOKEN, _ENVOY, _CARDS = 12, 13, 14
_SPARE = sum(_TOP << _FIELD * n for n in range(_CARDS + 4))


class Placement(NamedTuple):
    """One group of dice on one advisor."""

    place: Place
    spot: int
    """The advisor, as a bit. Lower bits are paid first."""
    uses: int
    """The dice and aids that it takes, packed."""
    bit: int
    """Tells it from the other placements of these dice."""


class Split(NamedTuple):
    """A set of placements that the player could all make in one season."""

    moves: tuple[Placement, ...]
    bits: int
    """Those of its placements."""
    needs: int
    """The spots that must be free."""
    spots: tuple[int, ...]
    tokens: int
    envoy: bool


ValuedSplit = tuple[float, Split]


def bit_of(spot: Spot) -> int:
    """An advisor's bit in a set of advisors."""
    return 1 << 2 * spot.rank + (spot.host is not None)


def _uses(dice: Dice) -> int:
    return sum(1 << _FIELD * (face - 1) for face in (*dice.own, *(face + 6 for face in dice.white)))


@lru_cache(maxsize=128)
def _splits(
    seat: str, hand: Dice, powers: PlacingPowers, tokens: int, closed: int, shared: int
) -> list[Split]:
    """All splits of a hand, beginning with the empty one. `shared` are the spots that need the envoy."""
    cards, moves = [card.id for card, _reach in powers.reaches], list[Placement]()
    for way in sorted(possible_placements(seat, hand, powers, tokens > 0), key=lambda way: bit_of(way.spot)):
        spot = bit_of(way.spot)
        if not spot & closed:
            place = replace(way.place, envoy=True) if spot & shared else way.place
            uses = _uses(place.dice) + (place.token << _FIELD * _TOKEN) + (place.envoy << _FIELD * _ENVOY)
            uses += 1 << _FIELD * (_CARDS + cards.index(way.reach)) if way.reach else 0
            moves.append(Placement(place, spot, uses, 1 << len(moves)))
    found = [Split((), 0, 0, (), 0, False)]

    def extend(split: Split, means: int, later: list[Placement]) -> None:
        for n, move in enumerate(later):
            left, place = means - move.uses, move.place
            longer = Split(
                (*split.moves, move),
                split.bits | move.bit,
                split.needs if place.envoy else split.needs | move.spot,
                (*split.spots, move.spot),
                split.tokens + place.token,
                split.envoy or place.envoy,
            )
            found.append(longer)
            if len(longer.moves) < len(hand.own):
                fit = [one for one in later[n:] if (left - one.uses) & _SPARE == _SPARE]
                extend(longer, left, [one for one in fit if one.spot > move.spot])

    aids = sum(1 << _FIELD * n for n in range(_ENVOY, _CARDS + len(cards)))
    extend(found[0], _SPARE + _uses(hand) + (tokens << _FIELD * _TOKEN) + aids, moves)
    return found


class SeasonSearch:
    """Searches one player's season, from placing the dice to building."""

    advisors: dict[int, Advisor]
    """By their bits, as are the rewards."""
    rewards: dict[int, tuple[Gain, ...]]
    _plans: dict[object, list[ValuedSplit]]

    def __init__(self, strategy: Strategy, state: State, player: Player, unpaid: list[Spot]) -> None:
        """`unpaid` are the player's advisors who have yet to pay."""
        position = state.position
        self.state, self.player = state, player
        self.valuation = valuation_of(
            strategy, state, player.seat, STAGE_AFTER_BUILDING[position.phase], position.order
        )
        self.turns = buildings_allowed(state, player)
        self.unpaid = tuple(sorted(map(bit_of, unpaid)))
        cache = self.valuation.view.cache
        if (key := (self.turns, self.valuation.envoy, position.tiles, position.pieces)) not in cache:
            advisors = {bit_of(one.spot): one for one in (*state.court(), *state.private_advisors(player))}
            gains = rewards(state, player, advisors.values())
            cache[key] = advisors, dict(zip(advisors, gains, strict=True)), {}
        self.advisors, self.rewards, self._plans = cache[key]

    def after(self, holding: int, spots: tuple[int, ...], *, envoy: bool = False) -> float:
        """The VP still to come if these advisors pay. `envoy` says that he is spent on the way."""
        valuation = self.valuation
        if envoy:
            valuation = valuation.view.valuation(valuation.buildings, envoy=False)
        payouts = {holding: 0.0}
        for spot in spots:
            payouts = _paid(payouts, self.rewards.get(spot, ())) or payouts
        return max([vp + valuation.before_building(paid, self.turns) for paid, vp in payouts.items()])

    def plans(self, hand: Dice, holding: int, *, aids: bool = True, breadth: int = 0) -> list[ValuedSplit]:
        """Value the splits of a hand, best first, including those whose advisors are taken.

        With a `breadth`, only so many of the open splits that look richest are valued.
        """
        state, player = self.state, self.player
        powers = PlacingPowers.of(state, player)
        reaches = tuple(one for one in powers.reaches if aids and one[0].id not in player.used)
        tokens = min(tokens_to_place(state, player), len(hand.own)) if aids else 0
        advisors = self.advisors.items() if state.printed(player, Bar) else ()
        closed = sum(bit for bit, one in advisors if barred_by(state, player, one.spot))
        shared = taken_spots(state) if self.valuation.envoy and aids else 0
        hand = Dice(hand.own, hand.white[: _MOST_DICE - len(hand.own)])
        shape = player.seat, hand, powers._replace(reaches=reaches), tokens, closed, shared
        if breadth:
            return self._valued(self._richest(_splits(*shape), breadth), holding)
        if (key := (shape, holding, self.unpaid)) not in self._plans:
            self._plans[key] = self._valued(_splits(*shape), holding)
        return self._plans[key]

    def _richest(self, splits: list[Split], number: int) -> list[Split]:
        """Passing, and the open splits with the richest rewards, each for other advisors."""
        taken = taken_spots(self.state)
        rough = {spot: _rough_value(gains) for spot, gains in self.rewards.items()}
        plainest = {
            one.spots: one for one in sorted(splits[1:], key=_aids, reverse=True) if not one.needs & taken
        }
        by_rough_value = sorted(
            plainest.values(), key=lambda one: _aids(one) - sum([rough[spot] for spot in one.spots])
        )
        return [splits[0], *by_rough_value[:number]]

    def _valued(self, splits: list[Split], holding: int) -> list[ValuedSplit]:
        values: dict[int, float] = {}
        plans = []
        for split in splits:
            if (key := sum(split.spots) << 3 | split.tokens << 1 | split.envoy) not in values:
                spots = tuple(sorted(self.unpaid + split.spots)) if self.unpaid else split.spots
                values[key] = self.after(holding - split.tokens * TOKEN, spots, envoy=split.envoy)
            plans.append((values[key], split))
        # Of equal plans, the one with the fewest moves and cards.
        plans.sort(key=lambda plan: _plainness(plan[1]) - plan[0])
        return plans

    def best(self, hand: Dice, gain: Gain = (0, 0.0), *, aids: bool = True) -> float:
        """The value of the best open split after a `gain`, if no opponent got in the way."""
        taken, holding = taken_spots(self.state), held(self.player.stock) + gain[0]
        plans = self.plans(hand, holding, aids=aids)
        return gain[1] + next(value for value, split in plans if not split.needs & taken)


def _aids(split: Split) -> float:
    """Roughly what the split spends on tokens and the envoy, in VP."""
    return 0.6 * split.tokens + split.envoy


def _plainness(split: Split) -> float:
    """A tiny penalty, which orders splits of equal value."""
    return sum(1e-6 * (1 + len(move.place.cards)) for move in split.moves)


@lru_cache(maxsize=256)
def _rough_value(gains: tuple[Gain, ...]) -> float:
    return max(rough_worth(change_of(gain)) for gain in gains)


def _paid(before: dict[int, float], gains: tuple[Gain, ...]) -> dict[int, float]:
    """Each holding that one of the gains can lead to, with the most VP that come with it."""
    after: dict[int, float] = {}
    for holding, points in before.items():
        for change, more in gains:
            if (paid := holding + change) & GUARD == GUARD and after.get(paid, -1e9) < points + more:
                after[paid] = points + more
    return after


def taken_spots(state: State) -> int:
    """The bits of all advisors who have dice on them."""
    return sum({bit_of(visit.spot) for visit in state.position.court})
