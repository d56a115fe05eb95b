"""Pickers for goods: to take, to trade, to lose, and to pay for soldiers."""

from functools import partial
from typing import Any

import flet as ft

from companion._engine import (
    BATTLE,
    GOODS,
    NOTHING,
    RECRUITING,
    Choice,
    IllegalMove,
    Move,
    Quantity,
    Recruit,
    Stock,
    WhichRecruits,
    amount_in_words,
    cannot_pay,
    change_in_words,
    goods_in_words,
    strength_so_far,
)
from companion._i18n import _, ngettext
from companion._referee.outlook import enemy_range
from companion._ui.shell.controller import Controller, Notice
from companion._ui.table.layout import Layout
from companion._ui.table.links import odds_button
from companion._ui.table.questions.frame import frame, in_rows, key_face, one_at_a_time
from companion._ui.table.questions.keys import GAP, key
from companion._ui.widgets import art, theme
from companion._ui.widgets.amounts import change_row, exchange
from companion._ui.widgets.basics import TARGET, button_face, card, column, row, tappable, text, title


def choice(controller: Controller, question: Choice[Any], layout: Layout) -> ft.Control:
    """Every possible answer is one key."""
    question, body = one_at_a_time(controller, question)
    entries: list[Move] = list(question.candidates())
    few = len(entries) <= 4
    across = len(entries) if few else 3 if len(entries) <= 9 else 4
    # With many keys there is room only for the goods, so what comes with any choice is said once.
    first = question.change(entries[0])
    same = (
        count
        for count in ("tokens", "soldiers", "vp")
        if all(question.change(one)[count] == first[count] for one in entries)
    )
    always = NOTHING if few else Stock(**{count: first[count] for count in same})
    if always:
        body.append(row([text(_("With any choice:"), 13), change_row(always, 18)], centred=True))
    keys = []
    for entry in entries:
        change = question.change(entry)
        label = change_in_words(change)
        varying = change - always
        content = [
            exchange(
                (-varying).floored(), varying.floored(), 96 if across == 3 else 72 if across == 4 else 150
            )
        ]
        if few:
            content.append(text(label.replace(", ", "\n"), 12, theme.FAINT, text_align=ft.TextAlign.CENTER))
        face = key_face(content, available=question.objection(entry) is None)
        keys.append(key(controller, label, face, partial(controller.play, entry), expand=True))
    return frame(
        controller,
        question,
        [*body, *in_rows(keys, across, (92 if len(first.items()) > 2 else 84) if few else 54, layout.grid)],
    )


def recruit(controller: Controller, question: WhichRecruits) -> ft.Control:
    player, state = question.player, question.state
    paid = Stock.of(controller.goods)
    entry = Recruit(player.seat, paid)
    soldiers = question.gain(entry).soldiers

    def add(good: str) -> None:
        if reason := cannot_pay(player, paid + Stock.of([good])):
            to_a_whole_soldier = Stock.of(
                [good] * (question.rate - (paid.goods + paid.tokens) % question.rate)
            )
            controller.refuse(
                IllegalMove(reason, RECRUITING), Recruit(player.seat, paid + to_a_whole_soldier)
            )
        else:
            controller.goods.append(good)

    def confirm() -> None:
        if paid:
            controller.play(entry)
        else:
            controller.tell(Notice(_("First tap the goods to pay with, or pass.")))

    keys = []
    for good in (*GOODS, *["tokens"] * question.takes_tokens):
        left = player.stock[good] - paid[good]
        amount = row(
            [art.icon(good, 34), *([title(f"−{paid[good]}", 26, theme.BAD)] if paid[good] else [])],
            centred=True,
        )
        content = column([amount, text(_("{n} left", n=left), 12, theme.FAINT)], 2, centred=True)
        face = card(content, rim=theme.GOLD) if left else card(content, theme.DIMMED)
        keys.append(
            key(
                controller,
                _("Pay {good}", good=amount_in_words(good, 1)),
                face,
                partial(add, good),
                expand=True,
            )
        )

    low, high = enemy_range(state)
    outlook = _(
        "Strength {n} before reinforcements. This year's enemy has {low} to {high}.",
        n=strength_so_far(state, player) + soldiers,
        low=low,
        high=high,
    )
    if spare := (paid.goods + paid.tokens) % question.rate:
        label = _("Add {goods}", goods=goods_in_words(question.rate - spare))
    else:
        label = (
            ngettext("Recruit {n} soldier", "Recruit {n} soldiers", soldiers)
            if paid
            else _("Tap goods to pay")
        )
    enter = button_face(label, main=bool(paid) and not spare, leading=art.icon("soldiers", 26))
    terms = [amount_in_words("soldiers", player.stock.soldiers + soldiers)]
    terms += [f"{n:+} {one.name}" for one, n in state.bonuses(player, Quantity.STRENGTH)]
    explain = partial(controller.tell, Notice(", ".join(terms), BATTLE))
    note = tappable(
        outlook, row([art.icon("strength", 20), text(outlook, 13, expand=True)], 6), explain, height=TARGET
    )
    return frame(
        controller,
        question,
        [note, row(keys, GAP, height=72), key(controller, label, enter, confirm, height=TARGET + 4)],
        beside=[odds_button(controller)],
    )
