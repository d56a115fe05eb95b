"""The table's menu, and its submenu of rare changes to a game."""

from functools import partial

import flet as ft

from companion._i18n import _
from companion._ui.practice.table import ways_back
from companion._ui.table.sheets import tracking
from companion._ui.table.sheets.hints import ask_for_hints
from companion._ui.table.sheets.parts import heading, page
from companion._ui.table.sheets.rivals import RivalsSheet
from companion._ui.table.state import Sheet, TableState
from companion._ui.widgets import art
from companion._ui.widgets.boxes import grid
from companion._ui.widgets.buttons import tile


class MenuSheet(Sheet):
    def draw(self, ui: TableState) -> ft.Control:
        host = ui.owns_the_game
        this_game = tile(
            _("This game"),
            ft.Icons.TUNE,
            ui.opens(ThisGameSheet()),
            _("Tracking, seats, sharing, scoring, export")
            if _may_open(ui, "share")
            else _("Tracking, seats, scoring, export"),
        )
        ways = [this_game] if host else _way(ui, _("Change seat"), ft.Icons.EVENT_SEAT, "share")
        if ui.controller.match.header.practice:
            ways = [*_rivals(ui), *_way(ui, _("Export and import"), ft.Icons.IMPORT_EXPORT, "data")]
        home = tile(_("Home"), ft.Icons.CASTLE, partial(ui.window.page.navigate, "/"))
        rows = [
            _way(ui, _("Rules"), ft.Icons.MENU_BOOK, "rules"),
            [*_way(ui, _("Battle and odds"), ft.Icons.SHIELD, "battle"), *_hint(ui)],
            _way(
                ui,
                _("Check and mend"),
                ft.Icons.BUILD,
                "check",
                _("Compare the board, and correct a mistake"),
            ),
            *([way] for way in (*ways, *ways_back(ui))),
            [*_way(ui, _("Settings"), ft.Icons.SETTINGS, "settings"), *([] if ui.window.guest else [home])],
        ]
        return page(heading(_("Menu")), [line for tiles in rows if tiles for line in grid(tiles, len(tiles))])


class ThisGameSheet(Sheet):
    """What is changed once in a game at most."""

    def draw(self, ui: TableState) -> ft.Control:
        ways = [
            *_rivals(ui),
            *tracking.ways(ui),
            *_way(ui, _("Share the table"), ft.Icons.QR_CODE_2, "share"),
            *_way(ui, _("Final scoring"), ft.Icons.SCOREBOARD, "score"),
            *_way(ui, _("Export and import"), ft.Icons.IMPORT_EXPORT, "data"),
        ]
        return page(heading(_("This game")), ways)


def _hint(ui: TableState) -> list[ft.Control]:
    match = ui.controller.match
    if not (match.header.hints and match.question and match.state.position.takes_rivals):
        return []
    return [tile(_("Hint"), ft.Icons.LIGHTBULB, ui.guarded(partial(ask_for_hints, ui)))]


def _open_seats(ui: TableState) -> None:
    """Close the menu first: rivals wait until the last sheet is closed."""
    ui.close()
    ui.open(RivalsSheet())


def _rivals(ui: TableState) -> list[ft.Control]:
    position = ui.controller.match.state.position
    note = _("Hand a seat to the app, or take it back.")
    if ui.controller.match.header.practice:
        note = _("Their plans and their pace.")
    elif position.rivals():
        note = _("Seats, levels, dice and pace. With rivals, tracking stays full.")
    return [] if position.over else [tile(_("Rivals"), art.RIVAL, ui.guarded(partial(_open_seats, ui)), note)]


def _way(ui: TableState, label: str, icon: ft.IconData, path: str, note: str = "") -> list[ft.Control]:
    leave = ui.guarded(partial(ui.leave_for, path))
    return [tile(label, icon, leave, note)] if _may_open(ui, path) else []


def _may_open(ui: TableState, path: str) -> bool:
    return ui.window.may_open(path) and (path != "share" or ui.window.by_command)
