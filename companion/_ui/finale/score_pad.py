"""Points by source, with a column for each player. A row opens to show the cards behind it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import partial

import flet as ft

from companion._engine import Rule
from companion._history import Digest, PointSource
from companion._i18n import _, signed
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import CENTRE, column, row
from companion._ui.widgets.buttons import TARGET, tappable
from companion._ui.widgets.choices import badge
from companion._ui.widgets.components import part
from companion._ui.widgets.panels import RULED
from companion._ui.widgets.tiles import unspoken
from companion._ui.widgets.words import clipped, faint, spoken, text, title

_PICTURES = {
    PointSource.BUILDINGS: "buildings/church",
    PointSource.ADVISORS: "advisors/queen",
    PointSource.BATTLES: "counts/soldiers",
    PointSource.KING: "counts/crown",
    PointSource.POWERS: "buildings/wizards-guild",
    PointSource.END: "seasons/winter",
    PointSource.CORRECTIONS: "counts/peek",
    PointSource.UNTRACKED: "counts/vp",
}
_FIRST_COLUMN = 3
"""The first column's width, as a multiple of a player's column."""


def table_row(first: Sequence[ft.Control], cells: Iterable[ft.Control | None]) -> ft.Control:
    """A row of one of the finale's tables: what it is about, and a cell for each player."""
    columns = [ft.Container(cell, alignment=CENTRE, expand=1) for cell in cells]
    return row([row(first, 4, expand=_FIRST_COLUMN), *columns], 0)


@part
def score_pad(game: Digest, sources: Mapping[PointSource, Mapping[Rule, Counter[str]]]) -> ft.Control:
    opened, open_row = ft.use_state("")
    lines = [table_head(game)]
    for source, paid in sources.items():
        totals = {result.seat: sum(vp[result.seat] for vp in paid.values()) for result in game.results}
        name, is_open = _(source.value), opened == source.name
        arrow = ft.Icon(ft.Icons.EXPAND_LESS if is_open else ft.Icons.EXPAND_MORE, size=16, color=theme.FAINT)
        picture = ft.Container(art.picture(_PICTURES[source], 24), height=TARGET, alignment=CENTRE)
        start = [picture, clipped(text(name, 13, expand=True), 3), arrow]
        cells = [_figure(vp, best=vp == max(totals.values()) > 0) for vp in totals.values()]
        face = table_row(start, cells)
        toggle = partial(open_row, "" if is_open else source.name)
        lines.append(tappable(_said(game, name, totals), face, toggle, border=RULED, border_radius=0))
        if is_open:
            lines += [_detail(game, rule, vp) for rule, vp in paid.items()]
    scores = {result.seat: result.vp or 0 for result in game.results}
    sums = [title(signed(vp), 23, theme.ACCENT) for vp in scores.values()]
    total = ft.Container(
        table_row([title(_("Score"), 19)], sums),
        border=ft.Border.only(top=ft.BorderSide(2, theme.INK)),
        padding=ft.Padding.only(top=6),
    )
    return column([*lines, spoken(_said(game, _("Score"), scores), total)], 0)


def table_head(game: Digest) -> ft.Control:
    """The players over their columns. A screen reader skips them, since each row below names the players."""
    names = [badge(result.seat, result.name) for result in game.results]
    return unspoken(ft.Container(table_row([], names), padding=ft.Padding.only(bottom=4)))


def _figure(vp: int, *, best: bool) -> ft.Control:
    number = title(signed(vp) if vp else "·", 19, theme.BAD if vp < 0 else theme.INK, no_wrap=True)
    return ft.Container(
        number,
        alignment=CENTRE,
        bgcolor=theme.GLOW if best else None,
        border=ft.Border.all(1.5, theme.GOLD) if best else None,
        border_radius=16,
        padding=ft.Padding.symmetric(vertical=3),
        width=36,
    )


def _detail(game: Digest, rule: Rule, paid: Counter[str]) -> ft.Control:
    cells = [faint(signed(paid[one.seat]) if paid[one.seat] else "·", 14) for one in game.results]
    line = table_row([faint(rule.name, expand=True)], cells)
    return spoken(_said(game, rule.name, paid), ft.Container(line, padding=ft.Padding.only(bottom=6)))


def _said(game: Digest, name: str, points: Mapping[str, int]) -> str:
    return f"{name}: " + ", ".join(f"{result.name} {points[result.seat]}" for result in game.results)
