"""Everything that lies on the table at one moment."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import IntEnum

from companion._engine.cards import Building, Enemy
from companion._engine.dice import Dice
from companion._engine.stock import NOTHING, Stock

SEATS = ("red", "blue", "green", "yellow", "black")
YEARS = 5


class Phase(IntEnum):
    AID = 1
    SPRING = 2
    REWARD = 3
    SUMMER = 4
    ENVOY = 5
    AUTUMN = 6
    RECRUITING = 7
    WINTER = 8


def roman(number: int) -> str:
    """A year or a column, as the board prints it."""
    return ("I", "II", "III", "IV", "V")[number - 1]


def in_sheet_order(buildings: Iterable[Building]) -> tuple[Building, ...]:
    return tuple(sorted(buildings, key=lambda building: (building.row, building.column)))


@dataclass(slots=True)
class Player:
    """Every field is immutable, so a shallow copy is a full one."""

    seat: str
    name: str
    stock: Stock = NOTHING
    buildings: tuple[Building, ...] = ()
    dice: Dice = field(default_factory=Dice)
    """Rolled this season and not yet placed."""
    used: frozenset[str] = frozenset()
    """What works once a season, and has."""
    passed: bool = False
    """Out of this season's placing."""
    built: tuple[Building, ...] = ()
    """This season, in the order of building."""

    def end_season(self) -> None:
        self.used, self.passed, self.built = frozenset(), False, ()


@dataclass(frozen=True, slots=True)
class Visit:
    """Dice on an advisor. Blocking dice belong to no seat."""

    rank: int
    seat: str | None
    dice: Dice


@dataclass(slots=True)
class Position:
    players: dict[str, Player]
    """In seat order."""
    order: tuple[str, ...]
    year: int = 1
    phase: Phase = Phase.AID
    over: bool = False
    envoy: str | None = None
    favoured: str | None = None
    """Who rolls the King's white die this spring."""
    court: tuple[Visit, ...] = ()
    kings_die: int | None = None
    enemy: Enemy | None = None

    def copy(self) -> "Position":
        return replace(self, players={seat: replace(player) for seat, player in self.players.items()})

    def in_turn_order(self) -> list[Player]:
        return [self.players[seat] for seat in self.order]

    def visits(self, rank: int) -> list[Visit]:
        return [visit for visit in self.court if visit.rank == rank]
