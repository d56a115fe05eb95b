"""Every advisor, building and enemy, played against numbers that are written down a second time here."""

import pytest

from companion._content import BOX
from tests.support.helpers import (
    ROW_B,
    ROW_C,
    ROW_D,
    ROW_E,
    ROW_F,
    alone,
    counts,
    game,
    play,
    player,
    refused,
    season,
)

ADVISORS = [
    (1, "1", "", {"vp": 1}),
    (2, "2", "", {"gold": 1}),
    (3, "3", "", {"wood": 1}),
    (4, "4", "take gold", {"gold": 1}),
    (4, "4", "take wood", {"wood": 1}),
    (5, "5", "", {"soldiers": 1}),
    (7, "1 6", "take stone", {"stone": 1, "tokens": 1}),
    (8, "2 6", "", {"gold": 2}),
    (9, "3 6", "take gold wood", {"gold": 1, "wood": 1}),
    (9, "3 6", "take stone wood", {"stone": 1, "wood": 1}),
    (10, "4 6", "", {"soldiers": 2}),
    (11, "5 6", "take gold stone", {"gold": 1, "stone": 1}),
    (11, "5 6", "take wood stone", {"wood": 1, "stone": 1}),
    (12, "6 6", "take wood wood", {"wood": 2, "tokens": 1}),
    (13, "1 6 6", "", {"stone": 3}),
    (14, "2 6 6", "take gold wood stone", {"gold": 1, "wood": 1, "stone": 1, "vp": -1}),
    (15, "3 6 6", "", {"gold": 1, "wood": 1, "stone": 1}),
    (16, "4 6 6", "", {"gold": 4}),
    (17, "5 6 6", "take gold stone", {"gold": 1, "stone": 1, "vp": 3}),
    (18, "6 6 6", "", {"gold": 1, "wood": 1, "stone": 1, "soldiers": 1}),
]

# Gold, wood, stone and VP, row by row.
SHEET = {
    ROW_B: [(2, 0, 0, 3), (3, 0, 1, 5), (3, 1, 2, 7), (5, 0, 3, 9)],
    ROW_C: [(1, 1, 0, 0), (2, 2, 0, 1), (2, 3, 1, 2), (3, 1, 2, 4)],
    ROW_D: [(1, 0, 1, 1), (1, 2, 0, 2), (2, 2, 1, 4), (3, 2, 2, 6)],
    ROW_E: [(0, 2, 0, 0), (1, 1, 1, 2), (2, 0, 2, 2), (3, 0, 2, 4)],
    ROW_F: [(0, 1, 0, 0), (0, 1, 1, 1), (2, 1, 1, 2), (2, 2, 2, 4)],
}

# The penalty and the reward, a letter a piece: gold, wood, stone, any good, building, VP.
ENEMIES = """
1 barbarians 2 ab g        | 1 goblins 2 wsbv w         | 1 goblins 3 gb s
1 orcs 3 aav g             | 1 zombies 4 vv v
2 goblins 3 wwssbv w       | 2 goblins 4 ggb s          | 2 orcs 4 aab g
2 barbarians 5 aav g       | 2 zombies 5 vv v
3 goblins 4 wwwsssbv w     | 3 goblins 5 gggb s         | 3 orcs 5 aab g
3 zombies 6 vv v           | 3 demons 6 ggwsv v
4 goblins 6 ggggb s        | 4 goblins 5 wwwwssssbv w   | 4 demons 6 aaaav gv
4 orcs 7 aab a             | 4 zombies 7 vv v
5 barbarians 7 vvvvvvvv v  | 5 barbarians 8 b v         | 5 demons 8 bvv vv
5 demons 9 b vv            | 5 dragons 9 vvvvv vvv
"""
CARDS = [card.split() for line in ENEMIES.strip().splitlines() for card in line.split("|")]


def visit(rank, dice, answer="", header=""):
    summer = season(header, red=" ".join([*dice.split(), "6", "6"][:3]), phase=4)
    alone(summer, f"red place {rank} with {dice}" + "; red pass" * (len(dice.split()) < 3))
    return play(summer, f"red {answer}") if answer else summer


@pytest.mark.parametrize(("rank", "dice", "answer", "gain"), ADVISORS)
def test_advisor(rank, dice, answer, gain):
    assert counts(visit(rank, dice, answer)) == gain


def test_alchemist():
    trading = visit(6, "1 2 3", header="red has: stone 1")
    assert trading.options() == ["red trade stone", "red pass"]
    refused(trading, "red trade gold", "short of 1 gold", "Alchemist")
    assert counts(play(trading, "red trade stone")) == {"gold": 1, "wood": 1}


def test_the_alchemist_asks_nothing_of_empty_hands():
    assert visit(6, "1 2 3").summary()["phase"] == 6


@pytest.mark.parametrize(
    ("rank", "dice", "wrong", "advisor"),
    [
        (4, "4", "stone", "Merchant"),
        (9, "3 6", "gold", "Master Hunter"),
        (12, "6 6", "gold gold gold", "Duchess"),
    ],
)
def test_an_advisor_gives_only_what_is_on_offer(rank, dice, wrong, advisor):
    refused(visit(rank, dice), f"red take {wrong}", "The choice here is", advisor)
    refused(visit(rank, dice), "red pass", "cannot pass", advisor)


@pytest.mark.parametrize(
    ("rank", "dice", "soldiers"), [(5, "5", 2), (10, "4 6", 3), (18, "6 6 6", 2), (8, "2 6", 0)]
)
def test_stables(rank, dice, soldiers):
    assert player(visit(rank, dice, header="red owns: palisade stables"))["soldiers"] == soldiers


