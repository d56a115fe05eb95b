"""The table's menu: every screen that can be reached without leaving the game."""

from functools import partial

import flet as ft

from companion._engine import GoLight
from companion._i18n import _
from companion._ui.table.sheets.parts import heading, page
from companion._ui.table.ui_state import UiState
from companion._ui.widgets.basics import grid, tile
from companion._ui.widgets.words import caption


def menu(ui: UiState) -> ft.Control:
    def way(label: str, icon: ft.IconData, path: str) -> list[ft.Control]:
        return [tile(label, icon, partial(ui.leave, path))] if ui.window.may_open(path) else []

    position = ui.controller.match.state.position
    over, host = position.over, ui.owns_the_game
    note = _("No more dice or goods: only buildings, points and soldiers.")
    lighter = [tile(_("Drop to light tracking"), ft.Icons.SPEED, ui.enters(GoLight()), note)]
    home = [tile(_("Home"), ft.Icons.CASTLE, partial(ui.window.page.navigate, "/"))]
    groups = {
        _("Referee"): [
            *way(_("Rules"), ft.Icons.MENU_BOOK, "rules"),
            *way(_("Can I?"), ft.Icons.HELP_OUTLINE, "can-i"),
            *way(_("Battle"), ft.Icons.SHIELD, "battle"),
            *way(_("Final scoring"), ft.Icons.SCOREBOARD, "score"),
            *(
                way(_("Finale"), ft.Icons.EMOJI_EVENTS, "finale")
                if over
                else way(_("Odds"), ft.Icons.PERCENT, "odds")
            ),
        ],
        _("Mistakes"): [
            *way(_("Check the board"), ft.Icons.FACT_CHECK, "check"),
            *way(_("Mend a mistake"), ft.Icons.BUILD, "mend"),
        ],
        _("This game"): [
            *way(_("Change seat") if ui.window.guest else _("Share the table"), ft.Icons.QR_CODE_2, "share"),
            *way(_("Export and import"), ft.Icons.IMPORT_EXPORT, "data"),
            *way(_("Settings"), ft.Icons.SETTINGS, "settings"),
            *home * host,
        ],
    }
    body = [one for words, tiles in groups.items() if tiles for one in (caption(words, 15), *grid(tiles, 2))]
    return page(heading(_("Menu")), body + lighter * (host and not over and not position.light))
