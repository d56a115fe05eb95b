"""The questions of light tracking: what was built, how many there are, and what is held on the way back."""

from dataclasses import replace
from functools import partial
from typing import Any

import flet as ft

from companion._engine import (
    GOODS,
    SOLDIERS,
    Build,
    Building,
    Count,
    Holds,
    HowMany,
    Player,
    Points,
    Question,
    Stock,
    WhatIsHeld,
    WhichBuilding,
    amount_in_words,
    change_in_words,
    goods_in_words,
    in_words,
    rules,
)
from companion._i18n import _
from companion._ui.shell.controller import Controller
from companion._ui.table.layout import Layout
from companion._ui.table.links import odds_button, powers_button
from companion._ui.table.questions.frame import frame, in_rows, key_face, one_at_a_time, picks
from companion._ui.table.questions.keys import GAP, key
from companion._ui.widgets import art, theme
from companion._ui.widgets.basics import TARGET, button_face, card, clipped, row, text, title

# What the advisors of the board take and give.
_POINTS = (-1, 1, 3)


def next_buildings(controller: Controller, question: WhichBuilding, layout: Layout) -> ft.Control:
    """With no goods to compare, the next building of each row is all there is to show."""
    if late := _late_points(controller, question):
        return late
    question, _waiting = one_at_a_time(controller, question)
    keys = [
        _site(controller, entry, question.state.box.building(entry.building))
        for entry in question.candidates()
    ]
    sites = in_rows(keys, 5 if len(keys) <= 5 else 4, 76 if len(keys) <= 5 else 62, layout.grid)
    envoy: list[ft.Control] = [art.icon("envoy", 32)] if question.envoy else []
    return frame(
        controller,
        question,
        [*_everyone(controller, question.player), points(controller, question.player), *sites],
        beside=[*envoy, powers_button(controller, question.player.seat)],
    )


def _everyone(controller: Controller, chosen: Player) -> list[ft.Control]:
    """Also those who have answered, since their points may come to mind later."""
    players = controller.match.state.position.in_turn_order()
    seats = [
        (one.seat, one.name)
        for one in players
        if controller.session.may_answer_for(controller.actor, one.seat)
    ]
    return [picks(controller, seats, chosen.seat)] * (len(seats) > 1)


def _late_points(controller: Controller, question: Question[Any]) -> ft.Control | None:
    """For a player who was picked, and is no longer asked."""
    player = question.state.position.players.get(str(controller.focus))
    if player is None or player in question.players:
        return None
    back = key(
        controller,
        _("Done"),
        button_face(_("Done"), side=0),
        partial(controller.pick, None),
        shortcut="ENTER",
        width=68,
        height=TARGET,
    )
    return frame(
        controller,
        replace(question, players=(player,)),
        [*_everyone(controller, player), points(controller, player)],
        prompt=_("{name}: any more points?", name=player.name),
        beside=[back],
        passable=False,
    )


def _site(controller: Controller, entry: Build, building: Building) -> ft.Control:
    points = [title(building.vp, 16), art.icon("vp", 14)] if building.vp else []
    content = [
        row([art.card(building, 28), *points], 1, centred=True),
        clipped(text(building.name, 11, text_align=ft.TextAlign.CENTER), 2),
    ]
    return key(
        controller,
        _("{building}, {vp} VP", building=building.name, vp=building.vp),
        key_face(content, available=True),
        partial(controller.play, entry),
        hold=partial(controller.describe, building),
        expand=True,
    )


def points(controller: Controller, player: Player) -> ft.Control:
    def score(vp: int) -> None:
        focus = controller.focus
        controller.play(Points(player.seat, vp))
        if not controller.notice:
            controller.pick(focus)

    keys = [
        key(
            controller,
            _("{change} for {name}", change=change_in_words(Stock(vp=vp)), name=player.name),
            card(row([title(f"{vp:+}".replace("-", "−"), 20), art.icon("vp", 18)], 2, centred=True)),
            partial(score, vp),
            width=62,
        )
        for vp in _POINTS
    ]
    hint = clipped(text(rules.POINTS.name, 13, theme.FAINT, expand=True, text_align=ft.TextAlign.END), 2)
    return row([hint, *keys], GAP, height=TARGET)


def how_many(controller: Controller, question: HowMany, layout: Layout) -> ft.Control:
    if late := _late_points(controller, question):
        return late
    question, body = one_at_a_time(controller, question)
    player, tens, soldiers = question.player, sum(controller.faces), question.what == SOLDIERS
    keys = [
        key(
            controller,
            amount_in_words(SOLDIERS, n) if soldiers else goods_in_words(n),
            key_face([title(n, 24)], available=True),
            partial(controller.play, Count(player.seat, question.what, n)),
            expand=True,
        )
        for n in range(tens, tens + 11)
    ]
    more = card(title("+10", 18, theme.FAINT), alignment=ft.Alignment.CENTER)
    keys.append(key(controller, _("Ten more"), more, partial(controller.faces.append, 10), expand=True))
    if soldiers:
        body = [*_everyone(controller, player), points(controller, player)]
    beside = [odds_button(controller)] if soldiers else [art.icon("good", 30)]
    return frame(controller, question, [*body, *in_rows(keys, 6, TARGET, layout.grid)], beside=beside)


def what_is_held(controller: Controller, question: WhatIsHeld) -> ft.Control:
    question, body = one_at_a_time(controller, question)
    held = Stock.of(controller.goods)
    keys = [
        key(
            controller,
            _("Add {one}", one=amount_in_words(count, 1)),
            key_face([row([title(held[count], 26), art.icon(count, 32)], centred=True)], available=True),
            partial(controller.goods.append, count),
            expand=True,
        )
        for count in (*GOODS, "tokens")
    ]
    label, enter = (
        _("Holds {goods}", goods=in_words(held)),
        partial(controller.play, Holds(question.player.seat, held)),
    )
    confirm = key(
        controller, label, button_face(label, main=True), enter, shortcut="ENTER", height=TARGET + 4
    )
    hint = text(_("One tap for each piece. Undo takes one back."), 13, theme.FAINT)
    return frame(controller, question, [*body, hint, row(keys, GAP, height=64), confirm])
