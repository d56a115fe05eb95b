"""The sheets about cards: those in force, one of them, and its numbers."""

from dataclasses import dataclass, field
from functools import partial

import flet as ft

from companion._engine import Add, Build, Building, Card, IllegalMove, Remove, Rule
from companion._i18n import _
from companion._ui.mending.cards import ConflictingCard, with_the_card
from companion._ui.mending.outcome import outcome
from companion._ui.table.in_force import everything_in_force
from companion._ui.table.sheets.entering import add_to_notice, enter, entering, may_stand
from companion._ui.table.sheets.parts import heading, page, rule_tile, tall_page
from companion._ui.table.state import Sheet, TableState, not_corrected
from companion._ui.widgets import art
from companion._ui.widgets.buttons import button, tile
from companion._ui.widgets.card_editor import card_editor
from companion._ui.widgets.card_list import name_of


class InForceSheet(Sheet):
    tall = True

    def draw(self, ui: TableState) -> ft.Control:
        cards = everything_in_force(ui.controller.match.state, lambda card: ui.open(CardSheet(card)))
        return tall_page(heading(_("In force")), cards)


@dataclass(eq=False)
class CardSheet(Sheet):
    """One card, with the ways to correct its numbers and who owns it."""

    card: Rule
    seat: str | None = None
    """In whose province it was tapped."""

    def draw(self, ui: TableState) -> ft.Control:
        card = self.card
        body = [rule_tile(ui, card)]
        if isinstance(card, Building) and self.seat and ui.takes_corrections:
            body += _corrections(ui, card, self.seat)
        if isinstance(card, Card) and card.amounts and ui.owns_the_game:
            correct = ui.opens(CardNumbersSheet(card))
            body.append(tile(_("My card says otherwise"), ft.Icons.EDIT, correct))
        return page(
            heading(name_of(card), *([art.card(card, 32)] if isinstance(card, Building) else [])), body
        )


def _corrections(ui: TableState, building: Building, seat: str) -> list[ft.Control]:
    player = ui.controller.match.state.position.players[seat]
    if building in player.buildings:
        label = _("{name} does not own it", name=player.name)
        return [
            tile(label, ft.Icons.REMOVE, entering(ui, Remove(seat, building.id)), _("Its points go with it."))
        ]
    label, note = _("{name} owns it", name=player.name), _("Its points come with it, but not its price.")
    ways: list[ft.Control] = [tile(label, ft.Icons.ADD, entering(ui, Add(seat, building.id)), note)]
    # The only way for one who was skipped for want of goods, or who did not wait their turn.
    if may_stand(ui, build := Build(seat, building.id)):
        ways.append(
            tile(_("{name} builds it now", name=player.name), ft.Icons.CONSTRUCTION, entering(ui, build))
        )
    return ways


@dataclass(eq=False)
class CardNumbersSheet(Sheet):
    """Steppers for a card whose numbers differ from the app's."""

    tall = True
    card: Card
    amounts: dict[str, int] = field(default_factory=dict)

    def unsaved(self) -> str:
        return self.card.name if self.amounts else ""

    def draw(self, ui: TableState) -> ft.Control:
        controller, card = ui.controller, self.card

        def nudge(name: str, step: int) -> None:
            self.amounts[name] = max(0, self.amounts.get(name, card.amounts[name]) + step)
            ui.window.redraw()

        def correct() -> None:
            if not enter(ui):
                add_to_notice(ui.controller, not_corrected(card.name))
                return
            try:
                replay = with_the_card(controller.match, card.key, self.amounts)
            except IllegalMove as refusal:
                controller.refuse(refusal)
                return
            if replay.conflict:
                ui.window.state.put(ConflictingCard(card.key, self.amounts))
                ui.leave_for("mend/card")
            else:
                controller.rewrite(replay.match, outcome(controller.match, replay), card.key)

        foot = (
            button(_("Use in this and later games"), controller.keypad.guarded(correct), main=True)
            if self.amounts
            else button(_("Done"), partial(ui.close, self))
        )
        return tall_page(heading(_("Correct a card")), card_editor(card.corrected(self.amounts), nudge), foot)
