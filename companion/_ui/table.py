"""The one screen that plays the game."""

from collections.abc import Iterable
from functools import partial

import flet as ft

from companion._engine.box import Box, Row
from companion._engine.cards import Card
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


@screen
def table_screen(window: Window) -> ft.View:
    sitting = window.sitting
    if sitting is None:
        return ft.View(route=window.page.route)  # on the way to another route
    desk, table = Desk.of(window, sitting), sitting.match.table
    pictures = _preloaded(table.box, tuple(player.sheet for player in table.position.players.values()))
    return tabletop(desk, _top_bar(desk), _panel, pictures)


@memo
def _preloaded(box: Box, sheets: tuple[tuple[Row, ...], ...]) -> ft.Control:
    """Unseen, so that the pictures are there when a panel first needs them."""
    buildings = [building for sheet in sheets for one in sheet for building in one]
    kinds: dict[str, Iterable[Card]] = {
        "advisors": box.advisors.values(),
        "buildings": buildings,
        "enemies": box.enemies,
    }
    names = dict.fromkeys(f"{kind}/{card.id}" for kind, cards in kinds.items() for card in cards)
    return ft.Stack([art.picture(name, 1) for name in names], opacity=0)


def _top_bar(desk: Desk) -> ft.Control:
    sitting = desk.sitting
    return banner(
        [
            icon_button(_("Menu"), ft.Icons.MENU, partial(desk.open, Menu()), theme.CREAM),
            calendar(desk),
            icon_button(_("Log"), ft.Icons.HISTORY_EDU, partial(desk.open, Log()), theme.CREAM),
            icon_button(_("Redo"), ft.Icons.REDO, sitting.redo if sitting.can_redo else None, theme.CREAM),
            icon_button(_("Undo"), ft.Icons.UNDO, sitting.undo if sitting.can_undo else None, theme.CREAM),
        ]
    )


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
