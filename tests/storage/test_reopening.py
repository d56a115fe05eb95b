"""Files that earlier versions saved, and games that were played under rules since corrected."""

import random
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion._content import BOX
from companion._engine import summarise
from companion._history import read_archive, results_csv
from companion._record import read_entry, read_record, write_record
from companion._storage import Games, Settings, load_settings
from companion._storage.exchange import last_import, undo_import
from tests.support.fuzzing import examples
from tests.support.harness import App
from tests.support.helpers import engine, expected_summary, record, sample
from tests.support.random_play import play_out
from tests.support.shorthand import change_the_cards, import_file

STORED = Path(__file__).parents[1] / "stored"


@pytest.fixture(params=["folder", "backup"])
def old(request, tmp_path):
    """Never write these samples anew: they stand for what is on people's phones."""
    if request.param == "folder":
        shutil.copytree(STORED / "format-1", tmp_path, dirs_exist_ok=True)
    else:
        import_file(Games(tmp_path), (STORED / "backup-1.json").read_bytes())
    return Games(tmp_path)


def test_format_one_opens_whole(old):
    game, undone = old.open("two-players"), old.open("undone")
    undone.redo()
    assert write_record(game.match) == write_record(undone.match) == sample("two-players")
    assert (game.note, game.stored().seconds, game.repair) == ("Zoë watched", 5400, None)
    game.undo()
    assert write_record(game.match) == sample("two-players").replace("Ann", "Anne")
    assert summarise(old.open("score-only").match.state)["winners"] == ["red"]
    assert ([one.id for one in old.deleted()], read_archive(old).unreadable) == (["deleted"], {})
    assert load_settings(old.folder) == Settings(
        {"blue": "Ann", "yellow": "Brian"}, ("Ann", "Brian", "Zoë"), 1, "dark"
    )


def test_a_game_that_changed_its_tracking_and_lost_a_player_opens_whole(tmp_path):
    """Never write this sample anew: it stands for what is on people's phones."""
    (tmp_path / "games").mkdir()
    shutil.copy(STORED / "game-1-court.json", tmp_path / "games" / "old.json")
    game = Games(tmp_path).open("old")
    summary = summarise(game.match.state)
    assert (game.repair, summary["winners"], summary["tracking"]) == (None, ["red"], "court")
    assert [one["vp"] for one in summary["players"].values()] == [-4, -6, 20]
    assert write_record(game.match) == (STORED / "record-1-court.txt").read_text(encoding="utf-8")


def test_a_game_that_was_saved_where_the_turn_order_matters_asks_for_it_and_pays_once(tmp_path):
    (tmp_path / "games").mkdir()
    shutil.copy(STORED / "game-1-order-unasked.json", tmp_path / "games" / "old.json")
    game = Games(tmp_path).open("old")
    assert (game.repair, len(game.match.entries)) == (None, 4)
    game.play(read_entry("order blue green red"))
    assert [one["vp"] for one in summarise(game.match.state)["players"].values()] == [31, 30, 0]


def test_a_finished_game_keeps_its_result_though_a_line_no_longer_replays(old):
    game = old.open("old-rules-finished")
    assert "tavern" in game.repair.why
    assert summarise(game.match.state) == expected_summary("three-players")
    assert results_csv(old).count("old-rules-finished") == 3


def test_an_unfinished_one_goes_on_to_the_same_end(old):
    game, written = old.open("old-rules-going"), old.read("old-rules-going").record
    for line in sample("three-players").splitlines()[-60:]:
        game.play(read_entry(line))
    game.save()
    game = old.open(game.id)
    assert summarise(game.match.state) == expected_summary("three-players")
    assert (game.repair, game.former) == (None, [written])


def test_the_table_says_so_once(old, unhurried):
    with App(old.folder, "/game/old-rules-going") as app:
        assert app.sees("It stands as you left it, but its log begins later.")
        app.tap("Understood")
        app.go("/game/old-rules-going/data")
        app.tap("Export the former record")
    with App(old.folder, "/game/old-rules-going") as app:
        assert not app.sees("no longer replays")


def saved(tmp_path, text):
    games = Games(tmp_path)
    return games, games.add(read_record(text, BOX)).id


