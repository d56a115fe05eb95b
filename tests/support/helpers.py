import gc
import json
import sys
from pathlib import Path

import pytest

from companion import Game, IllegalMove
from companion._record import read_entry as read_entry
from companion._record import write_record as write_record
from companion._story import explain

RECORDS = Path(__file__).parents[1] / "records"
NAMES = {"red": "Ann", "blue": "Brian", "green": "Cindy", "yellow": "David", "black": "Eve"}
ROW_B = "statue chapel church cathedral"
ROW_C = "inn market farms merchants-guild"
ROW_D = "guard-tower blacksmith barracks wizards-guild"
ROW_E = "palisade stables stone-wall fortress"
ROW_F = "barricade crane town-hall embassy"


def sample(name):
    return (RECORDS / f"{name}.txt").read_text(encoding="utf-8")


def fault(name):
    return (RECORDS.parent / "faults" / f"{name}.txt").read_text(encoding="utf-8")


def expected_summary(name):
    return json.loads((RECORDS / f"{name}.json").read_text(encoding="utf-8"))


def record(lines="", players=3):
    """Seats for red, blue, green and so on, then the lines, which may be parted by semicolons."""
    seats = [f"{seat}: {name}" for seat, name in NAMES.items()][:players]
    return "\n".join(["kingsburg record 1", *seats, *(line.strip() for line in lines.split(";"))])


def game(lines="", players=3):
    return Game.from_record(record(lines, players))


def engine(game):
    """The engine behind a `Game`, for what the public API does not show."""
    return game._match


def replayed(text):
    """The engine after a whole record."""
    return engine(Game.from_record(text))


def log(game):
    """The explained log, a sentence for each event."""
    state = engine(game).state
    return [explain(event, state.position) for event in state.events]


def prompt(game):
    return engine(game).question.prompt()


def play(game, lines):
    for line in lines.split(";"):
        game.play(line)
    return game


def season(header="", red="1 2 3", phase=2, year=1):
    """Red is about to place; blue and green rolled high and come after."""
    return game(
        f"start: year {year} phase {phase}; {header}; red roll {red}; blue roll 6 6 6; green roll 6 6 6"
    )


def alone(game, lines):
    """Plays the lines, while whoever else is asked before or between them passes."""
    for line in map(str.strip, lines.split(";")):
        others_pass(game, line.split()[0])
        game.play(line)
    return others_pass(game, "red")


def others_pass(game, seat):
    while (options := game.options()) and options[-1].endswith(" pass") and not options[-1].startswith(seat):
        game.play(options[-1])
    return game


def player(game, seat="red"):
    return game.summary()["players"][seat]


def counts(game, seat="red"):
    """The counts that are not zero."""
    return {key: n for key, n in player(game, seat).items() if type(n) is int and n}


def each(game, key):
    return [one[key] for one in game.summary()["players"].values()]


def refused(game, line, reason, rule):
    before = game.summary(), game.record(), game.options()
    with pytest.raises(IllegalMove) as caught:
        game.play(line)
    assert reason in caught.value.reason
    assert caught.value.rule == rule
    assert (game.summary(), game.record(), game.options()) == before


def calls(work):
    """How many functions are called or resumed: a measure of work that a busy machine does not change."""
    count = [0]
    # A collection would call Hypothesis's hook.
    gc.disable()
    sys.setprofile(lambda _frame, event, _arg: count.__setitem__(0, count[0] + event.endswith("call")))
    try:
        work()
    finally:
        sys.setprofile(None)
        gc.enable()
    return count[0]
