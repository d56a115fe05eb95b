"""Module 6: the sixteen advisor tiles, their drawing, and the inverted variant."""

import pytest

from companion._cli import main
from tests.support.helpers import alone, counts, each, game, play, player, refused

HIGH = "blue roll 6 6 6; green roll 6 6 6"
STABLES = "red owns: palisade stables"
SUMMER = "modules: tiles; start: year 1 phase 4"


def dice_for(rank):
    return " ".join(map(str, [(rank - 1) % 6 + 1, *[6] * ((rank - 1) // 6)]))


def visit(rank, answers="", header="", first=""):
    """The tile is drawn in summer, and red alone places dice, on it."""
    dice = dice_for(rank).split()
    table = game(
        f"{SUMMER}; {header}; tile {rank}; {first}; red roll {' '.join([*dice, '6', '6'][:3])}; {HIGH}"
    )
    play(table, f"red place {rank} with {' '.join(dice)}; blue pass; green pass" + "; red pass" * (rank < 13))
    return play(table, answers) if answers else table


def duel(rank):
    dice = dice_for(rank).split()
    rolls = f"red roll {' '.join([*dice, '6', '6'][:3])}; blue roll 6 6 6"
    table = game(f"{SUMMER}; neutral 1 1 1 / 1 1; tile {rank}; {rolls}", players=2)
    return play(table, f"red place {rank} with {' '.join(dice)}; blue pass" + "; red pass" * (rank < 13))


def offers(table):
    return {" ".join(sorted(line.split()[3:])) for line in table.options()}


def next_season(table, lines):
    while table.options() and table.options()[-1].endswith(" pass"):
        table.play(table.options()[-1])
    return play(table, lines)


@pytest.mark.parametrize(
    ("rank", "has", "answers", "after"),
    [
        (1, "", "", {"gold": 1}),
        (2, "", "", {"tokens": 2}),
        (2, "tokens 1", "red use squire token token", {"tokens": 3}),
        (2, "tokens 1", "red use squire token for gold soldier", {"gold": 1, "soldiers": 1}),
        (3, "", "blue use architect stone", {"stone": 1}),
        (4, "", "red use merchant stone", {"stone": 1}),
        (6, "wood 1", "red use alchemist wood for soldier vp", {"soldiers": 1, "vp": 1}),
        (6, "", "red use alchemist vp for gold soldier", {"gold": 1, "soldiers": 1, "vp": -1}),
        (6, "soldiers 1", "red use alchemist soldier for stone vp", {"stone": 1, "vp": 1}),
        (6, "wood 1", "red pass", {"wood": 1}),
        (8, "", "blue use treasurer wood; green use treasurer stone", {"wood": 1, "stone": 1}),
        (9, "", "red use master-hunter gold vp", {"gold": 1, "vp": 1}),
        (9, "", "red use master-hunter wood soldier token", {"wood": 1, "soldiers": 1, "tokens": 1}),
        (10, "", "red take stone stone", {"stone": 2}),
        (11, "", "red use swordsmith stone soldier vp", {"stone": 1, "soldiers": 1, "vp": 1}),
        (11, "", "red use swordsmith vp vp stone", {"stone": 1, "vp": 2}),
        (13, "", "red take wood", {"wood": 1, "tokens": 1, "vp": 1, "soldiers": 1}),
        (16, "", "", {"vp": 5}),
    ],
)
def test_tiles_that_pay_their_visitor_alone(rank, has, answers, after):
    table = visit(rank, answers, f"red has: {has}" if has else "")
    assert [counts(table, seat) for seat in ("red", "blue", "green")] == [after, {}, {}]


def test_the_jester_skips_advisors_that_anyone_influenced():
    table = game(f"{SUMMER}; tile 1; red roll 1 1 1; blue roll 2 6 6; green roll 6 6 6")
    play(table, "red place 1 with 1; blue place 2 with 2; green pass; blue pass")
    assert (counts(table), counts(table, "blue")) == ({"wood": 1}, {"gold": 1})


def test_the_jester_pays_by_the_other_advisors_tile():
    assert counts(visit(1, header="tiles: 2")) == {"tokens": 2}


def test_the_jester_skips_advisors_under_blocking_dice():
    assert duel(1).options() == ["red take gold", "red take wood"]


def test_the_left_neighbour_goes_by_seat_and_not_by_turn_order():
    table = game(f"{SUMMER}; tile 3; red roll 3 5 5; blue roll 6 6 6; green roll 5 6 6")
    play(table, "red place 3 with 3; green pass; blue pass; red pass")
    assert table.options()[0] == "blue use architect gold"


def test_the_merchants_goods_run_out_and_come_back():
    table = game(f"{SUMMER}; blue has: envoy; tile 4; red roll 4 5 5; blue roll 4 6 6; green roll 6 6 6")
    play(table, "red place 4 with 4; blue place 4 with 4 envoy; green pass; red pass; blue pass")
    play(table, "red use merchant gold")
    assert table.options() == ["blue use merchant wood", "blue use merchant stone"]
    next_season(play(table, "blue use merchant stone"), "tile 16")
    play(table, "red roll 4 5 5; blue roll 6 6 6; green roll 4 6 6")
    play(table, "red place 4 with 4; green place 4 with 4 envoy; blue pass; red pass; green pass")
    assert counts(table) == {"gold": 1, "wood": 1}
    assert table.options() == [f"green use merchant {good}" for good in ("gold", "wood", "stone")]


@pytest.mark.parametrize(
    ("die", "good"), list(enumerate(["gold", "gold", "wood", "wood", "stone", "stone"], 1))
)
def test_a_die_picks_the_sergeants_good(die, good):
    assert counts(visit(5, first=f"die sergeant {die}")) == {good: 1}


def test_two_visitors_get_the_sergeants_same_good_and_one_die_replaces_it():
    table = game(f"{SUMMER}; blue has: envoy; tile 5; die sergeant 1")
    play(table, "red roll 5 5 5; blue roll 5 6 6; green roll 6 6 6")
    play(table, "red place 5 with 5; blue place 5 with 5 envoy; green pass; red pass; blue pass")
    assert each(table, "gold") == [1, 1, 0]
    play(table, f"die sergeant 6; tile 16; red roll 5 5 5; {HIGH}")
    assert counts(alone(table, "red place 5 with 5; red pass")) == {"gold": 1, "stone": 1}


def test_the_sergeants_good_waits_for_a_visitor():
    table = next_season(game(f"{SUMMER}; tile 5; die sergeant 5; red roll 5 5 5; {HIGH}"), "tile 16")
    play(table, f"red roll 5 5 5; {HIGH}")
    assert counts(alone(table, "red place 5 with 5; red pass")) == {"stone": 1}


def test_the_alchemist_takes_a_point_that_is_not_there_but_nothing_else():
    assert visit(6).options() == [
        *(f"red use alchemist vp for {good} soldier" for good in ("gold", "wood", "stone")),
        "red pass",
    ]


def test_the_astronomer_doubles_a_named_opponents_choice():
    assert visit(7).options() == ["red use astronomer blue", "red use astronomer green"]
    assert each(visit(7, "red use astronomer green; green use astronomer stone"), "stone") == [2, 0, 1]


def test_a_lone_opponent_need_not_be_named():
    assert each(play(duel(7), "blue use astronomer wood"), "wood") == [2, 1]


def test_a_lone_opponent_picks_both_of_the_treasurers_goods():
    table = play(duel(8), "blue use treasurer stone; blue use treasurer stone")
    assert each(table, "stone") == [2, 0]


def test_the_master_hunter_gives_two_of_four_picks():
    assert offers(visit(9)) == {
        *("gold wood", "gold vp", "vp wood"),
        *("gold soldier token", "soldier token wood", "soldier token vp"),
    }


def test_the_table_option_gives_two_of_five_picks():
    picks = ["gold", "soldier", "stone", "token", "wood"]
    pairs = {f"{one} {other}" for one in picks for other in picks if one < other}
    assert offers(visit(9, header="options: five-picks")) == pairs


def test_the_generals_goods_are_of_one_kind():
    assert visit(10).options() == [f"red take {good} {good}" for good in ("gold", "wood", "stone")]


@pytest.mark.parametrize(
    ("has", "swaps"),
    [
        ("gold 1, soldiers 2, vp 2, tokens 5", {"soldier stone stone", "stone stone vp"}),
        ("gold 2, soldiers 1, vp 2", {"soldier soldier stone", "soldier soldier vp"}),
        ("gold 2, soldiers 2, vp 0", {"soldier vp vp", "stone vp vp"}),
    ],
)
def test_the_swordsmith_doubles_only_where_nobody_has_less(has, swaps):
    rivals = "blue has: wood 1, soldiers 1, vp 1; green has: wood 5, soldiers 5, vp 5"
    assert offers(visit(11, header=f"red has: {has}; {rivals}")) == {"soldier stone vp", *swaps}


def test_the_swordsmith_asks_nothing_of_a_leader():
    table = visit(11, header="red has: gold 1, soldiers 1, vp 1")
    assert counts(table) == {"gold": 1, "stone": 1, "soldiers": 2, "vp": 2}


@pytest.mark.parametrize(
    ("word", "gold", "vp"), [("gold", [3, 0, 0], [0, 1, 1]), ("vp", [0, 1, 1], [3, 0, 0])]
)
def test_the_duchess_gives_each_opponent_one_of_the_other_kind(word, gold, vp):
    table = visit(12, f"red use duchess {word} {word} {word}")
    assert (each(table, "gold"), each(table, "vp")) == (gold, vp)


@pytest.mark.parametrize(
    ("rank", "answer", "peeks"), [(13, "red take gold", 1), (10, "red take gold gold", 0)]
)
def test_the_peek_passes_from_the_general_to_the_champion(rank, answer, peeks, tmp_path, capsys):
    path = tmp_path / "game.txt"
    path.write_text(visit(rank, answer).record(), encoding="utf-8")
    main(["replay", str(path)])
    log = capsys.readouterr().out.splitlines()
    assert sum("Ann" in line and "enemy" in line for line in log) == peeks


@pytest.mark.parametrize("cut", ["gold", "wood", "stone", "tokens", "soldiers"])
def test_the_smuggler_leaves_the_four_that_a_named_opponent_did_not_take(cut):
    table = visit(14, f"red use smuggler green; green use smuggler {cut.removesuffix('s')}")
    rest = dict.fromkeys({"gold", "wood", "stone", "tokens", "soldiers"} - {cut}, 1)
    assert [counts(table, seat) for seat in ("red", "blue", "green")] == [rest, {}, {cut: 1}]


def test_the_inventors_two_gifts_may_be_split():
    table = visit(15, "red use inventor blue gold; red use inventor green stone")
    assert counts(table) == {"gold": 1, "wood": 2, "stone": 1}
    assert (counts(table, "blue"), counts(table, "green")) == ({"gold": 1}, {"stone": 1})


def test_a_lone_opponent_gets_both_of_the_inventors_gifts():
    table = play(duel(15), "red use inventor blue wood; red use inventor blue wood")
    assert (counts(table), counts(table, "blue")) == ({"gold": 2, "stone": 2}, {"wood": 2})


@pytest.mark.parametrize(
    ("rank", "answers", "soldiers"),
    [
        (2, "red use squire token for gold soldier", 2),
        (2, "red use squire token token", 0),
        (6, "red use alchemist vp for gold soldier", 2),
        (9, "red use master-hunter gold soldier token", 2),
        (9, "red use master-hunter gold vp", 0),
        (10, "red take gold gold", 0),
        (11, "red use swordsmith soldier soldier vp", 3),
        (13, "red take gold", 2),
        (14, "red use smuggler blue; blue use smuggler gold", 2),
        (14, "red use smuggler blue; blue use smuggler soldier", 0),
    ],
)
def test_stables_add_one_soldier_when_a_tile_gives_any(rank, answers, soldiers):
    assert player(visit(rank, answers, f"{STABLES}; red has: tokens 1"))["soldiers"] == soldiers


def test_stables_add_nothing_to_the_sergeants_good_or_to_an_opponents_cut():
    assert counts(visit(5, header=STABLES, first="die sergeant 1")) == {"gold": 1}
    table = visit(14, "red use smuggler blue; blue use smuggler soldier", STABLES.replace("red", "blue"))
    assert each(table, "soldiers") == [0, 1, 0]


def test_each_season_opens_with_a_new_tile_and_old_ones_stay():
    table = game("modules: tiles; red take gold; blue take gold; green take gold")
    assert table.options() == [f"tile {rank}" for rank in range(1, 17)]
    next_season(play(table, f"tile 16; red roll 1 2 3; {HIGH}"), "tile 3")
    assert sorted(table.summary()["tiles"]) == [3, 16]


def test_only_an_undrawn_tile_can_be_drawn():
    table = game(f"{SUMMER}; tiles: 7")
    refused(table, "tile 7", "already on the court", "Advisor tiles")
    refused(table, "tile 17", "No tile has rank 17", "Advisor tiles")


def test_an_advisor_without_a_tile_pays_as_printed():
    table = game(f"{SUMMER}; tile 16; red roll 2 6 6; {HIGH}")
    assert counts(alone(table, "red place 8 with 2 6; red pass")) == {"gold": 2}


def inverted(tiles, lines):
    table = game(f"{SUMMER}; options: inverted-tiles; tiles: {tiles}; red roll 4 6 6; {HIGH}")
    return play(table, lines)


def test_the_inverted_variant_starts_with_every_tile_and_draws_none():
    table = game("modules: tiles; options: inverted-tiles; red take gold; blue take gold; green take gold")
    assert sorted(table.summary()["tiles"]) == list(range(1, 17))
    assert table.options() == [f"die sergeant {face}" for face in range(1, 7)]


def test_the_highest_influenced_tile_leaves_after_it_has_paid():
    table = inverted("2 12 16", "red place 16 with 4 6 6; blue place 12 with 6 6; green place 18 with 6 6 6")
    play(table, "blue pass; blue use duchess vp vp vp")
    while table.summary()["phase"] == 4:
        table.play(table.options()[-1])
    assert (sorted(table.summary()["tiles"]), player(table)["vp"]) == ([2, 12], 5)


@pytest.mark.parametrize(("tiles", "left"), [("16 2 12", [12, 16]), ("16", [])])
def test_the_lowest_tile_leaves_when_none_was_influenced(tiles, left):
    assert sorted(inverted(tiles, "red pass; blue pass; green pass").summary()["tiles"]) == left


def test_the_printed_reward_returns_when_the_tile_has_left():
    table = play(inverted("16", "red pass; blue pass; green pass"), f"red roll 4 6 6; {HIGH}")
    assert counts(alone(table, "red place 16 with 4 6 6")) == {"gold": 4}
