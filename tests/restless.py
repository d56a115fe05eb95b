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
from companion._session.autosave import Autosave
from companion._storage.games import Games
from tests.random_play import random_answer


def step(autosave, rng):
    game, chance = autosave.game, rng.random()
    if not game.match.question or (game.match.entries and chance < 0.3):
        return "undo", game.undo
    if game.undone and chance < 0.5:
        return game.undone[-1], game.redo
    question = game.match.question
    played = SimpleNamespace(_match=game.match, options=lambda: [str(one) for one in question.answers()])
    entry = read_entry(random_answer(played, rng))
    return str(entry), partial(game.play, entry)


def main(folder, game_id, seed, steps, most_bytes=None):
    autosave, rng = Autosave(Games(Path(folder)), game_id, lambda: None), random.Random(seed)
    unlimited = resource.getrlimit(resource.RLIMIT_FSIZE)
    if most_bytes:
        resource.setrlimit(resource.RLIMIT_FSIZE, (int(most_bytes), unlimited[1]))
    print("ready", flush=True)
    input()
    for _ in range(int(steps)):
        line, action = step(autosave, rng)
        print(line, flush=True)
        refused = not autosave.change(action)
        print("refused" if refused else "unsaved" if autosave.unsaved else "saved", flush=True)
    print("done", flush=True)
    if sys.stdin.readline():
        resource.setrlimit(resource.RLIMIT_FSIZE, unlimited)
        autosave.retry()


if __name__ == "__main__":
    main(*sys.argv[1:])
