"""What slides over the table."""

from functools import partial

import flet as ft

from companion._i18n import _
from companion._ui.table.layout import Layout
from companion._ui.table.sheets import (
    cards,
    hints,
    lines,
    menu,
    outlook,
    overruling,
    player,
    rivals,
    tracking,
)
from companion._ui.table.ui_state import (
    CardNumbers,
    Hints,
    InForce,
    Leaving,
    Log,
    Menu,
    OfCard,
    OfLine,
    OfPlayer,
    Outlook,
    Overruling,
    Seats,
    Sheet,
    ThisGame,
    UiState,
)
from companion._ui.widgets import theme
from companion._ui.widgets.basics import TARGET, Action, column, icon_button
from companion._ui.widgets.components import part

_WIDEST, _TALLEST = 560, 860
_TALL = (OfPlayer, InForce, CardNumbers, Log)
"""These fill the height and scroll inside. The others are as high as their content."""


def under_sheets(ui: UiState, layout: Layout, *beneath: ft.Control) -> ft.Control:
    """Only the top of the pile is there for a screen reader."""
    layers = [
        ft.Stack(list(beneath), fit=ft.StackFit.EXPAND),
        *(_framed(ui, one, layout) for one in ui.sheets),
    ]
    keys = ["table", *(f"sheet-{id(one)}" for one in ui.sheets)]
    return ft.Stack(
        [
            ft.Semantics(content=layer, exclude_semantics=layer is not layers[-1], key=key)
            for layer, key in zip(layers, keys, strict=True)
        ],
        fit=ft.StackFit.EXPAND,
    )


def _framed(ui: UiState, sheet: Sheet, layout: Layout) -> ft.Control:
    """The way out is no part of the content, so it is there even if that cannot be drawn."""
    close = partial(ui.discard, sheet)
    cross = ft.Container(icon_button(_("Close"), ft.Icons.CLOSE, close), top=0, right=0)
    paper = ft.Container(
        ft.Stack([ft.Container(height=TARGET), _content(ui, sheet, layout), cross]),
        bgcolor=theme.PAPER,
        width=_WIDEST,
        padding=ft.Padding(8, 4, 8, 8),
        margin=ft.Margin.only(top=max(24, (ui.window.page.height or 0) - _TALLEST)),
        border_radius=ft.BorderRadius(16, 16, 0, 0),
    )
    placed: ft.Control = _on_tap(paper, lambda: None)
    if not isinstance(sheet, _TALL):
        # A column that scrolls takes all the height there is, so the paper must lie inside it.
        placed = column(
            [placed], scroll=ft.ScrollMode.AUTO, alignment=ft.MainAxisAlignment.END, width=_WIDEST
        )
    shade = ft.Container(placed, bgcolor="#99000000", alignment=ft.Alignment.BOTTOM_CENTER)
    return _on_tap(shade, ui.deliberate(close))


def _on_tap(content: ft.Control, action: Action) -> ft.Control:
    return ft.GestureDetector(content, on_tap=lambda: action(), exclude_from_semantics=True)


@part
def _content(ui: UiState, sheet: Sheet, layout: Layout) -> ft.Control:
    match sheet:
        case Menu():
            return menu.menu(ui)
        case ThisGame():
            return menu.this_game(ui)
        case Outlook():
            return outlook.outlook(ui)
        case Seats():
            return rivals.seats(ui)
        case Leaving():
            return tracking.leaving(ui)
        case Hints():
            return hints.best_answers(ui, sheet)
        case OfPlayer():
            return player.sheet_of(ui, sheet, layout)
        case InForce():
            return cards.in_force(ui)
        case OfCard():
            return cards.about(ui, sheet)
        case CardNumbers():
            return cards.numbers(ui, sheet)
        case Log():
            return lines.log(ui, sheet)
        case OfLine():
            return lines.line(ui, sheet)
        case Overruling():
            return overruling.overruling(ui, sheet)
    raise TypeError(f"Nothing draws {type(sheet).__name__}")
