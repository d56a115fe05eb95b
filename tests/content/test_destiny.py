"""The destiny deck, with the numbers of its cards and the rulebooks' clarifications."""

import pytest

from tests.support.helpers import ROW_B, alone, counts, each, game, play, player, refused, season

ROLLS = "red roll 1 2 3; blue roll 6 6 6; green roll 6 6 6"
AID = "red take gold; blue take gold; green take gold"
BARRACKS = "guard-tower blacksmith barracks"
TOWN_HALL = "barricade crane town-hall"
EXCHANGE_OFFICE = "red strips: F; red owns: hidden-refuge woodshop exchange-office"


def fated(card, phase, lines="", modules="", year=1):
    return game(f"modules: destiny {modules}; destiny: {card}; start: year {year} phase {phase}; {lines}")


def summer(card, header="", red="1 2 3", modules=""):
    return season(f"modules: destiny {modules}; destiny: {card}; {header}", red, phase=4)


def nobody_places(card, phase, header="", modules=""):
    rolls = "red roll 4 4 5; blue roll 4 5 5; green roll 5 5 6"
    return fated(card, phase, f"{header}; {rolls}; red pass; blue pass; green pass", modules)


def drawing(lines="", modules="", year=1):
    return game(f"modules: destiny {modules}; start: year {year} phase 1; {lines}")


def all_pass(game):
    while (options := game.options()) and options[-1].endswith(" pass"):
        game.play(options[-1])
    return game


def idle_seasons(game, number=3):
    for _season in range(number):
        all_pass(play(game, ROLLS))
    return game


def test_the_deck_has_twenty_eight_kinds_of_card():
    assert len(set(game("modules: destiny").options())) == 28


def test_a_card_lasts_one_year():
    later = fated("the-king-is-in-a-bad-mood", 8, "reinforce 4; enemy zombies 4")
    assert later.summary()["destiny"] is None
    idle_seasons(play(later, f"destiny fog-of-war; {AID}"), 1)
    assert each(later, "vp") == [1, 1, 1]


def test_only_the_king_is_sick_has_a_second_copy():
    later = drawing("past-destiny: famine the-king-is-sick", year=3)
    refused(later, "destiny famine", "out of the deck", "Destiny cards")
    assert "destiny the-king-is-sick" in later.options()
    assert len(later.options()) == 27


def test_good_year_gives_a_white_die_or_else_a_good():
    rolling = fated("good-year", 2, "red has: favour; red take stone")
    assert (counts(rolling), counts(rolling, "blue")) == ({"stone": 1}, {})
    refused(rolling, "red roll 1 2 3 + 4 5", "rolls 1 white die", "Rolling")
    refused(rolling, "blue roll 1 2 3", "rolls 1 white die", "Rolling")


def test_good_year_and_a_blessing_give_one_die_and_a_choice_or_else_both_gifts():
    blessed = fated(
        "good-year", 4, "red governor: priest; green governor: fairy; red use priest", "governors"
    )
    play(blessed, "red use good-year vp; blue use good-year wood; green take stone")
    assert [counts(blessed, seat) for seat in ("red", "blue", "green")] == [
        {"vp": 1},
        {"wood": 1},
        {"vp": 1, "stone": 1},
    ]
    for seat in ("red", "blue", "green"):
        refused(blessed, f"{seat} roll 1 2 3", "rolls 1 white die", "Rolling")


def test_a_sick_king_receives_nobody():
    rolled = summer("the-king-is-sick", "red has: envoy", red="6 6 6")
    refused(rolled, "red place 18 with 6 6 6", "closed to Ann", "The King Is Sick")
    refused(rolled, "red place 18 with 6 6 6 envoy", "closed to Ann", "The King Is Sick")
    assert "red place 17 with 5 6 6" in summer("the-king-is-sick", red="5 6 6").options()


