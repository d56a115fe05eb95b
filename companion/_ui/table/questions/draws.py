"""What is drawn or revealed at the table: a destiny card, an advisor tile, a soldier token."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion._engine import DrawDestiny, DrawTile, Spot, WhichDestiny, WhichSoldierToken, WhichTile
from companion._i18n import _, listed
from companion._ui.shell.controller import Controller
from companion._ui.table.dock import frame, key_face, note, others_to_pick, player_picker
from companion._ui.table.keys import key
from companion._ui.table.layout import GAP, KEY_ROW, Layout
from companion._ui.table.questions.placing import AdvisorAction
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import column, row
from companion._ui.widgets.buttons import tappable
from companion._ui.widgets.card_list import card_face, described, matching, nothing_found, search_field
from companion._ui.widgets.components import keyed
from companion._ui.widgets.court import Highlight, Look
from companion._ui.widgets.words import faint, title


def destiny(controller: Controller, question: WhichDestiny, layout: Layout) -> ft.Control:
    def look_for(words: str) -> None:
        controller.draft.search = words
        controller.tell(None)

    query, rows = controller.draft.search, []
    for one in matching(question.state.box.destiny.values(), query):
        entry = DrawDestiny(one.id)
        face = card_face(one, dimmed=question.objection(entry) is not None)
        draw = controller.keypad.guarded(partial(controller.play, entry))
        rows.append(keyed(one.id, tappable(described(one), face, draw)))
    listing = column(
        rows or [nothing_found()], GAP, height=layout.keys_height - 56, scroll=ft.ScrollMode.ALWAYS
    )
    return frame(controller, question, [search_field(query, look_for), listing])


def tile(controller: Controller, question: WhichTile) -> ft.Control:
    hint = faint(_("Tap the advisor who has the tile's number."), 14, expand=True)
    return frame(controller, question, [note([ft.Icon(ft.Icons.BOOKMARK, color=theme.ACCENT), hint])])


def tile_answers(controller: Controller, question: WhichTile) -> dict[Spot, AdvisorAction]:
    def answer(entry: DrawTile) -> AdvisorAction:
        visits, free = tuple(question.state.position.visits(Spot(entry.rank))), not question.objection(entry)
        look = Look(visits, Highlight.OPEN if free else Highlight.DIMMED)
        return AdvisorAction(look, _("open") if free else _("closed"), partial(controller.play, entry))

    return {Spot(rank): answer(DrawTile(rank)) for rank in question.state.box.advisors}


def soldier_token(controller: Controller, question: WhichSoldierToken) -> ft.Control:
    if controller.has_a_phone(question.player) and controller.draft.seat != question.player.seat:
        return _left_to_the_phones(controller, question)
    others = others_to_pick(controller)
    keys = []
    for entry in question.candidates():
        content = [row([title(entry.token, 28), art.icon("soldiers", 24)], 2, centred=True)]
        face = key_face(content, available=question.objection(entry) is None)
        keys.append(
            key(controller, _("Token {n}", n=entry.token), face, partial(controller.play, entry), expand=True)
        )
    secretly = _("{name}: choose a soldier token in secret", name=question.player.name)
    body = [*others, row(keys, GAP, height=KEY_ROW)]
    return frame(controller, question, body, prompt=secretly if controller.session.secret else None)


def _left_to_the_phones(controller: Controller, question: WhichSoldierToken) -> ft.Control:
    """A guest's secret is not the host's next question. The note keeps the keys' place from a double tap."""
    players = controller.answering
    words = faint(_("They choose on their own phones. Tap a name to choose for them."), 14, expand=True)
    prompt = _("Soldier tokens: waiting for {names}", names=listed(one.name for one in players))
    names = player_picker(controller, players, None)
    return frame(controller, replace(question, players=tuple(players)), [names, note([words])], prompt=prompt)
