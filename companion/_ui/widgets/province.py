"""A province sheet: a tile for each building, with what it does, costs and scores. Also its miniature."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial

import flet as ft

from companion._engine import (
    NOTHING,
    Building,
    Player,
    Row,
    State,
    Stock,
    against_building,
    cost_for,
    in_words,
)
from companion._i18n import _, listed
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import CENTRE, UNCLIPPED, card, column, row
from companion._ui.widgets.buttons import TARGET
from companion._ui.widgets.components import memo
from companion._ui.widgets.pictograms import pictogram_row
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.tiles import Drawable, TileKey, unspoken, verdict_rim
from companion._ui.widgets.words import clipped, faint, named, text, title

_GAP = 3
_MARGIN = 4
"""Between the tiles and the edge of the stage."""
_TALLEST = 104
_WALNUT, _BAND = "#5b4127", "#1f8a7146"
_TWO_LINES = 26
"""The least height above its price at which a tile shows what the building does."""
_PICTURE_ABOVE = 46
"""The least height above its price at which a tile has its picture above its name."""
_PICTURE_BESIDE = 128
"""The least width of a tile that has its picture beside its name."""
_RIMS = {True: ft.Border.all(2.5, theme.GOLD), False: ft.Border.all(1, theme.LINE)}
_MISSING = ft.TextStyle(
    height=1.2, decoration=ft.TextDecoration.UNDERLINE, decoration_color=theme.BAD, decoration_thickness=2
)


@dataclass(frozen=True)
class Plot:
    """A building's place in one player's province."""

    building: Building
    owner: str | None
    """The player's seat, if it is built."""
    cost: Stock | None = None
    """What this player would pay. None where nothing is being bought."""
    missing: Stock = NOTHING
    """The goods that the player lacks, if nothing else is in the way."""
    affordable: bool = False
    verdict: bool | None = None
    """Whether building it is the better move, where two moves are compared."""

    @property
    def out_of_reach(self) -> bool:
        return self.cost is not None and not self.affordable

    @property
    def label(self) -> str:
        if self.owner:
            return _("{building}, built", building=self.building.name)
        if self.cost is None:
            return self.building.name
        offer = _(
            "{building}, {vp} VP for {cost}",
            building=self.building.name,
            vp=self.building.vp,
            cost=in_words(self.cost),
        )
        if self.missing:
            return _("{offer}, short of {missing}", offer=offer, missing=in_words(self.missing))
        return offer if self.affordable else _("{offer}, not next in its row", offer=offer)


Plots = Sequence[Sequence[Plot]]


def priced_plots(state: State, player: Player) -> Plots:
    """A province in play: what each building costs this player, and whether they can build it."""

    def plot(building: Building) -> Plot:
        cost = cost_for(state, player, building)
        if building in player.buildings:
            return Plot(building, player.seat, cost)
        missing = player.lacks(cost) if player.gap_before(building) is None else NOTHING
        return Plot(building, None, cost, missing, against_building(state, player, building) is None)

    return [[plot(building) for building in buildings] for buildings in player.sheet]


def plain_plots(seat: str, sheet: Sequence[Row], owned: Collection[Building]) -> Plots:
    """A province that is being described: each building is only built or not."""
    return [[Plot(one, seat if one in owned else None) for one in buildings] for buildings in sheet]


def province(
    plots: Plots,
    width: float,
    tapped: Callable[[Building], object],
    hold: Callable[[Building], object] | None = None,
    row_height: float = 72,
    beside: Callable[[Row], ft.Control | None] | None = None,
) -> ft.Control:
    """A province in a form or on a sheet. `beside` may give a key for the end of each row."""

    def key(plot: Plot) -> TileKey:
        return TileKey(plot.label, partial(tapped, plot.building), hold and partial(hold, plot.building))

    ends = [beside(tuple(plot.building for plot in line)) if beside else None for line in plots]
    rows = _rows(plots, width - TARGET - _GAP if any(ends) else width, row_height, key)
    if any(ends):
        for line, end in zip(rows, ends, strict=True):
            line.controls.append(end or ft.Container(width=TARGET))
    starred = any(plot.building.doubtful and plot.cost for line in plots for plot in line)
    note = faint(_("* Our numbers have one source: compare your sheet."), 12)
    return column([*rows, note] if starred else rows, _GAP)


def province_stage(plots: Plots, width: float, height: float, key: Callable[[Plot], Drawable]) -> ft.Control:
    """A province that fills the stage. `key` gives the clear key that lies over each tile."""
    tall = min(_TALLEST, (height - 2 * _MARGIN + _GAP) / len(plots) - _GAP)
    board = ft.Container(
        column(_rows(plots, width - 2 * _MARGIN, tall, key), _GAP, tight=True),
        bgcolor=_WALNUT,
        padding=_MARGIN,
        border_radius=11,
        clip_behavior=UNCLIPPED,
    )
    return column([board], width=width, height=height, alignment=ft.MainAxisAlignment.END)


def _rows(plots: Plots, width: float, height: float, key: Callable[[Plot], Drawable]) -> list[ft.Row]:
    wide = (width + _GAP) / len(plots[0]) - _GAP
    return [row([_tile(plot, key(plot), wide, height) for plot in line], _GAP) for line in plots]


