"""The list of all games."""

from functools import partial

import flet as ft

from companion._i18n import _
from companion._ui import art, theme
from companion._ui.components import screen
from companion._ui.game_card import game_card
from companion._ui.widgets import (
    button,
    column,
    form,
    text,
    title,
    warning,
)
from companion._ui.window import Window

_PAGE = 20


@screen
def games_screen(window: Window) -> ft.View:
    shown, show = ft.use_state(_PAGE)
    games, unreadable = window.games.list()
    body: list[ft.Control] = [game_card(window, game) for game in games[:shown]]
    if len(games) > shown:
        body.append(button(_("Show older games"), partial(show, shown + _PAGE)))
    for name, cause in unreadable.items():
        body.append(
            warning(_("{file} cannot be opened. {cause} It is left as it is.", file=name, cause=cause))
        )
    if not body:
        hint = text(
            _("Every game that you start is kept here, finished or not."),
            15,
            theme.FAINT,
            text_align=ft.TextAlign.CENTER,
        )
        body = [
            ft.Container(height=60),
            column([art.icon("crown", 72), title(_("No games yet"), 24), hint], 8, centred=True),
        ]
    return form("/games", _("Past games"), partial(window.page.navigate, "/"), body)
