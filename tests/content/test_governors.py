"""The 24 governors, with the numbers of their cards and the rulebooks' clarifications."""

import pytest

from tests.support.helpers import (
    ROW_B,
    ROW_C,
    ROW_D,
    ROW_E,
    alone,
    counts,
    each,
    game,
    play,
    player,
    refused,
    season,
)

OTHERS_ROLL = "blue roll 6 6 6; green roll 6 6 6"


def governed(governor, lines="", modules="", players=3):
    return game(f"modules: governors {modules}; red governor: {governor}; {lines}", players)


def summer(governor, header="", red="1 2 3", modules=""):
    return season(f"modules: governors {modules}; red governor: {governor}; {header}", red, phase=4)


def winter(governor, header="", year=1, die=1, enemy="zombies 4"):
    return governed(governor, f"start: year {year} phase 8; {header}; reinforce {die}; enemy {enemy}")


def drawn_winter(governor, year, header=""):
    """The King's die and a soldier or three match the enemy, so the battle changes nothing."""
    enemy, die, soldiers = [
        ("zombies 4", 4, 0),
        ("zombies 5", 5, 0),
        ("zombies 6", 6, 0),
        ("zombies 7", 6, 1),
        ("dragons 9", 6, 3),
    ][year - 1]
    armies = "; ".join(f"{seat} adjust soldiers +{soldiers}" for seat in ("red", "blue", "green") if soldiers)
    return winter(governor, f"{header}; {armies}", year, die, enemy)


def all_pass(game):
    while (options := game.options()) and options[-1].endswith(" pass"):
        game.play(options[-1])
    return game


def placing(game):
    return game.options()[0].startswith("red place")


def test_the_architect_builds_again_while_an_opponent_has_more_buildings():
    built = summer("architect", "red has: gold 2, wood 3; blue owns: inn")
    alone(built, "red pass; red build statue; red build barricade")
    assert player(built)["buildings"] == ["statue", "barricade"]
    assert counts(built) == {"vp": 3, "wood": 2}
    assert built.summary()["phase"] == 6


def test_the_architect_builds_once_when_level():
    built = summer("architect", "red has: gold 2, wood 1; red owns: inn; blue owns: inn")
    alone(built, "red pass; red build statue")
    refused(built, "red build barricade", "not Ann's turn to build", "Building")


def test_the_architect_counts_what_was_built_earlier_in_the_turn_order():
    built = governed(
        "architect",
        "start: year 1 phase 4; red has: gold 2, wood 1; blue has: wood 1;"
        "red roll 2 2 3; blue roll 1 2 3; green roll 6 6 6; blue pass; red pass; green pass;"
        "blue build barricade; red build statue",
    )
    assert built.options() == ["red build barricade", "red pass"]


def test_the_architects_building_leaves_the_envoy_for_a_third():
    built = summer("architect", "red has: gold 3, wood 2, envoy; blue owns: inn")
    alone(built, "red pass; red build statue; red build barricade; red build inn envoy")
    assert player(built)["buildings"] == ["statue", "inn", "barricade"]


@pytest.mark.parametrize(("row", "vp"), [("palisade stables", 0), ("palisade stables stone-wall", 5)])
def test_the_architect_scores_five_for_fifteen_buildings(row, vp):
    assert player(governed("architect", f"start: end; red owns: {ROW_B} {ROW_C} {ROW_D} {row}"))["vp"] == vp


@pytest.mark.parametrize("year", [1, 2, 3, 4, 5])
@pytest.mark.parametrize(("governor", "good"), [("carpenter", "wood"), ("sculptor", "stone")])
def test_a_craftsman_earns_one_good_as_every_year_ends(governor, good, year):
    ended = drawn_winter(governor, year)
    assert (counts(ended), counts(ended, "blue")) == ({good: 1}, {})


@pytest.mark.parametrize(("year", "gold"), [(1, 1), (2, 1), (3, 1), (4, 2), (5, 1)])
def test_the_miner_earns_one_gold_a_year_and_two_in_the_fourth(year, gold):
    assert counts(drawn_winter("miner", year)) == {"gold": gold}


