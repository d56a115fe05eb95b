"""The saved games: what sessions, screens and commands do with them."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from companion._engine import Header, Match, storable
from companion._storage.disk.errors import Damaged, Unreadable
from companion._storage.disk.files import move, set_aside
from companion._storage.disk.folder import locked
from companion._storage.ids import new_id
from companion._storage.paths import NoSuchGame, Paths, game_files, read_game
from companion._storage.saved_game import SavedGame, as_stored
from companion._storage.stored import Dated, Stored, now

NamesByGame = Mapping[str, Mapping[str, str]]
"""Players' names, by game id and then by seat."""


class Games:
    """Opens, lists, changes and deletes the games of one data folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.paths = Paths(folder)
        self.behind: dict[str, SavedGame] = {}
        """The games whose last save failed."""

    def start(self, header: Header) -> SavedGame:
        return self.add(Match(header))

    def add(self, match: Match, *, note: str = "", started: datetime | None = None, **more: Any) -> SavedGame:
        """Saves the match as a new game, with `more` fields of `Stored`.

        If that fails, it stays in memory with an empty `revision`.
        """
        stored = replace(as_stored(match, new_id(now()), started.astimezone() if started else now()), **more)
        from_set_up = not match.entries and not match.header.joined
        game = SavedGame(
            self.paths, replace(stored, note=storable(note), seconds=0.0 if from_set_up else None), match
        )
        with suppress(OSError):
            self.save(game)
        return game

    def save(self, game: SavedGame) -> None:
        """If it raises OSError, the game stays in `behind`, so that a backup includes it."""
        self.behind[game.id] = game
        game.save()
        del self.behind[game.id]

    def unwritten(self) -> dict[str, SavedGame]:
        """The games that exist in memory only."""
        return {game.id: game for game in self.behind.values() if not game.revision}

    def open(self, game_id: str) -> SavedGame:
        """Replays a game for playing on. Raises Unreadable."""
        return self.unwritten().get(game_id) or SavedGame.of(self.paths, self.read(game_id))

    def read(self, game_id: str) -> Stored:
        """What the file says, without a replay. Raises Unreadable."""
        if game := self.unwritten().get(game_id):
            return game.stored()
        if stored := read_game(self.paths.path(game_id)):
            return stored
        raise NoSuchGame

    def read_even_if_deleted(self, game_id: str) -> Stored:
        return self.deleted_copy(game_id) or self.read(game_id)

    def stamps(self) -> dict[str, str]:
        """Each game's id, with a text that changes whenever its file does. Reads no file."""
        stamps = {}
        for game_id, file in game_files(self.paths.games):
            with suppress(OSError):
                status = file.stat()
                # A browser keeps whole milliseconds.
                stamps[game_id] = f"{status.st_mtime_ns // 1_000_000}-{status.st_size}"
        return stamps

    def current(self) -> Stored | None:
        """The unfinished game that was played last. Its cost does not depend on the number of games."""
        for game_id in (*reversed(self.unwritten()), *self.paths.recent()):
            try:
                stored: Stored | None = self.read(game_id)
            except Damaged:
                # The home screen still offers it, and opening it then offers this copy.
                stored = self.last_good_copy(game_id)
            except Unreadable:
                continue
            if stored and stored.on_the_table:
                return stored
        return None

    def set_note(self, game_id: str, note: str) -> None:
        """Raises Unreadable or OSError."""
        self._change([game_id], self.read, lambda game: replace(game, note=storable(note)))

    def set_started(self, game_id: str, started: datetime) -> None:
        """Moves the game to another date. Raises Unreadable or OSError."""

        def moved(game: Stored) -> Stored:
            dated = Dated.BY_DAY if game.dated is Dated.BY_IMPORT else game.dated
            return replace(game.moved_to(started.astimezone()), dated=dated)

        self._change([game_id], self.read, moved)

    def rename_seats(self, names: NamesByGame) -> NamesByGame:
        """Deleted games too. Returns the former names, for undo. Raises Unreadable or OSError."""
        before = self._change(
            names.keys(), self.read_even_if_deleted, lambda game: _renamed(game, names[game.id])
        )
        return {game.id: {seat: game.names[seat] for seat in names[game.id]} for game in before}

    def _change(
        self, ids: Collection[str], read: Callable[[str], Stored], change: Callable[[Stored], Stored]
    ) -> list[Stored]:
        """Changes all these games or none, without a replay, and returns them as they were."""
        with locked(self.folder):
            for game_id in self.unwritten().keys() & ids:
                self.save(self.behind[game_id])
            games = [*map(read, ids)]
            self.paths.write([game.changed_to(change(game)).revised() for game in games])
        return games

    def delete(self, game_id: str) -> None:
        """Moves it to the deleted games. Raises OSError."""
        with locked(self.folder), suppress(FileNotFoundError):
            if game_id in self.behind:
                self.save(self.behind[game_id])
            move(self.paths.path(game_id), self.paths.deleted_path(game_id))
            self.paths.drop_recent(game_id)
            self.paths.spare(game_id).unlink(missing_ok=True)
            self.paths.review(game_id).unlink(missing_ok=True)

    def restore(self, game_id: str) -> None:
        """Raises OSError."""
        with locked(self.folder):
            if game := self.deleted_copy(game_id):
                self._write(replace(game, deleted=False))

    def deleted(self) -> list[Stored]:
        """The deleted games, last played first."""
        copies = (self.deleted_copy(game_id) for game_id, _file in game_files(self.paths.deleted))
        return sorted(filter(None, copies), key=lambda game: game.updated, reverse=True)

    def deleted_copy(self, game_id: str) -> Stored | None:
        """The game, if it is deleted."""
        with suppress(Unreadable):
            # Another window may have played on, and so have saved it anew.
            if not self.paths.path(game_id).exists():
                game = read_game(self.paths.deleted_path(game_id))
                return game and replace(game, deleted=True)
        return None

    def last_good_copy(self, game_id: str) -> Stored | None:
        with suppress(Unreadable):
            return read_game(self.paths.spare(game_id))
        return None

    def recover(self, game_id: str) -> None:
        """Sets a damaged file aside, and puts any last good copy in its place. Raises OSError."""
        path = self.paths.path(game_id)
        with locked(self.folder):
            try:
                if read_game(path):
                    return
            except Damaged:
                set_aside(path)
            if copy := self.last_good_copy(game_id):
                self._write(copy)

    def _write(self, stored: Stored) -> None:
        if stored.on_the_table:
            self.paths.put_first(stored.id)
        self.paths.write([stored])


def _renamed(game: Stored, names: Mapping[str, str]) -> Stored:
    """Its other versions get the new name where they had the same old one."""
    versions = []
    for version in game.versions:
        shared = {seat: name for seat, name in names.items() if version.names.get(seat) == game.names[seat]}
        versions.append(version.changed_to(version.renamed(shared)))
    return replace(game.renamed(names), versions=versions)
