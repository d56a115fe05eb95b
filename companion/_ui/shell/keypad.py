"""What the keys of the open question do, and whether a tap or a keystroke was meant for that question."""

import time
from collections.abc import Callable
from functools import partial

from companion._i18n import _
from companion._session import TAP_CAME_TOO_LATE
from companion._ui.shell.double_tap import DoubleTapGuard
from companion._ui.widgets.buttons import Action

REACTION_SECONDS = 1.0
"""For so long after another window's entry, a finger may still be aiming at the screen before it."""


class Keypad:
    def __init__(
        self, guard: DoubleTapGuard, run: Callable[[Action], bool], notify: Callable[[str], None]
    ) -> None:
        """`run` carries out a key's action, and returns whether the screen now has other keys."""
        self._guard, self._run, self._notify = guard, run, notify
        self.stamp = 0
        """The number of the open question. A key that was drawn for another one does nothing."""
        self.taps: dict[str, Action] = {}
        self.holds: dict[str, Action] = {}
        """Both by the key's label."""
        self.shortcuts: dict[str, tuple[int, Action]] = {}
        """By what is typed: the keys that are drawn now, each with its stamp."""
        self._overtaken_until = 0.0

    @property
    def overtaken(self) -> bool:
        """Whether another window has changed the game a moment ago."""
        return time.monotonic() < self._overtaken_until

    def note_change(self, *, by_another: bool) -> None:
        self._overtaken_until = time.monotonic() + REACTION_SECONDS if by_another else 0.0

    def guarded(self, action: Action, face: int | None = None) -> Action:
        """The action for a key of the open question. Give the `face` of a key on the dice pad."""
        return partial(self.tap, self.stamp, action, face)

    def press(self, shortcut: str) -> None:
        """Carry out a keyboard shortcut. The same key twice in a row is no double tap."""
        stamp, action = self.shortcuts[shortcut]
        if self.overtaken:
            self.missed()
        elif stamp != self.stamp:
            self._notify(_("That key came before its question, and did not count."))
        else:
            self._run(action)

    def missed(self, face: int | None = None) -> None:
        """Explain a tap that hit nothing, unless it was the second half of a double tap."""
        if self.overtaken:
            self._notify(_(TAP_CAME_TOO_LATE))
        elif self._guard.too_soon:
            self._notify(_("That tap came before its question was on the screen, and did not count."))
        elif face:
            # A die that is dropped unseen would shift all the dice after it.
            self._notify(_("That {n} came too soon and counted as a double tap.", n=face))

    def tap(self, stamp: int, action: Action, face: int | None = None) -> None:
        """Carry out the action of a key with this stamp, unless the tap was meant for another screen."""
        if stamp != self.stamp or not self._guard.admits(face):
            self.missed(face)
        elif self._run(action):
            self._guard.arm(face)
