"""Find the better move."""

import asyncio
import shutil

import pytest

from companion._history import read_archive
from companion._history.review import Puzzle
from companion._record import read_entry, write_record
from companion._rival import review_game
from companion._session import Accepted, Actor, Refused, open_session
from companion._storage import load_settings
from companion._storage.exchange import back_up
from tests.history.review.conftest import LAST_AUTUMN, NO_CHURCH, PASSED_ON_A_ROLL, RECRUITED_NOBODY
from tests.history.review.test_screens import wait_for
from tests.support.helpers import engine, record
from tests.support.random_play import play_out


@pytest.fixture
def puzzle(table):
    def opened(game, entry):
        app = table(game, f"finale/review/{entry}")
        wait_for(app, "Show the answer")
        return app

    return opened


def key_with(app, words):
    return next(name for name in app.buttons() if words in name)


def test_a_building_is_tried_on_the_province_until_it_is_right(puzzle):
    app = puzzle(NO_CHURCH, 7)
    before = app.record()
    assert key_with(app, ", played").startswith("Inn") and not app.still_sees(", better")
    app.tap("Inn")
    assert app.sees("That is what was played. It loses about")
    app.tap("Guard Tower")
    assert app.sees("That loses about")
    app.tap("Cathedral")
    assert app.sees("must stand before") and not any("Overrule" in name for name in app.buttons())
    app.tap("Church")
    assert app.sees("Found it!") and app.sees("It brings 7 VP for 3 gold, 1 wood and 2 stone.")
    assert key_with(app, ", better").startswith("Church") and key_with(app, ", played").startswith("Inn")
    app.tap("Played")
    assert app.sees("It costs 1 gold and 1 wood.") and app.record() == before


def test_an_answer_that_is_nearly_the_best_is_right(puzzle):
    # She can spend any of her goods, since the game ends with this winter.
    start = "start: year 5 phase 7; red owns: statue chapel; red has: gold 8, wood 8, soldiers 5"
    for good in ("gold", "wood"):
        app = puzzle(record(f"{start}; red pass; reinforce 1; enemy demons 9", 2), 1)
        app.taps(*[f"Pay 1 {good}"] * 8, "Recruit 4")
        assert app.sees("Found it!")


def test_a_move_that_is_far_ahead_of_all_others_is_right(puzzle):
    lines = "start: year 5 phase 6; red has: vp 9; neutral 1 1 1 / 1 1; red roll 5 6 6; blue roll 6 6 6"
    app = puzzle(record(f"{lines}; red pass; blue pass; reinforce 1; enemy demons 9", 2), 4)
    app.tap("17 Queen")
    assert app.sees("Found it!") and key_with(app, ", better").startswith("17 Queen")


def test_a_reroll_is_answered_without_throwing(puzzle):
    lines = (
        "start: year 5 phase 6; red owns: statue chapel; red has: soldiers 4; neutral 6 6 6 / 6 5;"
        "red roll 1 1 2; blue roll 1 1 2; red pass; red pass; blue pass; reinforce 1; enemy demons 9"
    )
    app = puzzle(record(lines, 2), 4)
    app.tap("Chapel: reroll")
    assert app.sees("Found it!") and app.sees("The total of 4 goes up in")


def test_what_is_solved_outlasts_the_review_and_is_backed_up(puzzle):
    app = puzzle(LAST_AUTUMN, PASSED_ON_A_ROLL)
    app.tap("Show the answer")
    assert app.sees("Better") and not load_settings(app.games.folder).solved
    app.open(f"finale/review/{RECRUITED_NOBODY}")
    app.taps(*["Pay 1 gold"] * 10, "Recruit 5")
    shutil.rmtree(app.games.folder / "reviews")
    assert back_up(app.games).settings.solved == (f"{app.id} 7 blue pass",)
    app.open("finale/review")
    assert key_with(app, "Solved").startswith("Year V · Recruiting. Brian")


def test_an_answer_that_was_shown_can_be_found_next_time(table):
    app = table(NO_CHURCH, "finale/review")
    wait_for(app, "Find the better move")
    app.taps("Find the better move", "Show the answer", "Back", "Find the better move", "Church")
    assert app.sees("Found it!")


def test_next_leads_through_the_game_and_back_to_the_review(table):
    app = table(LAST_AUTUMN, "finale")
    app.tap("Review the game")
    wait_for(app, "Find the better move")
    tiles = sum(name.endswith(" VP") for name in app.buttons())
    app.taps("Find the better move", *["Show the answer", "Next"] * tiles)
    assert tiles > 1 and app.path == "finale/review"
    app.tap("Back")
    assert app.path == "finale"


def test_practice_goes_on_with_the_better_move(puzzle):
    app = puzzle(NO_CHURCH, 7)
    app.taps("Church", "Practise from here")
    (practice,) = read_archive(app.games).practice
    assert "red build church" in app.games.read(practice.id).entries and "red build inn" in app.lines()


@pytest.mark.parametrize("end", ["1", "999", "0/zz"])
def test_an_address_that_names_no_mistake_leads_to_the_review(table, end):
    app = table(LAST_AUTUMN, f"finale/review/{end}")
    wait_for(app, "Chances of winning")
    assert app.path == "finale/review"


@pytest.mark.long
@pytest.mark.parametrize("seed", range(4))
def test_each_kind_of_mistake_in_a_random_game_can_be_tried(table, seed):
    match = engine(play_out(seed))
    app = table(write_record(match), "finale/review")
    wait_for(app, "Chances of winning" if match.state.position.has_result else "Review")
    live = open_session(app.games, app.id)
    mistakes = review_game(match).mistakes
    for one in mistakes:
        session = Puzzle(live, Actor(), one)
        played, better = (session.submit(Actor(), 0, read_entry(line)) for line in (one.played, one.better))
        assert isinstance(played, Refused) and isinstance(better, Accepted), one
    for one in {(one.kind, one.played.split()[1]): one for one in mistakes}.values():
        app.open(f"finale/review/{one.entry}")
        wait_for(app, "Show the answer")
        app.taps("Show the answer", "Played")


def test_a_game_under_way_gives_no_advice(table):
    app = table(LAST_AUTUMN.removesuffix("enemy demons 9"), f"finale/review/{RECRUITED_NOBODY}")
    app.do(lambda: asyncio.sleep(0.1))
    assert app.still_sees("No result yet") and not (app.games.folder / "reviews").exists()
