"""`python -m tests.restless FOLDER ID SEED STEPS [BYTES]` plays, undoes and redoes as the table does.

It prints each step before it takes it, and afterwards what the screen would show. With BYTES, no file
can grow past that size until a line comes on standard input.
"""

import random
import resource
import sys
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from companion._engine.notation import read_entry
from companion._storage.games import Games
from companion._ui.data.keeper import Keeper
from tests.random_play import random_answer


def step(keeper, rng):
    game, chance = keeper.game, rng.random()
    if not game.match.question or (game.match.entries and chance < 0.3):
        return "undo", game.undo
    if game.undone and chance < 0.5:
        return game.undone[-1], game.redo
    question = game.match.question
    played = SimpleNamespace(_match=game.match, options=lambda: [str(one) for one in question.answers()])
    entry = read_entry(random_answer(played, rng))
    return str(entry), partial(game.play, entry)


def main(folder, game_id, seed, steps, most_bytes=None):
    keeper, rng = Keeper(Games(Path(folder)), game_id, lambda: None), random.Random(seed)
    unlimited = resource.getrlimit(resource.RLIMIT_FSIZE)
    if most_bytes:
        resource.setrlimit(resource.RLIMIT_FSIZE, (int(most_bytes), unlimited[1]))
    print("ready", flush=True)
    input()
    for _ in range(int(steps)):
        line, action = step(keeper, rng)
        print(line, flush=True)
        refused = keeper.change(action)
        print("refused" if refused else "unsaved" if keeper.unsaved else "saved", flush=True)
    print("done", flush=True)
    if sys.stdin.readline():
        resource.setrlimit(resource.RLIMIT_FSIZE, unlimited)
        keeper.retry()


if __name__ == "__main__":
    main(*sys.argv[1:])
