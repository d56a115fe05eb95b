"""The screen for a game that cannot be opened."""

from functools import partial

import flet as ft

from companion._i18n import _
from companion._ui.components import screen
from companion._ui.widgets import form, warning
from companion._ui.window import Window


@screen
def trouble_screen(window: Window) -> ft.View:
    message = _("This game cannot be opened. {cause}", cause=window.trouble)
    return form(
        window.page.route, _("Kingsburg Companion"), partial(window.page.navigate, "/"), [warning(message)]
    )
