"""A player's counts as steppers, on their sheet and in the form that corrects them."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion._engine import COUNTS, Position, Stock, amount_in_words
from companion._i18n import _
from companion._ui.widgets import art, theme
from companion._ui.widgets.basics import TARGET, card, grid, icon_button, named, row, tappable, title


def known_counts(position: Position) -> tuple[str, ...]:
    return ("vp", "soldiers") if position.light else COUNTS


def signed(number: int) -> str:
    return str(number).replace("-", "−")


def nudged(stock: Stock, change: Stock, count: str, step: int) -> Stock:
    """A quick second tap can arrive before the key that it hit has been greyed out."""
    more = Stock(**{count: step})
    return change if (stock + change).lacks(-more) else change + more


def steppers(
    position: Position,
    stock: Stock,
    change: Stock,
    nudge: Callable[[str, int], None] | None,
    explain: Callable[[str], None] | None = None,
) -> list[ft.Control]:
    """Without `nudge`, the numbers alone."""
    cells = []
    for count in known_counts(position):
        value, one = stock[count] + change[count], amount_in_words(count, 1)
        number = title(signed(value), 22, theme.ACCENT if change[count] else theme.INK, no_wrap=True)
        face, label = row([art.icon(count, 24), number], centred=True), amount_in_words(count, value)
        controls: list[ft.Control] = [
            tappable(
                _("{amount}: why", amount=label), face, partial(explain, count), expand=True, height=TARGET
            )
            if explain
            else named(label, face, container=True, expand=True)
        ]
        if nudge:
            less = None if (stock + change).lacks(Stock(**{count: 1})) else partial(nudge, count, -1)
            controls.insert(0, icon_button(_("Remove {one}", one=one), ft.Icons.REMOVE, less))
            controls.append(icon_button(_("Add {one}", one=one), ft.Icons.ADD, partial(nudge, count, 1)))
        cells.append(card(row(controls, 0), theme.GLOW if change[count] else theme.CARD))
    return grid(cells, 2 if nudge or len(cells) < 3 else 3)