@pytest.mark.parametrize("edition", [1, 2])
def test_the_king_survives_his_first_illness(edition):
    year = idle_seasons(drawing(f"edition: {edition}; destiny the-king-is-sick; {AID}"))
    summary = play(year, "reinforce 4; enemy zombies 4").summary()
    assert (summary["over"], summary["year"]) == (False, 2)


@pytest.mark.parametrize("header", ["edition: 1", "edition: 2; options: king-dies-at-once"])
def test_the_king_dies_at_once(header):
    summary = drawing(f"{header}; past-destiny: the-king-is-sick; destiny the-king-is-sick", year=2).summary()
    assert (summary["over"], summary["year"], summary["phase"]) == (True, 2, 1)


@pytest.mark.parametrize("header", ["edition: 2", "edition: 1; options: king-dies-at-years-end"])
def test_the_king_dies_as_the_year_ends(header):
    year = drawing(f"{header}; past-destiny: the-king-is-sick; destiny the-king-is-sick; {AID}", year=2)
    summary = play(idle_seasons(year), "reinforce 5; enemy zombies 5").summary()
    assert (summary["over"], summary["year"], summary["phase"]) == (True, 2, 8)


def test_a_sudden_death_scores_the_end_with_every_unused_soldier_token():
    ended = drawing(
        "edition: 1; past-destiny: the-king-is-sick; red governor: paladin;"
        f"blue has: gold 4; blue owns: {ROW_B};"
        "red soldier-tokens: 1 1 2 3 4; blue soldier-tokens: 0 1 1 2 3; green soldier-tokens: 0 1 2 3 4;"
        "destiny the-king-is-sick",
        "governors soldier-tokens",
        year=2,
    )
    assert each(ended, "vp") == [11 + 3, 7 + 2, 10]
    assert ended.summary()["winners"] == ["red"]


def test_a_death_at_the_years_end_scores_the_tokens_left_after_the_battle():
    tokens = "; ".join(f"{seat} soldier-tokens: 0 1 2 3 4" for seat in ("red", "blue", "green"))
    ended = fated(
        "the-king-is-sick",
        8,
        f"past-destiny: the-king-is-sick; {tokens}; red governor: paladin; red has: soldiers 1;"
        "red deploy 4; blue deploy 0; green deploy 1; enemy zombies 5",
        "governors soldier-tokens",
        year=2,
    )
    assert each(ended, "vp") == [6 + 3, 10 - 2, 9 - 2]


@pytest.mark.parametrize(("held", "price"), [("tokens", "token"), ("stone", "stone")])
def test_diplomatic_moves_sells_one_point_a_season(held, price):
    bought = nobody_places("diplomatic-moves", 4, f"red has: {held} 2")
    assert counts(play(bought, f"red use diplomatic-moves {price}")) == {"vp": 1, held: 1}
    assert bought.summary()["phase"] == 6


def test_diplomatic_moves_improves_the_town_hall_instead():
    bought = nobody_places("diplomatic-moves", 4, f"red has: tokens 2; red owns: {TOWN_HALL}")
    assert bought.options() == ["red use town-hall token", "red pass"]
    assert counts(play(bought, "red use town-hall token")) == {"vp": 2, "tokens": 1}


def test_diplomatic_moves_improves_the_exchange_office_in_autumn_only():
    header = f"red has: stone 1; {EXCHANGE_OFFICE}"
    assert nobody_places("diplomatic-moves", 4, header, "strips").summary()["phase"] == 6
    bought = nobody_places("diplomatic-moves", 6, header, "strips")
    assert counts(play(bought, "red use exchange-office stone")) == {"vp": 3}


@pytest.mark.parametrize("phase", [2, 4, 6])
@pytest.mark.parametrize(
    ("card", "good"), [("new-forest", "wood"), ("new-mine", "gold"), ("new-quarry", "stone")]
)
def test_new_ground_gives_everyone_a_good_on_four_or_more(card, good, phase):
    assert each(fated(card, phase, f"die {card} 4"), good) == [1, 1, 1]
    assert each(fated(card, phase, f"die {card} 3"), good) == [0, 0, 0]


