"""What one window remembers about its table: the open sheets, and how far it has followed the winter."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

import flet as ft

from companion._engine import Adjust, Building, Enemy, Rule, Spot
from companion._i18n import _
from companion._referee import Span, WinterReport, enemy_range
from companion._ui.shell.controller import Controller, Notice
from companion._ui.shell.window import Window
from companion._ui.widgets.buttons import Action


class Sheet(ABC):
    """A page that slides over the table. Its attributes are what it remembers while it is open."""

    tall: ClassVar[bool] = False
    """Whether it fills the screen's height and scrolls inside. Otherwise it is as high as its content."""

    @abstractmethod
    def draw(self, ui: "TableState") -> ft.Control: ...

    def unsaved(self) -> str:
        """Name what was set on the sheet and would be lost by closing it, if anything."""
        return ""

    def waiting_entry(self) -> Adjust | None:
        """A correction that was set on the sheet. It is played with the next entry from any sheet."""
        return None


@dataclass
class OpenPast:
    """An earlier table that is being looked at or changed, and the address that shows it."""

    ui: "TableState"
    address: str


class _UnenteredByGame(dict[str, list[Sheet]]):
    """Sheets with corrections that were not entered before their game was left."""


class TableState:
    """One table in one window. It stays the same object from tap to tap, so memoised parts can take it."""

    def __init__(self, window: Window, controller: Controller) -> None:
        self.window, self.controller = window, controller
        self.sheets: list[Sheet] = []
        """From the bottom of the pile to its top."""
        self.owns_the_game = controller.session.at_a_real_board and not controller.actor.guest
        """Whether it is the host's window on a game at a real board."""
        self.takes_corrections = self.owns_the_game
        self.leads_to_mending = self.owns_the_game or controller.session.in_the_past
        self.winter: WinterReport | None = None
        """The battles that are on the stage."""
        self.dismissed_winter: int | None = None
        """The last year whose winter this window has dismissed."""
        self.counting = False
        """Whether the final scores are being counted up."""
        self.verdicts: dict[Spot | Building, bool] = {}
        """Moves that the stage marks: True for a better one, and False for the one that was played."""
        self._reach: tuple[int, str] | None = None
        self._enemy: tuple[object, Span] | None = None

    @classmethod
    def of(cls, window: Window, controller: Controller) -> "TableState":
        """The state of the game's own table. Coming back to it closes any earlier position."""
        window.state.pop(OpenPast)
        ui, unentered = window.state.get(cls), window.state.of(_UnenteredByGame)
        if ui is None or ui.controller is not controller:
            # An address that is typed leaves a game without closing its sheets.
            if ui:
                unentered[ui.controller.session.id] = ui.unentered
            ui = window.state.put(cls(window, controller))
            if ui.takes_corrections:
                ui.sheets += unentered.pop(controller.session.id, [])
        return ui

    @property
    def unentered(self) -> list[Sheet]:
        """The sheets on which a correction has been set."""
        return [sheet for sheet in self.sheets if sheet.waiting_entry()]

    @property
    def shows_winter(self) -> bool:
        """Whether a finished winter waits for this window to go on."""
        return bool(self.winter and self.winter.through)

    @property
    def reach_of(self) -> str | None:
        """The seat whose reach the court shows, until the game moves on."""
        return self._reach[1] if self._reach and self._reach[0] == self.controller.keypad.stamp else None

    def toggle_reach(self, seat: str) -> None:
        self._reach = None if self.reach_of == seat else (self.controller.keypad.stamp, seat)
        self.window.redraw()

    @property
    def seen(self) -> Enemy | None:
        """The enemy card that a person has peeked at, if the app holds the cards."""
        session, players = self.controller.session, self.controller.match.state.position.playing()
        return next(filter(None, (session.seen_by(one.seat) for one in players if not one.rival)), None)

    def with_verdict(self, label: str, place: Spot | Building) -> str:
        """A tile's name for screen readers, with the verdict that is marked on it."""
        if place not in self.verdicts:
            return label
        return (
            _("{label}, better", label=label) if self.verdicts[place] else _("{label}, played", label=label)
        )

    def enemy_range(self) -> Span:
        """The strength of this year's enemies. It is slow to work out, and changes only with the cards."""
        match, position = self.controller.match, self.controller.match.state.position
        cards = match.header, position.year, position.destiny, position.enemies, self.seen
        if self._enemy is None or self._enemy[0] != cards:
            self._enemy = cards, enemy_range(match.state, self.seen)
        return self._enemy[1]

    def open(self, sheet: Sheet) -> None:
        # The second half of a double tap would open it twice.
        again = self.sheets and type(self.sheets[-1]) is type(sheet)
        self._show(self.sheets if again else [*self.sheets, sheet])

    def opens(self, sheet: Sheet) -> Action:
        """The action for a key on one sheet that opens another."""
        return self.guarded(partial(self.open, sheet))

    def close(self, sheet: Sheet | None = None) -> None:
        """Close that sheet and all above it, or else the whole pile."""
        if sheet is None or sheet in self.sheets:
            self._show(self.sheets[: self.sheets.index(sheet) if sheet else 0])

    def discard(self, sheet: Sheet) -> None:
        """Close the sheet, and say so if something had been set on it."""
        if lost := sheet.unsaved():
            self.controller.tell(Notice(not_corrected(lost)))
        self.close(sheet)

    def back(self) -> None:
        if self.sheets:
            self.discard(self.sheets[-1])
        else:
            self.window.back()

    def open_rule(self, rule: Rule) -> None:
        """The sheets stay open beneath it."""
        self.window.go(f"rules/{rule.address}")

    def leave_for(self, path: str) -> None:
        """Open another screen, and close the sheets. One with a correction waits until the table is back."""
        self.window.state.pop(OpenPast)
        self.window.go(path)
        self._show([*self.unentered])

    def guarded(self, action: Action) -> Action:
        """Wrap an action so that it is ignored just after a sheet has opened or closed, as in a double tap.

        A key that makes an entry takes `Keypad.guarded`, which also ignores it once the game has moved on.
        """
        return lambda: self.window.guard.admits() and action()

    def _show(self, sheets: list[Sheet]) -> None:
        self.sheets = sheets
        self.window.guard.arm()
        self.window.redraw()


def not_corrected(change: str) -> str:
    return _("Not corrected: {change}.", change=change)
