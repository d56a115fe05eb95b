"""The four scenarios of the second edition."""

import pytest

from companion import IllegalMove
from tests.support.helpers import alone, counts, each, game, play, player, refused

SEATS = ("red", "blue", "green", "yellow", "black")
HIGH = "blue roll 6 6 6; green roll 6 6 6"


def idle(table, phase):
    """Up to that phase of this year or the next, all take gold, roll sixes and decline the rest."""
    while table.summary()["phase"] != phase:
        if options := table.options():
            table.play(options[-1] if options[-1].endswith(" pass") else options[0])
        else:
            favoured = [seat for seat, one in table.summary()["players"].items() if not one["buildings"]]
            white = table.summary()["phase"] == 2 and len(favoured) == 1
            for seat in table.summary()["players"]:
                table.play(f"{seat} roll 6 6 6" + " + 6" * (white and seat in favoured))
    return table


def valley(header, lines, year=3):
    return game(f"scenario: goblin-valley; start: year {year} phase 8; {header}; {lines}")


def test_the_valleys_card_is_another_of_the_same_year():
    assert set(valley("", "reinforce 1; enemy goblins 4").options()) == {
        *("enemy goblins 5", "enemy orcs 5", "enemy zombies 6", "enemy demons 6")
    }


def test_a_valley_card_without_goblins_changes_nothing():
    table = valley(
        "red has: soldiers 6; blue has: soldiers 5", "reinforce 1; enemy zombies 6; enemy demons 6"
    )
    assert each(table, "vp") == [2, 0, -2]


@pytest.mark.parametrize(
    ("year", "first", "second"),
    [(1, 4, 2), (2, 5, 3), (3, 6, 4), (4, 7, 5)],
)
def test_goblins_add_their_strength_and_reward_and_the_king_adds_the_year(year, first, second):
    draw = first + second - year - 1
    header = f"red has: soldiers {draw + 1}; blue has: soldiers {draw}; green has: soldiers {draw - 1}"
    table = valley(header, f"reinforce 1; enemy zombies {first}; enemy goblins {second}", year)
    assert [counts(table, seat) for seat in SEATS[:3]] == [{"wood": 1, "vp": 2}, {}, {"vp": -3}]


def test_the_defeated_suffer_both_cards():
    header = "red has: gold 4, wood 2, vp 10; red owns: statue chapel inn"
    table = valley(header, "reinforce 1; enemy orcs 5; enemy goblins 5; red lose gold wood")
    assert (counts(table), player(table)["buildings"]) == ({"wood": 1, "vp": 2}, ["inn"])


@pytest.mark.parametrize(("first", "soldiers"), [("zombies 6", 5), ("goblins 5", 4)])
def test_the_barricade_counts_once_against_the_valley(first, soldiers):
    header = f"red has: soldiers {soldiers}; red owns: barricade"
    drawn = valley(header, f"reinforce 1; enemy {first}; enemy goblins 4")
    assert (counts(drawn), player(drawn)["buildings"]) == ({}, ["barricade"])


@pytest.mark.parametrize(("owned", "vp"), [("barricade", 0), ("statue chapel church", -8 - 7)])
def test_in_the_last_year_any_valley_card_is_goblins_and_not_its_own_kind(owned, vp):
    header = f"red has: soldiers 9; red owns: {owned}"
    assert player(valley(header, "reinforce 1; enemy barbarians 7; enemy demons 9", year=5))["vp"] == vp


def test_the_valleys_reinforcements_do_not_man_the_stakewall():
    header = "modules: strips; red strips: E; red owns: stakewall"
    assert counts(valley(header, "reinforce 6; enemy zombies 6; enemy goblins 4")) == {"vp": -3}


def test_the_valley_adds_to_soldier_tokens():
    lines = "red deploy 4; blue deploy 3; green deploy 0; enemy goblins 2; enemy goblins 3"
    assert each(valley("modules: soldier-tokens; red has: soldiers 1", lines, year=1), "vp") == [1, -1, -1]


