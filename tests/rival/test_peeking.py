from random import Random

import pytest

from companion._content import BOX
from companion._engine import Pass
from companion._rival import suggest, weigh_answer
from tests.support.helpers import ROW_B, engine, game

BARBARIANS, *_others, DRAGONS = BOX.enemies_of(5)
"""Seven soldiers are sure to beat the first, and may lose to the last."""


def line(played, level, seen):
    return suggest(engine(played), "red", level, Random(0), seen=seen).line


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_a_rival_recruits_for_the_card_that_it_has_seen_and_then_forgets_it(level):
    header = f"start: year 5 phase 7; red owns: {ROW_B}; red has: vp 40, gold 2, soldiers 7"
    played = game(f"{header}; blue has: soldiers 12")
    assert line(played, level, BARBARIANS) == "red pass"
    assert line(played, level, DRAGONS) == "red recruit gold gold"
    assert played.suggest("red", level) == "red pass"


def test_at_court_a_rival_takes_a_soldier_only_if_the_card_calls_for_one():
    header = "start: year 5 phase 6; red has: soldiers 7; blue has: soldiers 12"
    played = game(f"{header}; red roll 1 2 2; blue roll 6 6 6; green roll 6 6 6")
    assert line(played, "normal", DRAGONS) == "red place 5 with 1 2 2"
    assert line(played, "normal", BARBARIANS) != "red place 5 with 1 2 2"


@pytest.mark.parametrize("seen", [BARBARIANS, DRAGONS])
@pytest.mark.parametrize("dice", ["1 4 5", "2 4 6", "3 5 6"])
def test_the_review_weighs_a_pass_at_court_by_someone_who_has_peeked(seen, dice):
    header = "start: year 5 phase 6; red owns: statue chapel; red has: soldiers 5, tokens 1"
    match = engine(game(f"{header}; red roll {dice}; blue roll 6 6 6; green roll 6 6 6"))
    assert weigh_answer(match, match.question, Pass("red"), seen).loss > 0
