"""An earlier position on the screen, drawn with the table's own widgets."""

from dataclasses import dataclass
from typing import Generic, TypeVar

import flet as ft

from companion._engine import Entry, Match
from companion._i18n import _
from companion._session import Past, save_what_if
from companion._ui.shell.controller import Controller
from companion._ui.shell.window import Window
from companion._ui.table.bar import calendar
from companion._ui.table.layout import MARGIN
from companion._ui.table.state import OpenPast, TableState
from companion._ui.widgets import theme
from companion._ui.widgets.boxes import card, column
from companion._ui.widgets.buttons import icon_button
from companion._ui.widgets.forms import banner
from companion._ui.widgets.words import text

BANNER = "#27394d"
"""The colour of the top bar, so that the screen is never taken for the game as it stands."""

P = TypeVar("P", bound=Past)


@dataclass(frozen=True)
class PastTable(Generic[P]):
    """A session in the past with its own controller and sheets. Only `adopt` changes the real game."""

    session: P
    ui: TableState
    live: Controller
    """The controller of the game as it stands."""

    @staticmethod
    def open(window: Window, live: Controller, session: P) -> "PastTable[P]":
        controller = Controller(window, session, live.actor)
        table = PastTable(session, TableState(window, controller), live)
        session.on_change = table.follow
        window.state.put(OpenPast(table.ui, window.page.route))
        return table

    @staticmethod
    def find(window: Window, live: Controller, kind: type[P]) -> "PastTable[P] | None":
        """The table of this kind that is open at this address, if any. It outlasts a look at the rules."""
        kept = window.state.get(OpenPast)
        if kept is None or kept.address != window.page.route:
            return None
        session = kept.ui.controller.session
        belongs = isinstance(session, Past) and session.present is live.session
        return PastTable(session, kept.ui, live) if belongs and isinstance(session, kind) else None

    def follow(self) -> None:
        """Show the session's new position."""
        self.ui.sheets.clear()
        self.ui.controller.follow()

    def adopt(self, match: Match, message: str) -> None:
        """Make this match the game, and go to the table."""
        self.live.rewrite(match, message)
        self.ui.window.go("")

    def practise_from(self, played: int, first: Entry | None = None) -> None:
        """Open a new what-if after so many entries of the finished game, with any `first` answer played."""
        window = self.ui.window
        window.page.navigate(f"/game/{save_what_if(window.games, self.live.game, played, first).id}")


def past_bar(ui: TableState, name: str, leave: ft.Control, *, undo: bool = True) -> ft.Control:
    """The top bar of a table that is not the game as it stands: the way out, the date and its `name`."""
    take_back = ui.controller.undo if ui.controller.can_undo else None
    last = icon_button(_("Undo"), ft.Icons.UNDO, take_back, theme.CREAM) if undo else ft.Container(width=10)
    return banner([leave, calendar(ui), text(name, 12, theme.CREAM), last], BANNER)


def above_question(note: ft.Control, question: ft.Control) -> ft.Control:
    """A dock in which a card with what was played lies above the keys of its question."""
    played = card(note, theme.GLOW, padding=ft.Padding(8, 0, 4, 0))
    above = ft.Container(played, bgcolor=theme.BOARD, padding=ft.Padding(MARGIN, MARGIN, MARGIN, 0))
    return column([above, question], 0, tight=True)
