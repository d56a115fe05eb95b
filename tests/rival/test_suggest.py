import json
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from companion import Game, IllegalMove, _rival
from companion._content import BOX
from companion._engine import Dice, Place
from companion._rival import WEIGHTS, hints_on, weigh_answer
from tests.support.helpers import ROW_B, engine, game, play, sample, season
from tests.support.random_play import random_header, random_line
from tools.rival.arena import duel, mixed_game

LEVELS = ("easy", "normal", "strong")
LAST_AUTUMN = "start: year 5 phase 6"
NOBODY_PLACES = "red roll 1 1 1; blue roll 2 2 2; green roll 3 3 3; red pass; blue pass; green pass"


SUGGEST_EACH = """
import json, sys
from companion import Game
for record, level, seed in json.load(sys.stdin):
    print(Game.from_record(record).suggest(level=level, seed=seed))
"""


def test_a_suggestion_is_accepted_repeats_with_its_seed_and_changes_nothing():
    played, asked, lines = game("modules: destiny tiles soldier-tokens", players=2), [], []
    for seed in range(60):
        before = played.record(), played.summary(), played.options()
        asked.append((played.record(), LEVELS[seed % 3], seed))
        lines.append(played.suggest(level=LEVELS[seed % 3], seed=seed))
        assert (played.record(), played.summary(), played.options()) == before
        played.play(lines[-1])
    # In a new process and backwards, so that no cache holds what it held here.
    again = subprocess.check_output(
        [sys.executable, "-c", SUGGEST_EACH], input=json.dumps(asked[::-1]), text=True
    )
    assert again.splitlines() == lines[::-1]


def test_dice_fall_by_the_seed_for_the_seat_that_is_named():
    played = game("start: year 1 phase 2")
    rolls = {played.suggest("green", seed=seed) for seed in range(20)}
    assert len(rolls) > 10 and all(line.startswith("green roll ") for line in rolls)


def test_a_poor_roll_is_thrown_again_by_the_seed():
    played = season("red owns: statue chapel", red="1 1 2")
    lines = {played.suggest(seed=seed) for seed in range(10)}
    assert len(lines) > 3 and all(line.startswith("red reroll chapel ") for line in lines)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["blue"], "Brian is not asked"),
        (["black"], "Nobody plays"),
        (["red", "best"], "easy, normal, strong"),
        (["red", "easy", 1, "pirate"], "diplomat, farmer, bishop, warlord"),
        (["red", "easy", 1, ""], "diplomat, farmer, bishop, warlord"),
    ],
)
def test_a_seat_that_is_not_asked_and_an_unknown_level_or_character_are_refused(arguments, reason):
    with pytest.raises(IllegalMove, match=reason):
        season().suggest(*arguments)


def test_a_finished_game_is_refused():
    with pytest.raises(IllegalMove, match="over"):
        Game.from_record(sample("four-players")).suggest()


@pytest.mark.parametrize("level", LEVELS)
def test_no_choice_depends_on_the_dice_to_come_or_on_the_enemy(level):
    whole = Game.from_record(sample("four-players"))
    while len(engine(whole).entries) > 40:
        whole.undo()
    # One has seen the rest of the game and every enemy, and the other has not.
    fresh = Game.from_record(whole.record())
    for _entry in range(25):
        if engine(fresh).question.chance() is None:
            assert (
                len({one.suggest(level=level, seed=seed) for one in (whole, fresh) for seed in (1, 2)}) == 1
            )
        line = fresh.suggest(seed=0)
        whole.play(line)
        fresh.play(line)


@pytest.mark.parametrize("year", [1, 3, 5])
@pytest.mark.parametrize("level", LEVELS)
def test_a_soldier_token_is_chosen_without_a_look_at_those_already_entered(level, year):
    header = f"modules: soldier-tokens; start: year {year} phase 8; green has: soldiers {year + 1}"
    header += "".join(f"; {seat} soldier-tokens: 0 1 2 3 4" for seat in ("red", "blue", "green"))
    entered = ["", *(f"red deploy {token}; blue deploy {token}" for token in range(5))]
    assert len({game(f"{header}; {lines}").suggest("green", level) for lines in entered}) == 1


