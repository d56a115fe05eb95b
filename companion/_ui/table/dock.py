"""The parts of the dock, where the open question is answered.

Its heading lies at the very bottom, so that the prompt and Pass never move. The keys lie above it.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

import flet as ft

from companion._engine import Pass, Player, Question
from companion._i18n import _
from companion._ui.shell.controller import Controller
from companion._ui.table.keys import key
from companion._ui.table.layout import GAP, KEY_ROW, MARGIN
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import CENTRE, card, column, row
from companion._ui.widgets.buttons import TARGET, Action, icon_button, option
from companion._ui.widgets.components import memo
from companion._ui.widgets.text_size import capped, text_scale
from companion._ui.widgets.words import clipped, muted, shortened, spoken, text, title

_CORNER_KEY = 76
"""The width of the key in the heading's corner."""


def panel(controls: Sequence[ft.Control]) -> ft.Control:
    """The dock's ground, with these controls on it."""
    return ft.Container(column(controls, GAP, tight=True), bgcolor=theme.BOARD, padding=MARGIN)


def frame(
    controller: Controller,
    question: Question[Any],
    keys: Sequence[ft.Control],
    *,
    prompt: str | None = None,
    beside: Sequence[ft.Control] = (),
    below: ft.Control | None = None,
    passable: bool = True,
) -> ft.Control:
    """Rows of keys above a heading. It says who is asked what, with more `beside` or `below` the words."""
    prompt = shown = prompt or question.prompt()
    # A long name gives way, or it would push the question itself out of the heading.
    for player in question.players:
        shown = shown.replace(player.name, shortened(player.name, 10 if below else 14), 1)
    large = text_scale() > 1 and not below
    size = 15 if below or len(shown) > 44 else 18
    words: ft.Control = spoken(
        prompt,
        capped(clipped(title(shown, size), 1 if below else 4 if large else 2), 1.3 if large else 1),
        live_region=True,
        key=f"prompt-{controller.keypad.stamp}-{len(controller.match.entries)}",
        identifier=f"entry-{len(controller.match.entries) + 1}",
    )
    words = column([words, *([below] if below else [])], 1, tight=True, expand=True)
    heading = [
        *([art.shield(question.player.seat, 34)] if question.players and not below else []),
        words,
        *beside,
    ]
    if question.optional and passable:
        heading.append(
            corner_key(controller, _("Pass"), partial(controller.play, Pass(question.player.seat)), "P")
        )
    return column([*keys, row(heading, 6, height=None if large else TARGET)], GAP, tight=True)


def corner_key(
    controller: Controller, label: str, action: Action, shortcut: str | None = None, *, main: bool = False
) -> ft.Control:
    """The key at the end of the heading: Pass, Back or Done."""
    return key(
        controller,
        label,
        _corner_face(label, main),
        action,
        shortcut=shortcut,
        width=_CORNER_KEY,
        height=TARGET,
    )


@memo
def _corner_face(label: str, main: bool) -> ft.Control:
    ink, fill = (theme.CREAM, theme.BUTTON) if main else (theme.INK, theme.CARD)
    return capped(
        card(
            clipped(title(label, 18 if len(label) < 9 else 15, ink, centred=True), 2),
            fill,
            alignment=CENTRE,
        ),
        1,
    )


def odds_button(controller: Controller) -> ft.Control:
    """A way to the odds. They are never shown unasked, since working them out is part of the game."""
    return _link(controller, _("Odds"), ft.Icons.PERCENT, "odds")


def powers_button(controller: Controller, seat: str) -> ft.Control:
    return _link(controller, _("What the buildings do"), ft.Icons.INFO_OUTLINE, f"legend/{seat}")


@memo
def _link(controller: Controller, label: str, icon: ft.IconData, path: str) -> ft.Control:
    if controller.session.in_the_past:
        return ft.Container()  # it would lead to another position
    return icon_button(
        label, icon, partial(ft.context.page.navigate, f"/game/{controller.session.id}/{path}")
    )


def key_face(content: Sequence[ft.Control], *, available: bool) -> ft.Control:
    if available:
        return card(column(content, 1, centred=True), rim=theme.GOLD, padding=2)
    return card(muted(column(content, 1, centred=True)), theme.DIMMED, padding=2)


def note(content: Sequence[ft.Control]) -> ft.Control:
    """Words or pieces in the place of the row of keys, so that the dock keeps its height."""
    return ft.Container(capped(row(content, 8, centred=True)), height=KEY_ROW, alignment=CENTRE)


def in_rows(keys: Sequence[ft.Control], across: int, height: float, room: float) -> list[ft.Control]:
    """Lay keys out in rows, which scroll only if there are too many for the room."""
    padded = [*keys, *(ft.Container(expand=True) for _gap in range(-len(keys) % across))]
    rows: list[ft.Control] = [
        row(padded[i : i + across], GAP, height=height) for i in range(0, len(padded), across)
    ]
    if len(rows) * (height + GAP) > room + GAP:
        return [column(rows, GAP, height=room, scroll=ft.ScrollMode.ALWAYS)]
    return rows


def others_to_pick(controller: Controller) -> list[ft.Control]:
    """A row that picks another player, if several may answer."""
    players = controller.answering
    return [player_picker(controller, players, controller.asked)] if len(players) > 1 else []


def player_picker(
    controller: Controller, able: Sequence[Player], chosen: Player | None, width: float | None = None
) -> ft.Control:
    """A key for each player who is `able` to answer. With a `width` for each, it shows only their shields."""
    everyone = [(one.seat, one.name, one in able) for one in controller.match.state.position.playing()]
    return _picker(controller, everyone, chosen.seat if chosen else None, width)


@memo
def _picker(
    controller: Controller, everyone: list[tuple[str, str, bool]], chosen: str | None, width: float | None
) -> ft.Control:
    """Whoever has answered leaves a gap, so that the others keep their places."""

    def pick(seat: str, name: str, able: bool) -> ft.Control:
        size: dict[str, Any] = {"width": width, "height": TARGET if width else KEY_ROW, "expand": not width}
        if not able:
            return ft.Container(ft.Icon(ft.Icons.CHECK, color=theme.FAINT, size=18), alignment=CENTRE, **size)
        face = column([art.shield(seat, 26), *([] if width else [clipped(text(name, 12))])], 1, centred=True)
        action = (lambda: None) if seat == chosen else partial(controller.pick, seat)
        return option(_("Enter for {name}", name=name), face, action, chosen=seat == chosen, **size)

    return row([pick(*one) for one in everyone], 2 if width else GAP, tight=bool(width))
