"""A player's panel on a tablet: large enough to be read across the table, with their province."""

import flet as ft

from companion._i18n import N_, _
from companion._ui.table.layout import Area
from companion._ui.table.players import parts
from companion._ui.table.players.facts import CountShown, Hand, Identity, PlayerFacts, Strength
from companion._ui.table.sheets.player import PROVINCE
from companion._ui.table.state import TableState
from companion._ui.widgets import theme
from companion._ui.widgets.boxes import UNCLIPPED, column, grid, row
from companion._ui.widgets.components import memo
from companion._ui.widgets.province import miniature_grid
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.tiles import unspoken
from companion._ui.widgets.words import clipped, text

_INSET = 7
_PLACES = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"))


@memo
def panel(ui: TableState, facts: PlayerFacts, width: float, height: float) -> ft.Control:
    """From the top: the name and VP, the dice and strength, and the other counts with the province."""
    seat, inner = facts.seat, width - 2 * _INSET
    head, hand = min(64, height * 0.19, width * 0.3), min(48, height * 0.15, width * 0.22)
    body, chip = height - head - hand - _INSET - 2, hand * 1.55
    dice_and_strength = [
        _hand(seat, facts.hand, inner - chip - 4, hand - 8),
        _strength(ui, seat, facts.strength, chip, hand - 8),
    ]
    inset = ft.Margin.symmetric(horizontal=_INSET)
    face = [
        _head(ui, facts.identity, facts.place, facts.counts[0], width, head),
        row(dice_and_strength, 4, height=hand, margin=inset),
        ft.Container(_counts_and_province(ui, facts, inner, body), height=body, margin=inset),
    ]
    whole = unspoken(parts.opens_sheet(ui, seat, PROVINCE, column(face, 0)))
    return parts.as_key(ui, facts, whole, Area(0, head, inner - chip, hand))


def _counts_and_province(ui: TableState, facts: PlayerFacts, width: float, height: float) -> ft.Control:
    """The counts stand beside the province, or above it where that leaves the province larger."""
    counts = sorted(facts.counts[1:], key=lambda count: count.value is None)  # untracked goods go last
    rows = len(facts.sheet)
    font = min(height / len(counts) * 0.8, max(23, (width + 2 * _INSET) * 0.135))
    plot_beside = min((height + 2) / rows - 2, (width - font * 2.9 - 6) / 4)
    plot_below = min((height - 3 * font * 1.25) / rows - 2, (width - 6) / 4)
    plot = max(plot_beside, plot_below)
    province = ft.Container(miniature_grid(facts.sheet, facts.buildings, plot), width=4 * plot + 6)
    if plot_beside >= plot_below:
        lines = [_count(ui, facts.seat, count, font, height / len(counts)) for count in counts]
        return row([column(lines, 0, expand=True), province], 0)
    lines = [_count(ui, facts.seat, count, font, font * 1.25) for count in counts]
    return column([*grid(lines, 2, 0), row([province], centred=True)], 0)


@memo
def _head(
    ui: TableState, who: Identity, place: int | None, vp: CountShown, width: float, height: float
) -> ft.Control:
    """A band in the player's colour, with their name, their place in the turn order and their VP."""
    ink, size = theme.ink_on(who.seat), min(height * 0.8, width * 0.22)
    turn = [clipped(text(_(_PLACES[place - 1]), max(11, size * 0.28), ink))] if place else []
    words = column([parts.name(who, size * 0.52, ink), *turn], 0, tight=True, expand=True)
    pill = [parts.change_pill(vp.change, size * 0.42, border=ft.Border.all(1, ink))] if vp.change else []
    score = row([*pill, parts.digits(vp.value, size, size * 1.2, ink)], 2, tight=True)
    return ft.Container(
        capped(
            row([parts.shield(who, size * 0.75), words, parts.opens_sheet(ui, who.seat, "vp", score)], 2), 1
        ),
        bgcolor=theme.SEAT_COLOURS[who.seat],
        height=height,
        padding=ft.Padding(4, 0, 8, 0),
        border_radius=ft.BorderRadius(10, 10, 0, 0),
        clip_behavior=UNCLIPPED,
    )


@memo
def _hand(seat: str, hand: Hand, width: float, height: float) -> ft.Control:
    size = min(height, width / max(3, len(hand.dice) + hand.envoy) - 2)
    return capped(row(parts.pieces(seat, hand, size, 14), 2, expand=True), 1)


@memo
def _strength(ui: TableState, seat: str, strength: Strength, width: float, height: float) -> ft.Control:
    chip = capped(parts.strength_chip(strength, height * 0.8, width, height), 1)
    return parts.opens_sheet(ui, seat, "soldiers", chip)


@memo
def _count(ui: TableState, seat: str, count: CountShown, font: float, height: float) -> ft.Control:
    pill = [parts.change_pill(count.change, max(14, font * 0.62))] if count.change else []
    line = capped(row([*parts.amount(count, font, font * 1.75), *pill], 4), 1)
    return parts.opens_sheet(ui, seat, count.name, line, height=height)
