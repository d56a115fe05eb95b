"""A session's store: it saves one open game after each change, and retries when that fails."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from companion._record import write_record
from companion._storage import FLUSHER, Games, Outdated, Unreadable, cause_of

RETRY_SECONDS = 3.0


class Autosave:
    """Keeps a game and its file in step, also when another window saves the same game."""

    def __init__(self, games: Games, game_id: str) -> None:
        self._games = games
        self.on_change: Callable[[], None] = lambda: None
        """Called when there is news about saving, or another window's game has been loaded."""
        self.game = games.open(game_id)
        self.set_apart: str | None = None
        """The id of a new game made of unsaved entries, after another window went on differently."""
        self._failure: str | None = None
        self._retry: asyncio.TimerHandle | None = None
        FLUSHER.watch(self._notify)
        if not self.game.revision:
            self._write()
        self._plan_retry()

    @property
    def unsaved(self) -> str | None:
        """Why the last save failed, or None if the game is saved."""
        return self._failure or FLUSHER.failure

    def change(self, change: Callable[[], object]) -> bool:
        """Make a change and save it. If another window was first, load its game and return False."""
        if self.catch_up():
            return False
        change()
        made = self._write()
        self._plan_retry()
        return made

    def catch_up(self) -> bool:
        """Load what another window has saved, and return whether that changed the record."""
        # With a damaged file, the game in memory is the best copy: play goes on, and it is saved anew.
        with suppress(Unreadable):
            if self.game.is_outdated():
                return self._reload()
        return False

    def save(self) -> None:
        if not self.catch_up():
            self._write()
        self._notify()

    def retry(self) -> None:
        if self.game.id in self._games.behind:
            self.save()
            return
        # The file is up to date, and may have been deleted since: only the platform's copy can be behind.
        self._failure = None
        FLUSHER.changed()
        self._notify()

    def acknowledge(self) -> None:
        """Clear the message about a repair or a game set apart, which the players have read."""
        repaired, self.set_apart, self.game.repair = self.game.repair, None, None
        # Otherwise the file keeps the result as it was, until the players go on.
        if repaired and repaired.exact:
            self.save()
        self.on_change()

    def _write(self) -> bool:
        """Save, noting any failure. Return False if another window's game has replaced this one."""
        try:
            self._games.save(self.game)
            self._failure = None
        except Outdated as error:
            with suppress(Unreadable):
                return not self._reload()
            self._failure = cause_of(error)
        except OSError as error:
            self._failure = cause_of(error)
        return True

    def _reload(self) -> bool:
        """Load the file, and return whether its record differs.

        Entries that the players have seen, but that could not be saved, become a game of their own.
        """
        ours, theirs = self.game, self._games.open(self.game.id)
        our_record, their_record = write_record(ours.match), write_record(theirs.match)
        if self._failure and not their_record.startswith(our_record):
            copy = self._games.add(ours.match, note=ours.note, started=ours.started)
            self.set_apart = copy.id
        self.game, self._failure = theirs, None
        self._games.behind.pop(ours.id, None)
        return our_record != their_record

    def _notify(self) -> None:
        self._plan_retry()
        self.on_change()

    def _plan_retry(self) -> None:
        if self._retry:
            self._retry.cancel()
            self._retry = None
        if self.unsaved:
            with suppress(RuntimeError):
                self._retry = asyncio.get_running_loop().call_later(RETRY_SECONDS, self.retry)
