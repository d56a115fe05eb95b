"""Plays one rival against three of another kind on the real engine, with the seats rotated."""

import time
from random import Random
from statistics import fmean, quantiles, stdev
from typing import NamedTuple

from companion._engine import CHARACTERS, SEATS, winners
from companion._record import read_entry, write_record
from companion._rival import suggest
from companion._rival.network import STRATEGIES
from tools.rival import yardstick
from tools.rival.games import new_game, play_out

FIRST_SEED = 10**6
"""Training plays no game on the engine, and tuning by hand must stay below this seed."""
YARDSTICK = "yardstick"
"""In place of a level: the strong rival of an earlier release."""


class Duel(NamedTuple):
    """How one game went for the one rival."""

    win: float
    """Its share of the victory."""
    vp: int
    others_vp: float
    on_plan: bool | None
    """Whether it ended with its character's main aim, if it had a character."""
    seconds: list[float]
    """The CPU time of each of its moves."""


def duel(kind, one, others, seed, character=None):
    """Play a game of that kind. `one` and `others` are levels or strategies."""
    source, own, seconds = Random(seed), SEATS[seed % 4], []
    match = new_game(source, kind)
    earlier = yardstick.game_from(write_record(match)) if others == YARDSTICK else None
    while question := match.question:
        seat, start = question.player.seat if question.players else None, time.process_time()
        if question.chance():
            entry = suggest(match, seat, one, source)
        elif seat == own:
            entry = suggest(match, seat, one, source, character)
            seconds.append(time.process_time() - start)
        elif earlier:
            entry = read_entry(earlier.suggest(seat, seed=source.getrandbits(32)))
        else:
            entry = suggest(match, seat, others, source)
        match.play(entry)
        if earlier:
            earlier.play(entry.line)
    position = match.state.position
    best, player = winners(position), position.players[own]
    others_vp = fmean(other.stock.vp for other in position.players.values() if other is not player)
    on_plan = character and CHARACTERS[character].aims(player.sheet)[0] in player.buildings
    return Duel((player in best) / len(best), player.stock.vp, others_vp, on_plan, seconds)


def _percent(shares):
    return f"{100 * fmean(shares):.1f}% ± {100 * stdev(shares) / len(shares) ** 0.5:.1f}"


def summary(duels):
    """Sum up duels in one line, with standard errors."""
    wins, own, others, on_plan, seconds = zip(*duels, strict=True)
    moves = [1000 * one for game in seconds for one in game]
    plan = "" if None in on_plan else f" ends with its plan {_percent(on_plan)},"
    return (
        f"{len(wins)} games: wins {_percent(wins)},{plan} {fmean(own):.1f} VP against {fmean(others):.1f};"
        f" a move takes {fmean(moves):.1f} ms, and {quantiles(moves, n=100)[-1]:.0f} ms at p99"
    )


def mixed_game(seed):
    """Play a game with any players, level and modules. It raises if a rival's move is refused."""
    source = Random(seed)
    match = new_game(source, "mixed", source.randint(2, 5))
    return play_out(match, dict.fromkeys(SEATS, source.choice(list(STRATEGIES))), source)
