"""Failed saves, two windows, damaged files, deleting and importing, as the screens show them."""

import asyncio
import json
from datetime import timedelta
from pathlib import Path

import pytest

from companion._content import BOX
from companion._record import read_entry, read_record
from companion._session import Autosave
from companion._storage import FLUSHER, Games, Settings, now
from companion._storage.exchange import back_up
from tests.support.harness import App
from tests.support.helpers import record
from tests.support.shorthand import import_file, save_settings

pytestmark = pytest.mark.usefixtures("unhurried")
HIRING = record("start: year 1 phase 7; red has: gold 2; blue has: gold 2; green has: gold 2")


@pytest.fixture
def games(tmp_path):
    return Games(tmp_path)


@pytest.fixture
def game(games):
    return games.add(read_record(HIRING, BOX))


@pytest.fixture
def disk(monkeypatch):
    """Set `disk["full"]`."""
    state = {"full": False}

    def fsync(_file):
        if state["full"]:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", fsync)
    return state


def test_a_failed_save_is_shown_at_once_and_retried_by_itself(games, game, disk, set_pause):
    set_pause(retry_saving=0.01)
    with App(games.folder, f"/game/{game.id}") as app:
        disk["full"] = True
        app.tap("Pass")
        assert app.sees("Not saved: No space left on device")
        app.tap("Pass")
        app.tap("Export this game")
        assert "save_file" in app.asked
        app.go("/data")
        assert app.sees("could not be saved. A backup includes them.")
        disk["full"] = False
        app.do(lambda: asyncio.sleep(0.05))
        assert games.read(game.id).entries == ["red pass", "blue pass"]
        app.go(f"/game/{game.id}")
        assert not app.sees("Not saved")


def test_a_game_that_never_had_a_file_can_be_played_and_backed_up(games, disk):
    disk["full"] = True
    game = games.add(read_record(HIRING, BOX))
    assert games.current().id == game.id
    assert [one["id"] for one in json.loads(back_up(games).encoded())["games"]] == [game.id]
    disk["full"] = False
    Autosave(games, game.id)
    assert (Games(games.folder).read(game.id).record, games.behind) == (game.stored().record, {})


def test_a_browser_that_cannot_keep_its_files_is_shown_too(games, game, monkeypatch):
    failures = [None, "QuotaExceededError"]
    monkeypatch.setattr(FLUSHER, "failure", None)
    with App(games.folder, f"/game/{game.id}") as app:
        monkeypatch.setattr(FLUSHER, "flush", lambda: FLUSHER.report(failures[-1]))
        app.tap("Pass")
        assert app.sees("Not saved: QuotaExceededError")
        failures.pop()
        app.tap("Retry")
        assert not app.sees("Not saved")


def test_unsaved_entries_that_another_window_has_overtaken_become_a_game_of_their_own(games, game, disk):
    with App(games.folder, f"/game/{game.id}") as app:
        disk["full"] = True
        app.tap("Pass")
        disk["full"] = False
        game.rewrite(read_record(HIRING + "\nred recruit gold gold", BOX))
        game.save()
        app.tap("Retry")
        assert app.sees("now a game of its own")
        app.tap("Open that game")
        assert games.read(app.page.route.split("/")[2]).entries == ["red pass"]
    assert games.read(game.id).entries == ["red recruit gold gold"]


def test_the_last_good_copy_of_a_damaged_file_is_offered(games, game):
    other = games.add(read_record(record("start: end"), BOX))
    game.path.write_text("{oops")
    with App(games.folder, "/") as app:
        app.tap("Continue")
        assert app.sees("The file is damaged.") and game.path.read_text() == "{oops"
        app.go(f"/game/{other.id}")
        assert app.sees("share the victory")
        app.go("/data")
        app.tap(game.path.name)
        app.tap("Use the last good copy")
        app.tap("Pass")
    assert games.read(game.id).entries == ["red pass"]
    assert [path.read_text() for path in game.path.parent.glob("*.unreadable")] == ["{oops"]


def test_a_damaged_file_with_no_copy_can_be_set_aside(games, game):
    game.path.write_text("{oops")
    game.path.with_suffix(".spare").unlink()
    with App(games.folder, f"/game/{game.id}") as app:
        assert app.sees("There is no good copy")
        app.tap("Set the file aside")
    assert [path.read_text() for path in game.path.parent.iterdir()] == ["{oops"]
    assert games.stamps() == {}


def test_a_deleted_game_is_restored_at_once_or_later(games, game):
    with App(games.folder, f"/game/{game.id}") as app:
        app.tap("Pass")
        for route in (f"/game/{game.id}", "/data"):
            app.go(f"/game/{game.id}/data")
            app.tap("Delete this game")
            assert app.sees("This game was deleted.")
            assert (games.current(), games.stamps()) == (None, {})
            app.go(route)
            app.tap("Restore")
            assert (games.current().id, games.deleted()) == (game.id, [])
        app.tap("Open the game")
        app.tap("Pass")
    assert games.read(game.id).entries == ["red pass", "blue pass"]


def test_many_deleted_games_are_shown_a_page_at_a_time(games):
    for _ in range(12):
        games.delete(games.add(read_record(HIRING, BOX)).id)
    with App(games.folder, "/data") as app:
        first = app.words().count("Restore")
        app.tap("Show older games")
        assert app.words().count("Restore") / first == 12 / 10 and not app.sees("Show older games")