@pytest.mark.parametrize("scenario", ["demanding-capital", "wheel-and-deal"])
def test_two_scenarios_exclude_soldier_tokens(scenario):
    with pytest.raises(IllegalMove, match=r"(?i)soldier tokens"):
        game(f"scenario: {scenario}; modules: soldier-tokens")


def capital(needs, has="wood 1"):
    """Phase 5 begins. Everyone has had the King's gold and his phase 3 point."""
    header = "; ".join(f"{seat} has: {has}" for seat in SEATS[:3])
    table = game(f"scenario: demanding-capital; start: year 1 phase 1; {header}")
    return idle(play(table, f"die demanding-capital {needs}"), 5)


@pytest.mark.parametrize(
    ("die", "word", "count"),
    [
        (1, "gold", "gold"),
        (2, "wood", "wood"),
        (3, "stone", "stone"),
        (4, "soldier", "soldiers"),
        (5, "token", "tokens"),
    ],
)
def test_both_needs_earn_two_points_one_nothing_and_none_costs_a_point(die, word, count):
    table = capital(f"{die} {die}", "gold 1, wood 2, stone 2, soldiers 2, tokens 2")
    assert each(table, "vp") == [1, 1, 1]
    play(table, f"red use demanding-capital {word} {word}; blue use demanding-capital {word}; green pass")
    assert (each(table, count), each(table, "vp")) == ([0, 1, 2], [3, 1, 0])


def test_only_what_a_player_holds_can_be_sent():
    assert capital("2 3").options() == ["red use demanding-capital wood", "red pass"]


def test_whoever_can_meet_no_need_loses_the_point_unasked():
    table = game("scenario: demanding-capital; die demanding-capital 3 4")
    assert each(idle(table, 6), "vp") == [0, 0, 0]


def test_manpower_costs_a_die_in_that_autumn_only():
    table = play(
        capital("6 6"), "red use demanding-capital die die; blue use demanding-capital die; green pass"
    )
    assert each(table, "vp") == [3, 1, 0]
    refused(table, "red roll 6 6 6", "1 coloured die", "Rolling")
    refused(table, "blue roll 6 6 6", "2 coloured dice", "Rolling")
    idle(play(table, "red roll 6; blue roll 6 6; green roll 6 6 6"), 8)
    play(table, "reinforce 1; enemy zombies 4; die demanding-capital 3 3")
    assert idle(table, 7).summary()["year"] == 2


def test_tribute_is_paid_before_the_envoy_is_given():
    table = capital("2 3")
    play(table, "red pass; blue use demanding-capital wood; green pass")
    assert each(table, "envoy") == [False, True, False]


@pytest.mark.parametrize(
    ("answers", "limit"),
    [
        (("gold wood",) * 3, 4),
        (("gold wood", "gold wood", "gold"), 3),
        (("gold",) * 3, 3),
        (("gold wood", "gold", ""), 3),
        (("gold", "gold", ""), 2),
        (("",) * 3, 2),
    ],
)
@pytest.mark.parametrize("over", [0, 1])
def test_the_king_sends_nobody_on_a_die_above_the_growth_per_player(answers, limit, over):
    table = capital("1 2")
    for seat, words in zip(SEATS, answers, strict=False):
        table.play(f"{seat} use demanding-capital {words}" if words else f"{seat} pass")
    play(idle(table, 8), f"reinforce {limit + over}")
    assert each(table, "soldiers") == [0 if over else limit] * 3


def test_growth_carries_over_and_the_needs_do_not():
    table = idle(capital("1 2"), 8)
    idle(play(table, "reinforce 1; enemy zombies 4; die demanding-capital 2 2"), 5)
    assert table.options() == ["red use demanding-capital wood", "red pass"]
    assert each(play(idle(table, 8), "reinforce 2"), "soldiers") == [0, 0, 0]


