"""Pieces that the screens of past games and statistics share."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

import flet as ft

from companion._history import Digest, bg_stats_file, results_csv
from companion._i18n import _, ngettext, signed
from companion._storage import Games, Unreadable
from companion._ui.data.files import offer_file
from companion._ui.shell.window import Window
from companion._ui.widgets import theme
from companion._ui.widgets.boxes import card, column, row, side_by_side
from companion._ui.widgets.buttons import TARGET, Action, button, glyph, tappable, tile, word_keys
from companion._ui.widgets.components import part
from companion._ui.widgets.forms import form
from companion._ui.widgets.panels import bar
from companion._ui.widgets.words import clipped, faint, spoken, text, title, warned, warning

T = TypeVar("T")


@part
def first_few(items: Sequence[T], draw: Callable[[T], ft.Control], most: int, more: str = "") -> ft.Control:
    """The first items, and a key that shows all. If the key's label `more` is given, it shows a few more."""
    shown, show = ft.use_state(most)
    lines = [*map(draw, items[:shown])]
    if len(items) > shown and more:
        lines.append(button(more, partial(show, shown + 2 * most)))
    elif len(items) > shown:
        lines.append(button(_("Show all {n}", n=len(items)), partial(show, len(items))))
    return column(lines, 8)


def figures(numbers: Mapping[str, float | None]) -> ft.Control:
    """Large numbers side by side, each above its name, for a dark ground."""
    cells = []
    for name, number in numbers.items():
        lines = [title(signed(number), 28, theme.BRASS, no_wrap=True), clipped(text(name, 13, theme.CREAM))]
        cells.append(spoken(f"{name}: {signed(number)}", column(lines, 0, centred=True)))
    return side_by_side(cells, 2)


def share_line(picture: ft.Control, name: str, figure: str, share: float, aside: str = "") -> ft.Control:
    """A name and its figure over a bar."""
    top = row([clipped(title(name, 17, expand=True)), title(figure, 17)], 8)
    lines = [top, bar([(share, theme.GOLD), (1 - share, None)], 8), *([faint(aside, 12)] if aside else [])]
    label = ", ".join(filter(None, (f"{name}: {figure}", aside)))
    return spoken(label, row([picture, column(lines, 3, expand=True)], 10))


def in_pairs(keys: Sequence[ft.Control]) -> list[ft.Control]:
    """Rows of two keys. An odd one at the end has its row to itself."""
    return [side_by_side(keys[start : start + 2], 10) for start in range(0, len(keys), 2)]


def tabs(window: Window) -> ft.Control:
    """Switches between the games, the players and the records."""
    places = {"/games": _("Games"), "/players": _("Players"), "/players/records": _("Records")}
    return word_keys(places, f"/{window.path}", window.page.navigate, 18)


@part
def result_exports(games: Games, shown: Sequence[Digest]) -> ft.Control:
    """Keys for the CSV of all results, and for the .bgsplay file of those that are `shown`."""
    failure, fail = ft.use_state("")
    page, n = ft.context.page, sum(game.over for game in shown)

    def offer_table() -> None:
        fail("")
        # Without the mark at its start, Excel misreads every umlaut.
        offer_file(page, "kingsburg-results.csv", results_csv(games).encode("utf-8-sig"), fail)

    def offer_plays() -> None:
        fail("")
        offer_file(page, "kingsburg.bgsplay", bg_stats_file(shown).encode(), fail)

    keys = [
        tile(_("Results as CSV"), ft.Icons.TABLE_CHART_OUTLINED, offer_table, _("All, for a spreadsheet"))
    ]
    if n:
        plays = ngettext("{n} play, as a .bgsplay file", "{n} plays, as a .bgsplay file", n)
        keys.append(tile(_("Results for BG Stats"), ft.Icons.LEADERBOARD_OUTLINED, offer_plays, plays))
    return column([*warned(failure), *keys], 10)


def versions_key(compare: Action) -> ft.Control:
    """Marks a game that has another version, and leads to the choice."""
    label = _("Two versions: compare them")
    words = row([glyph(ft.Icons.CALL_SPLIT), clipped(title(label, 16, expand=True))], 8)
    face = card(words, theme.GLOW, theme.GOLD, padding=ft.Padding.symmetric(horizontal=10))
    return tappable(label, face, compare, height=TARGET)


def unreadable_view(window: Window, error: Unreadable) -> ft.View:
    message = _("This game cannot be opened. {cause}", cause=error)
    return form(_("Past games"), partial(window.page.navigate, "/games"), [warning(message)])


def code_of(person: str) -> str:
    """How an address names a person: in hex, because browsers differ in what they decode."""
    return person.encode().hex()


def person_in(code: str) -> str:
    with suppress(ValueError):
        return bytes.fromhex(code).decode()
    return ""


def route_to_player(person: str) -> str:
    return f"/players/of/{code_of(person)}"
