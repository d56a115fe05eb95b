"""What one browser tab or native window holds: its route, and the game or the set-up that it names."""

from collections.abc import Callable, Iterable
from contextvars import copy_context
from dataclasses import replace
from functools import cached_property, partial
from itertools import takewhile
from pathlib import Path
from typing import Any, ParamSpec

import flet as ft

from companion._engine import Player
from companion._history.names import colour_name
from companion._i18n import _
from companion._session.commands import Actor
from companion._session.lesson import LESSON, Lesson
from companion._session.pacer import Attention
from companion._session.session import Session
from companion._session.what_if import MARK, WhatIf
from companion._storage.disk.document import Unreadable
from companion._storage.games import Games
from companion._storage.settings import Settings, load_settings, update_settings
from companion._storage.stored import Score
from companion._ui.setup.lineup import Chair, Lineup
from companion._ui.shell.controller import Controller, Notice
from companion._ui.shell.device import Device
from companion._ui.shell.double_tap import DoubleTapGuard, Finger
from companion._ui.shell.preferences import Change, Preferences
from companion._ui.widgets.components import Signal
from companion._ui.widgets.letters import Letters

P = ParamSpec("P")
_WITHOUT_A_FILE = ("rules", "legend", "can-i", "battle", "odds", "settings")


class Window:
    guest = False
    """A phone at somebody else's table. It has no `games`, no `folder` and none of the host's settings."""
    sharing = False
    """Whether phones can join this server."""

    def __init__(self, page: ft.Page, folder: Path | None, *, by_command: bool = False) -> None:
        self.page = page
        self.by_command = by_command
        """Whether `kingsburg` started it, so that its user can run that command."""
        self.signal = Signal()
        self.lineup: Lineup | None = None
        self.controller: Controller | None = None
        self.trouble = ""
        """Why the game in the route could not be opened."""
        self.steps: list[str] = []
        """The route's parts, without the "game/ID" of an open game."""
        self.drafts: dict[str, Any] = {}
        """What a screen has been told so far, by the screen's name. It outlasts a look at the rules."""
        self._folder = folder
        self._trail: list[str] = []
        self.guard = DoubleTapGuard()
        self._unsaved: dict[str, Controller] = {}
        self.device = Device(page)
        self.letters = Letters(page, self._colours, self.redraw)
        self._context = copy_context()
        self._reloading = False
        self.preferences = Preferences(page, self._load_settings, self._update_settings, self.redraw)
        self._language = self.preferences.language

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

    def rolls_for_me(self) -> bool:
        return self.settings.roll_for_me

    def shows_forecast(self) -> bool:
        return self.settings.forecast

    def _colours(self) -> dict[str, str]:
        """Of the players on the screen, by name. The history has a name in many colours, and so none."""
        players: Iterable[Player | Chair | Score] = ()
        if self.controller:
            players = self.controller.match.state.position.players.values()
        elif self.lineup:
            players = self.lineup.chairs
        elif not self.guest and not self.steps and (game := self.games.current()):
            players = game.scores
        return {player.name: colour_name(player.seat) for player in players}

    def may_open(self, step: str) -> bool:
        """`step` is a screen's name in `routes.SCREENS`."""
        if self.controller and self.controller.scratch:
            return step in _WITHOUT_A_FILE
        return step != "share" or self.by_command

    def news(self) -> str:
        """What was done to this window's seat from another, until it is dismissed."""
        return ""

    def dismiss_news(self) -> None:
        pass

    def attend(self) -> None:
        """Something has happened to the game."""
        if self.controller:
            self.controller.follow()
        self.redraw()

    def redraw(self) -> None:
        self.within(self._redraw)

    def within(self, action: Callable[[], object]) -> None:
        """Flet draws for the page whose turn it is, and news may come during another window's turn."""
        self._context.copy().run(action)

    def _redraw(self) -> None:
        self.device.keep_awake(bool(self.controller and self.controller.match.question))
        if self.controller and self._language != self.preferences.language:
            self.controller.notice = None
        self._language = self.preferences.language
        self.signal.send()

    def touched(self, finger: dict[str, Any] | None) -> None:
        self.guard.touched(Finger(**finger) if finger else None)

    def missed(self) -> None:
        if self.controller:
            self.within(self.controller.missed)

    def hear_abilities(self, abilities: dict[str, bool]) -> None:
        self.device.can.update(abilities)
        self.redraw()

    def shown_or_hidden(self) -> None:
        if self.page.app_visible:
            self.device.woke()
            self.redraw()
        else:
            self.look_away()

    def disconnected(self) -> None:
        self.look_away()

    def reconnected(self) -> None:
        """After its socket has dropped, Flet's web client repaints no component until it is reloaded."""
        self.redraw()
        # The reload connects once more, and that must not reload again.
        self._reloading = self.page.web and not self._reloading
        if self._reloading:
            self.device.reload()
        else:
            self.device.woke()

    def does(self, change: Callable[P, object]) -> Callable[P, None]:
        """The same change, followed by a redraw."""

        def action(*args: P.args, **kwargs: P.kwargs) -> None:
            change(*args, **kwargs)
            self.redraw()

        return action

    def go(self, path: str) -> None:
        """Opens a screen, such as "rules/envoy": inside the open game, if there is one."""
        self.page.navigate(
            f"/game/{self.controller.game.id}/{path}".rstrip("/") if self.controller else f"/{path}"
        )

    @property
    def previous(self) -> str:
        return self._trail[-2] if len(self._trail) > 1 else "/"

    def back(self) -> None:
        """To the screen before this one, but from the table always home, and never out of the game before."""
        before = self.previous
        if not self.controller:
            self.page.navigate(before)
        elif not self.steps and isinstance(session := self.controller.session, WhatIf):
            self.page.navigate(before if before != "/" else f"/game/{session.real.id}/finale/review")
        elif not self.steps:
            self.page.navigate("/")
        elif before == "/" or before.startswith(("/new", "/join", "/score")):
            self.go("")
        else:
            self.page.navigate(before)

    def follow_route(self) -> None:
        """The route alone says what is open, so a reload or a restarted server lands in the same place."""
        # A game that could not be saved exists only here: leaving its screen must not drop it.
        if self.controller and self.controller.unsaved:
            self._unsaved[self.controller.game.id] = self.controller
        self.preferences.reload()
        route = self.page.route
        self._trail = [*takewhile(lambda earlier: earlier != route, self._trail), route]
        self.look_away()
        self._open([step for step in route.split("?")[0].split("/") if step])
        if self.controller and self.steps[:1] in (["mend"], ["check"]):
            self.controller.session.pacer.attend(self, Attention.MENDING)
        self.guard.start_over()
        self.redraw()

    def look_away(self) -> None:
        """Rivals no longer move for this window, until it draws the table again."""
        if self.controller:
            self.controller.session.pacer.attend(self, Attention.AWAY)

    def _open(self, steps: list[str]) -> None:
        lineup, controller = self.lineup, self.controller
        self.lineup, self.controller, self.trouble, self.steps = None, None, "", steps
        match steps:
            case ["new", "board" | "governor", *_rest] if lineup is None:
                # Back from a game that has begun: its set-up must not start a second one.
                self.page.navigate("/")
            case ["new", *_step]:
                self.lineup = lineup or Lineup(self.settings)
            case ["game", game_id, *steps]:
                self.steps = steps
                try:
                    kept = self._unsaved.pop(game_id, None)
                    same = controller if controller and controller.game.id == game_id else kept
                    self.controller = same or self._open_any(game_id)
                except Unreadable as error:
                    self.trouble = str(error)
                if steps and not self.may_open(steps[0]):
                    self.steps = []

    def _open_any(self, game_id: str) -> Controller:
        if MARK in game_id:
            return self._open_what_if(game_id)
        return self._open_lesson() if game_id == LESSON else self._open_game(game_id)

    def _open_what_if(self, game_id: str) -> Controller:
        session = WhatIf.open(self.games, game_id, self.attend)
        controller = self._controller_for(session, Actor())
        words = _(
            "What if: you play {name} against rivals, with the real dice and cards where they fit. "
            "Nothing is saved.",
            name=session.match.state.position.players[session.seat].name,
        )
        controller.notice = Notice(words)
        return controller

    def _open_lesson(self) -> Controller:
        def keep_the_place() -> None:
            self.attend()
            self.within(partial(self.remember, lesson=lesson.progress))

        lesson = Lesson(self.folder, self.settings.lesson, keep_the_place)
        return self._controller_for(lesson, Actor())

    def _open_game(self, game_id: str) -> Controller:
        return self._controller_for(Session(self.games, game_id, self.attend), Actor())

    def _controller_for(self, session: Session, actor: Actor) -> Controller:
        return Controller(session, actor, self.redraw, self.guard, self.preferences, self.rolls_for_me)

    def remember(self, **changes: Any) -> None:
        """For whole values. Names and cards, which other windows add to, go through `preferences.change`."""
        self.preferences.change(partial(replace, **changes))

    def _load_settings(self) -> Settings:
        return load_settings(self.folder)

    def _update_settings(self, change: Change) -> Settings:
        return update_settings(self.folder, change)
