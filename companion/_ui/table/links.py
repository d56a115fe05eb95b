"""Ways from a question to the game's other screens."""

from functools import partial

import flet as ft

from companion._i18n import _
from companion._ui.shell.controller import Controller
from companion._ui.widgets.basics import icon_button


def odds_button(controller: Controller) -> ft.Control:
    """Only ever a way there: working the odds out is part of the game."""
    if controller.rehearsed:
        return ft.Container()  # they would be those of another position
    return icon_button(
        _("Odds"), ft.Icons.PERCENT, partial(ft.context.page.navigate, f"/game/{controller.game.id}/odds")
    )
