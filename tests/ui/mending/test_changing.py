"""Changing an old entry: later ones are kept, a conflict is shown, and nothing goes unsaid."""

import pytest

from companion._record import read_entry
from tests.support.helpers import record, sample

GOLD = record(
    "red take gold; blue take stone; green take stone; red roll 1 2 5; blue roll 3 4 5; green roll 6 6 6;"
    "red place 2 with 2; blue pass; green pass; red place 1 with 1; red pass"
)
STATUE = GOLD + "\nred build statue\nred roll 2 2 3"


def took_wood(table, game, good="+1 wood"):
    app = table(game, "mend/change/1")
    assert app.sees("As entered: Ann takes 1 gold")
    app.tap(good)
    return app


def test_later_entries_are_kept_and_the_board_is_told_what_to_move(table):
    app = table(GOLD)
    before = app.lines()
    app.taps("Menu", "Check and mend", "Change an old entry", "Brian takes 1 stone", "+1 gold")
    assert app.path == "" and app.lines() == [before[0], "blue take gold", *before[2:]]
    assert app.sees("On the board: Brian -1 stone, +1 gold.")
    app.tap("Undo")
    assert app.lines() == before
    assert app.sees("The change is taken back.\nOn the board: Brian -1 gold, +1 stone.")
    app.tap("Redo")
    assert app.lines()[1] == "blue take gold"


def test_the_keyboard_enters_and_takes_back_dice_for_an_old_entry(table):
    app = table(GOLD, "mend/change/5")
    app.keys("6")
    app.keys("Z", ctrl=True)
    app.keys("3", "4", "6")
    assert app.path == "" and app.lines()[4] == "blue roll 3 4 6"


def test_a_conflict_is_shown_and_cancelling_leaves_the_game_as_it_was(table):
    app = took_wood(table, STATUE)
    assert app.sees("no longer holds: Ann builds the Statue") and app.sees("short of 1 gold")
    assert app.lines()[0] == "red take gold"
    app.tap("Cancel the change")
    assert app.path == "" and app.lines() == STATUE.splitlines()[4:]


def test_the_entry_in_conflict_is_entered_anew(table):
    app = took_wood(table, STATUE)
    app.taps("Enter it anew", "Inn,")
    assert app.lines()[-2:] == ["red build inn", "red roll 2 2 3"] and app.sees("+Inn, -Statue")


def test_the_entry_in_conflict_is_overruled_after_its_rule(table):
    app = took_wood(table, STATUE)
    app.tap("Overrule")
    assert app.sees("Let it stand") and app.still_sees("Rule: Building") and app.lines()[0] == "red take gold"
    app.tap("Let it stand")
    assert app.lines()[-2:] == ["overrule red build statue", "red roll 2 2 3"]


def test_a_correction_can_settle_a_conflict(table):
    app = took_wood(table, STATUE)
    app.taps("Ann: 1 VP", "Change counts", "Add 1 gold", "Correct: +1 gold")
    assert app.lines()[-3:] == ["red adjust gold +1", "red build statue", "red roll 2 2 3"]


def test_what_is_left_out_is_named(table):
    app = took_wood(table, STATUE)
    app.tap("Drop it and 1 later entry")
    assert app.sees("Left out: Ann builds the Statue; Ann rolls 2 2 3.") and app.lines()[-1] == "red pass"


def test_a_question_that_has_come_up_is_answered_before_the_rest(table):
    app = table(STATUE, "mend/change/8")
    app.tap("3 Architect")
    assert app.sees("no longer holds: Ann passes")
    app.taps("Answer what comes first", "Pass", "Answer what comes first", "Barricade")
    assert app.lines()[-5:] == [
        "blue pass",
        "red pass",
        "red build statue",
        "blue build barricade",
        "red roll 2 2 3",
    ]


def test_undo_steps_back_within_the_change(table):
    app = took_wood(table, STATUE)
    app.taps("Enter it anew", "Undo")
    assert app.sees("no longer holds")
    app.taps("Undo", "+1 gold")
    assert app.sees("nothing has changed") and app.lines() == STATUE.splitlines()[4:]


def test_after_a_changed_roll_the_placings_are_put_in_the_new_order(table):
    played = "red roll 1 2 5; blue roll 3 4 5; green roll 6 6 6; red place 2 with 2; blue place 3 with 3"
    app = table(record(f"start: year 1 phase 2; {played}"), "mend/change/1")
    app.taps("Die 2", "Die 6", "Die 6", "First: Brian puts 3")
    assert app.lines()[3:] == ["blue place 3 with 3", "red place 2 with 2"]


def test_an_old_correction_is_left_out_or_made_differently(table):
    app = table(record("red adjust vp +5; red take gold"), "mend/change/1")
    app.taps("Correct differently", "Change counts", "Add 1 VP", "Correct: +1 VP")
    assert app.lines() == ["red adjust vp +1", "red take gold"]
    app.open("mend/change/1")
    app.tap("Leave it out")
    assert app.lines() == ["red take gold"] and app.sees("Left out: Correction for Ann: +1 VP.")


def test_points_that_were_forgotten_go_before_the_entry_and_not_in_its_place(table):
    app = table(record("tracking: light; start: year 1 phase 2; blue build inn"), "mend/change/1")
    app.tap("+3 VP for Brian")
    assert app.lines() == ["blue points +3", "blue build inn"]


def test_what_another_window_entered_meanwhile_is_not_lost(table):
    app = table(GOLD, "mend/change/2")
    other = app.games.open(app.id)
    other.play(read_entry("red build statue"))
    other.save()
    app.tap("+1 gold")
    assert app.sees("moved on in another window") and app.lines()[1] == "blue take stone"
    app.tap("+1 gold")
    assert (app.lines()[1], app.lines()[-1]) == ("blue take gold", "red build statue")


@pytest.mark.parametrize("name", ["two-players", "five-players"])
def test_every_entry_is_told_in_words_of_its_own(table, name):
    app, told = table(sample(name), "mend/log"), set()
    for year in ("I", "II", "III", "IV", "V"):
        app.tap(f"Year {year}")
        told |= {label for label in app.buttons() if label != "Back" and not label.startswith("Year ")}
    assert len(told) == len(set(app.lines()))
