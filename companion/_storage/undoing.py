"""A match with its way back and forth: undo, redo, and mends that count as one step."""

from collections.abc import Mapping
from itertools import takewhile

from companion._content import BOX
from companion._engine import (
    Correction,
    Corrections,
    Entry,
    Header,
    IllegalMove,
    Match,
    Revision,
    illegal,
    rule_behind,
)
from companion._record.text import read_record, under_header, write_record
from companion._storage.redoing import entry_line, left_after, read_undone, with_occasions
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
        lines = self._undone_lines()
        left = left_after(self.match, lines, entry)
        redone = left is not None and str(entry) in map(entry_line, lines[left : left + 1])
        undone: list[str | Version] = []
        if isinstance(entry, Correction) and not redone:
            # People undo in order to correct a count, and then want the later entries back.
            undone += with_occasions(self.match, lines)
        elif left is not None:
            undone += self.undone[: len(self.undone) - len(lines) + left]
        self.match.play(entry)
        self.undone = undone
        self._stepped()

    def undo(self) -> None:
        if self.undoes_rewrite:
            self._take_back(self.rewrites.pop())
        elif entry := self.match.undo():
            self.undone.append(str(entry))
            self._stepped()

    def redo(self) -> Revision:
        """Passes over lines that have become needless, and gives those. Raises if the next is not due."""
        needless = []
        for line in reversed(self._undone_lines()):
            old = read_undone(line)
            if old.is_due(self.match):
                self.play(old.entry)
                break
            if not old.is_needless(self.match):
                raise old.refusal(self.match)
            needless.append(old)
        else:
            if needless:
                del self.undone[-len(needless) :]
            elif self.undone and isinstance(version := self.undone[-1], Version):
                self._put(read_record(version.record, BOX), version.cards)
                self.undone.pop()
        return Revision(self.match, needless=tuple(needless))

    def rewrite(self, match: Match, later_games: Corrections | None = None) -> None:
        """Puts another match in place of this one, as one step for undo.

        `later_games` are the card corrections in the settings, which undo will want back.
        """
        old, new = self.match, match
        if write_record(new) == write_record(old):
            return
        cards = old.header.cards_that_differ(new.header)
        added = new.entries[len(old.entries) :]
        if new.entries == old.entries and not cards:
            self.undone = [*self._undone_lines()]
        elif cards or (new.entries == old.entries + added and all(isinstance(e, Correction) for e in added)):
            self.undone = [*with_occasions(old, self._undone_lines())]
        else:
            self.undone = []
        self._put(new, {} if later_games is None else {key: later_games.get(key, {}) for key in cards})

    def change_header(self, header: Header, later_games: Corrections | None = None) -> Revision:
        """Replays the game under another header, or raises if an entry would then not stand."""
        revision = under_header(self.match, header, BOX)
        if revision.conflict:
            raise revision.conflict
        self.rewrite(revision.match, later_games)
        return revision

    def correct_card(
        self, key: str, amounts: Mapping[str, int], later_games: Corrections | None = None
    ) -> Revision:
        return self.change_header(self.match.header.corrected(key, amounts), later_games)

    def _undone_lines(self) -> list[str]:
        """Redo may not go on to a whole record, which would wipe out what was done in between."""
        return [*map(str, takewhile(lambda step: isinstance(step, str), reversed(self.undone)))][::-1]

    def _put(self, match: Match, cards: Corrections) -> None:
        self.rewrites = [*self.rewrites, Version(write_record(self.match), len(match.entries), cards)]
        del self.rewrites[:-MOST_REWRITES]
        self._switch(match)

    def _take_back(self, version: Version) -> None:
        try:
            match = read_record(version.record, BOX)
        except IllegalMove as refusal:
            self.former += [old.record for old in (*self.rewrites, version)]
            self.rewrites = []
            raise illegal(
                "The game as it was before that change no longer stands: {why}",
                rule_behind(refusal),
                why=refusal.message,
            ) from refusal
        self.undone.append(Version(write_record(self.match), cards=version.cards))
        self._switch(match)

    def _switch(self, match: Match) -> None:
        self.match = match

    def _stepped(self) -> None:
        """An entry has been made or taken back."""
