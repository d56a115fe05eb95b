"""A player's row on a phone: name and dice, VP, goods, tokens and strength."""

from typing import NamedTuple

import flet as ft

from companion._ui.table.layout import Area
from companion._ui.table.players import parts
from companion._ui.table.players.facts import CountShown, Hand, Identity, PlayerFacts, Strength
from companion._ui.table.sheets.player import PROVINCE
from companion._ui.table.state import TableState
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import UNCLIPPED, column, row
from companion._ui.widgets.components import memo
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.tiles import unspoken

_TALL = 38
"""The least height of a row with large dice."""
_BETWEEN_CELLS = ft.Margin.symmetric(horizontal=1)


class _Cell(NamedTuple):
    width: float
    height: float
    font: float

    @property
    def pill(self) -> float:
        return min(17, self.height * 0.39)

    @property
    def shield(self) -> float:
        return min(self.height - 8, 28)


@memo
def player_row(ui: TableState, facts: PlayerFacts, width: float, height: float) -> ft.Control:
    font = min(24, height * 0.59, width * 0.056)
    cell = _Cell(font * 2, height, font)
    face = _face(ui, facts.identity, facts.hand, facts.counts, facts.strength, cell)
    dice = Area(cell.shield + 8, 0, width - cell.shield - 14 - 6 * cell.width, height)
    return parts.as_key(ui, facts, face, dice)


@memo
def _face(
    ui: TableState, who: Identity, hand: Hand, counts: tuple[CountShown, ...], strength: Strength, cell: _Cell
) -> ft.Control:
    *others, soldiers = counts
    cells = [
        _who(ui, who, hand, cell.shield, cell.height),
        *(_count(ui, who.seat, count, cell) for count in others),
        _strength(ui, who.seat, strength, soldiers, cell),
    ]
    return unspoken(row(cells, 0, margin=ft.Margin.only(right=4)))


@memo
def _who(ui: TableState, who: Identity, hand: Hand, shield: float, height: float) -> ft.Control:
    """A stripe of the player's colour, their shield, and their name over their dice."""
    fill, corners, tall = theme.SEAT_COLOURS[who.seat], ft.BorderRadius(9, 0, 9, 0), height >= _TALL
    stripe = ft.Container(
        bgcolor=fill, width=6, height=height, border_radius=corners, clip_behavior=UNCLIPPED
    )
    size = min(19 if tall else height * 0.45, 72 / max(1, len(hand.dice) + hand.envoy))
    below = parts.pieces(who.seat, hand, size, min(11, height * 0.33))
    lines = [parts.name(who, 17 if tall else height * 0.42 if below else 16), row(below, 1)]
    words = column(lines, 0, alignment=ft.MainAxisAlignment.CENTER, expand=True)
    face = capped(row([stripe, parts.shield(who, shield), words], 0), 1)
    return parts.opens_sheet(ui, who.seat, PROVINCE, face, expand=True)


@memo
def _count(ui: TableState, seat: str, count: CountShown, cell: _Cell) -> ft.Control:
    font = min(cell.font, cell.height * 0.49) if count.change else cell.font
    figure: list[ft.Control] = parts.amount(count, font, cell.width - 3)
    if count.name == "vp":
        figure = [parts.digits(count.value, font * (1.1 if count.change else 1.28), cell.width, theme.ACCENT)]
    return _with_change(ui, seat, count, row(figure, 2, tight=True), cell)


@memo
def _strength(ui: TableState, seat: str, strength: Strength, soldiers: CountShown, cell: _Cell) -> ft.Control:
    """The row has no count of soldiers, so their change shows here, with a helmet."""
    height = cell.height * 0.55 if soldiers.change else min(cell.height - 6, cell.font * 1.5)
    chip = parts.strength_chip(strength, min(cell.font, height * 0.85), cell.width - 2, height)
    return _with_change(ui, seat, soldiers, chip, cell, art.icon("soldiers", cell.pill))


def _with_change(
    ui: TableState, seat: str, count: CountShown, figure: ft.Control, cell: _Cell, *icon: ft.Control
) -> ft.Control:
    """A figure. One that has just changed lies on a green or red card, under a band that says by how much."""
    lines, fill = [figure], None
    if count.change:
        lines.insert(0, parts.change_pill(count.change, cell.pill, *icon, width=cell.width - 2))
        fill = theme.GOOD_WASH if count.change > 0 else theme.BAD_WASH
    face = capped(column(lines, 0, centred=True, tight=bool(fill)), 1)
    size = {"width": cell.width - 2, "height": None if fill else cell.height, "margin": _BETWEEN_CELLS}
    return parts.opens_sheet(
        ui, seat, count.name, face, bgcolor=fill, border_radius=7, clip_behavior=UNCLIPPED, **size
    )
