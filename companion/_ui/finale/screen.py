"""The finale of a finished game: the podium, the race, the points by source and the other figures."""

from functools import partial

import flet as ft

from companion import _story
from companion._engine import Match
from companion._history import (
    Digest,
    PointSource,
    Statistics,
    day_and_duration,
    digest_of,
    points_by_source,
    read_archive,
    score_race,
    set_up_in_words,
    tie_breaks,
)
from companion._i18n import _
from companion._setup import Lineup, knows_the_deal, rematch_of
from companion._ui.finale.chart import race_chart
from companion._ui.finale.podium import podium
from companion._ui.finale.poster import poster_screen
from companion._ui.finale.score_pad import score_pad
from companion._ui.finale.sections import game_sections
from companion._ui.history.records import record_line
from companion._ui.review.screen import review_screen
from companion._ui.review.story import verdict_card
from companion._ui.setup.steps import begin_set_up
from companion._ui.shell.controller import Controller
from companion._ui.shell.window import Window
from companion._ui.widgets.boxes import row
from companion._ui.widgets.buttons import button, icon_button, tile
from companion._ui.widgets.components import screen
from companion._ui.widgets.forms import column_width, form
from companion._ui.widgets.panels import nothing_yet, titled_card
from companion._ui.widgets.words import faint, text

_FEWEST_FOR_A_RECORD = 3
_SECTION_MARGINS = 26


def finale_screen(window: Window, step: str = "") -> ft.Control:
    controller = window.controller
    if controller is None or not controller.match.state.position.over:
        hint = _("When a game is over, its podium, its race and its dice are shown here.")
        return form(_("Finale"), window.back, [nothing_yet(_("No result yet"), hint)])
    match, game = controller.match, digest_of(controller.game.stored())
    decided = [_story.what_decided(match.state.position), *tie_breaks(game)]
    if step == "share":
        return poster_screen(window, game, decided, score_race(match))
    if step == "review":
        return review_screen(window, controller.game, game)
    return _finale(window, controller, game, decided)


@screen
def _finale(window: Window, controller: Controller, game: Digest, decided: list[str]) -> ft.View:
    match, host = controller.match, not window.guest
    menu_open, open_menu = ft.use_state(False)
    first = [podium(game, decided), faint(f"{day_and_duration(game)}\n{set_up_in_words(game)}", centred=True)]
    if game.note:
        first.append(text(game.note, 15, italic=True, centred=True))
    if len(race := score_race(match)) > 1:
        first += [verdict_card(window, controller.game)] if game.counts else []
        first.append(titled_card(_("The race"), "counts/vp", [race_chart(game, race)]))
    second = [*_points(game, match), *game_sections(game, match, column_width() - _SECTION_MARGINS)]
    foot = [button(_("Share"), partial(window.go, "finale/share"), leading=ft.Icons.SHARE, expand=True)]
    if host:
        second += [] if game.practice else _records_held(window, game)
        if match.entries:
            step = partial(window.go, "mend/at/0")
            second.append(button(_("Step through"), step, leading=ft.Icons.SLIDESHOW))
        again = partial(_play_again, window, controller)
        sign = ft.Icons.CLOSE if menu_open else ft.Icons.MENU
        foot.insert(0, icon_button(_("Menu"), sign, partial(open_menu, not menu_open)))
        foot.append(button(_("Rematch"), again, main=True, leading=ft.Icons.REPLAY, expand=True))
    menu = _menu(window, game) if menu_open else []
    return form(_("Finale"), window.back, [*first, *second], [*menu, row(foot, 8)], split=len(first))


def _menu(window: Window, game: Digest) -> list[ft.Control]:
    ways = [
        (_("Change the date"), ft.Icons.EDIT_CALENDAR, f"/games/{game.id}/date"),
        (_("Change or delete"), ft.Icons.EDIT_NOTE, f"/games/{game.id}"),
    ]
    if window.may_open("score"):
        ways.insert(0, (_("Change the scores"), ft.Icons.SCOREBOARD, f"/game/{game.id}/score"))
    return [tile(name, icon, partial(window.page.navigate, route)) for name, icon, route in ways]


def _points(game: Digest, match: Match) -> list[ft.Control]:
    if not (sources := points_by_source(match)):
        return []
    hint = _("Tap a row for its cards. The best in each is ringed.")
    if PointSource.UNTRACKED in sources:
        hint += " " + _("Points whose source the app was not told are not itemised.")
    return [titled_card(_("Where the points came from"), "counts/crown", [score_pad(game, sources)], hint)]


def _records_held(window: Window, game: Digest) -> list[ft.Control]:
    lines = [
        record_line(record)
        for record in Statistics(read_archive(window.games).games).records()
        if record.game.id == game.id and record.among >= _FEWEST_FOR_A_RECORD
    ]
    return [titled_card(_("For the record books"), ft.Icons.EMOJI_EVENTS, lines)] if lines else []


def _play_again(window: Window, controller: Controller) -> None:
    if window.controller is controller and window.guard.admits():
        window.guard.arm()
        header = rematch_of(controller.match.header)
        if controller.match.header.practice:
            window.page.navigate("/practice")
        elif knows_the_deal(controller.match.header):
            window.page.navigate(f"/game/{window.games.start(header).id}")
        else:
            begin_set_up(window, Lineup.of(header), "/new/board")
