from contextlib import ExitStack

import pytest

from companion._content import BOX
from companion._engine.record import read_record, write_record
from companion._storage.games import Games
from tests.harness import App


class Tabletop(App):
    """The app on one stored game."""

    def __init__(self, folder, record, path):
        self._games = Games(folder)
        self.id = self._games.add(read_record(record, BOX)).id
        super().__init__(folder, f"/game/{self.id}/{path}".rstrip("/"))

    def open(self, path):
        self.go(f"/game/{self.id}/{path}".rstrip("/"))

    def taps(self, *labels):
        for label in labels:
            self.tap(label)

    @property
    def path(self):
        return self.page.route.removeprefix(f"/game/{self.id}").strip("/")

    def saved(self):
        return self._games.open(self.id).match

    def record(self):
        return write_record(self.saved())

    def lines(self):
        return [str(entry) for entry in self.saved().entries]


@pytest.fixture
def table(tmp_path, unhurried):
    with ExitStack() as stack:
        yield lambda record, path="": stack.enter_context(Tabletop(tmp_path, record, path))
