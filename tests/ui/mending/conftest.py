from contextlib import ExitStack

import flet as ft
import pytest

from companion._content import BOX
from companion._record.text import read_record, write_record
from companion._storage.games import Games
from tests.support.harness import App


class Tabletop(App):
    """The app on one stored game."""

    def __init__(self, folder, record, path):
        self._asked = None
        self.games = Games(folder)
        self.id = self.games.add(read_record(record, BOX)).id
        super().__init__(folder, f"/game/{self.id}/{path}".rstrip("/"))

    def open(self, path):
        self.go(f"/game/{self.id}/{path}".rstrip("/"))

    def taps(self, *labels):
        for label in labels:
            self.tap(label)

    def controls(self, root=None):
        """Of a pile of sheets only the top one, as for a person."""
        found, waiting = [], [self.page if root is None else root]
        while waiting:
            if isinstance(one := waiting.pop(), list):
                waiting += reversed(one)
            elif isinstance(one, ft.BaseControl):
                if root is None and str(one.key).startswith("sheet-"):
                    found.clear()
                found.append(one)
                waiting += [getattr(one, field, None) for field in ("content", "controls", "views", "_b")]
        return found

    def click(self, control, event="click"):
        self.do(lambda: self.session.dispatch_event(control._i, event, None))

    def hold(self, start):
        self.click(next(one for name, one in self.buttons().items() if name.startswith(start)), "long_press")

    def destination(self, label):
        """Where a button leads, without going there."""
        self._asked = asked = []
        self.tap(label)
        self._asked = None
        return asked[0].removeprefix(f"/game/{self.id}/")

    def _navigate(self, route):
        (super()._navigate if self._asked is None else self._asked.append)(route)

    @property
    def path(self):
        return self.page.route.removeprefix(f"/game/{self.id}").strip("/")

    def saved(self):
        return self.games.open(self.id).match

    def record(self):
        return write_record(self.saved())

    def lines(self):
        return [str(entry) for entry in self.saved().entries]


@pytest.fixture
def table(tmp_path, unhurried):
    with ExitStack() as stack:
        yield lambda record, path="": stack.enter_context(Tabletop(tmp_path, record, path))
