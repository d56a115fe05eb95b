"""What happened: to whom, by how much, and by which rule. Events carry values, never sentences.

An event is never changed. Like a Stock, it is not frozen only because so many are built.
"""

from dataclasses import dataclass
from enum import Enum, auto

from companion._engine.model.cards import Advisor, Building, Card, Enemy
from companion._engine.model.dice import Dice
from companion._engine.model.position import Phase
from companion._engine.model.rules import Rule
from companion._engine.model.stock import NOTHING, Stock


@dataclass(unsafe_hash=True)
class Event:
    """A plain gain or loss. A player's counts are the sum of the changes in their events."""

    rule: Rule
    seat: str | None = None
    change: Stock = NOTHING


@dataclass(unsafe_hash=True, kw_only=True)
class PhaseBegan(Event):
    year: int
    phase: Phase


@dataclass(unsafe_hash=True, kw_only=True)
class Noted(Event):
    """Something peculiar to one card. The message is translated, and filled in, when it is shown."""

    message: str
    values: tuple[tuple[str, object], ...] = ()


class Favoured(Event):
    """The King's white die was granted."""


@dataclass(unsafe_hash=True, kw_only=True)
class WhiteDice(Event):
    number: int


class EnvoyGiven(Event):
    """To the seat, or to nobody."""


class EnvoyLeft(Event):
    pass


@dataclass(unsafe_hash=True, kw_only=True)
class Blocked(Event):
    advisors: tuple[Advisor, ...]


@dataclass(unsafe_hash=True, kw_only=True)
class Rolled(Event):
    dice: Dice
    again: bool = False


@dataclass(unsafe_hash=True, kw_only=True)
class OrderSet(Event):
    order: tuple[str, ...]


@dataclass(unsafe_hash=True, kw_only=True)
class Placed(Event):
    advisor: Advisor
    dice: Dice
    aids: tuple[Rule, ...]


@dataclass(unsafe_hash=True, kw_only=True)
class Visited(Event):
    """A player's advisors of a whole season, with no dice."""

    advisors: tuple[Advisor, ...]
    aids: tuple[Rule, ...]
    new: tuple[Advisor, ...]
    """Without those on whom the player had placed dice move by move."""


@dataclass(unsafe_hash=True, kw_only=True)
class Passed(Event):
    forced: bool


class Peeked(Event):
    pass


@dataclass(unsafe_hash=True, kw_only=True)
class Built(Event):
    building: Building
    envoy: bool


@dataclass(unsafe_hash=True, kw_only=True)
class Revealed(Event):
    enemy: Enemy


class Outcome(Enum):
    VICTORY = auto()
    DRAW = auto()
    DEFEAT = auto()


@dataclass(unsafe_hash=True, kw_only=True)
class Fought(Event):
    against: int
    soldiers: int
    reinforcements: int
    bonuses: tuple[tuple[Card, int], ...]
    strength: int
    outcome: Outcome
    draw_won_by: Card | None


@dataclass(unsafe_hash=True, kw_only=True)
class Destroyed(Event):
    building: Building


class Disbanded(Event):
    pass


class Ended(Event):
    pass


@dataclass(unsafe_hash=True, kw_only=True)
class Overruled(Event):
    broken: Rule


class Waived(Event):
    """What an overruled move cost and the player did not have."""


class Reminded(Event):
    """Of a card that light tracking leaves to the table."""


class CalendarTurned(Noted):
    """By a correction. It opens a game that had ended."""
