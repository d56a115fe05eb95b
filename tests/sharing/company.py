"""A host and phones at one table, without a browser or a socket."""

import asyncio
import logging
import re
from types import SimpleNamespace

from companion._engine import Move
from companion._sharing import Party, Room, Ticket, new_key
from companion._storage import Games
from companion._ui import shared_main
from tests.browser.phone import Phone
from tests.support.harness import App
from tests.support.helpers import read_entry, replayed

OFFER_ALL = "Nobody: offer every seat"


class Window(App):
    def __init__(self, company, ticket, route):
        self.ticket = ticket
        super().__init__(None, route, main=shared_main(company.room, ticket), runner=company.runner)

    def roll(self, *faces):
        self.taps(*(f"Die {face}" for face in faces))

    def answer(self, match, line):
        _Finger(self).answer(match, line)

    def cut(self):
        self.disconnect()
        self.do(self.session.close)
        logging.getLogger().removeHandler(self._faults)


class _Finger(Phone):
    """Turns a line of a record into taps just as the browser tests do."""

    def __init__(self, app):
        self._app = app

    def _found(self, pattern):
        names = [name for name in self._app.buttons() if re.match(pattern, name)]
        assert names, (pattern, list(self._app.buttons()), self._app.words()[-30:])
        return SimpleNamespace(name=names[0], wait_for=lambda: None)

    def button(self, start):
        return self._found(re.escape(start) + "($|[,.: ])")

    def exactly(self, name):
        return self._found(re.escape(name) + "$")

    def has_picked(self, pick):
        assert not self.offers(pick)

    def offers(self, name):
        return name in self._app.buttons()

    def tap(self, target):
        self._app.tap((self.button(target) if isinstance(target, str) else target).name)

    def count_up(self):
        """No time passes here, so the scores would never rise."""
        self.tap("Count up the scores")
        self.tap("Skip")

    def is_asked(self, number):
        if any(name.startswith("Go on to year") for name in self._app.buttons()):
            self.tap("Go on to year")
        assert any(getattr(one, "identifier", "") == f"entry-{number}" for one in self._app.controls())

    def pause(self):
        pass


class Company:
    def __init__(self, folder):
        self.games, self.party = Games(folder), Party.load(folder)
        self.room, self.runner = Room(self.party), asyncio.Runner()
        self.host, self.phones = Window(self, None, "/"), {}
        self._windows = [self.host]

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        for window in self._windows:
            window.__exit__()

    def open(self, record, offer=True):
        """The host opens a new game, and if asked, offers every seat."""
        game = self.games.add(replayed(record))
        self.host.go(f"/game/{game.id}")
        if offer and OFFER_ALL in self.host.buttons():
            self.host.tap(OFFER_ALL)
        return game.id

    def scan(self, route="/", ticket=None):
        self._windows.append(Window(self, ticket or Ticket(self.party.key, new_key()), route))
        return self._windows[-1]

    def sit(self, *seats):
        for seat in seats:
            self.phones[seat] = self.scan()
            self.phones[seat].tap(self.saved().state.position.players[seat].name + ".")
        return [self.phones[seat] for seat in seats]

    def cut(self, seat):
        self.phones[seat].cut()
        self._windows.remove(self.phones[seat])

    def restore(self, seat):
        old = self.phones[seat]
        self.phones[seat] = self.scan(old.page.route, old.ticket)
        return self.phones[seat]

    def play(self, match, line):
        """On the phone of whoever it concerns, or for one that is away on the host's screen."""
        entry = read_entry(line)
        phone = self.phones.get(entry.seat if isinstance(entry, Move) else "red")
        (phone if phone in self._windows else self.host).answer(match, line)

    def saved(self):
        return self.games.open(self.party.game_id).match

    def lines(self):
        return [str(entry) for entry in self.saved().entries]
