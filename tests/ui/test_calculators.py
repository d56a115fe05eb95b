"""The calculator, the odds and "Can I?", tapped without a browser."""

import random

import pytest
from hypothesis import given

from companion._storage.games import Games
from tests.referee.winters import match_of, random_position
from tests.support.fuzzing import picked, taps, walks
from tests.support.harness import App

pytestmark = pytest.mark.usefixtures("unhurried")
RECRUITING = "start: year 2 phase 7; red has: gold 4, soldiers 1; red owns: statue palisade; blue has: wood 2"
SPRING = "start: year 2 phase 2; red owns: inn market; neutral 1 1 2 / 6 6; red roll 1 3 5; blue roll 6 6 5"


def opened(folder, match, step):
    return App(folder, f"/game/{Games(folder).add(match).id}/{step}")


def tap(app, *names):
    for name in names:
        app.tap(name)


def test_a_battle_with_no_game(tmp_path):
    with App(tmp_path, "/battle") as app:
        assert app.sees("Roll the King's die")
        tap(app, "Year II", "Zombies 5", "Die 2", "Red: one soldier more", "Province of Red", "Stone Wall")
        tap(app, "Blue", "Chapel", "Done")
        assert app.sees("Red: 1 soldier + 2 King + 2 Palisade + 1 Stone Wall = 6 against 5. Victory. +2 VP")
        assert app.sees("Blue: 0 soldiers + 2 King = 2 against 5. Defeat. -2 VP")
        tap(app, "Add a player", "Orcs 4")
        assert app.sees("Destroyed: Chapel") and app.sees("Loses any 2 goods.") and app.sees("Green: 0 sol")
        tap(app, "Province of Green", "Remove Green", "Odds")
        assert app.sees("Red: win 97%") and not app.sees("Green")


def test_modules_with_no_game(tmp_path):
    with App(tmp_path, "/battle") as app:
        tap(app, "Modules", "Alternate buildings", "Governors", "Destiny cards", "Goblin Valley", "Done")
        tap(app, "Province of Red", "Swap row E", "Ramparts", "Mercenary", "Done")
        tap(app, "Green Power", "Orcs 3", "Die 4", "Ramparts: paid 1 stone")
        assert app.sees("Reveal the second card (Goblin Valley)")
        app.tap("Second card: Goblins 3")
        assert app.sees("+ 5 King + 2 Mercenary + 1 Ramparts = 8 against 8. Victory (Ramparts)")


def test_the_calculator_begins_with_the_game_and_leaves_it_alone(tmp_path):
    with opened(tmp_path, match_of(RECRUITING), "battle") as app:
        tap(app, "Goblins 4", "Die 1")
        assert app.sees("Ann: 1 soldier + 1 King + 1 Palisade = 3 against 4. Defeat")
        app.tap("Ann: one soldier more")
        assert app.sees("= 4 against 4. Draw")
        app.tap("Reset")
        assert app.sees("Ann: 1 soldier") and app.sees("Roll the King's die")
    assert Games(tmp_path).open(Games(tmp_path).current().id).match.entries == []


def test_the_odds_for_each_further_soldier(tmp_path):
    with opened(tmp_path, match_of(RECRUITING), "odds") as app:
        assert app.sees("1 soldier (now): win 67%, draw 17%, lose 17%")
        assert app.sees("Goblins 4, 20% likely: 17% to lose: Statue, 2 gold and 3 VP")
        app.tap("3 soldiers (4 goods)")
        assert app.sees("After paying 4 gold.") and app.sees("Goblins 4, 20% likely: safe")
        tap(app, "Brian:", "Show more soldiers")
        assert app.sees("Brian can afford 1 more soldier.") and app.sees(
            "5 soldiers (out of reach): win 100%"
        )


def test_the_odds_of_a_lightly_tracked_game_go_by_the_number_of_soldiers(tmp_path):
    with opened(tmp_path, match_of("tracking: light; start: year 2 phase 7"), "odds") as app:
        app.tap("2 soldiers: win 63%, draw 17%, lose 20%")
        assert app.sees("Zombies 5, 20% likely: 33% to lose: 2 VP") and app.sees("A soldier costs 2 goods.")


def test_a_finished_game_has_no_odds(tmp_path):
    with opened(tmp_path, match_of("start: end"), "odds") as app:
        assert app.sees("The game is over")


def test_can_i_with_no_game(tmp_path):
    with App(tmp_path, "/can-i") as app:
        tap(app, "Die 3", "White dice", "White die 4", "4 Merchant:")
        assert app.sees("No. White dice cannot go alone")
        app.tap("Market")
        assert app.sees("Yes: 3 and Market.")
        app.tap("Taken")
        assert app.sees("No. The Merchant is taken by another player.")
        app.tap("Rule: Influencing advisors")
        assert app.page.route == "/rules/rule-placing"


def test_can_i_begins_with_the_game(tmp_path):
    with opened(tmp_path, match_of(SPRING), "can-i") as app:
        assert "10 General: yes" in app.buttons() and "4 Merchant: no, taken" in app.buttons()
        app.tap("Brian")
        assert app.sees("It is not Brian's turn") and "17 Queen: yes" in app.buttons()
        app.tap("12 Duchess. The Duchess is taken by the blocking dice")
        assert app.page.route.endswith("/rules/rule-neutral-dice") and app.page.route.startswith("/game/")


@pytest.mark.parametrize("step", ["battle", "odds", "can-i"])
@pytest.mark.parametrize("seed", [None, 4])
@walks(1, 10)
@given(walk=taps(12))
def test_any_taps_leave_the_screens_standing(tmp_path_factory, step, seed, walk):
    folder = tmp_path_factory.mktemp("games")
    with (
        opened(folder, random_position(random.Random(seed)), step) if seed else App(folder, f"/{step}") as app
    ):
        start = app.page.route
        for number in walk:
            app.tap(
                picked(
                    [name for name in app.buttons() if "Rule" not in name and "likely" not in name], number
                )
            )
            if not app.page.route.startswith(start):
                app.go(start)
            assert not app.sees("could not be drawn")
