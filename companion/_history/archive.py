"""All stored games as digests. index.json keeps them, so that the history need not read every game's file.

Saving a game never touches the index. Whoever reads it first compares each row with the stamp of its file.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from companion._history.digest import Digest, digest_of
from companion._storage import Games, Unreadable, or_damaged, read_cache, write_cache

_VERSION = 9
"""Raise it when a digest's fields or their meaning change: the index is then rebuilt."""
_ROWS_PER_GAME_READ = 100
"""Writing this many rows takes about as long as reading one game."""
_Rows = dict[str, tuple[str, Digest]]
"""By id: the stamp of the file that a digest was made from, and the digest."""


@dataclass(frozen=True)
class Archive:
    """What a data folder holds."""

    games: list[Digest]
    """The group's, latest first."""
    practice: list[Digest]
    unreadable: dict[str, str]
    """For each game whose file cannot be read, why."""

    @property
    def with_practice(self) -> list[Digest]:
        return [*self.games, *self.practice]

    @property
    def finished(self) -> list[Digest]:
        """The games that count: over, and not abandoned."""
        return [game for game in self.games if game.counts]


def read_archive(games: Games) -> Archive:
    digests, unreadable = _index(games.folder).read(games)
    digests.sort(key=lambda game: (game.time, game.id), reverse=True)
    practice = [game for game in digests if game.practice]
    return Archive([game for game in digests if not game.practice], practice, unreadable)


class _Index:
    """A folder's index.json, and its rows in memory."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "index.json"
        self._rows = read_cache(self._path, _Rows, _VERSION) or {}
        self._unsaved_rows = 0

    def read(self, games: Games) -> tuple[list[Digest], dict[str, str]]:
        """The digests, and for each game that cannot be read, why."""
        known, rows, unreadable = self._rows, {}, {}
        for game_id, stamp in games.stamps().items():
            if (row := known.get(game_id)) and row[0] == stamp:
                rows[game_id] = row
                continue
            try:
                with or_damaged():
                    rows[game_id] = stamp, digest_of(games.read(game_id))
            except Unreadable as error:
                unreadable[game_id] = str(error)
        self._rows = rows
        self._unsaved_rows += sum(rows.get(game_id) is not known.get(game_id) for game_id in rows | known)
        if self._unsaved_rows > len(rows) // _ROWS_PER_GAME_READ:
            write_cache(self._path, rows, _VERSION)
            self._unsaved_rows = 0
        unwritten = {game.id: ("", digest_of(game.stored())) for game in games.unwritten().values()}
        return [one for _stamp, one in (rows | unwritten).values()], unreadable


_index = cache(_Index)
"""One for each folder, which all windows share."""
