"""Who belongs to a shared table: its keys, its game, and the phones with their seats. Kept in table.json."""

import logging
import secrets
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from companion._engine import SEATS
from companion._storage import THEMES, Games, Unreadable, now, read_document, write_document

LOOPBACK = "127.0.0.1"
EVENING = timedelta(hours=12)
"""A table's keys outlast a restart for this long after it was last used."""
MOST_PHONES = 50
_FILE, _TABLE = "table.json", "table"


def new_key() -> str:
    return secrets.token_urlsafe(16)


def same_key(given: str, key: str) -> bool:
    """Compare in constant time, so that timing gives no key away."""
    return secrets.compare_digest(given.encode(errors="replace"), key.encode())


def _among(allowed: Collection[str | None]) -> Callable[[str | None], str | None]:
    def check(value: str | None) -> str | None:
        if value not in allowed:
            raise ValueError(value)
        return value

    return check


def _long_enough(key: str) -> str:
    if not key.isascii() or len(key) < len(new_key()):
        raise ValueError("not a key")
    return key


_SecretKey = Annotated[str, _long_enough]
_Seat = Annotated[str, _among(SEATS)]


@dataclass(frozen=True)
class Ticket:
    """What a guest's cookie holds: the table's key, and a random name for the phone."""

    key: str
    phone: str


class SeatNews(StrEnum):
    """What somebody else has done to a phone's seat."""

    NONE = ""
    FREED = "freed"
    TAKEN = "taken"
    OTHER_GAME = "other game"
    RIVAL = "rival"
    HOSTS_TOKEN = "token"
    GUESTS_TOKEN = "guest's token"


@dataclass(eq=False)
class Phone:
    """A guest's device. It outlasts its windows, so a reload or a sleep loses nothing of this."""

    seat: _Seat | None = None
    watching: bool = False
    language: str = ""
    theme: Annotated[str, _among(THEMES)] = THEMES[0]
    news: SeatNews = SeatNews.NONE
    """Shown until the guest dismisses it."""
    lost_seat: _Seat | None = None
    """The seat that was taken from it, until it chooses again. It is still told of that seat's tokens."""

    @property
    def settled(self) -> bool:
        """Whether it has chosen a seat, or to watch."""
        return self.watching or self.seat is not None

    def lose_seat(self, why: SeatNews) -> None:
        self.seat, self.lost_seat, self.news = None, self.seat, why


@dataclass
class _StoredParty:
    key: _SecretKey
    host_key: _SecretKey
    game: str | None
    phones: dict[str, Phone]
    held: list[_Seat] = field(default_factory=list)
    seats_offered: bool = False


@dataclass(eq=False)
class Party:
    """The lasting part of a shared table. `Room` adds the open game and the connected windows."""

    folder: Path
    key: str = field(default_factory=new_key)
    host_key: str = field(default_factory=new_key)
    game_id: str | None = None
    phones: dict[str, Phone] = field(default_factory=dict)
    """By the name in their tickets."""
    held: set[str] = field(default_factory=set)
    """The seats that are played at the host's screen, which no phone can take."""
    seats_offered: bool = False
    """Whether the host has said which of this game's seats are held. Until then, no phone has one."""
    former: tuple[str, dict[str, Phone]] | None = None
    """The key before this one, and the phones that it let in."""
    address: str = ""
    """Where phones find the server, such as "http://192.168.1.5:8550"."""
    on_new_key: Callable[[], object] = lambda: None

    @classmethod
    def load(cls, folder: Path) -> "Party":
        """Resume this evening's table after a restart, or else begin a new one."""
        try:
            if party := cls._resume(folder):
                return party
        except (Unreadable, OSError) as error:
            logging.info("The last shared table is not resumed: %s", error)
        party = cls(folder)
        party.save()
        return party

    @classmethod
    def _resume(cls, folder: Path) -> "Party | None":
        if not (stored := read_document(folder / _FILE, _TABLE, _StoredParty)):
            return None
        game = None
        with suppress(Unreadable):
            game = Games(folder).read(stored.game) if stored.game else None
        saved = datetime.fromtimestamp((folder / _FILE).stat().st_mtime, UTC)
        if now() - max(saved, game.updated if game else saved) >= EVENING:
            return None
        party = cls(folder, stored.key, stored.host_key, stored.game, stored.phones, {*stored.held})
        party.seats_offered = stored.seats_offered
        if stored.game and not game:
            # Deleting the game closes the table to the phones, but must not lock the host out.
            party = cls(folder, host_key=stored.host_key)
            party.save()
        return party

    @property
    def link(self) -> str:
        """The address that the QR code holds."""
        return f"{self.address}/?key={self.key}"

    def accepts(self, ticket: Ticket) -> bool:
        return same_key(ticket.key, self.key)

    def phone_of(self, ticket: Ticket) -> Phone:
        """The ticket's phone, added if it is new. A void ticket gets a phone that is not in the party."""
        if not self.accepts(ticket):
            return Phone()
        if ticket.phone not in self.phones and len(self.phones) >= MOST_PHONES:
            del self.phones[next(name for name, one in self.phones.items() if one.seat is None)]
        return self.phones.setdefault(ticket.phone, Phone())

    def holder(self, seat: str) -> Phone | None:
        return next((phone for phone in self.phones.values() if phone.seat == seat), None)

    def every_phone(self) -> list[Phone]:
        """The phones, with those that `take_key_back` would let in again."""
        return [*self.phones.values(), *(self.former[1].values() if self.former else ())]

    def seat(self, ticket: Ticket, phone: Phone, seat: str | None) -> None:
        """Give the phone this seat, taking it from any other. With no seat, it watches."""
        if seat and (holder := self.holder(seat)) and holder is not phone:
            holder.lose_seat(SeatNews.TAKEN)
        if seat != phone.lost_seat or phone.news not in (SeatNews.HOSTS_TOKEN, SeatNews.GUESTS_TOKEN):
            phone.news = SeatNews.NONE
        phone.seat, phone.watching, phone.lost_seat = seat, seat is None, None
        self.phones[ticket.phone] = phone
        self.save()

    def free(self, *seats: str, why: SeatNews = SeatNews.FREED) -> None:
        """Make seats available, whether a phone has them or the host."""
        self.held -= {*seats}
        for phone in self.every_phone():
            if phone.seat in seats:
                phone.lose_seat(why)
        self.save()

    def hold(self, *seats: str) -> None:
        """Keep seats for the host's screen."""
        self.free(*seats)
        self.held |= {*seats}
        self.save()

    def change_key(self) -> None:
        """Shut out every phone."""
        self._use(new_key(), {})

    def take_key_back(self) -> None:
        """Let the phones of the previous key in again, and shut out the present ones."""
        if self.former:
            self._use(*self.former)

    def _use(self, key: str, phones: dict[str, Phone]) -> None:
        # A key that nobody has scanned is not worth going back to.
        if self.phones or not self.former or key == self.former[0]:
            self.former = self.key, self.phones
        self.key, self.phones = key, phones
        self.save()
        self.on_new_key()

    def save(self) -> None:
        held, path = sorted(self.held), self.folder / _FILE
        stored = _StoredParty(self.key, self.host_key, self.game_id, self.phones, held, self.seats_offered)
        try:
            write_document(path, _TABLE, stored)
            path.chmod(0o600)
        except OSError as error:
            logging.warning("The shared table will not outlast a restart: %s", error)
