"""Picks the set-up screen for a route."""

import flet as ft

from companion._content import BOX
from companion._i18n import _
from companion._setup import BoxChoices, Lineup
from companion._ui.setup.board import board_screen
from companion._ui.setup.box import modules_screen
from companion._ui.setup.cards import card_screen, cards_screen, governor_screen
from companion._ui.setup.dealing import dealing_screen
from companion._ui.setup.players import players_screen
from companion._ui.shell.window import Window


def begin_set_up(window: Window, lineup: Lineup, route: str = "/new") -> None:
    """Open the form for a new game, filled in with this line-up."""
    window.state.put(lineup, section="new")
    window.page.navigate(route)


def set_up_screen(window: Window, step: str = "", item: str = "") -> ft.Control:
    lineup = window.state.get(Lineup)
    if lineup is None and step in ("board", "governor"):
        # Back from a game that has begun: its set-up must not start a second one.
        window.page.navigate("/")
        return ft.View(route=window.page.route)
    lineup = lineup or window.state.put(Lineup(window.settings), section="new")
    chairs = {chair.seat: chair for chair in lineup.chairs}
    match step, item:
        case "board", "":
            return board_screen(window, lineup)
        case "board", "deal" if lineup.choices.needs_a_deal:
            return dealing_screen(window, lineup)
        case "governor", seat if seat in chairs:
            return governor_screen(window, lineup, chairs[seat])
    return first_steps(window, lineup, _("New game"), _("Lay out the board"), step, item)


def first_steps(window: Window, lineup: Lineup, name: str, onward: str, step: str, item: str) -> ft.Control:
    """Who plays and with what: every form for a new game begins with these screens."""
    return box_step(window, lineup.choices, step, item) or players_screen(window, lineup, name, onward)


def box_step(window: Window, choices: BoxChoices, step: str, item: str) -> ft.Control | None:
    """The screen for the modules or for the cards, if the address names one."""
    match step, item:
        case "modules", "":
            return modules_screen(window, choices)
        case "cards", key if any(card.key == key for card in BOX.correctable()):
            return card_screen(window, choices, key)
        case "cards", "":
            return cards_screen(window, choices)
    return None
