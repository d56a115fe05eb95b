"""What abandoned and conceded games count for, from the table's menu to the statistics."""

import csv
import shutil
from pathlib import Path

import pytest

from companion._cli import main
from companion._history import Statistics, read_archive, results_csv
from companion._storage import Games
from tests.history.known import store
from tests.support.harness import App
from tests.support.helpers import fault, record

STORED = Path(__file__).parents[1] / "stored"
UNDER_WAY = "start: year 4 phase 2; red has: vp 30; blue has: vp 21"


def careers(folder):
    return {
        one.name: (one.games, one.wins) for one in Statistics(read_archive(Games(folder)).games).careers()
    }


def columns(folder, *names):
    rows = csv.DictReader(results_csv(Games(folder)).splitlines())
    return [tuple(row[name] for name in names) for row in rows]


@pytest.mark.parametrize("text", [fault("abandoned"), record(f"{UNDER_WAY}; abandon", 2)])
def test_an_abandoned_game_is_kept_and_counts_for_nothing(tmp_path, text):
    store(tmp_path, text)
    games = read_archive(Games(tmp_path)).games
    assert (len(games), careers(tmp_path), Statistics(games).records()) == (1, {}, [])
    assert columns(tmp_path, "rank", "winner", "ending") == [("", "false", "abandoned")] * 2


def test_so_does_one_that_was_stored_and_indexed_with_winners(tmp_path, unhurried):
    shutil.copytree(STORED / "ended-in-year-1", tmp_path, dirs_exist_ok=True)
    (game,) = read_archive(Games(tmp_path)).games
    assert (game.winners, careers(tmp_path)) == ([], {})
    with App(tmp_path, f"/game/{game.id}") as app:
        assert "The game ended before its first winter, and counts for nothing." in app.words()
        assert not app.sees("other numbers")


def test_to_give_up_is_to_lose_and_sets_no_margin(tmp_path):
    store(tmp_path, fault("concede"))
    assert careers(tmp_path) == {"Ben": (1, 1), "Ann": (1, 0)}
    assert columns(tmp_path, "player", "winner", "ending") == [
        ("Ben", "true", "conceded"),
        ("Ann", "false", "conceded"),
    ]
    feats = {one.feat.name for one in Statistics(read_archive(Games(tmp_path)).games).records()}
    assert feats == {"HIGHEST_SCORE", "LONGEST_STREAK"}


def test_the_spreadsheet_tells_an_early_end_from_a_whole_game(tmp_path):
    store(tmp_path, record(f"{UNDER_WAY}; goto end", 2), day=1)
    store(tmp_path, record("start: end; red has: vp 40", 2), day=2)
    assert columns(tmp_path, "ending") == [("early",), ("early",), ("complete",), ("complete",)]


@pytest.mark.parametrize(
    ("keys", "headline", "reason"),
    [
        (["Abandon the game"], "No winner", "The game was abandoned, and counts for nothing."),
        (["A player leaves", "Ann leaves"], "Brian wins", "Ann has given up."),
    ],
)
def test_a_table_ends_its_game_from_the_menu(tmp_path, unhurried, keys, headline, reason):
    game_id = store(tmp_path, record(f"{UNDER_WAY}; red hint", 2))
    with App(tmp_path, f"/game/{game_id}") as app:
        for key in ("Menu", "This game", *keys):
            app.tap(key)
        for route in ("", "/finale", "/finale/share", "/score"):
            app.go(f"/game/{game_id}{route}")
            assert {headline, reason} <= {*app.words()}, route
        app.go("/games")
        assert headline in app.words()


def test_a_player_who_has_left_has_their_final_score_changed(tmp_path, unhurried):
    game_id = store(tmp_path, record(f"{UNDER_WAY}; green has: vp 11; green retires; goto end"))
    with App(tmp_path, f"/game/{game_id}/score") as app:
        for key in ("3. Cindy", "Digit 4", "Digit 5"):
            app.tap(key)
    assert columns(tmp_path, "player", "vp")[-1] == ("Cindy", "45")


def test_the_review_gives_an_abandoned_game_no_ending(tmp_path, capsys):
    def reviewed(text):
        (tmp_path / "game.txt").write_text(text, encoding="utf-8")
        main(["review", str(tmp_path / "game.txt")])
        return capsys.readouterr().out

    lines = "start: year 4 phase 7; red has: vp 30, gold 2; red pass"
    assert "Final standings" in reviewed(record(f"{lines}; red retires", 2))
    assert "Final standings" not in reviewed(record(f"{lines}; abandon", 2))
    assert "Final standings" not in reviewed(record("start: year 1 phase 2; abandon", 2))


def test_stored_early_endings_open_as_they_were_saved(tmp_path):
    shutil.copytree(STORED / "early-endings", tmp_path, dirs_exist_ok=True)
    assert sorted(columns(tmp_path, "ending", "winner")) == [
        *[("abandoned", "false")] * 2,
        *[("conceded", "false"), ("conceded", "true")],
    ]
    games = Games(tmp_path)
    opened = [games.open(game.id) for game in read_archive(games).games]
    assert sorted((one.match.entries[-1].line, one.repair) for one in opened) == [
        ("abandon", None),
        ("red retires", None),
    ]


def test_a_player_who_has_left_is_corrected_while_the_others_play_on(tmp_path, unhurried):
    game_id = store(tmp_path, record(f"{UNDER_WAY}; green has: vp 11; green retires"))
    with App(tmp_path, f"/game/{game_id}/mend/player/green") as app:
        app.taps("Statue", "Correct: +Statue")
    assert Games(tmp_path).open(game_id).match.state.position.players["green"].stock.vp == 14
