"""Seeded random games, with what must hold after every entry."""

import random

import pytest

from companion import Game
from companion._engine.placement import WhichAdvisor
from companion._story import explain
from companion._ui.news import news
from tests.helpers import game
from tests.random_play import LONGEST_GAME, check_counts, random_header, random_line


def everything(played):
    table = played._match.table
    return played.summary(), played.options(), played.record(), table.position.copy(), list(table.events)


def check_court(question):
    listed = {question.spot(entry) for entry in list(question.answers())[:-1]}
    assert listed == set(question.ways())
    for advisor in (*question.table.court(), *question.table.private_advisors(question.player)):
        assert advisor.spot in listed or question.why_not(advisor.spot).reason


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("seed", range(4))
def test_a_random_base_game(players, seed):
    check_a_game(
        game(f"edition: {seed % 3 + 1}", players), random.Random(100 * players + seed), thorough=seed == 0
    )


@pytest.mark.parametrize("seed", range(24))
def test_a_random_mix_of_edition_modules_and_scenario(seed):
    rng = random.Random(seed)
    check_a_game(Game.from_record(random_header(rng)), rng, thorough=seed < 2)


def check_a_game(played, rng, thorough):
    """Unless it is thorough it tries only a sample of the options, to keep the suite quick."""
    history = []
    while not played.summary()["over"]:
        assert len(history) < LONGEST_GAME, "the game does not end"
        before, options = everything(played), played.options()
        assert len(set(options)) == len(options) != 1
        for option in options if thorough else rng.sample(options, min(2, len(options))):
            played.play(option)
            played.undo()
        assert everything(played) == before
        if isinstance(played._match.question, WhichAdvisor):
            check_court(played._match.question)
        question = played._match.question
        assert list(question.legal()) == [one for one in question.candidates() if not question.objection(one)]
        history.append(before)
        played.play(random_line(played, rng))
        check_counts(played)
        assert news(played._match)
        if rng.random() < 0.03:
            assert everything(Game.from_record(played.record())) == everything(played)

    table = played._match.table
    assert played.summary()["winners"]
    assert all(explain(event, table.position) for event in table.events)
    assert everything(Game.from_record(played.record())) == everything(played)
    for before in reversed(history):
        played.undo()
        assert everything(played) == before
