"""The court as a picture: the advisors in the board's four rows, with the dice that lie on them.

It knows no question. Whoever draws it says how each advisor looks, and may lay a key over each.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

import flet as ft

from companion._content import COURT_ROWS
from companion._engine import Advisor, Piece, Rule, Spot, State, Visit, rules
from companion._ui.widgets import art, theme
from companion._ui.widgets.amounts import piled, reward_row
from companion._ui.widgets.boxes import CENTRE, UNCLIPPED, column, row
from companion._ui.widgets.components import memo
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.tiles import Drawable, unspoken, verdict_rim
from companion._ui.widgets.words import clipped, text, title

_GAP = 4
_NAME_HEIGHT = 16
_RANK_SHARE = 0.44
"""Of the width of a tile on which the rank stands beside the portrait."""
_RAISED = 6
"""How much higher than the others the advisor is who was taken last, or who is paying."""
_AID_PICTURES = {rules.TOKENS: "counts/tokens", rules.ENVOY: "counts/envoy"}
_VEIL = ft.Colors.with_opacity(0.55, theme.DIMMED)


class Highlight(Enum):
    """How an advisor stands out from the others."""

    PLAIN = auto()
    OPEN = auto()
    DIMMED = auto()
    MARKED = auto()
    """The last move, or the advisor that a question is about."""


class Look(NamedTuple):
    """What is shown on one advisor."""

    visits: tuple[Visit, ...] = ()
    highlight: Highlight = Highlight.PLAIN
    aids: tuple[Rule, ...] = ()
    """What going there would spend."""
    within_reach_of: str | None = None
    lifted: tuple[Visit, ...] = ()
    """Dice that have to come off the board."""
    verdict: bool | None = None
    """Whether going there is the better move, where two moves are compared."""


class _Size(NamedTuple):
    width: float
    height: float

    @property
    def squat(self) -> bool:
        """Whether the rank has to stand beside the portrait."""
        return self.height < 82

    @property
    def has_name(self) -> bool:
        return self.width >= 84 and self.height >= 96

    @property
    def reward(self) -> float:
        """The height of the line with the reward."""
        return min(self.height * 0.34, max(19, self.height * 0.17))

    @property
    def rank(self) -> float:
        return min(self.height * 0.36, max(19, self.height * 0.19))

    @property
    def portrait(self) -> float:
        if self.squat:
            return min(self.height - self.reward - 10, self.width * 0.48)
        return min(
            self.height - self.reward - self.rank * 1.2 - 10 - _NAME_HEIGHT * self.has_name,
            self.width * 0.68,
            48,
        )

    def corners(self, inset: float = 0) -> ft.BorderRadius:
        """Arched like a window."""
        arch = min(self.width * 0.4, self.height * (0.2 if self.squat else 0.27))
        return ft.BorderRadius(arch - inset, arch - inset, 7 - inset, 7 - inset)


_GROUNDS = {
    Highlight.PLAIN: (theme.CARD, theme.LINE, 1),
    Highlight.OPEN: (theme.CARD, theme.GOLD, 3),
    Highlight.DIMMED: (theme.DIMMED, theme.LINE, 1),
    Highlight.MARKED: (theme.GLOW, theme.ACCENT, 3),
}
"""The fill, the rim and its thickness."""


class _Tile(NamedTuple):
    advisor: Advisor
    look: Look
    pieces: tuple[Piece, ...]
    key: Drawable | None


def court(
    state: State,
    width: float,
    height: float,
    look: Callable[[Spot], Look],
    key: Callable[[Spot], Drawable] | None = None,
) -> ft.Control:
    """Draw the court in a box of this size. Advisors that a governor has for himself join the top row."""

    def tile(advisor: Advisor) -> _Tile:
        spot = advisor.spot
        pieces = tuple(piece for piece in state.position.pieces if piece.spot == spot)
        return _Tile(advisor, look(spot), pieces, key(spot) if key else None)

    rows = [[state.advisor(Spot(rank)) for rank in ranks] for ranks in COURT_ROWS]
    rows[0] += [one for player in state.position.playing() for one in state.private_advisors(player)]
    return _court([[*map(tile, advisors)] for advisors in rows], width, height)


@memo
def _court(rows: list[list[_Tile]], width: float, height: float) -> ft.Control:
    wide = min((width - 2 * _GAP) / 6 - _GAP, 128)
    tall = min((height - 2 * _GAP) / len(rows) - _GAP, wide * 1.9, 150)
    # On a phone, the short rows are wider, for the highest advisors' long rewards.
    sizes = [_Size(wide * (1.28 if len(tiles) < 6 and wide < 84 else 1), tall) for tiles in rows]
    drawn = [
        row([_tile(one, size) for one in tiles], _GAP, centred=True)
        for tiles, size in zip(rows, sizes, strict=True)
    ]
    margin = ft.Margin.only(bottom=max(_GAP, (height - len(rows) * (tall + _GAP)) / 3))
    return column(drawn, _GAP, alignment=ft.MainAxisAlignment.END, margin=margin)


def aid_icons(aids: Sequence[Rule], size: float) -> list[ft.Control]:
    return [art.picture(_AID_PICTURES.get(aid, f"buildings/{aid.id}"), size) for aid in aids]


@memo
def _tile(tile: _Tile, size: _Size) -> ft.Control:
    """Its layers lie side by side, so that Flutter keeps the face while the colours around it change."""
    advisor, look, pieces, key = tile
    fill, rim, thickness = _GROUNDS[look.highlight]
    above = [_dice(advisor, look.visits, look.highlight is Highlight.MARKED, size)] if look.visits else []
    above += _marks(advisor.tile, pieces, look, size)
    above += [] if look.verdict is None else [verdict_rim(look.verdict, size.corners())]
    pile = capped(ft.Stack(above, fit=ft.StackFit.EXPAND, clip_behavior=UNCLIPPED), 1) if above else None
    layers = [
        _arch(size, fill, theme.GOOD if look.aids else rim, thickness),
        _face(advisor, size),
        _veil(look.highlight is Highlight.DIMMED, size),
        *([key.draw()] if key else []),
        ft.Container(pile and unspoken(pile), ignore_interactions=True),
    ]
    return ft.Stack(layers, fit=ft.StackFit.EXPAND, clip_behavior=UNCLIPPED, **size._asdict())


def _arch(size: _Size, fill: str, rim: str, thickness: float) -> ft.Control:
    """One filled arch inside another. A border with unequal corners is slow to paint, in every frame."""
    inner = ft.Container(bgcolor=fill, border_radius=size.corners(thickness), clip_behavior=UNCLIPPED)
    return ft.Container(
        inner, bgcolor=rim, padding=thickness, border_radius=size.corners(), clip_behavior=UNCLIPPED
    )


@memo
def _face(advisor: Advisor, size: _Size) -> ft.Control:
    rank = title(advisor.rank, size.rank, text_align=ft.TextAlign.CENTER, no_wrap=True)
    portrait = ft.Container(art.advisor(advisor, size.portrait), alignment=CENTRE, expand=True)
    lines: list[ft.Control] = [rank, portrait]
    if size.squat:
        rank.width = size.width * _RANK_SHARE
        lines = [row([rank, portrait], 0, expand=True, margin=ft.Margin.symmetric(horizontal=2))]
    if size.has_name:
        font = min(13, size.width * 1.75 / len(advisor.name))
        lines.append(clipped(text(advisor.name, font, height=_NAME_HEIGHT)))
    return unspoken(capped(_spread([*lines, _reward(advisor, size)]), 1))


def _spread(lines: list[ft.Control]) -> ft.Control:
    return column(
        lines, 0, centred=True, alignment=ft.MainAxisAlignment.SPACE_BETWEEN, margin=ft.Margin(0, 3, 0, 3)
    )


def _reward(advisor: Advisor, size: _Size) -> ft.Control:
    """As large as the tile's width allows."""
    parts = reward_row(advisor.reward, 1).controls
    wide = sum(0.5 if isinstance(part, ft.Text) else 1 for part in parts)
    reward = reward_row(advisor.reward, min(size.reward, (size.width * 0.94 - 3) / wide))
    reward.height, reward.tight = size.reward + 2, True
    return reward


