"""Ways from the table to the game's other screens."""

from functools import partial

import flet as ft

from companion._i18n import _
from companion._ui.sitting import Sitting
from companion._ui.widgets import icon_button


def go(sitting: Sitting, path: str) -> None:
    ft.context.page.navigate(f"/game/{sitting.game.id}/{path}")


def odds_button(sitting: Sitting) -> ft.Control:
    """Only ever a way there: working the odds out is part of the game."""
    return icon_button(_("Odds"), ft.Icons.PERCENT, partial(go, sitting, "odds"))
