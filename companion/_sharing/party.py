"""Who belongs to a shared table: its keys, the game on it, and the phones with their seats."""

import logging
import secrets
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from datetime import timedelta
from enum import StrEnum
from pathlib import Path

from companion._engine import SEATS
from companion._storage.disk.document import Unreadable, or_damaged, read_document, replace_document
from companion._storage.games import Games
from companion._storage.settings import THEMES
from companion._storage.stored import now

EVENING = timedelta(hours=12)
"""A table that has lain for longer is not taken up again, and its keys are void."""
MOST_PHONES = 50
_FILE, _TABLE = "table.json", "table"


def new_key() -> str:
    return secrets.token_urlsafe(16)


def same_key(given: str, key: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), key.encode())


@dataclass(frozen=True)
class Ticket:
    """What a guest was let in with."""

    key: str
    phone: str


class News(StrEnum):
    """What was done to a phone's seat by somebody else."""

    FREED = "freed"
    TAKEN = "taken"
    OTHER_GAME = "other game"
    RIVAL = "rival"
    TOKEN = "token"


@dataclass(eq=False)
class Phone:
    seat: str | None = None
    watching: bool = False
    language: str = ""
    theme: str = THEMES[0]
    news: str = ""
    """One of `News`. It waits for a phone that is away."""

    @property
    def settled(self) -> bool:
        return self.watching or self.seat is not None


@dataclass(eq=False)
class Party:
    folder: Path
    key: str = field(default_factory=new_key)
    host_key: str = field(default_factory=new_key)
    game_id: str | None = None
    phones: dict[str, Phone] = field(default_factory=dict)
    held: set[str] = field(default_factory=set)
    """The seats that are played at the host's screen, which no phone can take."""
    former: tuple[str, dict[str, Phone]] | None = None
    """The key before this one, and the phones that it let in."""
    address: str = ""
    """Where phones find the server, such as "http://192.168.1.5:8550"."""
    on_new_key: Callable[[], object] = lambda: None

    @classmethod
    def gather(cls, folder: Path) -> "Party":
        """A new table, unless the server was stopped in the middle of this evening's game."""
        try:
            with or_damaged():
                if stored := read_document(folder / _FILE, _TABLE):
                    party = cls(folder, stored["key"], stored["host_key"], stored["game"])
                    party.phones = {name: Phone(**phone) for name, phone in stored["phones"].items()}
                    party.held = set(stored.get("held", ()))
                    if party._goes_on():
                        return party
        except Unreadable as error:
            logging.info("The last shared table is not taken up: %s", error)
        return cls(folder)

    def _goes_on(self) -> bool:
        sound = all(one.seat in (*SEATS, None) and one.theme in THEMES for one in self.phones.values())
        sound &= self.held <= {*SEATS} and all(one.news in ("", *News) for one in self.phones.values())
        keyed = all(key.isascii() and len(key) >= len(new_key()) for key in (self.key, self.host_key))
        game = Games(self.folder).read(self.game_id) if self.game_id else None
        return sound and keyed and game is not None and not game.over and now() - game.updated < EVENING

    @property
    def link(self) -> str:
        return f"{self.address}/?key={self.key}"

    def honours(self, ticket: Ticket) -> bool:
        return same_key(ticket.key, self.key)

    def welcome(self, ticket: Ticket) -> Phone:
        """With a void ticket, a phone that belongs nowhere."""
        if not self.honours(ticket):
            return Phone()
        if ticket.phone not in self.phones and len(self.phones) >= MOST_PHONES:
            del self.phones[next(name for name, one in self.phones.items() if one.seat is None)]
        return self.phones.setdefault(ticket.phone, Phone())

    def holder(self, seat: str) -> Phone | None:
        return next((phone for phone in self.phones.values() if phone.seat == seat), None)

    def seat(self, ticket: Ticket, phone: Phone, seat: str | None) -> None:
        """With no seat, it watches."""
        if seat and (holder := self.holder(seat)):
            holder.seat, holder.news = None, News.TAKEN
        phone.seat, phone.watching, phone.news = seat, seat is None, ""
        self.phones[ticket.phone] = phone
        self.save()

    def free(self, *seats: str, why: News = News.FREED) -> None:
        """Also of the phones that `take_key_back` would bring back."""
        self.held -= {*seats}
        for phone in (*self.phones.values(), *(self.former[1].values() if self.former else ())):
            if phone.seat in seats:
                phone.seat, phone.news = None, why
        self.save()

    def hold(self, seat: str) -> None:
        self.free(seat)
        self.held.add(seat)
        self.save()

    def change_key(self) -> None:
        self._use(new_key(), {})

    def take_key_back(self) -> None:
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
        phones = {name: asdict(phone) for name, phone in self.phones.items()}
        fields: dict[str, object] = {
            "key": self.key,
            "host_key": self.host_key,
            "game": self.game_id,
            "phones": phones,
        }
        fields["held"] = sorted(self.held)
        path = self.folder / _FILE
        try:
            replace_document(path, _TABLE, fields)
            path.chmod(0o600)
        except OSError as error:
            logging.warning("The shared table will not outlast a restart: %s", error)
