"""A player's sheet: their province and prospects, what made each count, and keys to correct them."""

from dataclasses import dataclass
from functools import partial

import flet as ft

from companion._engine import NOTHING, Adjust, Building, Place, Player, Stock, change_in_words
from companion._i18n import _
from companion._referee import next_favour, scores_now
from companion._ui.table.in_force import cards_of
from companion._ui.table.layout import WIDEST_SHEET, space_below_the_bar
from companion._ui.table.sheets.cards import CardSheet
from companion._ui.table.sheets.entering import entering, may_stand
from companion._ui.table.sheets.forecast import favour_in_words, gift_mark, score_in_figures
from companion._ui.table.sheets.log import history_of_count, this_year_of
from companion._ui.table.sheets.overruling import OverruleSheet
from companion._ui.table.sheets.parts import heading, tall_page
from companion._ui.table.state import Sheet, TableState
from companion._ui.widgets import art
from companion._ui.widgets.boxes import column, row
from companion._ui.widgets.buttons import button, tile, word_keys
from companion._ui.widgets.card_editor import AMOUNT_NAMES
from companion._ui.widgets.characters import plan_cards
from companion._ui.widgets.counts import count_keys, known_counts, nudged, steppers, why
from companion._ui.widgets.province import priced_plots, province
from companion._ui.widgets.words import faint, text

PROVINCE, THIS_YEAR = "province", "this-year"
_AROUND_THE_PROVINCE = 330
"""The height of all else on the sheet."""


@dataclass(eq=False)
class PlayerSheet(Sheet):
    tall = True
    seat: str
    tab: str = PROVINCE
    """Or THIS_YEAR, or the count that is being explained."""
    correcting: bool = False
    change: Stock = NOTHING
    """A correction of the counts. It is entered as a whole, so that no half of it can skip a question."""

    def unsaved(self) -> str:
        return change_in_words(self.change) if self.change else ""

    def waiting_entry(self) -> Adjust | None:
        return Adjust(self.seat, self.change) if self.change else None

    def draw(self, ui: TableState) -> ft.Control:
        position = ui.controller.match.state.position
        player = position.players[self.seat]

        def nudge(count: str, step: int) -> None:
            self.change = nudged(player.stock, self.change, count, step)
            ui.window.redraw()

        def show(tab: str) -> None:
            self.tab = tab
            ui.window.redraw()

        def start_correcting() -> None:
            self.correcting = True
            ui.window.guard.arm()  # Done moves under the finger
            ui.window.redraw()

        count = self.tab if self.tab in known_counts(position) else "vp"
        tabs = {PROVINCE: _("Province"), count: _(AMOUNT_NAMES[count]), THIS_YEAR: _("This year")}
        if self.tab == PROVINCE:
            below = _province(ui, player)
        elif self.tab == THIS_YEAR:
            below = this_year_of(ui, self.seat)
        else:
            below = history_of_count(ui, self.seat, count)
        keys = [button(_("Done"), ui.guarded(partial(ui.close, self)), expand=True)]
        if self.change:
            label = _("Correct: {change}", change=change_in_words(self.change))
            keys = [button(label, entering(ui), main=True, expand=True)]
        elif ui.takes_corrections and not self.correcting:
            keys.insert(0, button(_("Change counts"), start_correcting, expand=True))
        if self.correcting:
            counts = steppers(position, player.stock, self.change, nudge, show)
        else:
            counts = [count_keys(position, player.stock, show, label=why)]
        body = [*counts, word_keys(tabs, self.tab, show, 16), *(below or [faint(_("Nothing yet."), 14)])]
        return tall_page(heading(player.name, art.shield(self.seat, 30)), body, row(keys, 6))


def _province(ui: TableState, player: Player) -> list[ft.Control]:
    state, rows = ui.controller.match.state, len(player.sheet)
    width, room = space_below_the_bar(ui.window.page)
    height = min(max((room - _AROUND_THE_PROVINCE) / rows, 50), 92)

    def open_card(building: Building) -> None:
        ui.open(CardSheet(building, player.seat))

    return [
        *plan_cards(player),
        *_out_of_turn(ui, player),
        *_prospects(ui, player),
        province(priced_plots(state, player), min(width, WIDEST_SHEET) - 16, open_card, row_height=height),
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
    return [tile(label, ft.Icons.GAVEL, ui.opens(OverruleSheet(place, guessed=True)))]
