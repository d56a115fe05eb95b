"""Real processes that are killed, run out of room or write at once. None loses an entry that it confirmed."""

import subprocess
import sys
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion._content import BOX
from companion._record import read_record
from companion._storage import Games
from tests.support.fuzzing import examples
from tests.support.helpers import record

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and resource limits")


@pytest.fixture
def games(tmp_path):
    return Games(tmp_path)


@pytest.fixture
def game(games):
    return games.add(read_record(record(players=4), BOX))


def launch(*arguments):
    command = [sys.executable, "-m", *map(str, arguments)]
    pipe, root = subprocess.PIPE, Path(__file__).parents[2]
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1, cwd=root)
    assert process.stdout.readline() == "ready\n"
    return process


def after(entries, steps):
    entries = list(entries)
    for line in steps:
        entries = entries[:-1] if line == "undo" else [*entries, line]
    return entries


def on_disk(games, game_id):
    opened = games.open(game_id)
    assert opened.repair is None
    return [str(entry) for entry in opened.match.entries]


def said_until_done(process):
    process.stdin.write("go\n")
    said = [
        line.strip() for line in iter(process.stdout.readline, "done\n") if line or pytest.fail("it died")
    ]
    return said[::2], said[1::2]


STEPS = "ppupppuurp"
KILLS = st.tuples(st.permutations(STEPS).map("".join), st.integers(24, 60), st.floats(0, 0.01))


@examples(1, 67)
@given(kills=st.lists(KILLS, min_size=3, max_size=3, unique=True))
def test_a_kill_during_play_and_undo_loses_no_confirmed_entry(tmp_path_factory, kills):
    games = Games(tmp_path_factory.mktemp("games"))
    game, entries, confirmed = games.add(read_record(record(players=4), BOX)), [], []
    for script, lines, delay in kills:
        with launch("tests.support.restless", games.folder, game.id, script, 10**6) as process:
            process.stdin.write("go\n")
            said = [process.stdout.readline() for _ in range(lines)]
            time.sleep(delay)
            process.kill()
            said = "".join([*said, process.stdout.read()]).split("\n")[:-1]
        steps, verdicts = said[::2], said[1::2]
        assert set(verdicts) == {"saved"}
        possible = after(entries, steps[: len(verdicts)]), after(entries, steps)
        entries = on_disk(games, game.id)
        assert entries in possible
        assert games.last_good_copy(game.id)
        confirmed += steps[: len(verdicts)]
    assert "undo" in confirmed and len(list(game.path.parent.iterdir())) <= 4


def test_with_no_room_play_goes_on_the_file_stays_whole_and_a_retry_saves_all(games, game):
    with launch(
        "tests.support.restless", games.folder, game.id, STEPS, 150, game.path.stat().st_size + 900
    ) as process:
        steps, verdicts = said_until_done(process)
        last_saved = len(verdicts) - verdicts[::-1].index("saved")
        assert (verdicts[0], verdicts[-1]) == ("saved", "unsaved")
        assert on_disk(games, game.id) == after([], steps[:last_saved])
        process.communicate("there is room again\n")
    assert on_disk(games, game.id) == after([], steps)
    assert not list(games.folder.rglob("*.tmp"))


COUNTER = """
import sys
from pathlib import Path
from companion._record import read_entry
from companion._storage import Games
from companion._session import Autosave

folder, game_id, seat = sys.argv[1:]
autosave, confirmed = Autosave(Games(Path(folder)), game_id), 0
print("ready", flush=True)
input()
while confirmed < 40:
    refused = not autosave.change(lambda: autosave.game.play(read_entry(f"{seat} adjust vp +1")))
    confirmed += not refused and not autosave.unsaved
"""


def test_three_processes_on_one_game_lose_no_confirmed_entry(games, game, tmp_path, monkeypatch):
    (tmp_path / "counter.py").write_text(COUNTER)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    seats = ("red", "blue", "green")
    processes = [launch("counter", games.folder, game.id, seat) for seat in seats]
    for process in processes:
        process.stdin.write("go\n")
    for process in processes:
        process.communicate(timeout=120)
    assert sorted(on_disk(games, game.id)) == sorted([f"{seat} adjust vp +1" for seat in seats] * 40)
