"""The line above the dock, which tells the last thing that happened."""

import random

from companion import Game
from companion._engine import Event, PhaseBegan, events
from companion._storage import Games
from companion._story import sentence
from tests.support.harness import App
from tests.support.helpers import engine
from tests.support.random_play import random_header, random_line


def firsts(seeds):
    """Random games, each time that an entry has caused a kind of event that was not seen before."""
    seen = set()
    for seed in seeds:
        rng = random.Random(seed)
        played = Game.from_record(random_header(rng))
        match = engine(played)
        while match.question:
            played.play(random_line(played, rng))
            if new := {type(event) for event in match.state.events[match.first_new_event :]} - seen:
                seen |= new
                yield match.copy(), new


def test_it_tells_something_that_happened_after_every_kind_of_event(tmp_path):
    games, met = Games(tmp_path), set()
    with App(tmp_path) as app:
        for match, kinds in firsts((2, 3, 4, 5)):
            met |= kinds
            app.go(f"/game/{games.add(match).id}")
            happened = (event for event in match.state.events if not isinstance(event, PhaseBegan))
            told = tuple(sentence(event, match.state.position).rstrip(".") for event in happened)
            assert any(words.startswith(told) for words in app.words()), match.entries[-1]
    assert met >= {Event, events.Noted, events.Peeked, events.Fought, events.Destroyed, events.Ended}
