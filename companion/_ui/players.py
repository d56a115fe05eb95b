"""Everyone's counts, in turn order. A row opens that player's sheet."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion._engine.dice import Dice
from companion._engine.position import Player, Position
from companion._engine.stock import COUNTS, Stock, amount_in_words
from companion._i18n import _
from companion._ui import art, theme
from companion._ui.components import keyed, memo
from companion._ui.layout import Layout
from companion._ui.widgets import clipped, column, row, tappable, text, title


def players(
    position: Position, asked: Player | None, layout: Layout, open_sheet: Callable[[str], None]
) -> ft.Control:
    cell = 46 if layout.roomy else 33 if layout.play >= 380 else 30
    rows = [_heads(cell)]
    for player in position.in_turn_order():
        seat = player.seat
        cards = ", ".join(card.name for card in (player.governor, player.patron) if card)
        marks = (position.envoy == seat, position.favoured == seat and not player.dice)
        face = _player(
            seat, player.name, cards, player.stock, player.dice, marks, asked is player, layout.seat, cell
        )
        facts = [amount_in_words(count, player.stock[count]) for count in COUNTS] + [_("the envoy")] * marks[
            0
        ]
        label = f"{player.name}: {', '.join(facts)}"
        rows.append(keyed(seat, tappable(label, face, partial(open_sheet, seat), height=layout.seat)))
    return ft.Container(column(rows, 0), padding=ft.Padding(6, 2, 6, 0))


@memo
def _heads(cell: float) -> ft.Control:
    hint = clipped(text(_("Tap a row to correct it"), 11, theme.FAINT, expand=True))
    icons = [ft.Container(art.icon(count, 20), width=cell, alignment=ft.Alignment.CENTER) for count in COUNTS]
    return ft.Container(row([hint, *icons], 0), height=22, padding=ft.Padding.symmetric(horizontal=5))


@memo
def _player(
    seat: str,
    name: str,
    cards: str,
    stock: Stock,
    dice: Dice,
    marks: tuple[bool, bool],
    asked: bool,
    height: float,
    cell: float,
) -> ft.Control:
    envoy, favoured = marks
    tall = height >= 42
    size = 16 if tall else 13
    pieces = [*art.dice(dice, seat, size), *[art.die(art.WHITE, None, size) for _die in range(favoured)]]
    pieces += [art.icon("envoy", size + 1)] if envoy else []
    # With dice in hand there is no room for the cards' names, which "In force" has too.
    caption = [clipped(text(cards, 11, theme.FAINT, expand=True))] if cards and not dice else []
    if tall:
        lines = [clipped(title(name, 16)), *([row([*pieces, *caption], 1)] if pieces or caption else [])]
        who: ft.Control = column(lines, 0, alignment=ft.MainAxisAlignment.CENTER, expand=True)
    else:
        who = row([clipped(title(name, 15, expand=True)), *caption, *pieces], 1, expand=True)
    numbers = [
        title(
            str(stock[count]).replace("-", "−") if stock[count] or count == "vp" else "·",
            23 if count == "vp" and tall and abs(stock.vp) < 100 else 19,
            theme.ACCENT if count == "vp" else theme.INK,
            width=cell,
            text_align=ft.TextAlign.CENTER,
            no_wrap=True,
        )
        for count in COUNTS
    ]
    return ft.Container(
        row([art.shield(seat, min(height - 12, 28)), ft.Container(width=5), who, *numbers], 0),
        bgcolor=theme.GLOW if asked else theme.CARD,
        border=ft.Border.all(1.5, theme.GOLD if asked else theme.DIMMED),
        border_radius=9,
        margin=ft.Margin.only(top=2),
        padding=ft.Padding.symmetric(horizontal=4),
    )
