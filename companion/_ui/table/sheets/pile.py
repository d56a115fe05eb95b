"""The pile of sheets over the table."""

from functools import partial

import flet as ft

from companion._i18n import _
from companion._ui.table.layout import WIDEST_SHEET
from companion._ui.table.state import Sheet, TableState
from companion._ui.widgets import theme
from companion._ui.widgets.boxes import column
from companion._ui.widgets.buttons import TARGET, Action, icon_button
from companion._ui.widgets.components import part

_TALLEST = 860


def under_sheets(ui: TableState, *beneath: ft.Control) -> ft.Control:
    """Lay the open sheets over the table. A screen reader gets only the top one."""
    layers = [
        ft.Stack(list(beneath), fit=ft.StackFit.EXPAND),
        *(_framed(ui, one) for one in ui.sheets),
    ]
    keys = ["table", *(f"sheet-{id(one)}" for one in ui.sheets)]
    return ft.Stack(
        [
            ft.Semantics(content=layer, exclude_semantics=layer is not layers[-1], key=key)
            for layer, key in zip(layers, keys, strict=True)
        ],
        fit=ft.StackFit.EXPAND,
    )


def _framed(ui: TableState, sheet: Sheet) -> ft.Control:
    """Paper, a shade and a cross around the content. The cross is there even if the content fails."""
    close = partial(ui.discard, sheet)
    cross = ft.Container(icon_button(_("Close"), ft.Icons.CLOSE, close), top=0, right=0)
    paper = ft.Container(
        ft.Stack([ft.Container(height=TARGET), _content(ui, sheet), cross]),
        bgcolor=theme.PAPER,
        width=WIDEST_SHEET,
        padding=ft.Padding(8, 4, 8, 8),
        margin=ft.Margin.only(top=max(24, (ui.window.page.height or 0) - _TALLEST)),
        border_radius=ft.BorderRadius(16, 16, 0, 0),
    )
    placed: ft.Control = _on_tap(paper, lambda: None)
    if not sheet.tall:
        # A column that scrolls takes all the height there is, so the paper must lie inside it.
        placed = column(
            [placed], scroll=ft.ScrollMode.AUTO, alignment=ft.MainAxisAlignment.END, width=WIDEST_SHEET
        )
    shade = ft.Container(placed, bgcolor="#99000000", alignment=ft.Alignment.BOTTOM_CENTER)
    return _on_tap(shade, ui.guarded(close))


def _on_tap(content: ft.Control, action: Action) -> ft.Control:
    return ft.GestureDetector(content, on_tap=lambda: action(), exclude_from_semantics=True)


@part
def _content(ui: TableState, sheet: Sheet) -> ft.Control:
    return sheet.draw(ui)
