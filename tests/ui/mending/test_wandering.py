"""Random taps on the table and on every way of mending: nothing fails, and the file is what is shown."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion._record import write_record
from tests.support.fuzzing import picked, taps, walks
from tests.support.games import all_modules, base_game
from tests.support.harness import GameApp

ELSEWHERE = ("Home", "New game")


def wander(app, walk):
    visited = set()
    for tap, number in enumerate(walk):
        step, *rest = app.path.split("/")
        if step not in ("", "mend") or tap % 25 == 24:
            entry = max(1, len(app.lines()) + 1 - number % 41)
            app.open(picked(["", "mend", f"mend/change/{entry}"], tap))
        visited.add("/".join([step, *rest[:1]]))
        app.press(picked([one for name, one in app.buttons().items() if name not in ELSEWHERE], number))
    app.open("")
    assert write_record(app.window.controller.match) == app.record()
    return visited


@pytest.mark.long
@walks(1, 12)
@given(seed=st.integers(2, 99), length=st.integers(40, 600), walk=taps(200))
def test_a_long_wander(tmp_path_factory, unhurried, seed, length, walk):
    lines = (all_modules(2 + seed % 4, seed).record() if seed % 3 else base_game(seed)).splitlines()
    with GameApp(tmp_path_factory.mktemp("games"), "\n".join(lines[:length]), "") as app:
        assert len(wander(app, walk)) > 2
