"""What all questions share: a heading that says who is asked what, `Pass` in one place, and the keys."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import flet as ft

from companion._engine import Pass, Question
from companion._i18n import _
from companion._ui.shell.controller import Controller
from companion._ui.widgets import art, theme
from companion._ui.widgets.basics import (
    TARGET,
    UNCLIPPED,
    Action,
    ahead_of_the_ripple,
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
from companion._ui.widgets.text_size import held, text_scale

Q = TypeVar("Q", bound=Question[Any])
GAP = 4


def key(
    controller: Controller,
    label: str,
    face: ft.Control,
    action: Action,
    *,
    hold: Action | None = None,
    die: int | None = None,
    **size: Any,
) -> ft.Control:
    """Something to tap in answer. Only its clear top layer is made anew for each question."""
    unspoken = ft.Semantics(content=held(face), exclude_semantics=True)
    return ft.Stack(
        [unspoken, clear_key(controller, label, action, hold, die)], fit=ft.StackFit.EXPAND, **size
    )


def clear_key(
    controller: Controller,
    label: str,
    action: Action,
    hold: Action | None,
    die: int | None = None,
    **size: Any,
) -> ft.Control:
    """Flet hands a late tap to whichever control has taken the old one's place, unless their keys differ."""
    stamp = controller.stamp

    def tap() -> None:
        controller.tap(stamp, action, die)

    layer = ft.Container(
        # A guest's answer has to cross the Wi-Fi, so their keys ripple at once.
        None if controller.guest else ahead_of_the_ripple(tap),
        key=f"question-{stamp}",
        ink=True,
        border_radius=10,
        on_click=tap,
        on_long_press=(lambda: hold()) if hold else None,
        width=size.pop("width", None),
    )
    # Flutter rebuilds all that lies in the parent of a new control, so the layer has a parent to itself.
    return ft.Semantics(content=layer, label=label, button=True, container=True, **size)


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
        face = button_face(_("Pass"), side=0)
        heading.append(key(controller, _("Pass"), face, decline, width=68, height=TARGET))
    return column([row(heading, 6, height=None if large else TARGET), *body], GAP, tight=True)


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
    picks = [
        option(
            _("Enter for {name}", name=player.name),
            column([art.shield(player.seat, 20), clipped(text(player.name, 11))], 1, centred=True),
            (lambda: None) if player is asked else partial(controller.pick, player.seat),
            chosen=player is asked,
            quick=not controller.guest,
            expand=True,
        )
        for player in question.players
        if player in controller.answering
    ]
    return replace(question, players=(asked,)), [row(picks, GAP)] if len(picks) > 1 else []


def in_rows(keys: Sequence[ft.Control], across: int, height: float, room: float) -> list[ft.Control]:
    """They scroll only if there are too many for the room."""
    padded = [*keys, *(ft.Container(expand=True) for _gap in range(-len(keys) % across))]
    rows: list[ft.Control] = [
        row(padded[i : i + across], GAP, height=height) for i in range(0, len(padded), across)
    ]
    if len(rows) * (height + GAP) > room + GAP:
        return [column(rows, GAP, height=room, scroll=ft.ScrollMode.ALWAYS)]
    return rows
