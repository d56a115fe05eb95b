"""Rows A and G and the seven strips, played against numbers that are written down a second time here."""

import pytest

from companion import IllegalMove
from companion._cli import main
from tests.support.helpers import (
    ROW_B,
    ROW_C,
    ROW_D,
    ROW_E,
    ROW_F,
    alone,
    counts,
    each,
    game,
    play,
    player,
    refused,
    season,
)

SPRING, SUMMER, AUTUMN = SEASONS = 2, 4, 6

# Gold, wood, stone and VP, under the strip's letter and the row's buildings.
SHEET = {
    ("", "sawmill quarry goldsmith mint"): "0211 1122 2223 6115",
    ("", "makeshift-defenses recruiting-office training-camp military-academy"): "0010 1101 1202 2113",
    ("A", "tiltyard circus-arena gladiator-school colosseum"): "1200 1302 2124 2046",
    ("B", "bridge altar monastery basilica"): "0024 2024 1225 4128",
    ("C", "brewery bazaar vineyard port"): "1100 1211 2301 1222",
    ("D", "watchtower armory troop-quarters alchemists-guild"): "1010 0211 1303 2225",
    ("E", "stakewall griffin-ranch ramparts manor"): "0100 1022 2012 3115",
    ("F", "hidden-refuge woodshop exchange-office architects-guild"): "0100 0111 2112 1223",
    ("G", "fountain park school university"): "0010 0201 1202 2112",
}
ROWS = [*SHEET, *(("", row) for row in (ROW_B, ROW_C, ROW_D, ROW_E, ROW_F))]
PLACES = {name: (strip, row.split()[:n]) for strip, row in ROWS for n, name in enumerate(row.split())}


def province(owned="", has="", planned=""):
    """Red owns these and all to their left, and is ready to build the planned one."""
    places = [PLACES[name] for name in (*owned.split(), *planned.split())]
    buildings = dict.fromkeys([*(name for _strip, left in places for name in left), *owned.split()])
    strips = " ".join(sorted({strip for strip, _left in places if strip}))
    lines = {"red strips": strips, "red owns": " ".join(buildings), "red has": has}
    return "; ".join(["modules: rows strips", *(f"{key}: {text}" for key, text in lines.items() if text)])


def ending(header, phase=SUMMER, red="4 5 6"):
    """Red has placed and built nothing."""
    table = alone(season(header, red=red, phase=phase), "red pass")
    building = any(line.startswith("red build") for line in table.options())
    return alone(table, "red pass") if building else table


def build(name, has, owned="", phase=SPRING, year=1):
    table = season(province(owned, has, planned=name), red="4 5 6", phase=phase, year=year)
    return alone(table, f"red pass; red build {name}")


def winter(header, lines="", year=3):
    return game(f"start: year {year} phase 8; {header}; {lines}")


def added_strength(owned, year, enemy, has="", payment=""):
    """Found from the fewest soldiers that win. The King sends one."""
    for soldiers in range(10):
        header = province(owned, f"soldiers {soldiers} {has}")
        if player(winter(header, f"reinforce 1; {payment}; enemy {enemy}", year))["vp"] > 0:
            return int(enemy.split()[1]) - soldiers
    raise AssertionError("no army wins")


@pytest.mark.parametrize(
    ("name", "numbers"),
    [pair for (_strip, row), text in SHEET.items() for pair in zip(row.split(), text.split(), strict=True)],
)
def test_cost_and_points(name, numbers):
    gold, wood, stone, vp = map(int, numbers)
    wood -= name in ("exchange-office", "architects-guild")  # The Woodshop stands to their left.
    phase = SUMMER if name == "port" else AUTUMN  # No white die from the Vineyard.
    built = build(name, f"gold {gold}, wood {wood}, stone {stone}", phase=phase, year=4)
    assert player(built)["buildings"][-1] == name
    assert player(built)["vp"] == vp + (name == "colosseum")
    assert [player(built)[good] for good in ("gold", "wood", "stone")] == [0, 0, 0]


