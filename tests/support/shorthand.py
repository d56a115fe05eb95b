"""In one call, what the app does in several."""

from companion._engine import reopened
from companion._storage import update_settings
from companion._storage.exchange import import_games, read_file


def save_settings(folder, settings):
    update_settings(folder, lambda _stored: settings)


def import_file(games, data):
    return import_games(games, read_file(data))


def revise(match, index, entry):
    """With `entry` in place of `match.entries[index]`, or with none."""
    start = reopened(match, index)
    return start.reenter(entry) if entry else start.drop()


def insert(match, index, *entries):
    return reopened(match, index).insert(*entries)
