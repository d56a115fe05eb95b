"""A backup of all games and the settings, and how it is written."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace

from companion._engine import IllegalMove
from companion._storage.disk.document import Damaged, Unreadable
from companion._storage.exchange.checking import checked
from companion._storage.games import Games
from companion._storage.paths import NoSuchGame, game_files
from companion._storage.saved_game import SavedGame
from companion._storage.settings import Settings, load_settings
from companion._storage.stored import Stored

MARK = "kingsburg backup"


@dataclass(frozen=True)
class Backup:
    games: Sequence[Stored]
    deleted: Sequence[Stored] = ()
    settings: Settings | None = None
    left_out: Mapping[str, str] = field(default_factory=dict)
    """For each game that cannot be read, why."""

    def encoded(self) -> bytes:
        """ASCII, which no console or editor can spoil, with a line for each game."""

        def lines(games: Sequence[Stored]) -> str:
            return ",".join("\n" + json.dumps(game.fields(), separators=(",", ":")) for game in games)

        settings = json.dumps(self.settings and asdict(self.settings))
        return (
            f'{{"{MARK}": 1,\n"settings": {settings},\n'
            f'"games": [{lines(self.games)}\n],\n"deleted": [{lines(self.deleted)}\n]}}\n'
        ).encode()


def back_up(games: Games) -> Backup:
    """With what could not be saved yet, and for a damaged file its last good copy."""
    found, left_out = {game.id: game.stored() for game in games.behind.values()}, {}
    for game_id, file in (*game_files(games.paths.games), *game_files(games.paths.bin)):
        try:
            if game_id not in found and file.name not in left_out:
                found[game_id] = _best_copy(games, game_id)
        except Unreadable as error:
            left_out[file.name] = str(error)
    ordered = [found[game_id] for game_id in sorted(found)]
    live, deleted = ([game for game in ordered if game.deleted is binned] for binned in (False, True))
    return Backup(live, deleted, load_settings(games.folder), left_out)


def _best_copy(games: Games, game_id: str) -> Stored:
    try:
        return _importable(games, games.deleted_copy(game_id) or games.read(game_id))
    except NoSuchGame:
        raise Damaged from None
    except Damaged:
        if copy := games.last_good_copy(game_id):
            return _importable(games, copy)
        raise


def _importable(games: Games, game: Stored) -> Stored:
    """One that an import would refuse goes out as it opens here, with its former record."""
    try:
        return checked(game)
    except (Damaged, IllegalMove):
        try:
            opened = SavedGame.of(games.paths, game)
        except Unreadable as error:
            raise Damaged from error
        return replace(opened.stored(), deleted=game.deleted)
