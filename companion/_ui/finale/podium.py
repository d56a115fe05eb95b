"""The podium at the top of the finale and of the shared picture."""

from collections.abc import Sequence

import flet as ft

from companion import _story
from companion._history import Digest, PlayerResult, governor_name, standing_in_words
from companion._i18n import signed
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import CENTRE, column, row
from companion._ui.widgets.panels import crimson_hall, headline
from companion._ui.widgets.words import clipped, spoken, text, title

_DARK = "#3b2a1a"
# By rank: a step's height and its metal, from top to bottom.
_STEPS = {1: (96, ["#ffe08a", "#e0a92e"]), 2: (74, ["#f1ede4", "#b9b4aa"]), 3: (58, ["#efbf94", "#c58550"])}


def podium(game: Digest, decided: Sequence[str]) -> ft.Control:
    """The first three on steps, and the rest below. `decided` says what settled the win, and any ties."""
    top = game.results[:3] if game.counts else []
    others = game.results[len(top) :]
    # The winner stands in the middle, with the second on their right.
    order = (*top[1:2], *top[:1], *top[2:])
    steps = row([*map(_step, order)], 6, vertical_alignment=ft.CrossAxisAlignment.END)
    content = [
        headline(_story.announce([winner.name for winner in game.winners])),
        text(decided[0], 14, theme.CREAM, centred=True),
        ft.Container(
            steps, border=ft.Border.only(bottom=ft.BorderSide(3, theme.BRASS)), margin=ft.Margin(0, 6, 0, 2)
        ),
        *map(_runner_up, others),
        *(text(words, 12, theme.CREAM, centred=True) for words in decided[1:]),
    ]
    return crimson_hall(column(content, 6), festive=game.counts)


def _step(result: PlayerResult) -> ft.Control:
    height, metal = _STEPS[result.rank]
    won = result.rank == 1
    block = ft.Container(
        column([title(signed(result.vp), 38 if won else 30, _DARK), art.icon("vp", 18)], 0, centred=True),
        gradient=ft.LinearGradient(
            colors=[*metal], begin=ft.Alignment.TOP_CENTER, end=ft.Alignment.BOTTOM_CENTER
        ),
        padding=ft.Padding(0, 2, 0, height - 56),
        border_radius=ft.BorderRadius(8, 8, 0, 0),
        alignment=CENTRE,
    )
    figure: Sequence[ft.Control] = [
        *([art.icon("crown", 40)] if won else []),
        art.shield(result.seat, 54 if won else 42),
        clipped(title(f"{result.rank}. {result.name}", 20 if won else 17, theme.CREAM)),
        *([clipped(text(governor_name(result.governor), 12, theme.CREAM))] if result.governor else []),
    ]
    step = column([column(figure, 0, centred=True), block], 4)
    return ft.Container(spoken(standing_in_words(result), step), expand=True)


def _runner_up(result: PlayerResult) -> ft.Control:
    line = [
        art.shield(result.seat, 26),
        clipped(title(f"{result.rank}. {result.name}", 18, theme.CREAM, expand=True)),
        *([text(governor_name(result.governor), 12, theme.CREAM)] if result.governor else []),
        title(signed(result.vp), 22, theme.CREAM),
        art.icon("vp", 18),
    ]
    return spoken(standing_in_words(result), row(line, 8))
