"""A shared table while the server runs: its one session, its connected windows, and who takes which seat."""

import logging
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Protocol

from companion._engine import SEATS, WhichSoldierToken
from companion._session import Actor, Distance, Session, open_session
from companion._sharing.party import Party, Phone, SeatNews, Ticket
from companion._storage import Games, Unreadable, load_settings


class RoomWindow(Protocol):
    """A connected window, as the room sees it. The host's has no phone."""

    @property
    def phone(self) -> Phone | None: ...

    def game_changed(self) -> None: ...

    def run_here(self, action: Callable[[], object]) -> None: ...


class Room:
    """Holds the session that all windows of a shared table play in, and tells them of each change."""

    def __init__(self, party: Party) -> None:
        self.party = party
        self.session: Session | None = None
        self.settings = load_settings(party.folder)
        """The host's settings, some of which hold for the whole table."""
        self.newly_taken: dict[str, bool] = {}
        """News for the host: the seats that phones have taken, each with whether another phone had it."""
        self._windows: list[RoomWindow] = []
        if party.game_id:
            with suppress(Unreadable):
                self._attach(open_session(Games(party.folder), party.game_id))
        self._known_rivals = self._rivals()

    # The game

    def set_game(self, session: Session | None, *, new_key: bool = False) -> None:
        """Put this game on the table. A phone keeps its seat if the same person sits there again."""
        before, after = _names(self.session), _names(session)
        if session is not self.session:
            self.party.seats_offered, self.newly_taken = False, {}
            self._forget_news(SeatNews.HOSTS_TOKEN, SeatNews.GUESTS_TOKEN)
        self._attach(session)
        if new_key:
            self.party.change_key()
        reseated = (seat for seat in SEATS if before.get(seat) != after.get(seat))
        self.party.free(*reseated, why=SeatNews.OTHER_GAME)
        for phone in self.party.every_phone():
            phone.lost_seat = None
        self.party.save()
        self.changed()

    def check_the_file(self) -> None:
        """Notice if the game was renamed or deleted, which the host's other screens do without a session."""
        if (session := self.session) and (autosave := session.autosave):
            if not autosave.unsaved and not autosave.game.path.exists():
                self.set_game(None, new_key=bool(self.party.phones))
            else:
                session.catch_up()

    def _attach(self, session: Session | None) -> None:
        if self.session:
            self.session.phones = None
        self.session, self.party.game_id = session, session.id if session else None
        if session:
            session.phones, session.on_change, session.pacer.pace = self, self.changed, self.settings.pace

    # The seats

    def offer_seats(self, held: Collection[str]) -> None:
        """Let the phones at the game, with every seat on offer but those that the host holds."""
        # A rival's seat is the host's too, in case the host takes it over later.
        rivals = {seat for seat in self._rivals() if not self.party.holder(seat)}
        self.party.held, self.party.seats_offered = set(), True
        self.party.hold(*held, *rivals)
        self.changed()

    def may_take(self, phone: Phone, seat: str) -> bool:
        """A seat can be taken unless it is the host's, a rival's, or another connected phone's."""
        holder = self.party.holder(seat)
        if seat in self.party.held or self.has_rival_at(seat):
            return False
        return self.party.seats_offered and (holder is phone or not self.is_present(holder))

    def seat(self, ticket: Ticket, phone: Phone, seat: str | None) -> None:
        """Move a phone to a seat if it may take it. With no seat, it watches."""
        if not self.party.accepts(ticket) or (seat and not self.may_take(phone, seat)):
            return
        left = phone.seat
        if seat and seat != left:
            self.newly_taken[seat] = self.newly_taken.get(seat) or self.party.holder(seat) is not None
        self.party.seat(ticket, phone, seat)
        if seat != left:
            self._return_tokens(left, seat)
        self.changed()

    def take_key_back(self) -> None:
        """Go back to the previous key, and to its phones."""
        self.party.take_key_back()
        self._return_tokens(*(phone.seat for phone in self.party.phones.values()))

    def has_rival_at(self, seat: str | None) -> bool:
        return seat in self._rivals()

    def _rivals(self) -> set[str]:
        return {one.seat for one in self.session.match.state.position.rivals()} if self.session else set()

    def _return_tokens(self, *seats: str | None) -> None:
        """A seat that changes hands chooses its token again, so that nobody sits before another's secret."""
        for seat in seats:
            if seat and self.session:
                self.session.return_token(seat)

    def _forget_news(self, *kinds: SeatNews, seats: Collection[str | None] = (*SEATS, None)) -> None:
        for phone in self.party.phones.values():
            if phone.news in kinds and phone.seat in seats:
                phone.news = SeatNews.NONE

    # What the session asks of `Phones`

    def any_seated(self) -> bool:
        return any(phone.seat for phone in self.party.phones.values())

    def distance(self, seat: str) -> Distance:
        if holder := self.party.holder(seat):
            return Distance.AWAKE if self.is_present(holder) else Distance.AWAY
        return Distance.HELD if seat in self.party.held else Distance.NO_PHONE

    def token_laid(self, seat: str, by: Actor) -> None:
        """Tell the seat's owner if somebody else chose the token, even an owner who has lost the seat."""
        chooser = self.party.holder(seat) if by.guest else None
        for phone in self.party.every_phone():
            if phone is chooser:
                phone.news = SeatNews.NONE
            elif seat in (phone.seat, phone.lost_seat):
                phone.news = SeatNews.GUESTS_TOKEN if by.guest else SeatNews.HOSTS_TOKEN
        self.party.save()
        self.changed()

    # The windows

    def is_present(self, phone: Phone | None) -> bool:
        """Whether the phone has a connected window."""
        return phone is not None and any(window.phone is phone for window in self._windows)

    def join(self, window: RoomWindow) -> None:
        if window not in self._windows:
            self._windows.append(window)
        self.changed()

    def leave(self, window: RoomWindow) -> None:
        if window in self._windows:
            self._windows.remove(window)
            self.changed()

    def changed(self) -> None:
        """Bring the phones' news up to date, and have every window follow."""
        self._update_news()
        for window in [*self._windows]:
            try:
                window.run_here(window.game_changed)
            except Exception:
                # One phone's fault must not keep the news from the others.
                logging.exception("A window could not follow the table")

    def _update_news(self) -> None:
        before, self._known_rivals = self._known_rivals, self._rivals()
        for phone in self.party.phones.values():
            if phone.seat in self._known_rivals - before:
                phone.news = SeatNews.RIVAL
        self._forget_news(SeatNews.RIVAL, seats={*SEATS, None} - self._known_rivals)
        if self.session and isinstance(self.session.question, WhichSoldierToken):
            # The token that the host chose has been taken back.
            self._forget_news(SeatNews.HOSTS_TOKEN, seats=[player.seat for player in self.session.awaited])


class Guest(Actor):
    """The actor of a phone's window."""

    guest = True

    def __init__(self, room: Room, phone: Phone) -> None:
        self._room, self._phone, self._session = room, phone, room.session

    @property
    def seat(self) -> str | None:
        """The phone's seat. None while a rival plays it, or once the phone or the game has left."""
        room, seat = self._room, self._phone.seat
        belongs = self._phone in room.party.phones.values() and self._session is room.session
        return seat if belongs and not room.has_rival_at(seat) else None


def _names(session: Session | None) -> dict[str, str]:
    players = session.match.state.position.players if session else {}
    return {seat: player.name for seat, player in players.items()}
