"""The state of the form that joins a game, and the frame around each of its steps."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import ParamSpec

import flet as ft

from companion._engine import Match
from companion._i18n import _
from companion._referee import Draft, JoinedStart, Problem
from companion._setup import Lineup
from companion._ui.drafting.form import DraftForm
from companion._ui.shell.window import Window
from companion._ui.widgets.buttons import button
from companion._ui.widgets.counts import TypedNumber
from companion._ui.widgets.forms import form
from companion._ui.widgets.words import shortened, warned

P = ParamSpec("P")


class JoinForm(DraftForm):
    name = "join"
    lineup: Lineup

    def __init__(self, window: Window) -> None:
        super().__init__(window, Draft(), Lineup(window.settings))
        self.problem: Problem | None = None
        """The problem that is shown."""
        self.picked_count: dict[str, str] = {}
        """By seat: the count that the number pad sets, if it is not the score."""
        self.typed = TypedNumber()
        self._overruled: set[Problem] = set()
        self._joined = False
        self.resume()

    def start(self) -> JoinedStart:
        return JoinedStart(self.lineup.header(dealt=False), self.draft)

    def editing(self, change: Callable[P, object]) -> Callable[P, None]:
        """Wrap a change to the draft, so that it clears the problem that is shown, and redraws."""

        def action(*args: P.args, **kwargs: P.kwargs) -> None:
            self.problem = None
            change(*args, **kwargs)
            self.window.redraw()

        return action

    def open_step(self, seat: str | None) -> None:
        """Go to a player's step, or with None to the board's."""
        self.typed = TypedNumber()
        self.window.page.navigate(f"/join/player/{seat}" if seat else "/join/board")

    def join(self, overruling: Problem | None = None) -> None:
        """Start the game, or else show the first problem that the table has not overruled."""
        window, start = self.window, self.start()
        if self._joined or not window.guard.admits():
            return
        if overruling:
            self._overruled.add(overruling)
        self.problem = next((one for one in start.problems() if one not in self._overruled), None)
        if self.problem:
            window.guard.arm()
            self.open_step(self.problem.seat)
            window.redraw()
            return
        game = window.games.add(Match(start.header))
        if game.revision:
            self.discard()
        # The form stays on the screen until the table is there, and the next visit gets a new one.
        self._joined = True
        window.state.put(self, section="join")
        window.preferences.change(self.lineup.remembered_in)
        window.page.navigate(f"/game/{game.id}")


def step_view(
    joining: JoinForm, seat: str | None, heading: str, fields: Mapping[str, ft.Control], split: int
) -> ft.View:
    """The board's step or a player's. It scrolls to the one of its `fields` that a problem names."""
    window, chairs = joining.window, joining.lineup.chairs
    steps = [None, *(chair.seat for chair in chairs)]
    place = steps.index(seat)
    problem = joining.problem if joining.problem and joining.problem.seat == seat else None

    def onward() -> None:
        if window.guard.admits():
            joining.problem = None
            joining.open_step(chairs[place].seat)

    foot = joining.warnings()
    if problem:
        foot += warned(problem.message)
        if problem.may_stand:
            foot.append(button(_("It is right: join"), partial(joining.join, problem)))
    if place < len(chairs):
        foot.append(button(_("Next: {name}", name=shortened(chairs[place].name)), onward, main=True))
    else:
        foot.append(button(_("Join the game"), joining.join, main=True))
    back = partial(joining.open_step, steps[place - 1]) if seat else partial(window.page.navigate, "/join")
    scrolled = ft.use_memo(ft.Ref[ft.Column], [])

    async def show_the_field() -> None:
        if problem and problem.field in fields and scrolled.current:
            await scrolled.current.scroll_to(scroll_key=_scroll_key(seat, problem.field))

    ft.use_effect(show_the_field, [seat, id(problem)])
    body = [ft.Container(one, key=_scroll_key(seat, name)) for name, one in fields.items()]
    return form(heading, back, body, foot, split=split, key=seat or "board", ref=scrolled)


def _scroll_key(seat: str | None, field: str) -> ft.ScrollKey:
    return ft.ScrollKey(f"{seat} {field}")  # type: ignore[call-arg]  # Flet hides its fields from mypy
