"""The questions of light tracking: points from advisors, counts, and the goods held on the way back."""

from dataclasses import replace
from functools import partial
from typing import Any

import flet as ft

from companion._engine import (
    GOODS,
    Count,
    Counted,
    Holds,
    HowMany,
    Player,
    Points,
    Question,
    Stock,
    WhatIsHeld,
    amount_in_words,
    change_in_words,
    goods_in_words,
    in_words,
)
from companion._i18n import _, signed
from companion._ui.shell.controller import Controller
from companion._ui.table.dock import (
    corner_key,
    frame,
    in_rows,
    key_face,
    odds_button,
    others_to_pick,
    player_picker,
)
from companion._ui.table.keys import key
from companion._ui.table.layout import GAP, KEY_ROW, Layout
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import card, column, row
from companion._ui.widgets.buttons import TARGET, button_face
from companion._ui.widgets.words import faint, title

# What the advisors of the board take and give.
_POINTS = (-1, 1, 3)


def players_and_points(controller: Controller, player: Player) -> ft.Control:
    """One row: a key for each player, also those who have answered, and keys for this one's points."""

    def score(vp: int) -> None:
        picked = controller.draft.seat
        if controller.play(Points(player.seat, vp)):
            controller.pick(picked)

    def points(vp: int) -> ft.Control:
        label = _("{change} for {name}", change=change_in_words(Stock(vp=vp)), name=player.name)
        face = card(column([title(signed(vp, plus=True), 19), art.icon("vp", 20)], 0, centred=True))
        return key(controller, label, face, partial(score, vp), width=44)

    everyone = controller.match.state.position.playing()
    able = [one for one in everyone if controller.session.may_answer_for(controller.actor, one.seat)]
    picker = [player_picker(controller, able, player)] if len(able) > 1 else []
    return row([ft.Stack(picker, expand=True), *map(points, _POINTS)], GAP, height=KEY_ROW)


def picked_for_points(controller: Controller, question: Question[Any]) -> Player | None:
    """A player who has answered, and was picked again for points that came to mind later."""
    player = question.state.position.players.get(controller.draft.seat or "")
    return player if question.state.position.light and player not in controller.answering else None


def late_points(controller: Controller, question: Question[Any]) -> ft.Control | None:
    """The dock for such a player, if one is picked."""
    if not (player := picked_for_points(controller, question)):
        return None
    return frame(
        controller,
        replace(question, players=(player,)),
        [players_and_points(controller, player)],
        prompt=_("{name}: any more points?", name=player.name),
        beside=[corner_key(controller, _("Done"), partial(controller.pick, None), "ENTER")],
        passable=False,
    )


def how_many(controller: Controller, question: HowMany, layout: Layout) -> ft.Control:
    if late := late_points(controller, question):
        return late
    body = others_to_pick(controller)
    player, tens, soldiers = question.player, sum(controller.draft.numbers), question.what is Counted.SOLDIERS
    keys = [
        key(
            controller,
            amount_in_words(question.what, n) if soldiers else goods_in_words(n),
            key_face([title(n, 24)], available=True),
            partial(controller.play, Count(player.seat, question.what, n)),
            expand=True,
        )
        for n in range(tens, tens + 11)
    ]
    more = card(title("+10", 18, theme.FAINT), alignment=ft.Alignment.CENTER)
    keys.append(
        key(controller, _("Ten more"), more, partial(controller.draft.numbers.append, 10), expand=True)
    )
    if soldiers:
        body = [players_and_points(controller, player)]
    beside = [odds_button(controller)] if soldiers else [art.icon("good", 30)]
    return frame(controller, question, [*in_rows(keys, 6, TARGET, layout.keys_height), *body], beside=beside)


def what_is_held(controller: Controller, question: WhatIsHeld) -> ft.Control:
    body = others_to_pick(controller)
    held = Stock.of(controller.draft.goods)
    keys = [
        key(
            controller,
            _("Add {one}", one=amount_in_words(count, 1)),
            key_face([row([title(held[count], 26), art.icon(count, 32)], centred=True)], available=True),
            partial(controller.draft.goods.append, count),
            expand=True,
        )
        for count in (*GOODS, "tokens")
    ]

    def enter() -> None:
        # Not `held`: another tap may have come since the drawing.
        controller.play(Holds(question.player.seat, Stock.of(controller.draft.goods)))

    label = _("Holds {goods}", goods=in_words(held))
    confirm = key(
        controller, label, button_face(label, main=True), enter, shortcut="ENTER", height=TARGET + 4
    )
    hint = faint(_("One tap for each piece. Undo takes one back."))
    return frame(controller, question, [*body, hint, row(keys, GAP, height=KEY_ROW), confirm])
