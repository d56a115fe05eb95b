"""What a tap on the table costs the app early and late in a game: handler, saving, drawing and sending."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from companion._content import BOX
from companion._engine.entries import Place
from companion._engine.position import Phase
from companion._engine.record import read_record
from companion._storage.games import Games
from companion._ui import double_tap
from tests.harness import App
from tests.helpers import sample

ROUNDS = 30


def _tap(year: int, rounds: int) -> tuple[float, int]:
    """Seconds and bytes for a pass as that summer's placing begins, which is undone after each round."""
    whole = read_record(sample("four-players"), BOX)
    start = next(
        n
        for n, one in whole.phase_starts()
        if (one.position.year, one.position.phase) == (year, Phase.SUMMER)
    )
    played = next(n for n in range(start, len(whole.entries)) if isinstance(whole.entries[n], Place))
    seconds = []
    with TemporaryDirectory() as folder:
        game = Games(Path(folder)).add(whole.at(played))
        with App(Path(folder), f"/game/{game.id}") as app:
            for _round in range(rounds):
                key, sent, began = app.buttons()["Pass"], app.wire.sent, process_time()
                app.do(lambda key=key: app.session.dispatch_event(key._i, "click", None))
                seconds.append(process_time() - began)
                sent = app.wire.sent - sent
                app.tap("Undo")
    return median(seconds), sent


def measure(rounds: int = ROUNDS) -> list[tuple[str, str, str]]:
    double_tap.DOUBLE_TAP_SECONDS = 0
    (early, few), (late, many) = _tap(1, rounds), _tap(5, rounds)
    return [
        ("A tap at court in year I", f"{early * 1000:.0f} ms, {few / 1000:.1f} kB", ""),
        ("A tap at court in year V", f"{late * 1000:.0f} ms, {many / 1000:.1f} kB", ""),
        ("Year V against year I", f"{late / early:.2f}", "about 1"),
    ]


if __name__ == "__main__":
    for line in measure():
        print(" | ".join(line))
