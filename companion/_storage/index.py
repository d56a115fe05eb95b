"""A row for each game in one file, so that the history need not read them all.

It is only a copy. Saving a game never touches it: whoever reads it first compares it with the games' files.
"""

import json
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from companion._storage.document import Unreadable, or_damaged, read_document, replace_document
from companion._storage.games import Games
from companion._storage.stored import Stored

R = TypeVar("R", bound=Sequence[Any])
_TABLE = "index"


class Index(Generic[R]):
    def __init__(
        self, folder: Path, version: int, make: Callable[[Stored], R], revive: Callable[[Sequence[Any]], R]
    ) -> None:
        self._path, self._version, self._make, self._revive = folder / "index.json", version, make, revive
        self._rows: dict[str, tuple[str, R]] = {}
        """By id: the stamp of the file that the row was made from, and the row."""

    def read(self, games: Games) -> tuple[list[R], dict[str, str]]:
        """The rows, and for each game that cannot be read, why."""
        known = self._rows or self._load()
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
        if rows != known:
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
        rows = json.dumps(self._rows, separators=(",", ":"))
        # On a full disk the history still opens, only more slowly.
        with suppress(OSError):
            replace_document(self._path, _TABLE, {"check": self._check(rows), "rows": rows})

    def _check(self, rows: str) -> int:
        """Tells rows that are damaged or of another version, far more quickly than a look at each value."""
        return zlib.crc32(rows.encode(), self._version)
