"""The events of a game: what happened, to whom, by how much, and by which rule.

Code tells events apart by their class and fields. `_story` turns them into sentences.
"""

from dataclasses import dataclass
from enum import Enum, auto

from companion._engine.model.cards import Advisor, Building, Card, Enemy
from companion._engine.model.dice import Dice
from companion._engine.model.position import Phase
from companion._engine.model.rules import Rule
from companion._engine.model.stock import NOTHING, Stock


@dataclass(frozen=True)
class Event:
    """By itself, a plain gain or loss. A player's counts are the sum of the changes in their events."""

    rule: Rule
    seat: str | None = None
    change: Stock = NOTHING


@dataclass(frozen=True, kw_only=True)
class PhaseBegan(Event):
    year: int
    phase: Phase


@dataclass(frozen=True, kw_only=True)
class Noted(Event):
    """A remark for the log, translated when it is shown. What code must recognise needs its own class."""

    message: str
    values: tuple[tuple[str, object], ...] = ()


class Favoured(Event):
    """The King's white die was granted."""


@dataclass(frozen=True, kw_only=True)
class WhiteDice(Event):
    """A card adds white dice to the player's roll."""

    number: int


class EnvoyGiven(Event):
    """The envoy went to the seat or, after a tie, to nobody."""


class EnvoyLeft(Event):
    """An unused envoy went back to the board."""


@dataclass(frozen=True, kw_only=True)
class Blocked(Event):
    """The blocking dice of a two-player game have taken these advisors."""

    advisors: tuple[Advisor, ...]


@dataclass(frozen=True, kw_only=True)
class Rolled(Event):
    dice: Dice
    again: bool = False


@dataclass(frozen=True, kw_only=True)
class OrderSet(Event):
    order: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Placed(Event):
    """Dice were put on an advisor. The aids are any token, card or envoy that was used for it."""

    advisor: Advisor
    dice: Dice
    aids: tuple[Rule, ...]


@dataclass(frozen=True, kw_only=True)
class Visited(Event):
    """A player's advisors of a whole season, with no dice."""

    advisors: tuple[Advisor, ...]
    aids: tuple[Rule, ...]
    new: tuple[Advisor, ...]
    """The advisors on whom the player had not already placed dice move by move."""


@dataclass(frozen=True, kw_only=True)
class Passed(Event):
    forced: bool
    """Whether the player had no other choice, and so was not asked."""


class Peeked(Event):
    """The player may look at this year's enemy card."""


@dataclass(frozen=True, kw_only=True)
class GoodsToChoose(Event):
    """With light tracking, the player takes this many goods of their choice. Below zero, they lose them."""

    number: int


@dataclass(frozen=True, kw_only=True)
class Built(Event):
    building: Building
    envoy: bool


@dataclass(frozen=True, kw_only=True)
class BuildingCorrected(Event):
    """A correction has added a building to the player's province, or removed it."""

    building: Building
    added: bool


@dataclass(frozen=True, kw_only=True)
class Deployed(Event):
    """A soldier token was revealed. The change holds the soldiers that it brings."""

    token: int


@dataclass(frozen=True, kw_only=True)
class Revealed(Event):
    """An enemy card has joined this winter's attack."""

    enemy: Enemy


class Outcome(Enum):
    VICTORY = auto()
    DRAW = auto()
    DEFEAT = auto()


@dataclass(frozen=True, kw_only=True)
class Fought(Event):
    """One player's battle. Soldiers, reinforcements and bonuses add up to the strength."""

    against: int
    """The enemy's strength."""
    soldiers: int
    reinforcements: int
    by_token: int | None
    """How many of the reinforcements a soldier token brought. None if no token was played."""
    bonuses: tuple[tuple[Card, int], ...]
    strength: int
    outcome: Outcome
    draw_won_by: Card | None

    @property
    def by_the_king(self) -> int | None:
        """The other reinforcements. None if a soldier token brought them all."""
        return self.reinforcements if self.by_token is None else self.reinforcements - self.by_token or None


@dataclass(frozen=True, kw_only=True)
class Destroyed(Event):
    building: Building


class Disbanded(Event):
    """The player's soldiers go home after the battle."""


class Ended(Event):
    """The game is over. End-of-game points follow."""


@dataclass(frozen=True, kw_only=True)
class Overruled(Event):
    """The next move stands although it breaks a rule."""

    broken: Rule


class Waived(Event):
    """The part of an overruled move's price that the player could not pay."""


class Reminded(Event):
    """A reminder of a card that the players must apply themselves with light tracking."""


class CalendarTurned(Event):
    """A correction has moved the game to another phase. This reopens a game that had ended."""
