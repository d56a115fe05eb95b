"""The story of a game: why it was won, the chances of winning, and the decisive moments."""

from functools import partial

import flet as ft

from companion import _story
from companion._engine import Enemy, Match, Phase
from companion._history import Digest
from companion._history.review import SeasonSwing, choosing, story, verdict_on
from companion._i18n import _
from companion._rival import Review
from companion._storage import SavedGame
from companion._ui.finale.race import season_chart
from companion._ui.review.making import not_there_yet, use_review
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import CENTRE, card, column, row
from companion._ui.widgets.buttons import glyph, tappable
from companion._ui.widgets.components import part
from companion._ui.widgets.panels import RULED, crimson_hall, titled_card
from companion._ui.widgets.scenery import scenery
from companion._ui.widgets.text_size import held
from companion._ui.widgets.words import spoken, text, title

_CHART_HEIGHT, _PICTURE, _BADGE = 190, 62, 19
_MARK_WIDTH = 12
"""The width of a number above the chart. On a phone, a season is no wider."""
_VERDICT_HEIGHT = 62
"""The room kept for the verdict, so that little moves in the finale when it arrives."""


@part
def in_the_finale(window: Window, saved: SavedGame) -> ft.Control:
    """The sentence on why the game was won, under the way to the review."""
    kept, label = use_review(window, saved), _("Review the game")
    heading = [art.drawn(ft.Icons.INSIGHTS, 30), title(label, 20, theme.ACCENT, expand=True)]
    way = row([*heading, glyph(ft.Icons.CHEVRON_RIGHT, theme.ACCENT)], 8)
    why = verdict_on(saved.match, kept.found) if kept.found else ""
    said = title(why, 17) if why else ft.Container(not_there_yet(kept), height=_VERDICT_HEIGHT)
    face = card(column([way, said], 8), theme.GLOW, theme.GOLD, padding=12)
    return tappable(f"{label}. {why}" if why else label, face, partial(window.go, "finale/review"))


def story_of(window: Window, game: Digest, match: Match, found: Review) -> list[ft.Control]:
    moments, laps = choosing.moments(found), choosing.chances(match, found)
    marks = {
        laps[one.after.entries].seasons: column([_badge(number, _MARK_WIDTH)], centred=True)
        for number, one in enumerate(moments, 1)
        if one.after.entries in laps
    }
    chart = season_chart(game, [*laps.values()], range(0, 101, 50), _percent, _CHART_HEIGHT, marks)
    lines = [_moment(window, match, number, one) for number, one in enumerate(moments, 1)]
    chances = titled_card(_("Chances of winning"), ft.Icons.SSID_CHART, [chart, *lines])
    if not (why := verdict_on(match, found)):
        return [chances]
    shields = row([art.shield(one.seat, 40) for one in game.winners], 2, centred=True)
    crowned = column([art.icon("crown", 28), shields], 0, centred=True)
    said = title(why, 20 if len(why) < 100 else 18, theme.CREAM, expand=True)
    return [crimson_hall(row([crowned, said], 12), festive=True), chances]


def _moment(window: Window, match: Match, number: int, moment: SeasonSwing) -> ft.Control:
    """A line about one decisive season. For the host, a tap on it shows the table at that time."""
    season = story.Season(match, moment)
    date, said = _story.date_in_game(moment.before.year, moment.season), season.told()
    swings = [_swing(match, moment, seat) for seat in (moment.gainer, moment.loser)]
    words = [title(date, 16, theme.ACCENT), text(said, 14), row(swings, 12, wrap=True, run_spacing=0)]
    face = row([_picture(number, moment.season, season.enemies), column(words, 2, expand=True)], 10)
    label = f"{number}. {date}. {said} {story.swing_in_words(match, moment)}"
    line = ft.Container(face, border=RULED, padding=ft.Padding.only(top=8))
    if window.guest:
        return spoken(label, line)
    played = moment.move.entry - 1 if moment.move else moment.before.entries
    return tappable(label, line, partial(window.go, f"mend/at/{played}"), border_radius=0)


def _picture(number: int, season: Phase, enemies: list[Enemy]) -> ft.Control:
    """The season's landscape, and in front of it the enemy or else the season's sign."""
    figure = art.picture(f"enemies/{enemies[0].id}", 46) if enemies else art.phase(season, 30)
    layers = [
        scenery(season, _PICTURE, _PICTURE),
        ft.Container(figure, right=2, bottom=2),
        ft.Container(_badge(number), left=2, top=2),
    ]
    return ft.Container(ft.Stack(layers), width=_PICTURE, height=_PICTURE, border_radius=10)


def _swing(match: Match, moment: SeasonSwing, seat: str) -> ft.Control:
    old, new = (_percent(story.percent(match, one, seat)) for one in (moment.before, moment.after))
    gains = seat == moment.gainer
    icon, ink = (ft.Icons.TRENDING_UP, theme.GOOD) if gains else (ft.Icons.TRENDING_DOWN, theme.BAD)
    figures = [title(old, 15, theme.FAINT), ft.Icon(icon, size=18, color=ink), title(new, 17, ink)]
    return held(row([art.shield(seat, 18), *figures], 3, tight=True))


def _badge(number: int, width: float = _BADGE) -> ft.Control:
    return ft.Container(
        held(title(number, 13, theme.CREAM, centred=True), 1),
        width=width,
        height=_BADGE,
        alignment=CENTRE,
        bgcolor=theme.BUTTON,
        border=ft.Border.all(1, theme.BRASS),
        border_radius=5,
    )


def _percent(n: int) -> str:
    return _("{n}%", n=n)