def alliances(*ranks, year=1, header=""):
    marks = "; ".join(
        f"{seat} use shifting-alliances {rank}" for seat, rank in zip(SEATS, ranks, strict=False)
    )
    return game(f"scenario: shifting-alliances; start: year {year} phase 1; {header}; {marks}", len(ranks))


def test_markers_are_placed_in_turn_order_on_any_advisor():
    table = game("scenario: shifting-alliances; order: green red blue; green use shifting-alliances 8")
    assert table.options() == [f"red use shifting-alliances {rank}" for rank in range(1, 19)]


@pytest.mark.parametrize(
    ("marks", "points"),
    [((1, 8, 8), [0, 1, 1]), ((1, 8, 9), [0, 1, 0]), ((8, 8, 8), [0, 0, 0]), ((1, 2, 3), [0, 0, 0])],
)
def test_influencing_without_a_marker_of_ones_own_pays_the_others(marks, points):
    table = play(idle(alliances(*marks), 2), f"red roll 2 6 6; {HIGH}; red place 8 with 2 6")
    assert each(table, "vp") == points


def test_markers_stay_and_each_pays():
    table = play(idle(alliances(1, 8, 8), 8), "reinforce 4; enemy zombies 4")
    play(table, "red use shifting-alliances 1; blue use shifting-alliances 8; green use shifting-alliances 2")
    play(idle(table, 2), f"red roll 2 6 6; {HIGH}; red place 8 with 2 6")
    assert each(table, "vp") == [1, 1 + 2, 1 + 1]


@pytest.mark.parametrize(("marks", "points"), [((8, 3), [1, 1]), ((8, 8), [1, 1]), ((8, 4), [1, 0])])
def test_blocking_dice_pay_every_marker(marks, points):
    assert each(play(idle(alliances(*marks), 2), "neutral 2 3 3 / 1 2"), "vp") == points


def test_after_year_three_each_removes_a_marker_of_their_left_neighbour():
    table = play(idle(alliances(1, 8, 2, year=2), 8), "reinforce 5; enemy zombies 5")
    play(
        table, "red use shifting-alliances 1; blue use shifting-alliances 14; green use shifting-alliances 3"
    )
    play(idle(table, 8), "reinforce 6; enemy zombies 6")
    assert table.options() == ["red use shifting-alliances 8", "red use shifting-alliances 14"]
    play(table, "red use shifting-alliances 8")
    assert table.options() == ["blue use shifting-alliances 2", "blue use shifting-alliances 3"]
    play(table, "blue use shifting-alliances 2")
    play(table, "; ".join(f"{seat} use shifting-alliances 18" for seat in SEATS[:3]))
    play(idle(table, 2), f"red roll 2 6 6; {HIGH}; red place 8 with 2 6")
    assert each(table, "vp") == [2, 2, 2]


@pytest.mark.parametrize(("players", "paid"), [(3, 1), (4, 0), (5, 0)])
def test_four_or_five_players_remove_markers_after_year_four_too(players, paid):
    table = play(idle(alliances(*(1, 18, 1, 1, 1)[:players], year=4), 8), "reinforce 6; enemy zombies 7")
    play(table, "; ".join(f"{seat} use shifting-alliances 1" for seat in SEATS[:players]))
    before = player(idle(table, 2), "blue")["vp"]
    play(table, "; ".join(f"{seat} roll 6 6 6" for seat in SEATS[:players]) + "; red place 18 with 6 6 6")
    assert player(table, "blue")["vp"] == before + paid


def favouring(group, header="", then=""):
    """Red's group. The others' do nothing while they hold goods and roll high."""
    others = [other for other in ("clergy", "craftsmen", "peasants") if other != group]
    picks = f"blue use wheel-and-deal {others[0]}; green use wheel-and-deal {others[1]}"
    start = f"scenario: wheel-and-deal; start: year 1 phase 1; {header}"
    return game(f"{start}; red use wheel-and-deal {group}; {then}; {picks}")


