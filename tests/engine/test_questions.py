"""What is asked and when, what is refused, and what a correction does to the open question."""

import pytest

from tests.support.helpers import ROW_B, alone, counts, each, game, play, player, refused, season


def test_tied_players_take_the_kings_aid_in_any_order_and_once():
    first = play(game(), "green take stone")
    assert {line.split()[0] for line in first.options()} == {"red", "blue"}
    refused(first, "green take gold", "Cindy has no goods to choose", "King's aid")
    refused(first, "red take gold gold", "1 good, not 2 gold", "King's aid")


def test_the_kings_die_is_for_spring_only():
    summer = alone(season("red has: favour", red="1 2 3 + 4"), "red pass")
    refused(summer, "red roll 1 2 3 + 4", "0 white dice", "Rolling")


@pytest.mark.parametrize(
    ("dice", "blocked"), [("2 3 6 / 1 4", {11, 5}), ("1 2 2 / 1 4", {5, 1, 4}), ("1 2 3 / 3 3", {6, 3})]
)
def test_blocking_dice(dice, blocked):
    free = set()
    for hand in ("1 2 4", "3 5 6"):
        spring = game(f"start: year 1 phase 2; neutral {dice}; red roll {hand}; blue roll 6 6 6", players=2)
        free |= {int(line.split()[2]) for line in spring.options()[:-1]}
    assert {1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 14} - free == blocked


def test_blocking_dice_are_for_two_players_only():
    refused(game("start: year 1 phase 2"), "neutral 1 2 3 / 4 5", "two-player", "Blocking dice")


@pytest.mark.parametrize(
    ("line", "reason", "rule"),
    [
        ("red place 4 with 4", "the dice left are 1 2 3", "Influencing advisors"),
        ("red place 2 with 1 1", "the dice left are 1 2 3", "Influencing advisors"),
        ("red place 5 with 1 2", "makes 3, and the Sergeant needs exactly 5", "Influencing advisors"),
        ("red place 19 with 1", "No advisor has rank 19", "Influencing advisors"),
        ("red place 3 with 1 token", "Ann has none", "+2 token"),
        ("red place 2 with 1 market", 'no "market"', "Influencing advisors"),
        ("red place 1 with 1 envoy", "does not hold the envoy", "King's envoy"),
        ("blue place 6 with 6", "not Brian's turn", "Influencing advisors"),
        ("red roll 1 2 3", "already rolled", "Rolling"),
        ("red build statue", "short of 2 gold", "Building"),
        ("red build castle", 'no building called "castle"', "Building"),
        ("black pass", "Nobody plays black", "The record"),
        ("enemy orcs 3", "No enemy is to be revealed", "Battle"),
    ],
)
def test_refusals_while_placing(line, reason, rule):
    refused(season(), line, reason, rule)


def test_an_aid_is_named_exactly_when_it_is_used():
    spring = season("red has: envoy; red owns: inn market")
    refused(spring, "red place 1 with 1 envoy", "is free", "King's envoy")
    refused(spring, "red place 2 with 2 market", "makes 1 or 3", "Market")


def test_whoever_passes_is_out_for_the_season():
    spring = play(season(), "red pass; blue place 6 with 6; green place 18 with 6 6 6")
    refused(spring, "red place 1 with 1", "Ann has passed", "Influencing advisors")
    assert play(spring, "blue pass").options()[0].startswith("green build")


def test_the_second_building_is_asked_at_once_and_takes_the_envoy():
    building = alone(season("red has: wood 3, envoy; blue has: gold 2"), "red pass")
    refused(building, "red build barricade envoy", "needs no envoy", "King's envoy")
    assert play(building, "red build barricade").options() == ["red build palisade envoy", "red pass"]
    refused(building, "red build palisade", "takes the envoy", "King's envoy")
    assert play(building, "red pass").options() == ["blue build statue", "blue pass"]
    assert player(building)["envoy"]


def test_recruiting_buys_whole_soldiers_in_one_line():
    hiring = game("start: year 1 phase 7; red has: gold 2, wood 1, tokens 5; blue has: stone 1")
    assert hiring.options() == ["red recruit gold gold", "red recruit gold wood", "red pass"]
    refused(hiring, "red recruit gold gold wood", "whole number", "Recruiting")
    refused(hiring, "red recruit wood wood", "short of 1 wood", "Recruiting")
    assert play(hiring, "red recruit wood gold").summary()["phase"] == 8


