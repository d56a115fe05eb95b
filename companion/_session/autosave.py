"""Keeps one open game and its file in step."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from companion._record.text import write_record
from companion._storage.disk.document import Unreadable, cause_of
from companion._storage.disk.flushing import FLUSHER
from companion._storage.games import Games
from companion._storage.saved_game import Outdated

RETRY_SECONDS = 3.0


class Autosave:
    def __init__(self, games: Games, game_id: str, on_change: Callable[[], None]) -> None:
        self._games, self._on_change = games, on_change
        self.game = games.open(game_id)
        self.set_apart: str | None = None
        """The id of a copy that holds the entries for which another window left no room."""
        self._failure: str | None = None
        self._retry: asyncio.TimerHandle | None = None
        FLUSHER.watch(self._settle)
        if not self.game.revision:
            self._write()
        self._plan_retry()

    @property
    def unsaved(self) -> str | None:
        """Why the last save failed."""
        return self._failure or FLUSHER.failure

    def change(self, change: Callable[[], object]) -> bool:
        """Makes the change and saves it. False if another window was first, whose game is then taken up."""
        if self.catch_up():
            return False
        change()
        made = self._write()
        self._plan_retry()
        return made

    def catch_up(self) -> bool:
        """Takes up what another window has saved. Whether that changed the record."""
        # With a damaged file, the game in memory is the best copy: play goes on, and it is saved anew.
        with suppress(Unreadable):
            if self.game.is_outdated():
                return self._take_up(shown=bool(self._failure))
        return False

    def save(self) -> None:
        if not self.catch_up():
            self._write()
        self._settle()

    def retry(self) -> None:
        if self.game.id in self._games.behind:
            self.save()
            return
        # The file is up to date, and may have been deleted since: only the platform's copy can be behind.
        self._failure = None
        FLUSHER.changed()
        self._settle()

    def acknowledge(self) -> None:
        """The players have read what happened to their game."""
        repaired, self.set_apart, self.game.repair = self.game.repair, None, None
        # Otherwise the file keeps the result as it was, until the players go on.
        if repaired and repaired.exact:
            self.save()
        self._on_change()

    def _write(self) -> bool:
        """False if the change gave way to another window's."""
        try:
            self._games.save(self.game)
            self._failure = None
        except Outdated as error:
            with suppress(Unreadable):
                return not self._take_up(shown=bool(self._failure))
            self._failure = cause_of(error)
        except OSError as error:
            self._failure = cause_of(error)
        return True

    def _take_up(self, *, shown: bool) -> bool:
        """If the screen has `shown` entries that are in no file, they become a game of their own."""
        ours, theirs = self.game, self._games.open(self.game.id)
        our_record, their_record = write_record(ours.match), write_record(theirs.match)
        if shown and not their_record.startswith(our_record):
            copy = self._games.add(ours.match, note=ours.note, started=ours.started)
            self.set_apart = copy.id
        self.game, self._failure = theirs, None
        self._games.behind.pop(ours.id, None)
        return our_record != their_record

    def _settle(self) -> None:
        self._plan_retry()
        self._on_change()

    def _plan_retry(self) -> None:
        if self._retry:
            self._retry.cancel()
            self._retry = None
        if self.unsaved:
            with suppress(RuntimeError):
                self._retry = asyncio.get_running_loop().call_later(RETRY_SECONDS, self.retry)
