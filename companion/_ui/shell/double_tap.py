"""The second half of a double tap hits whatever has just come under the finger, so that must not listen."""

import time
from collections.abc import Callable

DOUBLE_TAP_SECONDS = 0.3


class DoubleTapGuard:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._deaf_until = 0.0
        self._face: int | None = None

    def arm(self, face: int | None = None) -> None:
        """A tap has changed the screen; `face` if it was on the dice pad."""
        self._deaf_until, self._face = self._clock() + DOUBLE_TAP_SECONDS, face

    def admits(self, face: int | None = None) -> bool:
        """Another face of the pad is in another place, so dice that are entered quickly get through."""
        if None not in (face, self._face) and face != self._face:
            self._deaf_until = 0.0
        return self._clock() >= self._deaf_until
