"""A copy of a game is the same game, goes its own way, and costs no replay of its past."""

import copy
import pickle
import random
from functools import partial
from statistics import mean

import pytest

from companion import Game, IllegalMove
from tests.support.games import all_modules, base_game
from tests.support.helpers import calls, counts, engine, game, play, sample, season
from tests.support.random_play import random_answer, random_header


def state(played):
    match = engine(played)
    table, skipped = match.state, [(type(question), answer) for question, answer in match.skipped]
    prompts = [question.prompt() for question in match.open_questions]
    return (
        played.options(),
        prompts,
        table.position.copy(),
        table.events.copy(),
        match.entries.copy(),
        skipped,
    )


def interference(played, rng):
    position = engine(played).state.position
    seats = rng.sample(position.order, len(position.order))
    seat, building = seats[0], rng.choice(rng.choice(position.players[seats[0]].sheet)).id
    moves = (f"build {building}", "place 8 with 3", "recruit wood wood", "take gold gold", "deploy 4", "pass")
    often = ["undo", f"{seat} add {building}", f"{seat} adjust gold +3", "order " + " ".join(seats)]
    often += [f"{seat} adjust soldiers +2", *(f"overrule {seat} {move}" for move in moves)]
    return rng.choice([*often * 6, f"goto year {position.year} phase {rng.randint(1, 8)}", "light"])


def attempt(played, line):
    try:
        return played.undo() if line == "undo" else played.play(line)
    except IllegalMove as refusal:
        return str(refusal)


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(n, marks=pytest.mark.long) for n in range(3, 60))]
)
def test_a_copy_at_every_position_plays_on_as_the_original(seed):
    """The original is never copied. The other game goes on in a new copy after each line."""
    rng = random.Random(seed)
    header = random_header(rng)
    original, other = Game.from_record(header), Game.from_record(header)
    before, after_the_end = state(original), 0
    while after_the_end < 8:
        after_the_end += not engine(original).question
        asked = engine(original).question and rng.random() < 0.85
        line = random_answer(original, rng) if asked else interference(original, rng)
        left, other = other, other.copy()
        assert state(other) == before
        assert attempt(other, line) == attempt(original, line)
        assert state(left) == before
        before = state(original)
    assert state(Game.from_record(other.record()))[:2] == before[:2]


@pytest.mark.parametrize(
    "again", [Game.copy, copy.copy, copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one))]
)
def test_a_copy_has_its_record_and_undoes_to_the_start_by_itself(again):
    original = Game.from_record(sample("rulebook-first-spring"))
    record, summary, other = original.record(), original.summary(), again(original)
    assert (other.record(), other.summary()) == (record, summary)
    for _entry in engine(original).entries:
        other.undo()
    assert other.summary() == Game.from_record(record.split("\n\n")[0]).summary()
    assert (original.record(), original.summary()) == (record, summary)


@pytest.mark.parametrize("played", [lambda: all_modules(5), lambda: Game.from_record(base_game(3))])
def test_a_copy_costs_only_the_last_few_entries_wherever_it_is_made(played):
    header, lines = played().record().split("\n\n")
    walk, entries, copies = Game.from_record(header), [], []
    for line in lines.splitlines():
        copies.append(calls(walk.copy))
        entries.append(calls(partial(walk.play, line)))
    assert mean(copies) < 3 * mean(entries)
    assert max(copies) < 15 * mean(entries)


def test_the_duke_moves_his_dice_in_a_copy_that_was_made_after_a_correction():
    played = season("modules: governors; red governor: duke", red="1 2 3")
    play(played, "red place 3 with 3; blue pass; green pass; red pass; blue adjust gold +1")
    assert state(play(played.copy(), "red use duke")) == state(play(played, "red use duke"))


def test_a_correction_inside_a_turn_is_part_of_the_copy():
    played = game("start: year 1 phase 8; reinforce 1; red adjust soldiers +4; blue add palisade")
    other = play(played.copy(), "enemy goblins 3")
    assert state(other) == state(play(played, "enemy goblins 3"))
    assert counts(other) == {"vp": 1, "stone": 1}
