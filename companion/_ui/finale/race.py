"""Charts of the players' scores over the seasons.

Each line has its own dashes and ends at its player's shield, so it can be told without its colour.
"""

from collections.abc import Callable, Mapping, Sequence
from math import ceil, floor

import flet as ft
import flet_charts as charts

from companion._engine import roman
from companion._history import SEASONS, Digest, Lap, signed
from companion._i18n import _
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import UNCLIPPED, column, row
from companion._ui.widgets.words import faint, shortened, spoken, text, title

# Each has enough contrast on the light and on the dark background.
INKS = {"red": "#e0524a", "blue": "#4a90dc", "green": "#3f9f56", "yellow": "#bd8a00", "black": theme.INK}
# Solid for the winner.
_DASHES: Sequence[list[int]] = ([], [10, 4], [3, 3], [12, 3, 3, 3], [3, 8])
_AXIS, _SHIELD, _SAMPLE = 24, 20, 36


def race_chart(game: Digest, laps: Sequence[Lap], height: float = 230) -> ft.Control:
    """The score track after each season, with the final scores at the ends of the lines."""
    scores = [score for lap in laps for score in lap.scores.values()]
    step = next((n for n in (5, 10, 20, 50) if (max(scores) - min(0, *scores)) / n <= 7), 500)
    low, high = floor(min(0, *scores) / step) * step, ceil((max(0, *scores) + 1) / step) * step
    return season_chart(game, laps, range(low, high + 1, step), signed, height, totals=True)


def season_chart(
    game: Digest,
    laps: Sequence[Lap],
    scale: range,
    figure: Callable[[int], str],
    height: float,
    marks: Mapping[int, ft.Control] | None = None,
    *,
    totals: bool = False,
) -> ft.Control:
    """A line for each player through `laps`, on a vertical `scale` whose numbers `figure` writes.

    `marks` stand over shaded seasons, each by its lap's `seasons`. `totals` shows the final scores.
    """
    low, high, step = scale[0], scale[-1], scale.step
    first, last = laps[0].seasons // SEASONS * SEASONS, laps[-1].seasons
    dashes = {result.seat: pattern for result, pattern in zip(game.results, _DASHES, strict=False)}
    years = [
        charts.ChartAxisLabel(value=middle, label=title(roman(middle // SEASONS + 1), 15, theme.FAINT))
        for middle in range(first + SEASONS // 2, last + 1, SEASONS)
    ]
    points = [charts.ChartAxisLabel(value=n, label=faint(figure(n), 12, no_wrap=True)) for n in scale]
    marks = marks or {}
    above = [charts.ChartAxisLabel(value=season - 0.5, label=mark) for season, mark in marks.items()]
    lines = [_line(seat, laps, pattern) for seat, pattern in reversed(dashes.items())]
    chart = charts.LineChart(
        data_series=[*(_shade(season, high) for season in marks), *lines],
        top_axis=charts.ChartAxis(labels=above, label_spacing=0.5, label_size=_AXIS) if marks else None,
        min_x=first,
        max_x=last,
        min_y=low,
        max_y=high,
        interactive=False,
        left_axis=charts.ChartAxis(
            labels=points, label_spacing=step, label_size=max(30, 8 * len(figure(high)))
        ),
        bottom_axis=charts.ChartAxis(labels=years, label_spacing=1, label_size=_AXIS),
        horizontal_grid_lines=charts.ChartGridLines(interval=step, color=theme.LINE, width=0.6),
        vertical_grid_lines=charts.ChartGridLines(interval=SEASONS, color=theme.LINE, width=0.6),
        border=ft.Border.all(1, theme.LINE),
        height=height,
        expand=True,
    )
    top = _AXIS * bool(marks)
    plot = height - _AXIS - top
    scores = game.scores if totals else laps[-1].scores
    seats = sorted(dashes, key=lambda seat: -scores[seat])
    ends = spread([plot * (high - scores[seat]) / (high - low) for seat in seats], _SHIELD, plot)
    finish = [
        ft.Container(
            row([art.shield(seat, _SHIELD), *[title(figure(scores[seat]), 15)] * totals], 1),
            top=top + end - _SHIELD / 2,
            left=0,
        )
        for seat, end in zip(seats, ends, strict=True)
    ]
    shields = ft.Stack([*finish], width=46 if totals else _SHIELD, height=height, clip_behavior=UNCLIPPED)
    picture = row([chart, shields], 3)
    keys = [_key(result.seat, result.name, dashes[result.seat]) for result in game.results]
    legend = row(keys, 14, wrap=True, run_spacing=4, centred=True)
    return spoken(_in_words(game, laps, figure), column([ft.Container(height=4), picture, legend], 4))


def spread(wanted: Sequence[float], gap: float, most: float) -> list[float]:
    """Move ascending positions apart until they are `gap` from each other, and none is beyond `most`."""
    places: list[float] = []
    for place in wanted:
        places.append(max(place, places[-1] + gap) if places else place)
    return [min(place, most - gap * behind) for behind, place in enumerate(reversed(places))][::-1]


def _shade(season: int, high: int) -> charts.LineChartData:
    ends = [charts.LineChartDataPoint(x, high) for x in (season - 1, season)]
    return charts.LineChartData(points=ends, color=theme.GOLD, stroke_width=0, below_line_bgcolor=theme.GLOW)


def _line(seat: str, laps: Sequence[Lap], dashes: list[int]) -> charts.LineChartData:
    return charts.LineChartData(
        points=[charts.LineChartDataPoint(lap.seasons, lap.scores[seat]) for lap in laps],
        color=INKS[seat],
        stroke_width=2.5 if dashes else 3.5,
        dash_pattern=dashes or None,
        rounded_stroke_join=True,
    )


def _key(seat: str, name: str, dashes: list[int]) -> ft.Control:
    pieces: list[ft.Control] = []
    pattern, left = dashes or [_SAMPLE], _SAMPLE
    while left:
        length = min(left, pattern[len(pieces) % len(pattern)])
        pieces.append(ft.Container(width=length, height=3, bgcolor=None if len(pieces) % 2 else INKS[seat]))
        left -= length
    return row([row(pieces, 0, tight=True), art.shield(seat, 18), text(shortened(name), 13)], 4, tight=True)


def _in_words(game: Digest, laps: Sequence[Lap], figure: Callable[[int], str]) -> str:
    return " ".join(
        _(
            "After year {year}: {scores}.",
            year=roman(lap.seasons // SEASONS),
            scores=", ".join(f"{result.name} {figure(lap.scores[result.seat])}" for result in game.results),
        )
        for lap in laps
        if lap.seasons and lap.seasons % SEASONS == 0
    ) or _("The scores from season to season")
