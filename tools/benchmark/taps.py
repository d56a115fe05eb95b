"""Counts taps in Chromium at 390x844. A scroll or a typed letter is a tap too."""

import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from companion._content import BOX
from companion._engine.match import Match
from companion._engine.model import entries
from companion._record import read_record, write_record
from companion._storage import Games, Settings
from companion._ui.widgets.card_list import matching
from tests.browser.phone import Phone, launch
from tests.browser.server import Server, guarded
from tests.support.games import all_modules
from tests.support.helpers import NAMES, engine, sample
from tests.support.shorthand import save_settings

_CARDS_IN_SIGHT = 3


@dataclass(frozen=True)
class Tap:
    x: float
    y: float
    year: int
    after_a_pause: bool
    """Whether it answers something new, so that the double-tap guard must have run out."""


class Counter(Phone):
    """Notes where it taps. It need not pause, since its server has no double-tap guard."""

    def __init__(self, browser):
        # Fewer pixels to paint, and the same layout.
        super().__init__(browser, device_scale_factor=0.5)
        self.noted, self._year, self._paused = [], 0, False

    def pause(self):
        self._paused = True

    def centre(self, target):
        place = super().centre(target)
        self.noted.append(Tap(*place, self._year, self._paused))
        self._paused = False
        return place

    def answer(self, match, line):
        self._year = match.state.position.year
        super().answer(match, line)

    def find_card(self, name):
        def found(letters):
            return [card.name for card in matching(BOX.destiny.values(), name[:letters])][:_CARDS_IN_SIGHT]

        if letters := next(n for n in range(len(name) + 1) if name in found(n)):
            self.type("Search by name or effect", name[:letters])
            self.taps += letters
            self.page.wait_for_timeout(500)
        self.tap(self.button(f"{name}:").first)


@contextmanager
def served(*command):
    with TemporaryDirectory() as folder, Server(Path(folder), *command) as server:
        yield server


@contextmanager
def _counting(browser):
    phone = Counter(browser)
    try:
        with served(guarded(0)) as server:
            yield server, phone
    finally:
        phone.context.close()


def floor(game):
    """One tap a die, and one for each other line."""

    def taps(entry):
        match entry:
            case entries.Neutral(three, two):
                return len(three) + len(two)
            case entries.Roll() | entries.RollAgain() | entries.Reinforce() | entries.CardDice():
                return len(entry.dice)
        return 1

    return sum(map(taps, game.entries))


def count(browser, game):
    """Enters a match by taps. Gives the phone that did, and fails unless that very game was saved."""
    with _counting(browser) as (server, phone):
        match = Match(game.header)
        phone.page.goto(f"{server.url}/game/{Games(server.data).start(game.header).id}")
        for entry in game.entries:
            phone.answer(match, str(entry))
        if match.question:
            phone.is_asked(len(match.entries) + 1)
        else:
            phone.button("Finale").wait_for()
        assert write_record(server.saved()) == write_record(game)
        return phone


def cut(game, most):
    return game.at(min(most, len(game.entries))) if most else game


def four_players(most=None):
    return cut(read_record(sample("four-players"), BOX), most)


def _to_the_first_question(browser):
    """The turn order is drawn afresh each evening, so all of it is tapped."""
    players = dict(list(NAMES.items())[:4])
    with _counting(browser) as (server, phone):
        save_settings(server.data, Settings(players=players, names=tuple(players.values())))
        phone.page.goto(server.url)
        phone.tap("New game")
        phone.tap("Lay out the board")
        for place, name in enumerate(list(players.values())[:0:-1], 1):
            phone.tap(f"{name}, place")
            phone.exactly(f"{name}, place {place}, chosen").wait_for()
        phone.tap("Start the game")
        phone.is_asked(1)
        return phone.taps


def measure(most=None):
    """`most` entries of the game, for a short run. `whole_game` counts the taps of the sample game."""
    game = cut(engine(all_modules(4, in_turn=True)), most)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        set_up, taps, least = _to_the_first_question(browser), count(browser, game).taps, floor(game)
    return [
        (
            "Taps from home to the first question, four remembered players",
            str(set_up),
            "at most 10",
        ),
        (
            "Taps for a four-player game with all six modules",
            f"{taps}: {taps / least:.2f} times its floor of {least}",
            "within 1.3 times",
        ),
    ]


if __name__ == "__main__":
    for row in measure(*map(int, sys.argv[1:])):
        print(" | ".join(row))
