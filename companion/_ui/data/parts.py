"""What the screens about files share."""

import flet as ft

from companion._i18n import day_and_time
from companion._storage.games import Listing
from companion._ui.widgets import art
from companion._ui.widgets.basics import card, column, named, row, shortened, text, title
from companion._ui.widgets.game_card import state_in_words
from companion._ui.widgets.words import faint


def heading(words: str) -> ft.Control:
    return ft.Container(ft.Semantics(content=title(words, 20), header=True), padding=ft.Padding.only(top=8))


def glance(game: Listing, *keys: ft.Control) -> ft.Control:
    """A game that is not to be opened, with what can be done about it."""
    state, when = state_in_words(game, shortened), day_and_time(game.updated)
    scores = [
        row([art.shield(score.seat, 18), text(shortened(score.name)), title(score.vp, 16)], tight=True)
        for score in game.scores
    ]
    facts = column([title(state, 18), faint(when), row(scores, 12, wrap=True, run_spacing=2)])
    label = f"{state}. {when}. " + ", ".join(f"{score.name} {score.vp}" for score in game.scores)
    return card(row([named(label, facts, expand=True, container=True), *keys], 8), padding=12)
