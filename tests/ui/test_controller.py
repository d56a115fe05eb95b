"""What happens between a tap and the engine, without a browser."""

from functools import partial
from types import SimpleNamespace

import pytest

from companion._content import BOX
from companion._record import read_entry, read_record
from companion._session import Actor, Session
from companion._storage import Games, SavedGame
from companion._ui.shell.controller import Controller
from companion._ui.shell.double_tap import DoubleTapGuard
from tests.support.helpers import record


@pytest.fixture
def clock():
    return SimpleNamespace(now=0.0)


@pytest.fixture
def sit(tmp_path, clock):
    """Each call is another window on one game, in which everyone is about to recruit."""
    games = Games(tmp_path)
    hiring = record("start: year 1 phase 7; red has: gold 2; blue has: gold 2; green has: gold 2")
    game = games.start(read_record(hiring, BOX).header)
    return lambda: controller_at(games, game, DoubleTapGuard(lambda: clock.now))


def controller_at(games, game, guard):
    return Controller(Session.open(games, game.id), Actor(), lambda: None, guard)


def tap(controller, line, stamp=None, face=None):
    controller.keypad.tap(
        controller.keypad.stamp if stamp is None else stamp, partial(controller.play, read_entry(line)), face
    )


def lines(controller):
    return [str(entry) for entry in controller.match.entries]


def test_a_double_tap_does_not_play_the_next_turn(sit, clock):
    controller = sit()
    tap(controller, "red pass")
    clock.now = 0.2
    tap(controller, "blue pass")
    assert lines(controller) == ["red pass"]
    clock.now = 0.4
    tap(controller, "blue pass")
    assert lines(sit()) == ["red pass", "blue pass"]


def test_a_late_tap_for_an_old_question_is_dropped(sit, clock):
    controller = sit()
    tap(controller, "red pass")
    clock.now = 9
    tap(controller, "blue pass", stamp=0)
    assert lines(controller) == ["red pass"]


def test_on_the_dice_pad_only_the_same_key_is_a_double_tap(sit):
    controller = sit()
    tap(controller, "red pass", face=4)
    tap(controller, "blue pass", face=4)
    assert lines(controller) == ["red pass"]
    assert "double tap" in controller.notice.message
    tap(controller, "blue pass", face=5)
    assert lines(controller) == ["red pass", "blue pass"]


def test_undo_takes_back_one_thing(sit):
    controller = sit()
    tap(controller, "red pass")
    controller.draft.goods += ["gold"]
    controller.undo()
    assert (controller.draft.goods, lines(controller)) == ([], ["red pass"])
    controller.undo()
    assert lines(sit()) == []
    controller.redo()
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

    controller = sit()
    with monkeypatch.context() as patch:
        patch.setattr(SavedGame, "save", full)
        tap(controller, "red pass")
    assert (controller.unsaved, lines(controller), lines(sit())) == (
        "No space left on device",
        ["red pass"],
        [],
    )
    clock.now = 1
    tap(controller, "blue pass")
    assert (controller.unsaved, lines(sit())) == (None, ["red pass", "blue pass"])


@pytest.mark.parametrize("content", ["{oops", "[]", '{"game": 3}'])
def test_a_file_damaged_during_play_is_set_aside_and_the_game_saved_anew(sit, content):
    controller = sit()
    controller.game.path.write_text(content)
    tap(controller, "red pass")
    assert (controller.unsaved, lines(sit())) == (None, ["red pass"])
    assert [path.read_text() for path in controller.game.path.parent.glob("*.unreadable")] == [content]


def test_a_card_correction_that_an_entry_contradicts_changes_nothing(tmp_path):
    games = Games(tmp_path)
    game = games.start(read_record(record("start: year 1 phase 8"), BOX).header)
    controller = controller_at(games, game, DoubleTapGuard())
    controller.play(read_entry("enemy zombies 4"))
    controller.correct_card("enemy-1-5", {"strength": 5})
    assert "would not stand" in controller.notice.message
    assert games.open(game.id).match.header.corrections == controller.match.header.corrections == {}
