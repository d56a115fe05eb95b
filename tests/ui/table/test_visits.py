"""The screens of court tracking, of the way back from light tracking, and of a player who leaves."""

from itertools import takewhile

import pytest

from companion._content import BOX
from companion._engine import Visits, WhichVisits, summarise
from companion._history import Statistics, advisor_visits, read_archive
from companion._record import read_record
from companion._storage import Games
from tests.sharing.company import Company, _Finger
from tests.support.by_court import by_court, rich_game
from tests.support.harness import App, GameApp
from tests.support.helpers import record

pytestmark = pytest.mark.usefixtures("unhurried")
COURT = "tracking: court; start: year 1 phase 2"


def table_of(folder, lines, players=3):
    return GameApp(folder, record(lines, players))


def test_the_court_is_tapped_in_any_order_and_nothing_is_entered_before_it_is_confirmed(tmp_path):
    with table_of(tmp_path, COURT) as app:
        app.taps("3 Architect", "4 Merchant", "3 Architect, chosen", "5 Sergeant", "Undo")
        app.taps("Enter for Cindy", "18 King", "Enter for Brian", "1 Jester", "Enter for Ann", "8 Treasurer")
        assert app.lines() == []
        app.tap("Confirm")
        assert app.lines() == ["red visits 4 8", "green visits 18", "blue visits 1"]


def test_a_player_who_was_never_picked_is_not_recorded_as_visiting_nobody(tmp_path):
    with table_of(tmp_path, COURT) as app:
        app.taps("18 King", "Enter for Cindy", "2 Squire")
        assert "Confirm" not in app.buttons()
        app.tap("Next")
        assert app.sees("Brian: which advisors?") and app.lines() == []
        app.tap("Confirm")
        assert app.lines() == ["red visits 18", "green visits 2", "blue visits nobody"]


def test_one_undo_takes_the_whole_court_back_and_leaves_it_to_be_put_right(tmp_path):
    with table_of(tmp_path, COURT) as app:
        app.taps("1 Jester", "Next", "2 Squire", "Next", "3 Architect", "Confirm", "Undo")
        assert app.lines() == []
        app.taps("1 Jester, chosen", "5 Sergeant", "Confirm")
        assert app.lines() == ["blue visits 2", "green visits 3", "red visits 5"]


def test_overruling_one_advisor_leaves_the_players_list_open(tmp_path):
    with table_of(tmp_path, COURT) as app:
        app.taps("8 Treasurer", "Next", "8 Treasurer, taken")
        assert app.sees("The Treasurer is taken by Ann")
        app.taps("Overrule", "2 Squire", "Next", "Confirm")
        assert app.lines() == ["red visits 8", "overrule blue visits 2 8", "green visits nobody"]


def test_a_token_and_the_envoy_are_shown_before_they_are_spent(tmp_path):
    with table_of(tmp_path, f"{COURT}; red has: envoy; blue has: tokens 1; green has: tokens 1") as app:
        app.taps("8 Treasurer", "7 Astronomer")
        assert app.sees("Brian: 1 token spent")
        app.taps("Cindy: 0 tokens spent", "3 Architect", "Enter for Ann", "8 Treasurer, uses King's envoy")
        assert app.sees("Envoy, spent")
        app.tap("Confirm")
        assert app.lines() == ["blue visits 7 8 token", "green visits 3 token", "red visits 8 envoy"]


def test_a_token_with_no_advisor_is_refused_at_confirming_and_the_court_is_kept(tmp_path):
    with table_of(tmp_path, f"{COURT}; green has: tokens 1") as app:
        app.taps("1 Jester", "Next", "Cindy: 0 tokens spent", "Confirm")
        assert app.lines() == [] and app.sees("A token goes with dice")
        app.taps("Cindy: 1 token spent", "Confirm")
        assert app.lines()[0] == "red visits 1"


