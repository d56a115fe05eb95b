"""Refuses taps that were meant for an earlier screen.

The second half of a double tap, or a tap that a slow phone delivers late, would otherwise hit whichever key
has taken the first one's place.
"""

import time
from collections.abc import Hashable
from typing import NamedTuple

DOUBLE_TAP_SECONDS = 0.3
"""Tests set it to 0, which turns off every check but the one for a screen that is not yet laid out."""


class Finger(NamedTuple):
    """The timing of a tap, as a browser reports it. A native window reports none."""

    ms: int
    """When it lifted, by the device's own clock."""
    early: bool
    """Whether it went down before the screen had its last change."""


class DoubleTapGuard:
    def __init__(self) -> None:
        self._blocked_until = 0.0
        self._face: int | None = None
        self._finger: Finger | None = None
        self._last_finger: Finger | None = None
        self._armed_by: Finger | None = None
        self._showing: Hashable = None
        self._drawn = self._shown = 0

    def touched(self, finger: Finger | None) -> None:
        """Note the timing of the event that is about to be handled. It is None except for a browser's tap."""
        self._finger, self._last_finger = finger, finger or self._last_finger

    def arm(self, face: int | None = None) -> None:
        """Refuse taps for a moment, because the screen has changed. Give the `face` of a die that did it."""
        if DOUBLE_TAP_SECONDS:
            self._blocked_until, self._face = time.monotonic() + DOUBLE_TAP_SECONDS, face
            self._armed_by, self._showing = self._last_finger, None

    def admits(self, face: int | None = None) -> bool:
        """Whether this tap counts. Another die than the last counts at once: its key is elsewhere."""
        if None not in (face, self._face) and face != self._face:
            self._blocked_until, self._armed_by = 0.0, None
        return time.monotonic() >= self._blocked_until and not self._doubled and not self._unseen

    @property
    def too_soon(self) -> bool:
        """Whether the present tap is no double tap, but was made before its screen was shown."""
        return self._finger is not None and self._unseen and not self._doubled

    def draws(self, question: Hashable) -> int:
        """Number the screen that is being drawn. No tap counts until `shows` is called with that number."""
        if question != self._showing:
            self._showing, self._drawn = question, self._drawn + 1
        return self._drawn

    def shows(self, number: int) -> None:
        """Note that the client has laid out this screen."""
        self._shown = max(self._shown, number)

    def start_over(self) -> None:
        """Stop waiting for `shows`, because another route has been opened, whose screen may never call it."""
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
