"""A whole screen: its view, the frame of a form, and a field to type in."""

from collections.abc import Callable, Sequence
from typing import Any

import flet as ft

from companion._i18n import _
from companion._ui.widgets import theme
from companion._ui.widgets.boxes import column, row
from companion._ui.widgets.buttons import TARGET, Action, icon_button
from companion._ui.widgets.letters import FAMILIES, legible, letters
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.words import title

_COLUMN, _GUTTER, _TWO_COLUMNS = 560, 24, 960
_ANY_LETTER = ft.TextStyle(font_family_fallback=FAMILIES)


def view(content: ft.Control, back: Action | None = None, **more: Any) -> ft.View:
    """A whole screen. `back` is what the device's Back does on it."""
    route = ft.context.page.route
    controls: list[ft.BaseControl] = [ft.SafeArea(content, expand=True)]
    if route != "/":
        # Otherwise a native client hides the view at once, and a screen that refuses Back stays blank.
        more |= {"can_pop": False, "on_confirm_pop": lambda: back and back()}
    return ft.View(route=route, padding=0, spacing=0, controls=controls, data=back, **more)


def banner(controls: Sequence[ft.Control], fill: str = theme.BANNER) -> ft.Control:
    """The crimson bar at the top of a screen."""
    return ft.Container(
        capped(row(controls, 0)),
        bgcolor=fill,
        height=TARGET + 6,
        border=ft.Border.only(bottom=ft.BorderSide(2, theme.BRASS)),
    )


def has_two_columns() -> bool:
    """Whether the window is wide enough for a `form` to be split."""
    return (ft.context.page.width or 0) >= _TWO_COLUMNS


def column_width() -> float:
    """The width of one column of a `form` that has a `split`."""
    width = ft.context.page.width or 390
    return min(_COLUMN, (width - 3 * _GUTTER) / 2 if has_two_columns() else width - 24)


def form(
    heading: str,
    back: Action | None,
    body: Sequence[ft.Control],
    foot: Sequence[ft.Control] = (),
    *,
    split: int = 0,
    **scrolling: Any,
) -> ft.View:
    """A screen that scrolls in a readable column, with its buttons always in sight below.

    Where there is room for two columns, the second begins with `body[split]`. `scrolling` is for the
    column that scrolls: with a new `key` it starts at its top.
    """
    width = ft.context.page.width or 0
    margin = around = ft.Padding.symmetric(horizontal=max(12, (width - _COLUMN) / 2), vertical=12)
    content: ft.Control = column(body, 10)
    if 0 < split < len(body) and has_two_columns():
        halves = [column(half, 10, expand=True) for half in (body[:split], body[split:])]
        content = row(halves, _GUTTER, vertical_alignment=ft.CrossAxisAlignment.START)
        around = ft.Padding.symmetric(horizontal=(width - _GUTTER) / 2 - column_width(), vertical=12)
    way = icon_button(_("Back"), ft.Icons.ARROW_BACK, back, theme.CREAM) if back else ft.Container(width=12)
    bar = banner([way, title(heading, 22, theme.CREAM)])
    scrolled = column(
        [ft.Container(content, padding=around)], scroll=ft.ScrollMode.AUTO, expand=True, **scrolling
    )
    below = [ft.Container(column(foot, 8), padding=margin, bgcolor=theme.BOARD)] if foot else []
    return view(column([bar, scrolled, *below], 0), back)


def text_field(label: str, value: str, typed: Callable[[str], object], **more: Any) -> ft.TextField:
    """A field that calls `typed` with its whole text after each key."""

    def changed(event: ft.Event[ft.TextField]) -> None:
        typed(event.control.value)
        letters().typed(event.control.value)

    letters().lacking(value)
    return ft.TextField(
        value,
        label=legible(label),
        text_style=_ANY_LETTER,
        label_style=_ANY_LETTER,
        on_change=changed,
        autocorrect=False,
        filled=True,
        fill_color=theme.CARD,
        border=ft.OutlineInputBorder(border_radius=10, side=ft.BorderSide(color=theme.FAINT)),
        **more,
    )
