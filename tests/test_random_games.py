"""Seeded random games, with what must hold after every entry."""

import random

import pytest

from companion import Game
from companion._engine.court import WhichAdvisor
from companion._engine.rolling import WhichNeutralDice, WhichRoll
from companion._engine.stock import COUNTS
from companion._story import explain
from companion._ui.news import news
from tests.helpers import game


def random_line(played, rng):
    def dice(n):
        return " ".join(str(rng.randint(1, 6)) for _ in range(n))

    question = played._match.question
    if rng.random() < 0.04:
        # Gifts, so that random players get as far as the dear buildings.
        seat = rng.choice(list(played.summary()["players"]))
        return f"{seat} adjust " + ", ".join(
            f"{count} +{rng.randint(1, 3)}" for count in rng.sample(COUNTS, 3)
        )
    if isinstance(question, WhichNeutralDice):
        return f"neutral {dice(3)} / {dice(2)}"
    if isinstance(question, WhichRoll):
        seat = rng.choice(question.players).seat
        return f"{seat} roll {dice(3)}" + f" + {dice(question.white[seat])}" * bool(question.white[seat])
    return rng.choice(played.options())


def everything(played):
    table = played._match.table
    return played.summary(), played.options(), played.record(), table.position.copy(), list(table.events)


def check_counts(played):
    events = played._match.table.events
    for seat, player in played.summary()["players"].items():
        own = [event.change for event in events if event.seat == seat]
        for count in COUNTS:
            assert player[count] == sum(change[count] for change in own)
            assert player[count] >= 0 or count == "vp"


def check_court(question):
    for rank in question.table.box.advisors:
        listed = any(str(entry).split()[2:3] == [str(rank)] for entry in question.answers())
        assert listed == (rank in question.ways())
        assert listed or question.why_not(rank).reason


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("seed", range(6))
def test_a_random_game(players, seed):
    rng = random.Random(100 * players + seed)
    played, history = game(f"edition: {seed % 3 + 1}", players), []
    while not played.summary()["over"]:
        assert len(history) < 1000, "the game does not end"
        before, options = everything(played), played.options()
        assert len(set(options)) == len(options) != 1
        # All options in each player count's first game; elsewhere a sample, to keep the suite quick.
        for option in options if seed == 0 else rng.sample(options, min(2, len(options))):
            played.play(option)
            played.undo()
        assert everything(played) == before
        if seed == 0 and isinstance(played._match.question, WhichAdvisor):
            check_court(played._match.question)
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
