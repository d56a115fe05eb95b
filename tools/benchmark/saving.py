"""`python -m tools.benchmark.saving [GAMES]`: a save early and late in a game, and a backup of many games."""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from companion._content import BOX
from companion._record import read_record
from companion._session import Autosave
from companion._storage import Games
from companion._storage.exchange import back_up
from tests.support.helpers import sample
from tests.support.shorthand import import_file
from tools.benchmark.history import fill

_ENTRIES = 50


def _saves(games: Games) -> tuple[float, float]:
    """For a game's first entries and its last. They take turns, so that a busy moment hits both."""
    whole = read_record(sample("five-players"), BOX)
    starts = (0, len(whole.entries) - _ENTRIES)
    times: tuple[list[float], list[float]] = [], []
    for _round in range(5):
        autosaves = [Autosave(games, games.add(whole.at(start)).id) for start in starts]
        for _entry in range(_ENTRIES):
            for autosave, taken in zip(autosaves, times, strict=True):
                autosave.game.play(whole.entries[len(autosave.game.match.entries)])
                began = time.perf_counter()
                autosave.change(lambda: None)
                taken.append(time.perf_counter() - began)
    return median(times[0]), median(times[1])


def measure(size: int = 1_000) -> list[tuple[str, str, str]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        early, late = _saves(Games(folder / "saves"))
        fill(folder / "many", size)
        began = time.perf_counter()
        backup = back_up(Games(folder / "many")).encoded()
        exported = time.perf_counter()
        import_file(Games(folder / "other"), backup)
        imported = time.perf_counter()
    return [
        ("Saving an entry of five players, year I", f"{early * 1000:.2f} ms", ""),
        ("The same, year V", f"{late * 1000:.2f} ms, {late / early:.2f} times", "about the same"),
        (f"Backup of {size:,} games", f"{exported - began:.2f} s, {len(backup) / 1e6:.1f} MB", ""),
        ("Importing it", f"{imported - exported:.2f} s", ""),
    ]


if __name__ == "__main__":
    for row in measure(*map(int, sys.argv[1:])):
        print(*row, sep=" | ")
