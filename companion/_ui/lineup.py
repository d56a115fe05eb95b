"""The choices of set-up, before they become a record's header."""

import random
from dataclasses import dataclass

from companion._content import BOX
from companion._engine.header import FEWEST_PLAYERS, Header
from companion._engine.position import SEATS, Player, Position
from companion._i18n import N_, _
from companion._storage.settings import Settings

LONGEST_NAME = 40
_COLOURS = {
    "red": N_("Red"),
    "blue": N_("Blue"),
    "green": N_("Green"),
    "yellow": N_("Yellow"),
    "black": N_("Black"),
}


def colour_name(seat: str) -> str:
    return _(_COLOURS[seat])


@dataclass(eq=False)
class Chair:
    seat: str
    typed: str = ""

    @property
    def name(self) -> str:
        """Whoever gives no name goes by their colour."""
        return " ".join(self.typed.replace("\ufeff", "").split()) or colour_name(self.seat)


class Lineup:
    def __init__(self, settings: Settings) -> None:
        self.chairs = [Chair(seat, name) for seat, name in settings.players.items()]
        self.edition = settings.edition
        self.order: list[str] = []
        """The seats that have been given their place so far."""
        while len(self.chairs) < FEWEST_PLAYERS:
            self.add()

    @property
    def full(self) -> bool:
        return len(self.chairs) == len(SEATS)

    def add(self) -> None:
        taken = {chair.seat for chair in self.chairs}
        self.chairs += [Chair(seat) for seat in SEATS if seat not in taken][:1]
        self.order = []

    def remove(self, chair: Chair) -> None:
        if chair in self.chairs and len(self.chairs) > FEWEST_PLAYERS:
            self.chairs.remove(chair)
            self.order = []

    def seat_guest(self, name: str) -> None:
        if all(chair.typed.strip() for chair in self.chairs):
            self.add()
        if empty := next((chair for chair in self.chairs if not chair.typed.strip()), None):
            empty.typed = name

    def recolour(self, chair: Chair, seat: str) -> None:
        """Whoever had that colour gets the old one."""
        self.order = [{chair.seat: seat, seat: chair.seat}.get(one, one) for one in self.order]
        for other in self.chairs:
            if other.seat == seat:
                other.seat = chair.seat
        chair.seat = seat

    def problem(self) -> str | None:
        names = [chair.name.casefold() for chair in self.chairs]
        for chair in self.chairs:
            if len(chair.name) > LONGEST_NAME:
                return _("A name can have up to {most} characters.", most=LONGEST_NAME)
            if names.count(chair.name.casefold()) > 1:
                return _("Two players are called {name}. Give one of them another name.", name=chair.name)
        return None

    def put_next(self, seat: str) -> None:
        """Once all have a place, a tap starts the order afresh. The last place fills by itself."""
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

    def header(self) -> Header:
        players = {chair.seat: Player(chair.seat, chair.name) for chair in self.chairs}
        return Header(BOX.editions[self.edition], Position(players, tuple(self.turn_order())))
