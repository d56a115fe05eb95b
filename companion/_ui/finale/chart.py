"""Charts of the players' scores, or of their chances of winning, over the seasons.

Each line has its own dashes and ends at its player's shield, so it can be told without its colour.
"""

from collections.abc import Callable, Mapping, Sequence
from math import ceil, floor

import flet as ft
import flet_charts as charts

from companion._engine import roman
from companion._history import SEASONS, ChartPoint, Digest
from companion._i18n import _, signed
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import UNCLIPPED, column, row
from companion._ui.widgets.words import faint, shortened, spoken, text, title

# Each has enough contrast on the light and on the dark background.
_INKS = {"red": "#e0524a", "blue": "#4a90dc", "green": "#3f9f56", "yellow": "#bd8a00", "black": theme.INK}
# Solid for the winner.
_DASHES: Sequence[list[int]] = ([], [10, 4], [3, 3], [12, 3, 3, 3], [3, 8])
_AXIS, _SHIELD, _SAMPLE = 24, 20, 36


def race_chart(game: Digest, points: Sequence[ChartPoint], height: float = 230) -> ft.Control:
    """The score track after each season, with the final scores at the ends of the lines."""
    scores = [score for point in points for score in point.scores.values()]
    step = next((n for n in (5, 10, 20, 50) if (max(scores) - min(0, *scores)) / n <= 7), 500)
    low, high = floor(min(0, *scores) / step) * step, ceil((max(0, *scores) + 1) / step) * step
    scale = range(low, high + 1, step)
    ends = {
        seat: row([art.shield(seat, _SHIELD), title(signed(vp), 15)], 1) for seat, vp in game.scores.items()
    }
    plot = _plot(game, points, scale, signed, height)
    finish = _finish(ends, game.scores, scale, 46, height)
    return _with_legend(game, [plot, finish], _in_words(game, points, signed))


def chances_chart(game: Digest, points: Sequence[ChartPoint], marks: Mapping[int, ft.Control]) -> ft.Control:
    """The chances of winning. `marks` stand over shaded seasons, each by its point's `seasons`."""
    scale, height = range(0, 101, 50), 190
    plot = _plot(game, points, scale, percent, height)
    if marks:
        labels = [charts.ChartAxisLabel(value=season - 0.5, label=mark) for season, mark in marks.items()]
        plot.top_axis = charts.ChartAxis(labels=labels, label_spacing=0.5, label_size=_AXIS)
        plot.data_series = [*(_shade(season, scale[-1]) for season in marks), *plot.data_series]
    ends = {result.seat: art.shield(result.seat, _SHIELD) for result in game.results}
    finish = _finish(ends, points[-1].scores, scale, _SHIELD, height - _AXIS if marks else height)
    return _with_legend(game, [plot, finish], _in_words(game, points, percent))


def percent(n: int) -> str:
    return _("{n}%", n=n)


def _plot(
    game: Digest, points: Sequence[ChartPoint], scale: range, written: Callable[[int], str], height: float
) -> charts.LineChart:
    """A line for each player, with the years below and the `scale` at the left."""
    first, last = points[0].seasons // SEASONS * SEASONS, points[-1].seasons
    years = [
        charts.ChartAxisLabel(value=middle, label=title(roman(middle // SEASONS + 1), 15, theme.FAINT))
        for middle in range(first + SEASONS // 2, last + 1, SEASONS)
    ]
    numbers = [charts.ChartAxisLabel(value=n, label=faint(written(n), 12, no_wrap=True)) for n in scale]
    widest = max(30, 8 * len(written(scale[-1])))
    # The winner's is drawn last, on top.
    lines = [_line(one.seat, points, dashes) for one, dashes in zip(game.results, _DASHES, strict=False)]
    return charts.LineChart(
        data_series=lines[::-1],
        min_x=first,
        max_x=last,
        min_y=scale[0],
        max_y=scale[-1],
        interactive=False,
        left_axis=charts.ChartAxis(labels=numbers, label_spacing=scale.step, label_size=widest),
        bottom_axis=charts.ChartAxis(labels=years, label_spacing=1, label_size=_AXIS),
        horizontal_grid_lines=charts.ChartGridLines(interval=scale.step, color=theme.LINE, width=0.6),
        vertical_grid_lines=charts.ChartGridLines(interval=SEASONS, color=theme.LINE, width=0.6),
        border=ft.Border.all(1, theme.LINE),
        height=height,
        expand=True,
    )


def _finish(
    ends: Mapping[str, ft.Control], scores: Mapping[str, int], scale: range, width: float, height: float
) -> ft.Control:
    """Each seat's shield at the height of its score, moved as far as it takes to clear the others."""
    room, seats = height - _AXIS, sorted(ends, key=lambda seat: -scores[seat])
    shields: list[ft.Control] = []
    highest = 0.0
    for number, seat in enumerate(seats, 1):
        wanted = room * (scale[-1] - scores[seat]) / (scale[-1] - scale[0])
        lowest = room - _SHIELD * (len(seats) - number)
        middle = min(max(wanted, highest), lowest)
        shields.append(ft.Container(ends[seat], top=middle - _SHIELD / 2, left=0))
        highest = middle + _SHIELD
    return ft.Stack(shields, width=width, height=height, clip_behavior=UNCLIPPED)


def _with_legend(game: Digest, picture: Sequence[ft.Control], in_words: str) -> ft.Control:
    keys = [_key(one.seat, one.name, dashes) for one, dashes in zip(game.results, _DASHES, strict=False)]
    legend = row(keys, 14, wrap=True, run_spacing=4, centred=True)
    chart = row(picture, 3, vertical_alignment=ft.CrossAxisAlignment.END)
    return spoken(in_words, column([ft.Container(height=4), chart, legend], 4))


def _shade(season: int, high: int) -> charts.LineChartData:
    ends = [charts.LineChartDataPoint(x, high) for x in (season - 1, season)]
    return charts.LineChartData(points=ends, color=theme.GOLD, stroke_width=0, below_line_bgcolor=theme.GLOW)


def _line(seat: str, points: Sequence[ChartPoint], dashes: list[int]) -> charts.LineChartData:
    return charts.LineChartData(
        points=[charts.LineChartDataPoint(point.seasons, point.scores[seat]) for point in points],
        color=_INKS[seat],
        stroke_width=2.5 if dashes else 3.5,
        dash_pattern=dashes or None,
        rounded_stroke_join=True,
    )


def _key(seat: str, name: str, dashes: list[int]) -> ft.Control:
    """A player in the legend, after a sample of their line."""
    pieces: list[ft.Control] = []
    pattern, left = dashes or [_SAMPLE], _SAMPLE
    while left:
        length = min(left, pattern[len(pieces) % len(pattern)])
        pieces.append(ft.Container(width=length, height=3, bgcolor=None if len(pieces) % 2 else _INKS[seat]))
        left -= length
    return row([row(pieces, 0, tight=True), art.shield(seat, 18), text(shortened(name), 13)], 4, tight=True)


def _in_words(game: Digest, points: Sequence[ChartPoint], written: Callable[[int], str]) -> str:
    return " ".join(
        _(
            "After year {year}: {scores}.",
            year=roman(point.seasons // SEASONS),
            scores=", ".join(
                f"{result.name} {written(point.scores[result.seat])}" for result in game.results
            ),
        )
        for point in points
        if point.seasons and point.seasons % SEASONS == 0
    ) or _("The scores from season to season")
