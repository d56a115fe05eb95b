"""From the table to the other screens, to the rules, and to what made a number."""

import flet as ft
import pytest

from companion._content import BOX
from companion._engine import COUNTS, amount_in_words
from companion._record import read_record
from tests.support.helpers import record, sample

PLACING = record("start: year 1 phase 2; red roll 1 3 5; blue roll 3 4 5; green roll 6 6 6")
RECRUITING = record("start: year 1 phase 7; red has: gold 2, soldiers 1; red owns: guard-tower")


def test_the_menu_leads_everywhere_and_is_closed_on_return(table):
    app = table(PLACING)
    ways = {
        "Rules": "rules",
        "Battle and odds": "battle",
        "Check and mend": "check",
        "Settings": "settings",
    }
    for label, path in ways.items():
        app.tap("Menu")
        assert app.destination(label) == path
        assert "Close" not in app.buttons()
    for label, path in {"Final scoring": "score", "Export and import": "data"}.items():
        app.taps("Menu", "This game")
        assert app.destination(label) == path
        assert "Close" not in app.buttons()


def test_merged_screens_keep_their_routes(table):
    app = table(PLACING, "mend")
    mending = app.words()
    app.open("check")
    assert app.words() == mending and {"Look back", "Nobody has the envoy"} <= set(app.buttons())
    app.open("odds")
    app.tap("Battle")
    assert app.path == "battle" and app.destination("Odds") == "odds"


def test_a_finished_game_offers_the_finale_and_neither_odds_nor_light_tracking(table):
    app = table(sample("two-players"))
    assert app.destination("Finale") == "finale"
    app.taps("Menu", "This game")
    assert not app.sees("Odds") and not app.sees("light tracking")


def test_recruiting_shows_the_strength_and_keeps_the_odds_for_those_who_ask(table):
    app = table(RECRUITING)
    assert not app.sees("%") and app.destination("Odds") == "odds"
    assert app.still_sees("1 soldier. Strength 2")


def test_after_dropping_to_light_tracking_no_goods_or_dice_are_shown(table):
    app = table(record("start: year 1 phase 2; red has: gold 7, vp 3; red owns: statue; red roll 1 3 5"))
    app.taps("Menu", "This game", "Drop to light tracking")
    assert app.lines()[-1] == "light" and app.sees("Ann: 3 VP, 0 soldiers, 1 building")
    app.taps("Ann: 3 VP", "Change counts")
    assert "Add 1 soldier" in app.buttons() and "Add 1 gold" not in app.buttons()
    assert not app.sees("short of")
    app.taps("Done", "Undo")
    assert app.sees("Ann: 3 VP, 7 gold")


def test_the_date_leads_to_the_rule_of_its_phase(table):
    assert table(PLACING).destination("Year I · Spring") == "rules/topic-spring"
    assert table(RECRUITING).destination("Year I · Recruiting") == "rules/rule-recruiting"


def test_a_refusal_leads_to_its_rule_and_to_the_advisor(table):
    app = table(PLACING)
    app.taps("18 King", "Rule: Influencing advisors")
    assert app.destination("The full rule") == "rules/rule-placing"
    assert app.destination("King") == "rules/advisor-king"


def test_a_building_leads_to_its_entry_from_a_province_and_from_the_question(table):
    app = table(PLACING + "\nred adjust gold +2\nred pass\nblue pass\ngreen pass")
    app.hold("Statue")
    assert app.destination("The full rule") == "rules/building-statue"
    app.taps("Brian: 0 VP", "Inn")
    assert app.destination("Rule: Inn") == "rules/building-inn"


def test_a_log_line_leads_to_its_card_and_rule_and_is_still_open_after_them(table):
    app = table(PLACING + "\nred place 8 with 3 5")
    app.taps("Log", "Ann puts 3 and 5 on the Treasurer")
    assert app.destination("Rule: Influencing advisors") == "rules/rule-placing"
    app.tap("Rule: Treasurer")
    assert app.path == "rules/advisor-treasurer"
    app.open("")
    app.tap("Close")
    assert "Year I" in " ".join(app.buttons()) and "Rule: Treasurer" not in " ".join(app.buttons())


def test_a_payout_leads_to_the_placing_that_earned_it(table):
    app = table(PLACING + "\nred place 8 with 3 5\nblue pass\ngreen pass\nred place 1 with 1")
    app.taps("Log", "Ann · Treasurer")
    assert [one for one in app.buttons() if "Change" in one] == ["Change: Ann puts 3 and 5 on the Treasurer"]


def test_a_number_on_the_table_opens_what_made_it(table):
    app = table(PLACING + "\nred place 8 with 3 5\nblue pass\ngreen pass\nred pass\nred build statue")
    row = next(one for one in app.controls() if one.key == "red")
    _ground, _name, *cells = [
        one for one in app.controls(row) if isinstance(one, ft.Container) and one.on_click
    ]
    app.press(cells[COUNTS.index("gold")])
    assert [name for name in app.buttons() if "That makes" in name] == [
        "Ann builds the Statue: -2 gold, +3 VP. That makes 0",
        "Ann · Treasurer: +2 gold. That makes 2",
    ]


@pytest.mark.parametrize("count", ["vp", "wood", "soldiers"])
def test_what_made_a_count_adds_up_to_it(table, count):
    app = table(sample("two-players"))
    winner = next(
        one
        for one in read_record(sample("two-players"), BOX).state.position.players.values()
        if one.name == "Brian"
    )
    app.taps("1. Brian", amount_in_words(count, winner.stock[count]) + ": why")
    assert next(name for name in app.buttons() if "That makes" in name).endswith(f" {winner.stock[count]}")


def test_the_second_half_of_a_double_tap_on_a_sheet_does_not_reach_the_court(table, set_pause):
    app = table(PLACING)
    app.tap("Ann: 0 VP")
    set_pause(double_tap=3600)
    app.taps("Done", "3 Architect")
    assert len(app.lines()) == 3
