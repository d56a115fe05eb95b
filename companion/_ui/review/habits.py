"""A habit as a card, and a player's habit over their last games."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

import flet as ft

from companion._engine import Match
from companion._history import Digest
from companion._history.review import kind_name, usual_habit
from companion._i18n import _, calendar_day, ngettext
from companion._rival import DecisionKind, Habit
from companion._storage import Games
from companion._ui.review.making import progress, use_reviews
from companion._ui.review.solving import reviews_of, route_to_open_mistake
from companion._ui.shell.window import Window
from companion._ui.table.state import OpenPast
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import CENTRE, card, column, row
from companion._ui.widgets.buttons import TARGET, button, glyph, tappable
from companion._ui.widgets.components import part
from companion._ui.widgets.panels import titled_card
from companion._ui.widgets.words import faint, spoken, text, title

PICTURES = {
    DecisionKind.PLACING: "advisors/king",
    DecisionKind.CHOOSING: "counts/good",
    DecisionKind.BUILDING: "buildings/crane",
    DecisionKind.RECRUITING: "counts/soldiers",
    DecisionKind.POWERS: "buildings/wizards-guild",
}
_GAMES = 12
"""How many of a player's last games their habit is taken from."""


def advice_card(heading: str, habit: Habit) -> ft.Control:
    advice = _(habit.advice.value)
    words = column([text(heading, 13), title(advice, 17)], 2, expand=True)
    face = card(row([art.picture(PICTURES[habit.kind], 40), words], 10), theme.GLOW, theme.GOLD, padding=10)
    return spoken(f"{heading}. {advice}", face)


@part
def habit_over_time(window: Window, games: Sequence[Digest], person: str) -> ft.Control:
    """The person's habit, and a key to their open mistakes. `games` come latest first."""
    # A mistake that is opened again is asked again.
    window.state.pop(OpenPast)
    latest = ft.use_memo(lambda: [*islice(reviews_of(window, games, person), _GAMES)], [games, person])
    use_reviews(window, {kept: partial(_match, window.games, game.id) for game, _seat, kept in latest})
    habits = [
        (game, kept.found.habits.get(seat))
        for game, seat, kept in reversed(latest)
        if kept.found and seat in kept.found.judged
    ]
    body: list[ft.Control] = []
    if usual := usual_habit([habit for _game, habit in habits if habit]):
        heading = ngettext(
            "{kind} cost most in the last game",
            "{kind} cost most in {times} of the last {n} games",
            len(habits),
            kind=kind_name(usual[0]),
            times=len(usual),
        )
        body += [advice_card(heading, usual[0]), row([_game(window, *one) for one in habits], 4, wrap=True)]
    if left := [kept for _game, _seat, kept in latest if kept.pending]:
        words = ngettext("{n} game is still to be reviewed", "{n} games are still to be reviewed", len(left))
        body.append(progress(1 - (len(left) - left[0].share) / len(latest), words))
    elif not usual:
        none = _("No finished game has enough decisions that can be judged.")
        body.append(faint(_("No habit stands out in the last games.") if habits else none, 14))
    if route := route_to_open_mistake(window, person):
        go = partial(window.page.navigate, route)
        body.append(button(_("Go through open mistakes"), go, leading=ft.Icons.LIGHTBULB_OUTLINE))
    return titled_card(_("Habit"), ft.Icons.INSIGHTS, body)


def _match(games: Games, game_id: str) -> Match:
    return games.open(game_id).match


def _game(window: Window, game: Digest, habit: Habit | None) -> ft.Control:
    """One game's habit as a picture, which leads to its review."""
    picture = art.picture(PICTURES[habit.kind], 30) if habit else glyph(ft.Icons.CHECK, theme.GOOD)
    label = f"{calendar_day(game.date)}: {kind_name(habit) if habit else _('No habit')}"
    way = partial(window.page.navigate, f"/game/{game.id}/finale/review")
    return tappable(label, card(picture, theme.PAPER, alignment=CENTRE), way, width=TARGET, height=TARGET)