def test_a_strip_hides_the_row_under_it_for_its_owner_only():
    spring = season("modules: strips; red strips: B; red has: gold 2, stone 2; blue has: gold 2, stone 2")
    play(spring, "red pass; blue pass; green pass")
    assert {"red build bridge", "red build statue"} & set(spring.options()) == {"red build bridge"}
    play(spring, "red pass")
    assert {"blue build bridge", "blue build statue"} & set(spring.options()) == {"blue build statue"}


WORKSHOPS = [
    ("sawmill", "wood", {"wood": 1, "gold": 2}),
    ("quarry", "stone", {"stone": 1, "gold": 3}),
    ("goldsmith", "gold", {"gold": 1, "vp": 1, "soldiers": 1}),
]


@pytest.mark.parametrize(("name", "price", "after"), WORKSHOPS)
@pytest.mark.parametrize(("mint", "phase"), [("", SUMMER), *(("mint", phase) for phase in SEASONS)])
def test_a_workshop_trades_once_in_summer_and_with_the_mint_in_every_season(name, price, after, mint, phase):
    header = province(f"{name} {mint}", f"{price} 2") + f"; blue owns: {ROW_B} inn"
    table = play(ending(header, phase), f"red use {name} {price}")
    assert {key: player(table)[key] for key in after} == after
    assert f"red use {name} {price}" not in table.options()


@pytest.mark.parametrize("phase", [SPRING, AUTUMN])
def test_without_the_mint_the_workshops_rest_in_spring_and_autumn(phase):
    table = ending(province("goldsmith", "gold 1, wood 1, stone 1"), phase)
    assert table.summary()["phase"] > phase
    assert counts(table).keys() - {"vp"} == {"gold", "wood", "stone"}


def test_a_workshop_takes_only_its_own_good_and_may_be_declined():
    summer = ending(province("sawmill", "wood 1, stone 1"))
    assert summer.options() == ["red use sawmill wood", "red pass"]
    assert counts(play(summer, "red pass")) == {"wood": 1, "stone": 1}


def test_a_building_works_at_the_end_of_the_season_that_built_it():
    summer = build("sawmill", "wood 3, stone 1", phase=SUMMER)
    assert counts(play(summer, "red use sawmill wood")) == {"gold": 2, "vp": 1}


@pytest.mark.parametrize(
    ("owned", "year", "enemy", "added"),
    [
        ("makeshift-defenses", 3, "orcs 5", 1),
        ("makeshift-defenses", 3, "zombies 6", 0),
        ("circus-arena", 3, "orcs 5", 0),
        ("gladiator-school", 3, "orcs 5", 1),
        ("watchtower", 3, "zombies 6", 1),
        ("armory", 3, "orcs 5", 1 + 2),
        ("armory", 5, "dragons 9", 1 + 2),
        ("armory", 3, "zombies 6", 1),
        ("armory", 3, "demons 6", 1),
        ("alchemists-guild", 3, "zombies 6", 1 + 1),
        ("stakewall", 3, "orcs 5", 1),
    ],
)
def test_strength(owned, year, enemy, added):
    assert added_strength(owned, year, enemy) == added


def test_makeshift_defenses_go_by_the_printed_strength():
    header = province("makeshift-defenses", "soldiers 4").replace("strips", "strips destiny")
    drawn = winter(f"{header}; destiny: fierce-enemies", "reinforce 1; enemy orcs 5")
    assert (counts(drawn), player(drawn)["buildings"]) == ({}, ["makeshift-defenses"])


def test_the_recruiting_office_takes_tokens_for_any_number_of_soldiers():
    table = game(f"start: year 1 phase 7; {province('recruiting-office', 'gold 1, tokens 3')}")
    assert counts(play(table, "red recruit gold token token token")) == {"soldiers": 2}


