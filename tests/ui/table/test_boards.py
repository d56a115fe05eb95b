"""The court and the province stay from question to question, and only their marks change."""

import pytest

from tests.internals.test_same_screens import at_the_end_of

pytestmark = pytest.mark.usefixtures("unhurried")
_FIRST_COURT = 8


def pictures(app):
    return {one._i for one in app.session.index.values() if "advisors/" in str(getattr(one, "src", ""))}


def test_the_court_is_built_once_and_stays_while_dice_are_entered(tmp_path):
    with at_the_end_of(_FIRST_COURT, tmp_path) as app:
        first = pictures(app)
        assert len(first) >= 18
        app.tap("Undo")
        assert "Die 1" in app.buttons() and "18 King" in app.buttons()
        app.tap("Redo")
        app.tap("5 Sergeant")
        assert app.sees("5 Sergeant, taken: Brian") and pictures(app) == first


def test_a_finger_answers_only_the_question_that_it_saw(tmp_path):
    with at_the_end_of(_FIRST_COURT, tmp_path) as app:
        tap = app.aim("1 Jester, open")
        app.do(tap)
        assert app.sees("Brian puts 1 on the Jester")
        before = app.words()
        app.do(tap)
        assert app.words() == before


def test_a_key_stays_and_answers_the_next_question_once_that_is_shown(tmp_path):
    with at_the_end_of(_FIRST_COURT, tmp_path) as app:
        first, late = app.buttons()["Pass"]._i, app.aim("Pass")
        app.tap("Pass")
        after_one = app.words()
        assert app.buttons()["Pass"]._i == first
        app.do(late)
        assert app.words() == after_one
        app.tap("Pass")
        assert app.words() != after_one


def test_whatever_can_be_tapped_knows_its_page(tmp_path):
    """Otherwise Flet searches the whole window for it, which takes longer than all the rest of a tap."""
    with at_the_end_of(20, tmp_path) as app:
        for label in ["Undo"] * 14 + ["Redo"] * 10:
            app.tap(label)
            assert all(one.page is app.page for one in app.controls() if getattr(one, "on_click", None))
