"""Sets the day on which a stored game was played."""

import calendar
from datetime import date, datetime
from functools import partial

import flet as ft

from companion._history import Digest
from companion._i18n import _, calendar_day
from companion._ui.history.undoing import attempt
from companion._ui.shell.window import Window
from companion._ui.widgets.boxes import column, grid, row
from companion._ui.widgets.buttons import icon_button, option
from companion._ui.widgets.components import screen
from companion._ui.widgets.forms import form
from companion._ui.widgets.words import faint, muted, named, text, title, warned

_FIRST_YEAR = 2000


@screen
def calendar_view(window: Window, game: Digest) -> ft.View:
    today = date.today()
    # Months since the year 0, so that a step never has to carry.
    first, last = 12 * _FIRST_YEAR, 12 * today.year + today.month - 1
    shown, show = ft.use_state(max(first, min(last, 12 * game.date.year + game.date.month - 1)))
    failure, fail = ft.use_state("")
    year, month = shown // 12, shown % 12 + 1

    def on(day: date) -> datetime:
        """The time of day stays, and so does the order of one evening's games."""
        return datetime.combine(day, game.date.time()).astimezone()

    def pick(day: date) -> None:
        if not window.guard.admits():
            return
        if day > today:
            fail(_("That day is still to come."))
            return
        fail(reason := attempt(partial(window.games.set_started, game.id, on(day))))
        if not reason:
            window.back()

    def turn(label: str, icon: ft.IconData, months: int) -> ft.Control:
        to = max(first, min(last, shown + months))
        return icon_button(label, icon, None if to == shown else partial(show, to))

    def key(day: date) -> ft.Control:
        face = muted(title(day.day, 19), day > today)
        return option(calendar_day(on(day)), face, partial(pick, day), chosen=day == game.date.date())

    months = _("January February March April May June July August September October November December")
    name = f"{months.split()[month - 1]} {year}"
    top = [
        turn(_("A year earlier"), ft.Icons.KEYBOARD_DOUBLE_ARROW_LEFT, -12),
        turn(_("A month earlier"), ft.Icons.KEYBOARD_ARROW_LEFT, -1),
        named(name, title(name, 18, centred=True), container=True, live_region=True, expand=True),
        turn(_("A month later"), ft.Icons.KEYBOARD_ARROW_RIGHT, 1),
        turn(_("A year later"), ft.Icons.KEYBOARD_DOUBLE_ARROW_RIGHT, 12),
    ]
    weekdays = [text(word, 13, centred=True) for word in _("Mo Tu We Th Fr Sa Su").split()]
    days = [
        key(day) if day.month == month else ft.Container()
        for day in calendar.Calendar().itermonthdates(year, month)
    ]
    body = [
        faint(_("Played on {day}", day=calendar_day(game.date)), 15),
        row(top, 0),
        column(grid([*weekdays, *days], 7, 2), 2),
        *warned(failure),
    ]
    return form(_("Change the date"), window.back, body)
