"""Measures the review's habits: is a rival that answers one kind of question at random given that habit?"""

from random import Random

from companion._engine import Pass, WhichReroll
from companion._rival import DecisionKind, review_game, suggest
from companion._rival.habits import kind_of
from tools.rival.games import new_game

CARELESS = "red"
TELLING_LOSS = 3


def careless_game(kind, source, box="base", players=3, level="normal"):
    """A game of rivals, of which one answers every question of that kind at random."""
    match = new_game(source, box, players)
    while question := match.question:
        seat = question.player.seat if question.players else None
        if seat == CARELESS and not question.chance() and kind_of(question) is kind:
            match.play(_at_random(question.by_seat()[seat], source))
        else:
            match.play(suggest(match, seat, level if seat == CARELESS else "easy", source))
    return match


def _at_random(question, source):
    if isinstance(question, WhichReroll):
        throws = [one.chance().sample(source) for one in question.decisions()]
        return source.choice([*throws, Pass(CARELESS)])
    return source.choice([*question.answers()])


def named(kind, match):
    """Whether the review gives the careless rival that habit. None if it lost too little by it."""
    found = review_game(match)
    lost = sum(one.loss for one in found.mistakes if one.seat == CARELESS and one.kind is kind)
    habit = found.habits.get(CARELESS)
    return bool(habit and habit.kind is kind) if lost >= TELLING_LOSS else None


def report(games, first_seed):
    """Print for each kind how often its habit was named. Every third game has all modules."""
    for kind in DecisionKind:
        played = (
            careless_game(kind, Random(first_seed + n), "base" if n % 3 else "modules") for n in range(games)
        )
        counted = [one for one in (named(kind, match) for match in played) if one is not None]
        print(f"{kind}: named in {sum(counted)} of {len(counted)} games, of {games} played", flush=True)
