"""The windows of a shared table: the host's, which is the whole app, and a guest's, which is one game."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import flet as ft

from companion._i18n import N_, _, listed, ngettext
from companion._session import Actor, Session
from companion._sharing import Guest, Party, Phone, Room, SeatNews, Ticket
from companion._storage import Settings
from companion._ui.app import show
from companion._ui.shell.controller import Controller, Notice
from companion._ui.shell.preferences import Change, SettingsFile, SettingsStore
from companion._ui.shell.window import Window

_NEWS = {
    SeatNews.FREED: N_("The host has freed your seat."),
    SeatNews.TAKEN: N_("Another phone took your seat while yours was away."),
    SeatNews.OTHER_GAME: N_("The host has opened another game, with other seats."),
    SeatNews.RIVAL: N_("The host has handed your seat to a rival."),
    SeatNews.HOSTS_TOKEN: N_("The host has chosen a soldier token for you."),
    SeatNews.GUESTS_TOKEN: N_("Another phone took your seat, and chose a soldier token there."),
}


def shared_main(room: Room, ticket: Ticket | None) -> Callable[[ft.Page], None]:
    """Flet's `main` for a guest with this ticket, or without one for the host."""

    def main(page: ft.Page) -> None:
        window = GuestWindow(page, room, ticket) if ticket else HostWindow(page, room)
        show(window)
        room.join(window)

    return main


class SharedWindow(Window):
    """A window that is in the room for as long as it is connected."""

    sharing = True
    phone: Phone | None = None

    def __init__(self, page: ft.Page, room: Room, folder: Path | None, settings: SettingsStore) -> None:
        self.room = room
        super().__init__(page, folder, settings, by_command=True)

    def set_connected(self, connected: bool) -> None:
        (self.room.join if connected else self.room.leave)(self)


class HostWindow(SharedWindow):
    """The whole app. It puts a game on the table, and says which of its seats the phones may take."""

    def __init__(self, page: ft.Page, room: Room) -> None:
        self._other_game_notice: Notice | None = None
        self._asked_for_seats = False
        super().__init__(page, room, room.party.folder, SettingsFile(room.party.folder))

    @property
    def must_choose_seats(self) -> bool:
        """Whether its game is on the table, and the host has not said which seats are played here."""
        on_the_table = self.controller is not None and self.controller.session is self.room.session
        return on_the_table and not self.room.party.seats_offered

    def news(self) -> str:
        room = self.room
        if not (self.controller and self.controller.session is room.session):
            return ""
        players, lines = self.controller.match.state.position.players, []
        if free := [players[seat].name for seat, had_a_phone in room.newly_taken.items() if not had_a_phone]:
            lines.append(
                ngettext(
                    "A phone has taken the seat of {names}.",
                    "Phones have taken the seats of {names}.",
                    len(free),
                    names=listed(free),
                )
            )
        lines += [
            _("Another phone has taken over the seat of {name}.", name=players[seat].name)
            for seat, had_a_phone in room.newly_taken.items()
            if had_a_phone
        ]
        return "\n".join(lines)

    def dismiss_news(self) -> None:
        self.room.newly_taken.clear()
        self.room.changed()

    def game_changed(self) -> None:
        controller, session = self.controller, self.room.session
        if controller and session and controller.session is not session:
            if controller.session.id == session.id:
                # Another of the host's tabs has put this game on the table.
                self.tell_rivals(shown=False)
                self.controller = self._open_game(session.id)
        elif controller and controller.notice is self._other_game_notice:
            controller.notice = None
        if controller and self._asked_for_seats != self.must_choose_seats:
            self.follow_route()
        super().game_changed()

    def follow_route(self) -> None:
        self.room.check_the_file()
        super().follow_route()

    def save_settings(self, **changes: Any) -> None:
        super().save_settings(**changes)
        self.room.settings = self.settings
        self.room.changed()

    def _open_game(self, game_id: str) -> Controller:
        """Open a game, and share it if it is unfinished and no phone is at another one."""
        room = self.room
        if room.session and room.session.id == game_id:
            return Controller(self, room.session, Actor())
        controller = super()._open_game(game_id)
        session = controller.session
        if session.at_a_real_board and session.match.question:
            if room.session is None or not room.party.phones:
                room.set_game(session)
            else:
                words = _('The phones are at another game. To bring them here, open "Share the table".')
                controller.notice = self._other_game_notice = Notice(words)
        return controller

    def _open(self, game_id: str, path: str) -> str:
        """Show the question about the seats in place of the table, until it is answered."""
        path = super()._open(game_id, path)
        self._asked_for_seats = self.must_choose_seats
        return "share" if self.must_choose_seats and not path else path


@dataclass
class _PhoneSettings:
    """A guest's only settings are the phone's colours and language."""

    party: Party
    phone: Phone

    def load(self) -> Settings:
        return Settings(theme=self.phone.theme, language=self.phone.language)

    def update(self, change: Change) -> Settings:
        settings = change(self.load())
        self.phone.language, self.phone.theme = settings.language, settings.theme
        self.party.save()
        return self.load()


class GuestWindow(SharedWindow):
    """A phone's window. It has the game on the table, and no way to the host's files."""

    guest = True
    phone: Phone

    def __init__(self, page: ft.Page, room: Room, ticket: Ticket) -> None:
        self._ticket, self.phone = ticket, room.party.phone_of(ticket)
        self._opened_for: object = None
        super().__init__(page, room, None, _PhoneSettings(room.party, self.phone))

    @property
    def shut_out(self) -> bool:
        return not self.room.party.accepts(self._ticket)

    @property
    def table_settings(self) -> Settings:
        return self.room.settings

    def news(self) -> str:
        return _(_NEWS[self.phone.news]) if self.phone.news else ""

    def dismiss_news(self) -> None:
        self.phone.news = SeatNews.NONE
        self.room.party.save()
        self.redraw()

    def game_changed(self) -> None:
        if self._opened_for != self._access():
            self.follow_route()
        super().game_changed()

    def take(self, seat: str | None) -> None:
        """Sit down at a seat, or with none just watch, and go to the table."""
        self.room.seat(self._ticket, self.phone, seat)
        if self.path and self.phone.settled and self.phone.seat == seat:
            self.go("")

    def back(self) -> None:
        """A guest has no home beneath the table."""
        if self.path:
            super().back()

    def _open(self, game_id: str, path: str) -> str:
        """Whatever game the address names, a guest gets the one on the table, or none."""
        self._opened_for, session = self._access(), self._offered_session()
        if session is None:
            self.controller = None
        elif self.controller is None or self.controller.session is not session:
            self.controller = Controller(self, session, Guest(self.room, self.phone))
        if session is None or not self.phone.settled:
            return "share"
        if not (game_id or path):
            # At "/" the browser's Back would leave the app, and not close a sheet.
            self.go("")
        return path if game_id == session.id else ""

    def _offered_session(self) -> Session | None:
        return self.room.session if self.room.party.seats_offered and not self.shut_out else None

    def _access(self) -> object:
        """All that `_open` depends on, apart from the address."""
        return self._offered_session(), self.phone.settled