def _veil(dimmed: bool, size: _Size) -> ft.Control:
    """It fades the portrait alone, so the rank and the reward stay legible."""
    left, top = (size.width * _RANK_SHARE + 2, 4) if size.squat else (4, size.rank * 1.2 + 3)
    bottom = size.reward + 5 + _NAME_HEIGHT * size.has_name
    return ft.Container(bgcolor=_VEIL if dimmed else None, left=left, right=4, top=top, bottom=bottom)


@memo
def _dice(advisor: Advisor, visits: tuple[Visit, ...], marked: bool, size: _Size) -> ft.Control:
    """An advisor who is taken wears the colour and the shield of whoever came first."""
    seat = visits[0].seat
    rank = title(advisor.rank, size.rank * (0.85 if size.squat else 1), theme.ink_on(seat))
    shields = [art.shield(one.seat, size.rank * 0.85) for one in visits if one.dice]
    room = size.height - size.rank * 1.2 - size.reward - 9
    reward = ft.Container(
        _reward(advisor, size),
        bgcolor=theme.CARD,
        border_radius=6,
        clip_behavior=UNCLIPPED,
        padding=ft.Padding.symmetric(horizontal=1.5),
    )
    # On the smallest tiles the dice take the reward's place.
    below = [_pile(visits, size, room), reward] if room >= 18 else [_pile(visits, size, room + size.reward)]
    rim = (theme.ink_on(seat), 3.5) if marked else (theme.CREAM, 1)
    ground = _arch(size, theme.SEAT_COLOURS[seat], *rim)
    face = capped(_spread([row([rank, *shields], 1, centred=True), *below]), 1)
    return ft.Stack([ground, face], fit=ft.StackFit.EXPAND, scale=1 + _RAISED / size.height if marked else 1)


