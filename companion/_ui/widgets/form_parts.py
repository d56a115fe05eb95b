"""What final scoring, joining and checking the board share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import flet as ft

from companion._i18n import _
from companion._ui.widgets import art, theme
from companion._ui.widgets.basics import (
    CENTRE,
    TARGET,
    Action,
    card,
    clipped,
    column,
    grid,
    row,
    tappable,
    text,
    title,
)
from companion._ui.widgets.choices import glow
from companion._ui.widgets.components import memo

Change = Callable[[Action], Action]
"""Makes a tap out of a change to a form."""


def badge(seat: str, name: str, size: float = 26, letters: float = 13) -> ft.Control:
    return column([art.shield(seat, size), clipped(text(name, letters))], 1, centred=True)


@dataclass
class Keying:
    """A number on its way in. The first key replaces what stood there."""

    keys: str = ""

    @property
    def digits(self) -> int:
        return len(self.keys.lstrip("-"))

    def press(self, key: str, shown: int) -> int:
        """The number after a digit, "-" or "<"."""
        if key == "<":
            self.keys = (self.keys or str(shown))[:-1]
        elif key == "-":
            self.keys = self.keys[1:] if self.keys.startswith("-") else f"-{self.keys}"
            return -shown if self.digits else 0
        elif self.digits < 3:
            self.keys += key
        return int(self.keys) if self.digits else 0


def keypad(press: Callable[[str], object], *, minus: bool = True) -> ft.Control:
    def key(name: str, label: str = "", sign: ft.Control | None = None) -> ft.Control:
        face = card(sign, theme.DIMMED, alignment=CENTRE) if sign else number_face(name)
        return tappable(label or _("Digit {n}", n=name), face, partial(press, name), height=TARGET)

    keys = [
        *map(key, "12345"),
        key("<", _("Delete a digit"), ft.Icon(ft.Icons.BACKSPACE_OUTLINED, color=theme.INK)),
        *map(key, "67890"),
        *([key("-", _("Minus"), title("−", 24))] if minus else []),
    ]
    return column(grid(keys, 6, 4), 4)


@memo
def number_face(number: str, chosen: bool = False) -> ft.Control:
    return card(title(number, 24), *glow(chosen), alignment=CENTRE)


def shared_out(controls: Sequence[ft.Control], gap: float = 4) -> ft.Control:
    """Side by side, equally wide."""
    return row([ft.Container(one, expand=True) for one in controls], gap)
