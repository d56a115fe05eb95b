"""A known set of games, small enough to count on paper."""

from dataclasses import replace
from datetime import UTC, datetime

from companion._content import BOX
from companion._record import read_record
from companion._storage import Games
from tests.support.helpers import record, sample

# Oldest first. Red is Ann, blue is Brian and green is Cindy.
KNOWN = {
    # Ann 4 (with the King's reward), Cindy 4 behind her on goods, Brian 1.
    "light": record(
        "tracking: light; red build statue; blue build inn; green build statue;"
        "goto year 2 phase 2; goto end; red goods 2; green goods 1"
    ),
    # Brian 40, Ann 30, Cindy 20.
    "scored": record(
        "tracking: score; start: end; red has: vp 30, goods 1, buildings 14; blue has: vp 40, goods 0;"
        "green has: vp 20, goods 3, buildings 9"
    ),
    # Ann and Brian share the victory on 35, Cindy 12.
    "shared": record(
        "modules: governors; red governor: thief; blue governor: noble; start: end;"
        "red has: vp 35; blue has: vp 35; green has: vp 12; green owns: statue"
    ),
    # Ann 50, Brian -2.
    "duel": record("modules: governors; red governor: thief; start: end; red has: vp 50; blue has: vp -2", 2),
    "unfinished": record("start: year 4 phase 2; green has: vp 99"),
}


def store(folder, text, day=1, **fields):
    games = Games(folder)
    game = games.add(read_record(text, BOX), started=datetime(2026, 3, day, 12, tzinfo=UTC))
    games.paths.write([replace(game.stored(), **fields)])
    return game.id


def store_known(folder):
    return {name: store(folder, text, day) for day, (name, text) in enumerate(KNOWN.items(), 1)}


def replayed(name):
    return read_record(sample(name), BOX)
