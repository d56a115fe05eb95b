"""Asks whether a card whose numbers have a single source matches the real one, until somebody answers."""

from dataclasses import replace

from companion._engine import Card, WhichKingsDie, WhichNeutralDice, WhichRecruits, WhichRoll, WhichVisits
from companion._i18n import _
from companion._ui.shell.controller import Notice
from companion._ui.table.sheets.cards import CardNumbersSheet
from companion._ui.table.state import TableState

_ROOMY = (WhichRoll, WhichNeutralDice, WhichVisits, WhichRecruits, WhichKingsDie)
"""The questions that leave room for a check. Light tracking asks few of them, so there it does not wait."""


def card_to_check(ui: TableState) -> Card | None:
    """A card in play that is still unchecked. The game goes on whether or not anyone answers."""
    question, position = ui.controller.question, ui.controller.match.state.position
    if not question or not (position.light or isinstance(question, _ROOMY)):
        return None
    players, checked = position.playing(), ui.window.settings.checked
    in_play = [
        *(player.governor for player in players),
        position.destiny,
        *(building for player in players for building in player.buildings),
    ]
    return next((card for card in in_play if card and card.doubtful and card.key not in checked), None)


def answer_check(ui: TableState, card: Card, *, same: bool) -> None:
    """Never ask about this card again, and open its numbers if the real one differs."""
    ui.window.guard.arm()
    ui.window.preferences.change(lambda was: replace(was, checked=(*was.checked, card.key)))
    if not same and card.amounts:
        ui.open(CardNumbersSheet(card))
    elif not same:
        ui.controller.tell(Notice(_("It has no number to change. Enter what yours does as a correction.")))