def test_a_building_that_has_become_dearer_is_overruled_and_the_log_stays_whole(tmp_path):
    lines = sample("four-players").splitlines()[:27]
    games, game_id = saved(tmp_path, "\n".join(lines))
    change_the_cards(tmp_path / f"games/{game_id}.json", {"statue": {"gold": 9, "vp": 1}})
    match = games.open(game_id).match
    assert summarise(match.state) == games.read(game_id).summary
    assert [*map(str, match.entries)][:19] == [*lines[8:-1], "overrule yellow build statue"]


def test_entries_that_cannot_be_kept_are_named(tmp_path):
    games, game_id = saved(tmp_path, record("red take gold; blue take wood"))
    file = tmp_path / f"games/{game_id}.json"
    file.write_text(file.read_text().replace("blue take wood", "tile 3"))
    with App(tmp_path, f"/game/{game_id}") as app:
        assert app.sees('Its last entry, "tile 3", has to be made again.')
    assert [*map(str, games.open(game_id).match.entries)] == ["red take gold"]


def test_a_header_line_that_is_now_refused_locks_nobody_out(tmp_path):
    games, game_id = saved(tmp_path, sample("two-players"))
    file = tmp_path / f"games/{game_id}.json"
    file.write_text(file.read_text().replace("edition: 2", "options: withdrawn"))
    assert write_record(games.open(game_id).match) == sample("two-players")


def standing(summary):
    counts = "vp", "gold", "wood", "stone", "tokens", "soldiers", "envoy"
    players = {
        seat: ([*map(one.get, counts)], {*one["buildings"]}) for seat, one in summary["players"].items()
    }
    when = {*summary["winners"]} if summary["over"] else (summary["year"], summary["phase"], summary["order"])
    return when, players


def test_any_game_opens_as_it_stood_after_any_numbers_have_changed(tmp_path):
    games, repairs = Games(tmp_path), []
    cards = [card for card in BOX.correctable() if "strength" not in card.amounts]
    amounts = st.sampled_from([(card.key, name) for card in cards for name in card.amounts])

    @examples(5, 300)
    @given(
        st.integers(0, 9999), st.dictionaries(amounts, st.integers(0, 4), min_size=15, max_size=15), st.data()
    )
    def check(seed, changed, data):
        whole, fixes = engine(play_out(seed)), {key: {name: n} for (key, name), n in changed.items()}
        for match in (whole, whole.at(data.draw(st.integers(0, len(whole.entries) - 1)))):
            game = games.add(match)
            change_the_cards(game.path, fixes)
            stored, game = games.read(game.id), games.open(game.id)
            repairs.append(game.repair)
            found = summarise(game.match.state)
            if stored.over or not game.repair or game.repair.exact:
                assert standing(found) == standing(stored.summary), seed
            else:
                assert len(game.repair.lost) <= len(stored.entries) - stored.positions[-1][0], seed
            again = read_record(write_record(game.match), BOX)
            assert summarise(again.state) == found, seed

    check()
    assert sum(map(bool, repairs)) > len(repairs) / 2


def test_what_is_saved_entry_by_entry_equals_what_is_saved_at_once(tmp_path):
    rng, games, whole = random.Random(3), Games(tmp_path), engine(play_out(3))
    game = games.add(whole.at(0))
    while len(game.match.entries) < len(whole.entries):
        game.undo() if rng.random() < 0.2 else game.play(whole.entries[len(game.match.entries)])
        stepwise = game.stored()
        if rng.random() < 0.05:
            at_once = games.add(whole.at(len(game.match.entries))).stored()
            assert (stepwise.entries, stepwise.positions) == (at_once.entries, at_once.positions)
    assert len(stepwise.positions) <= 9 and "start: end" in stepwise.positions[-1][1]


def test_versions_old_plays_and_the_last_import_open_whole(here):
    """Never write these samples anew: they stand for what is on people's phones."""
    shutil.copytree(STORED / "versions-and-old-plays", here.folder)
    *plays, ours = here.all()
    assert [one.entries[-1] for one in (ours, *ours.versions)] == ["blue take wood", "blue take stone"]
    assert not any(here.open(game.id).repair for game in (*plays, ours))
    assert [game.summary["winners"] for game in plays] == [["red"], ["red"], ["red"], ["green"], []]
    assert here.take((here.folder / "record.txt").read_text()) == "1 game was here already."
    undo_import(here, last_import(here))
    assert here.only().note == "Ours"
