"""The rulebooks' worked examples. The first spring and the first battle are among the sample records."""

from companion import Game
from tests.support.helpers import ROW_D, alone, counts, each, game, play, player, refused, sample, season

FIVE = "statue inn guard-tower palisade barricade"
FOUR = "statue inn guard-tower palisade"


def test_first_edition_turn_order_with_a_tie():
    rolled = sample("rulebook-first-spring").split("red place 8")[0]
    assert Game.from_record(rolled).summary()["order"] == ["red", "green", "yellow", "blue"]


def test_first_edition_treasurer_is_taken():
    spring = Game.from_record(sample("rulebook-first-spring").split("green place 4")[0])
    refused(spring, "green place 8 with 2 6", "Treasurer is taken by Ann", "Influencing advisors")


def test_first_edition_aid_in_the_third_year():
    aid = game(
        f"start: year 3 phase 1; red owns: {FIVE} crane; blue owns: {FIVE}; blue has: gold 2;"
        f"green owns: {FIVE}; yellow owns: {FIVE} crane; yellow has: wood 1",
        players=4,
    )
    refused(aid, "green roll 1 2 3", "Cindy rolls 1 white die", "Rolling")
    refused(aid, "blue roll 1 2 3 + 4", "Brian rolls 0 white dice", "Rolling")
    aid.play("green roll 1 2 3 + 4")


def test_first_edition_envoy_goes_to_david_unless_cindy_is_as_poor():
    table = f"start: year 2 phase 5; red owns: {FIVE}; blue owns: {FOUR}; blue has: gold 2;"
    table += f"green owns: {FOUR}; yellow owns: {FOUR};"
    assert each(game(table + "green has: wood 1", 4), "envoy") == [False, False, False, True]
    assert each(game(table, 4), "envoy") == [False] * 4


def test_first_edition_envoy_builds_barricade_and_blacksmith():
    built = season("red has: gold 1, wood 3, envoy; red owns: guard-tower")
    alone(built, "red pass; red build barricade; red build blacksmith envoy")
    assert player(built)["buildings"] == ["guard-tower", "blacksmith", "barricade"]
    assert (player(built)["envoy"], player(built)["gold"], player(built)["wood"]) == (False, 0, 0)


def test_first_edition_envoy_shares_the_architect():
    shared = game("start: year 1 phase 2; blue has: envoy; red roll 3 3 3; blue roll 3 6 6; green roll 6 6 6")
    play(shared, "red place 3 with 3; blue place 3 with 3 envoy; green pass; red pass; blue pass")
    assert each(shared, "wood") == [1, 1, 0]


def test_first_edition_church_needs_statue_and_chapel():
    rich = alone(season("red has: gold 9, wood 9, stone 9; red owns: statue"), "red pass")
    refused(rich, "red build church", "The Chapel must stand before the Church", "Building")


def test_first_edition_market_would_have_fallen_before_the_crane():
    lost = game("start: year 1 phase 8; red owns: inn market barricade crane; enemy goblins 3; reinforce 1")
    assert player(lost)["buildings"] == ["inn", "barricade", "crane"]


def test_first_edition_strength_above_nine_still_counts():
    won = game("start: year 1 phase 8; red has: soldiers 9; blue has: soldiers 10; reinforce 1; enemy orcs 3")
    assert each(won, "vp")[:2] == [0, 1]


def test_first_edition_fortress_adds_a_point_to_a_reward_of_gold():
    table = "start: year 1 phase 8; red owns: palisade stables stone-wall fortress; blue has: soldiers 9"
    assert counts(game(f"{table}; reinforce 1; enemy orcs 3")) == {"gold": 1, "vp": 1}


def test_statue_then_chapel_but_each_only_once():
    rolled = season("red has: favour; red owns: statue chapel", red="2 2 2 + 2")
    refused(rolled, "red reroll chapel 3 3 3 + 3", "offers Ann no reroll", "Chapel")
    play(rolled, "red reroll statue 1 2 2 + 2; red reroll chapel 1 1 1 + 1")
    refused(rolled, "red reroll statue 1 1 2 + 1", "has been used", "Statue")
    refused(rolled, "red reroll chapel 4 5 6 + 1", "has been used", "Chapel")