@pytest.mark.parametrize("governor", ["carpenter", "miner", "sculptor"])
def test_the_last_years_good_counts_for_the_cathedral(governor):
    assert player(drawn_winter(governor, 5, f"red has: gold 1; red owns: {ROW_B}"))["vp"] == 1


@pytest.mark.parametrize(("governor", "good"), [("carpenter", "wood"), ("sculptor", "stone")])
def test_a_craftsmans_good_stands_in_for_any_part_of_the_gold(governor, good):
    built = alone(summer(governor, f"red has: gold 2, {good} 2"), "red pass; red build statue")
    assert set(built.options()) == {
        "red use statue gold gold",
        f"red use statue gold {good}",
        f"red use statue {good} {good}",
    }
    assert counts(play(built, f"red use statue {good} {good}")) == {"vp": 3, "gold": 2}


def test_a_craftsman_substitutes_in_one_direction_and_with_one_good():
    built = alone(summer("carpenter", "red has: gold 2"), "red pass")
    refused(built, "red build barricade", "short of 1 wood", "Building")
    built = alone(summer("carpenter", "red has: stone 2, gold 1"), "red pass")
    refused(built, "red build statue", "short of 1", "Building")


@pytest.mark.parametrize("start", ["", "start: year 4 phase 1"])
def test_the_damsel_gets_a_token_as_a_year_begins(start):
    assert each(governed("damsel", start), "tokens") == [1, 0, 0]


def test_the_damsel_places_several_tokens_but_one_to_an_advisor():
    placed = summer("damsel", "red has: tokens 3, envoy", red="1 1 6")
    alone(placed, "red place 3 with 1 token; red place 8 with 6 token")
    assert player(placed)["tokens"] == 1
    refused(placed, "red place 3 with 1 token envoy", "already placed a token", "Damsel")


def test_the_duke_moves_from_his_highest_advisor_to_the_duchess():
    moved = alone(summer("duke"), "red place 1 with 1; red place 5 with 2 3")
    assert moved.options() == ["red use duke", "red pass"]
    play(moved, "red use duke; red take stone stone")
    assert counts(moved) == {"vp": 1, "stone": 2, "tokens": 1}


def test_the_duke_may_stay():
    assert counts(alone(summer("duke"), "red place 5 with 2 3; red pass; red pass")) == {"soldiers": 1}


def test_the_duke_needs_a_free_duchess_and_placed_dice():
    taken = play(
        summer("duke"), "red place 5 with 2 3; blue place 12 with 6 6; green pass; red pass; blue pass"
    )
    assert taken.options()[0].startswith("blue take")
    assert alone(summer("duke"), "red pass").summary()["phase"] == 6


def test_the_fairy_has_a_white_die_in_summer_only():
    rolling = governed("fairy", "start: year 1 phase 4")
    refused(rolling, "red roll 1 2 3", "rolls 1 white die", "Rolling")
    refused(rolling, "blue roll 1 2 3 + 4", "rolls 0 white dice", "Rolling")
    for phase in (2, 6):
        rolling = governed("fairy", f"start: year 1 phase {phase}")
        refused(rolling, "red roll 1 2 3 + 4", "rolls 0 white dice", "Rolling")


@pytest.mark.parametrize(("die", "vp"), [(2, -2), (3, 0), (4, 2)])
def test_the_general_adds_one_in_battle(die, vp):
    assert player(winter("general", die=die))["vp"] == vp


def test_the_heiress_takes_six_items_and_then_points():
    rolled = summer("heiress", red="1 1 3")
    assert set(rolled.options()) == {f"red use heiress {item}" for item in ("gold", "wood", "stone", "token")}
    rolls = f"red roll 1 2 3; {OTHERS_ROLL}"
    all_pass(play(rolled, "red use heiress wood"))
    play(rolled, rolls)
    assert "red use heiress wood" not in rolled.options()
    all_pass(play(rolled, "red use heiress stone"))
    play(rolled, "reinforce 4; enemy zombies 4; blue take gold; green take gold")
    for item in ("gold", "token", "gold"):
        all_pass(play(rolled, f"{rolls}; red use heiress {item}"))
    play(rolled, "reinforce 5; enemy zombies 5; blue take gold; green take gold")
    all_pass(play(rolled, rolls))  # the last token needs no choice
    assert counts(rolled) == {"gold": 2, "wood": 1, "stone": 1, "tokens": 2, "vp": 2}  # two King's rewards
    assert counts(play(rolled, rolls)) == {"gold": 2, "wood": 1, "stone": 1, "tokens": 2, "vp": 3}


