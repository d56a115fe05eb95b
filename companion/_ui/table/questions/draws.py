"""What is drawn or revealed at the table: a destiny card, an advisor tile, a soldier token."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion._engine import DrawDestiny, DrawTile, WhichDestiny, WhichSoldierToken, WhichTile
from companion._i18n import _, listed
from companion._ui.shell.controller import Controller
from companion._ui.table.layout import Layout
from companion._ui.table.questions.frame import frame, in_rows, key_face, one_at_a_time, picks
from companion._ui.table.questions.keys import GAP, key
from companion._ui.widgets import art, theme
from companion._ui.widgets.basics import CENTRE, card, clipped, column, row, tappable, text, title
from companion._ui.widgets.card_list import card_face, described, matching, nothing_found, search_field
from companion._ui.widgets.components import keyed
from companion._ui.widgets.text_size import held

_TOKENS = 68


def destiny(controller: Controller, question: WhichDestiny, layout: Layout) -> ft.Control:
    query, stamp = controller.search, controller.stamp
    rows = []
    for one in matching(question.state.box.destiny.values(), query):
        entry = DrawDestiny(one.id)
        face = card_face(one, dimmed=question.objection(entry) is not None)
        draw = partial(controller.tap, stamp, partial(controller.play, entry))
        rows.append(keyed(one.id, tappable(described(one), face, draw)))
    listing = column(rows or [nothing_found()], GAP, height=layout.grid - 40, scroll=ft.ScrollMode.ALWAYS)
    return frame(controller, question, [search_field(query, controller.look_for), listing])


def tile(controller: Controller, question: WhichTile, layout: Layout) -> ft.Control:
    keys = []
    for rank, one in question.state.box.tiles.items():
        content = [
            row([title(rank, 20), art.advisor(one, 26)], 2, centred=True),
            clipped(text(one.name, min(11, 140 / len(one.name)), theme.FAINT)),
        ]
        face = key_face(content, available=question.objection(DrawTile(rank)) is None)
        draw, describe = partial(controller.play, DrawTile(rank)), partial(controller.describe, one)
        keys.append(
            key(
                controller,
                _("Tile {rank}, {name}", rank=rank, name=one.name),
                face,
                draw,
                hold=describe,
                expand=True,
            )
        )
    return frame(controller, question, in_rows(keys, 4, min(58, layout.grid / 4 - GAP), layout.grid))


def soldier_token(controller: Controller, question: WhichSoldierToken) -> ft.Control:
    if controller.asked_has_a_phone:
        return _left_to_the_phones(controller, question)
    question, others = one_at_a_time(controller, question)
    keys = []
    for entry in question.candidates():
        content = [row([title(entry.token, 30), art.icon("soldiers", 26)], 2, centred=True)]
        face = key_face(content, available=question.objection(entry) is None)
        keys.append(
            key(controller, _("Token {n}", n=entry.token), face, partial(controller.play, entry), expand=True)
        )
    secretly = _("{name}: choose a soldier token in secret", name=question.player.name)
    body = [*others, row(keys, GAP, height=_TOKENS)]
    return frame(controller, question, body, prompt=secretly if controller.secret else None)


def _left_to_the_phones(controller: Controller, question: WhichSoldierToken) -> ft.Control:
    """A guest's secret is not the host's next question. The note keeps the keys' place from a double tap."""
    players = controller.answering
    words = text(_("They choose on their own phones. Tap a name to choose for them."), 14, theme.FAINT)
    note = card(held(words), theme.DIMMED, padding=10, height=_TOKENS, alignment=CENTRE)
    prompt = _("Soldier tokens: waiting for {names}", names=listed(one.name for one in players))
    names = picks(controller, [(one.seat, one.name) for one in players], "")
    return frame(controller, replace(question, players=players), [names, note], prompt=prompt)
