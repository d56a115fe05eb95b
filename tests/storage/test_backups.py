"""Backups that are damaged, and the settings that a backup brings."""

import json

import pytest

from companion._cli import main
from companion._history import read_archive
from companion._record import write_record
from companion._storage import Settings, Unreadable, load_settings
from companion._storage.exchange import read_file
from tests.storage.devices import (
    ADDED,
    UPDATED,
)
from tests.support.harness import App
from tests.support.helpers import record, sample
from tests.support.shorthand import save_settings


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("red: Ann", "red: Anna"),
        ('"name":"Ann"', '"name":""'),
        ("blue take wood", "blue tame wood"),
        ("edition: 2", "options: withdrawn"),
        ("red: Ann", "red: " + "A" * 201),
    ],
)
def test_whatever_opens_and_is_exported_imports(here, there, old, new):
    game = here.new()
    game.path.write_text(game.path.read_text().replace(old, new, 1))
    assert there.take(here.backup()) == ADDED
    opened = there.open(game.id)
    assert write_record(opened.match) == write_record(here.open(game.id).match)
    assert there.only().scores[0].name == opened.match.state.position.players["red"].name


def test_a_game_whose_set_up_has_lost_a_seat_keeps_all_its_players(here, there):
    game = here.new(sample("four-players"))
    game.path.write_text(game.path.read_text().replace('"yellow: ', '"yelow: ', 1))
    assert there.take(here.backup()) == ADDED
    for device in (here, there):
        (digest,) = read_archive(device).games
        assert len(digest.results) == len(device.open(game.id).match.state.position.players) == 4


def test_a_name_that_was_changed_in_a_backups_header_is_the_name(here):
    here.new()
    assert here.take(here.backup().replace("red: Ann", "red: Anna", 1)) == UPDATED
    assert here.only().scores[0].name == "Anna"


@pytest.fixture
def three(here):
    """A backup, and the id of its second game."""
    ids = sorted(here.new().id for _ in range(3))
    here.delete(ids[2])
    save_settings(here.folder, Settings(theme="dark"))
    return here.backup(), ids[1]


@pytest.mark.parametrize(
    "spoil",
    [lambda line: line.replace("red take", "red tame"), lambda line: line.replace('"year":1', '"year":"1"')],
)
def test_the_command_names_a_damaged_game_and_imports_the_rest_when_asked(three, there, capsys, spoil):
    (backup, game_id), file = three, there.folder.with_suffix(".json")
    file.write_text("\n".join(spoil(line) if game_id in line else line for line in backup.split("\n")))
    command = ["import", str(file), "--data-dir", str(there.folder)]
    with pytest.raises(SystemExit, match=f"Game 2 .*{game_id}.* other 2 games, add --skip-damaged"):
        main(command)
    assert not there.folder.exists()
    main([*command, "--skip-damaged"])
    assert game_id in capsys.readouterr().err
    assert (there.only().id != game_id, len(there.deleted()), load_settings(there.folder).theme) == (
        True,
        1,
        "dark",
    )


def test_the_app_offers_the_rest_of_a_damaged_backup_and_tells_of_each_game(three, here, there, unhurried):
    backup, game_id = three
    there.take(backup)
    here.set_note(min(here.stamps()), "Close")
    with App(there.folder, "/data") as app:
        app.tap("Paste a record")
        app.type("Record", here.backup().replace(f'"{game_id}","revision"', f'"{game_id}","rev"'))
        app.tap("Import this record")
        assert app.sees("Nothing was imported.") and app.sees(f"({game_id}, Ann, Brian, Cindy)")
        assert there.read(min(there.stamps())).note == ""
        app.tap("Import the other 2 games")
        assert app.sees(UPDATED) and app.sees("Taken from the file: the note.")
    assert there.read(min(there.stamps())).note == "Close"


def test_a_language_that_was_chosen_first_leaves_room_for_the_backups_settings(here, there):
    theirs = Settings({"red": "Ann"}, ("Ann",), 3, "dark", ("tiles",), {"inn": {"gold": 1}}, {}, "en", True)
    save_settings(here.folder, theirs)
    save_settings(there.folder, Settings(language="de"))
    there.take(here.backup())
    assert vars(load_settings(there.folder)) == vars(theirs) | {"language": "de"}
    assert there.details == "Later games will use the backup's correction of 1 card."


def test_an_older_backup_does_not_offer_a_former_name_again(here):
    game = here.new()
    save_settings(here.folder, Settings(names=("Ann", "Zoë")))
    older = here.backup()
    here.rename_seats({game.id: {"red": "Anna"}})
    save_settings(here.folder, Settings(names=("Anna",)))
    here.take(older)
    assert load_settings(here.folder).names == ("Anna", "Zoë")


def test_settings_that_cannot_be_saved_are_told_of(three, there):
    (there.folder / "settings.json").mkdir(parents=True)
    assert "settings were not saved" in there.take(three[0]) and len(there.stamps()) == 2


@pytest.mark.parametrize("options", [[], ["--csv"], ["--list"]])
@pytest.mark.parametrize("folder", ["mistyped", "."])
def test_a_folder_without_games_does_not_replace_a_backup(tmp_path, folder, options):
    (file := tmp_path / "backup.json").write_text("good")
    with pytest.raises(SystemExit, match="was not written"):
        main(["export", str(file), "--data-dir", str(tmp_path / folder), *options])
    assert file.read_text() == "good"


def test_a_backup_of_nothing_but_damaged_games_is_refused_briefly(here):
    with pytest.raises(Unreadable, match="More than 100 games are damaged") as refusal:
        read_file(json.dumps({"kingsburg backup": 1, "games": [{}] * 50_000}).encode())
    assert len(str(refusal.value)) < 200


def test_the_last_good_copy_has_the_new_name(here):
    game = here.new()
    here.rename_seats({game.id: {"red": "Anna"}})
    game.path.write_text("{oops")
    here.recover(game.id)
    assert here.only().header[2] == "red: Anna"


def test_the_table_says_that_a_newer_version_has_the_file(here, unhurried):
    game = here.new(record("start: year 1 phase 7; red has: gold 2; blue has: gold 2"))
    with App(here.folder, f"/game/{game.id}") as app:
        game.path.write_text(newer := game.path.read_text().replace('"format":1', '"format":2'))
        app.tap("Pass")
        assert app.sees("Not saved: A newer version of the app has saved this file")
    assert game.path.read_text() == newer