def test_the_heiress_needs_a_coloured_one():
    rolled = summer("heiress", "red owns: inn market farms", red="2 2 3 + 1")
    assert (placing(rolled), counts(rolled)) == (True, {})


def test_the_heiress_looks_at_the_dice_after_rerolls():
    assert placing(play(summer("heiress", "red owns: statue chapel"), "red reroll chapel 2 3 4"))


@pytest.mark.parametrize(("die", "left"), [(1, {"vp": -2}), (2, {}), (3, {"vp": 1})])
def test_the_mercenary_adds_two_and_wins_only_the_best_armys_point(die, left):
    assert counts(winter("mercenary", die=die)) == left


def test_the_mercenary_forgoes_goods_too():
    won = winter("mercenary", "blue has: soldiers 3", die=3, enemy="barbarians 2")
    assert (counts(won), counts(won, "green")) == ({}, {"gold": 1})


@pytest.mark.parametrize(("own", "blue", "green", "gain"), [(4, 5, 6, 2), (5, 5, 6, 2), (5, 4, 6, 1)])
def test_the_minstrel_scores_when_behind_and_again_when_last(own, blue, green, gain):
    scores = f"red has: vp {own}; blue has: vp {blue}; green has: vp {green}"
    assert player(drawn_winter("minstrel", 1, scores))["vp"] == own + gain


def test_the_minstrel_scores_one_when_all_are_level_and_none_when_sharing_the_lead():
    assert each(drawn_winter("minstrel", 1), "vp") == [1, 0, 0]
    assert each(drawn_winter("minstrel", 1, "red has: vp 5; blue has: vp 5"), "vp") == [5, 5, 0]


def test_the_minstrel_comes_after_the_battle():
    fought = winter("minstrel", "red has: vp 1; blue has: soldiers 1; green has: vp 9", die=4)
    assert each(fought, "vp") == [1 + 2, 2, 9]


def test_the_minstrel_sings_once_in_the_last_year_and_after_the_paladin():
    ended = drawn_winter("minstrel", 5, "red has: vp 2; blue governor: paladin")
    assert each(ended, "vp") == [2 + 1, 3, 0]


def test_the_minstrel_comes_after_the_soldier_tokens():
    ended = governed(
        "minstrel",
        "start: end; red has: vp 10; blue has: vp 9; green has: vp 8;"
        "red soldier-tokens: 0; blue soldier-tokens: 4; green soldier-tokens: 3",
        modules="soldier-tokens",
    )
    assert each(ended, "vp") == [10 + 2, 13, 11]


def test_a_correction_past_the_end_judges_the_minstrel_afresh():
    ended = governed("minstrel", "start: end; red has: vp 10; blue has: vp 11; green has: vp 11")
    assert player(ended)["vp"] == 12
    assert player(play(ended, "blue adjust gold +1"))["vp"] == 12
    assert player(play(ended, "blue adjust vp -2"))["vp"] == 11
    assert player(play(ended, "red adjust vp +1"))["vp"] == 11
    assert player(play(ended, "green adjust vp +5"))["vp"] == 12


def test_the_noble_starts_with_six_points():
    assert each(governed("noble"), "vp") == [6, 0, 0]


def test_the_paladin_is_discarded_to_escape_every_penalty():
    lost = winter("paladin", "red has: wood 1, stone 1; red owns: statue", enemy="goblins 2")
    play(lost, "red use paladin")
    assert counts(lost) == {"wood": 1, "stone": 1}
    assert (player(lost)["buildings"], player(lost)["governor"]) == (["statue"], None)


def test_the_paladin_is_not_offered_in_a_draw():
    assert winter("paladin", die=4).summary()["year"] == 2


@pytest.mark.parametrize(("line", "vp"), [("red pass", -5 + 3), ("red use paladin", 0)])
def test_the_paladin_is_worth_three_only_if_kept(line, vp):
    assert player(play(winter("paladin", year=5, enemy="dragons 9"), line))["vp"] == vp


