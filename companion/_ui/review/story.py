"""The story of a game: why it was won, the chances of winning, and the decisive moments."""

from functools import partial

import flet as ft

from companion._engine import Player
from companion._history import Digest
from companion._history.review import Season, Story, cause_in_words
from companion._i18n import _
from companion._storage import SavedGame
from companion._ui.finale.chart import chances_chart, percent
from companion._ui.review.making import not_there_yet, use_review
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import CENTRE, card, column, row
from companion._ui.widgets.buttons import glyph, tappable
from companion._ui.widgets.components import part
from companion._ui.widgets.panels import RULED, crimson_hall, titled_card
from companion._ui.widgets.scenery import scenery
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.words import caption, spoken, text, title

_PICTURE, _BADGE = 62, 19
_MARK_WIDTH = 12
"""The width of a number above the chart. On a phone, a season is no wider."""
_VERDICT_HEIGHT = 62
"""The room kept for the verdict, so that little moves in the finale when it arrives."""


@part
def verdict_card(window: Window, saved: SavedGame) -> ft.Control:
    """The sentence on why the game was won, under the way to the review."""
    kept, label = use_review(window, saved), _("Review the game")
    heading = [art.drawn(ft.Icons.INSIGHTS, 30), title(label, 20, theme.ACCENT, expand=True)]
    way = row([*heading, glyph(ft.Icons.CHEVRON_RIGHT, theme.ACCENT)], 8)
    why = Story(saved.match, kept.found).verdict if kept.found else ""
    said = title(why, 17) if why else ft.Container(not_there_yet(kept), height=_VERDICT_HEIGHT)
    face = card(column([way, said], 8), theme.GLOW, theme.GOLD, padding=12)
    return tappable(f"{label}. {why}" if why else label, face, partial(window.go, "finale/review"))


def story_cards(window: Window, game: Digest, story: Story) -> list[ft.Control]:
    """The verdict, if there is one, and the chart with its moments."""
    moments, points = dict(enumerate(story.moments, 1)), story.chart()
    marks = {
        points[season.after.entries].seasons: column([_badge(number, _MARK_WIDTH)], centred=True)
        for number, season in moments.items()
        if season.after.entries in points
    }
    chart = chances_chart(game, [*points.values()], marks)
    lines = [_moment(window, number, season) for number, season in moments.items()]
    chances = titled_card(_("Chances of winning"), ft.Icons.SSID_CHART, [chart, *lines])
    if not (why := story.verdict):
        return [chances]
    shields = row([art.shield(one.seat, 40) for one in game.winners], 2, centred=True)
    crowned = column([art.icon("crown", 28), shields], 0, centred=True)
    said = title(why, 20 if len(why) < 100 else 18, theme.CREAM, expand=True)
    return [crimson_hall(row([crowned, said], 12), festive=True), chances]


def _moment(window: Window, number: int, season: Season) -> ft.Control:
    """A line about one decisive season. For the host, a tap on it shows the table at that time."""
    cause, swings = cause_in_words(season), [_swing(season, one) for one in (season.gainer, season.loser)]
    words = [caption(season.date), text(cause, 14), row(swings, 12, wrap=True, run_spacing=0)]
    face = row([_picture(number, season), column(words, 2, expand=True)], 10)
    label = f"{number}. {season.date}. {cause} {season.swing_in_words()}"
    line = ft.Container(face, border=RULED, padding=ft.Padding.only(top=8))
    if window.guest:
        return spoken(label, line)
    played = season.mistake.entry - 1 if season.mistake else season.before.entries
    return tappable(label, line, partial(window.go, f"mend/at/{played}"), border_radius=0)


def _picture(number: int, season: Season) -> ft.Control:
    """The season's landscape, and in front of it the enemy or else the season's sign."""
    figure = (
        art.picture(f"enemies/{season.enemies[0].id}", 46) if season.enemies else art.phase(season.phase, 30)
    )
    layers = [
        scenery(season.phase, _PICTURE, _PICTURE),
        ft.Container(figure, right=2, bottom=2),
        ft.Container(_badge(number), left=2, top=2),
    ]
    return ft.Container(ft.Stack(layers), width=_PICTURE, height=_PICTURE, border_radius=10)


def _swing(season: Season, player: Player) -> ft.Control:
    old, new = map(percent, season.percents(player))
    gains = player is season.gainer
    icon, ink = (ft.Icons.TRENDING_UP, theme.GOOD) if gains else (ft.Icons.TRENDING_DOWN, theme.BAD)
    figures = [title(old, 15, theme.FAINT), ft.Icon(icon, size=18, color=ink), title(new, 17, ink)]
    return capped(row([art.shield(player.seat, 18), *figures], 3, tight=True))


def _badge(number: int, width: float = _BADGE) -> ft.Control:
    return ft.Container(
        capped(title(number, 13, theme.CREAM, centred=True), 1),
        width=width,
        height=_BADGE,
        alignment=CENTRE,
        bgcolor=theme.BUTTON,
        border=ft.Border.all(1, theme.BRASS),
        border_radius=5,
    )
