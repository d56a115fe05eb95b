"""A province sheet: each building with what it costs this player and what they still lack."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import flet as ft

from companion._engine import Building, Player, State, Stock, cost_for, in_words, obstacle
from companion._i18n import _, listed
from companion._ui.widgets import art, theme
from companion._ui.widgets.basics import (
    CENTRE,
    INSET,
    LINE_HEIGHT,
    card,
    clipped,
    column,
    layered_card,
    muted,
    named,
    row,
    tappable,
    text,
    title,
)
from companion._ui.widgets.components import Kept, memo
from companion._ui.widgets.text_size import held

_THREE_LINES = 44
"""The least height of a plot that has room for its picture."""


@dataclass(frozen=True)
class Plot:
    building: Building
    owner: str | None
    cost: Stock
    missing: Stock
    """Empty unless goods are all that is missing."""
    affordable: bool

    @property
    def label(self) -> str:
        if self.owner:
            return _("{building}, built", building=self.building.name)
        offer = _(
            "{building}, {vp} VP for {cost}",
            building=self.building.name,
            vp=self.building.vp,
            cost=in_words(self.cost),
        )
        if self.missing:
            return _("{offer}, short of {missing}", offer=offer, missing=in_words(self.missing))
        return offer if self.affordable else _("{offer}, not next in its row", offer=offer)


def plot(state: State, player: Player, building: Building) -> Plot:
    cost, owned = cost_for(state, player, building), building in player.buildings
    is_next = not owned and player.gap_before(building) is None
    missing = player.lacks(cost) if is_next else Stock()
    return Plot(
        building, player.seat if owned else None, cost, missing, obstacle(state, player, building) is None
    )


def plots(
    state: State,
    player: Player,
    height: float,
    roomy: bool,
    tapped: Callable[[Building], object],
    *,
    free: bool = False,
) -> ft.Control:
    """Where any building is `free` to be had, none is greyed out or short of goods."""

    def key(building: Building) -> ft.Control:
        site = plot(state, player, building)
        if free:
            site = replace(site, missing=Stock(), affordable=True)
        face = _lone_plot(site, height, roomy)
        return tappable(site.label, face, partial(tapped, building), expand=True, height=height)

    return column([*(row([*map(key, buildings)]) for buildings in player.sheet), *footnote(player)])


def footnote(player: Player) -> list[ft.Control]:
    """For the stars on their sheet."""
    starred = any(building.doubtful for buildings in player.sheet for building in buildings)
    words = _("* Our numbers have one source: compare your sheet.")
    return [held(clipped(text(words, 11, theme.FAINT)), 1)] if starred else []


@memo
def _lone_plot(site: Plot, height: float, roomy: bool) -> ft.Control:
    return plot_face(Kept(), site, height, roomy)


def plot_face(kept: Kept, site: Plot, height: float, roomy: bool) -> ft.Control:
    """From player to player most plots change only their colours, or one of their lines."""
    building, size = site.building, min(height * (0.24 if height >= _THREE_LINES else 0.33), 18)
    locked = not (site.owner or site.affordable or site.missing)
    picture = min(height * 0.38, 38) if height >= _THREE_LINES else 0
    name = building.name + "*" * building.doubtful
    letters = 13 if roomy and height > 56 else min(11 if height > 52 else 10, 170 / len(name))
    # A discount's green would not be legible under the veil, which then ends above that line.
    spared = locked and site.cost != building.cost
    veil = (height - picture - (letters - size) * LINE_HEIGHT) / 2 if spared else INSET
    lines = [
        kept["top"](_top, building, site.missing, picture, size, roomy),
        kept["name"](_name, name, letters),
        kept["foot"](_built, site.owner, size)
        if site.owner
        else kept["foot"](_cost, building, site.cost, site.missing, size, spared),
    ]
    face = column(lines, 0, centred=True, left=2, right=2, top=2, bottom=2)
    fill = theme.GOOD_WASH if site.owner else theme.CARD if site.affordable else theme.DIMMED
    rim = theme.GOLD if site.affordable and not site.owner else theme.LINE
    return layered_card(face, fill, rim, veil=veil if locked else None, expand=True)


def _top(building: Building, missing: Stock, height: float, size: float, roomy: bool) -> ft.Control:
    """What is missing takes the place of the points, and on a phone that of the picture too."""
    if not height:
        return row([])
    lacking = missing.items()
    top: list[ft.Control] = [art.card(building, height)] if roomy or len(lacking) < 2 else []
    if lacking:
        lack = [
            part
            for good, n in lacking
            for part in (title(f" {n}", size - 1, theme.BAD), art.icon(good, size - 2))
        ]
        top.append(row([text(_("need"), 10, theme.BAD), *lack], 0, tight=True, height=height))
    elif building.vp:
        top.append(row([title(building.vp, size + 1), art.icon("vp", size)], 0, tight=True))
    return held(row(top, 3, centred=True), 1)


def _name(name: str, size: float) -> ft.Control:
    return held(clipped(text(name, size)), 1)


def _built(owner: str, size: float) -> ft.Control:
    return held(row([art.shield(owner, size), text(_("built"), size - 4, theme.GOOD)], 1, centred=True), 1)


def _cost(building: Building, cost: Stock, missing: Stock, size: float, faded: bool) -> ft.Control:
    foot: list[ft.Control] = []
    for good, n in cost.items():
        ink = theme.BAD if missing[good] else theme.GOOD if n < building.cost[good] else theme.INK
        foot += [title(f" {n}", size, ink), art.icon(good, size - 1)]
    return muted(held(row(foot, 1, centred=True), 1), faded)


@memo
def miniature(
    seat: str, name: str, sheet: tuple[tuple[Building, ...], ...], owned: tuple[Building, ...], cell: float
) -> ft.Control:
    """A province at a glance, for the side of a tablet."""

    def site(building: Building) -> ft.Control:
        built = building in owned
        picture = art.picture(f"buildings/{building.id}", cell - 6) if built else None
        fill = theme.GOOD_WASH if built else theme.DIMMED
        return ft.Container(picture, bgcolor=fill, width=cell, height=cell, border_radius=5, alignment=CENTRE)

    heading = row(
        [art.shield(seat, 18), clipped(title(name, 15, expand=True)), title(len(owned), 15, theme.FAINT)]
    )
    grid = [row([site(building) for building in buildings], 2, centred=True) for buildings in sheet]
    built = listed(building.name for building in owned) if owned else _("nothing")
    return named(
        _("{name} has built {buildings}", name=name, buildings=built),
        card(held(column([heading, *grid], 2)), padding=5),
    )
