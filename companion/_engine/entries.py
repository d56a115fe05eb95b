"""What a player can tell the app. The text of an entry is its line in the record."""

from dataclasses import dataclass, field

from companion._engine.dice import Dice
from companion._engine.stock import Stock

TOKEN = "token"
ENVOY = "envoy"


def _spelled(stock: Stock) -> str:
    return " ".join(TOKEN if count == "tokens" else count for count, n in stock.items() for _ in range(n))


@dataclass(frozen=True)
class Entry:
    pass


@dataclass(frozen=True)
class Move(Entry):
    """An entry that one player makes."""

    seat: str


@dataclass(frozen=True)
class Pass(Move):
    forced: bool = field(default=False, compare=False)
    """Made by the engine because nothing else was possible. Such a pass has no line."""

    def __str__(self) -> str:
        return f"{self.seat} pass"


@dataclass(frozen=True)
class Take(Move):
    goods: Stock

    def __str__(self) -> str:
        return f"{self.seat} take {_spelled(self.goods)}"


@dataclass(frozen=True)
class Lose(Move):
    goods: Stock

    def __str__(self) -> str:
        return f"{self.seat} lose {_spelled(self.goods)}"


@dataclass(frozen=True)
class Trade(Move):
    goods: Stock

    def __str__(self) -> str:
        return f"{self.seat} trade {_spelled(self.goods)}"


@dataclass(frozen=True)
class Recruit(Move):
    goods: Stock

    def __str__(self) -> str:
        return f"{self.seat} recruit {_spelled(self.goods)}"


@dataclass(frozen=True)
class Use(Move):
    card: str
    price: Stock

    def __str__(self) -> str:
        return f"{self.seat} use {self.card} {_spelled(self.price)}"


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
    card: str | None = None
    """The card that shifts the total."""
    envoy: bool = False

    def __str__(self) -> str:
        aids = (TOKEN if self.token else None, self.card, ENVOY if self.envoy else None)
        return " ".join((f"{self.seat} place {self.rank} with {self.dice}", *filter(None, aids)))


@dataclass(frozen=True)
class Build(Move):
    building: str
    envoy: bool = False

    def __str__(self) -> str:
        return f"{self.seat} build {self.building}" + (f" {ENVOY}" if self.envoy else "")


@dataclass(frozen=True)
class Adjust(Move):
    change: Stock

    def __str__(self) -> str:
        return f"{self.seat} adjust " + ", ".join(f"{count} {n:+}" for count, n in self.change.items())


@dataclass(frozen=True)
class Neutral(Entry):
    three: Dice
    two: Dice

    def __str__(self) -> str:
        return f"neutral {self.three} / {self.two}"


@dataclass(frozen=True)
class Reinforce(Entry):
    die: int

    def __str__(self) -> str:
        return f"reinforce {self.die}"


@dataclass(frozen=True)
class Reveal(Entry):
    kind: str
    strength: int

    def __str__(self) -> str:
        return f"enemy {self.kind} {self.strength}"
