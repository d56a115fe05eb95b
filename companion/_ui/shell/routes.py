"""Which screen a route shows. Each is imported when it is first opened, which keeps the start quick."""

from collections.abc import Callable
from importlib import import_module

import flet as ft

from companion._ui.shell.window import Window

# By the first step after "/" or after "/game/ID/". Each screen is given the window.
SCREENS = {
    "new": "setup.steps:set_up_screen",
    "join": "join.screen:join_screen",
    "score": "score.screen:score_screen",
    "check": "check.screen:check_screen",
    "learn": "learn.screen:learn_screen",
    "legend": "learn.legend:legend_screen",
    "rules": "rules.screen:rules_screen",
    "can-i": "can_i.screen:can_i_screen",
    "battle": "battle.screen:battle_screen",
    "odds": "battle.odds:odds_screen",
    "games": "history.games:games_screen",
    "players": "history.players:players_screen",
    "finale": "finale.screen:finale_screen",
    "mend": "mending.screen:mend_screen",
    "data": "data.screen:data_screen",
    "more": "more:more_screen",
    "settings": "settings:settings_screen",
    "share": "share.screen:share_screen",
}
TABLE = "table.screen:table_screen"
TROUBLE = "data.trouble:trouble_screen"


def load(place: str) -> Callable[[Window], ft.Control]:
    module, name = place.split(":")
    screen: Callable[[Window], ft.Control] = getattr(import_module(f"companion._ui.{module}"), name)
    return screen
