"""The sheets about cards: those in force, one of them, and its numbers."""

from contextlib import suppress
from functools import partial

import flet as ft

from companion._engine.cards import Building, Card
from companion._engine.entries import Add, Build, Remove
from companion._engine.refusals import IllegalMove
from companion._i18n import _
from companion._ui import art
from companion._ui.card_editor import card_editor
from companion._ui.card_list import caveat, name_of
from companion._ui.desk import CardNumbers, Desk, OfCard, not_corrected
from companion._ui.in_force import everything_in_force
from companion._ui.mending.pending_change import CARD, with_the_card
from companion._ui.sheets.parts import heading, page, rule_tile, tall_page
from companion._ui.widgets import button, tile


def in_force(desk: Desk) -> ft.Control:
    cards = everything_in_force(desk.sitting.match.table, lambda card: desk.open(OfCard(card)))
    return tall_page(heading(_("In force")), cards)


def about(desk: Desk, sheet: OfCard) -> ft.Control:
    card = sheet.card
    body = [rule_tile(desk, card)]
    if isinstance(card, Building) and sheet.seat and desk.takes_corrections:
        body += _corrections(desk, card, sheet.seat)
    if isinstance(card, Card) and card.amounts and desk.owns_the_game:
        correct = desk.deliberate(partial(desk.open, CardNumbers(card)))
        body.append(tile(_("My card says otherwise"), ft.Icons.EDIT, correct, caveat(card)))
    return page(heading(name_of(card), *([art.card(card, 32)] if isinstance(card, Building) else [])), body)


def _corrections(desk: Desk, building: Building, seat: str) -> list[ft.Control]:
    player = desk.sitting.match.table.position.players[seat]
    if building in player.buildings:
        label = _("{name} does not own it", name=player.name)
        return [
            tile(label, ft.Icons.REMOVE, desk.enters(Remove(seat, building.id)), _("Its points go with it."))
        ]
    label, note = _("{name} owns it", name=player.name), _("Its points come with it, but not its price.")
    ways: list[ft.Control] = [tile(label, ft.Icons.ADD, desk.enters(Add(seat, building.id)), note)]
    # The only way for one who was skipped for want of goods, or who did not wait their turn.
    if desk.may_stand(build := Build(seat, building.id)):
        ways.append(
            tile(_("{name} builds it now", name=player.name), ft.Icons.CONSTRUCTION, desk.enters(build))
        )
    return ways


def numbers(desk: Desk, sheet: CardNumbers) -> ft.Control:
    sitting, card, stamp = desk.sitting, sheet.card, desk.sitting.stamp

    def nudge(name: str, step: int) -> None:
        sheet.amounts[name] = max(0, sheet.amounts.get(name, card.amounts[name]) + step)
        desk.window.redraw()

    def correct() -> None:
        if not desk.enter():
            desk.add_to_notice(not_corrected(card.name))
            return
        with suppress(IllegalMove):
            if with_the_card(sitting, card.key, sheet.amounts).conflict:
                desk.window.drafts[CARD] = card.key, sheet.amounts
                desk.leave("mend/card")
                return
        sitting.correct_card(card.key, sheet.amounts)

    foot = (
        button(_("Use in this and later games"), partial(sitting.tap, stamp, correct), main=True)
        if sheet.amounts
        else button(_("Done"), partial(desk.close, sheet))
    )
    return tall_page(heading(_("Correct a card")), card_editor(card.corrected(sheet.amounts), nudge), foot)