def test_market_turns_nine_into_eight_or_ten():
    options = season("red owns: inn market", red="4 5 5").options()
    assert [line for line in options if " with 4 5" in line and "4 5 5" not in line] == [
        "red place 9 with 4 5",
        "red place 8 with 4 5 market",
        "red place 10 with 4 5 market",
    ]


def test_crane_makes_the_farms_one_gold_cheaper():
    built = season("red has: gold 1, wood 3, stone 1; red owns: inn market barricade crane")
    alone(built, "red pass; red build farms")
    assert counts(built) == {"vp": 2 + 1}  # the Farms, and the King's reward


def test_barracks_turn_three_goods_into_three_soldiers():
    hired = game(f"start: year 1 phase 7; red has: gold 2, stone 1; red owns: {ROW_D}")
    assert counts(play(hired, "red recruit gold gold stone")) == {"soldiers": 3}


def test_expansion_example_one_the_inns_token_pays_the_town_hall():
    summer = season("red owns: inn barricade crane town-hall", phase=4)
    assert counts(alone(summer, "red pass; red use town-hall token")) == {"vp": 1}


def test_expansion_example_two_the_statue_opens_the_chapel():
    rolled = season("red owns: statue chapel", red="3 3 3")
    assert not any("chapel" in line for line in rolled.options())
    play(rolled, "red reroll statue 1 3 3; red reroll chapel 4 5 6")
    assert "red place 15 with 4 5 6" in rolled.options()


def test_expansion_example_three_one_reroll_can_close_the_other():
    for reroll in ("chapel 1 2 3", "statue 2 2 4"):
        rolled = season("red owns: statue chapel", red="2 2 2")
        assert {line.split()[2] for line in rolled.options()[:-1]} == {"statue", "chapel"}
        rolled.play(f"red reroll {reroll}")
        assert rolled.options()[0].startswith("red place")


def test_third_edition_turn_order():
    rolls = "red roll 4 4 4; blue roll 1 2 3; green roll 2 3 4; yellow roll 1 3 5"
    rolled = game(f"edition: 3; start: year 1 phase 2; {rolls}", players=4)
    assert rolled.summary()["order"] == ["blue", "green", "yellow", "red"]


def test_third_edition_influencing_with_a_token_and_a_white_die():
    spring = game(
        "edition: 3; start: year 2 phase 2; green has: tokens 1; yellow has: favour;"
        "red roll 1 3 5; blue roll 2 3 5; green roll 4 4 5; yellow roll 2 2 6 + 6;"
        "red place 8 with 3 5; blue place 7 with 2 5; green place 15 with 4 4 5 token;"
        "yellow place 4 with 2 2; red place 1 with 1; blue place 3 with 3; yellow place 12 with 6 + 6;"
        "yellow take wood; blue take stone; yellow take gold gold",
        players=4,
    )
    assert [counts(spring, seat) for seat in ("red", "blue", "green", "yellow")] == [
        {"vp": 1, "gold": 2},
        {"wood": 1, "stone": 1, "tokens": 1},
        {"gold": 1, "wood": 1, "stone": 1},
        {"gold": 2, "wood": 1, "tokens": 1},
    ]


def test_third_edition_battle_against_goblins():
    fought = game(
        "edition: 3; start: year 3 phase 8; red has: soldiers 1; red owns: palisade barricade;"
        "blue has: soldiers 2; blue owns: guard-tower;"
        "green has: soldiers 1; green owns: guard-tower blacksmith barricade;"
        "yellow has: gold 1, vp 5; yellow owns: inn market guard-tower barricade crane;"
        "reinforce 1; enemy goblins 4",
        players=4,
    )
    assert [counts(fought, seat) for seat in ("red", "blue", "green", "yellow")] == [
        {},
        {},
        {"wood": 1, "vp": 1},
        {"gold": 1, "vp": 3},
    ]
    assert player(fought, "yellow")["buildings"] == ["inn", "guard-tower", "barricade", "crane"]
