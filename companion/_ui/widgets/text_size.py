"""The device's text size. Flutter applies it to every text, and Flet neither reports nor limits it.

So we measure it, and give a text in a box of fixed size a smaller font to make up for it.
"""

from collections.abc import Callable, Iterator
from typing import TypeVar

import flet as ft

from companion._ui.widgets.display import display, set_display

C = TypeVar("C", bound=ft.Control)
SNUG = 1.15
"""How far a text can grow in a key or a bar that was measured for its usual size."""
# Android enlarges small text the most. Many lines make rounding harmless.
_RULER_SIZE, _RULER_LINES = 14, 20


def text_scale() -> float:
    """The text size of the window that is being drawn, as a multiple of the usual one."""
    return display().text_scale


def measure_text(page: ft.Page, changed: Callable[[], object]) -> None:
    """Put an invisible text on the page, and call `changed` whenever its height shows another text size."""

    def measured(event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
        scale = max(1, round(event.height / _RULER_SIZE / _RULER_LINES * 20) / 20)
        if scale != text_scale():
            set_display(page, display(page)._replace(text_scale=scale))
            changed()

    lines = ft.Text("\n".join(" " * _RULER_LINES), size=_RULER_SIZE, style=ft.TextStyle(height=1))
    ruler = ft.Container(lines, on_size_change=measured)
    page.overlay.append(ft.Container(ruler, left=-100, top=0))


def capped(control: C, most: float = SNUG) -> C:
    """Let the texts in a control grow by the factor `most` at the most. It does not reach into components."""
    if (scale := text_scale()) > most:
        for line in (one for one in within(control) if isinstance(one, ft.Text)):
            line.data = line.data or line.size  # keep the original size, for a second call
            line.size = min(line.size or 0, line.data * most / scale)
    return control


def within(control: object) -> Iterator[object]:
    """The control and all its descendants, except those inside components."""
    if control is not None:
        yield control
        for child in getattr(control, "controls", None) or [getattr(control, "content", None)]:
            yield from within(child)