@memo
def _tile(plot: Plot, key: Drawable, width: float, height: float) -> ft.Control:
    """Its layers lie side by side, so that Flutter keeps the face while the colours and the price change."""
    fill = theme.GOOD_WASH if plot.owner else theme.DIMMED if plot.out_of_reach else theme.CARD
    foot = 0 if plot.cost is None else min(max(height * 0.32, 13), width * 0.2, 26)
    layers = [
        ft.Container(bgcolor=fill, border=_RIMS[plot.affordable], border_radius=8, clip_behavior=UNCLIPPED),
        _face(plot.building, width, height, foot),
        _price(plot.building, plot.owner, None if plot.owner else plot.cost, plot.missing, height, foot),
        key.draw(),
    ]
    if plot.verdict is not None:
        layers.append(ft.Container(verdict_rim(plot.verdict, 8), ignore_interactions=True))
    return ft.Stack(layers, fit=ft.StackFit.EXPAND, width=width, height=height, clip_behavior=UNCLIPPED)


@memo
def _face(building: Building, width: float, height: float, foot: float) -> ft.Control:
    """What is the same for every player: the head, and a band of height `foot` that ends in the VP."""
    lines = [_head(building, width, height - foot)]
    if foot:
        points = ft.Container(
            title(building.vp, foot * 0.8, theme.CREAM, no_wrap=True),
            bgcolor=theme.BUTTON,
            width=_points_width(building, foot),
            alignment=CENTRE,
            border_radius=ft.BorderRadius(5, 0, 0, 7),
            clip_behavior=UNCLIPPED,
        )
        band = ft.Container(
            capped(points, 1) if building.vp else None,
            bgcolor=_BAND,
            height=foot,
            alignment=ft.Alignment.CENTER_RIGHT,
            border_radius=ft.BorderRadius(0, 0, 7, 7),
            clip_behavior=UNCLIPPED,
        )
        lines.append(band)
    return unspoken(column(lines, 0))


def _points_width(building: Building, foot: float) -> float:
    return foot * (0.52 + 0.36 * len(str(building.vp))) if building.vp else 0


def _head(building: Building, width: float, height: float) -> ft.Control:
    """The name and what the building does, with its picture above or beside them if there is room."""
    beside = width >= _PICTURE_BESIDE and width > 1.8 * height
    above = height >= _PICTURE_ABOVE and not beside
    size = min(6 + height * 0.13 if above else height * 0.45, width * 0.2, 22)
    picture = min(height - 2.2 * size - 3, 48) if above else min(height - 6, width * 0.28, 48)
    room = width - picture - 9 if beside else width - 7
    name = f"{building.name}*" if building.doubtful else building.name
    font = min(max(size * 0.82, 11), room * 2.05 / len(name))
    lines = [
        *([art.card(building, picture)] if above else []),
        capped(clipped(title(name, font)), 1),
    ]
    if height >= _TWO_LINES:
        lines.append(ft.Container(pictogram_row(building, size * 1.05, room), height=size * 1.15))
    content: ft.Control = column(lines, 0, centred=True, expand=beside)
    if beside:
        content = row([art.card(building, picture), content], 2)
    return ft.Container(content, height=height, padding=ft.Padding(5 if beside else 2, 2, 2, 0))


@memo
def _price(
    building: Building, owner: str | None, cost: Stock | None, missing: Stock, height: float, foot: float
) -> ft.Control:
    """The cost on the tile's band, or the owner's shield in its place. With no band, that is in a corner."""
    if not foot:
        return ft.Container(art.shield(owner, 18) if owner else None, right=4, top=4)
    size = foot * 0.8
    parts: list[ft.Control] = []
    if owner:
        parts = [art.shield(owner, size), text(" " + _("built"), max(10, size * 0.8), theme.INK)]
    for good, n in cost.items() if cost else ():
        figure = title(n, size, theme.GOOD if n < building.cost[good] else theme.INK)
        if missing[good]:
            figure.color, figure.style = theme.BAD, _MISSING
        parts += [figure, art.icon(good, size * 0.95)]
    on_the_band = ft.Margin(0, height - foot - 1, _points_width(building, foot), 1)
    return unspoken(capped(row(parts, size * 0.06, centred=True, margin=on_the_band), 1))


@memo
def miniature_grid(sheet: tuple[Row, ...], owned: tuple[Building, ...], cell: float) -> ft.Control:
    """A province at a glance: a square for each plot, with the picture of what is built on it."""

    def square(building: Building) -> ft.Control:
        built = building in owned
        return ft.Container(
            art.card(building, min(48, cell * 0.86)) if built else None,
            bgcolor=theme.GOOD_WASH if built else theme.DIMMED,
            width=cell,
            height=cell,
            border_radius=cell / 6,
            alignment=CENTRE,
            clip_behavior=UNCLIPPED,
        )

    return column([row([*map(square, buildings)], 2, centred=True) for buildings in sheet], 2, tight=True)


@memo
def miniature(
    seat: str, name: str, sheet: tuple[Row, ...], owned: tuple[Building, ...], cell: float
) -> ft.Control:
    """The miniature on a card, under its owner's name."""
    heading = row(
        [art.shield(seat, 18), clipped(title(name, 15, expand=True)), title(len(owned), 15, theme.FAINT)]
    )
    built = listed(building.name for building in owned) if owned else _("nothing")
    return named(
        _("{name} has built {buildings}", name=name, buildings=built),
        card(column([capped(heading), miniature_grid(sheet, owned, cell)], 2), padding=5),
    )
