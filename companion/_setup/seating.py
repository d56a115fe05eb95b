"""Who plays: the people and the rivals at set-up, their colours and their turn order."""

import random
from dataclasses import dataclass

from companion._engine import (
    CHARACTERS,
    FEWEST_PLAYERS,
    LONGEST_TYPED_NAME,
    SEATS,
    clean_name,
    colour_name,
    is_unnamed,
    person_of,
)
from companion._i18n import _
from companion._storage import Settings

CHARACTER_NAMES = {"diplomat": "Aldric", "farmer": "Berta", "bishop": "Conrad", "warlord": "Dagmar"}


@dataclass(eq=False)
class Chair:
    """One player at set-up."""

    seat: str
    typed: str = ""
    strips: str = ""
    governor: str = ""
    bid: int = 0
    level: str = ""
    """A rival's level. Empty for a person."""
    character: str | None = None

    @property
    def name(self) -> str:
        """The typed name, or else the colour's."""
        return clean_name(self.typed) or colour_name(self.seat)

    @property
    def named(self) -> bool:
        return not is_unnamed(self.seat, self.name)


class Seating:
    """The players of a new game. At first they are those of the last game."""

    def __init__(self, settings: Settings, *, with_rivals: bool) -> None:
        self.chairs = [
            Chair(seat, name, level=settings.rivals.get(seat, ""))
            for seat, name in settings.players.items()
            if with_rivals or seat not in settings.rivals
        ]
        self.order: list[str] = []
        """The seats that have been given their place so far."""
        for chair in self.rivals:
            if chair.seat in settings.characters:
                chair.character = settings.characters[chair.seat] or None
            else:
                self._draw_character(chair)
        while len(self.chairs) < FEWEST_PLAYERS:
            self.add()

    @property
    def full(self) -> bool:
        return len(self.chairs) == len(SEATS)

    @property
    def rivals(self) -> list[Chair]:
        return [chair for chair in self.chairs if chair.level]

    def add(self) -> None:
        taken = {chair.seat for chair in self.chairs}
        if free := [seat for seat in SEATS if seat not in taken]:
            self.chairs.append(Chair(free[0]))
        self.order = []

    def add_rival(self) -> None:
        if not self.full:
            self.add()
            self.toggle_rival(self.chairs[-1])

    def toggle_rival(self, chair: Chair) -> None:
        """Switch between a person and a rival. A new rival draws a character that nobody has."""
        if chair.level:
            chair.level, chair.character = "", None
            chair.typed = "" if _has_a_characters_name(chair) else chair.typed
        else:
            chair.level = self.rivals[-1].level if self.rivals else "normal"
            self._draw_character(chair)

    def give_character(self, chair: Chair, character: str | None) -> None:
        """Give a rival this character, swapping with whoever had it."""
        for other in self.rivals:
            if character and other.character == character:
                other.character = chair.character
        chair.character = character
        self.name_the_rivals()

    def name_the_rivals(self) -> None:
        """A rival without a name of its own goes by its character's, or by its title if that is taken."""
        rivals = [one for one in self.rivals if not one.named or _has_a_characters_name(one)]
        characters = {chair: chair.character for chair in rivals if chair.character}
        taken = {person_of(chair.name) for chair in self.chairs if chair not in characters}
        for chair, character in characters.items():
            name = CHARACTER_NAMES[character]
            chair.typed = str(CHARACTERS[character].title) if person_of(name) in taken else name

    def _draw_character(self, chair: Chair) -> None:
        """Take the character whose name the chair has, or else one at random whose name nobody has."""
        free = [one for one in CHARACTERS if all(other.character != one for other in self.chairs)]
        own = [one for one in free if CHARACTER_NAMES[one] == chair.name]
        unused = [one for one in free if all(other.name != CHARACTER_NAMES[one] for other in self.chairs)]
        self.give_character(chair, random.choice(own or unused or free) if free else None)

    def remove(self, chair: Chair) -> None:
        if chair in self.chairs and len(self.chairs) > FEWEST_PLAYERS:
            self.chairs.remove(chair)
            self.order = []

    def add_name(self, name: str) -> None:
        """Give this name to the first unnamed player, or to a new one."""
        if all(chair.named or chair.level for chair in self.chairs):
            self.add()
        if empty := next((chair for chair in self.chairs if not (chair.named or chair.level)), None):
            empty.typed = name

    def recolour(self, chair: Chair, seat: str) -> None:
        """Give a player another colour, swapping with whoever had it."""
        self.order = [{chair.seat: seat, seat: chair.seat}.get(one, one) for one in self.order]
        for other in self.chairs:
            if other.seat == seat:
                other.seat = chair.seat
        chair.seat = seat

    def problem(self) -> str | None:
        """Why no game can start with these players, if none can."""
        if self.rivals == self.chairs:
            return _("At least one seat needs a person.")
        return problem_with_names([chair.name for chair in self.chairs])

    def put_next(self, seat: str) -> None:
        """Give a seat the next place in the turn order, or take its place back. A full order starts anew."""
        if len(self.order) == len(self.chairs):
            self.order = [seat]
        elif seat in self.order:
            del self.order[self.order.index(seat) :]
        else:
            self.order.append(seat)
        if len(self.order) == len(self.chairs) - 1:
            self.order = self.turn_order()

    def draw_order(self) -> None:
        self.order = random.sample([chair.seat for chair in self.chairs], len(self.chairs))

    def turn_order(self) -> list[str]:
        return self.order + [chair.seat for chair in self.chairs if chair.seat not in self.order]


def _has_a_characters_name(chair: Chair) -> bool:
    return chair.typed in (*CHARACTER_NAMES.values(), *(str(one.title) for one in CHARACTERS.values()))


def problem_with_names(names: list[str]) -> str | None:
    folded = [person_of(name) for name in names]
    for name in names:
        if len(name) > LONGEST_TYPED_NAME:
            return _("A name can have up to {most} characters.", most=LONGEST_TYPED_NAME)
        if folded.count(person_of(name)) > 1:
            return _("Two players are called {name}. Give one of them another name.", name=name)
    return None
