"""The home screen. A tablet has it on the season's landscape, with the latest games beside the menu."""

from functools import partial

import flet as ft

from companion._engine import Phase
from companion._history import read_archive
from companion._i18n import N_, _
from companion._storage import Stored
from companion._ui.history.games import past_game
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import CENTRE, column, grid, row
from companion._ui.widgets.buttons import button, icon_button, tile
from companion._ui.widgets.characters import portrait
from companion._ui.widgets.components import screen
from companion._ui.widgets.forms import view
from companion._ui.widgets.game_card import game_card
from companion._ui.widgets.panels import section
from companion._ui.widgets.scenery import scenery
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.words import faint, title

_TABLET = 640
"""The least length of a tablet's shorter side."""
_NAME, _MENU, _CONTINUE = 62, 318, 125
"""The heights that the picture leaves for the app's name, the menu and the card of an unfinished game."""
_PAST_GAME = 104
_WAYS = (
    (N_("Rules"), ft.Icons.MENU_BOOK, "rules"),
    (N_("Final scoring"), ft.Icons.EMOJI_EVENTS, "score"),
    (N_("Past games"), ft.Icons.HISTORY, "games"),
    (N_("More"), ft.Icons.MORE_HORIZ, "more"),
)


@screen
def home_screen(window: Window) -> ft.View:
    width, height = window.page.width or 390, window.page.height or 844
    draw = _on_a_tablet if min(width, height) >= _TABLET else _on_a_phone
    settings = icon_button(_("Settings"), ft.Icons.SETTINGS, partial(window.go, "settings"), theme.CREAM)
    corner = ft.Container(settings, right=6, top=6, bgcolor=theme.BANNER, border_radius=24)
    return view(draw(window, window.games.current(), corner, width, height))


def _on_a_phone(
    window: Window, current: Stored | None, corner: ft.Control, width: float, height: float
) -> ft.Control:
    def picture(tall: float) -> list[ft.Control]:
        realm = ft.Image(
            "art/realm.svg", fit=ft.BoxFit.COVER, left=0, right=0, height=tall, exclude_from_semantics=True
        )
        return [ft.Stack([realm, corner], height=tall), _name(32)]

    menu = ft.Container(column([*_menu(window, current, 58), _credit()], 10), padding=16)
    if width > height:
        halves = [
            column(picture(height - _NAME), 0, expand=True),
            column([menu], expand=True, scroll=ft.ScrollMode.AUTO),
        ]
        return row(halves, 0, vertical_alignment=ft.CrossAxisAlignment.STRETCH)
    left = height - _NAME - _MENU - (_CONTINUE if current else 0)
    tall = max(72, min(left, width * 1.1))
    return column([*picture(tall), menu], 0, scroll=ft.ScrollMode.AUTO)


def _on_a_tablet(
    window: Window, current: Stored | None, corner: ft.Control, width: float, height: float
) -> ft.Control:
    sky = max(height, width * 0.75) * 0.3  # down to the foot of the castle
    room = height - sky - _NAME - 110
    others = [game for game in read_archive(window.games).games if not current or game.id != current.id]
    latest = [past_game(game) for game in others[: max(1, int(room // _PAST_GAME))]]
    halves = [column(_menu(window, current, 72), 10, expand=True)]
    if latest:
        halves.append(column([section(_("Latest games")), *latest], 6, expand=True))
    body = column([row(halves, 20, vertical_alignment=ft.CrossAxisAlignment.START), _credit()], 14)
    panel = ft.Container(
        column([_name(38), ft.Container(body, padding=18)], 0, tight=True),
        width=min(width - 48, 980 if latest else 600),
        bgcolor=theme.PAPER,
        border=ft.Border.all(2, theme.BANNER),
        border_radius=18,
    )
    placed = ft.Container(panel, alignment=CENTRE, padding=ft.Padding.symmetric(vertical=20))
    # With large text the panel may be higher than the screen.
    scrolled = column([placed], scroll=ft.ScrollMode.AUTO, alignment=ft.MainAxisAlignment.END)
    backdrop = scenery(current.phase if current else Phase.SUMMER, width, height)
    return ft.Stack([backdrop, scrolled, corner], fit=ft.StackFit.EXPAND)


def _name(size: float) -> ft.Control:
    return ft.Container(
        capped(title(_("Kingsburg Companion"), size, theme.CREAM), 1),
        bgcolor=theme.BANNER,
        height=_NAME,
        alignment=CENTRE,
        border=ft.Border.only(bottom=ft.BorderSide(2, theme.BRASS)),
    )


def _menu(window: Window, current: Stored | None, key_height: float) -> list[ft.Control]:
    menu = [game_card(window, current, _("Continue"))] if current else []
    if window.sharing:
        menu.append(tile(_("Share the table"), ft.Icons.QR_CODE_2, partial(window.go, "share")))
    die = art.die("yellow", 5, 26)
    new = button(_("New game"), partial(window.go, "new"), main=not current, leading=die, height=key_height)
    alone = [
        tile(_("Learn"), ft.Icons.SCHOOL, partial(window.go, "learn")),
        tile(_("Practice"), portrait("diplomat", 26), partial(window.go, "practice")),
    ]
    ways = [tile(_(label), icon, partial(window.go, route)) for label, icon, route in _WAYS]
    return [*menu, column([new, *grid([*alone, *ways], 2)], 6)]


def _credit() -> ft.Control:
    words = _(
        "An unofficial companion: you need the box to play together. "
        "Kingsburg was designed by Andrea Chiarvesio and Luca Iennaco."
    )
    return faint(words, 12, centred=True)