def test_no_card_is_named_in_the_rival_or_its_weights():
    sources = [*Path(_rival.__file__).parent.glob("*.py"), *WEIGHTS.parent.glob("rival*.json")]
    quoted = {
        word for path in sources for word in re.findall(r'"([\w -]+)"', path.read_text(encoding="utf-8"))
    }
    cards = {*BOX.buildings, *BOX.governors, *BOX.destiny, *BOX.scenarios}
    assert "gold" in quoted and not cards & {word for text in quoted for word in text.split()}
    assert WEIGHTS.stat().st_size <= 300_000


@pytest.mark.parametrize("year", [1, 3, 5])
@pytest.mark.parametrize("building", ["inn", "palisade"])
def test_a_corrected_card_is_played_by_its_new_numbers(building, year):
    header = f"card {building}: vp 15; start: year {year} phase 4"
    # Enough soldiers, or winter would take the building and its points.
    header += "; red has: gold 2, wood 2, stone 1, soldiers 12"
    assert game(f"{header}; {NOBODY_PLACES}").suggest() == f"red build {building}"


def test_the_last_goods_buy_the_soldiers_that_save_a_building():
    played = game(f"start: year 5 phase 7; red owns: {ROW_B.rpartition(' ')[0]}; red has: gold 9, soldiers 3")
    assert played.suggest() == "red recruit" + " gold" * 8


def test_strong_takes_first_the_advisor_that_an_opponent_could_take():
    dice = "red roll 1 2 6; blue roll 1 5 6; green roll 6 6 6"
    played = game(f"{LAST_AUTUMN}; red has: soldiers 12; blue has: soldiers 12; {dice}")
    assert played.suggest() == "red place 1 with 1"


@pytest.mark.parametrize("level", LEVELS)
def test_the_envoy_does_not_bring_a_second_token_to_ones_own_advisor(level):
    header = f"modules: governors; {LAST_AUTUMN}; red has: envoy, tokens 2, gold 3, wood 3, stone 3"
    header += "; red governor: damsel; blue governor: heiress; green governor: duke"
    played = game(f"{header}; red roll 6 6 6; blue roll 6 6 6; green roll 6 6 6")
    play(played, "red place 8 with 6 token; blue pass; green pass")
    played.play(played.suggest(level=level))
    again = Place("red", 8, Dice((6,)), token=True, envoy=True)
    played.undo()
    assert weigh_answer(engine(played), engine(played).question, again, None) is None


def test_hints_are_different_answers_with_the_reason_for_each():
    played = season("red owns: statue; red has: gold 1, stone 1, soldiers 9", red="1 3 5", year=5, phase=6)
    found = hints_on(engine(played), "red")
    assert len({hint.answer.rank for hint in found}) == 3
    assert "This season it pays for: Chapel" in found[0].reason
    recruiting = play(game("start: year 5 phase 7; red has: gold 4, soldiers 5"), "red adjust vp +1")
    assert "% won" in hints_on(engine(recruiting), "red")[0].reason


def answer_every_question(seed):
    """Random players and corrections lead where rivals never would."""
    source = Random(seed)
    played = Game.from_record(random_header(source))
    while question := engine(played).question:
        if source.random() < 0.15:
            for player in question.players:
                played.copy().play(played.suggest(player.seat, source.choice(LEVELS), seed))
                assert all(hint.reason for hint in hints_on(engine(played), player.seat))
        played.play(random_line(played, source))


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(n, marks=pytest.mark.long) for n in range(2, 40))])
def test_any_position_gets_a_legal_line_and_reasons(seed):
    answer_every_question(seed)


@pytest.mark.parametrize("name", ["light", "court"])
def test_a_game_that_is_not_tracked_in_full_gets_legal_lines(name):
    played = game(f"tracking: {name}; start: year 4 phase 6", players=2)
    while engine(played).question:
        played.play(played.suggest(seed=1))
    assert played.summary()["winners"]


def test_rivals_play_a_game_with_modules_to_its_end():
    assert mixed_game(1).state.position.over


def test_strong_outscores_easy():
    duels = [duel("base", "strong", "easy", seed) for seed in range(3)]
    assert sum(one.vp - one.others_vp for one in duels) > 10
