"""Everyone's counts, in turn order. A row opens that player's sheet, and a number opens it at its causes."""

from dataclasses import replace
from typing import NamedTuple

import flet as ft

from companion._engine import Dice, amount_in_words
from companion._i18n import _, ngettext
from companion._ui.table.layout import Layout
from companion._ui.table.ui_state import PROVINCE, OfPlayer, UiState
from companion._ui.widgets import art, theme
from companion._ui.widgets.basics import CENTRE, UNCLIPPED, clipped, column, named, ripples, row, text, title
from companion._ui.widgets.components import Kept, memo
from companion._ui.widgets.counts import known_counts, signed
from companion._ui.widgets.text_size import held

_TALL = 42
"""The least height of a row with two lines."""
_RIMS = {True: ft.Border.all(1.5, theme.GOLD), False: ft.Border.all(1.5, theme.DIMMED)}
_MARGIN, _INSET = ft.Margin.only(top=2), ft.Margin.symmetric(horizontal=5.5, vertical=1.5)


class _Who(NamedTuple):
    name: str
    cards: str
    dice: Dice
    envoy: bool
    favoured: bool
    own: bool
    rival: bool


class _Line(NamedTuple):
    seat: str
    label: str
    who: _Who
    stock: tuple[tuple[str, int], ...]
    asked: bool


def players(ui: UiState, layout: Layout) -> ft.Control:
    position, asked = ui.controller.match.state.position, ui.controller.asked
    counts = known_counts(position)
    cell = 46 if layout.roomy or len(counts) < 4 else 33 if layout.play >= 380 else 30
    lines = []
    for player in position.in_turn_order():
        seat, envoy = player.seat, position.envoy == player.seat
        built = [ngettext("{n} building", "{n} buildings", player.building_count)] * position.light
        cards = ", ".join([*built, *(card.name for card in (player.governor, player.patron) if card)])
        marks = (envoy, position.favoured == seat and not player.rolls, ui.controller.seat == seat)
        stock = tuple((count, player.stock[count]) for count in counts)
        facts = [amount_in_words(*one) for one in stock] + built + [_("the envoy")] * envoy
        facts += [_("a rival")] * bool(player.rival)
        label = f"{player.name}: {', '.join(facts)}"
        who = _Who(player.name, cards, player.dice, *marks, player.rival is not None)
        lines.append(_Line(seat, label, who, stock, asked is player))
    return _rows(ui, lines, counts, layout.seat, cell)


@memo
def _rows(ui: UiState, lines: list[_Line], counts: tuple[str, ...], height: float, cell: float) -> ft.Control:
    kept = ft.use_memo(Kept, [])
    rows = [kept[line.seat](_player, ui, line, height, cell) for line in lines]
    return ft.Container(column([kept(_heads, counts, cell), *rows], 0), padding=ft.Padding(6, 2, 6, 0))


def _open(ui: UiState, seat: str, tab: str) -> None:
    ui.open(OfPlayer(seat, tab))


def _heads(counts: tuple[str, ...], cell: float) -> ft.Control:
    hint = clipped(text(_("Tap a number to see why"), 11, theme.FAINT, expand=True))
    icons = [ft.Container(art.icon(count, 20), width=cell, alignment=CENTRE) for count in counts]
    return ft.Container(held(row([hint, *icons], 0)), height=22, padding=ft.Padding.symmetric(horizontal=5))


def _player(ui: UiState, line: _Line, height: float, cell: float) -> ft.Control:
    """Most taps change only whose turn it is, or one part of one row."""
    seat, label, who, stock, asked = line
    ground = ft.Container(
        bgcolor=theme.GLOW if asked else theme.CARD,
        border=_RIMS[asked],
        border_radius=9,
        clip_behavior=UNCLIPPED,
    )
    parts = [_who(seat, who, height), _numbers(ui, seat, stock, height >= _TALL, cell)]
    # Beside the ground and its label and not in them, or Flutter would rebuild the row whenever they change.
    content = ft.Semantics(content=row(parts, 0, margin=_INSET), exclude_semantics=True)
    face = ft.Stack([named(label, ground), content], fit=ft.StackFit.EXPAND, margin=_MARGIN)
    key = ft.Container(
        face, ink=ripples(), on_click=lambda: _open(ui, seat, PROVINCE), border_radius=10, height=height
    )
    # Or a screen reader would get the label apart from the button.
    return ft.MergeSemantics(content=key, key=seat)


@memo
def _who(seat: str, shown: _Who, height: float) -> ft.Control:
    name, cards, dice, envoy, favoured, own, rival = shown
    tall = height >= _TALL
    size = 16 if tall else 13
    pieces = [*art.dice(dice, seat, size), *[art.die(art.WHITE, None, size) for _die in range(favoured)]]
    pieces += [art.icon("envoy", size + 1)] if envoy else []
    # With dice in hand there is no room for the cards' names, which "In force" has too.
    caption = [clipped(text(cards, 11, theme.FAINT, expand=True))] if cards and not dice else []
    heading = clipped(title(name, 16) if tall else title(name, 15, expand=True))
    if own:
        # The rows change places each season, and a guest looks for their own.
        heading.style = replace(heading.style or ft.TextStyle(), decoration=ft.TextDecoration.UNDERLINE)
    if tall:
        lines = [heading, *([row([*pieces, *caption], 1)] if pieces or caption else [])]
        who: ft.Control = column(lines, 0, alignment=ft.MainAxisAlignment.CENTER, expand=True)
    else:
        who = row([heading, *caption, *pieces], 1, expand=True)
    side = min(height - 12, 28)
    mark: ft.Control = art.shield(seat, side)
    if rival:
        badge = ft.Container(
            ft.Icon(art.RIVAL, size=12, color=theme.INK), bgcolor=theme.CARD, border_radius=4
        )
        badge.right, badge.bottom = -3, -2
        mark = ft.Stack([mark, badge], clip_behavior=UNCLIPPED)
    return held(row([mark, who], 5, expand=True), 1.1)


@memo
def _numbers(
    ui: UiState, seat: str, stock: tuple[tuple[str, int], ...], tall: bool, cell: float
) -> ft.Control:
    return row([_number(ui, seat, count, n, tall, cell) for count, n in stock], 0, tight=True)


@memo
def _number(ui: UiState, seat: str, count: str, n: int, tall: bool, cell: float) -> ft.Control:
    digits = title(
        signed(n) if n or count == "vp" else "·",
        23 if count == "vp" and tall and abs(n) < 100 else 19,
        theme.ACCENT if count == "vp" else theme.INK,
        no_wrap=True,
    )
    return ft.Container(
        held(digits, 1.1), width=cell, alignment=CENTRE, on_click=lambda: _open(ui, seat, count)
    )
