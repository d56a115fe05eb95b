"""Seeded whole games, with no corrections and few passes."""

import random

from companion import Game
from tests.helpers import NAMES, record
from tests.random_play import random_answer

_DEALT = (
    ("heiress", "A C"),
    ("carpenter", "B"),
    ("philosopher", "D G"),
    ("politician", "E"),
    ("priest", "F"),
)


def all_modules_header(players):
    lines = ["modules: rows strips governors destiny soldier-tokens tiles"]
    for seat, (governor, strips) in zip(list(NAMES)[:players], _DEALT, strict=False):
        lines += [f"{seat} governor: {governor}", f"{seat} strips: {strips}"]
    return record(";".join(lines), players)


def played_out(header, seed):
    rng, played = random.Random(seed), Game.from_record(header)
    while played._match.question:
        played.play(random_answer(played, rng))
    return played


def all_modules(players, seed=1):
    return played_out(all_modules_header(players), seed)


def base_game(seed):
    return played_out(record(players=2 + seed % 4), seed).record()
