"""Joining: what lies on cards and advisors."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion._engine.pieces import Lot
from companion._engine.position import Piece
from companion._engine.table import Table
from companion._i18n import _
from companion._ui import art
from companion._ui.amounts import piled
from companion._ui.form_parts import Change, section
from companion._ui.in_force import piece_in_words
from companion._ui.join.start import Start
from companion._ui.widgets import (
    Action,
    card,
    column,
    grid,
    icon_button,
    muted,
    named,
    option,
    row,
    text,
    title,
)


def pieces(start: Start, seat: str | None, change: Change) -> list[ft.Control]:
    """Those of one player, or with None those of the whole table."""
    table, found = start.lots()
    return [_lot(start, table, lot, change) for lot in found if lot.seat == seat]


def _lot(start: Start, table: Table, lot: Lot, change: Change) -> ft.Control:
    answer = start.answer(lot)

    def sets(new: list[int]) -> Action:
        return change(partial(start.lay, lot, new))

    if len(lot.kinds) == 1:
        words = piece_in_words(table, replace(lot.kinds[0], number=len(answer), seat=None))
        more = sets([*answer, 0]) if len(answer) < lot.most_each[0] else None
        stepper = [
            icon_button(
                _("One less on {card}", card=lot.card.name),
                ft.Icons.REMOVE,
                sets(answer[1:]) if answer else None,
            ),
            named(words, title(words, 18, text_align=ft.TextAlign.CENTER), container=True, expand=True),
            icon_button(_("One more on {card}", card=lot.card.name), ft.Icons.ADD, more),
        ]
        return section(lot.card.name, card(row(stepper, 0)), hint=lot.question)
    keys = [
        option(
            _(
                "{what} ({card}), times {n}",
                what=piece_in_words(table, kind),
                card=lot.card.name,
                n=answer.count(place),
            ),
            _face(table, lot, kind, answer.count(place)),
            sets(lot.with_one_more(answer, place)),
            chosen=place in answer,
            height=54,
        )
        for place, kind in enumerate(lot.kinds)
    ]
    return section(lot.card.name, *grid(keys, 6, 4), hint=lot.question)


def _face(table: Table, lot: Lot, kind: Piece, n: int) -> ft.Control:
    top: list[ft.Control] = [title(kind.spot.rank, 17)] if kind.spot and not lot.on_one_spot else []
    top += piled(kind.stock, 20) or [
        art.advisor(table.advisor(kind.spot), 20) if kind.spot else art.die(art.WHITE, 6, 20)
    ]
    return column([row(top, 1, centred=True), muted(text(f"× {n}", 13), not n)], 0, centred=True)
