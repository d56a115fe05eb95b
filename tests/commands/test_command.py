import json
import queue
import socket
import subprocess
import sys

import pytest

from companion import _cli
from companion._cli import main
from companion._storage import Settings, data_folder
from tests.support.helpers import RECORDS, expected_summary, record
from tests.support.shorthand import save_settings


def kingsburg(*arguments):
    command = [sys.executable, "-m", "companion", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, encoding="utf-8", timeout=60)


@pytest.mark.parametrize("name", ["four-players", "rulebook-first-spring"])
def test_replay_prints_the_summary_finished_or_not(name):
    run = kingsburg("replay", RECORDS / f"{name}.txt", "--json")
    assert (run.returncode, json.loads(run.stdout)) == (0, expected_summary(name))


def test_replay_explains_the_log_and_gives_the_standings():
    lines = [
        line.strip()
        for line in kingsburg("replay", RECORDS / "rulebook-first-winter.txt").stdout.splitlines()
    ]
    assert "David: 0 soldiers + 1 King + 1 Barricade = 2 against 3. Defeat" in lines
    assert "David loses the Crane: -1 VP" in lines
    assert "1. Cindy (green): 4 VP, 1 good, 3 buildings" in lines


@pytest.mark.parametrize(
    ("has", "verdict"),
    [
        ("red has: vp 2", "Ann wins. Most victory points: 2 against 0."),
        ("blue has: wood 1", "Brian wins. Level on points, so goods decide: 1 against 0."),
        ("green owns: inn", "Cindy wins. Level on points and goods, so buildings decide: 1 against 0."),
        ("green has: vp -1", "Ann and Brian share the victory. Level on points, goods and buildings."),
    ],
)
def test_replay_names_what_decided(tmp_path, capsys, has, verdict):
    (tmp_path / "end.txt").write_text(record(f"start: end; {has}"))
    main(["replay", str(tmp_path / "end.txt")])
    assert capsys.readouterr().out.splitlines()[-1] == verdict


def test_replay_gives_no_number_of_buildings_that_nobody_counted(tmp_path, capsys):
    (tmp_path / "end.txt").write_text(
        record("tracking: score; start: end; red has: vp 9, buildings 4; blue has: vp 5", 2)
    )
    main(["replay", str(tmp_path / "end.txt")])
    assert "  1. Ann (red): 9 VP, 4 buildings\n  2. Brian (blue): 5 VP\n" in capsys.readouterr().out


@pytest.mark.parametrize("battle", ["", "; reinforce 1; enemy orcs 4"])
def test_a_player_who_has_left_has_no_odds(tmp_path, capsys, battle):
    (tmp_path / "game.txt").write_text(
        record(f"start: year 2 phase 8; red has: gold 3, wood 3; green retires{battle}")
    )
    main(["odds", str(tmp_path / "game.txt"), "--json"])
    assert list(json.loads(capsys.readouterr().out)) == ["red", "blue"]


def test_replay_reports_a_bad_line(tmp_path):
    (tmp_path / "bad.txt").write_text(record("red take gold; red take gold"), encoding="utf-16")
    run = kingsburg("replay", tmp_path / "bad.txt", "--json")
    assert (run.returncode, run.stdout) == (1, "")
    assert run.stderr.startswith("line 6: Ann has no goods to choose now.")
    assert "King's aid" in run.stderr


def test_replay_reports_a_missing_file(tmp_path):
    run = kingsburg("replay", tmp_path / "gone.txt")
    assert (run.returncode, run.stderr.count("\n")) == (1, 1)
    assert "Cannot read" in run.stderr


def test_a_name_cannot_steer_the_terminal(tmp_path, capsys):
    (tmp_path / "odd.txt").write_text(record().replace("Ann", "\x1b[2JAnn"))
    main(["replay", str(tmp_path / "odd.txt")])
    assert "?[2JAnn" in capsys.readouterr().out


@pytest.mark.parametrize(("arguments", "extra"), [([], "web"), (["--desktop"], "desktop")])
def test_a_missing_extra_is_named(monkeypatch, arguments, extra):
    monkeypatch.setitem(sys.modules, f"flet_{extra}", None)
    with pytest.raises(SystemExit, match=rf"kingsburg-companion\[{extra}\]"):
        main(arguments)


def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with pytest.raises(SystemExit, match=f"Cannot use port {port}"):
            main(["--port", str(port), "--data-dir", str(tmp_path)])


def test_an_unusable_data_folder_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match="Cannot keep games in"):
        main(["--data-dir", str(tmp_path / "file")])


def test_with_no_arguments_it_serves_loopback_and_opens_the_browser(monkeypatch, tmp_path):
    opened, served = queue.Queue(), []
    monkeypatch.setenv("FLET_APP_STORAGE_DATA", str(tmp_path))
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("uvicorn.Server.run", lambda _server, sockets: served.extend(sockets))
    # The usual port is busy, so a free one is taken.
    with socket.create_server(("127.0.0.1", 0)) as busy:
        monkeypatch.setattr(_cli, "DEFAULT_PORT", busy.getsockname()[1])
        main([])
    with served[0] as listener:
        host, port = listener.getsockname()
    assert (host, opened.get(timeout=10)) == ("127.0.0.1", f"http://127.0.0.1:{port}")
    assert data_folder() == tmp_path


def test_the_rules_are_those_of_a_data_folder_in_the_home_folder(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("HOME", str(tmp_path))
    save_settings(tmp_path / "ours", Settings(corrections={"statue": {"gold": 7}}))
    main(["rules", "statue", "--data-dir=~/ours"])
    assert "7 gold" in capsys.readouterr().out
