"""The memory of a shared table with five phones, after ten games against after one.

One process holds the host's window and five phones' windows, drawn without a browser. Every entry is tapped,
and in each game one phone loses its connection and comes back. Needs Linux, for the resident size.
"""

import gc
import mmap
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

from companion._content import BOX
from companion._record import read_record
from tests.sharing.company import OFFER_ALL, Company
from tests.support.helpers import NAMES, sample
from tests.support.seams import PAUSES

TARGET = "at most 1.2"


def _used():
    gc.collect()
    resident = int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE
    return resident / 1e6, sys.getallocatedblocks() / 1e3


def _play(company, entries):
    header, _blank, body = sample("five-players").partition("\n\n")
    match, lines = read_record(header, BOX), body.splitlines()[:entries]
    company.open(header)
    if company.phones:
        company.host.taps("Menu", "This game", "Share the table", "Bring the phones", OFFER_ALL, "Back")
    else:
        company.sit(*NAMES)
    for number, line in enumerate(lines):
        if number == len(lines) // 2:
            company.cut("green")
            company.restore("green")
        company.play(match, line)
    assert company.lines() == lines


def measure(games=10, entries=None):
    with (
        tempfile.TemporaryDirectory() as folder,
        patch(PAUSES["double_tap"], 0),
        Company(Path(folder)) as company,
    ):
        _play(company, entries)
        first = _used()
        for _game in range(games - 1):
            _play(company, entries)
        last = _used()
    kinds = (("resident memory", "MB"), ("Python's allocations", "thousand"))
    return [
        (
            f"Five phones, {kind} after {games} games against after one",
            f"{after / before:.2f} ({after:.0f} against {before:.0f} {unit})",
            TARGET,
        )
        for (kind, unit), before, after in zip(kinds, first, last, strict=True)
    ]


if __name__ == "__main__":
    for row in measure(*map(int, sys.argv[1:])):
        print(*row, sep=" | ")
