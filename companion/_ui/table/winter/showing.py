"""When a window shows the winter, and the way on from it."""

from functools import partial

import flet as ft

from companion._engine import roman
from companion._i18n import _
from companion._referee import winter_report_of
from companion._ui.table.dock import panel
from companion._ui.table.state import TableState
from companion._ui.widgets.buttons import button


def follow_winter(ui: TableState) -> None:
    """Set `ui.winter` to the last battles, until this window dismisses them.

    A game that has just been opened shows them only if nothing has happened since.
    """
    match = ui.controller.match
    position, report = match.state.position, winter_report_of(match)
    last_finished = position.year if position.over else position.year - 1
    if ui.dismissed_winter is None:
        is_news = report and not position.over and match.first_new_event < report.span.stop
        ui.dismissed_winter = last_finished - 1 if is_news else last_finished
    # Undo leads back before a winter, and a screen that nobody taps catches up in spring.
    ui.dismissed_winter = min(ui.dismissed_winter, last_finished) if report else last_finished
    ui.winter = report if report and report.year > ui.dismissed_winter else None
    ui.counting = ui.counting and position.over and ui.winter is not None


def go_on(ui: TableState) -> None:
    """Leave the winter, or after the last one start to count up the scores."""
    if ui.winter and ui.controller.match.state.position.over and not ui.counting:
        ui.counting = True
    elif ui.winter:
        ui.dismissed_winter = ui.winter.year
    ui.window.guard.arm()
    ui.controller.tell(None)


def winter_dock(ui: TableState) -> ft.Control:
    """The dock of a finished winter: one key that goes on."""
    match = ui.controller.match
    position = match.state.position
    if position.over:
        label = _("Skip") if ui.counting else _("Count up the scores")
    else:
        label = _("Go on to year {year}", year=roman(position.year))
    key = button(label, ui.guarded(partial(go_on, ui)), main=not ui.counting)
    return panel([ft.Semantics(content=key, container=True, identifier=f"winter-{len(match.entries) + 1}")])
