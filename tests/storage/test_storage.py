import json
import os
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from companion import IllegalMove
from companion._content import BOX
from companion._history import read_archive
from companion._record import read_entry, read_record, write_record
from companion._storage import Games, Settings, Unreadable, load_settings, update_settings
from tests.support.helpers import record, sample
from tests.support.shorthand import save_settings


@pytest.fixture
def games(tmp_path):
    return Games(tmp_path)


def start(games, text=None):
    return games.start(read_record(text or record(), BOX).header)


def test_a_game_reopens_at_the_same_question(games):
    header, _blank, body = sample("two-players").partition("\n\n")
    game = start(games, header)
    for to_come, line in reversed(list(enumerate(reversed(body.splitlines())))):
        game.play(read_entry(line))
        game.save()
        if to_come % 13:
            continue
        reopened = games.open(game.id).match
        assert reopened.state.position == game.match.state.position
        assert type(reopened.question) is type(game.match.question)
    assert write_record(reopened) == sample("two-players")
    assert [(score.name, score.vp, score.won) for score in games.read(game.id).scores] == [
        ("Brian", 26, True),
        ("Ann", 22, False),
    ]


def test_redo_outlives_the_app_but_not_a_different_entry(games):
    game = start(games)
    for line in ("red take gold", "blue take wood"):
        game.play(read_entry(line))
    game.undo()
    game.undo()
    game.save()
    game = games.open(game.id)
    game.redo()
    assert (str(game.match.entries[-1]), len(game.undone)) == ("red take gold", 1)
    game.play(read_entry("blue take stone"))
    assert game.undone == []


@pytest.mark.parametrize("step", ["os.fsync", "pathlib.Path.replace"])
def test_a_write_that_fails_halfway_leaves_the_last_save(games, monkeypatch, step):
    def full(*_arguments):
        raise OSError(28, "No space left on device")

    game = start(games)
    before = game.path.read_bytes()
    game.play(read_entry("red take gold"))
    monkeypatch.setattr(step, full)
    with pytest.raises(OSError, match="No space"):
        game.save()
    assert [path.read_bytes() for path in game.path.parent.iterdir()] == [before, before]


@pytest.mark.parametrize(
    "content", ["", "{", "[]", "null", "{}", '{"game": {"1": {"format": 1}}}', '{"game": 3}']
)
def test_a_damaged_file_is_named_and_left_alone(games, content):
    good, bad = start(games), start(games)
    bad.path.write_text(content)
    found = read_archive(games)
    assert ([game.id for game in found.games], list(found.unreadable)) == ([good.id], [bad.id])
    with pytest.raises(Unreadable, match="damaged"):
        games.open(bad.id)
    assert bad.path.read_text() == content


def test_a_file_from_a_newer_version_is_not_guessed_at(games):
    game = start(games)
    stored = json.loads(game.path.read_text())
    assert stored["game"]["1"]["format"] == 1
    stored["game"]["1"]["format"] = 2
    game.path.write_text(json.dumps(stored))
    with pytest.raises(Unreadable, match="newer version"):
        games.open(game.id)


def test_an_id_cannot_leave_the_games_folder(games, tmp_path):
    start(games).path.rename(tmp_path / "outside.json")
    with pytest.raises(Unreadable, match="no such game"):
        games.open("../outside")


def test_unreadable_settings_are_set_aside(tmp_path):
    (tmp_path / "settings.json").write_text("{oops")
    assert load_settings(tmp_path) == Settings()
    save_settings(tmp_path, Settings(edition=3))
    assert load_settings(tmp_path).edition == 3
    assert [path.read_text() for path in tmp_path.glob("*.unreadable")] == ["{oops"]


def test_a_change_of_the_settings_keeps_what_another_window_saved(tmp_path):
    save_settings(tmp_path, Settings(names=("Ann",)))
    changed = update_settings(tmp_path, lambda stored: replace(stored, theme="dark"))
    assert changed == load_settings(tmp_path) == Settings(names=("Ann",), theme="dark")


