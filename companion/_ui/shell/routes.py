"""The route table: which screen an address shows, and who may open it.

An address is "/PATH", or "/game/ID/PATH" inside a game. The table matches PATH.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Flag, auto
from functools import lru_cache, partial
from importlib import import_module

import flet as ft


class Visitor(Flag):
    """Who is looking at a window."""

    HOST = auto()
    """The owner of the device and its games."""
    GUEST = auto()
    """A phone at somebody else's shared table."""
    PRACTISING = auto()
    """The host in a practice game, which takes no corrections and is not shared."""
    LEARNER = auto()
    """The host in the lesson, which has no file."""


HOST, GUEST = Visitor.HOST, Visitor.GUEST
OWNER = HOST | Visitor.PRACTISING
ANYONE = OWNER | GUEST | Visitor.LEARNER


@dataclass(frozen=True)
class Route:
    path: str
    """A pattern for `ft.TemplateRoute`. Each `:name` that is present becomes a keyword of the screen."""
    screen: str
    """A function's place below `companion._ui`, as "module:function". Its first argument is the window."""
    open_to: Visitor = HOST
    in_game: bool = False
    """Whether it needs an open game. If so, the screen's second argument is the game's controller."""
    stops_rivals: bool = False
    """Whether rivals wait while it is open, even if another window shows the table."""

    def load(self) -> Callable[..., ft.Control]:
        """Import the screen. Doing that only when it is first opened keeps the app's start quick."""
        module, name = self.screen.split(":")
        screen: Callable[..., ft.Control] = getattr(import_module(f"companion._ui.{module}"), name)
        return screen


_NUMBER = ":number([0-9]{1,9})"
_mending = partial(Route, in_game=True, stops_rivals=True)
ROUTES = (
    Route("", "table.screen:table_screen", ANYONE, in_game=True),
    Route("", "home:home_screen", ANYONE),
    Route("new/:step?/:item?", "setup.steps:set_up_screen"),
    Route("join/:step?/:item?", "join.screen:join_screen"),
    Route("score/:step?/:item?", "score.screen:score_screen"),
    Route("practice/:step?/:item?", "practice.screen:practice_screen"),
    Route("learn", "learn.screen:learn_screen"),
    Route("legend/:seat?", "learn.legend:legend_screen", ANYONE),
    Route("rules/:address?", "rules.screen:rules_screen", ANYONE),
    Route("can-i", "can_i.screen:can_i_screen", ANYONE),
    Route("battle/:step?", "battle.screen:battle_screen", ANYONE),
    Route("odds", "battle.odds:odds_screen", ANYONE),
    Route(f"finale/review/{_NUMBER}/:code?", "review.puzzle:puzzle_screen", OWNER | GUEST, in_game=True),
    Route("finale/:step?", "finale.screen:finale_screen", OWNER | GUEST),
    _mending("check", "mending.check:check_screen"),
    _mending("mend", "mending.check:check_screen"),
    _mending("mend/log", "mending.changing:entry_list_screen"),
    _mending(f"mend/at/{_NUMBER}", "mending.looking_back:look_back_screen", OWNER),
    _mending(f"mend/change/{_NUMBER}", "mending.changing:change_entry_screen"),
    _mending("mend/card", "mending.changing:change_card_screen"),
    _mending("mend/player/:seat", "mending.corrections:player_screen"),
    _mending("mend/envoy", "mending.corrections:envoy_screen"),
    _mending("mend/order", "mending.corrections:order_screen"),
    _mending("mend/names", "mending.corrections:names_screen"),
    _mending("mend/date", "mending.corrections:date_screen"),
    Route("games", "history.games:games_screen"),
    Route("games/:game_id", "history.details:details_screen"),
    Route("games/:game_id/date", "history.details:date_screen"),
    Route("games/:game_id/versions", "history.versions:versions_screen"),
    Route("players/:tab(records)?", "history.players:players_screen"),
    Route("players/of/:code", "history.player:player_screen"),
    Route("players/of/:code/rename", "history.rename:rename_screen"),
    Route("data", "data.screen:data_screen", OWNER),
    Route("install", "more:install_screen"),
    Route("more", "more:more_screen"),
    Route("settings", "settings:settings_screen", ANYONE),
    Route("share", "share.screen:share_screen", HOST | GUEST),
)
UNREADABLE_GAME = Route("", "data.trouble:trouble_screen")
"""Shown in place of any screen of a game that cannot be opened."""
SECTIONS = {route.path.partition("/")[0] for route in ROUTES} - {""}
"""The first part of every path."""
_DEEPEST = max(route.path.count("/") + 1 for route in ROUTES)


@dataclass(frozen=True)
class Location:
    """A path, with the route that it matched and the values of that route's parameters."""

    path: str
    route: Route
    parameters: dict[str, str]


@lru_cache
def locate(path: str, visitor: Visitor, *, in_game: bool) -> Location:
    """Find the screen for a path. If there is none that the visitor may open, take the nearest above it."""
    parts = path.split("/")[:_DEEPEST]
    address = ft.TemplateRoute("/" + "/".join(parts))
    for route in ROUTES:
        fits = route.path.partition("/")[0] == parts[0] and (in_game or not route.in_game)
        if fits and visitor in route.open_to and address.match(f"/{route.path}"):
            values = {name: getattr(address, name) for name in re.findall(r":(\w+)", route.path)}
            return Location("/".join(parts), route, {name: one for name, one in values.items() if one})
    return locate("/".join(parts[:-1]), visitor, in_game=in_game)
