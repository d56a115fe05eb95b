"""A player's sheet: their counts to correct, what made each count, and their province."""

from functools import partial

import flet as ft

from companion._engine.entries import Place
from companion._engine.position import Player
from companion._engine.stock import COUNTS, change_in_words
from companion._i18n import _
from companion._ui import art, theme
from companion._ui.card_editor import AMOUNT_NAMES
from companion._ui.counts import known_counts, nudged, steppers
from companion._ui.desk import PROVINCE, THIS_YEAR, Desk, OfCard, OfPlayer, Overruling
from companion._ui.in_force import cards_of
from companion._ui.layout import Layout
from companion._ui.log import history_of_count, this_year_of
from companion._ui.province import plots
from companion._ui.sheets.parts import heading, tall_page
from companion._ui.widgets import button, clipped, option, row, text, tile, title


def sheet_of(desk: Desk, sheet: OfPlayer, layout: Layout) -> ft.Control:
    position = desk.sitting.match.table.position
    player = position.players[sheet.seat]

    def nudge(count: str, step: int) -> None:
        desk.sets(sheet, change=nudged(player.stock, sheet.change, count, step))()

    def explain(count: str) -> None:
        desk.sets(sheet, tab=count)()

    counts = steppers(
        position, player.stock, sheet.change, nudge if desk.takes_corrections else None, explain
    )
    count = sheet.tab if sheet.tab in known_counts(position) else "vp"
    tabs = {PROVINCE: _("Province"), count: _(AMOUNT_NAMES[count]), THIS_YEAR: _("This year")}
    keys = [
        option(
            words, clipped(title(words, 16)), desk.sets(sheet, tab=tab), chosen=tab == sheet.tab, expand=True
        )
        for tab, words in tabs.items()
    ]
    if sheet.tab == PROVINCE:
        below = _province(desk, player, layout)
    else:
        below = (
            history_of_count(desk, sheet.seat, count)
            if sheet.tab in COUNTS
            else this_year_of(desk, sheet.seat)
        )
    if sheet.change:
        label = _("Correct: {change}", change=change_in_words(sheet.change))
        foot = button(label, desk.enters(), main=True)
    else:
        foot = button(_("Done"), desk.deliberate(partial(desk.close, sheet)))
    body = [*counts, row(keys, 6), *(below or [text(_("Nothing yet."), 14, theme.FAINT)])]
    return tall_page(heading(player.name, art.shield(sheet.seat, 30)), body, foot)


def _province(desk: Desk, player: Player, layout: Layout) -> list[ft.Control]:
    table, height = desk.sitting.match.table, max(52, layout.grid / len(player.sheet) - 4)
    return [
        *_out_of_turn(desk, player),
        *cards_of(table, player, lambda card: desk.open(OfCard(card))),
        plots(table, player, height, layout.roomy, lambda building: desk.open(OfCard(building, player.seat))),
    ]


def _out_of_turn(desk: Desk, player: Player) -> list[ft.Control]:
    """The court takes the dice of the player who is asked, and of nobody else."""
    if not (desk.owns_the_game and player.dice) or player is desk.sitting.asked:
        return []
    die = player.dice.singles()[0]
    place = Place(player.seat, die.total, die)
    if not desk.may_stand(place):
        return []
    label = _("{name} has placed dice all the same", name=player.name)
    return [tile(label, ft.Icons.GAVEL, desk.deliberate(partial(desk.open, Overruling(place, guessed=True))))]
