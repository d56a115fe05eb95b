"""How long the offline site takes to its home screen, against a one-button Flet app.

python -m tools.benchmark.site_start [ROUNDS]
"""

import sys
from collections import defaultdict
from statistics import median

from tools.benchmark.sites import KINDS, hosted

_RIVALS = {"stock": "a bare app under Flet's own loader", "bare": "a bare app built as ours is"}


def measure(rounds=5):
    seconds, fetched = defaultdict(list), {}
    with hosted(*KINDS) as sites:
        # They take turns, so that a busy spell slows all alike. Each start has a browser of its own.
        for profile in range(rounds):
            for visit in ("first visit", "later start"):
                for kind, site in sites.items():
                    before = site.host.sent
                    with site.visit(profile) as (_phone, taken):
                        seconds[visit, kind].append(taken)
                    fetched[visit, kind] = site.host.sent - before
    rows = [("Fetched at the first visit", f"{fetched['first visit', 'ours'] / 1e6:.1f} MB", "at most 22 MB")]
    for visit in ("later start", "first visit"):
        ours = median(seconds[visit, "ours"])
        for kind, words in _RIVALS.items():
            theirs = median(seconds[visit, kind])
            figure = f"{ours / theirs:.2f} times ({ours:.1f} s and {theirs:.1f} s)"
            rows.append((f"Home screen, {visit}, against {words}", figure, "at most 1.2 times"))
    return rows


if __name__ == "__main__":
    for row in measure(*map(int, sys.argv[1:])):
        print(" | ".join(row))
