"""Seeded random games, with what must hold after every entry."""

import random

import pytest

from companion import Game
from companion._content import BOX
from companion._engine.placement import WhichAdvisor
from companion._engine.rules import MODULES
from companion._story import explain
from companion._ui.news import news
from tests.helpers import game
from tests.random_play import LONGEST_GAME, check_counts, random_header, random_line

QUICK_MIXES = (2, 3, 4, 5, 6, 7, 8, 9, 10, 13)


def everything(played):
    table = played._match.table
    return played.summary(), played.options(), played.record(), table.position.copy(), list(table.events)


def check_court(question):
    listed = {question.spot(entry) for entry in list(question.answers())[:-1]}
    assert listed == set(question.ways())
    for advisor in (*question.table.court(), *question.table.private_advisors(question.player)):
        assert advisor.spot in listed or question.why_not(advisor.spot).reason


def seeds(quick, in_all):
    return [*quick, *(pytest.param(n, marks=pytest.mark.long) for n in range(in_all) if n not in quick)]


@pytest.mark.parametrize("seed", seeds(range(4), 16))
def test_a_random_base_game(seed):
    check_a_game(game(f"edition: {seed % 3 + 1}", seed % 4 + 2), random.Random(seed), thorough=seed % 5 == 0)


@pytest.mark.parametrize("seed", seeds(QUICK_MIXES, 40))
def test_a_random_mix_of_edition_modules_and_scenario(seed):
    rng = random.Random(seed)
    check_a_game(Game.from_record(random_header(rng)), rng, thorough=seed < 2)


def test_the_quick_mixes_have_every_edition_module_scenario_and_option():
    setups = [Game.from_record(random_header(random.Random(seed)))._match.table.setup for seed in QUICK_MIXES]
    met = {one for setup in setups for one in (setup.edition, setup.scenario, *setup.modules, *setup.options)}
    assert met >= {*BOX.editions.values(), *BOX.scenarios.values(), *MODULES, *BOX.options}


def check_a_game(played, rng, thorough):
    """Unless it is thorough it tries only a sample of the options, to keep the suite quick."""
    history = []
    while not played.summary()["over"]:
        assert len(history) < LONGEST_GAME, "the game does not end"
        before, options = everything(played), played.options()
        assert len(set(options)) == len(options) != 1
        for option in options if thorough else rng.sample(options, min(1, len(options))):
            played.play(option)
            played.undo()
        assert everything(played) == before
        if isinstance(played._match.question, WhichAdvisor):
            check_court(played._match.question)
        question = played._match.question
        assert list(question.legal()) == [one for one in question.candidates() if not question.objection(one)]
        history.append(before)
        played.play(random_line(played, rng))
        assert news(played._match)
        assert not any(one.stock.overdrawn for one in played._match.table.position.players.values())
        if rng.random() < 0.01:
            check_counts(played)
            assert everything(Game.from_record(played.record())) == everything(played)

    check_counts(played)
    table = played._match.table
    assert played.summary()["winners"]
    assert all(explain(event, table.position) for event in table.events)
    assert everything(Game.from_record(played.record())) == everything(played)
    for before in reversed(history):
        played.undo()
        assert everything(played) == before
