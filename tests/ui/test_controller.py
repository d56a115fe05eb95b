"""What happens between a tap and the game's file."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from companion._storage import Games, load_settings
from tests.support.harness import App, GameApp
from tests.support.helpers import record

HIRING = record("start: year 1 phase 7; red has: gold 2; blue has: gold 2; green has: gold 2")


@pytest.fixture
def clock(monkeypatch):
    """It stands still until a test sets it."""
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr("time.monotonic", lambda: clock.now)
    return clock


@pytest.fixture
def table(tmp_path, clock):
    with ExitStack() as stack:

        def opened(game=HIRING):
            app = stack.enter_context(GameApp(tmp_path, game))
            clock.now += 10
            return app

        yield opened


def test_a_double_tap_does_not_play_the_next_turn(table, clock):
    app = table()
    app.tap("Pass")
    clock.now += 0.2
    app.tap("Pass")
    assert app.lines() == ["red pass"]
    clock.now += 0.2
    app.tap("Pass")
    assert app.lines() == ["red pass", "blue pass"]


def test_a_late_tap_for_an_old_question_is_dropped(table, clock):
    app = table()
    late = app.aim("Pass")
    app.tap("Pass")
    clock.now += 9
    app.do(late)
    assert app.lines() == ["red pass"]


def test_on_the_dice_pad_only_the_same_key_is_a_double_tap(table):
    app = table(record("start: year 1 phase 2"))
    app.taps("Die 1", "Die 2", "Die 4", "Die 4")
    assert app.sees("That 4 came too soon and counted as a double tap.")
    app.taps("Die 5", "Die 5", "Die 6")
    assert app.lines() == ["red roll 1 2 4", "blue roll 5 5 6"]


def test_undo_takes_back_one_thing(table, unhurried):
    app = table()
    app.tap("Pass")
    before = app.words()
    app.taps("Pay 1 gold", "Undo")
    assert (app.words(), app.lines()) == (before, ["red pass"])
    app.tap("Undo")
    assert app.lines() == []
    app.tap("Redo")
    assert app.lines() == ["red pass"]


def test_a_second_window_catches_up_and_overwrites_nothing(table, tmp_path, unhurried):
    one = table()
    with App(tmp_path, one.page.route) as other:
        one.taps("Pay 1 gold", "Pay 1 gold", "Recruit 1")
        other.tap("Pass")
        assert other.sees("moved on in another window") and one.lines() == ["red recruit gold gold"]
        other.tap("Pass")
        assert one.lines() == ["red recruit gold gold", "blue pass"]


def test_play_goes_on_when_saving_fails_and_the_next_save_has_it_all(table, monkeypatch, unhurried):
    def full(_file):
        raise OSError(28, "No space left on device")

    app = table()
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        app.tap("Pass")
    assert app.sees("Not saved: No space left on device") and app.lines() == []
    app.tap("Pass")
    assert not app.sees("Not saved") and app.lines() == ["red pass", "blue pass"]


@pytest.mark.parametrize("content", ["{oops", "[]", '{"game": 3}'])
def test_a_file_damaged_during_play_is_set_aside_and_the_game_saved_anew(table, tmp_path, content):
    app = table()
    path = Games(tmp_path).open(app.id).path
    path.write_text(content)
    app.tap("Pass")
    assert not app.sees("Not saved") and app.lines() == ["red pass"]
    assert [one.read_text() for one in path.parent.glob("*.unreadable")] == [content]


def test_numbers_that_no_game_can_have_change_nothing(table, tmp_path, unhurried):
    app = table(record("start: year 1 phase 8; reinforce 3; enemy goblins 2"))
    app.taps("Goblins attack", "My card says otherwise", "Raise: Strength", "Use in this and later games")
    assert app.sees("With those numbers this game would not stand")
    assert app.saved().header.corrections == load_settings(tmp_path).corrections == {}
