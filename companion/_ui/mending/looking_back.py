"""The table as it stood after any entry, with steps back and forth."""

from functools import partial

import flet as ft

from companion._engine import Phase, PhaseBegan, Visit, roman
from companion._history.review.choosing import turning_points
from companion._history.review.telling import mistake
from companion._i18n import _, ngettext
from companion._rival.review import Moment
from companion._session.what_if import MARK, can_branch
from companion._ui.mending.rehearsal import BANNER, Rehearsal
from companion._ui.review.making import use_review
from companion._ui.shell.controller import Controller
from companion._ui.shell.window import Window
from companion._ui.table.layout import Layout
from companion._ui.table.questions.frame import panel
from companion._ui.table.tabletop import calendar, tabletop
from companion._ui.table.ui_state import Log, UiState
from companion._ui.widgets import art, theme
from companion._ui.widgets.basics import (
    CENTRE,
    TARGET,
    Action,
    banner,
    button,
    card,
    clipped,
    column,
    icon_button,
    named,
    row,
    text,
    title,
)
from companion._ui.widgets.components import part, screen
from companion._ui.widgets.entry_words import entry_in_words
from companion._ui.widgets.text_size import held
from companion._ui.widgets.words import faint

_INSET, _MARK, _SNAP = 16, 22, 0.02
"""Of the slider's track; a mark's width; the share of the game within which a mark draws the thumb."""


class LookingBack(Rehearsal):
    @property
    def played(self) -> int:
        return len(self.match.entries)

    @property
    def last(self) -> int:
        return len(self.live.match.entries)

    def go_to(self, played: int) -> None:
        self.show(self.live.match.at(max(0, min(played, self.last))))

    def step(self, entries: int) -> None:
        self.go_to(self.played + entries)

    def leap(self, *, forward: bool) -> None:
        starts = [0, *(played for played, _header in self.live.match.phase_starts()), self.last]
        later, earlier = [n for n in starts if n > self.played], [n for n in starts if n < self.played]
        self.go_to(min(later, default=self.last) if forward else max(earlier, default=0))

    def resume(self) -> None:
        message = ngettext(
            "Play goes on from here. Undo brings back the {n} later entry.",
            "Play goes on from here. Undo brings back the {n} later entries.",
            self.last - self.played,
        )
        self.adopt(self.live.match.at(min(self.played, self.last)), message)


@screen
def looking_back(window: Window, live: Controller, played: int) -> ft.View:
    past = LookingBack.under_way(window, live) or LookingBack(window, live, live.match.at(played))
    if not past.is_start_of_the_game():
        past = LookingBack(window, live, live.match.at(min(past.played, past.last)))
    bar = [
        icon_button(_("Back"), ft.Icons.ARROW_BACK, window.back, theme.CREAM),
        calendar(past.ui),
        text(_("Looking back"), 12, theme.CREAM),
        icon_button(_("Log"), ft.Icons.HISTORY_EDU, partial(past.ui.open, Log()), theme.CREAM),
    ]
    return tabletop(past.ui, banner(bar, BANNER), partial(_panel, past))


def _panel(past: LookingBack, _ui: UiState, _layout: Layout) -> ft.Control:
    """While a game is under way, a turning point would be advice."""
    return _reviewed(past) if past.live.match.state.position.over else _controls(past, {})


@part
def _reviewed(past: LookingBack) -> ft.Control:
    found = use_review(past.window, past.live.game).found
    return _controls(
        past, {one.entry - 1: one for one in turning_points(past.live.match, found)} if found else {}
    )


