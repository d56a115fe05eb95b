"""Joining: what lies on cards and advisors."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion._engine import Piece, PieceQuestion, State
from companion._i18n import _
from companion._ui.join.frame import Edit
from companion._ui.join.start import Start
from companion._ui.table.in_force import piece_in_words
from companion._ui.widgets import art
from companion._ui.widgets.amounts import piled
from companion._ui.widgets.basics import (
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
from companion._ui.widgets.words import section


def pieces(start: Start, seat: str | None, change: Edit) -> dict[str, ft.Control]:
    """Those of one player, or with None those of the whole table."""
    state, found = start.piece_questions()
    return {asked.field: _question(start, state, asked, change) for asked in found if asked.seat == seat}


def _question(start: Start, state: State, asked: PieceQuestion, change: Edit) -> ft.Control:
    answer = start.answer(asked)

    def sets(new: list[int]) -> Action:
        return partial(change, start.lay, asked, new)

    if len(asked.kinds) == 1:
        words = piece_in_words(state, replace(asked.kinds[0], number=len(answer), seat=None))
        less = sets(answer[1:]) if answer else None
        more = sets([*answer, 0]) if len(answer) < asked.most_each[0] else None
        stepper = [
            icon_button(_("One less on {card}", card=asked.card.name), ft.Icons.REMOVE, less),
            named(words, title(words, 18, text_align=ft.TextAlign.CENTER), container=True, expand=True),
            icon_button(_("One more on {card}", card=asked.card.name), ft.Icons.ADD, more),
        ]
        return section(asked.card.name, card(row(stepper, 0)), hint=asked.question)
    keys = []
    for place, kind in enumerate(asked.kinds):
        n, add = answer.count(place), sets(asked.with_one_more(answer, place))
        label = _("{what} ({card}), times {n}", what=piece_in_words(state, kind), card=asked.card.name, n=n)
        keys.append(option(label, _face(state, asked, kind, n), add, chosen=n > 0, height=54))
    return section(asked.card.name, *grid(keys, 6, 4), hint=asked.question)


def _face(state: State, asked: PieceQuestion, kind: Piece, n: int) -> ft.Control:
    top: list[ft.Control] = [title(kind.spot.rank, 17)] if kind.spot and not asked.on_one_spot else []
    top += piled(kind.stock, 20) or [
        art.advisor(state.advisor(kind.spot), 20) if kind.spot else art.die(art.WHITE, 6, 20)
    ]
    return column([row(top, 1, centred=True), muted(text(f"× {n}", 13), not n)], 0, centred=True)
