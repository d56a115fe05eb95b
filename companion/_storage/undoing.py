"""A match with its way back and forth: undo, redo, and mends that count as one step."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import takewhile

from companion._content import BOX
from companion._engine.entries import Correction, Entry
from companion._engine.header import Header
from companion._engine.match import Match
from companion._engine.notation import read_entry
from companion._engine.record import read_record, write_record
from companion._engine.refusals import IllegalMove, rule_behind
from companion._i18n import _
from companion._storage.stored import Version

MOST_REWRITES = 30


class UndoableGame:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.rewrites: list[Version] = []
        self.undone: list[str | Version] = []
        """What redo would bring back, the next one last."""
        self.former: list[str] = []
        """Records of this game that no longer replay."""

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
        self._stepped()

    def undo(self) -> None:
        if self.undoes_rewrite:
            self._take_back(self.rewrites.pop())
        elif entry := self.match.undo():
            self.undone.append(str(entry))
            self._stepped()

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
        self.match = match

    def _stepped(self) -> None:
        """An entry has been made or taken back."""
