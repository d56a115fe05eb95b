"""Rule 4: games are written so that one Undo takes it all back, for the last import after a restart too."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from companion._storage.disk.document import read_document, write_document
from companion._storage.disk.errors import Unreadable
from companion._storage.disk.files import remove
from companion._storage.disk.folder import locked
from companion._storage.games import Games
from companion._storage.settings import Settings, update_settings
from companion._storage.stored import Stored, now

_TABLE = "import"


@dataclass(frozen=True)
class Rollback:
    """What it takes to put games and settings back as they were."""

    time: datetime
    written: dict[str, tuple[str, bool]]
    """For each game that was written, its revision and whether it was deleted."""
    before: list[Stored]
    """Those of them that existed before, as they were."""
    settings: tuple[Settings, Settings] | None = None
    """Before and after, if they changed."""

    def is_current(self, games: Games) -> bool:
        """Whether none of the games has changed since."""
        return all(_state(games, game_id) == state for game_id, state in self.written.items())


def _state(games: Games, game_id: str) -> tuple[str, bool] | None:
    with suppress(Unreadable):
        game = games.read_even_if_deleted(game_id)
        return game.revision, game.deleted
    return None


def write_games(games: Games, written: Sequence[Stored], before: Mapping[str, Stored]) -> Rollback:
    """Writes all or none. `before` has the stored games by id. The caller holds the lock."""
    written = [game if game.revision else game.revised() for game in written]
    games.paths.write(written)
    return Rollback(
        now(),
        {game.id: (game.revision, game.deleted) for game in written},
        [before[game.id] for game in written if game.id in before],
    )


def roll_back(games: Games, rollback: Rollback) -> list[Stored]:
    """Puts all back, and returns the games that have changed since and so stay. Raises OSError."""
    with locked(games.folder):
        states = {game_id: _state(games, game_id) for game_id in rollback.written}
        same = {game_id for game_id, state in states.items() if state == rollback.written[game_id]}
        changed = [
            games.read_even_if_deleted(one) for one, state in states.items() if state and one not in same
        ]
        games.paths.write([game for game in rollback.before if game.id in same])
        for game_id in same - {game.id for game in rollback.before}:
            games.paths.erase(game_id)
        games.paths.rebuild_recent(games.paths.readable_games())
        if both := rollback.settings:
            update_settings(games.folder, lambda settings: _put_back(settings, *both))
        if last_import(games) == rollback:
            remove(games.paths.last_import)
    return changed


def _put_back(settings: Settings, before: Settings, after: Settings) -> Settings:
    """A setting that has been changed again stays."""
    same = [name for name, value in vars(after).items() if value == vars(settings)[name]]
    return replace(settings, **{name: vars(before)[name] for name in same})


def keep_last_import(games: Games, rollback: Rollback) -> None:
    """Raises OSError, and then leaves no older import to be mistaken for the last."""
    remove(games.paths.last_import)
    write_document(games.paths.last_import, _TABLE, rollback)


def last_import(games: Games) -> Rollback | None:
    """The rollback of the last import that changed anything, unless it has been used."""
    with suppress(Unreadable):
        return read_document(games.paths.last_import, _TABLE, Rollback)
    return None