def test_famine_takes_a_coloured_die_in_autumn_only():
    refused(fated("famine", 6), "blue roll 1 2 3", "rolls 2 coloured dice", "Rolling")
    for phase in (2, 4):
        refused(fated("famine", phase), "blue roll 1 2", "rolls 3 coloured dice", "Rolling")


def test_a_hungry_prince_picks_two_of_his_three_faces():
    rolled = fated(
        "famine", 6, "red governor: prince; red roll 1 2; blue roll 6 6; green roll 6 6", "governors"
    )
    assert set(rolled.options()) == {f"red use prince {dice}" for dice in ("3 4", "3 6", "4 6")} | {
        "red pass"
    }
    assert "red place 9 with 3 6" in play(rolled, "red use prince 3 6").options()


def test_fierce_enemies_are_one_stronger():
    fought = fated(
        "fierce-enemies", 8, "red has: soldiers 2; blue has: soldiers 1; reinforce 4; enemy zombies 4"
    )
    assert each(fought, "vp") == [2, 0, -2]


@pytest.mark.parametrize(("enemy", "die", "gold"), [("orcs 5", 6, 1), ("zombies 6", 6, 0)])
@pytest.mark.parametrize("card", ["fierce-enemies", "green-power"])
def test_makeshift_defenses_look_at_the_printed_strength(card, enemy, die, gold):
    fought = fated(card, 8, f"red owns: makeshift-defenses; reinforce {die}; enemy {enemy}", "rows", year=3)
    defeated = (card, enemy) == ("fierce-enemies", "zombies 6")
    assert counts(fought) == ({"gold": 1, "vp": 1} if gold else {"vp": -2} if defeated else {})


@pytest.mark.parametrize(
    ("enemy", "vp"), [("goblins 2", 0), ("orcs 3", 0), ("barbarians 2", 1), ("zombies 4", 2)]
)
def test_green_power_strengthens_only_goblins_and_orcs(enemy, vp):
    one_above = int(enemy[-1]) + 1
    assert each(fated("green-power", 8, f"reinforce {one_above}; enemy {enemy}"), "vp") == [vp] * 3


def test_heavy_snow_sends_two_soldiers_without_a_roll():
    snowed = fated("heavy-snow", 8, "red has: soldiers 1")
    assert each(snowed, "soldiers") == [3, 2, 2]
    assert all(line.startswith("enemy") for line in snowed.options())


def test_heavy_snow_weakens_a_soldier_token_and_bars_the_zero():
    snowed = fated("heavy-snow", 8, modules="soldier-tokens")
    refused(snowed, "red deploy 0", "cannot be played", "Heavy Snow")
    play(snowed, "red deploy 4; blue deploy 1; green deploy 2")
    assert each(snowed, "soldiers") == [3, 0, 1]
    assert player(snowed)["soldier-tokens"] == [0, 1, 1, 2, 3]


ACADEMY = "red owns: makeshift-defenses recruiting-office training-camp military-academy"


@pytest.mark.parametrize(("die", "soldiers"), [(1, 2), (3, 3), (6, 6)])
def test_the_military_academy_rolls_against_the_snows_two(die, soldiers):
    snowed = fated("heavy-snow", 8, f"{ACADEMY}; red use military-academy {die}", "rows")
    assert each(snowed, "soldiers") == [soldiers, 2, 2]


def test_the_military_academy_rolls_against_the_weakened_token():
    lines = f"{ACADEMY}; red deploy 3; blue deploy 3; green deploy 3; red use military-academy 5"
    assert each(fated("heavy-snow", 8, lines, "rows soldier-tokens"), "soldiers") == [3, 2, 2]


def starry(dice, header="", modules=""):
    """Red holds no goods, and is about to place."""
    return drawing(
        f"{header}; red owns: inn; destiny rising-stars; blue take gold; green take gold;"
        f"red roll {dice}; blue roll 6 6 6; green roll 6 6 6",
        modules,
    )


