"""When the next rival moves: while somebody looks at the table, and once the last move has had its time."""

import asyncio
from collections.abc import Callable
from enum import Enum, auto

from companion._engine import Build, Entry, Place, Recruit, Use
from companion._storage.settings import PACES

SECONDS = 1.0
"""After a person's entry, at the normal pace."""
# Those that have somebody reach for the board stay longest.
_STAYS: dict[type[Entry], float] = {Place: 3.5, Use: 3.5, Build: 2.5, Recruit: 2.5}
_OTHERS_STAY = 1.5


class Attention(Enum):
    AWAY = auto()
    WATCHING = auto()
    MENDING = auto()
    """Any move would outdate the change that is being made."""


class Pacer:
    def __init__(self, move: Callable[[], None]) -> None:
        self.pace = "normal"
        self._move = move
        self._windows: dict[object, Attention] = {}
        self._stay: float | None = None
        self._timer: asyncio.TimerHandle | None = None

    def attend(self, window: object, attention: Attention) -> None:
        self._windows[window] = attention
        if attention is Attention.AWAY:
            del self._windows[window]
        self._plan()

    def start_over(self, *, due: bool, shown: Entry | None) -> None:
        """After each change to the game. `shown` is the rival's move that stands on the screen."""
        self._stay = None
        self._plan()
        if due:
            self._stay = _STAYS.get(type(shown), _OTHERS_STAY) if shown else 1
            self._plan()

    def _plan(self) -> None:
        if self._stay and {*self._windows.values()} == {Attention.WATCHING}:
            seconds = SECONDS * PACES[self.pace] * self._stay
            self._timer = self._timer or asyncio.get_running_loop().call_later(seconds, self._fire)
        elif self._timer:
            self._timer.cancel()
            self._timer = None

    def _fire(self) -> None:
        self._timer = None
        self._move()
