"""Hooks that compute a game's review in the background while a screen shows it, and its progress bar."""

from collections.abc import Callable

import flet as ft

from companion._engine import Match
from companion._history.review import KeptReview, review_of
from companion._i18n import _
from companion._storage import SavedGame
from companion._ui.shell.window import Window
from companion._ui.widgets import theme
from companion._ui.widgets.boxes import column
from companion._ui.widgets.panels import bar
from companion._ui.widgets.words import spoken, text, warning

_STEPS = 10
"""How often the progress bar is redrawn. Each time costs a frame."""


def use_review(window: Window, game: SavedGame, *, wanted: bool = True) -> KeptReview:
    """The game's review, finished or not. If it is `wanted`, the caller is redrawn as it advances."""
    kept = review_of(game.paths, game.stored())
    # A copy, since another phone may mend the game before the work begins.
    match = game.match.copy() if kept.pending else game.match
    use_reviews(window, {kept: lambda: match} if wanted else {})
    return kept


def use_reviews(window: Window, wanted: dict[KeptReview, Callable[[], Match]]) -> None:
    """Compute these reviews one after the other, for as long as the window stays on this screen."""
    _drawn, draw = ft.use_state(object())
    route = window.page.route

    async def make() -> None:
        for kept, match_of in wanted.items():
            shown = 0
            async for share in kept.make(match_of):
                if window.page.route != route:
                    return
                if shown != (shown := int(share * _STEPS)) or not kept.pending:
                    draw(object())

    ft.use_effect(make, [route, *wanted])


def progress(share: float, words: str) -> ft.Control:
    lines = [text(words, 15, centred=True), bar([(share, theme.GOLD), (1 - share, None)])]
    return spoken(words, column(lines, 8, alignment=ft.MainAxisAlignment.CENTER))


def not_there_yet(kept: KeptReview) -> ft.Control:
    if kept.failed:
        return warning(_("This game could not be reviewed, through a fault in the app."))
    return progress(kept.share, _("Weighing every move: {n}%", n=round(100 * kept.share)))