@pytest.mark.parametrize(("row", "column"), [(row, column) for row in SHEET for column in range(4)])
def test_building_cost_and_points(row, column):
    *owned, building = row.split()[: column + 1]
    gold, wood, stone, vp = SHEET[row][column]
    gold -= "crane" in owned
    header = f"red has: gold {gold}, wood {wood}, stone {stone}; red owns: {' '.join(owned)}"
    autumn = season(header, red="1 2 5" + " + 1" * ("farms" in owned), phase=6)
    alone(autumn, f"red pass; red build {building}")
    assert player(autumn)["buildings"] == [*owned, building]
    assert [player(autumn)[key] for key in ("gold", "wood", "stone", "vp")] == [
        0,
        0,
        0,
        vp + (building == "embassy"),
    ]


def test_the_crane_does_not_discount_the_first_two_columns():
    poor = alone(season("red has: gold 1, wood 2; red owns: barricade crane"), "red pass")
    refused(poor, "red build statue", "costs 2 gold, and Ann is short of 1 gold", "Building")


def test_the_merchants_guild_pays_before_the_roll_but_after_the_blocking_dice():
    spring = game(f"start: year 1 phase 2; red owns: {ROW_C}", players=2)
    assert counts(spring) == {}
    assert counts(play(spring, "neutral 1 1 1 / 1 1")) == {"gold": 1}


def test_the_farms_die_adds_to_the_kings():
    spring = game("start: year 1 phase 2; red has: favour; red owns: inn market farms")
    refused(spring, "red roll 1 2 3 + 4", "2 white dice", "Rolling")
    play(spring, "red roll 1 2 3 + 4 5; blue roll 6 6 6; green roll 6 6 6; red place 10 with 1 + 4 5")


@pytest.mark.parametrize(("phase", "tokens"), [(2, 0), (4, 1), (6, 0)])
def test_the_inn_pays_in_summer_only(phase, tokens):
    assert player(alone(season("red owns: inn", phase=phase), "red pass"))["tokens"] == tokens


def test_the_statue_rerolls_one_die_of_either_colour():
    spring = season("red has: favour; red owns: statue", red="3 3 3 + 3")
    refused(spring, "red reroll statue 1 3 3 + 1", "only one die", "Statue")
    assert "red place 9 with 3 + 6" in play(spring, "red reroll statue 3 3 3 + 6").options()


def test_the_town_hall_sells_one_point_a_season():
    summer = alone(season("red has: stone 2; red owns: barricade crane town-hall", phase=4), "red pass")
    assert summer.options() == ["red use town-hall stone", "red pass"]
    refused(summer, "red use town-hall stone stone", "takes exactly", "Town Hall")
    assert counts(play(summer, "red use town-hall stone")) == {"stone": 1, "vp": 1}
    assert summer.summary()["phase"] == 6


@pytest.mark.parametrize(
    ("owned", "enemy", "bonus"),
    [
        ("statue chapel church", "demons 6", 1),
        ("statue chapel church", "zombies 6", 0),
        ("inn market farms", "demons 6", -1),
        ("guard-tower", "demons 6", 1),
        ("guard-tower blacksmith barracks", "demons 6", 2),
        (ROW_D, "demons 6", 4),
        ("palisade stables", "demons 6", 1),
        ("palisade", "zombies 6", 2),
        ("barricade", "goblins 5", 1),
        ("barricade", "orcs 5", 0),
        ("palisade stables stone-wall", "demons 6", 2),
        (ROW_E, "demons 6", 3),
    ],
)
def test_battle_strength(owned, enemy, bonus):
    """Red shares the strongest victor's point only with exactly this bonus."""
    armies = (
        f"red has: soldiers {10 - bonus}; red owns: {owned}; blue has: soldiers 10; green has: soldiers 9"
    )
    fought = game(f"start: year 3 phase 8; {armies}; reinforce 1; enemy {enemy}")
    red, blue, green = (player(fought, seat)["vp"] for seat in ("red", "blue", "green"))
    assert red - ("fortress" in owned) == blue == green + 1


@pytest.mark.parametrize(("year", "kind", "strength", "penalty", "reward"), CARDS)
def test_enemy(year, kind, strength, penalty, reward):
    rich = "gold 9, wood 9, stone 9"
    fought = game(
        f"start: year {year} phase 8; red has: {rich}; red owns: inn; blue has: soldiers {strength};"
        f"green has: soldiers {int(strength) - 1}; reinforce 1; enemy {kind} {strength}"
    )
    if "a" in penalty:
        fought.play("red lose" + " wood" * penalty.count("a"))
    if "a" in reward:
        fought.play("blue take wood")

    def amounts(letters):
        return [letters.replace("a", "w").count(letter) for letter in "gwsv"]

    def held(seat):
        return [player(fought, seat)[key] for key in ("gold", "wood", "stone", "vp")]

    assert held("red") == [had - lost for had, lost in zip((9, 9, 9, 0), amounts(penalty), strict=True)]
    assert player(fought)["buildings"] == ([] if "b" in penalty else ["inn"])
    assert held("blue") == amounts(reward + "v")
    assert counts(fought, "green") == {}


def test_the_box_holds_nothing_else():
    assert (len(BOX.advisors), len(BOX.rows) * 4, len(BOX.enemies), len(CARDS)) == (18, 20, 25, 25)