def test_with_the_barracks_one_token_buys_a_soldier():
    table = game(f"start: year 1 phase 7; {province('recruiting-office barracks', 'tokens 2')}")
    assert counts(play(table, "red recruit token token")) == {"soldiers": 2}


def test_tokens_buy_no_soldiers_without_the_recruiting_office():
    table = game(f"start: year 1 phase 7; {province('makeshift-defenses', 'gold 2, tokens 2')}")
    assert table.options() == ["red recruit gold gold", "red pass"]


@pytest.mark.parametrize(
    ("phase", "before", "after"),
    [(AUTUMN, 0, 1), (AUTUMN, 1, 2), (AUTUMN, 2, 2), (SPRING, 0, 0), (SUMMER, 0, 0)],
)
def test_training_camp(phase, before, after):
    assert player(ending(province("training-camp", f"soldiers {before}"), phase))["soldiers"] == after


@pytest.mark.parametrize(("own", "soldiers"), [(1, 3), (3, 3), (4, 4), (6, 6)])
def test_the_military_academy_keeps_the_better_die(own, soldiers):
    table = winter(province("military-academy"), f"reinforce 3; red use military-academy {own}")
    assert each(table, "soldiers") == [soldiers, 3, 3]


def test_the_military_academy_does_not_roll_against_a_six():
    assert {line.split()[0] for line in winter(province("military-academy"), "reinforce 6").options()} == {
        "enemy"
    }


@pytest.mark.parametrize(("owned", "in_summer"), [("tiltyard", 1), ("circus-arena", 2)])
def test_tiltyard_and_circus_arena_score_in_summer_only(owned, in_summer):
    header = f"{province(owned)}; blue owns: {ROW_B}"
    assert [player(ending(header, phase))["vp"] for phase in SEASONS] == [0, in_summer, 0]


@pytest.mark.parametrize(("rival", "points"), [(1, [1, 3, 1]), (2, [1, 3, 1]), (3, [0, 2, 0])])
def test_the_colosseum_scores_unless_someone_has_more_soldiers(rival, points):
    header = f"{province('colosseum', 'soldiers 2')}; green has: soldiers {rival}; blue owns: {ROW_B} inn"
    assert [player(ending(header, phase))["vp"] for phase in SEASONS] == points


def test_the_altar_rerolls_everything_once_on_nine_or_less():
    spring = play(season(province("altar"), red="2 3 4"), "red reroll altar 1 1 1")
    assert "red place 3 with 1 1 1" in spring.options()
    assert "red place 10 with 3 3 4" in season(province("altar"), red="3 3 4").options()


@pytest.mark.parametrize(("white", "asked"), [(3, "reroll"), (4, "place")])
def test_the_altar_counts_white_dice(white, asked):
    assert season(province("altar", "favour"), red=f"1 2 3 + {white}").options()[0].split()[1] == asked


@pytest.mark.parametrize(
    ("phase", "has", "vp"),
    [(SUMMER, "", 1), (SUMMER, "tokens 2", 1), (SUMMER, "stone 1", 0), (SPRING, "", 0), (AUTUMN, "", 0)],
)
def test_the_monastery_rewards_a_summer_without_goods(phase, has, vp):
    assert player(ending(f"{province('monastery', has)}; blue owns: {ROW_B}", phase))["vp"] == vp


def test_the_building_next_in_line_falls_for_the_basilica():
    beaten = winter(province("basilica farms", "vp 20"), "reinforce 1; enemy orcs 5")
    assert player(beaten)["buildings"] == ["bridge", "altar", "basilica", "inn", "market", "farms"]
    assert counts(beaten) == {"vp": 15}


def test_another_fourth_building_falls_before_the_basilicas_row():
    beaten = winter(province("basilica embassy", "vp 20"), "reinforce 1; enemy orcs 5")
    assert {"basilica", "monastery", "embassy"} & set(player(beaten)["buildings"]) == {
        "basilica",
        "monastery",
    }
    assert counts(beaten) == {"vp": 16}


