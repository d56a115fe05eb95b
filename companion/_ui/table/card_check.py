"""Asks, as a card comes into play, whether ours matches the table's own. It never holds the game up."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion._engine import Card, Match, Phase
from companion._i18n import _
from companion._ui.shell.controller import Notice
from companion._ui.table.ui_state import CardNumbers, UiState
from companion._ui.widgets import theme
from companion._ui.widgets.basics import TARGET, button, card, column, row, text, title


def card_check(ui: UiState) -> ft.Control | None:
    checked = ui.window.settings.checked
    unchecked = (one for one in _new_cards(ui.controller.match) if one.doubtful and one.key not in checked)
    one = next(unchecked, None) if ui.owns_the_game else None
    if one is None:
        return None

    def answer(*, same: bool) -> None:
        ui.window.guard.arm()
        ui.window.preferences.change(lambda was: replace(was, checked=(*was.checked, one.key)))
        if not same and one.amounts:
            ui.open(CardNumbers(one))
        elif not same:
            ui.controller.tell(
                Notice(_("It has no number to change. Enter what yours does as a correction."))
            )

    keys = [
        button(label, ui.deliberate(partial(answer, same=same)), expand=True, height=TARGET)
        for label, same in ((_("Mine differs"), False), (_("It matches"), True))
    ]
    question = title(_("{card}: check against your card, just this once", card=one.name), 15, theme.ACCENT)
    return card(column([question, text(one.text, 13), row(keys)]), theme.CARD, theme.ACCENT, padding=6)


def _new_cards(match: Match) -> list[Card]:
    """They count as new until everyone has rolled."""
    position, start = match.state.position, match.header.position
    players = position.players.values()
    opening = position.phase <= Phase.SPRING or (position.year, position.phase) == (start.year, start.phase)
    if position.over or not opening or all(player.dice for player in players):
        return []
    governors = [player.governor for player in players if player.governor and position.year == start.year]
    return [*governors, *([position.destiny] if position.destiny else [])]
