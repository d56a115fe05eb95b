"""The preview of old plays, and the screens that show them afterwards."""

import asyncio
import json

import pytest

from companion._content import BOX
from companion._history import read_archive
from companion._record import read_record
from companion._storage import Games, Settings
from tests.storage.test_old_plays import EXPORT, bg_stats, results
from tests.support.harness import App
from tests.support.helpers import record
from tests.support.shorthand import import_file, save_settings
from tests.ui.test_data_screens import paste

pytestmark = pytest.mark.usefixtures("unhurried")


@pytest.fixture
def games(tmp_path):
    return Games(tmp_path)


def test_nothing_is_stored_before_the_preview_is_accepted_and_one_undo_takes_it_back(games):
    with App(games.folder, "/data") as app:
        paste(app, EXPORT.decode())
        for words in ("New: 5", "Left out: 1", "this play has 6", "2 plays of other games are passed over"):
            assert app.sees(words)
        app.back()
        assert games.stamps() == {}
        app.taps("Import this record", "Import 5 plays")
        assert app.sees("5 games were added") and len(games.stamps()) == 5
        app.tap("Undo")
        assert games.stamps() == {}


def test_a_new_name_is_matched_to_a_known_player_who_did_not_sit_at_that_table(games):
    games.add(read_record(record("start: end"), BOX))
    with App(games.folder, "/data") as app:
        paste(app, bg_stats({"Annie": "50", "Brian": "4"}))
        app.tap("Annie, 1 play: New player")
        assert "Cindy" in app.buttons() and "Brian" not in app.buttons()
        app.tap("Ann")
        assert app.sees("Annie, 1 play: is Ann")
        app.tap("Import 1 play")
        assert results(games)[0] == "2024-03-01 1. Ann 50, 2. Brian 4"
        paste(app, bg_stats({"Annie": "50", "Brian": "4"}))
        assert app.sees("Here already: 1") and "Nothing new" in app.buttons()


def test_one_of_many_known_players_is_found_by_typing(games):
    save_settings(games.folder, Settings(names=(*(f"Annika {n}" for n in range(9)), "Zoë")))
    with App(games.folder, "/data") as app:
        paste(app, bg_stats({"Annie": "50", "Brian": "4"}))
        app.tap("Annie, 1 play: New player")
        assert "Zoë" not in app.buttons()
        app.type("Find a player", "zo")
        assert "Annika 1" not in app.buttons()
        app.taps("Zoë", "Import 1 play")
    assert results(games) == ["2024-03-01 1. Zoë 50, 2. Brian 4"]


def test_many_plays_show_their_progress_and_reading_can_be_cancelled(games):
    def wait_for(words):
        for _moment in range(500):
            if app.still_sees(words):
                return
            app.do(lambda: asyncio.sleep(0.01))
        raise AssertionError(words)

    with App(games.folder, "/data") as app:
        paste(app, bg_stats(*[{"Ann*": "", "Cy": ""}] * 70))
        assert app.sees("Reading play 1 of 70")
        app.back()
        app.do(lambda: asyncio.sleep(0.05))
        app.tap("Import this record")
        wait_for("New: 70")
        app.tap("Import 70 plays")
        assert app.sees("Saving 70 games")
        wait_for("70 games were added")


def test_a_play_without_scores_shows_none_and_can_be_given_some(games):
    import_file(games, bg_stats(({"Ann": "", "Cy*": ""}, {"expansionPlays": [{}]})))
    (game,) = read_archive(games).games
    with App(games.folder, "/games") as app:
        for route in ("/games", "/players", "/players/records", f"/game/{game.id}/finale/share"):
            app.go(route)
            assert not [words for words in app.words() if "None" in words or " 0 VP" in words]
        app.go("/players")
        app.tap("Cy")
        assert app.sees("Average: –") and "Best game" not in app.buttons()
        app.go(f"/game/{game.id}/finale")
        assert app.still_sees("Cy wins")
        app.taps("Menu", "Change the scores", *(f"Digit {digit}" for digit in "4045"))
        assert results(games) == ["2024-03-01 1. Cy 45, 2. Ann 40"]
        app.go(f"/game/{game.id}/finale")
        app.tap("Rematch")
        assert app.page.route == "/new/board"


def test_the_file_for_bg_stats_holds_what_the_filter_shows(games, monkeypatch):
    async def save_file(_picker, file_name, src_bytes):
        offered.append((file_name, len(json.loads(src_bytes)["plays"])))

    offered = []
    monkeypatch.setattr("flet.FilePicker.save_file", save_file)
    import_file(games, EXPORT)
    games.add(read_record(record("practice: yes; red rival: easy; start: end", players=2), BOX))
    with App(games.folder, "/games") as app:
        app.taps("Results for BG Stats. 5 plays", "Filter", "Zoë", "Results for BG Stats. 1 play")
    assert offered == [("kingsburg.bgsplay", 5), ("kingsburg.bgsplay", 1)]