def test_a_lone_basilica_loses_nothing():
    beaten = winter("modules: strips; red strips: B; red owns: basilica", "reinforce 1; enemy orcs 5")
    assert (player(beaten)["buildings"], counts(beaten)) == (["basilica"], {})


def test_what_fell_left_of_the_basilica_is_rebuilt_from_the_left():
    header = "modules: strips; red strips: B; red owns: bridge basilica; red has: gold 9, wood 9, stone 9"
    autumn = alone(season(header, phase=AUTUMN), "red pass")
    row = {f"red build {name}" for name in ("bridge", "altar", "monastery", "basilica")}
    assert row & set(autumn.options()) == {"red build altar"}
    assert player(play(autumn, "red build altar"))["buildings"] == ["bridge", "altar", "basilica"]
    assert player(autumn)["vp"] == 4


@pytest.mark.parametrize(
    ("phase", "soldiers", "after"),
    [(SUMMER, 2, {"soldiers": 1, "vp": 1, "tokens": 1}), (SUMMER, 0, {}), (AUTUMN, 2, {"soldiers": 2})],
)
def test_the_brewery_takes_one_soldier_without_asking(phase, soldiers, after):
    assert counts(ending(province("brewery", f"soldiers {soldiers}"), phase)) == after


def test_the_bazaar_sends_one_coloured_die_to_any_rank_up_to_six():
    spring = season(province("bazaar", "favour, tokens 1"), red="2 2 2 + 5")
    assert {line for line in spring.options() if "bazaar" in line} == {
        f"red place {rank} with 2 bazaar" for rank in (1, 3, 4, 5, 6)
    }


def test_the_bazaar_works_once_a_season():
    summer = alone(season(province("bazaar"), red="6 6 6", phase=SUMMER), "red place 3 with 6 bazaar")
    assert summer.options() == ["red place 6 with 6", "red place 12 with 6 6", "red pass"]
    assert counts(alone(summer, "red pass; red pass")) == {"wood": 1}


def test_the_bazaar_reaches_only_the_politicians_lower_advisor():
    header = province("bazaar").replace("rows", "governors") + "; red governor: politician"
    options = season(header, red="1 1 1").options()
    assert [line.split()[2] for line in options if "bazaar" in line and "politician" in line] == ["5"]


@pytest.mark.parametrize(("phase", "dice"), [(SPRING, "0 white"), (SUMMER, "0 white"), (AUTUMN, "1 white")])
def test_the_vineyard_adds_a_white_die_in_autumn(phase, dice):
    table = game(f"start: year 1 phase {phase}; {province('vineyard')}")
    refused(table, "red roll 1 2 3 + 4 5", dice, "Rolling")


@pytest.mark.parametrize("phase", SEASONS)
def test_the_port_gives_a_good_before_each_roll(phase):
    table = game(f"start: year 1 phase {phase}; {province('port')}")
    assert table.options() == ["red take gold", "red take wood", "red take stone"]
    assert counts(play(table, "red take stone")) == {"stone": 1}


@pytest.mark.parametrize(("year", "peeks"), [(3, 0), (4, 1), (5, 1)])
def test_the_watchtower_peeks_as_the_last_two_years_begin(year, peeks, tmp_path, capsys):
    path = tmp_path / "game.txt"
    path.write_text(game(f"start: year {year} phase 1; {province('watchtower')}").record(), encoding="utf-8")
    main(["replay", str(path)])
    assert capsys.readouterr().out.count("Watchtower") == peeks


@pytest.mark.parametrize(
    ("soldiers", "rival", "kept"), [(3, 0, 1), (3, 6, 1), (3, 7, 0), (1, 0, 0), (0, 0, 0)]
)
def test_troop_quarters_keep_a_soldier_of_the_strongest_victor(soldiers, rival, kept):
    header = f"{province('troop-quarters', f'soldiers {soldiers}')}; blue has: soldiers {rival}"
    assert each(winter(header, "reinforce 1; enemy orcs 5"), "soldiers") == [kept, 0, 0]


