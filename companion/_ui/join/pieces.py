"""The fields of joining that ask what lies on cards and advisors."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion._engine import Piece, PieceQuestion, State
from companion._i18n import _
from companion._referee import JoinedStart
from companion._ui.join.form import JoinForm
from companion._ui.table.in_force import piece_in_words
from companion._ui.widgets import art
from companion._ui.widgets.amounts import piled
from companion._ui.widgets.boxes import card, column, grid, row
from companion._ui.widgets.buttons import option
from companion._ui.widgets.counts import stepper
from companion._ui.widgets.panels import section
from companion._ui.widgets.words import muted, text, title


def piece_fields(joining: JoinForm, start: JoinedStart, seat: str | None) -> dict[str, ft.Control]:
    """The fields for one player's cards, or with None for the whole table's, by name."""
    return {one.field: _field(joining, start, one) for one in start.piece_questions if one.seat == seat}


def _field(joining: JoinForm, start: JoinedStart, question: PieceQuestion) -> ft.Control:
    state, answer, name = start.state, start.answer(question), question.card.name
    give = joining.editing(partial(start.give_answer, question))
    if len(question.kinds) == 1:
        words = piece_in_words(state, replace(question.kinds[0], number=len(answer), seat=None))
        less = partial(give, answer[1:]) if answer else None
        more = partial(give, [*answer, 0]) if len(answer) < question.most_each[0] else None
        steps = {_("One less on {card}", card=name): less, _("One more on {card}", card=name): more}
        control: ft.Control = card(stepper(title(words, 18, centred=True), steps))
    else:
        keys = []
        for index, kind in enumerate(question.kinds):
            n, add = answer.count(index), partial(give, question.with_one_more(answer, index))
            label = _("{what} ({card}), times {n}", what=piece_in_words(state, kind), card=name, n=n)
            keys.append(option(label, _face(state, question, kind, n), add, chosen=n > 0, height=54))
        control = column(grid(keys, 6, 4))
    return section(name, control, hint=question.question, picture="counts/good")


def _face(state: State, question: PieceQuestion, kind: Piece, n: int) -> ft.Control:
    top: list[ft.Control] = [title(kind.spot.rank, 17)] if kind.spot and not question.on_one_spot else []
    top += piled(kind.stock, 20) or [
        art.advisor(state.advisor(kind.spot), 20) if kind.spot else art.die(art.WHITE, 6, 20)
    ]
    return column([row(top, 1, centred=True), muted(text(f"× {n}", 13), not n)], 0, centred=True)
