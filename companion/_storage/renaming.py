"""Other names in stored games. No rule reads a name, so nothing has to be replayed."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from companion._storage.document import replace_documents
from companion._storage.games import Games
from companion._storage.locking import locked
from companion._storage.stored import TABLE, Stored, Version, new_revision

Names = Mapping[str, Mapping[str, str]]
"""By game and seat."""


def rename_seats(games: Games, names: Names) -> Names:
    """Gives the former names, with which it can be undone. If it raises, a full disk has changed nothing."""
    with locked(games.folder):
        stored = [games.read(game_id) for game_id in names]
        replace_documents(
            TABLE, {games.shelf.path(game.id): _renamed(game, names[game.id]).fields() for game in stored}
        )
    return {
        game.id: {seat: game.summary["players"][seat]["name"] for seat in names[game.id]} for game in stored
    }


def _renamed(game: Stored, names: Mapping[str, str]) -> Stored:
    players = game.summary["players"]
    new = {f"{seat}: {players[seat]['name']}": f"{seat}: {name}" for seat, name in names.items()}

    def lines(old: Iterable[str]) -> list[str]:
        return [new.get(line, line) for line in old]

    def text(record: str) -> str:
        return "\n".join(lines(record.split("\n")))

    def version(old: Version) -> Version:
        return replace(old, record=text(old.record))

    named = {seat: player | {"name": names.get(seat, player["name"])} for seat, player in players.items()}
    return replace(
        game,
        revision=new_revision(),
        header=lines(game.header),
        summary=game.summary | {"players": named},
        positions=[(entries, text(header)) for entries, header in game.positions],
        rewrites=[version(old) for old in game.rewrites],
        undone=[step if isinstance(step, str) else version(step) for step in game.undone],
    )