def spring(group, roll, header="", then=""):
    return play(idle(favouring(group, header, then), 2), f"red roll {roll}; {HIGH}")


def test_a_group_has_one_patron_a_year():
    table = game("scenario: wheel-and-deal; order: green red blue; green use wheel-and-deal military")
    assert table.options() == [
        f"red use wheel-and-deal {group}"
        for group in (
            "aristocracy",
            "clergy",
            "secret-society",
            "craftsmen",
            "artists",
            "peasants",
            "outlaws",
        )
    ]


def test_groups_and_the_societys_marker_last_one_year():
    table = idle(favouring("secret-society", then="red use secret-society 18"), 8)
    play(table, "reinforce 4; enemy zombies 4")
    assert len(table.options()) == 8
    play(table, "red use wheel-and-deal peasants; blue use wheel-and-deal military")
    play(idle(play(table, "green use wheel-and-deal craftsmen"), 2), "red roll 6 6 6; green roll 6 6 6")
    play(table, "blue roll 6 6 6; red pass")
    assert "blue place 18 with 6 6 6" in table.options()
    assert each(table, "vp") == [1, 1, 1]


ARISTOCRAT = (
    "red use wheel-and-deal clergy; blue use wheel-and-deal peasants; green use wheel-and-deal aristocracy"
)


def test_the_aristocracy_goes_first_and_wins_the_kings_three_ties():
    table = game(f"scenario: wheel-and-deal; start: year 1 phase 1; green has: gold 1; {ARISTOCRAT}")
    assert table.summary()["order"] == ["green", "red", "blue"]
    play(table, "red roll 5 5 5; blue roll 4 4 4; green roll 6 6 6 + 6")
    assert table.summary()["order"] == ["green", "blue", "red"]
    assert each(idle(table, 4), "vp") == [0, 0, 1]
    assert each(idle(table, 6), "envoy") == [False, False, True]


def test_the_aristocracy_wins_nothing_without_a_tie():
    header = "green owns: inn; red owns: inn statue"
    table = game(f"scenario: wheel-and-deal; start: year 1 phase 1; {header}; {ARISTOCRAT}")
    idle(table, 6)
    assert (each(table, "vp"), each(table, "envoy")) == ([1, 0, 0], [False, True, False])


@pytest.mark.parametrize(("roll", "vp"), [("2 3 4", 2), ("3 3 4", 0)])
def test_the_clergy_score_on_nine_or_less(roll, vp):
    assert each(spring("clergy", roll), "vp") == [vp, 0, 0]


def test_the_clergy_wait_for_rerolls():
    table = spring("clergy", "1 2 3", "red owns: statue chapel")
    assert player(play(table, "red reroll chapel 4 5 6"))["vp"] == 0


@pytest.mark.parametrize(("dice", "soldiers"), [("2 5", [5, 2, 2]), ("6 1", [6, 1, 1]), ("3 3", [3, 3, 3])])
def test_the_military_get_the_higher_of_two_dice(dice, soldiers):
    table = idle(favouring("military"), 8)
    refused(table, "reinforce 3", "2 dice", "King's reinforcements")
    assert each(play(table, f"reinforce {dice}"), "soldiers") == soldiers


def test_the_secret_societys_advisor_serves_nobody_else():
    table = spring("secret-society", "6 6 6", "blue has: envoy", then="red use secret-society 12")
    assert "red place 12 with 6 6" in table.options()
    refused(play(table, "red place 6 with 6"), "blue place 12 with 6 6", "", "Wheel and Deal")
    play(table, "blue place 18 with 6 6 6; red place 12 with 6 6")
    assert player(play(table, "red pass; red take wood wood"))["wood"] == 2


