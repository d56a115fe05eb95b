"""Export and import, through the command."""

import json
import os
from dataclasses import replace

import pytest

from companion._cli import main
from companion._content import BOX
from companion._record import read_entry, read_record, write_record
from companion._storage import Games, Settings, load_settings
from tests.support.helpers import record, sample
from tests.support.shorthand import save_settings

OPENING = record("red take gold; blue take wood")


class Device:
    def __init__(self, folder, capsys):
        self.folder, self.games, self._capsys = folder, Games(folder), capsys

    def add(self, text=OPENING, **more):
        return self.games.add(read_record(text, BOX), **more)

    def export(self, *options):
        main(["export", "--data-dir", str(self.folder), *map(str, options)])
        out, self.warnings = self._capsys.readouterr()
        return out

    def take(self, content):
        file = self.folder.with_suffix(".in")
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        main(["import", str(file), "--data-dir", str(self.folder)])
        return self._capsys.readouterr().out.strip()

    def records(self):
        return sorted(self.games.read(game_id).record for game_id in self.games.stamps())

    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}


@pytest.fixture
def here(tmp_path, capsys):
    return Device(tmp_path / "here", capsys)


@pytest.fixture
def there(tmp_path, capsys):
    return Device(tmp_path / "there", capsys)


def play(game, line):
    game.play(read_entry(line))
    game.save()
    return write_record(game.match)


def test_a_backup_carries_everything_and_once_only(here, there):
    here.add(sample("two-players").replace("Ann", "李 Zoë 🎲"), note="Ann's\nbirthday")
    going = here.add()
    going.undo()
    going.save()
    here.games.delete(here.add(record("red take stone")).id)
    save_settings(here.folder, Settings(names=("Zoë",), edition=1))
    backup = here.export()
    assert backup.isascii()
    assert there.take(backup) == "2 games were added.\n1 game was put with the deleted ones."
    files = there.files()
    assert there.take(backup) == here.take(backup) == "2 games were here already."
    assert (there.export(), there.files()) == (backup, files)
    assert there.games.current().id == going.id
    assert str(there.games.open(going.id).next_redo) == "blue take wood"


def test_games_that_are_alike_stay_two(here, there):
    here.add(record("start: end; red has: vp 3"))
    here.add(record("start: end; red has: vp 3"))
    assert there.take(here.export()) == "2 games were added."


def test_a_record_is_known_in_any_form_and_after_play_has_gone_on(here):
    assert here.take(OPENING) == "1 game was added."
    assert (
        here.take(("Hello\n" + OPENING.replace("take", "TAKE")).encode("utf-16"))
        == "1 game was here already."
    )
    game = here.games.open(here.games.current().id)
    play(game, "green take stone")
    here.games.rename_seats({game.id: {"red": "Anna"}})
    assert here.take(OPENING) == "1 game was here already."
    assert here.take(OPENING.replace("Ann", "Zoë")) == "1 game was added."


def test_a_record_and_a_backup_of_one_game_are_one_game(here, there):
    game = here.add(sample("two-players"))
    assert here.take(sample("two-players")) == "1 game was here already."
    there.take(sample("two-players"))
    assert there.take(here.export()) == "1 game was brought up to date."
    assert there.games.read(*there.games.stamps()).started == game.started
    assert here.take(there.export()) == "1 game was here already."
    assert there.take(game.path.read_bytes()) == "1 game was here already."


def test_an_exported_record_keeps_its_date_duration_and_note(here, there):
    game = here.add(sample("two-players"), note="Close!\n  red: take care")
    game.path.write_text(game.path.read_text().replace('"seconds":null', '"seconds":5400'))
    exported = here.export("--game", game.id)
    assert write_record(read_record(exported, BOX)) == sample("two-players")
    there.take(exported.replace("\n", "\r\n"))
    theirs = there.games.read(game.id)
    assert (theirs.started, theirs.finished, theirs.seconds) == (game.started, game.started, 5400)
    assert (theirs.record, theirs.note) == (sample("two-players"), game.note)


@pytest.mark.parametrize("whole", [False, True])
def test_a_game_goes_to_and_fro(here, there, whole):
    game = here.add()
    options = () if whole else ("--game", game.id)
    old = here.export(*options)
    there.take(old)
    further = play(there.games.open(game.id), "green take stone")
    assert here.take(there.export(*options)) == "1 game was brought up to date."
    assert game.is_outdated()
    assert here.take(old) == "1 game was here already."
    assert here.records() == [further]


def test_a_game_that_went_on_in_two_places_is_kept_in_two_versions(here, there):
    game = here.add()
    there.take(here.export())
    both = sorted([play(game, "green take gold"), play(there.games.open(game.id), "green take stone")])
    assert "both versions are kept" in here.take(there.export())
    assert here.take(there.export()) == "1 game was here already."
    stored = here.games.read(game.id)
    assert sorted(one.record for one in (stored, *stored.versions)) == both


def test_a_mended_game_replaces_the_one_before_and_not_the_other_way(here, there):
    game = here.add()
    old = here.export()
    there.take(old)
    game.rewrite(read_record(OPENING.replace("gold", "stone"), BOX))
    game.save()
    assert here.take(old) == "1 game was here already."
    assert there.take(here.export()) == "1 game was brought up to date."
    assert there.records() == here.records() == [write_record(game.match)]


def test_an_import_brings_back_a_deleted_game_as_it_last_stood(here):
    game = here.add()
    backup, further = here.export(), play(game, "green take gold")
    here.games.delete(game.id)
    assert here.take(backup) == "1 game was added."
    assert (here.records(), here.games.deleted()) == ([further], [])


