"""The table from a keyboard."""

from tests.support.helpers import record

SPRING = record("start: year 1 phase 2")
PLACING = SPRING + "\nred roll 1 5 6\nblue roll 4 4 5\ngreen roll 6 6 6"


def test_digits_enter_dice_and_the_same_face_twice_is_no_double_tap(table, set_pause):
    app = table(SPRING)
    set_pause(double_tap=3600)
    app.keys(*"1333", "Numpad 4", "7")
    assert app.sees("There is no 7 to choose here.")
    app.keys("5")
    assert app.lines() == ["red roll 1 3 3", "blue roll 3 4 5"]


def test_a_one_waits_for_a_second_digit_or_for_enter(table):
    app = table(PLACING)
    app.keys("1")
    assert len(app.lines()) == 3 and app.sees("Type the second digit")
    app.keys("1", "8", "P", "1", "9")
    assert app.sees("There is no 19")
    app.keys("1", "Escape", "Enter", "1", "Enter")
    assert app.lines()[3:] == [
        "red place 11 with 5 6",
        "blue place 8 with 4 4",
        "green pass",
        "red place 1 with 1",
    ]


def test_an_advisor_out_of_reach_is_refused_as_for_a_tap(table):
    app = table(PLACING)
    app.keys("1", "8")
    assert len(app.lines()) == 3 and "Overrule" in app.buttons()


def test_undo_and_redo(table):
    app = table(PLACING)
    app.keys("Z", "Z", ctrl=True)
    assert len(app.lines()) == 1
    app.keys("Y", ctrl=True)
    app.keys("Z", "Z", meta=True, shift=True)
    assert len(app.lines()) == 3


def test_keys_do_nothing_beneath_a_sheet_on_another_screen_or_in_a_search(table):
    app = table(PLACING)
    app.tap("Menu")
    app.keys("5", "Escape")
    assert "Close" not in app.buttons()
    app.open("rules")
    app.keys("5")
    app.keys("Z", ctrl=True)
    assert len(app.lines()) == 3

    app = table(record("modules: destiny; red adjust gold +1"))
    app.type("Search", "new")
    app.keys("Z", ctrl=True)
    assert len(app.lines()) == 1
