"""When two copies of a game meet: with their lineage, and without it as the first release wrote them."""

import json
import re
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from companion._cli import main
from companion._content import BOX
from companion._record.notation import read_entry
from companion._record.text import read_record, write_record
from companion._storage.disk.document import Unreadable
from companion._storage.exchange.backup import back_up
from companion._storage.exchange.incoming import read_file
from companion._storage.exchange.record_file import exported_record
from companion._storage.games import Games
from companion._storage.renaming import rename_seats
from companion._storage.settings import Settings, load_settings
from tests.support.harness import App
from tests.support.helpers import NAMES, record, sample
from tests.support.shorthand import import_file, save_settings

STORED = Path(__file__).parents[1] / "stored"
OPENING = record("red take gold; blue take wood")
WHOLE = sample("two-players")
MENDED = WHOLE.replace("blue take gold\n", "blue take gold\nblue adjust vp +1\n", 1)
AUGUST = [(STORED / f"same-scores-august-{day}.txt").read_text() for day in (10, 17)]
FLOODS = "[]", '"ab"', "0", '{"a":0}', "[" * 500 + "]" * 500
KNOWN, ADVANCED, ADDED = "1 game was here already.", "1 game was brought up to date.", "1 game was added."


class Device(Games):
    def new(self, text=OPENING, **more):
        return self.add(read_record(text, BOX), **more)

    def backup(self):
        return back_up(self).encoded().decode()

    def take(self, text):
        imported = import_file(self, text.encode())
        self.details = "\n".join(imported.details())
        return " ".join(imported.report())

    def only(self):
        (game_id,) = self.stamps()
        return self.read(game_id)

    def forget_lineages(self):
        for path in self.folder.glob("*/*.*"):
            path.write_text(unlined(path.read_text()))


def unlined(text):
    return re.sub(r',"lineage":"[^"]*"|# lineage: .*\n', "", text)


def bare(text):
    return re.sub(r"#.*\n", "", text)


def saved(game, *steps):
    for step in steps:
        game.play(read_entry(step)) if isinstance(step, str) else step()
        game.save()
    return game


def mend(game, text):
    return saved(game, lambda: game.rewrite(read_record(text, BOX)))


@pytest.fixture
def here(tmp_path):
    return Device(tmp_path / "here")


@pytest.fixture
def there(tmp_path):
    return Device(tmp_path / "there")


@pytest.fixture
def clock(monkeypatch):
    def set_to(moment):
        for module in ("games", "lineage", "saved_game", "exchange.record_file"):
            monkeypatch.setattr(f"companion._storage.{module}.now", lambda: moment)

    return set_to


@pytest.mark.parametrize("upgraded", ["before", "between", "after"])
@pytest.mark.parametrize("change", ["card", "resume"])
def test_an_older_backup_does_not_bring_back_what_was_undone(here, change, upgraded):
    game = here.new(WHOLE)
    if change == "card":
        saved(game, lambda: game.correct_card("fortress", {"gold": 1}))
    else:
        saved(game, lambda: game.rewrite(game.match.at(5)))
    if upgraded != "before":
        here.forget_lineages()
    older, game = here.backup(), here.open(game.id)
    saved(game, game.undo)
    rename_seats(here, {game.id: {"blue": "Anna"}})
    if upgraded == "after":
        here.forget_lineages()
    assert here.take(older) == KNOWN
    assert here.only().record == WHOLE.replace("Ann", "Anna")
    assert "Newer here, and kept: the entries" in here.details and "Anna" in here.details


@pytest.mark.parametrize("whole", [False, True])
def test_each_fact_comes_from_the_copy_that_changed_it(here, there, whole):
    game = here.new(WHOLE)
    there.take(here.backup())
    mend(game, MENDED)
    rename_seats(here, {game.id: {"yellow": "Bo"}})
    there.set_note(game.id, "Close")
    there.set_started(game.id, august := datetime(2026, 8, 10, 19, tzinfo=UTC))
    rename_seats(there, {game.id: {"blue": "Anna"}})
    assert here.take(there.backup() if whole else exported_record(there.open(game.id))) == ADVANCED
    assert here.details.endswith(
        "Taken from the file: the name Anna, the note and the date."
        " Newer here, and kept: the entries and the name Bo."
    )
    assert there.take(here.backup()) == ADVANCED
    for stored in (here.only(), there.only()):
        assert stored.record == MENDED.replace("Ann", "Anna").replace("Brian", "Bo")
        assert (stored.note, stored.started, stored.finished) == ("Close", august, august)


