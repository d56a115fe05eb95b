"""One game and its file: play, undo and redo, its times, and saving it."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import takewhile
from pathlib import Path

from companion._content import BOX
from companion._engine.entries import Correction, Entry
from companion._engine.header import Header
from companion._engine.match import Match
from companion._engine.notation import read_entry
from companion._engine.record import read_record, write_record
from companion._engine.refusals import IllegalMove, rule_behind
from companion._engine.summary import summarise
from companion._i18n import _
from companion._storage.document import replace_document
from companion._storage.locking import locked
from companion._storage.reopening import Repair, reopen
from companion._storage.shelf import Shelf, read_game, read_to_replace
from companion._storage.stored import TABLE, Stored, Version, new_revision, now
from companion._storage.transcript import Transcript

LONGEST_PAUSE = timedelta(minutes=15)
"""A longer wait between two entries is a break, and no playing time."""
LONGEST_NOTE = 2000
MOST_REWRITES = 30


def as_note(words: str) -> str:
    return words[:LONGEST_NOTE].encode(errors="replace").decode()


class Outdated(OSError):
    """Another window has saved the game since this one read it."""

    def __init__(self) -> None:
        super().__init__(_("The game has moved on in another window"))


class SavedGame:
    """Call `save` after each change."""

    def __init__(self, shelf: Shelf, game_id: str, match: Match, started: datetime) -> None:
        self._shelf, self.id, self.match = shelf, game_id, match
        self.started = self.updated = started
        self._finished = started if match.table.position.over else None
        self.seconds: float | None = None
        """The time played. None unless the app has followed the game from its set-up."""
        self.note = ""
        self.rewrites: list[Version] = []
        self.undone: list[str | Version] = []
        """What redo would bring back, the next one last."""
        self.former: list[str] = []
        """Records of this game that no longer replay."""
        self.repair: Repair | None = None
        """What it took to open the game, if its record no longer replayed."""
        self.revision = ""
        """Empty until the first save."""
        self._transcript = Transcript()
        self._played = True

    @classmethod
    def of(cls, shelf: Shelf, stored: Stored) -> "SavedGame":
        match, repair = reopen(stored)
        game = cls(shelf, stored.id, match, stored.started)
        game.updated, game._finished, game.seconds = stored.updated, stored.finished, stored.seconds
        game.note, game.revision, game._played = stored.note, stored.revision, False
        game.rewrites, game.undone, game.former = [*stored.rewrites], [*stored.undone], [*stored.former]
        if repair:
            game.repair, game.rewrites, game.undone = repair, [], game._undone_lines()
            game.former += [*(old.record for old in stored.rewrites), stored.record]
        return game

    @property
    def path(self) -> Path:
        return self._shelf.path(self.id)

    @property
    def finished(self) -> datetime | None:
        """When it first ended: mending it next morning does not move that."""
        return self._finished if self.match.table.position.over else None

    @property
    def can_undo(self) -> bool:
        return bool(self.match.entries or self.rewrites)

    @property
    def undoes_rewrite(self) -> bool:
        """Whether undo would take back a rewrite, and not an entry."""
        return bool(self.rewrites) and self.rewrites[-1].entries >= len(self.match.entries)

    def play(self, entry: Entry) -> None:
        self.match.play(entry)
        if self.undone[-1:] == [str(entry)]:
            self.undone.pop()
        else:
            # People undo in order to correct a count, and then want the later entries back.
            self.undone = self._undone_lines() if isinstance(entry, Correction) else []
        self._clock()

    def undo(self) -> None:
        if self.undoes_rewrite:
            self._take_back(self.rewrites.pop())
        elif entry := self.match.undo():
            self.undone.append(str(entry))
            self._clock()

    def redo(self) -> None:
        match self.undone[-1:]:
            case [Version(record)]:
                self._put(read_record(record, BOX))
                self.undone.pop()
            case [str(line)]:
                self.play(read_entry(line))

    def rewrite(self, match: Match) -> None:
        """Puts another match in place of this one, as one step for undo."""
        if write_record(match) != write_record(self.match):
            self.undone = self._undone_lines() if match.entries == self.match.entries else []
            self._put(match)

    def change_header(self, header: Header) -> None:
        """Replays the game under another header, or raises if an entry would then not stand."""
        self.rewrite(read_record("\n".join([*header.lines(), *map(str, self.match.entries)]), BOX))

    def correct_card(self, key: str, amounts: Mapping[str, int]) -> None:
        header = self.match.header
        corrections = {**header.corrections, key: {**header.corrections.get(key, {}), **amounts}}
        self.change_header(replace(header, corrections=corrections))

    def stored(self) -> Stored:
        written = self._transcript
        written.follow(self.match)
        return Stored(
            self.id,
            self.revision,
            self.started,
            self.updated,
            self._finished,
            self.seconds,
            as_note(self.note),
            written.header,
            written.entries,
            summarise(self.match.table),
            written.positions(),
            tuple(self.rewrites),
            tuple(self.undone),
            tuple(self.former),
        )

    def is_outdated(self) -> bool:
        """Whether another window has saved this game since this one did."""
        on_disk = read_game(self.path)
        return on_disk is not None and on_disk.revision != self.revision

    def save(self) -> None:
        """Raises OSError, or its kind Outdated, and then leaves the file as it was."""
        stored = replace(self.stored(), revision=new_revision())
        with locked(self._shelf.folder):
            if (on_disk := read_to_replace(self.path, read_game)) and on_disk.revision != self.revision:
                raise Outdated
            # First, so that no crash leaves a game that the home screen does not offer.
            if self._played and not stored.over:
                self._shelf.put_first(self.id)
            replace_document(self.path, TABLE, stored.fields(), self._shelf.spare(self.id))
            if self._played and stored.over:
                self._shelf.drop_recent(self.id)
        self.revision, self._played = stored.revision, False

    def _undone_lines(self) -> list[str | Version]:
        """Redo may not go on to a whole record, which would wipe out what was done in between."""
        return [*takewhile(lambda step: isinstance(step, str), reversed(self.undone))][::-1]

    def _put(self, match: Match) -> None:
        self.rewrites = [*self.rewrites, Version(write_record(self.match), len(match.entries))]
        del self.rewrites[:-MOST_REWRITES]
        self._switch(match)

    def _take_back(self, version: Version) -> None:
        try:
            match = read_record(version.record, BOX)
        except IllegalMove as refusal:
            self.former += [old.record for old in (*self.rewrites, version)]
            self.rewrites = []
            message = _("The game as it was before that change no longer stands: {why}", why=refusal.reason)
            raise IllegalMove(message, rule_behind(refusal)) from refusal
        self.undone.append(Version(write_record(self.match)))
        self._switch(match)

    def _switch(self, match: Match) -> None:
        self._played |= len(match.entries) != len(self.match.entries)
        self.match = match
        if match.table.position.over and not self._finished:
            self._finished = self.updated

    def _clock(self) -> None:
        self._played, moment, over = True, now(), self.match.table.position.over
        if self._finished and over:
            return
        if self.seconds is not None and not self._finished:
            waited = moment - self.updated
            if timedelta() < waited <= LONGEST_PAUSE:
                self.seconds = round(self.seconds + waited.total_seconds(), 3)
        self.updated = moment
        if over:
            self._finished = moment