@pytest.mark.parametrize(("payment", "added"), [("red use alchemists-guild gold", 3), ("red pass", 1)])
def test_the_alchemists_guild_gives_three_for_a_gold(payment, added):
    watchtower = 1
    assert added_strength("alchemists-guild", 3, "zombies 6", "gold 2", payment) == watchtower + added


@pytest.mark.parametrize(("payment", "added"), [("red use ramparts stone", 1), ("red pass", 0)])
def test_ramparts_win_a_draw_paid_or_not(payment, added):
    stakewall = draw = 1
    assert added_strength("ramparts", 3, "zombies 6", "stone 2", payment) == stakewall + draw + added


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize(
    "lines",
    [
        "red use ramparts stone; red use alchemists-guild gold; reinforce 1; enemy zombies 6",
        "red use alchemists-guild gold; red use ramparts stone; enemy zombies 6; reinforce 1",
        "red use ramparts stone; reinforce 1; red use alchemists-guild gold; enemy zombies 6",
        "reinforce 1; red use alchemists-guild gold; red use ramparts stone; enemy zombies 6",
    ],
)
def test_strength_is_bought_on_either_side_of_the_kings_die(edition, lines):
    header = f"edition: {edition}; {province('ramparts alchemists-guild', 'gold 2, stone 2')}"
    # A draw at 6, won by the Ramparts. The Troop Quarters keep the soldier.
    assert counts(winter(header, lines)) == {"gold": 1, "stone": 1, "vp": 2, "soldiers": 1}


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize("before", ["", "reinforce 1"])
@pytest.mark.parametrize(("name", "price"), [("ramparts", "stone"), ("alchemists-guild", "gold")])
def test_the_enemy_stays_hidden_until_payments_are_settled(edition, before, name, price):
    table = winter(f"edition: {edition}; {province(name, f'{price} 1')}", before)
    with pytest.raises(IllegalMove):
        table.play("enemy zombies 6")
    play(table, "red pass; enemy zombies 6")
    with pytest.raises(IllegalMove):
        table.play(f"red use {name} {price}")


def test_a_payment_for_strength_lasts_one_winter():
    table = winter(province("ramparts", "stone 2"), "red use ramparts stone; reinforce 5; enemy zombies 6")
    play(table, "blue take gold; green take gold")
    for _season in SEASONS:
        play(table, "red roll 6 6 6; blue roll 6 6 6; green roll 6 6 6")
        while table.options()[-1:] and table.options()[-1].endswith(" pass"):
            table.play(table.options()[-1])
    before = player(table)["vp"]
    assert player(play(table, "reinforce 6; red pass; enemy zombies 7"))["vp"] == before - 2


def test_the_kings_soldiers_do_not_man_the_stakewall():
    assert counts(winter(province("stakewall"), "reinforce 5; enemy zombies 6")) == {"vp": -2}


def test_a_recruit_mans_the_stakewall():
    table = game(f"start: year 3 phase 7; {province('stakewall', 'gold 2')}; red recruit gold gold")
    assert counts(play(table, "reinforce 5; enemy zombies 6")) == {"vp": 2}


@pytest.mark.parametrize(("name", "gain"), [("griffin-ranch", {"soldiers": 1}), ("university", {"vp": 2})])
@pytest.mark.parametrize(
    ("roll", "low"), [("2 3 4", True), ("3 3 4", False), ("1 2 3 + 3", True), ("1 2 3 + 4", False)]
)
def test_a_total_of_nine_or_less_with_white_dice_counted(name, gain, roll, low):
    assert counts(season(province(name, "favour" * ("+" in roll)), red=roll)) == (gain if low else {})


