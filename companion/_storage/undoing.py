"""A match with undo and redo. A step is one entry, several entries made at once, or a rewrite."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from companion._content import BOX
from companion._engine import (
    Correction,
    Corrections,
    Entry,
    IllegalMove,
    Match,
    Occasion,
    OldEntry,
    Revision,
    illegal,
    old_entries,
    rule_behind,
)
from companion._record import read_entry, read_record, write_record
from companion._storage.disk.schema import CONVERTER, between

MOST_REWRITES = 30
CardNumbers = dict[str, dict[str, int]]
"""Corrected numbers, by card and name."""


@dataclass(frozen=True)
class Snapshot:
    """The whole record as it was before a rewrite, for undo."""

    record: str
    entries: Annotated[int, between(0)]
    """How many entries the rewrite left. Undo takes it back when the game is that long again."""
    cards: CardNumbers = field(default_factory=dict)
    """For each card that the rewrite corrected: the numbers that later games had before."""


@dataclass(frozen=True)
class UndoneRewrite:
    """The whole record as it was after a rewrite, for redo."""

    record: str
    cards: CardNumbers = field(default_factory=dict)


@dataclass(frozen=True)
class UndoneEntry:
    """An entry that redo would play again."""

    line: str
    occasion: str = ""
    """The question that it answered. Noted when a correction is made, which may change the questions."""
    joined: bool = False
    """Whether it belongs to the same step as the entry before it."""

    def read(self) -> OldEntry:
        return OldEntry(read_entry(self.line), Occasion.read(self.occasion))


Undone = UndoneEntry | UndoneRewrite


class UndoableGame:
    """A match in memory, with what undo and redo need."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.rewrites: list[Snapshot] = []
        self.joined: set[int] = set()
        """The indexes of the entries that belong to the same step as the entry before them."""
        self.undone: list[Undone] = []
        """What redo would bring back, the next one last."""
        self.former: list[str] = []
        """Records of this game that no longer replay."""

    @property
    def can_redo(self) -> bool:
        return bool(self.undone)

    @property
    def undoes_rewrite(self) -> bool:
        """Whether undo would take back a rewrite, and not an entry."""
        return bool(self.rewrites) and self.rewrites[-1].entries >= len(self.match.entries)

    @property
    def last_step(self) -> Sequence[Entry]:
        """The entries that undo would take back. Empty if that is a rewrite."""
        floor = self.rewrites[-1].entries if self.rewrites else 0
        first = max(floor, len(self.match.entries) - 1)
        while first > floor and first in self.joined:
            first -= 1
        return self.match.entries[first:]

    @property
    def next_redo(self) -> Entry | None:
        """The first entry that redo would play. None if that is a rewrite."""
        waiting = redoable_entries(self.undone)
        return read_entry(waiting[-1].line) if waiting else None

    def play(self, *entries: Entry) -> None:
        """Enters them as one step, or raises IllegalMove and changes nothing."""
        if len(entries) > 1:
            trial = self.match.copy()
            for entry in entries:
                trial.play(entry)
        for n, entry in enumerate(entries):
            self._play(entry, joined=n > 0)

    def undo(self) -> None:
        """Takes back the last step, if there is one."""
        if self.undoes_rewrite:
            self._undo_rewrite(self.rewrites.pop())
            return
        for entry in reversed(self.last_step):
            self.match.undo()
            index = len(self.match.entries)
            self.undone.append(UndoneEntry(str(entry), joined=index in self.joined))
            self.joined.discard(index)
            self._entries_changed()

    def redo(self) -> Revision:
        """Makes the next step again, and reports the entries that it skipped as needless.

        Raises IllegalMove if the step's first entry does not answer the open question.
        """
        if self.undone and isinstance(rewrite := self.undone[-1], UndoneRewrite):
            self._rewrite(read_record(rewrite.record, BOX), rewrite.cards)
            self.undone.pop()
            return Revision(self.match)
        needless = self._redo_entry(joined=False)
        # After a correction, only the beginning of a step may still be possible.
        with suppress(IllegalMove):
            while (waiting := redoable_entries(self.undone)) and waiting[-1].joined:
                needless += self._redo_entry(joined=True)
        return Revision(self.match, needless=tuple(needless))

    def rewrite(self, match: Match, later_games: Corrections | None = None) -> None:
        """Puts another match in place of this one, as one step for undo.

        `later_games` are the card corrections in the settings, which undo will want back.
        """
        old, new = self.match, match
        if write_record(new) == write_record(old):
            return
        cards = old.header.cards_that_differ(new.header)
        corrections = [entry for entry in new.entries[len(old.entries) :] if isinstance(entry, Correction)]
        # Redo keeps its entries unless the game has taken another course.
        if new.entries == old.entries and not cards:
            self.undone = [*redoable_entries(self.undone)]
        elif cards or new.entries == old.entries + corrections:
            self.undone = [*_with_occasions(old, redoable_entries(self.undone))]
        else:
            self.undone = []
        numbers = {} if later_games is None else {key: {**later_games.get(key, {})} for key in cards}
        self._rewrite(new, numbers)

    def _play(self, entry: Entry, *, joined: bool) -> None:
        undone = self._undone_after(entry)
        self.match.play(entry)
        self.undone = undone
        if joined:
            self.joined.add(len(self.match.entries) - 1)
        self._entries_changed()

    def _undone_after(self, entry: Entry) -> list[Undone]:
        """What redo can still bring back once this entry has been played."""
        waiting = redoable_entries(self.undone)
        left = _left_after(self.match, waiting, entry)
        is_redone = left is not None and left < len(waiting) and waiting[left].line == str(entry)
        if isinstance(entry, Correction) and not is_redone:
            # People undo in order to correct a count, and then want the later entries back.
            return [*_with_occasions(self.match, waiting)]
        return [] if left is None else self.undone[: len(self.undone) - len(waiting) + left]

    def _redo_entry(self, *, joined: bool) -> list[OldEntry]:
        """Plays the next entry that is due, and returns the needless ones before it."""
        needless: list[OldEntry] = []
        for step in reversed(redoable_entries(self.undone)):
            if joined and not step.joined:
                break
            old = step.read()
            if old.is_due(self.match):
                self._play(old.entry, joined=joined)
                return needless
            if not old.is_needless(self.match):
                raise old.refusal(self.match)
            needless.append(old)
        del self.undone[len(self.undone) - len(needless) :]
        return needless

    def _rewrite(self, match: Match, cards: CardNumbers) -> None:
        self.rewrites = [*self.rewrites, Snapshot(write_record(self.match), len(match.entries), cards)]
        del self.rewrites[:-MOST_REWRITES]
        self._switch(match)

    def _undo_rewrite(self, before: Snapshot) -> None:
        try:
            match = read_record(before.record, BOX)
        except IllegalMove as refusal:
            self.former += [old.record for old in (*self.rewrites, before)]
            self.rewrites = []
            raise illegal(
                "The game as it was before that change no longer stands: {why}",
                rule_behind(refusal),
                why=refusal.message,
            ) from refusal
        self.undone.append(UndoneRewrite(write_record(self.match), before.cards))
        self._switch(match)

    def _switch(self, match: Match) -> None:
        """Goes on with another match. Entries stay in their steps as far as both matches agree."""
        same = common_length(self.match.entries, match.entries)
        self.match, self.joined = match, {index for index in self.joined if index < same}

    def _entries_changed(self) -> None:
        """For subclasses: an entry has been made or taken back."""


