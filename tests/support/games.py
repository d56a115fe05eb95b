"""Seeded whole games, with no corrections and few passes."""

import random

from companion import Game
from companion._engine import Question
from tests.support.helpers import NAMES, engine, record
from tests.support.random_play import random_answer

_DEALT = (
    ("heiress", "A C"),
    ("carpenter", "B"),
    ("philosopher", "D G"),
    ("politician", "E"),
    ("priest", "F"),
)

# Between them, these show every kind of question.
SCENES = [
    (
        "modules: rows strips governors destiny; scenario: wheel-and-deal; start: year 3 phase 1;"
        "red governor: sorcerer; blue governor: priest; red strips: C; red has: gold 1",
        "destiny secret-deals; red use wheel-and-deal secret-society; red use secret-society 8;"
        "blue use wheel-and-deal artists; red use sorcerer sawmill; red pass; red use secret-deals 9;"
        "blue use secret-deals 3; neutral 6 6 6 / 6 6; blue use priest; red roll 1 2 3 + 4;"
        "blue roll 2 2 5 + 1; blue reroll artists 2 2 5 + 6",
    ),
    (
        "modules: rows strips governors; scenario: goblin-valley; start: year 2 phase 7; red strips: E;"
        "red owns: makeshift-defenses recruiting-office training-camp military-academy stakewall"
        " griffin-ranch ramparts; red has: tokens 1, stone 2; blue has: gold 2; red governor: paladin",
        "red recruit stone token; blue pass; reinforce 1; red use military-academy 2;"
        "red use ramparts stone; enemy zombies 5; enemy goblins 4; red use paladin",
    ),
    (
        "modules: governors; scenario: demanding-capital; start: year 2 phase 1; red governor: prince;"
        "red has: gold 3; blue owns: inn",
        "die demanding-capital 1 6; neutral 6 6 6 / 6 6; red roll 1 1 2 + 1; blue roll 5 6 6;"
        "red use prince; red pass; blue pass; red build statue; neutral 6 6 6 / 6 6; red roll 4 6 6;"
        "blue roll 5 6 6; red pass; blue pass; red use demanding-capital gold die; blue pass;"
        "neutral 6 6 6 / 6 6; red roll 5 6",
    ),
    (
        "modules: governors; start: year 1 phase 2; red governor: politician; blue has: stone 1",
        "neutral 6 6 6 / 6 6; red roll 2 3 3; blue roll 6 6 6; red place 5 with 2 3 politician;"
        "blue place 6 with 6; red pass; red take token token; blue trade stone",
    ),
    (
        "modules: soldier-tokens tiles; start: year 1 phase 8; red has: gold 2, wood 1",
        "blue deploy 4; red deploy 1; enemy orcs 3; red lose gold wood; red take gold; blue take wood;"
        "neutral 6 6 6 / 6 6; tile 7",
    ),
    (
        "modules: strips; scenario: shifting-alliances; tracking: court; start: year 1 phase 2;"
        "red strips: E; red owns: stakewall griffin-ranch; red has: tokens 1; blue has: envoy",
        "red visits 8 token; blue visits 3 8 envoy; red use griffin-ranch; blocked 5 11; blue build inn",
    ),
    (
        "tracking: light; returning: full; start: year 1 phase 7",
        "blue holds nothing; red holds gold 2, tokens 1; red recruit gold gold",
    ),
    (
        "start: year 2 phase 2; any-order: yes",
        "neutral 6 6 6 / 6 6; red roll 1 2 3; blue roll 2 2 2; order blue red; blue pass",
    ),
]


def all_modules_header(players):
    lines = ["modules: rows strips governors destiny soldier-tokens tiles"]
    for seat, (governor, strips) in zip(list(NAMES)[:players], _DEALT, strict=False):
        lines += [f"{seat} governor: {governor}", f"{seat} strips: {strips}"]
    return record(";".join(lines), players)


def played_out(header, seed, in_turn=False):
    """With `in_turn`, those who may answer in any order do so in the order in which they are asked."""
    rng, played = random.Random(seed), Game.from_record(header)
    while engine(played).question:
        line, players = random_answer(played, rng), engine(played).question.players
        if not in_turn or line.split()[0] not in (player.seat for player in players[1:]):
            played.play(line)
    return played


def all_modules(players, seed=1, in_turn=False):
    return played_out(all_modules_header(players), seed, in_turn)


def base_game(seed):
    return played_out(record(players=2 + seed % 4), seed).record()


def kinds_of_question(kind=Question):
    return set().union(*map(kinds_of_question, kind.__subclasses__())) or {kind}


# What Learn asks for, step by step.
LESSON_TAPS = (
    *("+1 wood", "Die 2; Die 3; Die 6", "8 Treasurer", "3 Architect", "Statue"),
    *("Die 3; Die 4; Die 4", "8 Treasurer; Dismiss", "7 Astronomer", "4 Merchant"),
    *("+1 gold", "+1 stone", "Guard Tower"),
    *("Die 3; Die 5; Die 5", "12 Duchess", "3 Architect", "+2 gold", "Blacksmith"),
    *("Pay 1 gold; Pay 1 wood; Recruit 1", "Die 1", "Goblins 3"),
)
