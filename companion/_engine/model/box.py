"""The box of cards, and the way in which one table has set it up."""

from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import TypeVar

from companion._engine.model import rules
from companion._engine.model.cards import Advisor, Building, Card, Enemy, Power, Scenario
from companion._engine.model.messages import Message
from companion._engine.model.refusals import IllegalMove, illegal, quoted
from companion._engine.model.rules import Rule
from companion._i18n import N_

C = TypeVar("C", bound=Card)
Row = tuple[Building, ...]
BLANK = "blank"
EXPANSION = Rule("expansion", N_("Expansion"), N_("Some of the modules were played, and nobody noted which."))
"""Stands in for the modules of a game that was only scored."""


@dataclass(frozen=True, eq=False)
class Edition:
    number: int
    enemy_first: bool
    """Whether winter opens with the enemy card, not with the King's die."""
    sudden_death: bool
    """Whether a card that ends the game does so at once, not with the year."""
    offers: tuple[Rule, ...]
    """The modules, scenarios and options in its box."""
    marks: str
    """How a player can tell this edition from the others."""
    titles: Mapping[str, str] = field(default_factory=dict)
    """The cards that it calls by another name."""
    strips_after_governors: bool = False
    """Whether a player knows their governor as they decide which strips to lay."""


@dataclass(frozen=True, eq=False)
class Box:
    """All the cards of the game."""

    editions: Mapping[int, Edition]
    advisors: Mapping[int, Advisor]
    rows: tuple[Row, ...]
    """The base game's province, from the top."""
    extra_rows: tuple[Row, ...]
    strips: tuple[Row, ...]
    enemies: tuple[Enemy, ...]
    governors: Mapping[str, Power]
    destiny: Mapping[str, Power]
    tiles: Mapping[int, Advisor]
    scenarios: Mapping[str, Scenario]
    options: Mapping[Rule, Rule]
    """Each table option, and the module that it belongs to."""

    @cached_property
    def buildings(self) -> Mapping[str, Building]:
        return {one.id: one for row in (*self.rows, *self.extra_rows, *self.strips) for one in row}

    def building(self, word: str) -> Building:
        """The building with this id. Raises `IllegalMove` if there is none."""
        if word not in self.buildings:
            raise self.no_such_building(word)
        return self.buildings[word]

    def no_such_building(self, word: str) -> IllegalMove:
        """The refusal of an unknown id. If the word is a name that an edition prints, it tells the id."""
        printed = [pair for edition in self.editions.values() for pair in edition.titles.items()]
        for card, title in (*printed, *((one.id, one.title) for one in self.buildings.values())):
            if f"{title.lower().replace(' ', '-')}-".startswith(f"{word}-"):
                return illegal(
                    "This game has no building called {word}. Write {id} for the {title}.",
                    rules.BUILDING,
                    word=quoted(word),
                    id=quoted(card),
                    title=Message(title),
                )
        return illegal("This game has no building called {word}.", rules.BUILDING, word=quoted(word))

    def enemies_of(self, year: int) -> list[Enemy]:
        return [enemy for enemy in self.enemies if enemy.year == year]

    def correctable(self) -> Iterator[Card]:
        cards = (*self.buildings.values(), *self.enemies, *self.governors.values(), *self.destiny.values())
        return (card for card in cards if card.amounts)

    def strips_on_offer(self, *, extra_rows: bool) -> dict[str, Row]:
        """The strips by letter, without those whose row is not on the sheet."""
        printed = self._printed_rows(extra_rows)
        return {strip[0].row: strip for strip in self.strips if strip[0].row in printed}

    def strips_in(self, sheet: tuple[Row, ...]) -> list[str]:
        """The letters of the rows that strips cover on this sheet."""
        return [row[0].row for row in sheet if row in self.strips]

    def sheet(self, *, extra_rows: bool, strips: Container[str]) -> tuple[Row, ...]:
        """A province's rows from the top, with the strips of these letters laid on them."""
        rows = self._printed_rows(extra_rows)
        rows |= {strip[0].row: strip for strip in self.strips if strip[0].row in strips}
        return tuple(rows[letter] for letter in sorted(rows))

    def _printed_rows(self, extra_rows: bool) -> dict[str, Row]:
        return {row[0].row: row for row in (self.rows + self.extra_rows if extra_rows else self.rows)}

    def adapted(self, titles: Mapping[str, str], corrections: Mapping[str, Mapping[str, int]]) -> "Box":
        """A copy with an edition's names for its cards, and a table's corrected numbers."""
        numbers = tuple((key, tuple(amounts.items())) for key, amounts in corrections.items())
        return _adapted(self, tuple(titles.items()), numbers)


# Cards are compared by identity, so two readings of one header should get the same ones.
@lru_cache(maxsize=16)
def _adapted(
    box: Box,
    titles: tuple[tuple[str, str], ...],
    numbers: tuple[tuple[str, tuple[tuple[str, int], ...]], ...],
) -> Box:
    names, corrections = dict(titles), dict(numbers)

    def adapt(card: C) -> C:
        if card.id in names:
            card = replace(card, title=names[card.id])
        if card.key in corrections:
            card = replace(card.corrected(dict(corrections[card.key])), doubtful=False)
        return card

    def rows(some: tuple[Row, ...]) -> tuple[Row, ...]:
        return tuple(tuple(map(adapt, row)) for row in some)

    return replace(
        box,
        rows=rows(box.rows),
        extra_rows=rows(box.extra_rows),
        strips=rows(box.strips),
        enemies=tuple(map(adapt, box.enemies)),
        governors={key: adapt(card) for key, card in box.governors.items()},
        destiny={key: adapt(card) for key, card in box.destiny.items()},
    )


@dataclass(frozen=True)
class SetUp:
    """What one table plays with."""

    box: Box
    """The cards with its edition's names, its corrections and its blank cards."""
    edition: Edition
    modules: tuple[Rule, ...] = ()
    scenario: Scenario | None = None
    options: tuple[Rule, ...] = ()
    practice: bool = False
    """Whether the app stands in for the board, and so holds the enemy cards."""

    @property
    def strips(self) -> dict[str, Row]:
        """The strips that a player can lay, by letter."""
        if rules.STRIPS not in self.modules:
            return {}
        return self.box.strips_on_offer(extra_rows=rules.EXTRA_ROWS in self.modules)

    def sheet(self, strips: Iterable[str] = ()) -> tuple[Row, ...]:
        """A player's rows, with those of the strips that can be laid at this table."""
        laid = self.strips.keys() & strips
        return self.box.sheet(extra_rows=rules.EXTRA_ROWS in self.modules, strips=laid)

    def governors_for(self, players: int) -> list[Power]:
        """The governors that can be dealt to so many players."""
        if rules.GOVERNORS not in self.modules:
            return []
        return [card for card in self.box.governors.values() if card.fewest_players <= players]


STRIPS_EACH = STRIP_COPIES = 2


def against_strip(letter: str, name: str, own: Iterable[str], kept: Iterable[str]) -> IllegalMove | None:
    """Why a player with the strips `own` cannot take this one at set-up. `kept` are everyone's together.

    A record may exceed these limits, because it only reports what was played.
    """
    if len(list(own)) >= STRIPS_EACH:
        return illegal("{name} already has two strips.", rules.STRIPS, name=name)
    if list(kept).count(letter) >= STRIP_COPIES:
        return illegal("Both copies of strip {letter} are taken.", rules.STRIPS, letter=letter)
    return None