def _pile(visits: Sequence[Visit], size: _Size, room: float) -> ft.Control:
    """The dice, or a shield for a visit that was entered without them."""
    number = sum((len(one.dice) or 1) + one.token for one in visits)
    lines = 2 if number > 2 and room >= 2 * (size.width - 8) / number + 8 else 1
    across = ceil(number / lines)
    side = min(room / lines - 1, (size.width - 8) / across, 40)
    pieces = [
        piece
        for one in visits
        for piece in (
            *(art.dice(one.dice, one.seat, side) or [art.shield(one.seat, side)]),
            *aid_icons([rules.TOKENS] if one.token else [], side),
        )
    ]
    # Dice would be lost on their own colour, so each row lies on a light plate.
    rows = [
        ft.Container(
            row(pieces[first : first + across], 0, tight=True),
            bgcolor=theme.CREAM if any(one.dice for one in visits) else None,
            border_radius=side / 4,
            clip_behavior=UNCLIPPED,
            padding=0.5,
        )
        for first in range(0, number, across)
    ]
    return column(rows, 0, centred=True, tight=True)


def _marks(is_tile: bool, pieces: tuple[Piece, ...], look: Look, size: _Size) -> list[ft.Control]:
    """Badges on the upper corners: what lies there or who can reach it, and what going there would spend."""
    side = min(26, max(17, size.width * 0.26))
    number = sum(len(piece_icons(piece, side)) for piece in pieces)
    left = [icon for piece in pieces for icon in piece_icons(piece, min(side, 2.4 * side / max(1, number)))]
    left += [art.shield(look.within_reach_of, side + 2)] if look.within_reach_of else []
    right = aid_icons(look.aids, side + 2)
    right += [_badge(ft.Icons.UNDO, side, theme.BAD)] if look.lifted else []
    right += [_badge(ft.Icons.BOOKMARK, side - 5, theme.ACCENT)] if is_tile else []
    marks: list[ft.Control] = [row(left, 0, left=-1, top=-3)] if left else []
    marks += [column(right, 0, centred=True, right=-2, top=-3)] if right else []
    if look.lifted:
        middle = ft.Container(
            _pile(look.lifted, size, size.height * 0.36),
            bgcolor=theme.BAD_WASH,
            border=ft.Border.all(2, theme.BAD),
            border_radius=7,
            alignment=CENTRE,
        )
        middle.left, middle.right, middle.bottom = 0, 0, 0 if size.squat else size.reward + 4
        marks.insert(0, middle)
    return marks


def _badge(icon: ft.IconData, size: float, colour: str) -> ft.Control:
    return ft.Container(
        ft.Icon(icon, size=size, color=colour), bgcolor=theme.CARD, border_radius=size, padding=1
    )


def piece_icons(piece: Piece, size: float) -> list[ft.Control]:
    return [*([art.shield(piece.seat, size)] if piece.seat else []), *piled(piece.stock, size)]
