"""What a window shows while the question is a rival's, or another phone's."""

from dataclasses import replace
from typing import Any

import flet as ft

from companion._engine import Question, WhichSoldierToken
from companion._i18n import _, listed
from companion._ui.shell.controller import Controller
from companion._ui.table.questions.frame import frame
from companion._ui.table.questions.light import points
from companion._ui.widgets import art, theme
from companion._ui.widgets.basics import card, row, shortened, text, warning


def waiting(controller: Controller, question: Question[Any]) -> ft.Control:
    if rival := controller.rival_due:
        return _rivals_turn(controller, replace(question, players=(rival,)))
    me = controller.match.state.position.players.get(controller.seat or "")
    if me is None:
        note = _("You are watching.")
    elif me in question.players:
        note = _("Your token lies face down. Undo takes it back.")
    else:
        note = _("You play as {name}. Your keys appear when it is your turn.", name=shortened(me.name))
    mark = art.shield(me.seat, 24) if me else ft.Icon(ft.Icons.VISIBILITY, color=theme.FAINT, size=24)
    face = card(row([mark, text(note, 14, theme.FAINT, expand=True)], 8), theme.DIMMED, padding=10)
    prompt = None
    if isinstance(question, WhichSoldierToken):
        question = replace(question, players=controller.awaited)
        prompt = _("Soldier tokens: waiting for {names}", names=listed(one.name for one in question.players))
    late = [points(controller, me)] if me and question.state.position.light else []
    return frame(controller, question, [*late, face], prompt=prompt, passable=False)


def _rivals_turn(controller: Controller, question: Question[Any]) -> ft.Control:
    name, body = question.player.name, []
    if controller.session.rival_failed:
        words = _(
            "{name} cannot find a move. The host can take the seat over: Menu, This game, Rivals.", name=name
        )
        body.append(warning(words))
    mark = ft.Icon(art.RIVAL, color=theme.FAINT, size=24)
    prompt = _("{name} is thinking", name=name)
    return frame(controller, question, body, prompt=prompt, beside=[mark], passable=False)
