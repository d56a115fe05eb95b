"""The choices of a practice game: one person, the characters that they face, and the box."""

import random
from dataclasses import replace

from companion._engine import CHARACTERS, SEATS
from companion._setup.lineup import Lineup
from companion._setup.seating import Chair
from companion._storage import LastPractice, Settings

_FIRST_RIVALS = 3


class PracticeLineup(Lineup):
    """Filled in from the last practice game, or else with the usual edition and three random rivals."""

    def __init__(self, settings: Settings) -> None:
        people = (name for seat, name in settings.players.items() if seat not in settings.rivals)
        last = settings.practice or LastPractice(next(people, ""), edition=settings.edition)
        super().__init__(replace(settings, edition=last.edition, chosen=last.chosen))
        self.person, self.level = Chair(SEATS[0], last.name), last.level
        self.hints, self.table_dice = True, False
        self.seed = random.random()
        """The deal's seed, so that going back and starting again brings the same cards."""
        self._seat_rivals(list(last.characters) or random.sample(list(CHARACTERS), _FIRST_RIVALS))

    @property
    def characters(self) -> list[str]:
        return [chair.character for chair in self.chairs if chair.character]

    def _seat_rivals(self, characters: list[str]) -> None:
        """Seat the person and these rivals, in a turn order that is drawn."""
        seated = zip(SEATS[1:], characters, strict=False)
        self.chairs = [self.person, *(Chair(seat, level=self.level, character=one) for seat, one in seated)]
        self.name_the_rivals()
        self.draw_order()

    def toggle_character(self, character: str) -> None:
        """Add a rival, or remove one unless it is the last."""
        others = [one for one in self.characters if one != character]
        if others:
            self._seat_rivals(others if character in self.characters else [*others, character])

    def draw_characters(self) -> None:
        """Draw as many rivals as before, and not the same ones if there are others."""
        before = set(self.characters)
        while len(before) < len(CHARACTERS) and set(self.characters) == before:
            self._seat_rivals(random.sample(list(CHARACTERS), len(before)))

    def set_level(self, level: str) -> None:
        self.level = level
        for chair in self.rivals:
            chair.level = level

    def rename(self, typed: str) -> None:
        self.person.typed = typed
        self.name_the_rivals()

    def remembered_in(self, settings: Settings) -> Settings:
        """Practice is remembered apart from the group's last table."""
        name, choices = self.person.name if self.person.named else "", self.choices
        last = LastPractice(name, self.level, tuple(self.characters), choices.edition, choices.ids)
        return replace(settings, practice=last)

    def _fields(self) -> dict[str, str]:
        return super()._fields() | {"practice": "yes"}
