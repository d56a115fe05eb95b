"""Where the players, the stage and the dock lie on a screen of any size."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import flet as ft

from companion._ui.widgets.buttons import TARGET

GAP = 4
MARGIN = 6
BAR = TARGET + 6
"""The height of the bar, above everything that is laid out here."""
KEY_ROW = 58
"""The height of a row of keys. The dock has room for one, and any more rise over the stage."""
WIDEST_SHEET = 560
_TABLET = 640
"""The least length of a tablet's shorter side."""


class Shape(Enum):
    PHONE = auto()
    PHONE_SIDEWAYS = auto()
    TABLET_UPRIGHT = auto()
    TABLET_SIDEWAYS = auto()


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def without_top(self, height: float) -> "Area":
        return Area(self.left, self.top + height, self.width, self.height - height)


@dataclass(frozen=True)
class Layout:
    shape: Shape
    width: float
    height: float
    seats: tuple[Area, ...]
    """One row or panel for each player."""
    stage: Area
    dock: Area
    """The line, one row of keys and the question's heading."""
    line_height: float

    @property
    def tablet(self) -> bool:
        return self.shape in (Shape.TABLET_UPRIGHT, Shape.TABLET_SIDEWAYS)

    @property
    def keys_width(self) -> float:
        return self.dock.width - 2 * MARGIN

    @property
    def keys_height(self) -> float:
        """How high a question's keys may rise before they have to scroll."""
        above = self.dock.top if self.shape is Shape.PHONE_SIDEWAYS else self.stage.height
        return min(above, 380) + KEY_ROW


def space_below_the_bar(page: ft.Page) -> tuple[float, float]:
    """The width and height that the table has, clear of a phone's notch and rounded corners."""
    unsafe = page.media.padding
    width = (page.width or 390) - (unsafe.left or 0) - (unsafe.right or 0)
    return width, (page.height or 844) - (unsafe.top or 0) - (unsafe.bottom or 0) - BAR


def lay_out(width: float, height: float, players: int, rows: int, extra: float = 0) -> Layout:
    """Lay out the space below the bar. A province has `rows` rows, and the dock needs `extra` height."""
    line = 36 if height < 700 else 42
    dock = line + KEY_ROW + GAP + TARGET + 2 * MARGIN + extra
    if min(width, height + BAR) >= _TABLET:
        arrange = _tablet_sideways if width > height + BAR else _tablet_upright
        shape, seats, middle = arrange(width, height, players, rows)
    elif width > height + BAR:
        half, seat = round(width * 0.5), _within((height - dock - GAP) / players, 28, 52)
        stage, below = Area(half, 0, width - half, height), Area(0, height - dock, half, dock)
        return Layout(Shape.PHONE_SIDEWAYS, width, height, _rows(half, seat, players), stage, below, line)
    else:
        seat = _within((height - dock) * 0.33 / players, 33, 41 if height < 700 else 52)
        shape, seats = Shape.PHONE, _rows(width, seat, players)
        middle = Area(0, 0, width, height).without_top(players * seat + GAP)
    stage = middle._replace(height=middle.height - dock)
    return Layout(shape, width, height, seats, stage, middle.without_top(stage.height), line)


def _rows(width: float, height: float, players: int) -> tuple[Area, ...]:
    return tuple(Area(GAP, 3 + n * height, width - 2 * GAP, height - 2) for n in range(players))


def _tablet_upright(
    width: float, height: float, players: int, rows: int
) -> tuple[Shape, tuple[Area, ...], Area]:
    """The panels stand side by side above the stage."""
    wide = min(300, (width - 8) / players - 8)
    tall, first = min(height * 0.37, 170 + rows * 36), (width + 8 - players * (wide + 8)) / 2
    seats = tuple(Area(first + n * (wide + 8), 8, wide, tall) for n in range(players))
    return Shape.TABLET_UPRIGHT, seats, Area(0, 0, width, height).without_top(tall + 12)


def _tablet_sideways(
    width: float, height: float, players: int, rows: int
) -> tuple[Shape, tuple[Area, ...], Area]:
    """The panels go clockwise round the stage: down its right side, then up its left."""
    wide, right = _within(width * 0.215, 190, 300), players // 2
    tall = min((height - 8) / (players - right) - 8, 190 + rows * 48)

    def side(left: float, number: int) -> list[Area]:
        first = (height + 8 - number * (tall + 8)) / 2
        return [Area(left, first + n * (tall + 8), wide, tall) for n in range(number)]

    top_left, *below = side(8, players - right)
    seats = (top_left, *side(width - wide - 8, right), *reversed(below))
    return Shape.TABLET_SIDEWAYS, seats, Area(wide + 16, 0, width - 2 * (wide + 16), height)


def _within(value: float, least: float, most: float) -> float:
    return max(least, min(most, round(value)))
