"""A player's sheet: their counts to correct, what made each count, and their province."""

from functools import partial

import flet as ft

from companion._engine import COUNTS, Place, Player, change_in_words
from companion._i18n import _
from companion._ui.table.in_force import cards_of
from companion._ui.table.layout import Layout
from companion._ui.table.log import history_of_count, this_year_of
from companion._ui.table.province import plots
from companion._ui.table.sheets.parts import heading, tall_page
from companion._ui.table.ui_state import PROVINCE, THIS_YEAR, OfCard, OfPlayer, Overruling, UiState
from companion._ui.widgets import art
from companion._ui.widgets.basics import button, tile
from companion._ui.widgets.card_editor import AMOUNT_NAMES
from companion._ui.widgets.choices import word_keys
from companion._ui.widgets.counts import known_counts, nudged, steppers
from companion._ui.widgets.words import faint


def sheet_of(ui: UiState, sheet: OfPlayer, layout: Layout) -> ft.Control:
    position = ui.controller.match.state.position
    player = position.players[sheet.seat]

    def nudge(count: str, step: int) -> None:
        ui.sets(sheet, change=nudged(player.stock, sheet.change, count, step))()

    def show(tab: str) -> None:
        ui.sets(sheet, tab=tab)()

    counts = steppers(position, player.stock, sheet.change, nudge if ui.takes_corrections else None, show)
    count = sheet.tab if sheet.tab in known_counts(position) else "vp"
    tabs = {PROVINCE: _("Province"), count: _(AMOUNT_NAMES[count]), THIS_YEAR: _("This year")}

    if sheet.tab == PROVINCE:
        below = _province(ui, player, layout)
    else:
        below = (
            history_of_count(ui, sheet.seat, count) if sheet.tab in COUNTS else this_year_of(ui, sheet.seat)
        )
    if sheet.change:
        label = _("Correct: {change}", change=change_in_words(sheet.change))
        foot = button(label, ui.enters(), main=True)
    else:
        foot = button(_("Done"), ui.deliberate(partial(ui.close, sheet)))
    body = [*counts, word_keys(tabs, sheet.tab, show, 16), *(below or [faint(_("Nothing yet."), 14)])]
    return tall_page(heading(player.name, art.shield(sheet.seat, 30)), body, foot)


def _province(ui: UiState, player: Player, layout: Layout) -> list[ft.Control]:
    state, height = ui.controller.match.state, max(52, layout.grid / len(player.sheet) - 4)
    return [
        *_out_of_turn(ui, player),
        *cards_of(state, player, lambda card: ui.open(OfCard(card))),
        plots(state, player, height, layout.roomy, lambda building: ui.open(OfCard(building, player.seat))),
    ]


def _out_of_turn(ui: UiState, player: Player) -> list[ft.Control]:
    """The court takes the dice of the player who is asked, and of nobody else."""
    if not (ui.owns_the_game and player.dice) or player is ui.controller.asked or player.rival:
        return []
    die = player.dice.singles()[0]
    place = Place(player.seat, die.total, die)
    if not ui.may_stand(place):
        return []
    label = _("{name} has placed dice all the same", name=player.name)
    return [tile(label, ft.Icons.GAVEL, ui.deliberate(partial(ui.open, Overruling(place, guessed=True))))]
