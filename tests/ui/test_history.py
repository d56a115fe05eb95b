import asyncio

import pytest

from companion._history import read_archive
from companion._storage import Games, Settings, load_settings
from tests.history.known import KNOWN, store, store_known
from tests.support.harness import App
from tests.support.helpers import record, sample
from tests.support.shorthand import save_settings

pytestmark = pytest.mark.usefixtures("unhurried")


def listed(app):
    return [name for name in app.buttons() if name.startswith("Change or delete")]


def test_an_empty_history_explains_itself(tmp_path):
    with App(tmp_path, "/games") as app:
        assert app.sees("Every game that you start is kept here")
        app.tap("Players")
        assert app.sees("Finish a game, and each player's")
        app.tap("Records")
        assert app.sees("No records yet")
        for route, words in {
            "/players/of/zz": "No such player",
            "/games/x": "no such game",
            "/finale": "No result",
        }.items():
            app.go(route)
            assert app.sees(words)


def test_the_finale_tells_the_evening_and_starts_a_rematch(tmp_path):
    game_id = store(tmp_path, sample("four-players"))
    with App(tmp_path, f"/game/{game_id}/finale") as app:
        for words in (
            "1. Brian: 25 VP",
            "After year V: Brian 25",
            "David: +25.5",
            "Year V, Dragons 9",
            "Ann has built",
        ):
            assert app.sees(words)
        app.tap("Battles: ")
        assert app.sees("Strongest victor: ")
        app.tap("Rematch")
        again = Games(tmp_path).current()
        assert app.page.route == f"/game/{again.id}"
    assert {(one.seat, one.name) for one in again.scores} == {
        *[("blue", "Ann"), ("black", "Brian"), ("green", "Cindy"), ("yellow", "David")]
    }


@pytest.mark.parametrize(
    ("name", "shown", "left_out"),
    [
        (
            "light",
            ["goods decide: 2 against 1", "The race", "The provinces"],
            ["Luck", "most visited", "The battles"],
        ),
        ("scored", ["Score only", "Not itemised"], ["The race", "Luck", "The provinces", "Step through"]),
        ("shared", ["Ann and Brian share the victory", "1. Brian: 35 VP (Noble)", "3. Cindy"], ["The race"]),
        ("duel", ["2. Brian: −2 VP"], ["The provinces"]),
    ],
)
def test_a_finale_shows_only_what_its_game_knows(tmp_path, name, shown, left_out):
    with App(tmp_path, f"/game/{store(tmp_path, KNOWN[name])}/finale") as app:
        assert [words for words in shown + left_out if app.sees(words)] == shown


def test_a_past_game_is_stepped_through(tmp_path):
    with App(tmp_path, f"/game/{store(tmp_path, KNOWN['light'])}/finale") as app:
        app.tap("Step through")
        assert app.sees("Ann: 0 VP")
        app.tap("Next entry")
        assert app.sees("Ann: 3 VP")
        app.tap("Back")
        assert app.sees("Rematch")


def test_a_device_that_takes_no_picture_says_so(tmp_path):
    route = f"/game/{store(tmp_path, KNOWN['duel'])}/finale/share"
    with App(tmp_path, route, device={"capture": RuntimeError("refused")}) as app:
        assert app.buttons()["Copy text"].action.data.startswith("Kingsburg: Ann wins\n1. Ann: 50 VP (Thief)")
        app.tap("Save picture")
        assert app.sees("would not hand over the picture")


def test_the_filter_holds_for_games_and_statistics(tmp_path):
    store_known(tmp_path)
    with App(tmp_path, "/games") as app:
        assert len(listed(app)) == 5
        app.tap("Filter")
        app.tap("Governors")
        app.tap("Cindy")
        assert len(listed(app)) == 1
        app.tap("Players")
        assert app.sees("Ann: won 1 of 1 game. Average 35 VP")
        app.tap("Cindy, chosen")
        app.tap("Ann: won 2 of 2")
        assert app.sees("Brian: 1 ahead, 1 level, 0 behind in 2 games") and app.sees("Thief: won 2 of 2")


def test_a_search_for_a_player_hides_nobody_where_its_field_is_gone(tmp_path):
    store(tmp_path, KNOWN["duel"])
    for n in range(6):
        store(tmp_path, KNOWN["duel"].replace("Ann", f"Zoe {n}").replace("Brian", f"Tom {n}"))
    with App(tmp_path, "/players") as app:
        app.tap("Filter")
        app.type("Find a player", "ANN")
        assert "Ann" in app.buttons() and "Brian" not in app.buttons()
        app.tap("Ann: won")
        assert "Brian" in app.buttons()


def test_a_game_gets_a_note_and_is_deleted_and_brought_back(tmp_path):
    game_id = store(tmp_path, KNOWN["duel"])
    with App(tmp_path, "/games") as app:
        app.tap("Change or delete")
        app.type("Note", "**Ann's** birthday")
        app.tap("Back")
        assert app.sees("**Ann's** birthday") and Games(tmp_path).read(game_id).note == "**Ann's** birthday"
        app.tap("Change or delete")
        app.tap("Delete this game")
        assert app.sees("No games yet") and app.sees("is deleted")
        app.tap("Undo")
        assert app.sees("**Ann's** birthday")


