"""A row for each game in one file, so that the history need not read them all.

It is only a copy. Saving a game never touches it: whoever reads it first compares it with the games' files.
"""

import gc
import json
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from companion._storage.disk.document import Unreadable, or_damaged, read_document, replace_document
from companion._storage.games import Games
from companion._storage.stored import Stored

R = TypeVar("R", bound=Sequence[Any])
_TABLE = "index"
_ROWS_PER_GAME_READ = 100


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Rows hold no cycles, and the collector would walk through all of them again and again as they grow."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class Index(Generic[R]):
    def __init__(
        self, folder: Path, version: int, make: Callable[[Stored], R], revive: Callable[[Sequence[Any]], R]
    ) -> None:
        self._path, self._version, self._make, self._revive = folder / "index.json", version, make, revive
        self._rows: dict[str, tuple[str, R]] = {}
        """By id: the stamp of the file that the row was made from, and the row."""
        self._behind = 0
        """How many rows have changed since the index was written."""

    def read(self, games: Games) -> tuple[list[R], dict[str, str]]:
        """The rows, and for each game that cannot be read, why."""
        with _without_collecting():
            return self._read(games, self._rows or self._load())

    def _read(self, games: Games, known: dict[str, tuple[str, R]]) -> tuple[list[R], dict[str, str]]:
        rows, unreadable = {}, {}
        for game_id, stamp in games.stamps().items():
            if (row := known.get(game_id)) and row[0] == stamp:
                rows[game_id] = row
                continue
            try:
                with or_damaged():
                    rows[game_id] = stamp, self._make(games.read(game_id))
            except Unreadable as error:
                unreadable[game_id] = str(error)
        self._rows = rows
        self._behind += sum(rows.get(game_id) is not known.get(game_id) for game_id in rows | known)
        # Reading a few games again costs less than writing the rows of all.
        if self._behind > len(rows) // _ROWS_PER_GAME_READ:
            self._save()
        unwritten = {game.id: ("", self._make(game.stored())) for game in games.unwritten().values()}
        return [row for _stamp, row in (rows | unwritten).values()], unreadable

    def _load(self) -> dict[str, tuple[str, R]]:
        with suppress(Unreadable), or_damaged():
            document = read_document(self._path, _TABLE)
            if document and document["check"] == self._check(document["rows"]):
                rows = json.loads(document["rows"])
                return {game_id: (stamp, self._revive(row)) for game_id, (stamp, row) in rows.items()}
        return {}

    def _save(self) -> None:
        self._behind = 0
        rows = json.dumps(self._rows, separators=(",", ":"))
        # On a full disk the history still opens, only more slowly.
        with suppress(OSError):
            replace_document(self._path, _TABLE, {"check": self._check(rows), "rows": rows})

    def _check(self, rows: str) -> int:
        """Tells rows that are damaged or of another version, far more quickly than a look at each value."""
        return zlib.crc32(rows.encode(), self._version)
