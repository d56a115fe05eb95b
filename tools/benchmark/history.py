"""`python -m tools.benchmark.history [SIZE ...]`: what many stored games cost, against the first size."""

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from statistics import median

from companion._content import BOX
from companion._history import archive
from companion._record import read_record
from companion._session import Autosave
from companion._storage import Games
from companion._storage.disk.schema import written_time
from tests.support.harness import App
from tests.support.helpers import sample

SIZES = (1, 1_000, 10_000)
_COPIED = ("two-players", "three-players", "four-players", "five-players", "joined-midway")
_SCREENS = {"Past games": "/games", "Players": "/players", "Records": "/players/records"}
_SCREENS["One player"] = f"/players/of/{b'ann'.hex()}"
_START = "import sys, pathlib, tests.support.harness as h; "
_START += "assert h.App(pathlib.Path(sys.argv[1])).sees('Continue')"


def fill(folder: Path, size: int) -> str:
    """Copies of a few finished games, a day apart, and one game under way, whose id it gives."""
    originals, began = Games(folder / "originals"), datetime(1995, 1, 1, tzinfo=UTC)
    files = [
        originals.add(read_record(sample(name), BOX), started=began).path.read_text() for name in _COPIED
    ]
    shutil.rmtree(originals.folder)
    games = Games(folder)
    game = games.add(read_record(sample("four-players"), BOX).at(150))
    for n in range(size - 1):
        copy = files[n % len(files)].replace(written_time(began), written_time(began + timedelta(days=n)))
        games.paths.path(f"copy-{n}").write_text(copy)
    return game.id


def _medians(rounds: int, jobs: Sequence[Callable[[], float]]) -> list[float]:
    """The sizes take turns, so that a busy moment hits them alike."""
    return [median(times) for times in zip(*([job() for job in jobs] for _ in range(rounds)), strict=True)]


def _timed(job: Callable[[], object]) -> float:
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


def _start(folder: Path) -> float:
    return _timed(partial(subprocess.run, [sys.executable, "-c", _START, folder], check=True))


def _save(autosave: Autosave) -> float:
    autosave.change(autosave.game.undo)
    return _timed(partial(autosave.change, autosave.game.redo))


def _open(route: str, autosave: Autosave, folder: Path) -> float:
    """At its worst: the index is not in memory, and is out of date by the game that was just played."""
    _save(autosave)
    archive._index.cache_clear()
    with App(folder) as app:
        return _timed(partial(app.go, route))


def _rebuild(folder: Path) -> float:
    (folder / "index.json").unlink(missing_ok=True)
    archive._index.cache_clear()
    return _timed(partial(archive.read_archive, Games(folder)))


def measure(sizes: Sequence[int] = SIZES) -> list[tuple[str, str, str]]:
    rows = []

    def report(name: str, times: list[float], target: str, *, flat: bool = False) -> None:
        for size, seconds in zip(sizes, times, strict=True):
            figure = f"{seconds * 1000:,.1f} ms"
            if size != sizes[0]:
                figure += (
                    f", {seconds / times[0]:.2f} times"
                    if flat
                    else f", {seconds / size * 1e6:,.0f} µs a game"
                )
            wanted = target if size == 1_000 else "no worse than linear" if size > 1_000 else ""
            rows.append((f"{name}, {size:,} stored", figure, wanted))

    with tempfile.TemporaryDirectory() as root:
        folders = [Path(root, str(size)) for size in sizes]
        autosaves = [
            Autosave(Games(folder), fill(folder, size)) for folder, size in zip(folders, sizes, strict=True)
        ]
        report("Rebuilding the index", [_rebuild(folder) for folder in folders], "")
        starts = _medians(9, [partial(_start, folder) for folder in folders])
        report("Start to the home screen", starts, "at most 1.2 times", flat=True)
        saves = _medians(101, [partial(_save, autosave) for autosave in autosaves])
        report("Saving an entry", saves, "at most 1.2 times", flat=True)
        for name, route in _SCREENS.items():
            jobs = [partial(_open, route, *pair) for pair in zip(autosaves, folders, strict=True)]
            report(f"Opening {name}", _medians(5, jobs), "under 500 ms")
    return rows


if __name__ == "__main__":
    for row in measure([int(size) for size in sys.argv[1:]] or SIZES):
        print(" | ".join(row))
