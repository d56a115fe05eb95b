"""Whose turn it is and who is next, large enough to be read across the table."""

import flet as ft

from companion._i18n import _
from companion._referee.outlook import asked_next
from companion._ui.shell.controller import Controller
from companion._ui.widgets import art, theme
from companion._ui.widgets.basics import card, clipped, column, named, row, text, title
from companion._ui.widgets.components import memo
from companion._ui.widgets.text_size import held

_Who = tuple[str, str] | None
"""A seat and its name."""


def turn_card(controller: Controller, width: float) -> ft.Control:
    now = controller.asked
    others = [player for player in controller.awaited if player is not now]
    after = others[0] if others else asked_next(controller.match)
    first, second = ((one.seat, one.name) if one else None for one in (now, after))
    return _card(first, second, width)


@memo
def _card(now: _Who, after: _Who, width: float) -> ft.Control:
    name, largest = now[1] if now else _("Everyone"), min(64, width * 0.2)
    mark = art.shield(now[0], largest) if now else art.icon("crown", largest)
    lines = [row([mark, _fitted(name, largest, width - largest - 36)], 8, height=largest * 1.2)]
    label, smaller = _("Turn: {name}", name=name), largest * 0.58
    following: list[ft.Control] = []
    if after:
        label += ". " + _("Then: {name}", name=after[1])
        then = text(_("then"), 18, width=largest, text_align=ft.TextAlign.CENTER)
        following = [
            then,
            art.shield(after[0], smaller),
            _fitted(after[1], smaller, width - largest - smaller - 44),
        ]
    lines.append(row(following, 8, height=smaller * 1.3))
    return named(label, card(held(column(lines, 2), 1), theme.GLOW, theme.GOLD, padding=10), container=True)


def _fitted(name: str, largest: float, room: float) -> ft.Control:
    return clipped(title(name, max(largest / 2, min(largest, room * 1.9 / len(name))), expand=True))
