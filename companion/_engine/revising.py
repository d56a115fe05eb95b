"""Changes an old entry, and keeps all later ones that still hold."""

from dataclasses import dataclass, replace

from companion._engine import rules
from companion._engine.entries import Entry, Overrule, Pass
from companion._engine.match import Match
from companion._engine.position import Phase
from companion._engine.refusals import IllegalMove
from companion._i18n import _


@dataclass(frozen=True)
class OldEntry:
    entry: Entry
    number: int
    """In the game as it was, from 1."""
    year: int
    phase: Phase
    asked: tuple[type, ...]
    """The kinds of question that were open."""


@dataclass(frozen=True)
class Revision:
    """Never changed: each step gives a new one, so keeping the old one is the way back."""

    match: Match
    """The changed game, up to the conflict."""
    pending: tuple[OldEntry, ...] = ()
    """The first of these is the one in conflict."""
    conflict: IllegalMove | None = None
    dropped: tuple[OldEntry, ...] = ()
    """At the table's wish."""
    needless: tuple[OldEntry, ...] = ()
    """They still hold, but nothing else is possible now, so they have no line."""

    @property
    def lacks_an_answer(self) -> bool:
        """Whether the game now asks something else first, which `insert` answers."""
        open_now = self.match.open_questions
        if not self.pending or not open_now:
            return False
        old = self.pending[0]
        return not (_fits(self.match, old) and any(one.concerns(old.entry.plain) for one in open_now))

    @property
    def may_overrule(self) -> bool:
        old = self.pending[0]
        return _fits(self.match, old) and self.match.may_overrule(old.entry.plain)

    def reenter(self, entry: Entry) -> "Revision":
        """In place of the entry in conflict. Like `insert`, it raises if the new one is illegal."""
        return replace(self, pending=self.pending[1:]).insert(entry)

    def insert(self, entry: Entry) -> "Revision":
        """Before the entry in conflict, which is then tried again."""
        match = self._copy()
        match.play(entry)
        return self._replay(match)

    def overrule(self) -> "Revision":
        return self.reenter(Overrule(self.pending[0].entry.plain))

    def drop(self) -> "Revision":
        return replace(self, pending=self.pending[1:], dropped=(*self.dropped, self.pending[0]))._replay(
            self._copy()
        )

    def _copy(self) -> Match:
        return self.match.at(len(self.match.entries))

    def _replay(self, match: Match) -> "Revision":
        needless, taken = list(self.needless), []
        for place, old in enumerate(self.pending):
            skipped = [one for one, answer in match.skipped if answer == old.entry and type(one) in old.asked]
            if unclaimed := [one for one in skipped if one not in taken]:
                taken.append(unclaimed[0])
                needless.append(old)
                continue
            try:
                if not _fits(match, old):
                    raise IllegalMove(_("This pass answered a question that is not open now."), rules.RECORD)
                match.play(old.entry)
            except IllegalMove as conflict:
                return Revision(match, self.pending[place:], conflict, self.dropped, tuple(needless))
        return Revision(match, (), None, self.dropped, tuple(needless))


def revise(match: Match, index: int, entry: Entry | None) -> Revision:
    """With `entry` in place of `match.entries[index]`, or with none. Raises if it is illegal there."""
    start = _reopen(match, index)
    return start.reenter(entry) if entry else start.drop()


def insert(match: Match, index: int, entry: Entry) -> Revision:
    """With a forgotten entry before `match.entries[index]`."""
    return _reopen(match, index).insert(entry)


def _reopen(match: Match, index: int) -> Revision:
    walk, later = match.at(index), []
    for number, old in enumerate(match.entries[index:], index + 1):
        position, asked = walk.table.position, tuple(map(type, walk.open_questions))
        later.append(OldEntry(old, number, position.year, position.phase, asked))
        walk.play(old)
    return Revision(match.at(index), tuple(later))


def _fits(match: Match, old: OldEntry) -> bool:
    """A pass would answer almost anything, so it must meet the kind of question that it was meant for."""
    if not isinstance(old.entry.plain, Pass) or match.question is None:
        return True
    position = match.table.position
    same_time = (position.year, position.phase) == (old.year, old.phase)
    return same_time and any(type(one) in old.asked for one in match.open_questions)
