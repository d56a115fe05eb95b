"""What a player can tell the app. The text of an entry is its line in the record."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar

from companion._engine.model.cards import Spot
from companion._engine.model.dice import Dice
from companion._engine.model.position import Tracking
from companion._engine.model.rivals import Rival
from companion._engine.model.stock import Stock

TOKEN = "token"
ENVOY = "envoy"
FAVOUR = "favour"
NOBODY = "nobody"
_SINGULAR = {"tokens": TOKEN, "soldiers": "soldier"}


def spelled(stock: Stock) -> str:
    """As a record writes it, with a word for each piece: "gold gold token"."""
    return " ".join(_SINGULAR.get(count, count) for count, n in stock.items() for _piece in range(n))


def _line(*words: str) -> str:
    return " ".join(word for word in words if word)


@dataclass(frozen=True)
class Entry:
    """One thing that a player told the app."""

    @property
    def line(self) -> str:
        return str(self)

    @property
    def plain(self) -> "Entry":
        """The entry without any "overrule" before it."""
        return self


@dataclass(frozen=True)
class Move(Entry):
    """An entry that one player makes."""

    seat: str


class Correction(Entry):
    """Allowed at any time, and the answer to no question."""


@dataclass(frozen=True)
class Pass(Move):
    forced: bool = field(default=False, compare=False)
    """Made by the engine because nothing else was possible. Such a pass has no line."""

    def __str__(self) -> str:
        return f"{self.seat} pass"


@dataclass(frozen=True)
class GoodsMove(Move):
    goods: Stock
    verb: ClassVar[str]

    def __str__(self) -> str:
        return f"{self.seat} {self.verb} {spelled(self.goods)}"


class Take(GoodsMove):
    verb = "take"


class Lose(GoodsMove):
    verb = "lose"


class Trade(GoodsMove):
    verb = "trade"


class Recruit(GoodsMove):
    verb = "recruit"


@dataclass(frozen=True)
class Use(Move):
    card: str
    words: str = ""

    def __str__(self) -> str:
        return _line(self.seat, "use", self.card, self.words)


@dataclass(frozen=True)
class Deploy(Move):
    token: int

    def __str__(self) -> str:
        return f"{self.seat} deploy {self.token}"


@dataclass(frozen=True)
class Roll(Move):
    dice: Dice

    def __str__(self) -> str:
        return f"{self.seat} roll {self.dice}"


@dataclass(frozen=True)
class RollAgain(Move):
    card: str
    dice: Dice

    def __str__(self) -> str:
        return f"{self.seat} reroll {self.card} {self.dice}"


@dataclass(frozen=True)
class Place(Move):
    rank: int
    dice: Dice
    token: bool = False
    cards: tuple[str, ...] = ()
    """Sorted: any card that changes the total, and any that the advisor is on."""
    envoy: bool = False

    def __str__(self) -> str:
        token, envoy = TOKEN if self.token else "", ENVOY if self.envoy else ""
        return _line(f"{self.seat} place {self.rank} with {self.dice}", token, *self.cards, envoy)


@dataclass(frozen=True)
class Visits(Move):
    """All of a player's advisors in one season."""

    spots: tuple[Spot, ...]
    tokens: int = 0
    envoy: bool = False

    @classmethod
    def of(cls, seat: str, spots: Iterable[Spot], tokens: int = 0, envoy: bool = False) -> "Visits":
        return cls(seat, tuple(sorted(spots, key=lambda spot: (spot.rank, spot.host or ""))), tokens, envoy)

    def __str__(self) -> str:
        advisors = [spot.words for spot in self.spots] or [NOBODY]
        tokens = [TOKEN] * self.tokens
        return _line(self.seat, "visits", *advisors, *tokens, ENVOY if self.envoy else "")


@dataclass(frozen=True)
class Block(Entry):
    """The advisors under the blocking dice, lowest first."""

    ranks: tuple[int, ...]

    def __str__(self) -> str:
        return " ".join(("blocked", *map(str, self.ranks)))


