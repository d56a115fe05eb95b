"""Failed saves, two windows, damaged files, deleting and importing, as the screens show them."""

import asyncio
import json

import pytest

from companion._content import BOX
from companion._record.notation import read_entry
from companion._record.text import read_record
from companion._session import autosave
from companion._storage.disk import document
from companion._storage.disk.flushing import FLUSHER
from companion._storage.exchange.backup import Backup, back_up
from companion._storage.games import Games
from companion._storage.settings import Settings
from tests.support.harness import App
from tests.support.helpers import record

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
    state, write = {"full": False}, document.write_files

    def write_files(*arguments, **options):
        if state["full"]:
            raise OSError(28, "No space left on device")
        write(*arguments, **options)

    monkeypatch.setattr(document, "write_files", write_files)
    return state


def test_a_failed_save_is_shown_at_once_and_retried_by_itself(games, game, disk, monkeypatch):
    monkeypatch.setattr(autosave, "RETRY_SECONDS", 0.01)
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
    autosave.Autosave(games, game.id, lambda: None)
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
    assert [path.read_text() for path in games.paths.games.glob("*.unreadable")] == ["{oops"]


def test_a_damaged_file_with_no_copy_can_be_set_aside(games, game):
    game.path.write_text("{oops")
    games.paths.spare(game.id).unlink()
    with App(games.folder, f"/game/{game.id}") as app:
        assert app.sees("There is no good copy")
        app.tap("Set the file aside")
    assert [path.read_text() for path in games.paths.games.iterdir()] == ["{oops"]
    assert games.list() == ([], {})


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
    read, original = [], document._AtomicJSON.read
    monkeypatch.setattr(document._AtomicJSON, "read", lambda file: read.append(file._path) or original(file))
    assert games.current().id == game.id
    assert {path.name for path in read} == {"recent.json", game.path.name}


def test_an_import_reaches_the_open_game_and_the_settings(games, game):
    game.play(read_entry("red recruit gold gold"))
    further = game.stored()
    with App(games.folder, f"/game/{game.id}/data") as app:
        app.tap("Paste a record")
        app.type("Record", Backup([further], settings=Settings(theme="dark")).encoded().decode())
        app.tap("Import this record")
        app.tap("Open the game")
        app.tap("Pass")
        assert app.page.theme_mode.value == "dark"
    assert games.read(game.id).entries == ["red recruit gold gold", "blue pass"]
