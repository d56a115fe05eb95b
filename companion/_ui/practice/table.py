"""What practice adds to the table: a wait that can be skipped, a card that was peeked at, and the end."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion._engine import Draw, Enemy, events
from companion._i18n import _
from companion._session import Practice
from companion._ui.shell.controller import Controller
from companion._ui.table.dock import frame, panel
from companion._ui.table.layout import KEY_ROW
from companion._ui.table.state import TableState
from companion._ui.widgets import art, theme
from companion._ui.widgets.armies import enemy_plaque
from companion._ui.widgets.boxes import CENTRE, card, row
from companion._ui.widgets.buttons import Action, button, tappable, tile
from companion._ui.widgets.card_list import described
from companion._ui.widgets.characters import portrait
from companion._ui.widgets.components import memo
from companion._ui.widgets.words import spoken, text, title, warning

BANNER = "#1f4634"
"""The colour of the top bar, so that practice is never taken for the group's game."""
PEEK_HEIGHT = 72


def waiting_dock(controller: Controller) -> ft.Control:
    """The dock while the app moves."""
    question, rival = controller.session.question, controller.session.rival_due
    assert question
    if chance := question.chance():
        rival, prompt = None, _("A card is drawn") if isinstance(chance, Draw) else _("The dice are rolling")
    else:
        prompt = _("{name} is thinking", name=rival.name) if rival else _("The others are moving")
    asked = replace(question, players=(rival,) if rival else ())
    face = [portrait(rival.rival.character, 44)] if rival and rival.rival else []
    body = _skip_key(controller)
    if controller.session.own_move_failed:
        body = warning(_("The app cannot find a move. Undo your last one, and try another."))
    return frame(controller, asked, [body], prompt=prompt, beside=face, passable=False)


@memo
def _skip_key(controller: Controller) -> ft.Control:
    """The key that hurries the app. It has no double-tap guard, which each of the app's moves would arm."""
    label = _("Skip the wait")
    words = [ft.Icon(ft.Icons.FAST_FORWARD, color=theme.FAINT), title(label, 17, theme.FAINT)]
    face = card(row(words, 8, centred=True), theme.DIMMED, alignment=CENTRE)
    return tappable(label, face, controller.session.pacer.hurry, height=KEY_ROW)


def just_seen(ui: TableState) -> Enemy | None:
    """The enemy card, if a person has peeked at it since their last move."""
    session = ui.controller.session
    news = session.match.state.events[ui.controller.changes.first_event :]
    people = session.people if isinstance(session, Practice) else []
    peeked = any(isinstance(event, events.Peeked) and event.seat in people for event in news)
    return ui.seen if peeked else None


@memo
def peeked_card(enemy: Enemy) -> ft.Control:
    label = _("You have peeked. On top lies: {card}", card=described(enemy))
    face = row(
        [art.icon("peek", 30), enemy_plaque(enemy, PEEK_HEIGHT - 8)], 8, centred=True, height=PEEK_HEIGHT
    )
    return spoken(label, face, live_region=True)


def ways_back(ui: TableState) -> list[ft.Control]:
    """The menu's key from a what-if to its real game. Other games have none."""
    if not (isinstance(session := ui.controller.session, Practice) and session.what_if):
        return []
    return [tile(_("Back to the real game"), ft.Icons.ARROW_BACK, ui.guarded(ui.window.back))]


def closing_dock(ui: TableState, session: Practice) -> ft.Control:
    """The dock of a finished game. A what-if compares its score with the real one."""
    window, lines = ui.window, []
    name = _("Play again")
    leave: Action = partial(window.page.navigate, "/practice")
    if session.what_if:
        seat, games = session.what_if.seat, (session.match, session.recorded)
        player, real = (game.state.position.players[seat] for game in games)
        words = _(
            "What if: {name} ends with {vp} VP. In the real game it was {real}.",
            name=player.name,
            vp=player.stock.vp,
            real=real.stock.vp,
        )
        lines.append(text(words, 15, centred=True))
        name, leave = _("Back to the real game"), window.back
    keys = [
        button(name, ui.guarded(leave), expand=3),
        button(_("Finale"), ui.guarded(partial(window.go, "finale")), main=True, expand=2),
    ]
    return panel([*lines, row(keys, 6)])
