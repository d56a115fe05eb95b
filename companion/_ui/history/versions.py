"""Shows where two versions of a game differ, and lets the user keep one of them or both."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from functools import partial
from typing import NamedTuple

import flet as ft

from companion._engine import IllegalMove
from companion._history import scores_in_words
from companion._i18n import _, ngettext, signed
from companion._storage import DATE, NOTE, PLAY, Games, Stored, Unreadable, reopen
from companion._storage.exchange import Rollback, date_of, keep_both, keep_imported, keep_stored, roll_back
from companion._story import entry_in_words
from companion._ui.history.parts import unreadable_view
from companion._ui.history.undoing import attempt, offer_undo
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import card, column, row
from companion._ui.widgets.buttons import TARGET, button, button_face, tappable
from companion._ui.widgets.components import screen
from companion._ui.widgets.forms import form
from companion._ui.widgets.game_card import state_in_words
from companion._ui.widgets.panels import nothing_yet
from companion._ui.widgets.words import caption, clipped, faint, shortened, spoken, text, title, warned

_MOST_PLACES = 6
_MOST_LINES = 4


class _Difference(NamedTuple):
    heading: str
    stored: Sequence[str]
    imported: Sequence[str]


@screen
def versions_screen(window: Window, game_id: str) -> ft.View:
    failure, fail = ft.use_state("")
    try:
        game = window.games.read(game_id)
    except Unreadable as error:
        return unreadable_view(window, error)
    differences = ft.use_memo(
        lambda: [*_differences(game, game.versions[0])] if game.versions else [], [game.revision]
    )
    if not game.versions:
        hint = _("This game has no other version.")
        return form(_("Two versions"), window.back, [nothing_yet(_("Nothing to choose"), hint)])

    def settle(keep: Callable[[Games, Stored], Rollback], news: str) -> None:
        def change() -> None:
            rollback = keep(window.games, game)
            undo = partial(roll_back, window.games, rollback)
            offer_undo(window, news, undo, partial(rollback.is_current, window.games))
            window.page.navigate("/games")

        if window.guard.admits():
            fail(attempt(change))

    def keep_key(n: int, keep: Callable[[Games, Stored], Rollback]) -> ft.Control:
        label = _("Keep version {n}", n=n)
        news = _("Version {n} is kept. The other is with the deleted games.", n=n)
        face = button_face(label, main=True, side=2)
        return tappable(label, face, partial(settle, keep, news), height=TARGET + 4, expand=True)

    other = game.versions[0]
    body = [
        faint(_("An import brought another version of this game. Version 1 counts until you choose."), 14),
        _equally_high(_result(game, other, 1, _("From this device")), _result(other, game, 2, _("Imported"))),
        *map(_difference, differences),
    ]
    if more := len(game.versions) - 1:
        body.append(faint(ngettext("{n} more version follows.", "{n} more versions follow.", more), 14))
    foot = [
        *warned(failure),
        row([keep_key(1, keep_stored), keep_key(2, keep_imported)], 8),
        button(_("Keep both as two games"), partial(settle, keep_both, _("Both are kept, as two games."))),
    ]
    return form(_("Two versions"), window.back, body, foot)


def _equally_high(*cells: ft.Control) -> ft.Control:
    halves = [ft.Container(cell, expand=True) for cell in cells]
    return row(halves, 8, vertical_alignment=ft.CrossAxisAlignment.STRETCH, intrinsic_height=True)


def _result(game: Stored, other: Stored, n: int, source: str) -> ft.Control:
    """One version's standings. A player whose name or score differs in the other version is highlighted."""
    others = {(one.seat, one.name, one.vp) for one in other.scores}
    heading, state = _("Version {n}", n=n), state_in_words(game, shortened)
    scores = []
    for one in game.scores:
        line = row(
            [art.shield(one.seat, 20), clipped(text(one.name, 15, expand=True)), title(signed(one.vp), 18)]
        )
        fill = None if (one.seat, one.name, one.vp) in others else theme.GLOW
        scores.append(ft.Container(line, bgcolor=fill, border_radius=6, padding=ft.Padding(4, 2, 6, 2)))
    lines = [caption(heading, 20), faint(source), title(state, 16), *scores]
    label = f"{heading}. {source}. {state}. {scores_in_words(game.scores)}"
    return card(spoken(label, column(lines, 4)), padding=10)


def _difference(difference: _Difference) -> ft.Control:
    cells = []
    for n, lines in enumerate((difference.stored, difference.imported), 1):
        shown = [clipped(text(line, 14), 8) for line in lines[:_MOST_LINES]]
        if not lines:
            shown.append(faint(_("Not in this version"), 14))
        if more := len(lines[_MOST_LINES:]):
            shown.append(faint(ngettext("and {n} more line", "and {n} more lines", more)))
        label = _("Version {n}", n=n) + ": " + ". ".join(str(line.value) for line in shown)
        cells.append(card(spoken(label, column(shown, 6)), padding=10))
    return column([caption(difference.heading), _equally_high(*cells)], 4)


def _differences(stored: Stored, imported: Stored) -> Iterator[_Difference]:
    both = stored, imported

    def differ(fact: str) -> bool:
        return stored.facts[fact] != imported.facts[fact]

    if differ(DATE):
        yield _Difference(_("Date"), *([date_of(one)] if one.facts[DATE] else [] for one in both))
    if differ(NOTE):
        yield _Difference(_("Note"), *([one.note] if one.facts[NOTE] else [] for one in both))
    headers = [one.facts[PLAY].partition("\n\n")[0].split("\n") for one in both]
    if {*headers[0]} != {*headers[1]}:
        only = ([line for line in own if line not in other] for own, other in (headers, headers[::-1]))
        yield _Difference(_("Head of the record"), *only)
    matcher = SequenceMatcher(None, stored.entries, imported.entries, autojunk=False)
    places = [place for place in matcher.get_opcodes() if place[0] != "equal"]
    if len(places) > _MOST_PLACES:
        # The two went separate ways, and agree only by chance from there on.
        places = [("replace", places[0][1], len(stored.entries), places[0][3], len(imported.entries))]
    ours, theirs = map(_sentences, both) if places else ([], [])
    for _kind, start, end, their_start, their_end in places:
        yield _Difference(_("From entry {n}", n=start + 1), ours[start:end], theirs[their_start:their_end])


def _sentences(game: Stored) -> list[str]:
    """Its entries in words, or as their lines if the game no longer replays."""
    with suppress(Unreadable, IllegalMove):
        match, repair = reopen(game)
        if not repair:
            return [entry_in_words(entry, match.state) for entry in match.entries]
    return game.entries
