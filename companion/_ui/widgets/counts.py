"""A player's counts, and the two ways to set a number: a step at a time, or on a number pad."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import flet as ft

from companion._engine import COUNTS, MOST, Position, Stock, amount_in_words
from companion._i18n import _, signed
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import CENTRE, card, column, glow, grid, row
from companion._ui.widgets.buttons import TARGET, Action, icon_button, one_of, tappable
from companion._ui.widgets.components import memo
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.words import named, text, title

MINUS, DELETE = "-", "<"
"""The number pad's keys besides its digits."""


def known_counts(position: Position) -> tuple[str, ...]:
    """The counts that the game's way of tracking follows."""
    return ("vp", "soldiers") if position.light else COUNTS


def nudged(stock: Stock, change: Stock, count: str, step: int) -> Stock:
    """`change` with one more step, unless that overdraws: a quick tap can come before its key is disabled."""
    more = Stock(**{count: step})
    return change if (stock + change).lacks(-more) else change + more


def count_face(count: str, n: int, colour: str = theme.INK) -> list[ft.Control]:
    return [art.icon(count, 24), title(signed(n), 22, colour)]


def count_keys(
    position: Position,
    stock: Stock,
    pick: Callable[[str], object],
    picked: str = "",
    label: Callable[[str], str] = str,
) -> ft.Control:
    """A key for each count. `pick` is given the count, and `label` its amount in words."""
    labels = {count: label(amount_in_words(count, stock[count])) for count in known_counts(position)}
    return one_of(
        labels,
        lambda count: column(count_face(count, stock[count]), 0, centred=True),
        picked,
        pick,
        height=60,
    )


def why(amount: str) -> str:
    """The label of a key that shows where a count came from."""
    return _("{amount}: why", amount=amount)


def steppers(
    position: Position,
    stock: Stock,
    change: Stock,
    nudge: Callable[[str, int], object],
    explain: Callable[[str], object] | None = None,
) -> list[ft.Control]:
    """A stepper for each count of `stock + change`. Those that change glow. A tap on one may `explain` it."""
    total = stock + change

    def cell(count: str) -> ft.Control:
        label, one = amount_in_words(count, total[count]), amount_in_words(count, 1)
        face = row(
            count_face(count, total[count], theme.ACCENT if change[count] else theme.INK), centred=True
        )
        number = (
            tappable(why(label), face, partial(explain, count), height=TARGET)
            if explain
            else named(label, face)
        )
        less = None if total.lacks(Stock(**{count: 1})) else partial(nudge, count, -1)
        keys = {_("Remove {one}", one=one): less, _("Add {one}", one=one): partial(nudge, count, 1)}
        return card(stepper(number, keys), *glow(bool(change[count])))

    return grid([*map(cell, known_counts(position))], 2, 4)


def stepper(number: ft.Control, keys: Mapping[str, Action | None], **more: Any) -> ft.Control:
    """A number between a minus and a plus key. `keys` has their two labels and actions; None disables one."""
    (less_label, less), (more_label, increase) = keys.items()
    middle = ft.Semantics(content=number, container=True, expand=True)
    controls = [
        icon_button(less_label, ft.Icons.REMOVE, less),
        middle,
        icon_button(more_label, ft.Icons.ADD, increase),
    ]
    return row(controls, 0, centred=True, **more)


def number_line(
    what: str, number: int, nudge: Callable[[int], object], least: int = 0, most: int = MOST
) -> ft.Control:
    """A named number with its stepper. `nudge` is given -1 or 1."""
    keys = {
        _("Lower: {what}", what=what): partial(nudge, -1) if number > least else None,
        _("Raise: {what}", what=what): partial(nudge, 1) if number < most else None,
    }
    figure = stepper(capped(title(number, 22, centred=True)), keys, width=126)
    return card(row([text(what, 16, expand=True), figure], 0), padding=ft.Padding.only(left=12))


@dataclass
class TypedNumber:
    """A number as it is typed on the number pad. The first key replaces what stood there."""

    keys: str = ""

    @property
    def digits(self) -> int:
        return len(self.keys.lstrip(MINUS))

    def press(self, key: str, shown: int) -> int:
        """Return the number after this key. `shown` is the number before it."""
        if key == DELETE:
            self.keys = (self.keys or str(shown))[:-1]
        elif key == MINUS:
            self.keys = self.keys[1:] if self.keys.startswith(MINUS) else MINUS + self.keys
            return -shown if self.digits else 0
        elif self.digits < 3:
            self.keys += key
        return int(self.keys) if self.digits else 0


def number_pad(press: Callable[[str], object], *, minus: bool = True) -> ft.Control:
    """Digits in two rows. `press` is given a digit, `DELETE` or `MINUS`."""

    def key(name: str, label: str = "", sign: ft.Control | None = None) -> ft.Control:
        face = card(sign, theme.DIMMED, alignment=CENTRE) if sign else number_face(name)
        return tappable(label or _("Digit {n}", n=name), face, partial(press, name), height=TARGET)

    keys = [
        *map(key, "12345"),
        key(DELETE, _("Delete a digit"), ft.Icon(ft.Icons.BACKSPACE_OUTLINED, color=theme.INK)),
        *map(key, "67890"),
        *([key(MINUS, _("Minus"), title("−", 24))] if minus else []),
    ]
    return column(grid(keys, 6, 4), 4)


@memo
def number_face(number: str, chosen: bool = False) -> ft.Control:
    return card(title(number, 24), *glow(chosen), alignment=CENTRE)
