"""Random games with every kind of correction, overruling and light tracking in them."""

import random

import pytest

from companion import Game, IllegalMove
from companion._engine.notation import read_entry
from companion._engine.record import write_record
from companion._engine.revising import revise
from companion._engine.summary import summarise
from tests.random_play import LONGEST_GAME, random_answer, random_header


def random_mending(played, rng):
    table = played._match.table
    seats = list(table.position.players)
    seat, die = rng.choice(seats), rng.randint(1, 6)
    building = rng.choice(rng.choice(table.position.players[seat].sheet)).id
    thing = rng.choice([building, building, "envoy", "favour"])
    year = min(5, max(1, table.position.year + rng.choice([-1, 0, 1, 1])))
    lines = [
        *[f"{seat} add {thing}", f"{seat} remove {thing}", f"{seat} points {die}"] * 4,
        *[f"overrule {seat} build {building}", f"overrule {seat} place {die * 2} with {die} token envoy"] * 6,
        *[
            f"overrule {seat} {move}"
            for move in ("take gold gold", "recruit wood wood", "lose stone", "pass")
        ],
        *[f"overrule {seat} {move}" for move in ("roll 1 2 + 3", "deploy 4", "use town-hall gold")],
        f"overrule {seat} reroll statue 1 2 3",
        "overrule destiny famine",
        *["order " + " ".join(rng.sample(seats, len(seats)))] * 4,
        f"goto year {year} phase {rng.randint(1, 8)}",
        rng.choice(["light", "light", "goto end", *[f"{seat} adjust vp -1"] * 3]),
    ]
    return rng.choice(lines)


def state(played):
    return played.summary(), played.options(), len(played._match.table.events)


def mended_game(seed):
    rng = random.Random(seed)
    played = Game.from_record(random_header(rng) + "\ntracking: light" * (seed % 4 == 0))
    while played._match.question or rng.random() < 0.7:
        assert len(played._match.entries) < LONGEST_GAME
        if played._match.question and rng.random() < 0.8:
            played.play(random_answer(played, rng))
            continue
        before, line = state(played), random_mending(played, rng)
        try:
            played.play(line)
        except IllegalMove:
            assert state(played) == before
        else:
            after = state(played)
            played.undo()
            assert state(played) == before, line
            played.play(line)
            assert state(played) == after
    return played, rng


SEEDS = [*range(6), *(pytest.param(seed, marks=pytest.mark.long) for seed in range(6, 400))]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_mended_game_replays_from_its_record_and_from_any_phase(seed):
    played, rng = mended_game(seed)
    match, summary = played._match, played.summary()
    assert Game.from_record(played.record()).summary() == summary
    for seat, player in match.table.position.players.items():
        assert player.stock.vp == sum(event.change.vp for event in match.table.events if event.seat == seat)
        assert not player.stock.lacks(type(player.stock)())
    starts = match.phase_starts()
    for entries, header in (*rng.sample(starts, min(3, len(starts))), starts[-1]):
        record = "\n".join([*header.lines(), *map(str, match.entries[entries:])])
        assert Game.from_record(record).summary() == summary


@pytest.mark.parametrize("seed", SEEDS)
def test_any_edit_gives_a_valid_game_or_a_located_conflict(seed):
    played, rng = mended_game(seed)
    match, earlier = played._match, Game()
    index = rng.randrange(len(match.entries))
    earlier._match = match.at(index)
    line = random_answer(earlier, rng) if earlier._match.question and rng.random() < 0.8 else None
    revision, added = revise(match, index, line and read_entry(line)), 0
    for _step in range(12):
        assert Game.from_record(write_record(revision.match)).summary() == summarise(revision.match.table)
        accounted = (revision.match.entries, revision.pending, revision.dropped, revision.needless)
        assert sum(map(len, accounted)) == len(match.entries) + added
        if revision.conflict is None:
            assert not revision.pending
            break
        old = revision.pending[0]
        assert match.entries[old.number - 1] == old.entry
        earlier._match = revision.match
        if revision.may_overrule:
            revision = revision.overrule()
        elif revision.lacks_an_answer and rng.random() < 0.5:
            revision, added = revision.insert(read_entry(random_answer(earlier, rng))), added + 1
        else:
            revision = revision.drop()
