"""Whatever fails while a screen is drawn, the app says so, logs it, and the game goes on."""

import sys

import flet as ft
import pytest

from tests.support.helpers import record
from tests.support.seams import PLACING_DOCK

PLACING = record("start: year 1 phase 2; red roll 1 3 5; blue roll 3 4 5; green roll 6 6 6")


def raising(*_arguments):
    raise ZeroDivisionError("planted")


def plays_on(app):
    before = app.lines()
    app.tap("Pass")
    assert len(app.lines()) == len(before) + 1
    assert not app.sees("Your games are safe") and app.sees("passes")


def test_a_question_that_cannot_be_drawn_leaves_undo_in_its_place(table, monkeypatch):
    app = table(PLACING)
    with monkeypatch.context() as patch, app.failing() as logged:
        patch.setattr(PLACING_DOCK, raising)
        app.tap("1 Jester")
    assert app.sees("This could not be drawn. Your games are safe.") and "planted" in logged[0]
    assert app.lines()[-1] == "red place 1 with 1"
    app.tap("Undo")
    plays_on(app)


@pytest.mark.parametrize(
    "broken",
    [lambda: ft.Container(opacity=7), lambda: ft.Text(object())],
    ids=["refused by Flet", "cannot be sent"],
)
@pytest.mark.parametrize("way_out, entries", [("Try again", 4), ("Undo the last entry", 3)])
def test_a_fault_inside_flet_does_not_end_all_drawing(table, monkeypatch, broken, way_out, entries):
    app = table(PLACING)
    with monkeypatch.context() as patch, app.failing() as logged:
        patch.setattr(PLACING_DOCK, lambda *_arguments: broken())
        app.tap("1 Jester")
        app.tap("Try again")
    assert app.still_sees("This could not be drawn.") and len(logged) == 2 and "Traceback" in logged[0]
    app.tap(way_out)
    assert len(app.lines()) == entries
    plays_on(app)


def test_a_screen_that_cannot_even_be_imported_leads_back_to_the_table(table, monkeypatch):
    app = table(PLACING)
    monkeypatch.setitem(sys.modules, "companion._ui.rules.screen", None)
    with app.failing() as logged:
        app.open("rules")
    assert "ModuleNotFoundError" in logged[0]
    app.tap("Back to the table")
    plays_on(app)


def test_a_tap_that_fails_halfway_through_an_entry_costs_nothing(table, monkeypatch):
    app = table(PLACING)
    with monkeypatch.context() as patch, app.failing() as logged:
        patch.setattr("companion._engine.phases.court.place_dice", raising)
        app.tap("1 Jester")
    assert app.sees("That did not work") and not app.sees("planted") and "planted" in logged[0]
    app.tap("Try again")
    plays_on(app)
    assert app.lines()[-2:] == ["green roll 6 6 6", "red pass"]
