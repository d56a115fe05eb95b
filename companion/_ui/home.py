"""The home screen, and the list of all games."""

from functools import partial

import flet as ft

from companion import _story
from companion._i18n import _
from companion._storage.games import Listing
from companion._storage.settings import THEMES
from companion._ui import art, theme
from companion._ui.components import screen
from companion._ui.widgets import (
    CENTRE,
    button,
    card,
    clipped,
    column,
    form,
    icon_button,
    row,
    shortened,
    tappable,
    text,
    title,
    view,
    warning,
)
from companion._ui.window import Window

_PAGE = 20
_REALM_SHAPE = 780 / 440


@screen
def home_screen(window: Window) -> ft.View:
    page = window.page
    width, height = page.width or 390, page.height or 844
    current = next((game for game in window.games.list()[0] if not game.over), None)
    body: list[ft.Control] = [_game_card(window, current, _("Continue"))] if current else []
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


@screen
def games_screen(window: Window) -> ft.View:
    shown, show = ft.use_state(_PAGE)
    games, unreadable = window.games.list()
    body: list[ft.Control] = [_game_card(window, game) for game in games[:shown]]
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


def _game_card(window: Window, game: Listing, heading: str | None = None) -> ft.Control:
    if game.over:
        state = _story.announce([score.name for score in game.scores if score.won])
    else:
        state = _story.date_in_game(game.year, game.phase)
    ink, faint = (theme.CREAM, theme.CREAM) if heading else (theme.INK, theme.FAINT)
    aside = state if heading else f"{game.updated:%Y-%m-%d %H:%M}"
    top: list[ft.Control] = [
        clipped(title(heading or state, 22 if heading else 19, ink, expand=True)),
        text(aside, 13, faint),
    ]
    if game.over:
        top.insert(0, art.icon("crown", 22))
    scores = [
        row(
            [art.shield(score.seat, 20), text(shortened(score.name), 14, ink), title(score.vp, 17, ink)],
            tight=True,
        )
        for score in game.scores
    ]
    colours = (theme.BUTTON, theme.BANNER) if heading else (theme.CARD, theme.LINE)
    face = card(column([row(top, 6), row(scores, 14, wrap=True, run_spacing=4)], 8), *colours, padding=14)
    label = f"{heading or state}. {aside}. " + ", ".join(f"{score.name} {score.vp}" for score in game.scores)
    return tappable(label, face, partial(window.page.navigate, f"/game/{game.id}"))