def test_the_envoy_joins_the_players_own_dice_only_by_his_key(tmp_path):
    placed = (
        "red has: envoy; red roll 1 2 3; blue roll 6 6 6; green roll 6 6 6; red place 3 with 3; court once"
    )
    with table_of(tmp_path, f"start: year 1 phase 2; {placed}") as app:
        app.taps("Enter for Ann", "3 Architect")
        assert app.sees("Ann's dice already lie there.") and "Envoy, not spent" in app.buttons()
        app.taps("Envoy, not spent", "3 Architect, uses King's envoy", "Next", "Next", "Confirm")
        assert "red visits 3 3 envoy" in app.lines()


def test_a_scribe_catches_up_and_players_build_in_any_order(tmp_path):
    with table_of(tmp_path, "start: year 1 phase 2; green has: gold 2; red roll 1 2 3") as app:
        app.taps("Menu", "This game", "This season without dice", "3 Architect", "Next", "Next", "Confirm")
        app.taps("Enter for Cindy", "Statue,", "Barricade,")
        assert app.lines()[1:3] == ["court once", "red visits 3"]
        assert app.lines()[5:] == ["green build statue", "red build barricade"]
        assert app.sees("roll the dice")


def test_players_are_asked_in_the_order_of_the_court_and_recruit_in_any(tmp_path):
    rich = "; ".join(f"{seat} has: gold 2" for seat in ("red", "blue", "green"))
    with table_of(tmp_path, f"tracking: court; start: year 1 phase 6; {rich}") as app:
        app.taps(
            "Enter for Cindy", "1 Jester", "Enter for Ann", "5 Sergeant", "Next", "Confirm", *["Pass"] * 3
        )
        assert app.lines()[3:] == ["green pass", "red pass", "blue pass"]
        app.taps("Enter for Brian", "Pay 1 gold", "Pay 1 gold", "Recruit 1", "All pass")
        assert app.lines()[6:] == ["blue recruit gold gold", "red pass", "green pass"]


def test_an_old_line_that_came_in_place_of_the_dice_is_changed_on_the_court(tmp_path):
    lines = "start: year 1 phase 2; blue visits 2; red visits 1; green visits nobody"
    with table_of(tmp_path, lines) as app:
        app.go(f"/game/{app.id}/mend/change/1")
        app.taps("5 Sergeant", "Confirm")
        assert app.lines() == ["blue visits 5", "red visits 1", "green visits nobody"]


def test_with_light_tracking_points_can_follow_the_build_and_goods_lead_back(tmp_path):
    with table_of(tmp_path, "tracking: light; start: year 1 phase 2", players=2) as app:
        app.taps(
            "Statue,", "Enter for Ann", "+3 VP for Ann", "Done", "Menu", "This game", "Go to full tracking"
        )
        assert app.sees("when this phase is over")
        app.taps("Pass", "Add 1 gold", "Add 1 token", "Undo")
        taps_before_a_drawing(app, "Add 1 gold", "Holds 1 gold")
        app.tap("Holds nothing")
        assert app.lines()[1:] == [
            "red points +3",
            "full",
            "blue pass",
            "red holds gold 2",
            "blue holds nothing",
        ]
        assert app.sees("blocking dice")


def test_every_screen_of_a_game_opens_after_a_player_has_left(tmp_path):
    with table_of(tmp_path, "start: year 5 phase 7; green has: vp 30; red has: vp 9, gold 2") as app:
        app.taps("Menu", "This game", "A player leaves", "Cindy leaves")
        routes = [
            "check",
            "odds",
            "battle",
            "can-i",
            "score",
            "rules",
            "mend/order",
            "mend/log",
            "mend/at/0",
            "",
        ]
        for route in routes:
            app.go(f"/game/{app.id}/{route}")
        app.taps("Menu", "This game")
        app.taps("A player leaves")
        assert "Brian leaves" in app.buttons() and "Cindy leaves" not in app.buttons()
        for _sheet in range(3):
            app.back()
        match = app.games.open(app.id).match
        for line in ("red pass", "reinforce 6", "enemy barbarians 7"):
            _Finger(app).answer(match, line)
        assert app.sees("Ann wins") and app.sees("3. Cindy: 30 VP, left the game")
        for route in ("finale", "score", *routes):
            app.go(f"/game/{app.id}/{route}")
            assert not app.sees("Cindy wins")
    assert [one.name for one in Statistics(read_archive(app.games).games).careers()] == ["Ann", "Brian"]


