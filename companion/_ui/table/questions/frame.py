"""What all questions share: a heading that says who is asked what, `Pass` in one place, and the keys."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import flet as ft

from companion._engine import Pass, Question
from companion._i18n import _
from companion._ui.shell.controller import Controller
from companion._ui.table.questions.keys import GAP, key
from companion._ui.widgets import art, theme
from companion._ui.widgets.basics import (
    TARGET,
    UNCLIPPED,
    button_face,
    card,
    clipped,
    column,
    muted,
    named,
    option,
    row,
    shortened,
    text,
    title,
)
from companion._ui.widgets.components import memo
from companion._ui.widgets.text_size import held, text_scale

Q = TypeVar("Q", bound=Question[Any])


def key_face(content: Sequence[ft.Control], *, available: bool) -> ft.Control:
    if available:
        return card(column(content, 1, centred=True), rim=theme.GOLD, padding=2)
    return card(muted(column(content, 1, centred=True)), theme.DIMMED, padding=2)


def frame(
    controller: Controller,
    question: Question[Any],
    body: Sequence[ft.Control],
    *,
    prompt: str | None = None,
    beside: Sequence[ft.Control] = (),
    passable: bool = True,
) -> ft.Control:
    prompt = shown = prompt or question.prompt()
    # A long name gives way, or it would push the question itself out of the heading.
    for player in question.players:
        shown = shown.replace(player.name, shortened(player.name), 1)
    large = text_scale() > 1
    words = named(
        prompt,
        held(clipped(title(shown, 17), 4 if large else 2), 1.3),
        container=True,
        live_region=True,
        # Made anew, so that the same words asked twice are announced twice.
        key=f"prompt-{controller.stamp}-{len(controller.match.entries)}",
        identifier=f"entry-{len(controller.match.entries) + 1}",
        expand=True,
    )
    heading = [*([art.shield(question.player.seat, 30)] if question.players else []), words, *beside]
    if question.optional and passable:
        decline = partial(controller.play, Pass(question.player.seat))
        heading.append(
            key(controller, _("Pass"), _pass_face(), decline, shortcut="P", width=68, height=TARGET)
        )
    return column([row(heading, 6, height=None if large else TARGET), *body], GAP, tight=True)


@memo
def _pass_face() -> ft.Control:
    return held(button_face(_("Pass"), side=0))


def panel(controls: Sequence[ft.Control]) -> ft.Control:
    return ft.Container(
        column(controls, GAP, tight=True),
        bgcolor=theme.BOARD,
        padding=ft.Padding(6, 6, 6, 8),
        border_radius=ft.BorderRadius(14, 14, 0, 0),
        clip_behavior=UNCLIPPED,
    )


def one_at_a_time(controller: Controller, question: Q) -> tuple[Q, list[ft.Control]]:
    """Of several who may answer in any order: the question for one of them, and a row to pick another."""
    asked = controller.asked
    if asked is None or len(question.players) < 2:
        return question, []
    seats = [(player.seat, player.name) for player in question.players if player in controller.answering]
    return replace(question, players=(asked,)), [picks(controller, seats, asked.seat)] * (len(seats) > 1)


@memo
def picks(controller: Controller, seats: Sequence[tuple[str, str]], asked: str) -> ft.Control:
    keys = [
        option(
            _("Enter for {name}", name=name),
            column([art.shield(seat, 20), clipped(text(name, 11))], 1, centred=True),
            (lambda: None) if seat == asked else partial(controller.pick, seat),
            chosen=seat == asked,
            expand=True,
        )
        for seat, name in seats
    ]
    return row(keys, GAP)


def in_rows(keys: Sequence[ft.Control], across: int, height: float, room: float) -> list[ft.Control]:
    """They scroll only if there are too many for the room."""
    padded = [*keys, *(ft.Container(expand=True) for _gap in range(-len(keys) % across))]
    rows: list[ft.Control] = [
        row(padded[i : i + across], GAP, height=height) for i in range(0, len(padded), across)
    ]
    if len(rows) * (height + GAP) > room + GAP:
        return [column(rows, GAP, height=room, scroll=ft.ScrollMode.ALWAYS)]
    return rows
