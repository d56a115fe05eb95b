"""One browser tab or native window: where it is, which game it has open, and its settings."""

from collections.abc import Callable
from contextvars import copy_context
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, ParamSpec

import flet as ft

from companion._session import LESSON, Actor, Attention, Lesson, Practice, Session, open_session
from companion._storage import Games, Settings, Unreadable
from companion._ui.shell.controller import Controller
from companion._ui.shell.device import Device
from companion._ui.shell.double_tap import DoubleTapGuard
from companion._ui.shell.navigation import Address, Trail
from companion._ui.shell.preferences import Preferences, SettingsStore
from companion._ui.shell.routes import Location, Visitor, locate
from companion._ui.shell.state import ScreenState
from companion._ui.widgets.components import Signal

P = ParamSpec("P")


class Window:
    """Every screen is given its window. `share/windows.py` has the subclasses for a shared table."""

    guest = False
    """A phone at somebody else's table. It has no `games`, no `folder` and none of the host's settings."""
    sharing = False
    """Whether phones can join this server."""

    def __init__(
        self, page: ft.Page, folder: Path | None, settings: SettingsStore, *, by_command: bool = False
    ) -> None:
        self.page = page
        self.by_command = by_command
        """Whether `kingsburg` started it, so that its user can run that command."""
        self.signal = Signal()
        self.state = ScreenState()
        self.controller: Controller | None = None
        self.open_error = ""
        """Why the game in the address could not be opened."""
        self.location = self._locate("")
        self.guard = DoubleTapGuard()
        self.device = Device(page)
        self.trail = Trail()
        self._folder = folder
        self._kept: dict[str, Controller] = {}
        """By game id: those that were left with changes that could not be saved."""
        self._context = copy_context()
        self.preferences = Preferences(page, settings, self.redraw)
        self._language = self.preferences.language

    # Files and settings

    @property
    def folder(self) -> Path:
        if self._folder is None:
            raise PermissionError("A guest has no way to the host's files")
        return self._folder

    @cached_property
    def games(self) -> Games:
        return Games(self.folder)

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def table_settings(self) -> Settings:
        """The settings that hold for everyone at the table. For a guest, they are the host's."""
        return self.settings

    def save_settings(self, **changes: Any) -> None:
        """Replace whole values. Lists that other windows add to go through `preferences.change`."""
        self.preferences.change(partial(replace, **changes))

    # Drawing

    def redraw(self) -> None:
        self.run_here(self._redraw)

    def redrawing(self, change: Callable[P, object]) -> Callable[P, None]:
        """Wrap a change to a screen's state, so that a redraw follows it."""

        def action(*args: P.args, **kwargs: P.kwargs) -> None:
            change(*args, **kwargs)
            self.redraw()

        return action

    def run_here(self, action: Callable[[], object]) -> None:
        """Run `action` with this window as Flet's current page, as a timer or another window has to."""
        self._context.copy().run(action)

    def _redraw(self) -> None:
        self.device.keep_awake(bool(self.controller and self.controller.match.question))
        if self.controller and self._language != self.preferences.language:
            # A notice keeps the words in which it was made.
            self.controller.notice = None
        self._language = self.preferences.language
        self.signal.send()

    # Navigation

    @property
    def path(self) -> str:
        """The open screen's address without any "/game/ID". It is empty at the table and at home."""
        return self.location.path

    def may_open(self, path: str) -> bool:
        return self._locate(path).path == path

    def go(self, path: str) -> None:
        """Open a screen, such as "rules/envoy": inside the open game, if there is one."""
        self.page.navigate(str(self._address_of(path)))

    def go_to_step(self, step: str = "") -> None:
        """Open a step of the form that is open, such as "cards" of "/new", or with none its first screen."""
        self.go(f"{self._address_of(self.path).section}/{step}".rstrip("/"))

    def go_instead(self, route: str) -> None:
        """Go to a route in place of the open screen, so that Back does not return to it."""
        self.trail.drop_last()
        self.page.navigate(route)

    def back(self) -> None:
        session = self.controller and self.controller.session
        real_game_id = session.what_if.real_id if isinstance(session, Practice) and session.what_if else ""
        self.page.navigate(self.trail.way_back(self._address_of(self.path), real_game_id))

    def follow_route(self) -> None:
        """Open what the page's route names. Nothing else decides, so a reload lands in the same place."""
        address = Address.parse(self.page.route)
        self.preferences.reload()
        self.trail.visit(self.page.route)
        self.state.enter(address.section)
        self.tell_rivals(shown=False)
        self.location = self._locate(self._open(*address))
        self.tell_rivals(shown=True)
        self.guard.start_over()
        self.redraw()

    def _address_of(self, path: str) -> Address:
        return Address(self.controller.session.id if self.controller else "", path)

    def _locate(self, path: str) -> Location:
        session = self.controller and self.controller.session
        if isinstance(session, Lesson):
            visitor = Visitor.LEARNER
        elif isinstance(session, Practice):
            visitor = Visitor.PRACTISING
        else:
            visitor = Visitor.GUEST if self.guest else Visitor.HOST
        return locate(path, visitor, in_game=session is not None)

    # The open game

    def _open(self, game_id: str, path: str) -> str:
        """Open the game with this id, or none for an empty id. Return the path to show."""
        left, self.controller, self.open_error = self.controller, None, ""
        if left and (left.unsaved or left.session.id == game_id):
            # A game that could not be saved exists only here, so leaving its screen must not drop it.
            self._kept[left.session.id] = left
        if game_id:
            try:
                self.controller = self._kept.pop(game_id, None) or self._open_game(game_id)
            except Unreadable as error:
                self.open_error = str(error)
        return path

    def _open_game(self, game_id: str) -> Controller:
        """Raises Unreadable."""
        if game_id == LESSON:
            session: Session = Lesson(self.settings.lesson)
            session.on_change = partial(self._lesson_changed, session)
        else:
            session = open_session(self.games, game_id)
            session.on_change = self.game_changed
        return Controller(self, session, Actor())

    def _lesson_changed(self, lesson: Session) -> None:
        self.game_changed()
        self.run_here(partial(self.save_settings, lesson=len(lesson.match.entries)))

    def game_changed(self) -> None:
        if self.controller:
            self.controller.follow()
        self.redraw()

    def tell_rivals(self, *, shown: bool) -> None:
        """Say whether the open screen is shown. For this window, rivals wait until it draws the table."""
        if self.controller:
            mending = shown and self.location.route.stops_rivals
            self.controller.session.pacer.attend(self, Attention.MENDING if mending else Attention.AWAY)

    # For a shared table

    def news(self) -> str:
        """What was done to this window's seat from another, until it is dismissed."""
        return ""

    def dismiss_news(self) -> None:
        pass

    def set_connected(self, connected: bool) -> None:
        """Called when a browser tab has lost its socket, or has taken this window up again."""
