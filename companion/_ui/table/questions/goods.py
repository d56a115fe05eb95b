"""Pickers for goods: to take, to trade, to lose, and to pay for soldiers."""

from functools import partial
from itertools import islice
from math import ceil
from typing import Any

import flet as ft

from companion._engine import (
    GOODS,
    NOTHING,
    Choice,
    IllegalMove,
    Move,
    Pass,
    Recruit,
    Stock,
    WhichRecruits,
    amount_in_words,
    cannot_pay,
    change_in_words,
    goods_in_words,
    in_words,
    rules,
)
from companion._i18n import _, ngettext
from companion._ui.shell.controller import Controller, Notice
from companion._ui.table.dock import corner_key, frame, in_rows, key_face, odds_button, others_to_pick
from companion._ui.table.keys import key
from companion._ui.table.layout import GAP, KEY_ROW, Layout
from companion._ui.widgets import art, theme
from companion._ui.widgets.amounts import change_row, counted, exchange
from companion._ui.widgets.boxes import CENTRE, card, column, row
from companion._ui.widgets.buttons import TARGET
from companion._ui.widgets.words import clipped, faint, title


def choice(controller: Controller, question: Choice[Any], layout: Layout) -> ft.Control:
    """Every possible answer is one key."""
    picker = others_to_pick(controller)
    entries: list[Move] = list(question.candidates())
    changes = [question.change(entry) for entry in entries]
    # The keys show only what they differ in. The advisor on the stage shows the rest.
    same = (count for count in ("tokens", "soldiers", "vp") if len({one[count] for one in changes}) == 1)
    always = Stock(**{count: changes[0][count] for count in same}) if len(entries) > 4 else NOTHING
    most = max(sum(abs(n) for _count, n in (change - always).items()) for change in changes)
    fit = max(2, int(layout.keys_width // (min(most, 5) * 18 + 14)))
    across = ceil(len(entries) / ceil(len(entries) / fit))  # so that the rows are equally full
    keys = []
    for entry, change in zip(entries, changes, strict=True):
        varying = change - always
        goods = exchange((-varying).floored(), varying.floored(), layout.keys_width / across - 16)
        face = key_face([goods], available=question.objection(entry) is None)
        keys.append(
            key(controller, change_in_words(change), face, partial(controller.play, entry), expand=True)
        )
    rows = in_rows(keys, across, KEY_ROW if len(keys) <= across else TARGET, layout.keys_height)
    return frame(controller, question, [*picker, *rows], beside=[change_row(always, 18)] if always else [])


def recruit(controller: Controller, question: WhichRecruits) -> ft.Control:
    """Goods are tapped one by one, and then paid together."""
    player, paid = question.player, Stock.of(controller.draft.goods)
    lacking = -(paid.goods + paid.tokens) % question.rate

    def add(good: str) -> None:
        # Not `paid`: another tap may have come since the drawing.
        offered = Stock.of([*controller.draft.goods, good])
        if reason := cannot_pay(player, offered):
            whole_soldiers = offered + Stock.of([good] * (-(offered.goods + offered.tokens) % question.rate))
            controller.refuse(IllegalMove(reason, rules.RECRUITING), Recruit(player.seat, whole_soldiers))
        else:
            controller.draft.goods.append(good)

    def pile(good: str) -> ft.Control:
        left = player.stock[good] - paid[good]
        amount = [art.icon(good, 28), *([title(f"−{paid[good]}", 20, theme.BAD)] if paid[good] else [])]
        content = [row(amount, 0, centred=True), clipped(faint(_("{n} left", n=left), 11))]
        label, face = _("Pay {good}", good=amount_in_words(good, 1)), key_face(content, available=bool(left))
        return key(controller, label, face, partial(add, good), expand=2)

    piles = map(pile, (*GOODS, "tokens") if question.takes_tokens else GOODS)
    keys = row([*piles, _recruit_key(controller, question, paid, lacking)], GAP, height=KEY_ROW)
    return frame(controller, question, [*_others(controller), keys], beside=[odds_button(controller)])


def _recruit_key(controller: Controller, question: WhichRecruits, paid: Stock, lacking: int) -> ft.Control:
    """It pays what was tapped. Before any tap, it offers the only way to pay if there is just one."""

    def ways_to_pay() -> list[Recruit]:
        tapped = Stock.of(controller.draft.goods)
        return [Recruit(question.player.seat, tapped)] if tapped else list(islice(question.legal(), 2))

    def pay() -> None:
        # Not `ways`: another tap may have come since the drawing.
        if len(now := ways_to_pay()) == 1:
            controller.play(now[0])
        else:
            controller.tell(Notice(_("First tap the goods to pay with, or pass.")))

    ways = ways_to_pay()
    if len(ways) == 1 and not lacking:
        label = ngettext("Recruit {n} soldier", "Recruit {n} soldiers", question.gain(ways[0]).soldiers)
        price = counted(ways[0].goods.items(), 16, theme.CREAM)
        lines = [
            clipped(title(label, 14, theme.CREAM, centred=True), 2),
            row(price, 1, centred=True),
        ]
        face = card(column(lines, 0, centred=True), theme.BUTTON)
        label = _("{offer}, for {goods}", offer=label, goods=in_words(ways[0].goods))
    else:
        label = _("Add {goods}", goods=goods_in_words(lacking)) if paid else _("Tap goods to pay")
        words = clipped(title(label, 14, theme.FAINT, centred=True), 2)
        face = card(words, theme.DIMMED, alignment=CENTRE, padding=2)
    return key(controller, label, face, pay, shortcut="ENTER", expand=4)


def _others(controller: Controller) -> list[ft.Control]:
    """While the turn order is unknown: the others who may recruit, and one key for all of them to pass."""
    if not (picker := others_to_pick(controller)):
        return []
    passes = [Pass(one.seat) for one in controller.answering if not controller.has_a_phone(one)]
    everyone = [corner_key(controller, _("All pass"), partial(controller.play, *passes))] if passes else []
    return [row([ft.Stack(picker, expand=True), *everyone], GAP)]
