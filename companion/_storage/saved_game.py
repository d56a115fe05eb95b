"""An open game that has a file: its times, its text as it is stored, and saving it."""

import secrets
from dataclasses import replace
from datetime import datetime, timedelta

from companion._engine import Entry, Header, Match, summarise
from companion._i18n import _
from companion._storage.changes import Changes
from companion._storage.disk.document import read_to_replace, write_documents
from companion._storage.disk.files import holds
from companion._storage.disk.folder import locked
from companion._storage.paths import Paths, read_game
from companion._storage.reopening import LAST_PHASES, Repair, last_passes, reopen
from companion._storage.stored import TABLE, Stored, now
from companion._storage.undoing import UndoableGame, common_length, redoable_under_new_rules

LONGEST_PAUSE = timedelta(minutes=15)
"""A longer wait between two entries is a break, and no playing time."""


class Outdated(OSError):
    """Another window has saved the game since this one read it."""

    def __init__(self) -> None:
        super().__init__(_("The game has moved on in another window"))


class _Transcript:
    """A match as the text that is stored. Each tap saves, so it writes out only what is new."""

    def __init__(self) -> None:
        self._header: Header | None = None
        self._header_lines: list[str] = []
        self._entries: list[Entry] = []
        self._lines: list[str] = []
        self._phases: dict[int, tuple[int, str]] = {}
        """By the number of entries before a phase: its year, and a header that joins the game there."""

    def into(self, game: Stored, match: Match) -> Stored:
        """The game with all the fields that derive from this match."""
        if match.header is not self._header:
            self._header, self._header_lines, self._entries = match.header, match.header.lines(), []
        same = common_length(self._entries, match.entries)
        self._entries = match.entries.copy()
        self._lines = [*self._lines[:same], *map(str, match.entries[same:])]
        self._phases = {played: phase for played, phase in self._phases.items() if played < same}
        for played, header in match.phase_starts(same):
            self._phases[played] = header.position.year, "\n".join(header.lines())
        return replace(
            game,
            header=self._header_lines,
            entries=self._lines,
            summary=summarise(match.state),
            positions=self._positions(),
            passes=last_passes(match),
        )

    def _positions(self) -> list[tuple[int, str]]:
        """Only each year's first phase and the last few, so that a save stays quick late in the game."""
        firsts = {year: played for played, (year, _text) in reversed(self._phases.items())}
        kept = {*firsts.values(), *[*self._phases][-LAST_PHASES:]}
        return [(played, self._phases[played][1]) for played in sorted(kept)]


def as_stored(match: Match, game_id: str, started: datetime) -> Stored:
    """A match as a game that has never been saved."""
    blank = Stored(
        game_id,
        revision="",
        started=started,
        updated=started,
        finished=started if match.state.position.over else None,
        seconds=None,
        note="",
        header=[],
        entries=[],
        summary={},
        positions=[],
        rewrites=[],
        undone=[],
        former=[],
        changes=Changes(complete=True),
    )
    return _Transcript().into(blank, match)


class SavedGame(UndoableGame):
    """A game that is being played. Call `save` after each change."""

    def __init__(self, paths: Paths, stored: Stored, match: Match) -> None:
        """`match` is what the stored record leads to. Use `of` to replay it."""
        super().__init__(match)
        self.newly_seeded = stored.practice and not stored.seed
        """Whether it is a practice game whose file has no seed yet: a new one, or an imported one."""
        if self.newly_seeded:
            stored = stored.seeded(secrets.token_hex(16))
        self.paths, self.id, self.path = paths, stored.id, paths.path(stored.id)
        self.started, self.updated, self.note = stored.started, stored.updated, stored.note
        self._finished = stored.finished
        """When it first ended: mending it next morning does not move that."""
        self._seconds = stored.seconds
        """The time played. None unless the app has followed the game from its set-up."""
        self.revision = stored.revision
        """Empty until the first save."""
        self.repair: Repair | None = None
        """What it took to open the game, if its record no longer replayed."""
        self.rewrites, self.undone, self.former = [*stored.rewrites], [*stored.undone], [*stored.former]
        self.joined = {*stored.joined}
        self._last_stored, self._transcript = stored, _Transcript()
        self._played_since_save = not stored.revision
        self._written: bytes | None = None
        """The file as the last save left it."""

    @classmethod
    def of(cls, paths: Paths, stored: Stored) -> "SavedGame":
        """Replays a stored game, and repairs it if the rules have changed. Raises Unreadable."""
        match, repair = reopen(stored)
        game = cls(paths, stored, match)
        if repair:
            game.repair, game.rewrites, game.joined = repair, [], set()
            game.undone = redoable_under_new_rules(stored.undone)
            game.former += [*(old.record for old in stored.rewrites), stored.record]
        return game

    def stored(self) -> Stored:
        """The game as a save would write it."""
        before = self._last_stored
        after = replace(
            self._transcript.into(before, self.match),
            revision=self.revision,
            updated=self.updated,
            finished=self._finished,
            seconds=self._seconds,
            rewrites=[*self.rewrites],
            undone=[*self.undone],
            former=[*self.former],
            joined=sorted(self.joined),
        )
        self._last_stored = before.changed_to(after)
        return self._last_stored

    def is_outdated(self) -> bool:
        """Whether another window has saved this game since this one did."""
        return not self._file_is_untouched() and self._has_other_revision(read_game(self.path))

    def save(self) -> None:
        """Raises OSError, or its subclass Outdated, and then leaves the file as it was."""
        stored, path = self.stored().revised(), self.path
        with locked(self.paths.folder):
            if not self._file_is_untouched() and self._has_other_revision(read_to_replace(path, read_game)):
                raise Outdated
            # First, so that no crash leaves a game that the home screen does not offer.
            if self._played_since_save and stored.on_the_table:
                self.paths.put_first(self.id)
            written = write_documents(TABLE, {path: stored.fields()}, {path: self.paths.spare(self.id)})
            if self._played_since_save and stored.over:
                self.paths.drop_recent(self.id)
        self.revision, self._written = stored.revision, written[path]
        self._played_since_save = self.newly_seeded = False

    def _file_is_untouched(self) -> bool:
        """Comparing bytes spares each tap the parsing. A file's time and size could miss a change."""
        return self._written is not None and holds(self.path, self._written)

    def _has_other_revision(self, on_disk: Stored | None) -> bool:
        return on_disk is not None and on_disk.revision != self.revision

    def _switch(self, match: Match) -> None:
        self._played_since_save |= len(match.entries) != len(self.match.entries)
        super()._switch(match)
        if match.state.position.over and not self._finished:
            self._finished = self.updated

    def _entries_changed(self) -> None:
        self._played_since_save = True
        moment, over = now(), self.match.state.position.over
        if self._finished and over:
            return
        if self._seconds is not None and not self._finished:
            waited = moment - self.updated
            if timedelta() < waited <= LONGEST_PAUSE:
                self._seconds = round(self._seconds + waited.total_seconds(), 3)
        self.updated = moment
        if over:
            self._finished = moment
