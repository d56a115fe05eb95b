"""What happens between a tap and the engine, without a browser."""

from functools import partial
from types import SimpleNamespace

import pytest

from companion._content import BOX
from companion._engine.notation import read_entry
from companion._engine.record import read_record
from companion._session.commands import Actor
from companion._session.session import Session
from companion._storage.games import Games, SavedGame
from companion._ui.double_tap import DoubleTapGuard
from companion._ui.sitting import Sitting
from tests.helpers import record


@pytest.fixture
def clock():
    return SimpleNamespace(now=0.0)


@pytest.fixture
def sit(tmp_path, clock):
    """Each call is another window on one game, in which everyone is about to recruit."""
    games = Games(tmp_path)
    hiring = record("start: year 1 phase 7; red has: gold 2; blue has: gold 2; green has: gold 2")
    game = games.start(read_record(hiring, BOX).header)
    return lambda: sitting_at(games, game, DoubleTapGuard(lambda: clock.now))


def sitting_at(games, game, guard):
    return Sitting(Session(games, game.id), Actor(), lambda: None, guard)


def tap(sitting, line, stamp=None, face=None):
    sitting.tap(sitting.stamp if stamp is None else stamp, partial(sitting.play, read_entry(line)), face)


def lines(sitting):
    return [str(entry) for entry in sitting.match.entries]


def test_a_double_tap_does_not_play_the_next_turn(sit, clock):
    sitting = sit()
    tap(sitting, "red pass")
    clock.now = 0.2
    tap(sitting, "blue pass")
    assert lines(sitting) == ["red pass"]
    clock.now = 0.4
    tap(sitting, "blue pass")
    assert lines(sit()) == ["red pass", "blue pass"]


def test_a_late_tap_for_an_old_question_is_dropped(sit, clock):
    sitting = sit()
    tap(sitting, "red pass")
    clock.now = 9
    tap(sitting, "blue pass", stamp=0)
    assert lines(sitting) == ["red pass"]


def test_on_the_dice_pad_only_the_same_key_is_a_double_tap(sit):
    sitting = sit()
    tap(sitting, "red pass", face=4)
    tap(sitting, "blue pass", face=4)
    assert lines(sitting) == ["red pass"]
    assert "double tap" in sitting.notice.message
    tap(sitting, "blue pass", face=5)
    assert lines(sitting) == ["red pass", "blue pass"]


def test_undo_takes_back_one_thing(sit):
    sitting = sit()
    tap(sitting, "red pass")
    sitting.goods += ["gold"]
    sitting.undo()
    assert (sitting.goods, lines(sitting)) == ([], ["red pass"])
    sitting.undo()
    assert lines(sit()) == []
    sitting.redo()
    assert lines(sit()) == ["red pass"]


def test_a_second_window_catches_up_and_overwrites_nothing(sit):
    one, other = sit(), sit()
    tap(one, "red recruit gold gold")
    tap(other, "red pass")
    assert lines(other) == lines(sit()) == ["red recruit gold gold"]
    assert "another window" in other.notice.message


def test_play_goes_on_when_saving_fails_and_the_next_save_has_it_all(sit, clock, monkeypatch):
    def full(_game):
        raise OSError(28, "No space left on device")

    sitting = sit()
    with monkeypatch.context() as patch:
        patch.setattr(SavedGame, "save", full)
        tap(sitting, "red pass")
    assert (sitting.unsaved, lines(sitting), lines(sit())) == ("No space left on device", ["red pass"], [])
    clock.now = 1
    tap(sitting, "blue pass")
    assert (sitting.unsaved, lines(sit())) == (None, ["red pass", "blue pass"])


@pytest.mark.parametrize("content", ["{oops", "[]", '{"game": 3}'])
def test_a_file_damaged_during_play_is_set_aside_and_the_game_saved_anew(sit, content):
    sitting = sit()
    sitting.game.path.write_text(content)
    tap(sitting, "red pass")
    assert (sitting.unsaved, lines(sit())) == (None, ["red pass"])
    assert [path.read_text() for path in sitting.game.path.parent.glob("*.unreadable")] == [content]


def test_a_card_correction_that_an_entry_contradicts_changes_nothing(tmp_path):
    games = Games(tmp_path)
    game = games.start(read_record(record("start: year 1 phase 8"), BOX).header)
    sitting = sitting_at(games, game, DoubleTapGuard())
    sitting.play(read_entry("enemy zombies 4"))
    sitting.correct_card("enemy-1-5", {"strength": 5})
    assert "would not stand" in sitting.notice.message
    assert games.open(game.id).match.header.corrections == sitting.match.header.corrections == {}
