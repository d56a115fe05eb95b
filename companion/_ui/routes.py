"""Which screen a route shows. Each is imported when it is first opened, which keeps the start quick."""

from collections.abc import Callable
from importlib import import_module

import flet as ft

from companion._ui.window import Window

# By the first step after "/" or after "/game/ID/". Each screen is given the window.
SCREENS = {
    "new": "setup.steps:set_up_screen",
    "join": "join.screen:join_screen",
    "score": "score.screen:score_screen",
    "check": "check.screen:check_screen",
    "rules": "referee.rules:rules_screen",
    "can-i": "referee.can_i:can_i_screen",
    "battle": "referee.battle:battle_screen",
    "odds": "referee.odds:odds_screen",
    "games": "history.games:games_screen",
    "players": "history.players:players_screen",
    "finale": "history.finale:finale_screen",
    "mend": "mending.screen:mend_screen",
    "data": "data.screen:data_screen",
    "settings": "settings:settings_screen",
    "share": "share.screen:share_screen",
}
TABLE = "table:table_screen"
TROUBLE = "data.trouble:trouble_screen"


def load(place: str) -> Callable[[Window], ft.Control]:
    module, name = place.split(":")
    screen: Callable[[Window], ft.Control] = getattr(import_module(f"companion._ui.{module}"), name)
    return screen
