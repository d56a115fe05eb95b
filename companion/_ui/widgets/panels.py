"""What the body of a form is built from: sections, lines, and the cards with a picture behind them."""

from collections.abc import Callable, Sequence
from typing import Any

import flet as ft

from companion._engine import Phase, Spot, State
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import card, column, row
from companion._ui.widgets.components import part
from companion._ui.widgets.court import Look, court
from companion._ui.widgets.forms import column_width
from companion._ui.widgets.scenery import scenery
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.tiles import TileKey
from companion._ui.widgets.words import caption, clipped, faint, text, title

RULED = ft.Border.only(top=ft.BorderSide(1, theme.LINE))
"""The line above each row of a list inside a card."""
_STRIP = 0.226
"""The usual height of a strip of landscape, as a share of its width."""
_CASTLE = 0.2
"""How far down the scenery its middle is, as a share of the picture's width."""


def section(
    name: str, *controls: ft.Control, hint: str = "", picture: art.Picture | None = None
) -> ft.Control:
    """Controls under a heading, which may have a hint below it and a picture beside it."""
    words = ft.Semantics(content=caption(name, 20), header=True, container=True)
    heading = column([words, *([faint(hint)] if hint else [])], 0, expand=True)
    return column([row([art.drawn(picture, 30), heading] if picture else [heading], 8), *controls], 4)


def titled_card(
    heading: str, picture: art.Picture, body: Sequence[ft.Control], basis: str = ""
) -> ft.Control:
    """A card with a heading. `basis` is a footnote that says which games its figures come from."""
    below = [faint(basis)] if basis else []
    return card(column([section(heading, picture=picture), *body, *below], 8), padding=12)


def pictured(picture: art.Picture, words: str, size: float = 30) -> ft.Control:
    """A sentence beside a picture of this size."""
    return row([ft.Container(art.drawn(picture, size), width=size), text(words, 15, expand=True)], 10)


def player_line(
    seat: str, name: str, *beside: ft.Control, notes: Sequence[str] = (), **more: Any
) -> ft.Control:
    """A player's shield and name, with `notes` below and controls at the end."""
    words = column([clipped(title(name, 18)), *map(faint, notes)], 0, expand=True, tight=True)
    return row([art.shield(seat, 28), words, *beside], 6, **more)


def nothing_yet(heading: str, hint: str) -> ft.Control:
    """What an empty screen shows."""
    words = [title(heading, 24, centred=True), faint(hint, 15, centred=True)]
    return ft.Container(
        column([art.icon("crown", 72), *words], 8, centred=True), padding=ft.Padding(8, 40, 8, 16)
    )


def bar(shares: Sequence[tuple[float, str | None]], height: float = 10) -> ft.Control:
    """A stacked bar. Each share is a length and its colour, or None for the empty track."""
    whole = sum(length for length, _colour in shares) or 1
    pieces = [
        ft.Container(bgcolor=colour, expand=max(1, round(1000 * length / whole)), height=height)
        for length, colour in shares
        if length > 0
    ]
    return ft.Container(row(pieces, 0), bgcolor=theme.DIMMED, border_radius=height / 2, height=height)


def landscape(phase: Phase, heading: str, controls: Sequence[ft.Control], height: float = 0) -> ft.Control:
    """A card with a strip of a season's landscape, and keys or rows beneath it. `height` is the strip's."""
    width = column_width()
    height = height or width * _STRIP
    # A low strip leaves out the sky, so that it shows the castle.
    cropped = max(0, width * _CASTLE - height / 2)
    picture = ft.Container(scenery(phase, width, height + cropped), left=0, right=0, top=-cropped)
    words = ft.Semantics(content=capped(title(heading, 17, theme.CREAM)), header=True, container=True)
    plate = card(words, theme.BANNER, theme.BRASS, padding=ft.Padding(9, 1, 9, 2), right=6, bottom=6)
    below = ft.Container(column(controls), padding=5)
    content = column([ft.Stack([picture, plate], height=height), below], 0)
    return ft.Container(content, bgcolor=theme.DIMMED, border_radius=12)


@part
def court_in_a_form(state: State, look: Callable[[Spot], Look], key: Callable[[Spot], TileKey]) -> ft.Control:
    """The table's court in front of its season's landscape, as wide as a form."""
    width = column_width()
    height = 364 if (ft.context.page.height or 0) > 800 else 264
    board = court(state, width, height, look, key)
    layers = [scenery(state.position.phase, width, height), board]
    return ft.Container(ft.Stack(layers, fit=ft.StackFit.EXPAND), height=height, border_radius=12)


def crimson_hall(content: ft.Control, *, festive: bool) -> ft.Control:
    """The card on which a result is announced, with bunting if `festive`. Its words are cream or brass."""
    bunting = ft.Image(src="art/bunting.svg", height=38, fit=ft.BoxFit.COVER, exclude_from_semantics=True)
    return ft.Container(
        column(
            [
                bunting if festive else ft.Container(height=12),
                ft.Container(content, padding=ft.Padding(14, 0, 14, 12)),
            ],
            2,
        ),
        gradient=ft.RadialGradient(colors=["#a52a2c", "#561117"], center=ft.Alignment(0, 0.1), radius=0.85),
        border_radius=12,
    )


def headline(words: str) -> ft.Control:
    """Who has won, for a `crimson_hall`."""
    return clipped(title(words, 32 if len(words) < 24 else 24, theme.BRASS, centred=True), 3)
