"""Times the rivals' moves: they pause between moves, and wait while no window shows the table."""

import asyncio
from collections.abc import Callable
from enum import Enum, auto

from companion._engine import Build, Entry, Place, Recruit, Use
from companion._storage import PACES

SECONDS = 1.0
"""The pause after a person's entry, at the normal pace."""
# The pause after a rival's move, in multiples of that. It is longest where somebody has dice to move.
_PAUSES: dict[type[Entry], float] = {Place: 3.5, Use: 3.5, Build: 2.5, Recruit: 2.5}
_OTHER_PAUSE = 1.5
_HURRIED_PAUSE = 0.03
"""Just enough for each move to be drawn."""


class Attention(Enum):
    """What a window is doing. Rivals move while one is watching and none is mending."""

    AWAY = auto()
    WATCHING = auto()
    MENDING = auto()
    """A rival's move would make the host's change start over."""


class Pacer:
    """Calls `move` when a rival is due and its pause is over."""

    def __init__(self, move: Callable[[], None]) -> None:
        self.pace = "normal"
        self.share = 1.0
        """How much of each pause is kept."""
        self._move, self._hurried = move, False
        self._windows: dict[object, Attention] = {}
        self._pause: float | None = None
        self._timer: asyncio.TimerHandle | None = None

    def attend(self, window: object, attention: Attention) -> None:
        """Note what a window is doing, and start or stop the timer to suit."""
        self._windows[window] = attention
        if attention is Attention.AWAY:
            del self._windows[window]
            self._hurried = False
        self._plan()

    def start_over(self, *, due: bool, shown: Entry | None) -> None:
        """Restart the pause after a change to the game. `shown` is the rival's move on the screen, if any."""
        pause = _PAUSES.get(type(shown), _OTHER_PAUSE) if shown else 1
        self._pause, self._hurried = pause if due else None, self._hurried and due
        self._cancel()
        self._plan()

    def hurry(self) -> None:
        """Leave out the pauses, until a person is asked or a window looks away."""
        self._hurried = self._pause is not None
        self._cancel()
        self._plan()

    def _plan(self) -> None:
        if not self._pause or {*self._windows.values()} != {Attention.WATCHING}:
            self._cancel()
        elif not self._timer:
            pause = _HURRIED_PAUSE if self._hurried else PACES[self.pace] * self.share * self._pause
            self._timer = asyncio.get_running_loop().call_later(SECONDS * pause, self._fire)

    def _cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _fire(self) -> None:
        self._timer = None
        self._move()
