"""A tap hits whatever has come under the finger by the time that it is handled, so that must not listen."""

import time
from collections.abc import Callable, Hashable
from typing import NamedTuple

DOUBLE_TAP_SECONDS = 0.3
"""With 0, only the order of a client's messages is checked."""


class Finger(NamedTuple):
    """What a browser knows of a tap. A native window tells nothing."""

    ms: int
    """When it lifted, by the device's own clock."""
    early: bool
    """Whether it went down before the screen had its last change."""


class DoubleTapGuard:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._deaf_until = 0.0
        self._face: int | None = None
        self._finger: Finger | None = None
        self._last_finger: Finger | None = None
        self._armed_by: Finger | None = None
        self._showing: Hashable = None
        self._drawn = self._shown = 0

    def touched(self, finger: Finger | None) -> None:
        """Before each event is handled."""
        self._finger, self._last_finger = finger, finger or self._last_finger

    def arm(self, face: int | None = None) -> None:
        """A tap has changed the screen; `face` if it was on the dice pad."""
        if DOUBLE_TAP_SECONDS:
            self._deaf_until, self._face = self._clock() + DOUBLE_TAP_SECONDS, face
            self._armed_by, self._showing = self._last_finger, None

    def admits(self, face: int | None = None) -> bool:
        """Another face of the pad is in another place, so dice that are entered quickly get through."""
        if None not in (face, self._face) and face != self._face:
            self._deaf_until, self._armed_by = 0.0, None
        return self._clock() >= self._deaf_until and not self._doubled and not self._unseen

    @property
    def too_soon(self) -> bool:
        """Whether this tap is known to be one of its own, made before the screen that it has hit."""
        return self._finger is not None and self._unseen and not self._doubled

    def draws(self, question: Hashable) -> int:
        """Gives the screen's number. No tap counts until the client has laid it out and `shows` is called."""
        if question != self._showing:
            self._showing, self._drawn = question, self._drawn + 1
        return self._drawn

    def shows(self, number: int) -> None:
        self._shown = max(self._shown, number)

    def start_over(self) -> None:
        """On another route, whose screen may report nothing."""
        self.arm()
        self._showing, self._shown = None, self._drawn

    @property
    def _doubled(self) -> bool:
        # A page that is loaded anew starts its clock again.
        first, second = self._armed_by, self._finger
        return bool(first and second and 0 <= second.ms - first.ms < 1000 * DOUBLE_TAP_SECONDS)

    @property
    def _unseen(self) -> bool:
        return self._shown < self._drawn or bool(DOUBLE_TAP_SECONDS and self._finger and self._finger.early)