def test_statistics_count_each_visit_once(tmp_path):
    lines = """start: year 5 phase 4; red roll 1 2 3; blue roll 6 6 6; green roll 6 6 6; red place 1 with 1;
        red visits 1 5; blue visits nobody; green visits nobody;
        red visits 1; blue visits nobody; green visits nobody; goto end"""
    match = read_record(record(lines.replace("\n", "")), BOX)
    Games(tmp_path).add(match)
    assert Statistics(read_archive(Games(tmp_path)).games).favourite_advisors("ann") == ([(1, 2), (5, 1)], 1)
    assert [(one.rank, seats["red"]) for one, seats in advisor_visits(match)] == [(1, 2), (5, 1)]


def test_at_a_shared_table_everyone_taps_their_own_advisors_at_once(tmp_path):
    with Company(tmp_path) as company:
        company.open(record(COURT))
        ann, brian = company.sit("red", "blue")
        ann.taps("1 Jester")
        brian.taps("5 Sergeant", "Confirm")
        company.host.tap("Confirm")
        ann.tap("Confirm")
        assert company.lines() == ["blue visits 5", "green visits nobody", "red visits 1"]


@pytest.mark.long
@pytest.mark.parametrize("seed", range(4))
def test_a_random_game_is_tapped_by_the_court(tmp_path, seed):
    full = rich_game(seed)
    match = read_record("\n".join([*full.header.lines(), "tracking: court"]), BOX)
    twin = by_court(full, match.header)
    games = Games(tmp_path)
    for number in range(len(twin.entries)):
        before = twin.at(number)
        if isinstance(before.question, WhichVisits) and not before.state.position.visits_lines and number % 2:
            lines = list(takewhile(lambda one: isinstance(one, Visits), twin.entries[number:]))
            if len(lines) == len(before.question.players):
                game = games.add(before.copy())
                with App(tmp_path, f"/game/{game.id}") as app:
                    finger = _Finger(app)
                    for line in lines:
                        finger.answer(before, str(line))
                assert set(games.open(game.id).match.entries[number:]) == set(lines)
    assert summarise(twin.state)["players"] == summarise(full.state)["players"]


def taps_before_a_drawing(app, *labels):
    """As a busy phone hands them over: all at once."""
    keys = [app.button(label) for label in labels]
    app.do(lambda: [key.on_click() for key in keys])


def test_taps_that_come_before_the_next_drawing_all_count(tmp_path):
    with table_of(tmp_path, f"{COURT}; red has: tokens 1; blue has: tokens 1") as app:
        taps_before_a_drawing(
            app, "3 Architect", "8 Treasurer", "Ann: 0 tokens", "Enter for Cindy", "7 Astronomer"
        )
        taps_before_a_drawing(app, "1 Jester", "Brian: 0 tokens", "9 Master Hunter")
        taps_before_a_drawing(app, "4 Merchant", "Confirm")
        assert app.lines() == ["red visits 3 8 token", "green visits 1 7", "blue visits 4 9 token"]


def test_two_taps_before_the_next_drawing_pay_no_more_than_a_pile_holds(tmp_path):
    with table_of(tmp_path, "start: year 1 phase 7; red has: gold 1, wood 1") as app:
        taps_before_a_drawing(app, "Pay 1 gold", "Pay 1 gold")
        assert app.sees("Ann is short of 1 gold")


def test_recruiting_pays_a_good_that_was_tapped_just_before(tmp_path):
    with table_of(tmp_path, "start: year 1 phase 7; red has: gold 3, wood 1") as app:
        app.taps("Pay 1 gold", "Pay 1 gold")
        taps_before_a_drawing(app, "Pay 1 gold", "Pay 1 wood", "Recruit 1 soldier")
        assert app.lines() == ["red recruit gold gold gold wood"]
