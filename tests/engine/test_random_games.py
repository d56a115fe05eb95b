"""Seeded random games, with what must hold all the way through."""

import random

import pytest

from companion import Game
from companion._content import BOX
from companion._engine import NOTHING, WhichAdvisor, rules
from companion._story import explain
from tests.support.helpers import engine, game
from tests.support.random_play import LONGEST_GAME, check_counts, random_header, random_line

QUICK_MIXES = (2, 3, 4, 5, 6, 7, 8, 9, 10, 13)


def everything(played):
    table = engine(played).state
    return played.summary(), played.options(), played.record(), table.position.copy(), list(table.events)


def check_court(question):
    listed = {question.spot(entry) for entry in list(question.answers())[:-1]}
    assert listed == set(question.ways())
    for advisor in (*question.state.court(), *question.state.private_advisors(question.player)):
        assert advisor.spot in listed or question.why_not(advisor.spot).reason


def seeds(quick, in_all):
    return [*quick, *(pytest.param(n, marks=pytest.mark.long) for n in range(in_all) if n not in quick)]


@pytest.mark.parametrize("seed", seeds(range(4), 8))
def test_a_random_base_game(seed):
    check_a_game(game(f"edition: {seed % 3 + 1}", seed % 4 + 2), random.Random(seed), thorough=seed >= 4)


@pytest.mark.parametrize("seed", seeds(QUICK_MIXES, 24))
def test_a_random_mix_of_edition_modules_and_scenario(seed):
    rng = random.Random(seed)
    check_a_game(Game.from_record(random_header(rng)), rng, thorough=seed not in QUICK_MIXES)


def test_the_quick_mixes_have_every_edition_module_scenario_and_option():
    games = (Game.from_record(random_header(random.Random(seed))) for seed in QUICK_MIXES)
    setups = [engine(one).state.setup for one in games]
    met = {one for setup in setups for one in (setup.edition, setup.scenario, *setup.modules, *setup.options)}
    assert met >= {*BOX.editions.values(), *BOX.scenarios.values(), *rules.MODULES, *BOX.options}


def check_question(played, rng, thorough):
    before, options, question = everything(played), played.options(), engine(played).question
    assert len(set(options)) == len(options) != 1
    assert list(question.legal()) == [one for one in question.candidates() if not question.objection(one)]
    if isinstance(question, WhichAdvisor):
        check_court(question)
    for option in options if thorough else rng.sample(options, min(2, len(options))):
        played.play(option)
        played.undo()
    assert everything(played) == before
    return before


def check_a_game(played, rng, thorough):
    """Unless it is thorough it tries only a sample of questions and options, to keep the suite quick."""
    match, seen = engine(played), {}
    while match.question:
        assert len(match.entries) < LONGEST_GAME, "the game does not end"
        if thorough or rng.random() < 0.2:
            seen[len(match.entries)] = check_question(played, rng, thorough)
        played.play(random_line(played, rng))
        assert all(one.stock.covers(NOTHING) for one in match.state.position.players.values())
        if rng.random() < (0.03 if thorough else 0.003):
            assert everything(Game.from_record(played.record())) == everything(played)

    check_counts(played)
    assert played.summary()["over"]
    assert played.summary()["winners"]
    assert all(explain(event, match.state.position) for event in match.state.events)
    assert everything(Game.from_record(played.record())) == everything(played)
    for entries, before in reversed(seen.items()):
        while len(match.entries) > entries:
            played.undo()
        assert everything(played) == before