@pytest.mark.parametrize(
    ("answer", "vp"), [("pass", 2), ("reroll chapel 2 3 4", 2), ("reroll chapel 2 4 4", 0)]
)
def test_example_v_the_university_waits_for_the_chapel(answer, vp):
    spring = season(province("chapel university"), red="1 2 3")
    assert counts(spring) == {}
    assert player(play(spring, f"red {answer}"))["vp"] == vp


def test_example_vi_one_roll_serves_the_university_and_the_griffin_ranch():
    assert counts(season(province("university griffin-ranch"), red="1 2 3")) == {"vp": 2, "soldiers": 1}


def test_the_manor_doubles_the_card_but_not_the_best_armys_point():
    won = winter(province("manor", "soldiers 6"), "reinforce 1; enemy demons 6", year=4)
    assert counts(won) == {"gold": 2, "vp": 2 + 1}


def test_the_manors_two_goods_may_differ():
    won = winter(province("manor", "soldiers 7"), "reinforce 1; enemy orcs 7", year=4)
    assert counts(play(won, "red take wood; red take gold")) == {"gold": 1, "wood": 1, "vp": 1}


def test_the_manor_doubles_no_penalty():
    assert counts(winter(province("manor"), "reinforce 1; enemy zombies 6")) == {"vp": -2}


def test_the_hidden_refuge_saves_points_and_no_goods():
    beaten = winter(province("hidden-refuge", "gold 3, vp 5"), "reinforce 1; enemy demons 6")
    assert counts(beaten) == {"gold": 1, "vp": 5}


def test_the_hidden_refuge_does_not_save_a_fallen_buildings_points():
    beaten = winter(province("hidden-refuge statue", "vp 5"), "reinforce 1; enemy goblins 4")
    assert (counts(beaten), player(beaten)["buildings"]) == ({"vp": 2}, ["hidden-refuge"])


def test_a_hidden_refuge_protects_in_the_battle_that_destroys_it():
    beaten = winter(province("hidden-refuge", "vp 5"), "reinforce 1; enemy goblins 4")
    assert (counts(beaten), player(beaten)["buildings"]) == ({"vp": 5}, [])


@pytest.mark.parametrize(("name", "wood"), [("market", 2), ("farms", 2), ("church", 0), ("cathedral", 0)])
def test_the_woodshop_saves_a_wood_in_the_last_two_columns(name, wood):
    assert player(build(name, "gold 9, wood 9, stone 9", owned="woodshop"))["wood"] == 9 - wood


def test_the_exchange_office_sells_two_points_once_for_a_good():
    autumn = ending(province("exchange-office", "gold 2, tokens 1"), AUTUMN)
    assert autumn.options() == ["red use exchange-office gold", "red pass"]
    assert counts(play(autumn, "red use exchange-office gold")) == {"gold": 1, "tokens": 1, "vp": 2}
    assert autumn.summary()["phase"] == 8


@pytest.mark.parametrize("phase", [SPRING, SUMMER])
def test_the_exchange_office_is_shut_before_autumn(phase):
    assert ending(province("exchange-office", "gold 1"), phase).summary()["phase"] == phase + 2


def test_the_architects_guild_scores_for_each_later_building_of_its_owner():
    header = province("architects-guild", "gold 3, wood 1, envoy") + "; blue has: gold 2"
    summer = alone(season(header, phase=SUMMER), "red pass; red build statue")
    assert player(play(summer, "red build inn envoy; blue build statue"))["vp"] == (3 + 1) + (0 + 1)


def test_the_architects_guild_takes_only_its_own_points_when_it_falls():
    beaten = winter(province("architects-guild", "vp 10"), "reinforce 1; enemy barbarians 8", year=5)
    assert beaten.summary()["over"]
    assert counts(beaten) == {"vp": 7}