def test_settings_that_are_newer_or_out_of_reach_are_never_replaced(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text(newer := '{"settings": {"1": {"format": 2}}}')
    with pytest.raises(OSError, match="newer version"):
        update_settings(tmp_path, lambda stored: replace(stored, theme="dark"))
    assert path.read_text() == newer
    path.unlink()
    path.mkdir()
    with pytest.raises(IsADirectoryError):
        update_settings(tmp_path, lambda stored: replace(stored, theme="dark"))
    assert path.is_dir() and not list(tmp_path.glob("*.unreadable"))


def test_a_file_that_a_newer_version_saved_while_it_was_open_is_left_alone(games):
    game = start(games)
    game.path.write_text(newer := game.path.read_text().replace('"format":1', '"format":2'))
    game.play(read_entry("red take gold"))
    with pytest.raises(OSError, match="newer version"):
        games.save(game)
    assert (game.path.read_text(), list(game.path.parent.glob("*.unreadable"))) == (newer, [])


def test_a_correction_keeps_what_redo_would_play(games):
    game = start(games)
    game.play(read_entry("red take gold"))
    game.undo()
    game.play(read_entry("red adjust wood +1"))
    game.redo()
    assert [str(entry) for entry in game.match.entries] == ["red adjust wood +1", "red take gold"]


def lines(game):
    return [str(entry) for entry in game.match.entries]


def test_one_undo_takes_back_a_rewrite_also_after_reopening(games):
    game = games.add(read_record(record("red take gold; blue take wood"), BOX))
    game.rewrite(read_record(record("red take stone; blue take wood"), BOX))
    game.play(read_entry("red adjust vp +1"))
    game.save()
    game = games.open(game.id)
    game.undo()
    assert (lines(game), game.undoes_rewrite) == (["red take stone", "blue take wood"], True)
    game.undo()
    assert lines(game) == ["red take gold", "blue take wood"]
    game.save()
    game = games.open(game.id)
    game.redo()
    game.redo()
    assert lines(game) == ["red take stone", "blue take wood", "red adjust vp +1"]


def test_entries_that_are_made_at_once_are_one_step_also_after_reopening(games):
    game, step = start(games), ["blue take wood", "green take stone"]
    game.play(read_entry("red take gold"))
    game.play(*map(read_entry, step))
    game.save()
    game = games.open(game.id)
    assert [*map(str, game.last_step)] == step
    game.undo()
    game.save()
    game = games.open(game.id)
    assert (lines(game), str(game.next_redo)) == (["red take gold"], "blue take wood")
    game.play(read_entry("red adjust vp +1"))
    game.redo()
    assert (lines(game)[2:], [*map(str, game.last_step)], game.can_redo) == (step, step, False)


def test_a_step_with_an_illegal_entry_changes_nothing(games):
    game = start(games)
    game.play(read_entry("red take gold"))
    game.undo()
    with pytest.raises(IllegalMove):
        game.play(read_entry("red take wood"), read_entry("red take wood"))
    assert (lines(game), str(game.next_redo)) == ([], "red take gold")


def test_a_long_pause_is_no_playing_time_and_the_end_stays_when_it_was(games, set_clock):
    def enter(minutes, line):
        set_clock(game.started + timedelta(minutes=minutes))
        game.play(read_entry(line))
        game.save()

    game = start(games)
    enter(2, "red take gold")
    enter(602, "blue take gold")
    enter(605, "goto end")
    enter(610, "red adjust vp +1")
    games.set_note(game.id, "Late")
    stored = games.read(game.id)
    assert (stored.seconds, stored.finished - stored.started) == (300, timedelta(minutes=605))
    assert (stored.note, game.is_outdated()) == ("Late", True)


def test_another_windows_save_is_noticed_even_with_the_same_size_and_time(games):
    game = start(games)
    before = game.path.stat()
    game.path.write_text(theirs := game.path.read_text().replace(game.revision, "0" * len(game.revision)))
    os.utime(game.path, ns=(before.st_atime_ns, before.st_mtime_ns))
    game.play(read_entry("red take gold"))
    with pytest.raises(OSError, match="another window"):
        game.save()
    assert game.is_outdated() and game.path.read_text() == theirs


def test_a_player_is_renamed_in_a_game_whose_first_save_failed(games, monkeypatch):
    def full(_file):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        game = start(games)
    games.rename_seats({game.id: {"red": "Anna"}})
    assert games.open(game.id).match.state.position.players["red"].name == "Anna"


def test_a_deleted_game_takes_neither_a_note_nor_a_date(here):
    game = here.new()
    here.delete(game.id)
    files = here.files()
    with pytest.raises(Unreadable):
        here.set_note(game.id, "Late")
    with pytest.raises(Unreadable):
        here.set_started(game.id, datetime(2024, 3, 1, tzinfo=UTC))
    assert here.files() == files
