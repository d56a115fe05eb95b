"""What the screens about files share."""

import flet as ft

from companion import _story
from companion._i18n import day_and_time
from companion._storage.games import Listing
from companion._ui.widgets import art, theme
from companion._ui.widgets.basics import card, column, named, row, shortened, text, title


def hint(words: str) -> ft.Control:
    return text(words, 14, theme.FAINT)


def heading(words: str) -> ft.Control:
    return ft.Container(ft.Semantics(content=title(words, 20), header=True), padding=ft.Padding.only(top=8))


def glance(game: Listing, *keys: ft.Control) -> ft.Control:
    """A game that is not to be opened, with what can be done about it."""
    if game.over:
        state = _story.announce([shortened(score.name) for score in game.scores if score.won])
    else:
        state = _story.date_in_game(game.year, game.phase)
    when = day_and_time(game.updated)
    scores = [
        row([art.shield(score.seat, 18), text(shortened(score.name)), title(score.vp, 16)], tight=True)
        for score in game.scores
    ]
    facts = column([title(state, 18), text(when, 13, theme.FAINT), row(scores, 12, wrap=True, run_spacing=2)])
    label = f"{state}. {when}. " + ", ".join(f"{score.name} {score.vp}" for score in game.scores)
    return card(row([named(label, facts, expand=True, container=True), *keys], 8), padding=12)