def test_the_envoy_does_not_open_the_secret_societys_advisor():
    table = spring("secret-society", "6 6 6", "blue has: envoy", then="red use secret-society 12")
    refused(play(table, "red place 12 with 6 6"), "blue place 12 with 6 6 envoy", "", "Wheel and Deal")


def test_craftsmen_get_a_good_when_a_season_leaves_them_none():
    table = play(spring("craftsmen", "4 5 6"), "red adjust gold -1, tokens +1")
    assert player(alone(table, "red pass; red take stone"))["stone"] == 1


def test_craftsmen_with_a_good_get_nothing():
    table = alone(spring("craftsmen", "4 5 6"), "red pass")
    assert (counts(table), table.summary()["phase"]) == ({"gold": 1, "vp": 1}, 4)


def test_the_craftsmens_good_comes_after_the_monasterys_point():
    table = idle(
        favouring("craftsmen", "modules: strips; red strips: B; red owns: bridge altar monastery"), 4
    )
    play(table, f"red adjust gold -1; red roll 4 5 6; {HIGH}")
    before = player(table)["vp"]
    assert counts(alone(table, "red pass; red take stone")) == {"stone": 1, "vp": before + 1}


def test_artists_reroll_one_die_once_and_keep_their_place():
    table = play(idle(favouring("artists"), 2), "red roll 1 4 5; blue roll 3 4 4; green roll 6 6 6")
    refused(table, "red reroll artists 5 6 6", "only one die", "Artists")
    assert "red place 15 with 4 5 6" in play(table, "red reroll artists 4 5 6").options()
    assert table.summary()["order"] == ["red", "blue", "green"]


def test_a_power_of_the_final_total_waits_for_the_artists():
    table = spring("artists", "1 4 5", "modules: strips; red strips: E; red owns: stakewall griffin-ranch")
    assert player(play(table, "red reroll artists 1 4 4"))["soldiers"] == 1


def test_peasants_choose_a_low_advisor_to_pay_again():
    table = alone(spring("peasants", "3 5 6"), "red place 3 with 3; red place 5 with 5; red pass")
    assert table.options() == ["red use peasants 3", "red use peasants 5"]
    assert counts(play(table, "red use peasants 5")) == {"gold": 1, "wood": 1, "soldiers": 2}


def test_peasants_count_the_sixth_advisor_as_low():
    table = alone(spring("peasants", "3 5 6"), "red place 3 with 3; red place 6 with 6; red pass; red pass")
    assert table.options() == ["red use peasants 3", "red use peasants 6"]


def test_the_sergeants_tile_is_restocked_before_it_pays_the_peasants_again():
    table = play(
        idle(favouring("peasants", "modules: tiles"), 2), f"tile 5; die sergeant 1; red roll 5 6 6; {HIGH}"
    )
    play(table, "red place 5 with 5; blue pass; green pass; red pass; die sergeant 6")
    assert counts(table) == {"gold": 2, "stone": 1}
    assert table.options()[0] == "die sergeant 1"


def test_one_higher_advisor_spoils_the_peasants_season():
    table = alone(spring("peasants", "1 3 6"), "red place 3 with 3; red place 7 with 1 6; red take gold")
    assert counts(table) == {"gold": 2, "wood": 1, "tokens": 1}
    assert "red build statue" in table.options()


def test_outlaws_cost_two_points_at_once():
    assert each(favouring("outlaws"), "vp") == [-2, 0, 0]


@pytest.mark.parametrize(
    ("lines", "after"),
    [
        ("red pass", {"gold": 2, "vp": -1}),
        ("red place 1 with 1; red pass", {"gold": 3, "vp": -1}),
        ("red place 1 with 1; red place 2 with 2; red pass", {"gold": 3, "wood": 1, "vp": -1}),
    ],
)
def test_outlaws_take_the_lowest_free_advisors_reward(lines, after):
    table = play(spring("outlaws", "1 2 6"), "red adjust gold +1")
    assert counts(alone(table, lines)) == after
