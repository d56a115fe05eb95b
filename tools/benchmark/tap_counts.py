"""What each tap of the sample game makes Python do and send. It needs no browser."""

import sys
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from flet.controls.id_counter import ControlId

from companion._engine import Match
from companion._storage import Games
from tests.sharing.company import _Finger
from tests.support.harness import App
from tests.support.seams import set_pauses
from tools.benchmark.taps import four_players

_MEASURES = (
    "Controls that Python makes for a tap",
    "Of those, new to the client",
    "Operations in a tap's patch",
    "Bytes in a tap's patch",
    "Python's CPU time for a tap, in ms",
)


class _Counting(App):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.counts = []

    def send(self, *event):
        known, wire = set(self.session.index), self.wire
        first, operations, sent, start = ControlId.next(), wire.operations, wire.sent, time.process_time()
        super().send(*event)
        spent, made = (time.process_time() - start) * 1000, ControlId.next() - first - 1
        new = len(set(self.session.index) - known)
        self.counts.append((made, new, wire.operations - operations, wire.sent - sent, spent))


def measure(most=None):
    set_pauses(double_tap=0)
    game = four_players(most)
    with TemporaryDirectory() as name:
        folder, match = Path(name), Match(game.header)
        with _Counting(folder, f"/game/{Games(folder).start(game.header).id}") as app:
            for entry in game.entries:
                _Finger(app).answer(match, str(entry))
    return [
        (f"{name}: median, 95th percentile", f"{median(each):.0f}, {quantiles(each, n=20)[-1]:.0f}", "")
        for name, each in zip(_MEASURES, zip(*app.counts, strict=True), strict=True)
    ]


if __name__ == "__main__":
    for row in measure(*map(int, sys.argv[1:])):
        print(" | ".join(row))
