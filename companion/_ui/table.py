"""The one screen that plays the game."""

from functools import partial

import flet as ft

from companion._engine.box import Box, Row
from companion._engine.dice import FACES
from companion._engine.stock import COUNTS
from companion._i18n import _
from companion._ui import art, theme
from companion._ui.components import memo, screen
from companion._ui.desk import Desk, Log, Menu
from companion._ui.layout import Layout
from companion._ui.questions import question_panel
from companion._ui.questions.frame import key, panel
from companion._ui.tabletop import calendar, tabletop
from companion._ui.widgets import TARGET, banner, button_face, icon_button, row
from companion._ui.window import Window

_SYMBOLS = ("crown", "good", "peek", "ruin")


@screen
def table_screen(window: Window) -> ft.View:
    sitting = window.sitting
    if sitting is None:
        return ft.View(route=window.page.route)  # on the way to another route
    desk, table = Desk.of(window, sitting), sitting.match.table
    sheets = tuple((seat, player.sheet) for seat, player in table.position.players.items())
    bar = banner([_menu(desk), calendar(desk), _tools(desk, sitting.can_redo, sitting.can_undo)])
    return tabletop(desk, bar, _panel, _preloaded(table.box, sheets))


@memo
def _preloaded(box: Box, sheets: tuple[tuple[str, tuple[Row, ...]], ...]) -> ft.Control:
    """Unseen, so that the pictures are there when a panel first needs them."""
    buildings = [building for _seat, sheet in sheets for one in sheet for building in one]
    # Each at about the size at which a phone shows it, since that decides which bitmap it is.
    pictures = [art.advisor(advisor, 27) for advisor in box.advisors.values()]
    pictures += [art.card(building, 23) for building in buildings]
    pictures += [art.picture(f"enemies/{enemy.id}", 38) for enemy in box.enemies]
    pictures += [art.icon(name, size) for name in (*COUNTS, *_SYMBOLS) for size in (14, 30)]
    pictures += [art.die(colour, face, 16) for colour in (art.WHITE, *dict(sheets)) for face in FACES]
    return ft.Stack(list({picture.src: picture for picture in pictures}.values()), opacity=0)


@memo
def _menu(desk: Desk) -> ft.Control:
    return icon_button(_("Menu"), ft.Icons.MENU, partial(desk.open, Menu()), theme.CREAM)


@memo
def _tools(desk: Desk, can_redo: bool, can_undo: bool) -> ft.Control:
    buttons = [
        icon_button(_("Log"), ft.Icons.HISTORY_EDU, partial(desk.open, Log()), theme.CREAM),
        icon_button(_("Redo"), ft.Icons.REDO, desk.sitting.redo if can_redo else None, theme.CREAM),
        icon_button(_("Undo"), ft.Icons.UNDO, desk.sitting.undo if can_undo else None, theme.CREAM),
    ]
    return row(buttons, 0, tight=True)


def _panel(desk: Desk, layout: Layout) -> ft.Control:
    sitting, window = desk.sitting, desk.window
    if question := sitting.match.question:
        return question_panel(sitting, question, layout)
    ways = [
        (_("New game"), partial(window.page.navigate, "/new"), False),
        (_("Finale"), partial(window.go, "finale"), True),
    ]
    keys = [
        key(sitting, label, button_face(label, main=main), way, expand=True)
        for label, way, main in ways[sitting.guest :]
    ]
    return panel([row(keys, 6, height=TARGET + 4)])