@pytest.mark.parametrize(("rival", "vp"), [("statue", 3), (ROW_D, 3), (f"{ROW_D} inn", 0)])
def test_the_architects_guild_ends_with_three_points_for_the_most_buildings(rival, vp):
    assert player(game(f"start: end; {province('architects-guild')}; blue owns: {rival}"))["vp"] == vp


@pytest.mark.parametrize(("year", "vp"), [(1, 3), (2, 2), (3, 1), (4, 0), (5, 0)])
def test_the_fountain_scores_less_each_year(year, vp):
    assert player(build("fountain", "stone 1", phase=AUTUMN, year=year))["vp"] == vp


def test_the_fountain_scores_for_no_other_building():
    assert counts(build("park", "wood 2", phase=AUTUMN)) == {"vp": 1}


@pytest.mark.parametrize(
    ("last", "vp"), [("red place 5 with 5", 1), ("red pass", 0), ("red place 2 with 2 envoy", 0)]
)
def test_the_park_needs_three_different_advisors(last, vp):
    roll = "2 3 2" if "envoy" in last else "2 3 5"
    summer = season(province("park", "envoy"), red=roll, phase=SUMMER)
    alone(summer, f"red place 2 with 2; red place 3 with 3; {last}; red pass")
    assert (player(summer)["vp"], summer.summary()["phase"]) == (vp, AUTUMN)


@pytest.mark.parametrize(("answer", "vp"), [("recruit gold gold", 2), ("pass", 0)])
def test_the_school_needs_three_soldiers_and_counts_recruits_but_not_the_kings(answer, vp):
    table = game(f"start: year 1 phase 7; {province('school', 'gold 2, soldiers 2')}")
    assert player(play(table, f"red {answer}; reinforce 6"))["vp"] == vp


def test_the_sawmills_gold_can_pay_the_town_hall():
    summer = ending(province("sawmill town-hall", "wood 1"))
    assert counts(play(summer, "red use sawmill wood; red use town-hall gold")) == {"gold": 1, "vp": 1}


def test_wood_paid_to_the_town_hall_shuts_the_sawmill():
    summer = play(ending(province("sawmill town-hall", "wood 1")), "red use town-hall wood")
    assert (counts(summer), summer.summary()["phase"]) == ({"vp": 1}, AUTUMN)


def test_the_town_hall_may_come_before_the_sawmill():
    summer = ending(province("sawmill town-hall", "wood 2"))
    assert counts(play(summer, "red use town-hall wood; red use sawmill wood")) == {"gold": 2, "vp": 1}


@pytest.mark.parametrize(("answer", "after"), [("use town-hall gold", {"vp": 2}), ("pass", {"gold": 1})])
def test_a_last_good_paid_to_the_town_hall_pleases_the_monastery(answer, after):
    assert counts(play(ending(province("monastery town-hall", "gold 1")), f"red {answer}")) == after


def test_the_brewerys_token_can_pay_the_town_hall():
    summer = ending(province("brewery town-hall", "soldiers 1"))
    assert counts(play(summer, "red use town-hall token")) == {"vp": 2}


@pytest.mark.parametrize("soldiers", [0, 1])
def test_the_brewery_takes_one_soldier_before_or_after_the_goldsmith(soldiers):
    summer = ending(province("goldsmith brewery", f"gold 1, soldiers {soldiers}"))
    play(summer, "red use goldsmith gold")
    assert [player(summer)[key] for key in ("vp", "tokens", "soldiers")] == [2, 1, soldiers]


def test_the_goldsmiths_soldier_does_not_cost_the_training_camps():
    autumn = ending(province("mint training-camp", "gold 1, soldiers 1"), AUTUMN)
    assert counts(play(autumn, "red use goldsmith gold")) == {"vp": 1, "soldiers": 3}


def test_the_colosseum_counts_soldiers_before_the_brewery_takes_one():
    summer = ending(province("colosseum brewery", "soldiers 1") + "; blue has: soldiers 1")
    assert counts(summer) == {"vp": 4, "tokens": 1}