def _controls(past: LookingBack, turns: dict[int, Moment]) -> ft.Control:
    """`turns` are by the entries before them."""
    ui = past.ui
    state, played, last = past.match.state, past.played, past.last
    where = _("After entry {n} of {all}", n=played, all=last) if played else _("Before the first entry")
    entry = entry_in_words(past.match.entries[-1], state) if played else ""
    said = clipped(title(entry, 16, text_align=ft.TextAlign.CENTER))
    if played in turns:
        where, entry = (
            _("Turning point: what happened next"),
            mistake(past.live.match, turns[played]).sentence,
        )
        said = text(entry, 14, text_align=ft.TextAlign.CENTER)
    words = column([faint(where, 12), said], 0, centred=True)
    back, forth = played > 0, played < last
    steps = [
        icon_button(
            _("Previous phase"), ft.Icons.SKIP_PREVIOUS, partial(past.leap, forward=False) if back else None
        ),
        icon_button(_("Previous entry"), ft.Icons.CHEVRON_LEFT, partial(past.step, -1) if back else None),
        _what_if(past),
        icon_button(_("Next entry"), ft.Icons.CHEVRON_RIGHT, partial(past.step, 1) if forth else None),
        icon_button(_("Next phase"), ft.Icons.SKIP_NEXT, partial(past.leap, forward=True) if forth else None),
    ]
    ways: list[tuple[str, Action]] = [
        *([(_("Change entry"), partial(ui.leave, f"mend/change/{played}"))] if back else []),
        (_("Resume here"), past.resume) if forth else (_("To the table"), partial(ui.leave, "")),
    ]
    visits = [_visit(ui, visit) for visit in sorted(state.position.court, key=lambda one: one.spot.rank)]
    return panel(
        [
            *([row(visits, 3, wrap=True, run_spacing=3, centred=True)] if visits else []),
            named(f"{where}. {entry}" if entry else where, words, container=True, live_region=True),
            _slider(past, turns),
            row(steps, 0),
            row([button(label, ui.deliberate(way), expand=True, height=TARGET) for label, way in ways], 6),
        ]
    )


def _what_if(past: LookingBack) -> ft.Control:
    if not (past.live.match.state.position.over and can_branch(past.match)):
        return ft.Container(expand=True)
    way = partial(past.window.page.navigate, f"/game/{past.live.game.id}{MARK}{past.played}")
    return button(_("What if"), past.ui.deliberate(way), main=True, expand=True, height=TARGET)


def _slider(past: LookingBack, turns: dict[int, Moment]) -> ft.Control:
    match, last = past.live.match, max(1, past.last)

    def settle(value: float) -> None:
        near = [played for played in turns if abs(played - value) <= _SNAP * last]
        past.go_to(min(near, key=lambda played: abs(played - value), default=round(value)))

    def mark(played: int, face: ft.Control, side: int) -> ft.Control:
        return ft.Container(
            ft.Container(face, width=_MARK, height=16, alignment=CENTRE),
            alignment=ft.Alignment(2 * played / last - 1, side),
            padding=ft.Padding.symmetric(horizontal=_INSET - _MARK / 2),
        )

    years = {
        event.year: match.entry_of(number)
        for number, event in enumerate(match.state.events)
        if isinstance(event, PhaseBegan) and event.phase is Phase.AID
    }
    marks = [mark(played, held(title(roman(year), 13, theme.FAINT), 1), 1) for year, played in years.items()]
    marks += [mark(played, art.shield(one.seat, 16), -1) for played, one in turns.items()]
    slider = ft.Slider(
        past.played,
        min=0,
        max=last,
        inactive_color=theme.FAINT,
        padding=ft.Padding.symmetric(horizontal=_INSET),
        on_change_end=lambda event: settle(event.control.value),
    )
    # The buttons below it do the same for a screen reader.
    stack = ft.Stack([*marks, slider], fit=ft.StackFit.EXPAND, height=TARGET + 4)
    return ft.Semantics(content=stack, exclude_semantics=True)


def _visit(ui: UiState, visit: Visit) -> ft.Control:
    state = ui.controller.match.state
    advisor = state.advisor(visit.spot)
    who = state.position.players[visit.seat].name if visit.seat else _("Blocking dice")
    face = [title(advisor.rank, 15), art.advisor(advisor, 18), art.shield(visit.seat, 16)]
    chip = card(row(face, 2, tight=True), padding=ft.Padding(5, 2, 4, 2))
    return named(f"{advisor.rank} {advisor.name}: {who}", chip, container=True)
