"""One stored game's note and date, and what can be done with the game."""

import asyncio
import calendar
from collections.abc import Callable, Iterator
from datetime import date, datetime
from functools import partial

import flet as ft

from companion._engine import Tracking
from companion._history import Digest, day_and_duration, digest_of, set_up_in_words
from companion._i18n import _, calendar_day
from companion._storage import LONGEST_NOTE, Unreadable, or_damaged
from companion._ui.history.parts import in_pairs, unreadable_view, versions_key
from companion._ui.history.undoing import attempt, offer_undo
from companion._ui.shell.window import Window
from companion._ui.widgets import theme
from companion._ui.widgets.boxes import card, column, grid, row
from companion._ui.widgets.buttons import button, glyph, icon_button, option, tile
from companion._ui.widgets.components import screen
from companion._ui.widgets.forms import form, text_field
from companion._ui.widgets.game_card import score_line
from companion._ui.widgets.words import faint, muted, spoken, text, title, warned

_FIRST_YEAR = 2000
_PAUSE = 1.0
"""Seconds without typing after which the note is saved."""


class _TypedNotes(dict[str, str]):
    """Notes as they were last typed, by the game's id."""


def details_screen(window: Window, game_id: str) -> ft.Control:
    return _about_game(_details, window, game_id)


def date_screen(window: Window, game_id: str) -> ft.Control:
    return _about_game(calendar_view, window, game_id)


def _about_game(draw: Callable[[Window, Digest], ft.Control], window: Window, game_id: str) -> ft.Control:
    try:
        with or_damaged():
            game = digest_of(window.games.read(game_id))
    except Unreadable as error:
        return unreadable_view(window, error)
    return draw(window, game)


class _NoteEditor:
    """A game's note. It is saved without a tap, because a phone can be locked at any moment."""

    def __init__(self, window: Window, game: Digest, fail: Callable[[str], object]) -> None:
        self._window, self._game, self._fail = window, game, fail
        self._typed = window.state.of(_TypedNotes)

    def field(self) -> ft.Control:
        return text_field(
            _("Note"),
            self._typed.get(self._game.id, self._game.note),
            self._write,
            multiline=True,
            min_lines=2,
            max_lines=8,
            # The field would cut off a longer note, which older releases could store.
            max_length=max(LONGEST_NOTE, len(self._game.note)),
            counter="",
        )

    def save(self) -> bool:
        """Whether it is saved. If not, the screen says why."""
        self._fail(reason := attempt(self._store))
        return not reason

    def forget(self) -> None:
        self._typed.pop(self._game.id, None)

    def _store(self) -> None:
        games, typed = self._window.games, self._typed.get(self._game.id)
        if typed is not None and typed.strip() != games.read(self._game.id).note:
            games.set_note(self._game.id, typed.strip())

    def _write(self, words: str) -> None:
        self._typed[self._game.id] = words
        self._window.page.run_task(self._save_after_a_pause, words)

    async def _save_after_a_pause(self, words: str) -> None:
        await asyncio.sleep(_PAUSE)
        if self._typed.get(self._game.id) == words and self.save():
            self._window.redraw()


@screen
def _details(window: Window, game: Digest) -> ft.View:
    failure, fail = ft.use_state("")
    note = _NoteEditor(window, game, fail)

    def leave(route: str = "") -> None:
        if note.save():
            note.forget()
        elif not failure:
            # A second try leaves even so, and the note waits here for another time.
            return
        window.page.navigate(route) if route else window.back()

    def delete() -> None:
        if window.guard.admits():
            note.save()
            note.forget()
            fail(attempt(partial(_delete, window, game)))

    facts = faint(f"{day_and_duration(game)} · {set_up_in_words(game)}")
    keys = [tile(name, icon, partial(leave, route)) for name, icon, route in _links(game)]
    body = [
        card(column([score_line(game.results, theme.INK), facts], 6), padding=12),
        *([versions_key(partial(leave, f"/games/{game.id}/versions"))] if game.other_versions else []),
        *in_pairs(keys),
        ft.Container(note.field(), padding=ft.Padding.only(top=6)),
        *warned(failure),
        button(_("Save note"), leave, main=True),
        button(_("Delete this game"), delete, leading=glyph(ft.Icons.DELETE_OUTLINE, theme.BAD)),
    ]
    return form(_("Game of {day}", day=calendar_day(game.date)), leave, body)


def _links(game: Digest) -> Iterator[tuple[str, ft.IconData, str]]:
    """The label, icon and route of each screen that shows or changes the game."""
    table = f"/game/{game.id}"
    if game.over:
        yield _("Finale"), ft.Icons.EMOJI_EVENTS_OUTLINED, f"{table}/finale"
    else:
        yield _("Play on"), ft.Icons.PLAY_ARROW, table
    if game.over and game.tracking != Tracking.SCORE:
        yield _("Review the game"), ft.Icons.INSIGHTS, f"{table}/finale/review"
    yield _("Step through"), ft.Icons.SLIDESHOW, f"{table}/mend/at/0"
    yield _("Export"), ft.Icons.DOWNLOAD, f"{table}/data"
    if game.over and not game.practice:
        yield _("Change the scores"), ft.Icons.SCOREBOARD, f"{table}/score"
    yield _("Change the date"), ft.Icons.EDIT_CALENDAR, f"/games/{game.id}/date"
    if not game.practice:
        yield _("Change the names"), ft.Icons.BADGE, f"{table}/mend/names"


def _delete(window: Window, game: Digest) -> None:
    games, news = window.games, _("The game of {day} is deleted.", day=calendar_day(game.date))
    games.delete(game.id)
    offer_undo(window, news, partial(games.restore, game.id), lambda: bool(games.deleted_copy(game.id)))
    window.page.navigate("/practice" if game.practice else "/games")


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
        spoken(name, title(name, 18, centred=True), live_region=True, expand=True),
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
