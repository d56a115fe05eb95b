"""Whether a game may travel in a backup. Much quicker than a replay."""

from dataclasses import replace
from functools import lru_cache

from companion._content import BOX
from companion._engine import Header, IllegalMove, limits
from companion._record.header_reader import read_header
from companion._record.notation import read_entry
from companion._storage.disk.document import Damaged, Unreadable
from companion._storage.reopening import reopen
from companion._storage.stored import Stored

_MOST_POSITIONS = 12


def checked(game: Stored) -> Stored:
    """With its header's names. Raises Damaged or IllegalMove for what no change of the rules explains."""
    limits.check_entries(len(game.entries))
    for line in game.entries:
        _check_notation(line)
    players = game.summary["players"]
    for player in players.values():
        limits.check_name(player["name"])
    if len(game.positions) > _MOST_POSITIONS:
        raise Damaged("positions")
    seated = _header(game).position.players
    if seated.keys() != players.keys() or not all(player["name"] for player in players.values()):
        raise Damaged("summary")
    named = {seat: player | {"name": seated[seat].name} for seat, player in players.items()}
    return replace(game, summary=game.summary | {"players": named})


def _header(game: Stored) -> Header:
    try:
        return read_header(enumerate(game.header[1:200], 2), 1, BOX)
    except IllegalMove:
        try:
            return reopen(game)[0].header
        except Unreadable as error:
            raise Damaged("header") from error


@lru_cache(maxsize=20_000)
def _check_notation(line: str) -> None:
    read_entry(line)
