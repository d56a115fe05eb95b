"""A player's sheet: their province and prospects, what made each count, and keys to correct them."""

from functools import partial

import flet as ft

from companion._engine import Building, Place, Player, change_in_words
from companion._i18n import _
from companion._referee import next_favour, scores_now
from companion._ui.table.in_force import cards_of
from companion._ui.table.layout import Layout
from companion._ui.table.sheets.entering import entering, may_stand
from companion._ui.table.sheets.kinds import PROVINCE, THIS_YEAR, CardSheet, OverruleSheet, PlayerSheet
from companion._ui.table.sheets.log import history_of_count, this_year_of
from companion._ui.table.sheets.outlook import favour_in_words, gift_mark, score_in_figures
from companion._ui.table.sheets.parts import heading, tall_page
from companion._ui.table.state import TableState
from companion._ui.widgets import art
from companion._ui.widgets.boxes import column, row
from companion._ui.widgets.buttons import button, tile, word_keys
from companion._ui.widgets.card_editor import AMOUNT_NAMES
from companion._ui.widgets.characters import plan_cards
from companion._ui.widgets.counts import count_keys, known_counts, nudged, steppers, why
from companion._ui.widgets.province import priced_plots, province
from companion._ui.widgets.words import faint, text

_AROUND_THE_PROVINCE = 330
"""The height of all else on the sheet."""


def sheet_of(ui: TableState, sheet: PlayerSheet, layout: Layout) -> ft.Control:
    position = ui.controller.match.state.position
    player = position.players[sheet.seat]
    correcting, set_correcting = ft.use_state(bool(sheet.change))

    def nudge(count: str, step: int) -> None:
        sheet.change = nudged(player.stock, sheet.change, count, step)
        ui.window.redraw()

    def show(tab: str) -> None:
        sheet.tab = tab
        ui.window.redraw()

    def start_correcting() -> None:
        set_correcting(True)
        ui.window.guard.arm()  # Done moves under the finger

    count = sheet.tab if sheet.tab in known_counts(position) else "vp"
    tabs = {PROVINCE: _("Province"), count: _(AMOUNT_NAMES[count]), THIS_YEAR: _("This year")}
    if sheet.tab == PROVINCE:
        below = _province(ui, player, layout)
    elif sheet.tab == THIS_YEAR:
        below = this_year_of(ui, sheet.seat)
    else:
        below = history_of_count(ui, sheet.seat, count)
    keys = [button(_("Done"), ui.guarded(partial(ui.close, sheet)), expand=True)]
    if sheet.change:
        label = _("Correct: {change}", change=change_in_words(sheet.change))
        keys = [button(label, entering(ui), main=True, expand=True)]
    elif ui.takes_corrections and not correcting:
        keys.insert(0, button(_("Change counts"), start_correcting, expand=True))
    if correcting:
        counts = steppers(position, player.stock, sheet.change, nudge, show)
    else:
        counts = [count_keys(position, player.stock, show, label=why)]
    body = [*counts, word_keys(tabs, sheet.tab, show, 16), *(below or [faint(_("Nothing yet."), 14)])]
    return tall_page(heading(player.name, art.shield(sheet.seat, 30)), body, row(keys, 6))


def _province(ui: TableState, player: Player, layout: Layout) -> list[ft.Control]:
    state, rows = ui.controller.match.state, len(player.sheet)
    height = min(max((layout.height - _AROUND_THE_PROVINCE) / rows, 50), 92)

    def open_card(building: Building) -> None:
        ui.open(CardSheet(building, player.seat))

    return [
        *plan_cards(player),
        *_out_of_turn(ui, player),
        *_prospects(ui, player),
        province(priced_plots(state, player), min(layout.width, 560) - 16, open_card, row_height=height),
        *cards_of(state, player, lambda card: ui.open(CardSheet(card))),
    ]


def _prospects(ui: TableState, player: Player) -> list[ft.Control]:
    """The score if the game ended now, and who would get the King's next favour."""
    match = ui.controller.match
    if match.state.position.over or player not in match.state.position.playing():
        return []
    favour, score = next_favour(match), score_in_figures(scores_now(match.state)[player.seat])
    mark = gift_mark(favour.gift, 18) if favour and player.seat in favour.seats else art.icon("crown", 18)
    lines = (
        (art.icon("vp", 18), _("If the game ended now: {vp} VP.", vp=score)),
        (mark, favour_in_words(favour, match.state.position)),
    )
    return [column([row([icon, text(words, 13, expand=True)], 6) for icon, words in lines], 1)]


def _out_of_turn(ui: TableState, player: Player) -> list[ft.Control]:
    """A way to enter dice that were placed out of turn, since the court takes only the asked player's."""
    if not (ui.owns_the_game and player.dice) or player is ui.controller.asked or player.rival:
        return []
    die = player.dice.singles()[0]
    place = Place(player.seat, die.total, die)
    if not may_stand(ui, place):
        return []
    label = _("{name} has placed dice all the same", name=player.name)
    return [tile(label, ft.Icons.GAVEL, ui.guarded(partial(ui.open, OverruleSheet(place, guessed=True))))]