@dataclass(frozen=True)
class Build(Move):
    building: str
    envoy: bool = False

    def __str__(self) -> str:
        return _line(self.seat, "build", self.building, ENVOY if self.envoy else "")


@dataclass(frozen=True)
class Adjust(Move, Correction):
    change: Stock

    def __str__(self) -> str:
        return f"{self.seat} adjust " + ", ".join(f"{count} {n:+}" for count, n in self.change.items())


@dataclass(frozen=True)
class Neutral(Entry):
    """The blocking dice of a two-player game."""

    three: Dice
    two: Dice

    def __str__(self) -> str:
        return f"neutral {self.three} / {self.two}"


@dataclass(frozen=True)
class Reinforce(Entry):
    dice: Dice

    def __str__(self) -> str:
        return f"reinforce {self.dice}"


@dataclass(frozen=True)
class CardDice(Entry):
    """Dice that a card has the table roll."""

    card: str
    dice: Dice

    def __str__(self) -> str:
        return f"die {self.card} {self.dice}"


@dataclass(frozen=True)
class DrawDestiny(Entry):
    card: str

    def __str__(self) -> str:
        return f"destiny {self.card}"


@dataclass(frozen=True)
class DrawTile(Entry):
    rank: int

    def __str__(self) -> str:
        return f"tile {self.rank}"


@dataclass(frozen=True)
class Reveal(Entry):
    kind: str
    strength: int

    def __str__(self) -> str:
        return f"enemy {self.kind} {self.strength}"


@dataclass(frozen=True)
class Add(Move, Correction):
    thing: str
    """A building, which brings its VP along, the envoy or the King's favour."""

    def __str__(self) -> str:
        return f"{self.seat} add {self.thing}"


@dataclass(frozen=True)
class Remove(Move, Correction):
    thing: str

    def __str__(self) -> str:
        return f"{self.seat} remove {self.thing}"


@dataclass(frozen=True)
class Reorder(Correction):
    order: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join(("order", *self.order))


@dataclass(frozen=True)
class GoTo(Correction):
    year: int
    phase: int

    def __str__(self) -> str:
        return f"goto year {self.year} phase {self.phase:d}"


class EndEarly(Correction):
    def __str__(self) -> str:
        return "goto end"


class Abandon(Correction):
    """Ends the game without a result."""

    def __str__(self) -> str:
        return "abandon"


@dataclass(frozen=True)
class SwitchTracking(Correction):
    tracking: Tracking
    once: bool = False
    """Court tracking for the season under way only."""

    def __str__(self) -> str:
        return f"{self.tracking} once" if self.once else str(self.tracking)


@dataclass(frozen=True)
class HandOver(Move, Correction):
    """Gives a seat to a rival, or takes it back."""

    rival: Rival | None
    """None gives the seat to a person."""

    def __str__(self) -> str:
        return f"{self.seat} rival {self.rival or 'off'}"


class TakeHint(Move, Correction):
    def __str__(self) -> str:
        return f"{self.seat} hint"


class Retire(Move, Correction):
    def __str__(self) -> str:
        return f"{self.seat} retires"


@dataclass(frozen=True)
class Holds(Move):
    """A player's goods and tokens, on the way back from light tracking."""

    goods: Stock

    def __str__(self) -> str:
        counts = ", ".join(f"{count} {n}" for count, n in self.goods.items())
        return f"{self.seat} holds {counts or 'nothing'}"


@dataclass(frozen=True)
class Points(Move, Correction):
    vp: int

    def __str__(self) -> str:
        return f"{self.seat} points {self.vp:+}"


class Counted(StrEnum):
    """What light tracking may ask a player to count."""

    GOODS = "goods"
    SOLDIERS = "soldiers"


@dataclass(frozen=True)
class Count(Move):
    """What a lightly tracked player has, when it matters."""

    what: Counted
    number: int

    def __str__(self) -> str:
        return f"{self.seat} {self.what} {self.number}"


@dataclass(frozen=True)
class Overrule(Entry):
    """An entry that stands although it breaks a rule."""

    entry: Entry

    @property
    def plain(self) -> Entry:
        return self.entry

    def __str__(self) -> str:
        return f"overrule {self.entry}"
