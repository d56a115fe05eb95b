"""Where a hand of dice could go if the whole court were free."""

from functools import lru_cache
from typing import NamedTuple

from companion._engine.model.cards import Card, Spot
from companion._engine.model.dice import Dice
from companion._engine.model.effects import Reach
from companion._engine.model.entries import Place

TOKEN_VALUE = 2


class Way(NamedTuple):
    spot: Spot
    alone: Place
    with_envoy: Place
    reach: str | None


class PlacingPowers(NamedTuple):
    """What a player's cards let their dice do."""

    token_values: tuple[int, ...]
    reaches: tuple[tuple[Card, Reach], ...]
    private: tuple[Spot, ...]
    highest: int
    """The last rank on the board."""

    def ranks(self, dice: Dice, token: bool, reach: Reach | None) -> list[int]:
        totals = [dice.total + value for value in self.token_values] if token else [dice.total]
        return sorted({rank for total in totals for rank in reach.ranks(dice, total)}) if reach else totals

    def spots(self, rank: int) -> list[Spot]:
        board = [Spot(rank)] if 1 <= rank <= self.highest else []
        return board + [spot for spot in self.private if spot.rank == rank]


@lru_cache(maxsize=8192)
def open_ways(seat: str, hand: Dice, powers: PlacingPowers, token: bool) -> tuple[Way, ...]:
    """Those without a token come first."""
    ways, groups = list(open_ways(seat, hand, powers, False) if token else ()), hand.groups()
    for reach in (None, *powers.reaches):
        for dice in groups:
            ways += _ways_of(seat, dice, powers, token, reach)
    return tuple(ways)


@lru_cache(maxsize=8192)
def _ways_of(
    seat: str, dice: Dice, powers: PlacingPowers, token: bool, reach: tuple[Card, Reach] | None
) -> list[Way]:
    card, ways = reach[0].id if reach else None, []
    for rank in powers.ranks(dice, token, reach[1] if reach else None):
        for spot in powers.spots(rank):
            cards = tuple(sorted(filter(None, (card, spot.host))))
            alone = Place(seat, rank, dice, token, cards)
            ways.append(Way(spot, alone, Place(seat, rank, dice, token, cards, envoy=True), card))
    return ways