def test_the_offer_to_undo_a_deletion_ends_when_the_game_is_restored_elsewhere(tmp_path):
    store(tmp_path, KNOWN["duel"])
    with App(tmp_path, "/games") as app:
        app.taps("Change or delete", "Delete this game", "Export and import", "Restore", "Back")
        assert len(listed(app)) == 1 and not app.sees("is deleted") and "Undo" not in app.buttons()


@pytest.mark.parametrize(
    ("scores", "average"), [((40, 40, 40, 41), "40.3"), ((40, 41, 41, 41), "40.8"), ((0, 0, 0, -1), "−0.3")]
)
def test_an_average_rounds_halves_up(tmp_path, scores, average):
    for vp in scores:
        store(tmp_path, record(f"start: end; red has: vp {vp}; blue has: vp 50", 2))
    with App(tmp_path, "/players") as app:
        assert app.sees(f"Ann: won 0 of 4 games. Average {average} VP")


def test_a_note_is_kept_without_a_tap(tmp_path, set_pause):
    set_pause(note=0)
    game_id = store(tmp_path, KNOWN["duel"])
    with App(tmp_path, f"/games/{game_id}") as app:
        app.type("Note", "Close ")
        app.do(lambda: asyncio.sleep(0))
    assert Games(tmp_path).read(game_id).note == "Close"


def test_a_merge_is_previewed_reaches_set_up_and_is_undone(tmp_path):
    store(tmp_path, KNOWN["duel"])
    store(tmp_path, KNOWN["duel"].replace("Ann", "A/n%n?"), 2)
    save_settings(tmp_path, Settings({"red": "A/n%n?", "blue": "Brian"}, ("A/n%n?", "Brian", "Ann")))
    with App(tmp_path, "/players") as app:
        app.tap("A/n%n?")
        app.tap("Rename or merge")
        app.type("Name", "Brian")
        assert app.sees("two people") and "Merge" not in app.buttons()
        app.tap("Ann")
        assert app.sees("1 game goes to Ann")
        app.tap("Merge")
        assert app.sees("Ann: won 2 of 2") and load_settings(tmp_path).names == ("Ann", "Brian")
        app.tap("Undo")
        assert app.sees("A/n%n?: won 1 of 1") and load_settings(tmp_path).players["red"] == "A/n%n?"


def test_a_games_day_is_picked_and_orders_the_list(tmp_path):
    first, second = store(tmp_path, KNOWN["duel"], 1), store(tmp_path, KNOWN["scored"], 2)
    with App(tmp_path, f"/game/{second}/finale") as app:
        for name in ("Menu", "Change the date", "A year earlier", "A month earlier", "2025-02-28"):
            app.tap(name)
        assert app.page.route == f"/game/{second}/finale" and app.still_sees("2025-02-28")
    assert [game.id for game in read_archive(Games(tmp_path)).games] == [first, second]


def test_a_rematch_asks_for_the_governors_that_its_game_did_not_know(tmp_path):
    text = record(
        "edition: 3; modules: governors; card statue: vp 4; blank-governor: Baker; tracking: score;"
        "start: end; red governor: paladin; blue governor: blank; red has: vp 9; blue has: vp 5"
    )
    with App(tmp_path, f"/game/{store(tmp_path, text)}/finale") as app:
        app.tap("Rematch")
        assert app.sees("No governor yet: Cindy") and Games(tmp_path).current() is None
        for name in ("Governor of Cindy", "Thief", "Start the game"):
            app.tap(name)
    header = Games(tmp_path).read(Games(tmp_path).current().id).header
    assert {"edition: 3", "card statue: vp 4", "blank-governor: Baker"} < {*header}
    assert header[-3:] == ["red governor: paladin", "blue governor: blank", "green governor: thief"]


def test_a_player_without_a_name_is_given_one_from_the_list(tmp_path):
    store(tmp_path, KNOWN["duel"].replace("Ann", "Red"))
    with App(tmp_path, "/players/records") as app:
        assert app.sees("Unnamed player") and not app.sees("Red ")
        for name in ("Games", "Change or delete", "Change the names"):
            app.tap(name)
        app.type("Name of Red", "Dora")
        app.tap("Use these names")
        app.go("/players")
        assert app.sees("Dora: won 1 of 1")


def test_a_rename_reaches_a_deleted_game_unless_the_name_is_taken_there(tmp_path):
    games, duel = Games(tmp_path), KNOWN["duel"]
    _live, *gone = (store(tmp_path, text) for text in (duel, duel, duel.replace("Brian", "Anna")))
    for game_id in gone:
        games.delete(game_id)
    with App(tmp_path, f"/players/of/{b'ann'.hex()}/rename") as app:
        app.type("Name", "Anna")
        app.tap("Rename")
    for game_id in gone:
        games.restore(game_id)
    assert [games.open(one).match.header.position.players["red"].name for one in gone] == ["Anna", "Ann"]
