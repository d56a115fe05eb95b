"""Everyone's counts, in turn order. A row opens that player's sheet, and a number opens it at its causes."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion._engine.dice import Dice
from companion._engine.stock import amount_in_words
from companion._i18n import _, ngettext
from companion._ui import art, theme
from companion._ui.components import keyed, memo
from companion._ui.counts import known_counts, signed
from companion._ui.desk import PROVINCE, Desk, OfPlayer
from companion._ui.layout import Layout
from companion._ui.text_size import held
from companion._ui.widgets import CENTRE, clipped, column, row, tappable, text, title


def players(desk: Desk, layout: Layout) -> ft.Control:
    position, asked = desk.sitting.match.table.position, desk.sitting.asked
    counts = known_counts(position)
    cell = 46 if layout.roomy or len(counts) < 4 else 33 if layout.play >= 380 else 30
    rows = [_heads(counts, cell)]
    for player in position.in_turn_order():
        seat, envoy = player.seat, position.envoy == player.seat
        built = [ngettext("{n} building", "{n} buildings", player.building_count)] * position.light
        cards = ", ".join([*built, *(card.name for card in (player.governor, player.patron) if card)])
        marks = (envoy, position.favoured == seat and not player.dice, desk.sitting.seat == seat)
        stock = tuple((count, player.stock[count]) for count in counts)
        facts = [amount_in_words(*one) for one in stock] + built + [_("the envoy")] * envoy
        label = f"{player.name}: {', '.join(facts)}"
        shown = (player.name, cards, stock, player.dice, marks, asked is player)
        rows.append(keyed(seat, _player(desk, seat, label, *shown, layout.seat, cell)))
    return ft.Container(column(rows, 0), padding=ft.Padding(6, 2, 6, 0))


def _open(desk: Desk, seat: str, tab: str) -> None:
    desk.open(OfPlayer(seat, tab))


@memo
def _heads(counts: tuple[str, ...], cell: float) -> ft.Control:
    hint = clipped(text(_("Tap a number to see why"), 11, theme.FAINT, expand=True))
    icons = [ft.Container(art.icon(count, 20), width=cell, alignment=CENTRE) for count in counts]
    return ft.Container(held(row([hint, *icons], 0)), height=22, padding=ft.Padding.symmetric(horizontal=5))


@memo
def _player(
    desk: Desk,
    seat: str,
    label: str,
    name: str,
    cards: str,
    stock: tuple[tuple[str, int], ...],
    dice: Dice,
    marks: tuple[bool, bool, bool],
    asked: bool,
    height: float,
    cell: float,
) -> ft.Control:
    envoy, favoured, own = marks
    tall = height >= 42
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
    numbers = [
        ft.Container(
            title(
                signed(n) if n or count == "vp" else "·",
                23 if count == "vp" and tall and abs(n) < 100 else 19,
                theme.ACCENT if count == "vp" else theme.INK,
                no_wrap=True,
            ),
            width=cell,
            alignment=CENTRE,
            on_click=lambda _event, count=count: _open(desk, seat, count),
        )
        for count, n in stock
    ]
    face = ft.Container(
        held(row([art.shield(seat, min(height - 12, 28)), ft.Container(width=5), who, *numbers], 0), 1.1),
        bgcolor=theme.GLOW if asked else theme.CARD,
        border=ft.Border.all(1.5, theme.GOLD if asked else theme.DIMMED),
        border_radius=9,
        margin=ft.Margin.only(top=2),
        padding=ft.Padding.symmetric(horizontal=4),
    )
    return tappable(label, face, partial(_open, desk, seat, PROVINCE), height=height)