def test_a_pasted_record_is_imported_or_its_fault_is_named(games):
    with App(games.folder, "/data") as app:
        app.tap("Paste a record")
        app.type("Record", HIRING + "\nblue pass")
        app.tap("Import this record")
        assert app.sees("Nothing was imported. line 9: Brian")
        assert games.stamps() == {}
        app.type("Record", HIRING + "\nred pass")
        app.tap("Import this record")
        assert app.sees("1 game was added.")
        app.tap("Open the game")
        app.tap("Pass")
    assert games.read(games.current().id).entries == ["red pass", "blue pass"]


def test_the_home_screen_reads_one_game_however_many_there_are(games, game, monkeypatch):
    for _ in range(5):
        games.add(read_record(record("start: end"), BOX))
    read, original = [], Path.open
    monkeypatch.setattr(Path, "open", lambda path, *mode: read.append(path) or original(path, *mode))
    assert games.current().id == game.id
    assert {path.name for path in read} == {"recent.json", game.path.name}


def test_an_import_reaches_the_open_game_and_the_settings(games, game, tmp_path_factory):
    there = Games(tmp_path_factory.mktemp("there"))
    import_file(there, back_up(games).encoded())
    further = there.open(game.id)
    further.play(read_entry("red recruit gold gold"))
    further.save()
    save_settings(there.folder, Settings(theme="dark"))
    with App(games.folder, f"/game/{game.id}/data") as app:
        app.tap("Paste a record")
        app.type("Record", back_up(there).encoded().decode())
        app.tap("Import this record")
        app.tap("Open the game")
        app.tap("Pass")
        assert app.page.theme_mode.value == "dark"
    assert games.read(game.id).entries == ["red recruit gold gold", "blue pass"]


def paste(app, text):
    app.tap("Paste a record")
    app.type("Record", text)
    app.tap("Import this record")


def test_an_import_is_undone_at_once_or_after_a_restart_but_not_days_later(games, set_clock):
    with App(games.folder, "/data") as app:
        paste(app, HIRING)
        app.tap("Undo")
        assert app.sees("The import is taken back.") and games.stamps() == {}
        paste(app, HIRING)
    imported = now()
    set_clock(imported + timedelta(days=2))
    with App(games.folder, "/data") as app:
        assert not app.sees("Undo the last import")
    set_clock(imported + timedelta(hours=2))
    with App(games.folder, "/data") as app:
        app.tap("Undo the last import")
        assert (games.stamps(), games.current(), app.sees("Undo the last import")) == ({}, None, False)


def test_undoing_the_import_of_the_open_game_closes_it(games):
    with App(games.folder, "/data") as app:
        paste(app, HIRING)
        app.tap("Open the game")
        app.go(f"/game/{games.current().id}/data")
        app.tap("Undo the last import")
        assert (app.page.route, games.stamps()) == ("/data", {}) and not app.sees("Export this game")


@pytest.mark.parametrize(
    ("choice", "live", "deleted"),
    [
        ("Keep version 1", ["red pass"], ["red recruit gold gold"]),
        ("Keep version 2", ["red recruit gold gold"], ["red pass"]),
        ("Keep both as two games", ["red pass", "red recruit gold gold"], []),
    ],
)
def test_two_versions_are_compared_and_settled_and_that_is_undone(games, choice, live, deleted):
    def first_entries(stored):
        return sorted(game.entries[0] for game in stored)

    with App(games.folder, "/data") as app:
        paste(app, f"{HIRING}\nred pass\nblue pass\n# game: ours\n# note: Ours")
        paste(app, f"{HIRING}\nred recruit gold gold\nblue pass\n# game: ours\n# note: Theirs")
        app.tap("Compare them")
        for words in (
            "From entry 1",
            "Version 1: Ann passes",
            "Version 2: Ann recruits",
            "Version 2: Theirs",
        ):
            assert app.sees(words)
        assert not app.sees("Brian passes")
        app.tap(choice)
        assert first_entries(map(games.read, games.stamps())) == live
        assert first_entries(games.deleted()) == deleted and not app.sees("Two versions")
        app.taps("Undo", "Two versions: compare them")
        assert app.sees("Version 1: Ann passes") and (len(games.stamps()), games.deleted()) == (1, [])


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (RuntimeError("No room"), "was not saved: No room."),
        (TimeoutError(), "was not saved: the device did not answer."),
        (None, "was not saved, because no place was chosen for it."),
    ],
)
@pytest.mark.parametrize(
    ("route", "key"),
    [("/data", "Export a backup"), ("/game/{}/data", "Export this game"), ("/games", "Results as CSV")],
)
def test_an_export_that_fails_is_shown_until_one_works(games, route, key, answer, cause):
    game = games.add(read_record(record("start: end"), BOX))
    with App(games.folder, route.format(game.id), device={"save_file": answer}) as app:
        app.tap(key)
        assert app.sees(cause) and app.sees("No backup was made.") == (key == "Export a backup")
        app.device["save_file"] = "/somewhere"
        app.tap(key)
        assert not app.sees(cause)


def test_a_failed_export_of_an_unsaved_game_is_shown_at_the_table(games, game, disk):
    with App(games.folder, f"/game/{game.id}", device={"save_file": RuntimeError("No room")}) as app:
        disk["full"] = True
        app.taps("Pass", "Export this game")
        assert app.sees("was not saved: No room.")


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (RuntimeError("No zenity"), "No file could be chosen: No zenity."),
        ([{"id": 0, "name": "game.txt", "size": 9}], "game.txt could not be read."),
        ([{"id": 0, "name": "game.txt", "size": 9, "bytes": HIRING.encode()}], "1 game was added."),
    ],
)
def test_a_native_window_imports_a_chosen_file_or_says_why_not(games, answer, words):
    with App(games.folder, "/data", device={"pick_files": answer}) as app:
        app.tap("Import a file")
        assert app.sees(words)
