"""The hooks by which a card acts: on named moments, on named quantities, and on dice and prices."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from companion._engine.stock import Stock

if TYPE_CHECKING:
    from companion._engine.cards import Building
    from companion._engine.position import Player, Position


class Moment(Enum):
    SEASON_START = auto()
    SEASON_END = auto()
    VICTORY = auto()


class Quantity(Enum):
    WHITE_DICE = auto()
    ADVISOR_SOLDIERS = auto()
    SOLDIER_PRICE = auto()
    STRENGTH = auto()
    FINAL_VP = auto()


@dataclass(frozen=True, slots=True)
class Scene:
    """What an effect may look at: the position, and the player for whom it acts."""

    position: "Position"
    player: "Player"


Condition = Callable[[Scene], bool]


@dataclass(frozen=True, kw_only=True)
class Effect:
    when: Condition | None = None


@dataclass(frozen=True)
class Bonus(Effect):
    """Adds to a quantity. It is worked out whenever it is needed, so a lost card needs no undoing."""

    quantity: Quantity
    amount: int | Callable[[Scene], int]


@dataclass(frozen=True)
class Income(Effect):
    """A free gain, paid unasked."""

    moment: Moment
    gain: Stock


@dataclass(frozen=True)
class Offer(Effect):
    """A gain for one of the named counts. The player is asked, after their incomes of that moment."""

    moment: Moment
    prices: tuple[str, ...]
    gain: Stock


@dataclass(frozen=True)
class Reroll(Effect):
    """Once a season: roll one die again, or all of them."""

    one_die: bool = False


@dataclass(frozen=True)
class Shift(Effect):
    """Once a season: a group of dice counts as its total plus one of these steps."""

    steps: tuple[int, ...]


@dataclass(frozen=True)
class Discount(Effect):
    off: Callable[["Building"], Stock]


@dataclass(frozen=True)
class WinsDraws(Effect):
    pass
