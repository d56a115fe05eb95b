"""The kinds of card, and the box that holds them. The cards themselves are content."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import cached_property

from companion._engine.effects import Effect
from companion._engine.refusals import IllegalMove, quoted
from companion._engine.rules import BUILDING, Rule
from companion._engine.stock import NOTHING, Stock
from companion._i18n import _


def card_id(name: str) -> str:
    return name.lower().replace("'", "").replace(" ", "-")


@dataclass(frozen=True)
class Reward:
    fixed: Stock = NOTHING
    any_goods: int = 0
    sides: tuple[Stock, ...] = ()
    """The player takes one of these."""
    price: Stock = NOTHING
    """A reward with a price can be declined."""
    swap: bool = False
    """One good may be given for one each of the other two."""
    peek: bool = False


@dataclass(frozen=True)
class Penalty:
    fixed: Stock = NOTHING
    any_goods: int = 0
    buildings: int = 0


@dataclass(frozen=True, eq=False)
class Card(Rule):
    """Whatever acts through effects."""

    effects: tuple[Effect, ...]


@dataclass(frozen=True, eq=False)
class Building(Card):
    row: str
    column: int
    cost: Stock
    vp: int


@dataclass(frozen=True, eq=False)
class Advisor(Rule):
    rank: int
    reward: Reward


@dataclass(frozen=True, eq=False)
class Enemy(Rule):
    """Its id is its kind. Kind and strength tell it from the other cards of its year."""

    year: int
    strength: int
    penalty: Penalty
    reward: Reward


@dataclass(frozen=True)
class Edition:
    number: int
    enemy_first: bool
    """Whether winter opens with the enemy card, not with the King's die."""


@dataclass(frozen=True, eq=False)
class Box:
    editions: Mapping[int, Edition]
    advisors: Mapping[int, Advisor]
    sheet: tuple[tuple[Building, ...], ...]
    """The rows of a province, from the top."""
    enemies: tuple[Enemy, ...]

    @cached_property
    def buildings(self) -> Mapping[str, Building]:
        return {building.id: building for row in self.sheet for building in row}

    def building(self, word: str) -> Building:
        if word not in self.buildings:
            raise IllegalMove(_("This game has no building called {word}.", word=quoted(word)), BUILDING)
        return self.buildings[word]

    def gap_before(self, building: Building, owned: Container[Building]) -> Building | None:
        """The first building to its left that does not stand."""
        row = next(row for row in self.sheet if building in row)
        return next((left for left in row[: building.column - 1] if left not in owned), None)

    def enemies_of(self, year: int) -> list[Enemy]:
        return [enemy for enemy in self.enemies if enemy.year == year]
