"""How a table is drawn, now or as it once stood: a bar, the players, the news, and a panel below."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion import _story
from companion._engine.position import Phase
from companion._i18n import _
from companion._ui import art, in_force, theme
from companion._ui.components import memo, part
from companion._ui.desk import Desk, InForce, OfPlayer
from companion._ui.finale import final_standings
from companion._ui.layout import Layout, lay_out
from companion._ui.log import latest, recent_log
from companion._ui.news import phase_starts_before
from companion._ui.notices import notices
from companion._ui.players import players
from companion._ui.province import miniature
from companion._ui.sheets import under_sheets
from companion._ui.text_size import held
from companion._ui.widgets import TARGET, clipped, column, muted, row, tappable, title, view

Panel = Callable[[Desk, Layout], ft.Control]


def tabletop(desk: Desk, bar: ft.Control, panel: Panel, *beneath: ft.Control, extra: float = 0) -> ft.View:
    """`extra` is what the panel needs beyond the room for a question."""
    page, table = desk.window.page, desk.sitting.match.table
    everyone = table.position.in_turn_order()
    strip = in_force.HEIGHT * in_force.has_cards(table) + extra
    layout = lay_out(page.width or 390, page.height or 844, len(everyone), len(everyone[0].sheet), strip)
    body = column([bar, _body(desk, layout, panel)], 0)
    return view(page.route, under_sheets(desk, layout, *beneath, body))


def calendar(desk: Desk) -> ft.Control:
    """It opens the line with which the phase began, and so the phase's rule."""
    table = desk.sitting.match.table
    position, began = table.position, next(phase_starts_before(table.events, len(table.events)), None)
    if position.over:
        return _calendar(desk, _("Final standings"), None, None)
    return _calendar(desk, _story.date_in_game(position.year, position.phase), position.phase, began)


@memo
def _calendar(desk: Desk, words: str, now: Phase | None, began: int | None) -> ft.Control:
    track = [muted(art.phase(phase, 18 if phase is now else 14), phase is not now) for phase in Phase]
    name = held(clipped(title(words, 19 if len(words) < 19 else 16, theme.CREAM)), 1)
    face = column([name, *([row(track)] if now else [])], 1, alignment=ft.MainAxisAlignment.CENTER)
    opens = None if began is None else partial(desk.open_line, began)
    return tappable(words, face, opens, expand=True, height=TARGET)


@part
def _body(desk: Desk, layout: Layout, panel: Panel) -> ft.Control:
    match = desk.sitting.match
    above = [players(desk, layout) if match.question else final_standings(desk, layout)]
    if match.question and in_force.has_cards(match.table):
        above.append(in_force.strip(match.table, partial(desk.open, InForce())))
    upper = ft.Stack([column([*above, latest(desk)], 0), *notices(desk)], fit=ft.StackFit.EXPAND, expand=True)
    question, across = panel(desk, layout), ft.CrossAxisAlignment.STRETCH
    if layout.sideways:
        beside = column([question], width=layout.play, alignment=ft.MainAxisAlignment.END)
        return row([upper, beside], 0, expand=True, vertical_alignment=across)
    columns: list[ft.Control] = [column([upper, question], 0, width=layout.play)]
    if layout.sides:
        provinces = _provinces(desk, layout)
        log = [title(_("Log"), 18, theme.ACCENT), recent_log(desk)]
        if layout.sides == 2:
            columns = [_side([provinces], scroll=True), *columns, _side(log)]
        else:
            columns.append(
                _side([column([provinces], expand=3, scroll=ft.ScrollMode.AUTO), column(log, expand=2)])
            )
    return row(columns, 0, expand=True, vertical_alignment=across)


def _side(controls: list[ft.Control], *, scroll: bool = False) -> ft.Control:
    edge = ft.BorderSide(1, theme.LINE)
    content = column(controls, 6, scroll=ft.ScrollMode.AUTO if scroll else None)
    return ft.Container(content, expand=True, padding=8, border=ft.Border.symmetric(horizontal=edge))


def _provinces(desk: Desk, layout: Layout) -> ft.Control:
    width = (layout.side - 18 - 6) / 2
    cell = min(36, (width - 12 - 6) / 4)
    cards = [
        ft.Container(
            miniature(seat, player.name, player.sheet, player.buildings, cell),
            width=width,
            on_click=lambda _e, seat=seat: desk.open(OfPlayer(seat)),
        )
        for seat, player in desk.sitting.match.table.position.players.items()
    ]
    return column([title(_("Provinces"), 18, theme.ACCENT), row(cards, 6, wrap=True, run_spacing=6)], 6)
