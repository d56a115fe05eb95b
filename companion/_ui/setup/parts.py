"""What the set-up screens share."""

import flet as ft

from companion._i18n import _
from companion._ui.widgets import theme
from companion._ui.widgets.basics import Action, card, column, row, tappable, title
from companion._ui.widgets.words import faint


def heading(words: str, hint: str) -> ft.Control:
    return column([title(words, 22, theme.ACCENT), faint(hint)], 0)


def tick_box(label: str, content: list[ft.Control], toggle: Action, *, ticked: bool) -> ft.Control:
    icon = ft.Icons.CHECK_BOX if ticked else ft.Icons.CHECK_BOX_OUTLINE_BLANK
    box = ft.Icon(icon, color=theme.GOOD if ticked else theme.FAINT)
    face = card(row([*content, box], 10), theme.GOOD_WASH if ticked else theme.CARD, padding=9)
    return tappable(_("{label}, ticked", label=label) if ticked else label, face, toggle)
