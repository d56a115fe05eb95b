"""Winter on the stage: the armies before and after their battles."""

import asyncio

import flet as ft
import pytest

from companion._content import BOX
from companion._record import read_record, write_record
from tests.support.accessibility import violations
from tests.support.harness import GameApp
from tests.support.helpers import record, sample

WINTER = "start: year 2 phase 8; red has: gold 2, wood 1, vp 9; red owns: statue; blue has: soldiers 4"
BRIAN = "Brian: 4 soldiers + 1 King = 5 against 4. Victory. "


def test_the_battles_stay_until_the_table_goes_on(table):
    app = table(record(f"{WINTER}; green has: soldiers 3; reinforce 1"))
    app.tap("Orcs 4")
    assert app.sees("Orcs attack with strength 4") and app.sees(
        "Ann: 0 soldiers + 1 King = 1 against 4. Defeat"
    )
    assert not app.sees("Go on")
    app.tap("-1 gold, -1 wood")
    assert {
        "Year II · Winter",
        "Ann: 0 soldiers + 1 King = 1 against 4. Defeat. Statue falls. -1 gold, -1 wood, -3 VP.",
        "Cindy: 3 soldiers + 1 King = 4 against 4. Draw.",
    } <= set(app.buttons())
    assert app.still_sees(BRIAN + "+1 gold, +1 VP. Counted in: Strongest victor.")
    entered = app.lines()
    app.tap("Go on to year III")
    assert app.still_sees("Ann: 6 VP") and not app.sees("Statue falls") and app.lines() == entered


def test_undo_leads_back_into_the_winter_and_it_is_shown_again(table):
    app = table(record("start: year 1 phase 8; reinforce 6; enemy orcs 3"))
    app.taps("Go on to year II", "Undo", "Zombies 4")
    assert app.sees("Zombies attack with strength 4")
    app.keys("Enter")
    assert app.sees("Year II · King's aid") and not app.sees("Go on")


def test_a_game_that_has_gone_on_or_is_over_opens_without_its_winter(table):
    assert not table(record("start: year 1 phase 8; reinforce 3; enemy orcs 3; red take gold")).sees("Go on")
    assert table(sample("two-players")).sees("Brian wins")


def test_both_enemies_are_shown_with_the_card_that_strengthens_them(table):
    cards = "modules: destiny; scenario: goblin-valley; start: year 1 phase 8; destiny: fierce-enemies"
    app = table(record(f"{cards}; reinforce 6; enemy orcs 3; enemy goblins 2"))
    assert app.sees("Orcs attack with strength 3") and app.sees("Goblins attack with strength 2")
    assert app.sees("Fierce Enemies: +1. In all, the enemy has 6.")
    assert sum("against 6" in name for name in app.buttons()) == 3


def test_light_tracking_says_which_goods_to_choose(table):
    app = table(record("tracking: light; start: year 2 phase 8; reinforce 1; enemy orcs 4"))
    assert app.sees("Ann picks goods to give up: 2 (Orcs).")


def test_the_last_winter_counts_up_to_the_winner(table, set_pause):
    match = read_record(sample("two-players"), BOX)
    app = table(write_record(match))
    app.taps("Undo", "Redo")
    assert app.still_sees("Year V · Winter") and not app.sees("wins")
    set_pause(count_up=0)
    app.tap("Count up the scores")
    shown = []
    while app.sees("And the winner is") and len(shown) < 200:
        (scores,) = (one for one in app.controls() if getattr(one, "label", "") == "And the winner is…")
        shown.append([int(word) for word in app.words(scores) if word.isdigit()])
        app._runner.run(asyncio.sleep(0))
    assert shown == sorted(shown) and shown[0] < [22, 22] and shown[-1] == [22, 26]
    app.do(lambda: None)
    assert app.sees("Brian wins")


def bar(app, name):
    """The pictures in an army's bar, from the left."""
    (cells,) = (one for one in app.controls(app.button(name)) if isinstance(one, ft.Stack))
    return [
        one.src.split("/")[-1].rsplit("-", 1)[0] for one in app.controls(cells) if isinstance(one, ft.Image)
    ]


def test_a_bar_has_a_cell_for_each_point_of_strength_and_a_tap_tells_its_sum(table):
    armies = "red has: soldiers 2; red owns: guard-tower; blue has: soldiers 1; blue owns: inn market farms"
    app = table(record(f"start: year 1 phase 8; {armies}; reinforce 2; enemy goblins 2"))
    assert bar(app, "Ann: 2 soldiers") == ["strength", "soldiers", "soldiers", "crown", "crown"]
    assert bar(app, "Brian: 1 soldier") == ["crown", "crown"]
    app.tap("Ann: 2 soldiers")
    assert any(
        "+ 1 Guard Tower = 5 against 2" in one.value for one in app.controls() if isinstance(one, ft.Text)
    )


def test_a_soldier_token_is_drawn_and_called_a_token(table):
    app = table(
        record("modules: soldier-tokens; start: year 1 phase 8; red deploy 2; blue deploy 0; green deploy 1")
    )
    assert bar(app, "Army of Ann: 2 against 2–4") == ["soldier-token"] * 2
    app.tap("Orcs 3")
    assert app.sees("Ann: 0 soldiers + 2 soldier token = 2 against 3")


def test_armies_stand_against_the_years_range_until_the_enemy_is_known(table):
    app = table(record("start: year 4 phase 7; red has: gold 2, soldiers 1; red owns: palisade"))
    assert app.sees("Army of Ann: 2 against 5–7")
    app.taps("Pass", "Demons 6")
    assert app.sees("Army of Ann: 2 against 6") and app.sees("Demons attack with strength 6")


def test_a_huge_army_is_one_block(table):
    app = table(record("start: year 1 phase 8; red has: soldiers 900"))
    assert bar(app, "Army of Ann: 900") == ["soldiers"]


@pytest.mark.parametrize("size", [(360, 640), (1180, 820)])
def test_winter_has_names_and_contrast(tmp_path, unhurried, size):
    with GameApp(tmp_path, record(f"{WINTER}; green has: soldiers 3", players=5), size=size) as app:
        assert not violations(app)
        app.taps("Die 1", "Orcs 4", "-1 gold, -1 wood")
        assert app.sees("Go on to year III") and not violations(app)


def test_a_what_if_shows_the_winter_that_it_played_through(table, quick_rivals):
    match = read_record(sample("two-players"), BOX)
    app = table(write_record(match))
    asked = (match.at(played) for played in range(len(match.entries)))
    last = [one for one in asked if (one.state.position.year, one.state.position.phase) == (2, 6)][-1]
    app.open(f"mend/at/{len(last.entries)}")
    app.tap("What if")
    for _step in range(60):
        if "Go on to year III" in app.buttons():
            break
        app.tap("Pass") if "Pass" in app.buttons() else app.do(lambda: None)
    assert "Year II · Winter" in app.buttons() and sum(" against " in name for name in app.buttons()) == 2
    app.tap("Go on to year III")
    assert not app.sees("Year II · Winter")