@pytest.mark.parametrize(("edition", "asked"), [(1, "enemy"), (2, "reinforce"), (3, "reinforce")])
def test_winter_is_asked_in_the_editions_order_and_accepted_in_either(edition, asked):
    header = f"edition: {edition}; start: year 1 phase 8"
    assert {line.split()[0] for line in game(header).options()} == {asked}
    one, other = game(f"{header}; reinforce 4; enemy orcs 3"), game(f"{header}; enemy orcs 3; reinforce 4")
    assert one.summary() == other.summary()
    assert each(one, "gold") == [1, 1, 1]


def test_winter_takes_one_die_and_one_card_of_this_year():
    refused(game("start: year 1 phase 8"), "enemy dragons 9", "year I is one of Barbarians 2", "Battle")
    refused(
        game("start: year 1 phase 8; reinforce 1"),
        "reinforce 2",
        "No die is to be rolled",
        "King's reinforcements",
    )
    refused(
        game("start: year 1 phase 8; enemy orcs 3"), "enemy orcs 3", "No enemy is to be revealed", "Battle"
    )


@pytest.mark.parametrize(("held", "left"), [("gold 5", {"gold": 3}), ("gold 1, wood 1", {}), ("stone 1", {})])
def test_a_loss_with_one_possible_answer_is_not_asked(held, left):
    fought = game(f"start: year 1 phase 8; red has: vp 1, {held}; reinforce 1; enemy orcs 3")
    assert (counts(fought), fought.summary()["year"]) == (left, 2)


def test_a_loss_is_paid_in_full_from_what_is_held():
    fought = game("start: year 1 phase 8; red has: gold 2, wood 1; reinforce 1; enemy orcs 3")
    refused(fought, "red lose gold", "costs Ann 2 goods", "Orcs")
    refused(fought, "red lose wood wood", "short of 1 wood", "Orcs")


def test_a_full_tie_is_shared_and_listed_in_seat_order():
    ended = game("order: green blue red; start: end; red has: vp 3; green has: vp 3")
    assert [ended.summary()[key] for key in ("winners", "over", "year", "phase")] == [
        ["red", "green"],
        True,
        5,
        8,
    ]
    assert ended.options() == []
    refused(ended, "red pass", "The game is over", "Winning")


def test_a_correction_widens_the_open_question():
    building = alone(season("red has: wood 1"), "red pass")
    assert "red build statue" in play(building, "red adjust gold +2").options()
    assert "red place 8 with 1 2 3 token" in play(season(), "red adjust tokens +1").options()


def test_a_correction_can_close_the_open_question_and_undo_reopens_it():
    hiring = game("start: year 1 phase 7; red has: gold 2; red adjust gold -1, vp -2")
    assert (hiring.summary()["phase"], counts(hiring)) == (8, {"gold": 1, "vp": -2})
    hiring.undo()
    assert hiring.options() == ["red recruit gold gold", "red pass"]


def test_a_correction_can_leave_a_loss_with_one_answer():
    fought = game(
        "start: year 1 phase 8; red has: gold 3, wood 1; reinforce 1; enemy orcs 3; red adjust wood -1"
    )
    assert counts(fought) == {"gold": 1, "vp": -1}


def test_a_correction_stays_within_bounds():
    refused(game(), "red adjust vp +1, gold -1", "short of 1 gold", "Correction")
    refused(game("red adjust gold +999"), "red adjust gold +1", "past 999", "Correction")


def test_a_correction_after_the_end_is_scored():
    ended = game(f"start: end; red has: vp 10, gold 3; red owns: {ROW_B}; blue has: vp 12")
    assert ended.summary()["winners"] == ["blue"]
    assert (player(play(ended, "red adjust wood +3"))["vp"], ended.summary()["winners"]) == (13, ["red"])
    assert player(play(ended, "red adjust gold -3, wood -3"))["vp"] == 10


def test_undo_with_nothing_played_changes_nothing():
    fresh = game()
    fresh.undo()
    assert (fresh.record(), fresh.options()) == (game().record(), game().options())


def test_whoever_was_not_asked_is_told_the_real_reason():
    refused(
        game("start: year 1 phase 7; red has: gold 1"),
        "red recruit gold gold",
        "short of 1 gold",
        "Recruiting",
    )
    built = alone(season("red has: gold 3, wood 1; blue has: gold 2"), "red pass")
    refused(play(built, "red build statue"), "red build inn", "already built this season", "Building")
    early = game("start: year 1 phase 2; red owns: statue; red roll 1 1 1")
    refused(early, "red reroll statue 1 1 2", "once everyone has rolled", "Rolling")
