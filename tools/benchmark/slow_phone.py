"""Tap to repaint as on a cheap phone: the start of the sample game, with Chromium's CPU slowed."""

from tools.benchmark.taps import four_players
from tools.benchmark.whole_game import timed

_SLOWER = 4


def measure(most=40):
    return timed(four_players(most), _SLOWER)[1]
