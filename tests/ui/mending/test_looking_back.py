"""The table as it stood, and resuming from there."""

import pytest

from companion._storage import Games
from tests.support.harness import App
from tests.support.helpers import record, sample

SPRING = record(
    "start: year 1 phase 2; red roll 1 3 5; blue roll 3 4 5; green roll 6 6 6; red place 8 with 3 5;"
    "blue pass; green pass; red pass; red build statue; red roll 2 2 3"
)


def test_a_log_line_shows_the_table_as_it_stood_and_coming_back_changes_nothing(table):
    app = table(SPRING)
    before = app.record()
    app.taps("Log", "Ann puts 3 and 5", "See the table as it stood")
    assert app.path == "mend/at/4" and app.sees("After entry 4 of 9") and app.sees("8 Treasurer, taken: Ann")
    app.taps("Next entry", "Next entry", "Next entry", "Ann: 0 VP, 2 gold")
    assert app.sees("Statue, 3 VP") and "Change counts" not in app.buttons()
    app.taps("Done", "Back")
    assert app.path == "" and app.record() == before and app.sees("Ann: 4 VP")


def test_resuming_is_taken_back_by_one_undo(table):
    app = table(SPRING, "mend/at/3")
    before = app.record()
    app.tap("Resume here")
    assert app.path == "" and app.sees("Undo brings back the 6 later entries") and len(app.lines()) == 3
    app.taps("9 Master Hunter", "Undo", "Undo")
    assert app.record() == before


def test_the_arrow_keys_step_by_entry_and_the_page_keys_by_phase(table):
    app = table(SPRING, "mend/at/3")
    app.keys("Arrow Right", "Arrow Right", "Arrow Left")
    assert app.still_sees("After entry 4 of 9")
    app.keys("Page Down")
    assert app.sees("After entry 8 of 9")


def test_a_finished_game_offers_a_what_if_and_no_way_to_resume(table):
    app = table(sample("two-players"), "mend/at/7")
    assert "What if" in app.buttons() and "Resume here" not in app.buttons()


def test_a_past_game_is_stepped_through_by_phases(table):
    app = table(sample("two-players"), "mend/at/0")
    assert app.sees("Before the first entry") and "Previous entry" not in app.buttons()
    app.taps("Next phase", "Next phase")
    assert "Year I · Summer" in app.buttons()
    app.open("mend/at/999")
    assert app.sees("Brian wins") and "Next entry" not in app.buttons()
    app.tap("Previous phase")
    assert (
        "Year V · Winter" in app.buttons()
        and "Next entry" in app.buttons()
        and app.record() == sample("two-players")
    )


def test_the_step_is_kept_across_a_look_at_the_rules(table):
    app = table(SPRING, "mend/at/3")
    app.tap("Next entry")
    app.open("games")
    app.open("mend/at/3")
    assert app.sees("After entry 4 of 9")
    app.open("")
    app.open("mend/at/3")
    assert app.sees("After entry 3 of 9")


@pytest.mark.parametrize(
    "path",
    ["at/-1", "at/²", "at/" + "9" * 5000, "change/0", "change/10", "player/pink", "x/y/z"],
    ids=lambda path: path[:12],
)
def test_an_address_that_names_nothing_shows_the_ways_to_mend(table, path):
    assert table(SPRING, f"mend/{path}").sees("Change an old entry")


def test_without_a_game_there_is_nothing_to_mend(tmp_path):
    with App(tmp_path, "/mend/at/3") as app:
        assert app.sees("New game") and Games(tmp_path).current() is None