def common_length(one: Sequence[object], other: Sequence[object]) -> int:
    """How many items both begin with."""
    shorter = min(len(one), len(other))
    if one[:shorter] == other[:shorter]:
        return shorter
    return next((n for n in range(shorter) if one[n] != other[n]), shorter)


def redoable_entries(undone: Sequence[Undone]) -> list[UndoneEntry]:
    """Those that redo would play before it comes to a rewrite, the next one last."""
    waiting = []
    for step in undone:
        if isinstance(step, UndoneEntry):
            waiting.append(step)
        else:
            waiting.clear()
    return waiting


def redoable_under_new_rules(undone: Sequence[Undone]) -> list[Undone]:
    """Stops before the first pass without an occasion, which might now decline another question."""
    waiting = redoable_entries(undone)
    doubtful = [n for n, step in enumerate(waiting, 1) if step.line.endswith(" pass") and not step.occasion]
    return [*waiting[max(doubtful, default=0) :]]


def _with_occasions(match: Match, waiting: Sequence[UndoneEntry]) -> list[UndoneEntry]:
    """Notes the question of each entry that has none yet. `match` is the game that they were taken from."""
    plain, noted = [*waiting], []
    walk = match.copy() if plain else match
    with suppress(IllegalMove):
        while plain and not plain[-1].occasion:
            (old,) = old_entries(walk, [read_entry(plain[-1].line)])
            noted.append(replace(plain.pop(), occasion=str(old.occasion)))
    return [*plain, *reversed(noted)]


def _left_after(match: Match, waiting: Sequence[UndoneEntry], answer: Entry) -> int | None:
    """How many entries redo keeps if `answer` is played: it is the next of them, or answers a new question.

    None if the game takes another course, so that redo keeps nothing.
    """
    for left in range(len(waiting), 0, -1):
        step = waiting[left - 1]
        if not step.occasion:
            return left - 1 if step.line == str(answer) else None
        with suppress(IllegalMove):
            old = step.read()
            if old.is_due(match):
                return left - 1 if old.entry == answer else None
            if not old.is_needless(match):
                return None if old.occasion.has_passed(match) else left
    return None


def _undone_from_json(value: Any, _kind: object) -> Undone:
    if isinstance(value, str):
        line, _at, occasion = value.partition(" @ ")
        value = {"line": line, "occasion": occasion}
    if "record" in value:
        return CONVERTER.structure(value, UndoneRewrite)
    return CONVERTER.structure(value, UndoneEntry)


def _undone_to_json(step: Undone) -> object:
    """Format 1 writes a lone entry as its line, such as "red pass @ 2 6 build building"."""
    if isinstance(step, UndoneEntry) and not step.joined:
        return f"{step.line} @ {step.occasion}" if step.occasion else step.line
    return vars(step)


CONVERTER.register_structure_hook(Undone, _undone_from_json)
CONVERTER.register_unstructure_hook(Undone, _undone_to_json)