@pytest.mark.parametrize(
    ("rank", "roll", "dice", "star"),
    [
        (1, "1 2 3", "1", {"gold": 1}),
        (10, "1 4 6", "4 6", {"gold": 1}),
        (4, "1 2 3", "1 3", {"wood": 1}),
        (15, "4 5 6", "4 5 6", {"wood": 1}),
        (5, "1 2 3", "2 3", {"stone": 1}),
        (16, "4 6 6", "4 6 6", {"stone": 1}),
        (6, "1 2 6", "6", {"tokens": 1}),
        (13, "3 4 6", "3 4 6", {"tokens": 1}),
        (3, "1 2 3", "3", {}),
    ],
)
def test_a_rising_star_is_taken_as_the_dice_are_placed(rank, roll, dice, star):
    assert counts(play(starry(roll), f"red place {rank} with {dice}")) == star


def test_rising_stars_are_not_refilled():
    year = all_pass(play(starry("1 2 3"), "red place 5 with 2 3"))
    assert player(play(year, f"{ROLLS}; red place 5 with 2 3"))["stone"] == 1


def test_leftover_stars_go_with_the_year():
    year = idle_seasons(all_pass(starry("1 2 3")), 2)
    play(year, f"reinforce 4; enemy zombies 4; destiny famine; blue take gold; green take gold; {ROLLS}")
    assert player(play(year, "red place 5 with 2 3"))["stone"] == 0


def test_the_duke_keeps_the_star_of_the_advisor_he_leaves():
    moved = starry("1 2 3", "red governor: duke", "governors")
    alone(moved, "red place 5 with 2 3; red pass; red use duke; red take gold gold")
    assert counts(moved) == {"stone": 1, "gold": 2, "tokens": 1}


def test_no_star_lies_on_the_politician():
    assert (
        counts(
            play(starry("1 2 3", "red governor: politician", "governors"), "red place 5 with 2 3 politician")
        )
        == {}
    )


def dealt(red, blue, header="", modules=""):
    marks = f"red use secret-deals {red}; blue use secret-deals {blue}; green use secret-deals 18"
    return drawing(f"{header}; destiny secret-deals; {marks}; {AID}; {ROLLS}", modules)


def test_secret_deals_close_the_advisors_that_only_others_marked():
    marked = dealt(1, 2)
    refused(marked, "red place 2 with 2", "closed to Ann", "Secret Deals")
    assert {"red place 1 with 1", "red place 3 with 3"} <= set(marked.options())
    assert "red place 2 with 2" in dealt(2, 2).options()


def test_secret_deals_are_made_in_turn_order():
    marking = drawing("order: green red blue; destiny secret-deals")
    assert {line.split()[0] for line in marking.options()} == {"green"}


def test_a_secret_deal_closes_the_politician_unless_his_owner_marks_him_too():
    politician = "red governor: politician", "governors"
    marked = dealt(1, "5 politician", *politician)
    refused(marked, "red place 5 with 2 3 politician", "closed to Ann", "Secret Deals")
    assert "red place 5 with 2 3" in marked.options()
    assert "red place 5 with 2 3 politician" in dealt("5 politician", "5 politician", *politician).options()


def test_marking_the_politician_does_not_open_him_to_an_opponent():
    marked = dealt("5 politician", 1, "blue governor: politician", "governors")
    refused(marked, "red place 5 with 2 3 politician", "Ann has no", "Influencing advisors")


def spent(card, owned, lines, header="", modules=""):
    rich = f"red has: gold 12, wood 12, stone 12, envoy; red owns: {owned}; {header}"
    built = player(play(nobody_places(card, 4, rich, modules), lines))
    return tuple(12 - built[good] for good in ("gold", "wood", "stone"))


def test_urban_expansion_raises_columns_three_and_four_without_tools():
    assert spent("urban-expansion", "statue", "red build chapel") == (3, 0, 1)
    assert spent("urban-expansion", "statue chapel", "red build church") == (4, 1, 2)
    both = "red build church; red build cathedral envoy"
    assert spent("urban-expansion", "statue chapel", both) == (4 + 6, 1, 2 + 3)


