"""`python -m tests.support.restless FOLDER ID SCRIPT STEPS [BYTES]` plays, undoes and redoes.

SCRIPT has a `p`, `u` or `r` for each step, and is repeated. Where a step is not possible, it takes another.
It prints each step before it takes it, and afterwards what the screen would show. With BYTES, no file
can grow past that size until a line comes on standard input.
"""

import random
import resource
import sys
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from companion._session import Autosave
from companion._storage import Games
from tests.support.helpers import read_entry
from tests.support.random_play import random_answer_to


def step(game, letter, rng):
    if not game.match.question or (game.match.entries and letter == "u"):
        return "undo", game.undo
    if game.undone and letter == "r":
        return str(game.next_redo), game.redo
    entry = read_entry(random_answer_to(game.match.question, rng))
    return str(entry), partial(game.play, entry)


def main(folder, game_id, script, steps, most_bytes=None):
    autosave, rng = Autosave(Games(Path(folder)), game_id), random.Random(script)
    unlimited = resource.getrlimit(resource.RLIMIT_FSIZE)
    if most_bytes:
        resource.setrlimit(resource.RLIMIT_FSIZE, (int(most_bytes), unlimited[1]))
    print("ready", flush=True)
    input()
    for letter in islice(cycle(script), int(steps)):
        line, action = step(autosave.game, letter, rng)
        print(line, flush=True)
        refused = not autosave.change(action)
        print("refused" if refused else "unsaved" if autosave.unsaved else "saved", flush=True)
    print("done", flush=True)
    if sys.stdin.readline():
        resource.setrlimit(resource.RLIMIT_FSIZE, unlimited)
        autosave.retry()


if __name__ == "__main__":
    main(*sys.argv[1:])
