"""Set-up's choice of what to track, and what each way leaves in the box."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import flet as ft

from companion._engine import Tracking
from companion._i18n import N_, _
from companion._setup import Lineup
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import card, column, row
from companion._ui.widgets.buttons import glyph
from companion._ui.widgets.choices import choice
from companion._ui.widgets.panels import section
from companion._ui.widgets.words import caption, faint, spoken, text, title


class Way(NamedTuple):
    """A way of tracking in words: what it costs in taps, and what it gives."""

    name: str
    taps: int
    """For each player in a whole game, roughly."""
    gives: str


WAYS = {
    Tracking.FULL: Way(N_("Full tracking"), 110, N_("Enter every die. The app checks and pays everything.")),
    Tracking.COURT: Way(
        N_("Court tracking"), 70, N_("Enter only the advisors. The app pays, but checks no dice.")
    ),
    Tracking.LIGHT: Way(
        N_("Light tracking"), 40, N_("Enter buildings, points and soldiers. You move the goods.")
    ),
}
_IN_THE_BOX = ("counts/gold", "counts/wood", "counts/stone", "counts/tokens", "counts/vp", "counts/soldiers")
_ON_THE_TABLE = ("signs/dice", "signs/advisor", "buildings/inn", "enemies/goblins")


def tracking(window: Window, lineup: Lineup) -> ft.Control:
    """A key for each way of tracking, and what the chosen one means for the pieces."""

    @window.redrawing
    def choose(mode: Tracking) -> None:
        lineup.tracking = mode

    def key(mode: Tracking, way: Way) -> ft.Control:
        chosen, cost = mode is lineup.tracking, _("about {n} taps each", n=way.taps)
        mark = glyph(
            ft.Icons.RADIO_BUTTON_CHECKED if chosen else ft.Icons.RADIO_BUTTON_UNCHECKED, theme.ACCENT
        )
        top = row([title(_(way.name), 17, expand=True), faint(cost, 12)])
        face = row([mark, column([top, text(_(way.gives), 12)], 0, expand=True)], 8)
        return choice(f"{_(way.name)}: {cost}. {_(way.gives)}", face, partial(choose, mode), chosen=chosen)

    keys, hint = [key(mode, way) for mode, way in WAYS.items()], ""
    if lineup.rivals:
        keys, hint = [], _("Rivals need the court entered move by move, so this game is tracked in full.")
    return section(_("What to track"), *keys, _bank(lineup.tracking), hint=hint, picture="advisors/inventor")


def _bank(mode: Tracking) -> ft.Control:
    if mode is Tracking.LIGHT:
        name = _("You are the bank")
        lines = [_pieces(_("Lay out all the pieces, and play as usual."), _IN_THE_BOX)]
    else:
        name = _("The app is the bank")
        lines = [
            _pieces(_("Leave in the box: goods, +2 tokens, score and soldier markers."), _IN_THE_BOX),
            _pieces(_("On the table: dice, the court, provinces and enemy cards."), _ON_THE_TABLE),
        ]
    return card(column([caption(name, 17), *lines], 6), theme.DIMMED, padding=10)


def _pieces(words: str, pictures: Sequence[str]) -> ft.Control:
    shown = row([art.picture(name, 126 / len(pictures)) for name in pictures], 0, width=126)
    return spoken(words, row([shown, text(words, 14, expand=True)], 8))
