"""A saved game at a glance."""

from collections.abc import Callable, Iterable
from functools import partial

import flet as ft

from companion import _story
from companion._history import PlayerResult, scores_in_words
from companion._i18n import signed
from companion._storage import Score, Stored
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import card, column, row
from companion._ui.widgets.buttons import tappable
from companion._ui.widgets.words import clipped, shortened, text, title


def state_in_words(game: Stored, name: Callable[[str], str] = str) -> str:
    """Who has won, or else the year and phase. `name` can shorten each winner's name."""
    if game.over:
        return _story.announce([name(score.name) for score in game.scores if score.won])
    return _story.date_in_game(game.year, game.phase)


def game_card(window: Window, game: Stored, heading: str) -> ft.Control:
    """A button that opens the game, with its state and its scores."""
    state = state_in_words(game)
    top: list[ft.Control] = [art.icon("crown", 22)] if game.scores[0].won else []
    top += [clipped(title(heading, 22, theme.CREAM, expand=True)), text(state, 13, theme.CREAM)]
    scores = score_line(game.scores, theme.CREAM)
    face = card(column([row(top, 6), scores], 8), theme.BUTTON, theme.BANNER, padding=14)
    label = f"{heading}. {state}. {scores_in_words(game.scores)}"
    return tappable(label, face, partial(window.page.navigate, f"/game/{game.id}"))


def score_line(scores: Iterable[Score | PlayerResult], ink: str) -> ft.Control:
    """Each player's shield, name and VP, in the colour `ink`."""
    each = []
    for one in scores:
        mark = [ft.Icon(art.RIVAL, size=15, color=ink)] if one.rival else []
        name = text(shortened(one.name), 14, ink)
        score = [] if one.vp is None else [title(signed(one.vp), 17, ink)]
        each.append(row([art.shield(one.seat, 20), name, *mark, *score], tight=True))
    return row(each, 14, wrap=True, run_spacing=4)
