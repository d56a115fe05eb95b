"""The cost of an entry, of a copy, of reopening a game and of undoing."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from companion import Game
from companion._storage import Games
from tests.support.games import all_modules
from tests.support.helpers import engine

ROUNDS = 15


def _seconds(work: Callable[[], object]) -> float:
    """CPU time, as the best of all rounds."""

    def once() -> float:
        start = process_time()
        work()
        return process_time() - start

    return min(once() for _round in range(ROUNDS))


def measure() -> list[tuple[str, str, str]]:
    played = all_modules(players=5)
    header, body = played.record().split("\n\n")
    lines = body.splitlines()

    def walk(before_each: Callable[[Game], object]) -> None:
        game = Game.from_record(header)
        for line in lines:
            before_each(game)
            game.play(line)

    listing = _seconds(lambda: walk(Game.options)) / len(lines)
    copying = _seconds(lambda: walk(Game.copy)) / len(lines)
    with TemporaryDirectory() as folder:
        game_id = Games(Path(folder)).add(engine(played)).id
        reopening = _seconds(lambda: Games(Path(folder)).open(game_id))
        undoing = _seconds(Games(Path(folder)).open(game_id).undo)
    return [
        ("`options()` and `play()` in a five-player game with all modules", f"{listing * 1e3:.2f} ms", ""),
        ("`copy()` and `play()` in that game", f"{copying * 1e3:.2f} ms", ""),
        ("Reopening it when it is finished", f"{reopening * 1e3:.0f} ms", ""),
        ("Undo near its end", f"{undoing * 1e3:.1f} ms", ""),
    ]


if __name__ == "__main__":
    for row in measure():
        print(*row, sep=" | ")
