"""The card above the stage: whom a tip is for, and the check of a starred building."""

from dataclasses import replace

import pytest

from companion._content import BOX
from companion._record import read_record
from companion._storage import Games, load_settings, update_settings
from tests.support.accessibility import violations
from tests.support.harness import App
from tests.support.helpers import record

PEEK = "The eye lets you look at the top enemy card"
CHECK = "is yours the same?"
ROLLS = "start: year 1 phase 2; red roll 1 4 6; blue roll 2 4 6; green roll 6 6 6"
BUILDING = (
    f"modules: rows; red has: wood 2, stone 1; blue has: gold 2; {ROLLS}; red pass; blue pass; green pass"
)


@pytest.fixture
def first_game(tmp_path, unhurried):
    def start(lines):
        games = Games(tmp_path)
        game = games.add(read_record(record(lines), BOX))
        update_settings(tmp_path, lambda was: replace(was, first_game=game.id))
        return App(tmp_path, f"/game/{game.id}")

    return start


def test_a_newcomer_is_told_of_her_own_peek_even_if_she_has_nothing_to_choose(first_game):
    with first_game(f"{ROLLS}; red place 10 with 4 6; blue pass; green pass; red pass") as app:
        assert app.sees("Tip for Ann") and app.sees(PEEK) and not violations(app)
        app.tap("Next tip")
        assert not app.sees(PEEK)


def test_she_is_not_invited_to_take_a_rivals_peek(first_game):
    moves = "red pass; blue place 10 with 4 6; green pass; blue pass"
    with first_game(f"blue rival: normal; red has: gold 2; {ROLLS}; {moves}") as app:
        read = [app.words()]
        while "Next tip" in app.buttons():
            app.tap("Next tip")
            read.append(app.words())
        assert len(read) > 1 and PEEK not in str(read)


def test_a_starred_building_is_checked_once_when_it_is_built(table, tmp_path):
    app = table(record(BUILDING))
    app.tap("Sawmill")
    assert not app.sees(CHECK)  # it waits until the province has left the stage
    app.tap("Statue")
    assert app.sees(CHECK) and app.sees("1 VP for 2 wood and 1 stone.") and not violations(app)
    app.taps("Mine differs", "Raise: VP", "Use in this and later games")
    assert "card sawmill: vp 2" in app.record() and load_settings(tmp_path).checked == ("sawmill",)
    assert not app.sees(CHECK)


def test_an_unanswered_check_leaves_the_court_its_room_and_returns_with_the_next_roll(table):
    app = table(record(f"{BUILDING}; red build sawmill; blue build statue; red roll 1 2 3; blue roll 4 5 6"))
    assert app.sees(f"Sawmill: {CHECK}")
    app.taps("Die 6", "Die 6", "Die 6")
    assert not app.sees(CHECK)
    app.taps("Pass", "Pass", "Pass")
    assert app.sees(f"Sawmill: {CHECK}")


def test_a_starred_building_of_a_game_that_was_joined_is_checked_too(table):
    app = table(record("modules: rows; start: year 3 phase 4; blue owns: sawmill"))
    assert app.sees(f"Sawmill: {CHECK}")
