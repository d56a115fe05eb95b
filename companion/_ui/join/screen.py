"""Joining a game under way: who plays, then the board, then a step for each player. Also its card lists."""

from functools import partial

import flet as ft

from companion._engine import rules
from companion._i18n import _
from companion._ui.join.board import board_step
from companion._ui.join.form import JoinForm
from companion._ui.join.player import player_step
from companion._ui.setup.cards import card_picker
from companion._ui.setup.steps import first_steps
from companion._ui.shell.window import Window
from companion._ui.widgets.words import shortened

_OWN_STEPS = ("board", "destiny", "past-destiny", "player", "governor")


def join_screen(window: Window, step: str = "", item: str = "") -> ft.Control:
    joining = window.state.of(JoinForm, partial(JoinForm, window))
    lineup = joining.lineup
    if step not in _OWN_STEPS or lineup.problem():
        return first_steps(window, lineup, _("Start mid-game"), _("Next: the board"), step, item)

    joining.follow_names()
    joining.save()
    seated = any(chair.seat == item for chair in lineup.chairs)
    if step == "player" and seated:
        return player_step(joining, item)
    if step == "governor" and seated:
        return _governors(joining, item)
    if step.endswith("destiny"):
        return _destiny_cards(joining, past=step == "past-destiny")
    return board_step(joining)


def _governors(joining: JoinForm, seat: str) -> ft.Control:
    def pick(governor: str) -> None:
        joining.draft.give_governor(seat, governor)
        back()

    state, back = joining.start().state, partial(joining.open_step, seat)
    players = state.position.players
    cards = state.setup.governors_for(len(players))
    taken = {one.governor.id for one in players.values() if one.governor and one.seat != seat}
    heading = _("Governor of {name}", name=shortened(players[seat].name))
    return card_picker(joining.window, heading, cards, pick, back, taken, _("No governor"))


def _destiny_cards(joining: JoinForm, *, past: bool) -> ft.Control:
    def pick(card: str) -> None:
        if past:
            joining.draft.past_destiny.append(card)
        else:
            joining.draft.destiny = card
        refusals = (one for one in joining.start().problems() if one.field == "destiny" and not one.may_stand)
        joining.problem = next(refusals, None)
        back()

    back = partial(joining.open_step, None)
    return card_picker(
        joining.window, rules.DESTINY.name, joining.lineup.choices.box().destiny.values(), pick, back
    )
