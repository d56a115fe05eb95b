"""A data folder that exports and imports, for tests in which copies of a game meet."""

import json
import re
from pathlib import Path

from companion._content import BOX
from companion._record import read_entry, read_record
from companion._storage import Games
from companion._storage.exchange import back_up, exported_record
from tests.support.helpers import record, sample
from tests.support.shorthand import import_file

STORED = Path(__file__).parents[1] / "stored"
OPENING = record("red take gold; blue take wood")
WHOLE = sample("two-players")
MENDED = WHOLE.replace("blue take gold\n", "blue take gold\nblue adjust vp +1\n", 1)
KNOWN, UPDATED, ADDED = "1 game was here already.", "1 game was brought up to date.", "1 game was added."
VERSIONS = "1 game went on differently here, so both versions are kept."


def file(name):
    return (Path(__file__).parent / "files" / f"{name}.txt").read_bytes()


class Device(Games):
    def new(self, text=OPENING, **more):
        return self.add(read_record(text, BOX), **more)

    def backup(self):
        return back_up(self).encoded().decode()

    def export(self, game_id=None):
        return exported_record(self.read(game_id) if game_id else self.only())

    def take(self, content):
        self.report = import_file(self, content.encode() if isinstance(content, str) else content)
        self.details = "\n".join(self.report.details)
        return " ".join(self.report.summary)

    def only(self):
        (game_id,) = self.stamps()
        return self.read(game_id)

    def all(self):
        return sorted(map(self.read, self.stamps()), key=lambda game: game.started)

    def files(self):
        """The games and the settings, as their files hold them."""
        paths = (*self.folder.glob("*/*.json"), *self.folder.glob("settings.json"))
        return {path: json.loads(path.read_text()) for path in paths}

    def forget_changes(self):
        """As if the first release had stored the games."""
        for path in self.folder.glob("*/*.*"):
            path.write_text(without_changes(path.read_text()))


def without_changes(text):
    return re.sub(r',"changes":\{"earlier":\{.*?\},"complete":\w+\}|# changes: .*\n', "", text)


def bare(text):
    return re.sub(r"#.*\n", "", text)


def saved(game, *steps):
    for step in steps:
        game.play(read_entry(step)) if isinstance(step, str) else step()
        game.save()
    return game


def mend(game, text):
    return saved(game, lambda: game.rewrite(read_record(text, BOX)))
