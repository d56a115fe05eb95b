"""One stored game's note, and what can be done with the game."""

import asyncio
from collections.abc import Callable
from functools import partial

import flet as ft

from companion._engine import Tracking
from companion._history import Digest, day, digest_of, set_up, when
from companion._i18n import _
from companion._storage import LONGEST_NOTE, Unreadable, or_damaged
from companion._ui.history.date import calendar_view
from companion._ui.history.parts import unreadable_view, versions_key
from companion._ui.history.undoing import attempt, offer_undo
from companion._ui.shell.window import Window
from companion._ui.widgets import theme
from companion._ui.widgets.boxes import card, column
from companion._ui.widgets.buttons import button, glyph
from companion._ui.widgets.components import screen
from companion._ui.widgets.forms import form, text_field
from companion._ui.widgets.game_card import score_line
from companion._ui.widgets.words import faint, warned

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


@screen
def _details(window: Window, game: Digest) -> ft.View:
    page, games, game_id = window.page, window.games, game.id
    failure, fail = ft.use_state("")
    typed = window.state.of(_TypedNotes)

    def save_note() -> None:
        if game_id in typed and (note := typed[game_id].strip()) != games.read(game_id).note:
            games.set_note(game_id, note)

    def keep_note() -> bool:
        fail(reason := attempt(save_note))
        return not reason

    async def keep_after_a_pause(words: str) -> None:
        await asyncio.sleep(_PAUSE)
        if typed.get(game_id) == words and keep_note():
            window.redraw()

    def write(words: str) -> None:
        # Saved without a tap, because a phone can be locked at any moment.
        typed[game_id] = words
        page.run_task(keep_after_a_pause, words)

    def leave(route: str | None = None) -> None:
        if keep_note():
            typed.pop(game_id, None)
        elif not failure:
            # A second try leaves even so, and the note waits here for another time.
            return
        page.navigate(route) if route else window.back()

    def delete() -> None:
        if not window.guard.admits():
            return
        keep_note()
        typed.pop(game_id, None)
        if reason := attempt(partial(games.delete, game_id)):
            fail(reason)
            return
        news = _("The game of {day} is deleted.", day=day(game))
        offer_undo(window, news, partial(games.restore, game_id), lambda: bool(games.deleted_copy(game_id)))
        page.navigate("/practice" if game.practice else "/games")

    scores = score_line(game.results, theme.INK)
    note = text_field(
        _("Note"),
        typed.get(game_id, game.note),
        write,
        multiline=True,
        min_lines=3,
        max_lines=8,
        # The field would cut off a longer note, which older releases could store.
        max_length=max(LONGEST_NOTE, len(game.note)),
        counter="",
    )
    changes = [
        *[(_("Change the scores"), ft.Icons.SCOREBOARD, f"/game/{game_id}/score")]
        * (game.over and not game.practice),
        (_("Change the date"), ft.Icons.EDIT_CALENDAR, f"/games/{game_id}/date"),
        *[(_("Change the names"), ft.Icons.BADGE, f"/game/{game_id}/mend/names")] * (not game.practice),
    ]
    ways = [
        (_("Finale"), ft.Icons.EMOJI_EVENTS_OUTLINED, "/finale")
        if game.over
        else (_("Play on"), ft.Icons.PLAY_ARROW, ""),
        *[(_("Review the game"), ft.Icons.INSIGHTS, "/finale/review")]
        * (game.over and game.tracking != Tracking.SCORE),
        (_("Step through"), ft.Icons.SLIDESHOW, "/mend/at/0"),
        (_("Export"), ft.Icons.DOWNLOAD, "/data"),
    ]
    body = [
        card(column([scores, faint(f"{when(game)} · {set_up(game)}")], 6), padding=12),
        *([versions_key(partial(leave, f"/games/{game_id}/versions"))] if game.other_versions else []),
        *(button(name, partial(leave, route), leading=glyph(icon)) for name, icon, route in changes),
        note,
        *warned(failure),
        button(_("Save note"), leave, main=True),
        *(
            button(name, partial(leave, f"/game/{game_id}{end}"), leading=glyph(icon))
            for name, icon, end in ways
        ),
        button(_("Delete this game"), delete, leading=glyph(ft.Icons.DELETE_OUTLINE, theme.BAD)),
    ]
    return form(_("Game of {day}", day=day(game)), leave, body)