def test_the_philosopher_rerolls_once_on_ten_or_less():
    assert placing(summer("philosopher", red="3 4 4"))
    assert placing(summer("philosopher", "red owns: inn market farms", red="1 2 3 + 5"))
    rolled = play(summer("philosopher", red="3 3 4"), "red reroll philosopher 1 2 3")
    refused(rolled, "red reroll philosopher 4 5 6", "has been used this season", "Philosopher")


@pytest.mark.parametrize(
    ("edition", "dice", "vp"),
    [
        (1, "1 2 4", 1),
        (1, "2 2 4", 0),
        (2, "2 3 4", 1),
        (2, "2 4 4", 0),
        (3, "2 4 4", 1),
        (3, "3 4 4", 0),
    ],
)
def test_the_philosopher_scores_by_edition(edition, dice, vp):
    rolled = summer("philosopher", f"edition: {edition}", red="1 3 4")
    assert player(play(rolled, f"red reroll philosopher {dice}"))["vp"] == vp


def test_the_philosopher_scores_nothing_without_a_reroll():
    assert counts(play(summer("philosopher"), "red pass")) == {}


@pytest.mark.parametrize("edition", [1, 2, 3])
@pytest.mark.parametrize(("last", "vp"), [("red pass", 1), ("red reroll chapel 4 4 4", 0)])
def test_example_four_a_further_reroll_forfeits_the_philosophers_point(edition, last, vp):
    rolled = summer("philosopher", f"edition: {edition}; red owns: statue chapel", red="2 2 2")
    play(rolled, "red reroll statue 2 2 6")
    refused(rolled, "red reroll chapel 1 1 5", "no reroll now", "Chapel")
    play(rolled, f"red reroll philosopher 1 1 5; {last}")
    assert (placing(rolled), player(rolled)["vp"]) == (True, vp)


def test_the_first_editions_philosopher_compares_with_the_roll_just_before():
    rolled = summer("philosopher", "edition: 1; red owns: bridge altar; red strips: B", modules="strips")
    play(rolled, "red reroll altar 2 4 4; red reroll philosopher 1 4 4")
    assert player(rolled)["vp"] == 1


@pytest.mark.parametrize(("taken", "left"), [("stone", {"stone": 1}), ("token token", {"tokens": 2})])
def test_the_politicians_five_gives_a_good_or_two_tokens(taken, left):
    paid = alone(summer("politician"), f"red place 5 with 2 3 politician; red pass; red take {taken}")
    assert counts(paid) == left


def test_the_politicians_ten_gives_a_good_a_token_and_a_point():
    paid = alone(summer("politician", red="2 3 5"), "red place 10 with 2 3 5 politician; red take gold")
    assert counts(paid) == {"gold": 1, "tokens": 1, "vp": 1}


def test_the_politician_is_closed_to_others():
    placed = play(summer("politician", "blue has: tokens 1"), "red pass")
    refused(placed, "blue place 5 with 6 politician", "Brian has no", "Influencing advisors")


def test_the_politician_and_the_board_do_not_block_each_other():
    paid = summer("politician", red="2 3 5")
    alone(paid, "red place 5 with 5; red place 5 with 2 3 politician; red take gold")
    assert counts(paid) == {"gold": 1, "soldiers": 1}


def test_the_politician_pays_in_the_order_of_rank():
    paid = summer("politician", red="4 5 6")
    alone(paid, "red place 6 with 6; red place 5 with 5 politician; red place 4 with 4")
    play(paid, "red take wood; red take stone; red trade stone")
    assert counts(paid) == {"gold": 1, "wood": 2}


def test_the_bazaar_reaches_the_politicians_five_but_not_the_ten():
    placed = summer("politician", "red strips: C; red owns: brewery bazaar", modules="strips")
    assert "red place 5 with 1 bazaar politician" in placed.options()
    assert not [line for line in placed.options() if line.startswith("red place 10")]
    alone(placed, "red place 5 with 1 bazaar politician; red pass; red take token token")
    assert counts(placed) == {"tokens": 2}


@pytest.mark.parametrize(("idle", "vp"), [("red", 1), ("green", 1), (None, 0)])
def test_the_preacher_scores_when_anyone_builds_nothing(idle, vp):
    built = summer("preacher", "red has: wood 1; blue has: wood 1; green has: wood 1")
    play(built, "red pass; blue pass; green pass")
    for seat in ("red", "blue", "green"):
        built.play(f"{seat} pass" if seat == idle else f"{seat} build barricade")
    assert each(built, "vp") == [vp, 0, 0]