def test_changes_to_one_fact_in_two_places_are_both_told(here, there, clock):
    game = here.new(note="Friday")
    there.take(here.backup())
    for day, device, name in ((1, here, "Anna"), (2, there, "Annie")):
        clock(datetime(2090, 1, day, tzinfo=UTC))
        device.set_note(game.id, f"Friday\n{name * 390}")
        rename_seats(device, {game.id: {"red": name}})
    here.take(there.backup())
    assert "One copy says Annie and the other Anna. Annie is kept." in here.details
    there.take(exported_record(here.open(game.id)))
    assert here.only().note == there.only().note == f"Friday\n{'Anna' * 390}\n{'Annie' * 390}"


def test_a_note_that_was_cleared_stays_cleared(here):
    game = here.new(note="Oops")
    older = here.backup()
    here.set_note(game.id, "")
    assert (here.take(older), here.take(unlined(older)), here.only().note) == (KNOWN, KNOWN, "")


@pytest.mark.parametrize("remark", ["", "\n# game: ours"])
def test_an_undated_record_that_comes_again_has_no_other_date(here, clock, remark):
    here.take(OPENING + remark)
    started = here.only().started
    clock(started + timedelta(days=1))
    assert (here.take(OPENING + remark), here.details, here.only().started) == (KNOWN, "", started)


def test_a_score_that_was_mended_is_known_by_the_hour_but_not_by_the_day_alone(here, there):
    first, second = AUGUST[0], AUGUST[0].replace("vp 40", "vp 45")
    assert [*map(here.take, (first, second, first))] == [ADDED, ADVANCED, KNOWN]
    assert here.only().summary["winners"] == ["blue"]
    assert [there.take(re.sub("T[0-9].*", "", text)) for text in (first, second)] == [ADDED, ADDED]


def test_a_mend_midway_is_known_by_the_rolls_that_follow_it(here, there):
    def midway(text):
        match = read_record(text, BOX)
        return write_record(match.at(len(match.entries) - 50)) + "# game: ours\n"

    first, second = midway(WHOLE), midway(MENDED)
    assert [*map(here.take, (first, second, first))] == [ADDED, ADVANCED, KNOWN]
    assert "blue adjust vp +1" in here.only().entries
    for dice in ("1 2 3", "4 5 6"):
        there.take(f"{OPENING}\ngreen take gold\nred roll {dice}\nblue roll 2 2 3\n# game: ours\n")
    assert len(there.stamps()) == 2


def test_a_name_and_a_note_from_the_first_release_are_taken(here):
    here.new()
    edited = unlined(here.backup()).replace("Ann", "Anna").replace('"note":""', '"note":"Hi"')
    assert here.take(edited) == ADVANCED
    assert (here.only().header[2], here.only().note) == ("red: Anna", "Hi")


@pytest.mark.parametrize("form", [str, unlined, bare])
def test_a_record_that_was_mended_and_shared_again_counts_once(here, there, form):
    game = here.new(WHOLE)
    there.take(first := form(exported_record(game)))
    second = form(exported_record(mend(game, MENDED)))
    assert [there.take(second), there.take(first), there.take(second)] == [ADVANCED, KNOWN, KNOWN]
    assert [here.take(first), here.take(second)] == [KNOWN, KNOWN]
    assert here.only().record == there.only().record == MENDED
    game = there.open(there.only().id)
    game.undo()
    assert write_record(game.match) == WHOLE


@pytest.mark.parametrize("form", [str, unlined, bare])
def test_a_record_of_an_ending_that_was_taken_back_is_the_older_one(here, form):
    whole = read_record(WHOLE, BOX)
    game = saved(here.add(whole.at(len(whole.entries) - 1)), str(whole.entries[-1]))
    older = form(exported_record(game))
    saved(game, game.undo, "goto end")
    assert (here.take(older), here.only().entries[-1]) == (KNOWN, "goto end")


def test_without_lineages_a_name_comes_with_the_newer_entries(here, there):
    game = here.new()
    there.take(here.backup())
    saved(game, lambda: game.change_header(game.match.header.renamed({"red": "Anna"})))
    for device in (here, there):
        device.forget_lineages()
    assert [here.take(there.backup()), there.take(here.backup())] == [KNOWN, ADVANCED]
    assert here.only().header[2] == there.only().header[2] == "red: Anna"