def test_an_import_sets_a_damaged_file_aside_and_prefers_a_later_copy(here):
    game = here.add()
    backup, further = here.export(), play(game, "green take gold")
    game.path.write_text("{oops")
    here.take(backup)
    assert here.records() == [further]
    assert [path.read_text() for path in game.path.parent.glob("*.unreadable")] == ["{oops"]


def test_an_import_leaves_a_newer_versions_file_alone(here):
    game = here.add()
    backup = here.export()
    game.path.write_text(newer := game.path.read_text().replace('"format":1', '"format":2'))
    assert [here.take(backup), here.take(backup)] == ["1 game was added.", "1 game was here already."]
    assert game.path.read_text() == newer


def test_a_backup_uses_a_last_good_copy_and_names_what_it_leaves_out(here):
    saved, lost = here.add(), here.add()
    for path in (saved.path, lost.path, lost.path.with_suffix(".spare")):
        path.write_text("")
    assert [game["id"] for game in json.loads(here.export())["games"]] == [saved.id]
    assert here.warnings == f"{lost.id}.json is left out. The file is damaged.\n"


def test_settings_of_this_device_stay(here, there):
    save_settings(here.folder, Settings(names=("Ann",), theme="dark", edition=1))
    save_settings(there.folder, ours := Settings(names=("Zoë",), theme="light"))
    there.take(here.export())
    assert load_settings(there.folder) == replace(ours, names=("Zoë", "Ann"))


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: json.dumps(json.loads(text), indent=2, sort_keys=True, ensure_ascii=False).encode(
            "cp1252"
        ),
    ],
)
def test_a_backup_as_people_save_it(here, there, saved):
    here.add(OPENING.replace("Ann", "Zoë B"))
    there.take(saved(here.export()))
    assert json.loads(there.export()) == json.loads(here.export())


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-200], "damaged or cut short at line 5"),
        (lambda text: text + text, "damaged or cut short at line 9"),
        (lambda text: "Our games:\n" + text, "JSON with other text above it"),
        (lambda text: text.replace('backup": 1', 'backup": 2'), "newer version"),
        (
            lambda text: text.replace("red take wood", "red tame wood"),
            "Game 2 of the backup is damaged: After red",
        ),
        (
            lambda text: text.replace('"id":"b"', '"id":"../b"'),
            'Game 2 of the backup is damaged in its field "id"',
        ),
        (lambda text: text.replace('"name":"Ann"', '"name":"\\ud800"'), 'in its field "summary"'),
        (lambda text: text.replace('"name":"Ann"', '"name":""'), 'in its field "summary"'),
        (lambda text: text.replace("Ann", "A" * 201), "up to 200 characters"),
        (lambda text: '{"games": [1]}', "JSON from another program"),
        (lambda text: '{"kingsburg backup": 1, "games": ' + "[" * 100_000, "damaged or cut short"),
        (lambda text: record("red take gold; red take gold"), "line 6: Ann has no goods to choose"),
        (lambda text: "", "The file is empty."),
        (lambda text: "%PDF-1.7", "This is a PDF file."),
    ],
)
def test_a_bad_import_names_its_cause_and_changes_nothing(here, there, spoil, cause):
    for name, text in (("a", OPENING), ("b", record("red take wood"))):
        path = here.add(text).path
        path.rename(path.with_stem(name))
    there.add()
    before = there.files()
    with pytest.raises(SystemExit) as stop:
        there.take(spoil(here.export()))
    assert cause in str(stop.value) and str(stop.value).endswith("\nNothing was imported.")
    assert there.files() == before


def test_a_disk_that_fills_during_an_import_changes_nothing(here, there, monkeypatch):
    def sync(_file):
        if not room.pop():
            raise OSError(28, "No space left on device")

    for _ in range(3):
        here.add()
    there.add()
    backup, before, room = here.export(), there.files(), [False, True, True]
    monkeypatch.setattr(os, "fsync", sync)
    with pytest.raises(SystemExit, match="No space left"):
        there.take(backup)
    assert there.files() == before


@pytest.mark.parametrize("start", [b"kingsburg record 1\n", b'{"kingsburg backup": 1'])
def test_a_file_that_is_too_large_is_refused(tmp_path, start):
    with (tmp_path / "large").open("wb") as file:
        file.write(start)
        file.truncate(10**10)
    with pytest.raises(SystemExit, match="too large"):
        main(["import", str(tmp_path / "large"), "--data-dir", str(tmp_path / "data")])
    with pytest.raises(SystemExit, match="line 1: A record can be up to 5 MB"):
        main(["replay", str(tmp_path / "large")])
    assert not (tmp_path / "data").exists()


def test_the_other_exports(here, tmp_path):
    game = here.add(sample("two-players").replace("Ann", "\x1b[2JZoë"))
    assert here.export("--list").startswith(game.id) and "Brian 26, ?[2JZoë 22" in here.export("--list")
    assert here.export("--csv").splitlines()[1].startswith(game.id)
    assert here.export(tmp_path / "all.json") == ""
    assert (tmp_path / "all.json").read_text() == here.export()
    with pytest.raises(SystemExit, match="no such game"):
        here.export("--game", "../here")
    with pytest.raises(SystemExit, match="could not be written"):
        here.export(tmp_path)


def test_exporting_a_mistyped_folder_says_so(here):
    assert json.loads(here.export())["games"] == []
    assert "No games are saved in" in here.warnings and not here.folder.exists()


def test_a_file_that_is_out_of_reach_stops_an_import(here, there):
    (there.folder / "games" / here.add().path.name).mkdir(parents=True)
    with pytest.raises(SystemExit, match="Cannot keep games in"):
        there.take(here.export())
