"""The state of the battle calculator, and the tabs that it shares with the odds."""

from copy import deepcopy
from dataclasses import replace

import flet as ft

from companion._engine import Phase
from companion._i18n import _
from companion._referee import BattleCalculator, Draft
from companion._setup import Lineup
from companion._ui.drafting.form import DraftForm, source_of
from companion._ui.shell.window import Window
from companion._ui.widgets.buttons import word_keys

_LAST_WINTER = "last winter"


class BattleForm(DraftForm):
    """The calculator's state. It is filled in from the open game, or else with the last game's players."""

    name = "battle"

    def __init__(self, window: Window) -> None:
        match = window.controller.match if window.controller else None
        self._of_the_game = BattleCalculator.of(match) if match else None
        self.last_winter = BattleCalculator.last_winter(match) if match else None
        draft = self._of_the_game.draft if self._of_the_game else Draft(phase=Phase.RECRUITING)
        super().__init__(
            window, draft, None if match else Lineup(window.settings, played=False), source_of(window)
        )
        self.resume()
        if self.subject == _LAST_WINTER:
            self._of_the_game = self.last_winter or self._of_the_game

    @classmethod
    def of(cls, window: Window) -> "BattleForm":
        """The window's form. It lasts until the game moves on, or another is opened."""
        return window.state.of(cls, lambda: cls(window), made_for=source_of(window))

    @property
    def battle(self) -> BattleCalculator:
        if self._of_the_game:
            return replace(self._of_the_game, draft=self.draft)
        assert self.lineup
        return BattleCalculator.without_a_game(self.lineup.header(dealt=False), self.draft)

    def show_last_winter(self) -> None:
        if last := self.last_winter:
            self._of_the_game, self.draft, self.subject = last, deepcopy(last.draft), _LAST_WINTER


def tabs(window: Window) -> ft.Control:
    """Switches between the calculator and the odds, which with no game are the calculator's."""
    odds = "odds" if window.controller else "battle/odds"
    now = odds if window.path.endswith("odds") else "battle"
    return word_keys({"battle": _("Battle"), odds: _("Odds")}, now, window.go, 18)
