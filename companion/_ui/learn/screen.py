"""Learn: the goal of the game, the way into the lesson, and the ways on from it."""

from collections.abc import Mapping
from functools import partial

import flet as ft

from companion._i18n import N_, _
from companion._session import LESSON, LESSON_SCRIPT
from companion._setup import Lineup
from companion._ui.learn.legend import legend_tile
from companion._ui.setup.steps import begin_set_up
from companion._ui.shell.window import Window
from companion._ui.widgets.boxes import card, column
from companion._ui.widgets.buttons import button, tile
from companion._ui.widgets.characters import portrait
from companion._ui.widgets.components import screen
from companion._ui.widgets.forms import form
from companion._ui.widgets.panels import pictured, section
from companion._ui.widgets.words import faint

_GOAL = {
    "counts/vp": N_(
        "You govern a province for five years, and whoever then has the most victory points (VP) wins."
    ),
    "buildings/statue": N_(
        "Your dice win over the King's advisors, who give you goods, and goods buy buildings that score VP."
    ),
    "enemies/goblins": N_(
        "Every winter an enemy attacks, and takes from those who have not armed themselves."
    ),
}
_STILL_TO_KNOW = {
    "seasons/spring": N_(
        "Four more years go the same way. Each spring, whoever has the fewest buildings, then the "
        "fewest goods, gets an extra, white die. If that is still a tie, each of them takes a good."
    ),
    "counts/peek": N_(
        "The enemies grow stronger, up to 9 in year V. The General and the Queen let you peek at the "
        "next one."
    ),
    "counts/vp": N_("Buildings on the right of the sheet score most, so pick a row or two and follow them."),
}


@screen
def learn_screen(window: Window) -> ft.View:
    progress = window.settings.lesson

    def begin() -> None:
        window.save_settings(lesson=0)
        go_on()

    go_on, over = partial(window.page.navigate, f"/game/{LESSON}"), progress >= len(LESSON_SCRIPT)
    if over:
        body = [_points(_("You have played a whole year"), _STILL_TO_KNOW), _first_game_tile(window)]
        practise, face = partial(window.page.navigate, "/practice"), portrait("diplomat", 32)
        foot = [
            button(_("Practise a whole game"), practise, main=True, leading=face),
            button(_("Play the lesson again"), begin),
        ]
    else:
        how = _(
            "Now play one year against two rivals. It takes under ten minutes and needs no board. Leave "
            "when you like: it keeps your place."
        )
        lines = _("A red line says where a rival's dice go, as you would lay them on a real board.")
        body = [_points(_("The goal"), _GOAL), faint(how, 14), faint(lines, 14)]
        if progress:
            foot = [button(_("Go on with the lesson"), go_on, main=True), button(_("Start again"), begin)]
        else:
            foot = [button(_("Begin the lesson"), begin, main=True)]
    body.append(legend_tile(window))
    return form(_("Learn"), partial(window.page.navigate, "/"), body, foot)


def _points(heading: str, points: Mapping[str, str]) -> ft.Control:
    lines = [pictured(picture, _(words), 40) for picture, words in points.items()]
    return section(heading, card(column(lines, 12), padding=12))


def _first_game_tile(window: Window) -> ft.Control:
    def set_up() -> None:
        lineup = Lineup(window.settings)
        lineup.first_game = True
        begin_set_up(window, lineup)

    note = _("At the real board, with a short card for each new step")
    return tile(_("First game"), ft.Icons.LIGHTBULB_OUTLINE, set_up, note)
