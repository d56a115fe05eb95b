"""The home screen."""

from functools import partial

import flet as ft

from companion._i18n import _
from companion._storage.settings import THEMES
from companion._ui import art, theme
from companion._ui.components import screen
from companion._ui.game_card import game_card
from companion._ui.widgets import (
    CENTRE,
    button,
    column,
    icon_button,
    text,
    title,
    view,
)
from companion._ui.window import Window

_REALM_SHAPE = 780 / 440


@screen
def home_screen(window: Window) -> ft.View:
    page = window.page
    width, height = page.width or 390, page.height or 844
    current = window.games.current()
    body: list[ft.Control] = [game_card(window, current, _("Continue"))] if current else []
    body += [
        button(
            _("New game"),
            partial(page.navigate, "/new"),
            main=current is None,
            leading=art.die("yellow", 5, 26),
            height=58,
        ),
        button(_("Past games"), partial(page.navigate, "/games"), leading=art.icon("crown", 26), height=58),
        ft.Container(height=4),
        text(
            _(
                "An unofficial companion: you need the board game to play. "
                "Kingsburg was designed by Andrea Chiarvesio and Luca Iennaco."
            ),
            12,
            theme.FAINT,
            text_align=ft.TextAlign.CENTER,
        ),
    ]
    tall = max(140, min(height * 0.42, width * 0.85))
    realm = ft.Image(
        src="art/realm.svg",
        fit=ft.BoxFit.COVER,
        width=min(width, tall * _REALM_SHAPE),
        height=tall,
        exclude_from_semantics=True,
    )
    picture = ft.Container(realm, bgcolor=theme.BANNER, alignment=CENTRE)
    name = ft.Container(
        title(_("Kingsburg Companion"), 32, theme.CREAM),
        bgcolor=theme.BANNER,
        height=62,
        alignment=CENTRE,
        border=ft.Border.symmetric(vertical=ft.BorderSide(2, theme.BRASS)),
    )
    margin = ft.Padding.symmetric(horizontal=max(16, (width - 480) / 2), vertical=16)
    header = ft.Stack(
        [picture, ft.Container(_theme_switch(window), right=6, top=6, bgcolor=theme.BANNER, border_radius=24)]
    )
    return view(
        "/",
        column([header, name, ft.Container(column(body, 10), padding=margin)], 0, scroll=ft.ScrollMode.AUTO),
    )


def _theme_switch(window: Window) -> ft.Control:
    now = window.settings.theme
    label, icon = {
        "system": (_("Colours: as the device"), ft.Icons.BRIGHTNESS_AUTO),
        "light": (_("Colours: light"), ft.Icons.LIGHT_MODE),
        "dark": (_("Colours: dark"), ft.Icons.DARK_MODE),
    }[now]
    following = THEMES[(THEMES.index(now) + 1) % len(THEMES)]
    return icon_button(label, icon, lambda: window.remember(theme=following), theme.CREAM)
