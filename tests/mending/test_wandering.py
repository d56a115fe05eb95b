"""Random taps on the table and on every way of mending: nothing fails, and the file is what is shown."""

import random

import pytest

from companion._engine.record import write_record
from tests.games import all_modules, base_game

ELSEWHERE = ("Home", "New game")


def wander(table, seed, taps):
    rng = random.Random(seed)
    lines = (all_modules(2 + seed % 4, seed).record() if seed % 3 else base_game(seed)).splitlines()
    app = table("\n".join(lines[: rng.randrange(40, len(lines) + 20)]))
    visited = set()
    for _tap in range(taps):
        step, *rest = app.path.split("/")
        if step not in ("", "mend") or rng.random() < 0.04:
            played = len(app.lines())
            app.open(rng.choice(["", "mend", f"mend/change/{rng.randint(max(1, played - 40), played + 1)}"]))
        visited.add("/".join([step, *rest[:1]]))
        app.click(rng.choice([one for name, one in app.buttons().items() if name not in ELSEWHERE]))
    app.open("")
    (window,) = {
        one.args[0]
        for one in app.controls(app.page)
        if getattr(one, "fn", None) and one.fn.__name__ == "_views"
    }
    assert write_record(window.sitting.match) == app.record()
    return visited


@pytest.mark.long
@pytest.mark.parametrize("seed", range(2, 14))
def test_a_long_wander(table, seed):
    assert len(wander(table, seed, 200)) > 2
