"""Changing how a game is tracked, and retiring a player."""

from functools import partial

import flet as ft

from companion._engine import (
    Abandon,
    Correction,
    Retire,
    SwitchTracking,
    Tracking,
    WhatIsHeld,
    objection,
    rules,
)
from companion._i18n import _
from companion._ui.setup.tracking import WAYS
from companion._ui.table.sheets.entering import add_to_notice, enter, entering
from companion._ui.table.sheets.parts import heading, page
from companion._ui.table.state import Sheet, TableState
from companion._ui.widgets import art
from companion._ui.widgets.boxes import grid
from companion._ui.widgets.buttons import button, tile
from companion._ui.widgets.words import faint


def _allowed(ui: TableState, entry: Correction) -> bool:
    match = ui.controller.match
    return objection(match.state, match.question, entry) is None


def ways(ui: TableState) -> list[ft.Control]:
    """Keys for the other ways of tracking, and for ending a player's or everyone's game early."""
    position = ui.controller.match.state.position
    back = _("First you enter each player's goods.") if position.light else ""
    offers = [
        (
            SwitchTracking(Tracking.COURT, once=True),
            _("This season without dice"),
            ft.Icons.FAST_FORWARD,
            _("Catch up: tap each player's advisors as they lie."),
        ),
        (
            SwitchTracking(Tracking.FULL),
            _("Go to full tracking"),
            ft.Icons.CASINO,
            back or _(WAYS[Tracking.FULL].gives),
        ),
        (
            SwitchTracking(Tracking.COURT),
            _("Go to court tracking"),
            ft.Icons.GRID_VIEW,
            back or _(WAYS[Tracking.COURT].gives),
        ),
        (
            SwitchTracking(Tracking.LIGHT),
            _("Drop to light tracking"),
            ft.Icons.SPEED,
            _(WAYS[Tracking.LIGHT].gives),
        ),
    ]
    tiles: list[ft.Control] = [
        tile(label, icon, ui.controller.keypad.guarded(partial(_switch, ui, entry)), note)
        for entry, label, icon, note in offers
        if _allowed(ui, entry)
    ]
    if _allowed(ui, Retire(position.order[0])):
        tiles.append(tile(_("A player leaves"), ft.Icons.LOGOUT, ui.opens(LeavingSheet())))
    if _allowed(ui, Abandon()):
        note = _("It is kept, and counts for nothing.")
        tiles.append(tile(_("Abandon the game"), ft.Icons.FLAG, entering(ui, Abandon()), note))
    return tiles


def _switch(ui: TableState, entry: Correction) -> None:
    """Change the tracking, and say so if the change only takes effect later."""
    if not enter(ui, entry):
        return
    match = ui.controller.match
    if match.state.position.leaving_light and not isinstance(match.question, WhatIsHeld):
        add_to_notice(ui.controller, _("The goods are asked for when this phase is over."))
    elif entry == SwitchTracking(Tracking.FULL) and match.state.position.season_tracking is Tracking.COURT:
        add_to_notice(ui.controller, _("This season is finished without dice."))


class LeavingSheet(Sheet):
    def draw(self, ui: TableState) -> ft.Control:
        keys = [
            button(
                _("{name} leaves", name=player.name),
                entering(ui, Retire(player.seat)),
                leading=art.shield(player.seat, 22),
            )
            for player in ui.controller.match.state.position.playing()
        ]
        return page(heading(_("A player leaves")), [faint(rules.RETIRING.text, 14), *grid(keys, 1)])
