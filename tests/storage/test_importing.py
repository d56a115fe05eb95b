"""The rules of an import: which game a file belongs to, what replaces what, versions, and undo."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from companion._cli import main
from companion._content import BOX
from companion._history import read_archive
from companion._record import read_record, write_record
from companion._storage import Settings, Unreadable, load_settings
from companion._storage.exchange import (
    exported_record,
    keep_both,
    keep_imported,
    keep_stored,
    last_import,
    roll_back,
    undo_import,
)
from tests.storage.devices import (
    ADDED,
    KNOWN,
    MENDED,
    OPENING,
    STORED,
    UPDATED,
    VERSIONS,
    WHOLE,
    Device,
    bare,
    file,
    mend,
    saved,
    without_changes,
)
from tests.support.helpers import record
from tests.support.shorthand import correct_card, save_settings

AUGUST = [(STORED / f"same-scores-august-{day}.txt").read_text() for day in (10, 17)]


def scores(game):
    return {score.name: score.vp for score in game.scores}


# Which game a file belongs to


@pytest.mark.parametrize("order", [1, -1])
def test_an_export_that_is_reused_for_another_evening_is_another_game(here, order):
    files = [file("exported"), file("exported-then-reused")][::order]
    assert [*map(here.take, files * 2)] == [ADDED, ADDED, KNOWN, KNOWN]
    assert [(scores(game), game.note) for game in here.all()] == [
        ({"Carl": 22, "Dora": 51}, "Dora won at last"),
        ({"Ann": 40, "Brian": 30}, "Brian still owes a pizza"),
    ]


@pytest.mark.parametrize("order", [1, -1])
def test_so_is_one_that_still_has_the_changes_of_the_first(here, there, order):
    there.take(file("exported"))
    there.rename_seats({there.only().id: {"red": "Anna"}})
    first = there.export()
    second = first.replace("Anna", "Carl").replace("Brian", "Dora").replace("vp 40", "vp 22")
    assert [*map(here.take, [first, second][::order] * 2)] == [ADDED, ADDED, KNOWN, KNOWN]


def test_a_reused_export_that_shares_a_name_changes_nothing_of_the_first_game(here):
    here.take(file("exported"))
    assert here.take(file("exported-then-reused").replace(b"Carl", b"Ann")) == VERSIONS
    game = here.only()
    assert (scores(game), game.note) == ({"Ann": 40, "Brian": 30}, "Brian still owes a pizza")
    assert [scores(one) for one in game.versions] == [{"Ann": 22, "Dora": 51}]


def test_two_games_without_entries_share_none(here):
    assert [
        here.take(record(players=2) + "\n# game: ours"),
        here.take(record(players=2).replace("Ann", "Carl").replace("Brian", "Dora") + "\n# game: ours"),
    ] == [ADDED] * 2


@pytest.mark.parametrize(
    ("names", "fates"),
    [
        ("half whole mended", [ADDED, UPDATED, UPDATED]),
        ("mended half whole", [ADDED, KNOWN, KNOWN]),
        ("whole half mended", [ADDED, KNOWN, UPDATED]),
    ],
)
def test_a_court_record_that_goes_on_is_one_game(here, names, fates):
    assert [here.take(file(f"court-{name}")) for name in names.split()] == fates
    assert here.only().record == file("court-mended").decode()


def test_a_light_record_that_goes_on_is_one_game(here):
    begun = record("tracking: light; red build statue", 2)
    assert [*map(here.take, (begun, begun + "\nblue build inn", begun))] == [ADDED, UPDATED, KNOWN]
    assert here.only().entries == ["red build statue", "blue build inn"]


def test_a_record_without_an_id_is_known_by_its_start_time_but_not_by_the_day_alone(here, there):
    first, second = AUGUST[0], AUGUST[0].replace("vp 40", "vp 45")
    assert [*map(here.take, (first, second, first, second))] == [ADDED, VERSIONS, KNOWN, KNOWN]
    assert [there.take(re.sub("T[0-9].*", "", text)) for text in (first, second)] == [ADDED, ADDED]


@pytest.mark.parametrize("ids", [("", ""), ("", "b"), ("a", ""), ("a", "b")])
def test_the_same_scores_on_two_days_are_two_games(here, ids):
    files = [text + f"# game: {one}\n" * bool(one) for text, one in zip(AUGUST, ids, strict=True)]
    assert [*map(here.take, files * 2), *map(here.take, AUGUST)] == [ADDED] * 2 + [KNOWN] * 4
    assert sorted(game.started.day for game in here.all()) == [10, 17]


def test_a_game_that_came_without_an_id_is_known_under_the_real_one(here, there):
    game = here.new()
    there.take(OPENING)
    there.take(here.backup())
    assert there.only().started == here.only().started
    mend(game, OPENING.replace("gold", "stone"))
    assert (there.take(here.backup()), there.only().record) == (UPDATED, here.only().record)


@pytest.mark.parametrize("remark", ["", "\n# game: ours"])
def test_an_undated_record_that_comes_again_has_no_other_date(here, set_clock, remark):
    here.take(OPENING + remark)
    started = here.only().started
    set_clock(started + timedelta(days=1))
    assert (here.take(OPENING + remark), here.details, here.only().started) == (KNOWN, "", started)


# What replaces what


@pytest.mark.parametrize("order", [1, -1])
def test_a_note_that_a_file_leaves_out_is_not_erased(here, order):
    for name in ["exported", "exported-without-note"][::order]:
        here.take(file(name))
    assert (here.only().note, here.only().versions) == ("Brian still owes a pizza", [])


@pytest.mark.parametrize("key", ["note", "started|# finished", "finished", "minutes", "changes", "game"])
def test_nothing_that_a_file_leaves_out_is_erased(here, there, key):
    whole = AUGUST[0] + "# minutes: 90\n# note: Close\n# game: ours\n"
    here.take(whole)
    before, less = here.only(), re.sub(f"(# {key}).*\n", "", here.export())
    assert (here.take(less), here.only()) == (KNOWN, before)
    there.take(less)
    there.take(here.export())
    assert (there.only().facts, there.only().seconds) == (before.facts, 5400)


@pytest.mark.parametrize("form", [str, without_changes])
@pytest.mark.parametrize(
    ("old", "new"), [("red: Ann", "red: Anna"), ("a pizza", "two pizzas"), ("d: 2026-12-31", "d: 2026-12-30")]
)
def test_a_name_note_or_date_that_was_edited_in_the_file_arrives(here, form, old, new):
    here.take(re.sub(b"# lineage.*\n", b"", file("exported")))
    first = form(here.export())
    assert [here.take(first.replace(old, new)), here.take(first)] == [UPDATED, KNOWN]
    assert new in here.export()


def test_the_report_names_what_was_replaced(here):
    here.take(file("exported"))
    here.take(file("exported").replace(b"red: Ann", b"red: Anna").replace(b"a pizza", b"nothing"))
    assert here.details.endswith(
        'Taken from the file: the name Anna and the note. Before: Ann and "Brian still owes a pizza".'
    )


@pytest.mark.parametrize("change", ["card", "resume"])
def test_an_older_backup_does_not_bring_back_what_was_undone(here, change):
    game = here.new(WHOLE)
    saved(
        game,
        lambda: (
            correct_card(game, "fortress", {"gold": 1})
            if change == "card"
            else game.rewrite(game.match.at(5))
        ),
    )
    older = here.backup()
    saved(game, game.undo)
    here.rename_seats({game.id: {"blue": "Anna"}})
    assert here.take(older) == KNOWN
    assert here.only().record == WHOLE.replace("Ann", "Anna")
    assert here.details.endswith("Newer here, and kept: the entries and the name Anna.")


def test_an_entry_that_is_undone_and_made_again_goes_on_from_the_copy_between(here, there):
    game = saved(game := here.new(), game.undo)
    there.take(between := here.backup())
    saved(game, game.redo)
    assert [there.take(here.backup()), here.take(between), len(there.only().entries)] == [UPDATED, KNOWN, 2]


def test_a_backup_from_before_a_mend_is_older_by_the_undo_stack(here):
    whole = read_record(WHOLE, BOX)
    game = here.add(whole.at(80))
    older = without_changes(here.backup())
    mend(saved(game, *map(str, whole.entries[80:85])), MENDED)
    here.forget_changes()
    assert (here.take(older), here.only().record) == (KNOWN, MENDED)


@pytest.mark.parametrize("whole", [False, True])
def test_each_fact_comes_from_the_copy_that_changed_it(here, there, whole):
    game = here.new(WHOLE)
    there.take(here.backup())
    mend(game, MENDED)
    here.rename_seats({game.id: {"yellow": "Bo"}})
    there.set_note(game.id, "Close")
    there.set_started(game.id, august := datetime(2026, 8, 10, 19, tzinfo=UTC))
    there.rename_seats({game.id: {"blue": "Anna"}})
    assert here.take(there.backup() if whole else there.export()) == UPDATED
    assert "Taken from the file: the name Anna, the note and the date." in here.details
    assert here.details.endswith("Newer here, and kept: the entries and the name Bo.")
    assert there.take(here.backup()) == UPDATED
    for stored in (here.only(), there.only()):
        assert stored.record == MENDED.replace("Ann", "Anna").replace("Brian", "Bo")
        assert (stored.note, stored.started, stored.finished) == ("Close", august, august)


def test_a_note_that_was_cleared_stays_cleared(here):
    game = here.new(note="Oops")
    older = here.backup()
    here.set_note(game.id, "")
    assert (here.take(older), here.take(without_changes(older)), here.only().note) == (KNOWN, KNOWN, "")


def test_a_record_that_was_mended_and_shared_again_replaces_the_first(here, there):
    game = here.new(WHOLE)
    there.take(first := here.export())
    mend(game, MENDED)
    assert [*map(there.take, (here.export(), first, bare(first)))] == [UPDATED, KNOWN, KNOWN]
    assert there.only().record == MENDED
    game = there.open(game.id)
    game.undo()
    assert write_record(game.match) == WHOLE


@pytest.mark.parametrize("form", [str, without_changes, bare])
def test_a_record_of_an_ending_that_was_taken_back_is_the_older_one(here, form):
    whole = read_record(WHOLE, BOX)
    game = saved(here.add(whole.at(len(whole.entries) - 1)), str(whole.entries[-1]))
    older = form(exported_record(game.stored()))
    saved(game, game.undo, "goto end")
    assert (here.take(older), here.only().entries[-1]) == (KNOWN, "goto end")


@pytest.mark.parametrize("form", [str, without_changes, bare])
def test_a_record_that_is_shared_midway_and_at_the_end_counts_once(here, there, form):
    whole = read_record(WHOLE, BOX)
    game = here.add(whole.at(80))
    there.take(midway := form(exported_record(game.stored())))
    for entry in whole.entries[80:]:
        game.play(entry)
    assert [there.take(form(exported_record(game.stored()))), there.take(midway)] == [UPDATED, KNOWN]
    assert there.only().record == WHOLE


@pytest.mark.parametrize("ending", ["\r", "\r\n", "\n> ", "\n\t"])
def test_the_comments_are_read_with_any_line_ending(here, there, ending):
    game = saved(game := here.new(note="Close"), game.undo)
    assert max(map(len, here.export().splitlines())) < 72
    there.take(("\n" + here.export()).replace("\n", ending))
    assert (there.only().id, there.only().note, there.only().changes) == (
        game.id,
        "Close",
        here.only().changes,
    )


@pytest.mark.parametrize("year", [1, 1969, 1970, 2090, 9999])
def test_a_wrong_clock_neither_damages_a_game_nor_decides_what_is_newer(here, there, set_clock, year):
    set_clock(datetime(year, 1, 1, 0, 0, 5, tzinfo=UTC))
    game = here.new(note="first")
    there.take(first := here.backup())
    set_clock(datetime(2026, 1, 1, tzinfo=UTC))
    there.set_note(game.id, "second")
    assert (here.take(there.backup()), here.only().note) == (UPDATED, "second")
    set_clock(datetime(year, 1, 1, 0, 0, 6, tzinfo=UTC))
    here.set_note(game.id, "third")
    game = here.open(game.id)
    saved(game, game.undo)
    assert [there.take(here.backup()), there.take(first)] == [UPDATED, KNOWN]
    assert (there.only().note, there.only().entries) == ("third", ["red take gold"])


def test_a_new_date_keeps_the_games_length(here):
    here.take(AUGUST[0])
    here.set_started(here.only().id, moment := datetime(2020, 2, 2, 20, tzinfo=UTC))
    assert (here.take(AUGUST[0]), here.only().finished) == (KNOWN, moment + timedelta(minutes=100))


def test_an_import_deletes_nothing_and_restores_only_what_was_played_on(here, there):
    gone, going = here.new(), here.new()
    there.take(older := here.backup())
    here.delete(gone.id)
    here.delete(going.id)
    assert here.take(older) == "2 games stay deleted."
    saved(there.open(going.id), "green take gold")
    assert there.take(here.backup()) == "2 games were here already."
    assert there.details.count("The file has it as deleted, but it stays here.") == 2
    assert (here.take(there.backup()), here.only().id) == (f"{ADDED} 1 game stays deleted.", going.id)


def test_the_samples_with_a_lineage_open_whole(here, there):
    backup, mended = (
        (STORED / name).read_text() for name in ("backup-1-lineage.json", "record-1-lineage.txt")
    )
    assert here.take(backup).startswith(ADDED)
    game = here.open(here.only().id)
    assert (game.note, game.match.state.position.players["blue"].name, game.repair) == ("Close", "Anna", None)
    assert here.take(mended) == UPDATED
    assert here.details.endswith("Taken from the file: the entries. Newer here, and kept: the name Anna.")
    assert (here.only().record, here.only().note) == (MENDED.replace("Ann", "Anna"), "Close")
    assert [there.take(mended), there.take(backup)[: len(UPDATED)]] == [ADDED, UPDATED]
    assert (there.only().facts, len(there.deleted())) == (here.only().facts, 1)


# Versions


@pytest.mark.parametrize("change", ["card", "resume"])
def test_copies_of_the_first_release_that_hold_each_others_entries_become_versions(here, change):
    game = here.new(WHOLE)
    saved(
        game,
        lambda: (
            correct_card(game, "fortress", {"gold": 1})
            if change == "card"
            else game.rewrite(game.match.at(5))
        ),
    )
    older, record_then = without_changes(here.backup()), here.only().record
    saved(game, game.undo)
    here.forget_changes()
    assert [here.take(older), here.take(older)] == [VERSIONS, KNOWN]
    assert [one.record for one in (here.only(), *here.only().versions)] == [WHOLE, record_then]


def test_a_name_of_unknown_age_does_not_replace_another(here):
    game = here.new()
    older = without_changes(here.backup())
    here.rename_seats({game.id: {"red": "Anna"}})
    here.forget_changes()
    assert (here.take(older), here.only().names["red"]) == (VERSIONS, "Anna")


def test_a_record_whose_lines_were_edited_is_a_version(here):
    here.new()
    assert here.take(here.export().replace("take gold", "take stone")) == VERSIONS
    assert [one.entries[0] for one in (here.only(), *here.only().versions)] == [
        "red take gold",
        "red take stone",
    ]


def test_two_changes_to_one_note_are_both_kept_and_the_rest_arrives(here, there):
    game = here.new(note="Friday")
    there.take(here.backup())
    here.set_note(game.id, "Ours")
    there.set_note(game.id, "Theirs")
    saved(there.open(game.id), "green take gold")
    assert here.take(there.backup()) == VERSIONS
    both = here.only(), *here.only().versions
    assert [(one.note, len(one.entries)) for one in both] == [("Ours", 3), ("Theirs", 3)]


@pytest.fixture
def diverged(here, there):
    """One finished game, corrected differently on two devices that have then swapped backups."""
    game = here.new(WHOLE)
    there.take(here.backup())
    saved(game, "blue adjust vp +1")
    saved(there.open(game.id), "blue adjust vp +9")
    ours, theirs = here.backup(), there.backup()
    assert [here.take(theirs), there.take(ours)] == [VERSIONS] * 2


def test_a_game_with_two_versions_counts_once_however_often_they_travel(here, there, diverged):
    assert [here.take(there.backup()), there.take(here.backup()), here.take(there.export())] == [KNOWN] * 3
    for device, winner in ((here, "Brian"), (there, "Ann")):
        (game,) = read_archive(device).finished
        assert (game.winners[0].name, game.other_versions) == (winner, 1)


def test_a_backup_carries_both_versions_to_a_new_device(here, diverged, tmp_path):
    (third := Device(tmp_path / "third")).take(here.backup())
    assert third.only() == here.only() and third.only().versions


def test_the_stored_version_is_continued_and_the_other_can_go_on_too(here, there):
    game, later = here.new(), here.new(record("red take wood"))
    there.take(here.export(game.id))
    saved(game, "green take gold")
    saved(later, "blue take wood")
    theirs = saved(there.open(game.id), "green take stone")
    assert (here.take(there.export()), here.current().id) == (VERSIONS, later.id)
    saved(here.open(game.id), "red adjust vp +1")
    saved(theirs, "red adjust vp +2")
    assert (here.take(there.backup()), here.current().id) == (VERSIONS, game.id)
    stored = here.read(game.id)
    assert [one.entries[-1] for one in (stored, *stored.versions)] == ["red adjust vp +1", "red adjust vp +2"]


@pytest.mark.parametrize(("keep", "kept", "other"), [(keep_stored, 23, 31), (keep_imported, 31, 23)])
def test_a_choice_stands_reaches_the_other_device_and_loses_nothing(here, there, diverged, keep, kept, other):
    game_id = here.only().id
    keep(here, here.only())
    assert here.take(there.backup()) == KNOWN
    there.take(here.backup())
    for device in (here, there):
        assert (device.only().id, scores(device.only())["Ann"], device.only().versions) == (game_id, kept, [])
        assert [scores(game)["Ann"] for game in device.deleted()] == [other]


def test_the_chosen_version_gains_a_note_that_it_lacks(here, diverged):
    here.set_note(here.only().id, "Close")
    keep_imported(here, here.only())
    assert (scores(here.only())["Ann"], here.only().note) == (31, "Close")


def test_versions_that_are_kept_as_two_games_stay_two(here, there, diverged):
    keep_both(here, here.only())
    assert [here.take(there.backup()), here.take(there.export())] == [KNOWN] * 2
    there.take(here.backup())
    assert here.take(there.backup()) == "2 games were here already."
    for device in (here, there):
        assert sorted((scores(game)["Ann"], game.versions) for game in device.all()) == [(23, []), (31, [])]


@pytest.mark.parametrize("keep", [keep_stored, keep_imported, keep_both])
def test_a_choice_can_be_undone_and_is_not_made_on_a_game_that_has_moved_on(here, diverged, keep):
    before, shown = here.files(), here.only()
    roll_back(here, keep(here, shown))
    assert here.files() == before
    here.set_note(shown.id, "Meanwhile")
    with pytest.raises(Unreadable, match="moved on"):
        keep(here, shown)


def test_a_player_is_renamed_in_both_versions(here, diverged):
    here.rename_seats({here.only().id: {"blue": "Anna"}})
    assert [one.names["blue"] for one in (here.only(), *here.only().versions)] == ["Anna"] * 2


# Undo


def test_one_undo_takes_a_whole_import_back(here, there, capsys):
    updated, forked, deleted = (here.new(record(f"red take {good}")) for good in ("gold", "wood", "stone"))
    there.take(here.backup())
    saved(forked, "blue take wood")
    here.delete(deleted.id)
    for game in (updated, forked, deleted):
        saved(there.open(game.id), "blue take gold")
    there.new(WHOLE)
    there.delete(there.new().id)
    save_settings(here.folder, Settings(names=("Ann",)))
    save_settings(there.folder, Settings(names=("Zoë",), theme="dark"))
    before, current = here.files(), here.current()
    assert here.take(there.backup()).count(".") == 4 and load_settings(here.folder).theme == "dark"
    main(command := ["import", "--undo", "--data-dir", str(here.folder)])
    assert (here.files(), here.current()) == (before, current)
    assert capsys.readouterr().out == "The import is taken back.\n"
    with pytest.raises(SystemExit, match="no import to take back"):
        main(command)


def test_undo_leaves_what_has_changed_since(here, there):
    played, _idle = there.new(), there.new(WHOLE)
    save_settings(there.folder, Settings(theme="dark", pace="slow"))
    here.take(there.backup())
    saved(here.open(played.id), "green take gold")
    save_settings(here.folder, Settings(theme="light", pace="slow"))
    (kept,) = undo_import(here, last_import(here)).details
    assert kept.endswith("has changed since, and stays as it is.") and here.only().id == played.id
    assert (len(here.only().entries), load_settings(here.folder)) == (3, Settings(theme="light"))


def test_an_import_that_changes_nothing_leaves_the_last_one_to_undo(here):
    assert [here.take(OPENING), here.take(OPENING), here.report.rollback] == [ADDED, KNOWN, None]
    undo_import(here, last_import(here))
    assert here.files() == {}
