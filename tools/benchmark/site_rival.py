"""The CPU time of the strong rival's moves and of a review, in the offline site's Python under Node.js.

python -m tools.benchmark.site_rival [GAMES]
"""

import json
import shutil
import subprocess
import sys
import tempfile
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import mean, quantiles

from companion._content import BOX
from companion._record import read_record, write_record
from companion._rival import Review, review_in_steps, suggest
from tools.rival.games import new_game

_ROOT = Path(__file__).parents[2]
_KINDS = {"base": "the base game", "modules": "all modules"}
_RUN = """
import { readFileSync } from "node:fs";
const [loader, runtime, archive, code] = process.argv.slice(1);
const python = await (await import(loader)).load({ runtime, archives: [readFileSync(archive)] });
console.log(python.runPython(`import json; from tools.benchmark.site_rival import *; json.dumps(${code})`));
"""


def _cpu_seconds():
    from js import process

    used = process.cpuUsage()
    return (used.user + used.system) / 1e6


def moves(kind, games):
    """The seconds of each decision of four strong rivals, and the last game's record."""
    seconds = []
    for source in map(Random, range(games)):
        match = new_game(source, kind)
        while question := match.question:
            seat, before = question.player.seat if question.players else None, _cpu_seconds()
            entry = suggest(match, seat, "strong", source)
            if seat and not question.chance():
                seconds.append(_cpu_seconds() - before)
            match.play(entry)
    return seconds, write_record(match)


def review(record):
    """The seconds of each step. The app can answer a tap between two."""
    steps = review_in_steps(read_record(record, BOX), Review())
    times = [_cpu_seconds(), *(_cpu_seconds() for _share in steps), _cpu_seconds()]
    return [after - before for before, after in pairwise(times)]


def measure(games=2):
    # Here, since Pyodide imports this module too.
    import playwright
    from flet_web import get_package_web_dir

    from companion._site import bundle, whole_app

    node = shutil.which("node", path=Path(playwright.__file__).with_name("driver"))
    own = {name: _ROOT / name for name in ("tools/benchmark/site_rival.py", "tools/rival/games.py")}
    files = {name: path.read_bytes() for name, path in {**whole_app().files, **own}.items()}
    loader, runtime = _ROOT / "companion/_site/web/python.mjs", Path(get_package_web_dir(), "pyodide")
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        (archive := Path(folder, "app.tar")).write_bytes(bundle.archive(files))
        run = [node, "--input-type=module", "--eval", _RUN, loader.as_uri(), f"{runtime.as_uri()}/", archive]
        for kind, words in _KINDS.items():
            taken, record = json.loads(subprocess.check_output([*run, f"moves({kind!r}, {games})"]))
            # In a new Python, so that it finds nothing that the moves have worked out.
            steps = json.loads(subprocess.check_output([*run, f"review({record!r})"]))
            move = f"{mean(taken):.3f}, {quantiles(taken, n=100)[-1]:.3f}, {max(taken):.3f} s"
            whole = f"{sum(steps):.1f} s; {max(steps):.2f} s"
            rows += [
                (f"In the site, {len(taken)} strong moves, {words}: mean, p99, most", move, "p99 under 1 s"),
                (f"In the site, a review of four players, {words}; its longest step", whole, "under 10 s"),
            ]
    return rows


if __name__ == "__main__":
    for row in measure(*map(int, sys.argv[1:])):
        print(" | ".join(row))
