"""A saved game at a glance."""

from collections.abc import Iterable
from functools import partial

import flet as ft

from companion import _story
from companion._i18n import day_and_time
from companion._storage.games import Listing
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.basics import card, clipped, column, row, shortened, tappable, text, title


def game_card(window: Window, game: Listing, heading: str | None = None) -> ft.Control:
    if game.over:
        state = _story.announce([score.name for score in game.scores if score.won])
    else:
        state = _story.date_in_game(game.year, game.phase)
    ink, faint = (theme.CREAM, theme.CREAM) if heading else (theme.INK, theme.FAINT)
    aside = state if heading else day_and_time(game.updated)
    top: list[ft.Control] = [
        clipped(title(heading or state, 22 if heading else 19, ink, expand=True)),
        text(aside, 13, faint),
    ]
    if game.over:
        top.insert(0, art.icon("crown", 22))
    scores = score_line([(score.seat, score.name, score.vp) for score in game.scores], ink)
    colours = (theme.BUTTON, theme.BANNER) if heading else (theme.CARD, theme.LINE)
    face = card(column([row(top, 6), scores], 8), *colours, padding=14)
    label = f"{heading or state}. {aside}. " + ", ".join(f"{score.name} {score.vp}" for score in game.scores)
    return tappable(label, face, partial(window.page.navigate, f"/game/{game.id}"))


def score_line(scores: Iterable[tuple[str, str, int]], ink: str) -> ft.Control:
    """From seats, names and points."""
    each = [
        row([art.shield(seat, 20), text(shortened(name), 14, ink), title(vp, 17, ink)], tight=True)
        for seat, name, vp in scores
    ]
    return row(each, 14, wrap=True, run_spacing=4)