def test_the_preacher_scores_one_however_many_are_idle():
    assert counts(all_pass(summer("preacher"))) == {"vp": 1}


@pytest.mark.parametrize(("white", "vp"), [(1, 1), (2, 1), (3, 0)])
def test_the_priest_scores_for_his_own_low_white_die(white, vp):
    rolled = governed("priest", "start: year 1 phase 4; red use priest")
    play(rolled, f"red roll 1 2 3 + {white}; blue roll 6 6 6 + 1; green roll 6 6 6 + 2")
    assert each(rolled, "vp") == [vp, 0, 0]


def test_the_blessing_comes_after_other_white_dice():
    blessed = governed(
        "priest", "start: year 1 phase 4; blue governor: fairy; green owns: inn market farms; red use priest"
    )
    assert each(blessed, "vp") == [0, 1, 1]
    refused(blessed, "red roll 1 2 3", "rolls 1 white die", "Rolling")
    refused(blessed, "blue roll 1 2 3 + 4 5", "rolls 1 white die", "Rolling")


def test_the_blessing_may_be_withheld():
    unblessed = governed("priest", "start: year 1 phase 4; blue governor: fairy; red pass")
    assert each(unblessed, "vp") == [0, 0, 0]
    refused(unblessed, "red roll 1 2 3 + 4", "rolls 0 white dice", "Rolling")


def test_the_prince_turns_only_his_coloured_dice():
    turned = play(summer("prince", "red owns: inn market farms", red="1 2 3 + 2"), "red use prince")
    assert "red place 15 with 3 4 6 + 2" in turned.options()


def test_the_prince_needs_eight_or_less_with_the_white_dice():
    assert summer("prince", red="2 3 3").options() == ["red use prince", "red pass"]
    assert placing(summer("prince", red="2 3 4"))
    assert placing(summer("prince", "red owns: inn market farms", red="1 2 3 + 3"))


def test_the_prince_comes_after_rerolls_and_before_the_turn_order():
    rolled = governed(
        "prince", "start: year 1 phase 4; red owns: statue; red roll 1 1 1; blue roll 4 4 4; green roll 4 5 5"
    )
    assert "red use prince" not in rolled.options()
    play(rolled, "red reroll statue 1 1 2; red use prince")
    assert rolled.summary()["order"] == ["blue", "red", "green"]


def test_the_princess_starts_with_the_envoy_and_the_first_aid():
    begun = governed("princess")
    assert (counts(begun), player(begun)["envoy"]) == ({"gold": 1, "vp": 1}, True)
    assert (begun.summary()["phase"], counts(begun, "blue")) == (2, {})
    refused(begun, "red roll 1 2 3", "rolls 1 white die", "Rolling")


def test_the_princess_has_no_claim_to_later_aid():
    later = governed("princess", "start: year 2 phase 1; red has: gold 1")
    assert {line.split()[0] for line in later.options()} == {"blue", "green"}


@pytest.mark.parametrize(
    ("lines", "vp"),
    [
        ("red pass; blue place 13 with 3 4 6; green pass", 0),
        ("red pass; blue pass; green place 14 with 4 4 6", 1),
        ("red pass; blue place 15 with 3 4 6 token; green place 14 with 4 4 6", 1),
        ("red place 15 with 3 4 6 token; blue pass; green pass", 0),
    ],
)
def test_the_schemer_scores_once_when_opponents_reach_fourteen(lines, vp):
    placed = governed(
        "schemer",
        "start: year 1 phase 4; red has: tokens 1; blue has: tokens 1;"
        f"red roll 3 4 6; blue roll 3 4 6; green roll 4 4 6; {lines}",
    )
    assert player(all_pass(placed))["vp"] == vp


def test_the_sorcerer_conjures_three_of_column_one_without_points():
    conjured = governed("sorcerer", "start: year 3 phase 1; red use sorcerer statue")
    refused(conjured, "red use sorcerer chapel", "takes exactly one of", "Sorcerer")
    play(conjured, "red use sorcerer guard-tower; red use sorcerer inn")
    assert (player(conjured)["buildings"], counts(conjured)) == (["statue", "inn", "guard-tower"], {})
    assert conjured.options()[0].startswith("blue take")