def test_urban_expansion_lowers_columns_one_and_two_with_a_crane():
    both = "red build statue; red build chapel envoy; red use chapel gold gold gold"
    assert spent("urban-expansion", "barricade crane", both) == (1 + 3, 0, 0)
    assert spent("urban-expansion", "barricade crane statue chapel", "red build church") == (2, 1, 2)


def test_urban_expansion_counts_the_woodshop_as_a_crane():
    woodshop = "hidden-refuge woodshop"
    assert spent("urban-expansion", woodshop, "red build palisade", "red strips: F", "strips") == (0, 1, 0)


def test_military_funds_halve_the_price_or_pay_the_barracks():
    funded = fated("military-funds", 7, f"red has: wood 2; blue owns: {BARRACKS}")
    assert each(funded, "gold") == [0, 1, 0]
    play(funded, "red recruit wood wood; blue recruit gold")
    assert each(funded, "soldiers") == [2, 1, 0]


@pytest.mark.parametrize(
    ("owned", "roll", "rank", "soldiers"),
    [
        ("inn", "1 2 2", 5, 2),
        ("inn", "3 3 4", 10, 3),
        ("inn", "3 4 6", 13, 0),
        ("palisade stables", "3 3 4", 10, 3),
        ("palisade stables", "3 4 6", 13, 1),
        ("palisade stables", "6 6 6", 18, 3),
    ],
)
def test_call_to_arms_lends_stables_or_rewards_them(owned, roll, rank, soldiers):
    paid = alone(summer("call-to-arms", f"red owns: {owned}", roll), f"red place {rank} with {roll}")
    assert player(paid)["soldiers"] == soldiers


def test_call_to_arms_begins_at_rank_eleven():
    paid = summer("call-to-arms", "red owns: palisade stables", "3 4 4")
    assert player(alone(paid, "red place 11 with 3 4 4; red take gold stone"))["soldiers"] == 1


def test_lasting_situation_repeats_last_years_card():
    year = drawing(
        f"past-destiny: famine the-king-is-in-a-good-mood; destiny lasting-situation; {AID}", year=3
    )
    assert year.summary()["destiny"] == "the-king-is-in-a-good-mood"
    assert each(idle_seasons(year, 1), "vp") == [2, 2, 2]


def test_lasting_situation_is_replaced_in_the_first_year():
    year = game("modules: destiny; destiny lasting-situation")
    refused(year, "destiny lasting-situation", "out of the deck", "Destiny cards")
    assert play(year, "destiny famine").summary()["destiny"] == "famine"


def test_lasting_situation_lays_the_stars_anew():
    year = drawing(f"past-destiny: rising-stars; destiny lasting-situation; {AID}; {ROLLS}", year=2)
    assert player(play(year, "red place 5 with 2 3"))["stone"] == 1


def test_a_lasting_illness_kills_the_king():
    assert drawing("edition: 1; past-destiny: the-king-is-sick; destiny lasting-situation", year=2).summary()[
        "over"
    ]


def test_fog_of_war_turns_a_peek_into_a_token():
    paid = alone(summer("fog-of-war", red="3 3 4"), "red place 10 with 3 3 4")
    assert counts(paid) == {"soldiers": 2, "tokens": 1}
    watched = drawing("red strips: D; red owns: watchtower; destiny fog-of-war", "strips", year=4)
    assert each(watched, "tokens") == [1, 0, 0]


def test_only_one_enemy_of_a_pincer_movement_attacks():
    fought = fated("pincer-movement", 8, "reinforce 5; enemy zombies 4")
    assert (fought.summary()["year"], each(fought, "vp")) == (2, [2, 2, 2])


