"""Taps that reach Python late. Its own clock is of no help here, so that stands far past each guard."""

from itertools import count

import pytest

from tests.support.harness import GameApp
from tests.support.helpers import record

TOO_SOON = "That tap came before its question was on the screen"


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.setattr("time.monotonic", count().__next__)
    return lambda lines="": GameApp(tmp_path, record(lines), "")


@pytest.mark.parametrize(("apart", "entries"), [(170, 1), (250, 1), (299, 1), (300, 2), (-4000, 2)])
def test_a_double_tap_is_told_by_the_phones_own_clock(table, apart, entries):
    with table() as app:
        app.touch("+1 gold", 5000)
        app.touch("+1 gold", 5000 + apart)
        assert len(app.lines()) == entries and not app.sees(TOO_SOON)


def test_a_finger_that_came_down_before_its_question_is_refused_and_told(table):
    with table() as app:
        app.touch("+1 gold", 5000)
        app.touch("+1 wood", 9000, early=True)
        assert app.lines() == ["red take gold"] and app.sees(TOO_SOON)
        app.touch("+1 stone", 9100)
        assert app.lines() == ["red take gold", "blue take stone"] and not app.sees(TOO_SOON)


def test_quick_dice_get_through_but_none_for_a_player_who_is_not_yet_shown(table):
    with table("start: year 1 phase 2") as app:
        for number, face in enumerate((2, 2, 3, 4, 4, 5)):
            app.touch(f"Die {face}", 100 * number)
        app.touch("Die 6", 600, early=True)
        assert app.lines() == ["red roll 2 2 3", "blue roll 4 4 5"]
        assert app.still_sees("0 of 3 dice entered") and app.sees(TOO_SOON)


@pytest.mark.parametrize(
    ("lines", "first", "second"),
    [
        ("start: year 1 phase 8; reinforce 3", "Orcs 3", "Go on to year II"),
        ("", "Menu", "Rules"),
    ],
)
def test_what_is_no_key_of_a_question_waits_for_the_screen_too(table, lines, first, second):
    with table(lines) as app:
        app.tap(next(name for name in app.buttons() if name.startswith(first)))
        app.lagging, before = True, app.words()
        app.tap(second)
        assert app.words() == before
        app.lagging = False
        app.tap(second)
        assert app.words() != before


def test_a_screen_that_was_never_shown_does_not_deafen_the_next(table):
    with table() as app:
        app.tap("+1 gold")
        app.lagging = True
        app.open("mend/player/red")
        app.taps("Add 1 wood", "Correct: +1 wood")
        assert app.lines()[-1] == "red adjust wood +1"


def test_a_double_tap_does_not_reach_into_the_next_screen(table):
    with table() as app:
        app.go("/new")
        app.touch("Lay out the board", 5000)
        app.touch("Start the game", 5200)
        assert app.page.route == "/new/board"