def test_the_sample_with_lineages_opens_whole_and_merges(here):
    assert here.take((STORED / "backup-1-lineage.json").read_text()).startswith(ADDED)
    game = here.open(here.only().id)
    assert (game.note, game.match.state.position.players["blue"].name, game.repair) == ("Close", "Anna", None)
    assert here.take((STORED / "record-1-lineage.txt").read_text()) == ADVANCED
    assert here.details.endswith(
        "Taken from the file: the entries. Undo brings back the entries as they were here."
        " Newer here, and kept: the name Anna and the note."
    )
    assert (here.only().record, len(here.deleted())) == (MENDED.replace("Ann", "Anna"), 1)


def test_the_table_says_that_a_newer_version_has_the_file(here, unhurried):
    game = here.new(record("start: year 1 phase 7; red has: gold 2; blue has: gold 2"))
    with App(here.folder, f"/game/{game.id}") as app:
        game.path.write_text(newer := game.path.read_text().replace('"format":1', '"format":2'))
        app.tap("Pass")
        assert app.sees("Not saved: A newer version of the app has saved this file")
    assert game.path.read_text() == newer


def test_a_record_that_was_mended_in_an_editor_is_the_newer_one(here):
    game = here.new()
    exported = exported_record(game)
    assert here.take(exported.replace("take gold", "take stone")) == ADVANCED
    assert "Undo brings back" in here.details
    assert (here.take(exported), here.only().entries[0]) == (KNOWN, "red take stone")


@pytest.mark.parametrize("form", [str, unlined, bare])
def test_a_record_that_is_shared_midway_and_at_the_end_counts_once(here, there, form):
    whole = read_record(WHOLE, BOX)
    game = here.add(whole.at(80))
    there.take(midway := form(exported_record(game)))
    for entry in whole.entries[80:]:
        game.play(entry)
    assert [there.take(form(exported_record(game))), there.take(midway)] == [ADVANCED, KNOWN]
    assert there.only().record == WHOLE


@pytest.mark.parametrize("ending", ["\r", "\r\n", "\n> ", "\n\t"])
def test_the_comments_are_read_with_any_line_ending(here, there, ending):
    game = here.new(note="Close")
    there.take(("\n" + exported_record(game)).replace("\n", ending))
    assert (there.only().id, there.only().note, there.only().lineage) == (
        game.id,
        "Close",
        here.only().lineage,
    )


def test_a_lineage_that_is_cut_short_is_not_believed(here, there):
    game = here.new()
    there.take(here.backup())
    exported = exported_record(saved(game, "green take gold"))
    assert max(map(len, exported.splitlines())) < 72
    assert there.take(re.sub(r"# lineage: .*\n(?=# lineage: .*\n$)", "", exported)) == ADVANCED


@pytest.mark.parametrize("ids", [("", ""), ("", "b"), ("a", ""), ("a", "b")])
def test_the_same_scores_on_two_days_are_two_games(here, ids):
    files = [text + f"# game: {one}\n" * bool(one) for text, one in zip(AUGUST, ids, strict=True)]
    assert [*map(here.take, files * 2), *map(here.take, AUGUST)] == [ADDED] * 2 + [KNOWN] * 4
    assert sorted(game.started.day for game in here.list()[0]) == [10, 17]


def test_a_game_that_came_without_an_id_is_known_under_the_real_one(here, there):
    game = here.new()
    there.take(OPENING)
    there.take(here.backup())
    assert there.only().started == here.only().started
    mend(game, OPENING.replace("gold", "stone"))
    assert (there.take(here.backup()), there.only().record) == (ADVANCED, here.only().record)


def test_two_versions_stay_two_however_often_they_travel(here, there):
    game = here.new()
    there.take(here.backup())
    saved(game, "green take gold")
    theirs = saved(there.open(game.id), "green take stone")
    here.take(there.backup())
    saved(theirs, "red adjust vp +1")
    assert here.take(there.backup()) == ADVANCED
    there.take(here.backup())
    assert here.take(there.backup()) == "2 games were here already."
    assert len(there.stamps()) == 2


def test_a_deletion_travels_unless_the_game_was_played_on(here, there):
    gone, going = here.new(), here.new()
    there.take(older := here.backup())
    here.delete(gone.id)
    here.delete(going.id)
    assert here.take(older) == "2 games stay deleted."
    saved(there.open(going.id), "green take gold")
    assert there.take(here.backup()) == f"{KNOWN} 1 game was put with the deleted ones."
    assert "It can be restored." in there.details and "but it stays here" in there.details
    assert (here.take(there.backup()), here.only().id) == (ADDED, going.id)
    there.restore(gone.id)
    here.take(there.backup())
    assert (len(here.stamps()), here.deleted()) == (2, [])