def test_the_tax_is_two_gold_and_two_points_for_each_unpaid():
    taxed = all_pass(
        nobody_places("tax-increase", 6, "red has: gold 3; blue has: gold 1; green has: stone 1")
    )
    assert (each(taxed, "gold"), each(taxed, "vp")) == ([1, 0, 0], [0, -2, -4])


@pytest.mark.parametrize(
    ("price", "left"), [("wood", {"wood": 2, "vp": 2}), ("wood wood", {"wood": 1, "vp": 4})]
)
def test_the_royal_fleet_buys_up_to_two_wood(price, left):
    selling = play(nobody_places("royal-fleet", 6, "red has: wood 3"), "red pass")
    refused(selling, "red use royal-fleet wood wood wood", "takes exactly one of", "Royal Fleet")
    assert counts(play(selling, f"red use royal-fleet {price}")) == left
    assert selling.summary()["phase"] > 6


def test_the_military_parade_rewards_all_who_have_the_most_soldiers():
    armies = "red has: soldiers 2; blue has: soldiers 1; green has: soldiers 2"
    assert each(nobody_places("military-parade", 6, armies), "vp") == [1, 0, 1]


@pytest.mark.parametrize("card", ["tax-increase", "royal-fleet", "military-parade", "flood"])
def test_autumns_cards_rest_in_summer(card):
    rested = play(nobody_places(card, 4, "red has: gold 1, wood 1, stone 1, soldiers 1"), "red pass")
    assert rested.summary()["phase"] == 6
    assert counts(rested) == {"gold": 1, "wood": 1, "stone": 1, "soldiers": 1}


def test_sworn_enemies_double_the_best_armys_point():
    fought = fated("sworn-enemies", 8, "red has: soldiers 1; reinforce 3; enemy barbarians 2")
    assert each(fought, "vp") == [2, 0, 0]


def test_the_flood_takes_two_stone_or_else_points_or_a_building():
    header = "red has: stone 3; blue has: stone 1; red owns: inn; blue owns: inn; green owns: statue inn"
    flooded = nobody_places("flood", 6, header)
    assert (each(flooded, "stone"), each(flooded, "vp")) == ([1, 0, 0], [0, -2, -3])
    assert each(flooded, "buildings") == [["inn"]] * 3


def test_snobbish_advisors_lower_fives_and_sixes():
    rolled = summer("snobbish-advisors", "red owns: inn market farms", red="1 4 6 + 5")
    assert "red place 12 with 1 4 4 + 3" in rolled.options()


def test_snobbish_advisors_lower_rerolls_too():
    rolled = play(summer("snobbish-advisors", "red owns: statue", red="4 6 6"), "red reroll statue 4 4 5")
    assert "red place 11 with 3 4 4" in rolled.options()


def test_snobbish_advisors_leave_the_kings_die_alone():
    assert each(fated("snobbish-advisors", 8, "reinforce 6"), "soldiers") == [6, 6, 6]


def test_unruly_workers_add_one_gold_to_every_building():
    assert spent("unruly-workers", "inn", "red build barricade") == (1, 1, 0)
    assert spent("unruly-workers", "statue chapel barricade crane", "red build church") == (3, 1, 2)


@pytest.mark.parametrize(("mood", "vp"), [("good", 2), ("bad", 0)])
def test_the_kings_mood_doubles_or_cancels_his_reward(mood, vp):
    assert each(fated(f"the-king-is-in-a-{mood}-mood", 3, "blue owns: inn"), "vp") == [0, vp, 0]


def test_neighbouring_realms_swap_one_good_after_building():
    card = "trade-with-neighbouring-realms"
    trading = nobody_places(card, 4, "red has: gold 4")
    assert trading.options() == ["red build statue", "red pass"]
    play(trading, "red build statue")
    assert set(trading.options()) == {
        f"red use {card} gold for wood",
        f"red use {card} gold for stone",
        "red pass",
    }
    assert counts(play(trading, f"red use {card} gold for stone")) == {"vp": 3, "gold": 1, "stone": 1}
    assert trading.summary()["phase"] == 6