@pytest.mark.parametrize("year", [1, 2, 4, 5])
def test_the_sorcerer_waits_for_year_three(year):
    assert governed("sorcerer", f"start: year {year} phase 1").options()[0].startswith("red take")


def test_the_sorcerer_takes_what_is_left_of_the_column():
    conjured = governed("sorcerer", "start: year 3 phase 1; red owns: statue inn guard-tower palisade")
    play(conjured, "red use sorcerer barricade")
    assert len(player(conjured)["buildings"]) == 5
    assert conjured.options()[0].startswith("blue take")


def test_a_conjured_building_costs_its_points_when_destroyed():
    year = governed(
        "sorcerer",
        "start: year 3 phase 1; red use sorcerer statue; red pass; blue take gold; green take gold",
    )
    for _season in range(3):
        all_pass(play(year, f"red roll 1 2 3; {OTHERS_ROLL}"))
    play(year, "reinforce 1; enemy goblins 5")
    assert (player(year)["buildings"], player(year)["vp"]) == ([], 1 - 3)  # with the King's reward


def test_conjured_buildings_earn_nothing_from_the_architects_guild_or_the_fountain():
    conjured = governed(
        "sorcerer",
        "start: year 3 phase 1; red strips: F G;"
        "red owns: hidden-refuge woodshop exchange-office architects-guild;"
        "red use sorcerer statue; red use sorcerer fountain",
        modules="rows strips",
    )
    assert (len(player(conjured)["buildings"]), counts(conjured)) == (6, {})


def test_the_tax_collector_spends_the_good_in_the_same_season():
    built = governed(
        "tax-collector",
        "start: year 1 phase 4; blue has: gold 3, stone 2; blue owns: palisade stables stone-wall;"
        "blue roll 1 2 3; red roll 2 2 3; green roll 6 6 6; blue pass; red pass; green pass;"
        "blue build fortress; red take wood",
    )
    assert built.options() == ["red build barricade", "red pass"]


@pytest.mark.parametrize(
    ("seat", "owned", "building"),
    [("blue", "palisade stables", "stone-wall"), ("red", ROW_E.removesuffix(" fortress"), "fortress")],
)
def test_the_tax_collector_ignores_column_three_and_his_own_buildings(seat, owned, building):
    built = summer("tax-collector", f"{seat} has: gold 3, stone 2; {seat} owns: {owned}")
    play(built, f"red pass; blue pass; green pass; {seat} build {building}")
    assert built.summary()["phase"] == 6


def test_the_thief_starts_with_gold_and_so_without_the_kings_aid():
    begun = governed("thief")
    assert counts(begun) == {"gold": 4, "vp": -3}
    assert {line.split()[0] for line in begun.options()} == {"blue", "green"}


def test_bids_are_paid_in_points_on_top_of_the_cards():
    begun = governed(
        "thief", "red bid: 2; blue governor: noble; blue bid: 4; green governor: duke; green bid: 0"
    )
    assert each(begun, "vp") == [-5, 2, 0]


def test_a_joined_game_has_had_its_gifts_and_paid_its_bids():
    joined = governed("thief", "red bid: 2; blue governor: princess; start: year 1 phase 2")
    assert (counts(joined), counts(joined, "blue"), player(joined, "blue")["envoy"]) == ({}, {}, False)


def test_the_tricksters_token_counts_one_two_or_three():
    rolled = summer("trickster", "red has: tokens 2", red="5 5 5")
    ranks = [int(line.split()[2]) for line in rolled.options() if line.endswith("with 5 token")]
    assert sorted(ranks) == [6, 7, 8]
    alone(rolled, "red place 8 with 5 token")
    refused(rolled, "red place 6 with 5 token", "already placed one", "+2 token")


@pytest.mark.parametrize(("line", "vp"), [("red pass", 2), ("red use prince", 0)])
def test_the_university_looks_at_the_dice_that_the_prince_leaves(line, vp):
    header = "red strips: G; red owns: fountain park school university"
    assert player(play(summer("prince", header, modules="rows strips"), line))["vp"] == vp
