"""Where each game's files lie in the data folder, and which games the home screen may offer."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from companion._i18n import _
from companion._storage.disk.document import (
    read_document,
    read_fields,
    read_to_replace,
    write_document,
    write_documents,
)
from companion._storage.disk.errors import Unreadable
from companion._storage.disk.files import remove
from companion._storage.ids import is_id
from companion._storage.stored import TABLE, Stored, read_stored

_RECENT = "recent"
_MOST_RECENT = 12


class NoSuchGame(Unreadable):
    def __init__(self) -> None:
        super().__init__(_("There is no such game."))


def read_game(path: Path) -> Stored | None:
    """None if there is no such file. Raises Unreadable."""
    fields = read_fields(path, TABLE)
    return None if fields is None else read_stored(path.stem, fields)


def game_files(folder: Path) -> Iterator[tuple[str, os.DirEntry[str]]]:
    """Each game file in the folder, with its id."""
    with suppress(OSError), os.scandir(folder) as files:
        for file in files:
            if file.name.endswith(".json") and is_id(game_id := file.name.removesuffix(".json")):
                yield game_id, file


def _remove_if_readable(path: Path) -> None:
    """A file that cannot be read may hold more than its replacement, and so stays."""
    with suppress(Unreadable):
        if read_game(path):
            remove(path)


@dataclass
class _Recent:
    ids: list[str]


class Paths:
    """The game files of one data folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.games, self.deleted = folder / "games", folder / "deleted"
        self.last_import = folder / "last-import.json"
        self._recent = folder / "recent.json"

    def path(self, game_id: str) -> Path:
        if not is_id(game_id):
            raise NoSuchGame
        return self.games / f"{game_id}.json"

    def spare(self, game_id: str) -> Path:
        """Its last good copy."""
        return self.path(game_id).with_suffix(".spare")

    def review(self, game_id: str) -> Path:
        return self.folder / "reviews" / self.path(game_id).name

    def deleted_path(self, game_id: str) -> Path:
        return self.deleted / self.path(game_id).name

    def ids(self) -> set[str]:
        """Of all games, deleted ones too. It opens no file."""
        return {game_id for folder in (self.games, self.deleted) for game_id, _file in game_files(folder)}

    def readable_games(self) -> Iterator[Stored]:
        """Reads the deleted games and then the others, and skips any file that cannot be read."""
        for folder in (self.deleted, self.games):
            for _id, file in game_files(folder):
                with suppress(Unreadable):
                    if game := read_game(Path(file)):
                        yield replace(game, deleted=True) if folder is self.deleted else game

    def ids_with_a_file(self) -> set[str]:
        """Like `ids`, with those of which only a spare or a file that was set aside is left."""
        return {path.name.partition(".")[0] for path in (*self.games.glob("*"), *self.deleted.glob("*"))}

    def write(self, games: Sequence[Stored]) -> None:
        """Writes all the games or none, each as deleted or not. The caller holds the lock."""
        places = {self.deleted_path(game.id) if game.deleted else self.path(game.id): game for game in games}
        on_disk = {path for path in places if read_to_replace(path, read_game)}
        # A log brings hundreds of plays at once, and can bring them again, so a new one gets no spare.
        spared = [
            path for path, game in places.items() if not game.deleted and (path in on_disk or not game.log)
        ]
        documents = {path: game.fields() for path, game in places.items()}
        write_documents(TABLE, documents, {path: self.spare(places[path].id) for path in spared})
        for game in games:
            if game.deleted:
                _remove_if_readable(self.path(game.id))
                _remove_if_readable(self.spare(game.id))
            else:
                _remove_if_readable(self.deleted_path(game.id))

    def erase(self, game_id: str) -> None:
        """Removes all files of a game for good."""
        for place in (self.path, self.spare, self.review, self.deleted_path):
            remove(place(game_id))

    def recent(self) -> list[str]:
        """The last few unfinished games, latest first. Some may since have been finished or deleted."""
        with suppress(Unreadable):
            if recent := read_document(self._recent, _RECENT, _Recent):
                return [*filter(is_id, recent.ids)]
        return self.rebuild_recent(self.readable_games())

    def rebuild_recent(self, all_games: Iterable[Stored]) -> list[str]:
        """Makes the list of recent games anew, and returns it."""
        unfinished = [(game.updated, game.id) for game in all_games if game.on_the_table and not game.deleted]
        ids = [game_id for _updated, game_id in sorted(unfinished, reverse=True)]
        if self.games.is_dir():
            self._keep_recent(ids)
        return ids

    def put_first(self, game_id: str) -> None:
        """Makes it the game that the home screen offers to continue."""
        if (ids := self.recent())[:1] != [game_id]:
            self._keep_recent([game_id, *(other for other in ids if other != game_id)])

    def drop_recent(self, game_id: str) -> None:
        if game_id in (ids := self.recent()):
            self._keep_recent([other for other in ids if other != game_id])

    def _keep_recent(self, ids: list[str]) -> None:
        # No game depends on this list.
        with suppress(OSError):
            write_document(self._recent, _RECENT, _Recent(ids[:_MOST_RECENT]))
