"""Shares out the screen, so that the open question never has to be scrolled to."""

from dataclasses import dataclass, replace

from companion._ui.widgets.basics import TARGET

_BARS = 54 + 22 + 66
"""The banner, the heads of the columns, and the question's own heading."""
_LEAST_NEWS, _CARD = 40, 70


@dataclass(frozen=True)
class Layout:
    play: float
    """The width of the part that plays the game."""
    side: float
    """The width of each column beside it."""
    sides: int
    sideways: bool
    """A phone on its side: the question stands beside the players, not under them."""
    grid: float
    """The height of the court."""
    province: float
    seat: float
    """The height of a player's row."""
    news: float
    """The height that the news has while the tallest question is open."""
    forecast: float = 0
    """The height of the whole forecast, where there is room for it."""

    @property
    def roomy(self) -> bool:
        return self.play >= 480


def with_forecast(width: float, height: float, players: int, rows: int, strip: float) -> Layout | None:
    """None if it would crowd out the news."""
    tall = _within(min(width, height) * 0.085, 56, 82)
    layout = lay_out(width, height, players, rows, strip + tall)
    return replace(layout, forecast=tall) if layout.news >= _LEAST_NEWS else None


def with_room_for_cards(width: float, height: float, players: int, rows: int, strip: float) -> Layout:
    """For those that teach the game. The players' rows give way first, and then the province."""
    layout = lay_out(width, height, players, rows, strip + _CARD)
    return replace(layout, province=layout.grid) if layout.news < _CARD else layout


def lay_out(width: float, height: float, players: int, rows: int, strip: float) -> Layout:
    """`rows` is that of a province, and `strip` the height of the cards in force."""
    if height < 520 and width > height:
        grid, seat = max(200, height - 124), _within((height - 190 - strip) / players, 30, TARGET)
        return Layout(width / 2, width / 2, 0, True, grid, grid, seat, height - 78 - strip - players * seat)
    sides = 2 if width >= 1000 else 1 if width >= 720 else 0
    play = _within(width * (0.48, 0.64)[sides == 1], 480, 680) if sides else width
    grid = _within(height * 0.39, 250, 460)
    province = max(grid, min(rows * (TARGET + 8), height * 0.45))
    seat = _within(
        (height * 0.84 - _BARS - strip - (grid + province) / 2) / players, 30, 56 if sides else TARGET
    )
    news = height - _BARS - strip - province - players * seat
    return Layout(play, (width - play) / max(sides, 1), sides, False, grid, province, seat, news)


def _within(value: float, least: float, most: float) -> float:
    return max(least, min(most, round(value)))