def test_a_deletion_of_unknown_age_deletes_nothing(here):
    here.delete(game_id := here.new().id)
    here.forget_lineages()
    older = here.backup()
    here.restore(game_id)
    here.forget_lineages()
    assert (here.take(older), here.only().id) == (KNOWN, game_id)


def test_the_last_good_copy_has_the_new_name(here):
    game = here.new()
    rename_seats(here, {game.id: {"red": "Anna"}})
    game.path.write_text("{oops")
    here.recover(game.id)
    assert here.only().header[2] == "red: Anna"


@pytest.mark.parametrize("year", [1, 1969, 1970, 2090, 9999])
def test_a_wrong_clock_neither_damages_a_game_nor_decides_what_is_newer(here, there, clock, year):
    clock(datetime(year, 1, 1, 0, 0, 5, tzinfo=UTC))
    game = here.new(note="first")
    there.take(first := here.backup())
    clock(datetime(2026, 1, 1, tzinfo=UTC))
    there.set_note(game.id, "second")
    assert (here.take(there.backup()), here.only().note) == (ADVANCED, "second")
    clock(datetime(year, 1, 1, 0, 0, 6, tzinfo=UTC))
    here.set_note(game.id, "third")
    game = here.open(game.id)
    saved(game, game.undo)
    assert [there.take(here.backup()), there.take(first)] == [ADVANCED, KNOWN]
    assert (there.only().listing().note, there.only().entries) == ("third", ["red take gold"])


def test_a_new_date_keeps_the_games_length(here):
    here.take(AUGUST[0])
    here.set_started(here.only().id, moment := datetime(2020, 2, 2, 20, tzinfo=UTC))
    assert (here.take(AUGUST[0]), here.only().finished) == (KNOWN, moment + timedelta(minutes=100))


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
    assert there.only().listing().scores[0].name == opened.match.state.position.players["red"].name


def test_a_name_that_was_changed_in_a_backups_header_is_the_name(here):
    here.new()
    assert here.take(here.backup().replace("red: Ann", "red: Anna", 1)) == ADVANCED
    assert here.only().listing().scores[0].name == "Anna"


@pytest.fixture
def three(here):
    """A backup, and the id of its second game."""
    ids = sorted(here.new().id for _ in range(3))
    here.delete(ids[2])
    save_settings(here.folder, Settings(theme="dark"))
    return here.backup(), ids[1]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda line: line.replace("red take", "red tame"),
        lambda line: line.replace('"summary":{', '"summary":{{'),
        lambda line: line[:100],
    ],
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
        assert app.sees(ADVANCED) and app.sees("Taken from the file: the note.")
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
    rename_seats(here, {game.id: {"red": "Anna"}})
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


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on memory")
@pytest.mark.parametrize("element", ["{}", *(pytest.param(one, marks=pytest.mark.long) for one in FLOODS)])
def test_a_flood_of_tiny_values_is_refused_with_little_memory(tmp_path, element):
    flood = f"{element}," * (30_000_000 // (len(element) + 1))
    (file := tmp_path / "flood.json").write_text(f'{{"kingsburg backup": 1, "games": [{flood}0]}}')
    limited = (
        "import resource; resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29)); import companion.__main__"
    )
    command = [sys.executable, "-c", limited, "import", file, "--data-dir", tmp_path / "data"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, "up to 50000 games" in done.stderr) == (1, True), done.stderr


def test_the_densest_real_backup_is_no_flood(here, monkeypatch):
    monkeypatch.setattr("companion._storage.exchange.incoming._ALWAYS_LIGHT", 0)
    text = "\n".join(["kingsburg record 1", *(f"{seat}: A" for seat in NAMES)])
    for _ in range(20):
        here.new(text)
    assert len(read_file(unlined(here.backup()).encode(), here.paths).games) == 20


def test_a_backup_of_nothing_but_damaged_games_is_refused_briefly(here):
    with pytest.raises(Unreadable, match="More than 100 games are damaged") as refusal:
        read_file(json.dumps({"kingsburg backup": 1, "games": [{}] * 50_000}).encode(), here.paths)
    assert len(str(refusal.value)) < 200
