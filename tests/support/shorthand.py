"""In one call, what the app does in several."""

import json

from companion._content import BOX
from companion._engine import reopened
from companion._record import read_record, under_header
from companion._storage import update_settings
from companion._storage.exchange import import_games, read_file


def save_settings(folder, settings):
    update_settings(folder, lambda _stored: settings)


def import_file(games, data):
    return import_games(games, read_file(data))


def change_header(game, header):
    revision = under_header(game.match, header, BOX)
    if revision.conflict:
        raise revision.conflict
    game.rewrite(revision.match)
    return revision


def correct_card(game, card, amounts):
    return change_header(game, game.match.header.corrected(card, amounts))


def change_the_cards(path, numbers, **fields):
    """Edits a game's file, as if the cards had got other `numbers` since it was saved."""

    def corrected(text):
        header = read_record(text, BOX).header
        for card, amounts in numbers.items():
            header = header.corrected(card, amounts)
        return header.lines()

    file = json.loads(path.read_text())
    game = file["game"]["1"]
    positions = [(played, "\n".join(corrected(text))) for played, text in game["positions"]]
    game.update(header=corrected("\n".join(game["header"])), positions=positions, **fields)
    path.write_text(json.dumps(file))


def revise(match, index, entry):
    """With `entry` in place of `match.entries[index]`, or with none."""
    start = reopened(match, index)
    return start.reenter(entry) if entry else start.drop()


def insert(match, index, *entries):
    return reopened(match, index).insert(*entries)
