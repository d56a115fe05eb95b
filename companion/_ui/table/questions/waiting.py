"""The dock while the question is a rival's, or another phone's."""

from dataclasses import replace
from typing import Any

import flet as ft

from companion._engine import Question, WhichSoldierToken
from companion._i18n import _, listed
from companion._ui.practice.table import waiting_dock
from companion._ui.shell.controller import Controller
from companion._ui.table.dock import frame, note
from companion._ui.table.questions.light import players_and_points
from companion._ui.table.questions.placing import hand
from companion._ui.widgets import art, theme
from companion._ui.widgets.characters import portrait
from companion._ui.widgets.words import faint, shortened, warning


def waiting(controller: Controller) -> ft.Control:
    question = controller.session.question
    assert question
    if controller.match.header.practice:
        return waiting_dock(controller)
    if rival := controller.session.rival_due:
        return _rivals_turn(controller, replace(question, players=(rival,)))
    me = controller.match.state.position.players.get(controller.actor.seat or "")
    if me is None:
        words = _("You are watching.")
    elif me in question.players:
        words = _("Your token lies face down. Undo takes it back.")
    else:
        words = _("You play as {name}. Your keys appear when it is your turn.", name=shortened(me.name))
    mark = art.shield(me.seat, 24) if me else ft.Icon(ft.Icons.VISIBILITY, color=theme.FAINT, size=24)
    keys = [note([mark, faint(words, 14, expand=True)])]
    if me and question.state.position.light:
        keys.append(players_and_points(controller, me))
    prompt = None
    if isinstance(question, WhichSoldierToken):
        question = replace(question, players=controller.session.awaited)
        prompt = _("Soldier tokens: waiting for {names}", names=listed(one.name for one in question.players))
    return frame(controller, question, keys, prompt=prompt, passable=False)


def _rivals_turn(controller: Controller, question: Question[Any]) -> ft.Control:
    rival = question.player
    body = hand(rival) if rival.dice else note([])
    if controller.session.own_move_failed:
        body = warning(
            _(
                "{name} cannot find a move. The host can take the seat over: Menu, This game, Rivals.",
                name=rival.name,
            )
        )
    mark = portrait(rival.rival.character if rival.rival else None, 44)
    prompt = _("{name} is thinking", name=rival.name)
    return frame(controller, question, [body], prompt=prompt, beside=[mark], passable=False)
