"""What is drawn or revealed at the table: a destiny card, an advisor tile, a soldier token."""

from functools import partial

import flet as ft

from companion._engine.audience import WhichTile
from companion._engine.destiny import WhichDestiny
from companion._engine.entries import DrawDestiny, DrawTile
from companion._engine.reinforcements import WhichSoldierToken
from companion._i18n import _
from companion._ui import art, theme
from companion._ui.card_list import card_face, described, matching, nothing_found, search_field
from companion._ui.components import keyed
from companion._ui.layout import Layout
from companion._ui.questions.frame import GAP, frame, in_rows, key, key_face, one_at_a_time
from companion._ui.sitting import Sitting
from companion._ui.widgets import clipped, column, row, tappable, text, title


def destiny(sitting: Sitting, question: WhichDestiny, layout: Layout) -> ft.Control:
    query, stamp = sitting.search, sitting.stamp
    rows = []
    for one in matching(question.table.box.destiny.values(), query):
        entry = DrawDestiny(one.id)
        face = card_face(one, dimmed=question.objection(entry) is not None)
        draw = partial(sitting.tap, stamp, partial(sitting.play, entry))
        rows.append(keyed(one.id, tappable(described(one), face, draw)))
    listing = column(rows or [nothing_found()], GAP, height=layout.grid - 40, scroll=ft.ScrollMode.ALWAYS)
    return frame(sitting, question, [search_field(query, sitting.look_for), listing])


def tile(sitting: Sitting, question: WhichTile, layout: Layout) -> ft.Control:
    keys = []
    for rank, one in question.table.box.tiles.items():
        content = [
            row([title(rank, 20), art.advisor(one, 26)], 2, centred=True),
            clipped(text(one.name, min(11, 140 / len(one.name)), theme.FAINT)),
        ]
        face = key_face(content, available=question.objection(DrawTile(rank)) is None)
        draw, describe = partial(sitting.play, DrawTile(rank)), partial(sitting.describe, one)
        keys.append(
            key(
                sitting,
                _("Tile {rank}, {name}", rank=rank, name=one.name),
                face,
                draw,
                hold=describe,
                expand=True,
            )
        )
    return frame(sitting, question, in_rows(keys, 4, min(58, layout.grid / 4 - GAP), layout.grid))


def soldier_token(sitting: Sitting, question: WhichSoldierToken) -> ft.Control:
    question, picks = one_at_a_time(sitting, question)
    keys = []
    for entry in question.candidates():
        content = [row([title(entry.token, 30), art.icon("soldiers", 26)], 2, centred=True)]
        face = key_face(content, available=question.objection(entry) is None)
        keys.append(
            key(sitting, _("Token {n}", n=entry.token), face, partial(sitting.play, entry), expand=True)
        )
    secretly = _("{name}: choose a soldier token in secret", name=question.player.name)
    body = [*picks, row(keys, GAP, height=68)]
    return frame(sitting, question, body, prompt=secretly if sitting.secret else None)
