"""Replays entries after something before them has changed, and keeps each with its own question.

An entry's line does not name its question, and a pass would answer almost any. So each entry is replayed
with its `Occasion`, which identifies the question that it answered.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any, NamedTuple

from companion._engine.admission import objection
from companion._engine.match import Match
from companion._engine.model import rules
from companion._engine.model.effects import Offer
from companion._engine.model.entries import Correction, Entry, Move, Overrule, Pass, Reorder, Roll, Visits
from companion._engine.model.events import PhaseBegan
from companion._engine.model.messages import Message
from companion._engine.model.position import roman
from companion._engine.model.refusals import IllegalMove, illegal
from companion._engine.play.options import WhichOption
from companion._engine.play.questions import Question

_OVER, _IN_PLAY = "over", "in-play"
"""The kinds of occasion for a player's correction, which answers no question."""


class Occasion(NamedTuple):
    """A question's year, phase, kind and rule. An empty part is unknown, and matches anything."""

    year: int = 0
    phase: int = 0
    kind: str = ""
    rule: str = ""

    def __str__(self) -> str:
        return " ".join(map(str, self)).strip()

    @classmethod
    def read(cls, text: str) -> "Occasion":
        """Parse what `str` gives. Any other text is an unknown occasion."""
        match text.split():
            case [year, phase, *question] if {year, phase} <= {*"12345678"} and len(question) <= 2:
                return cls(int(year), int(phase), *question)
        return cls()

    def matches(self, other: "Occasion") -> bool:
        return all(mine == theirs for mine, theirs in zip(self, other, strict=True) if mine and theirs)

    def is_like(self, question: Question[Any]) -> bool:
        """Whether the question is of this kind."""
        return self.kind in ("", _kind_of_answer(question))

    def has_passed(self, match: Match) -> bool:
        """Whether the game is over, or has gone on to a later phase."""
        now = match.state.position
        return not match.question or (now.year, now.phase) > (self.year or now.year, self.phase or now.phase)

    def is_to_come(self, match: Match) -> bool:
        """Whether it lies in a later phase than the open question."""
        now = match.state.position
        return bool(match.question) and (self.year, self.phase) > (now.year, now.phase)


def occasion_of(match: Match, entry: Entry) -> Occasion | None:
    """The question that the entry would answer now, legally or not. None if there is none."""
    if match.skips_the_order(entry):
        match = match.without_asking_the_order()
    year, phase, question = match.state.position.year, int(match.state.position.phase), match.question
    plain = entry.plain
    if isinstance(plain, Correction):
        # A correction of the whole table can give up the open question, so it matters which that is.
        if question and not isinstance(plain, Move):
            return Occasion(year, phase, _kind_of_answer(question))
        return Occasion(year, phase, _IN_PLAY if question else _OVER)
    if concerned := match.questions_for(plain):
        asked = next((one for one in concerned if one.admits(plain)), concerned[0])
        return Occasion(year, phase, _kind_of_answer(asked), _rule_of(asked))
    if isinstance(entry, Overrule) and match.may_overrule(plain):
        return _occasion_out_of_turn(match, entry)
    return None


def _occasion_out_of_turn(match: Match, entry: Overrule) -> Occasion | None:
    """For the overruled move of a player who is not asked: their turn is yet to come, or was skipped."""
    now, question = match.state.position, match.question
    skipped = next((one for one, _answer in match.skipped if one.concerns(entry.plain)), None)
    if skipped is None:
        if question is None:
            return None
        return Occasion(now.year, int(now.phase), _kind_of_answer(question), _rule_of(question))
    # The game goes back to a skipped question, which may lie in an earlier phase.
    back = match.copy()
    back.play(entry)
    began = [one for one in back.state.events[: back.first_new_event] if isinstance(one, PhaseBegan)][-1]
    rule = "" if isinstance(skipped, WhichOption) else skipped.rule.id
    return Occasion(began.year, int(began.phase), _kind_of_answer(skipped), rule)


def _kind_of_answer(question: Question[Any]) -> str:
    """The name of the kind of entry that a question takes."""
    return question.kinds[0].__name__.lower()


def _rule_of(question: Question[Any]) -> str:
    """The id of the question's rule. All powers of one moment count as one question."""
    if isinstance(question, WhichOption):
        for option in question.options():
            if isinstance(option.value, Offer):
                return option.value.moment.name.lower()
    return question.rule.id


@dataclass(frozen=True)
class OldEntry:
    """An entry from before the change, with the question that it answered."""

    entry: Entry
    occasion: Occasion
    number: int = 0
    """Its place in the game as it was, counted from 1."""
    may_skip_the_order: bool = True
    """False if the turn order was not being asked when it was made. If it is now, it needs an answer."""

    def is_due(self, match: Match, *, overruled: bool = False) -> bool:
        """Whether it would go to its own question now, legal or not."""
        if match.skips_the_order(self.entry) and not self.may_skip_the_order:
            return False
        here = occasion_of(match, Overrule(self.entry.plain) if overruled else self.entry)
        return here is not None and here.matches(self.occasion)

    def is_needless(self, match: Match) -> bool:
        """Whether it can be left out: the engine gave that answer itself, or no longer asks for it."""
        plain = self.entry.plain
        if isinstance(plain, Reorder):
            return self.occasion.kind == "reorder"
        if isinstance(plain, Pass) and self.occasion.has_passed(match):
            return True
        return any(answer == plain and self.occasion.is_like(question) for question, answer in match.skipped)

    def was_skipped(self, match: Match) -> bool:
        """Whether its question has come, but had only one answer."""
        skipped = (question for question, _answer in match.skipped)
        return any(one.concerns(self.entry.plain) and self.occasion.is_like(one) for one in skipped)

    def refusal(self, match: Match) -> IllegalMove:
        """Why it is not due. An entry of a later phase is not judged by the present counts."""
        refusal = objection(match.state, match.question, self.entry.plain)
        if refusal and occasion_of(match, self.entry) is None and not self.occasion.is_to_come(match):
            return refusal
        now = match.state.position
        year, phase = roman(self.occasion.year or now.year), self.occasion.phase or int(now.phase)
        reason = Message("It belongs to another question, in year {year}, phase {n}.", year=year, n=phase)
        if match.question:
            reason = Message("{reason} Next up - {prompt}.", reason=reason, prompt=match.question.wording())
        return IllegalMove(reason, rules.RECORD)


@dataclass(frozen=True)
class Revision:
    """A replay that has stopped at a conflict, or has come to its end.

    Each method that settles a conflict returns a new revision. Keep the old one for undo.
    """

    match: Match
    """The changed game, up to the conflict."""
    pending: tuple[OldEntry, ...] = ()
    """The entries that are still to be replayed. The first is the one in conflict."""
    conflict: IllegalMove | None = None
    dropped: tuple[OldEntry, ...] = ()
    """The entries that the players chose to leave out."""
    needless: tuple[OldEntry, ...] = ()
    """The entries that need no line any more, because nothing else is possible there."""
    declined: tuple[OldEntry, ...] = ()
    """The passes that `declining` has put in."""

    @property
    def lacks_an_answer(self) -> bool:
        """Whether the game now asks something else first, which `insert` answers."""
        return bool(self.pending and self.match.question) and not self.pending[0].is_due(self.match)

    @property
    def may_overrule(self) -> bool:
        """Whether the entry in conflict could stand at its own question if it were overruled."""
        old = self.pending[0]
        return self.match.may_overrule(old.entry.plain) and old.is_due(self.match, overruled=True)

    @property
    def may_move(self) -> bool:
        """Whether the entry in conflict could stand at the open question, which is not its own."""
        return objection(self.match.state, self.match.question, self.pending[0].entry.plain) is None

    def next_in_turn(self) -> OldEntry | None:
        """A later entry that answers the open question, as happens when the turn order has changed."""
        match, question = self.match, self.match.question
        if question is None:
            return None
        for old in takewhile(lambda old: not isinstance(old.entry, Roll | Visits), self.pending[1:]):
            # Of the entries whose occasion was not kept, only a move in a round of turns is unmistakable.
            certain = old.occasion.kind or (question.queue and not isinstance(old.entry, Pass))
            if certain and question.concerns(old.entry) and old.is_due(match):
                return old if question.admits(old.entry) else None
        return None

    def reenter(self, *entries: Entry) -> "Revision":
        """Play these in place of the entry in conflict, and go on. Raises if one is illegal."""
        return replace(self, pending=self.pending[1:]).insert(*entries)

    def move(self) -> "Revision":
        """Let the entry in conflict answer the open question, in place of its own."""
        return self.reenter(self.pending[0].entry)

    def insert(self, *entries: Entry) -> "Revision":
        """Play these before the entry in conflict, and try that again. Raises if one is illegal."""
        match = self.match.copy()
        for entry in entries:
            match.play(entry)
        return self._replay(match)

    def overrule(self) -> "Revision":
        """Let the entry in conflict stand against the rules."""
        return self.reenter(Overrule(self.pending[0].entry.plain))

    def bring_forward(self, old: OldEntry) -> "Revision":
        """Play a later entry now."""
        return replace(self, pending=tuple(one for one in self.pending if one is not old)).insert(old.entry)

    def drop(self, number: int = 1) -> "Revision":
        """Leave out the next entries."""
        gone = self.pending[:number]
        return replace(self, pending=self.pending[number:], dropped=self.dropped + gone).insert()

    def declining(self) -> "Revision":
        """Pass on each new question, and drop each pass that has lost its own.

        This suits a changed rule or card: the players cannot have used what they were never offered.
        """
        revision = self
        while revision.conflict:
            old = revision.pending[0]
            if revision.match.skips_the_order(old.entry) and not old.may_skip_the_order:
                skipping = replace(old, may_skip_the_order=True)
                revision = replace(revision, pending=(skipping, *revision.pending[1:])).insert()
            elif reached := revision._pass_up_to(old):
                revision = reached.insert()
            elif isinstance(old.entry.plain, Pass):
                needless = (*revision.needless, old)
                revision = replace(revision, pending=revision.pending[1:], needless=needless).insert()
            else:
                break
        return revision

    def _pass_up_to(self, old: OldEntry) -> "Revision | None":
        """Pass until the entry's question is open. None if that takes no pass, or more than passes."""
        match = self.match.copy()
        passes: list[OldEntry] = []
        ahead = replace(self, match=match)
        while not (old.is_due(match) or (not isinstance(old.entry.plain, Pass) and old.was_skipped(match))):
            question = match.question
            if not (question and question.optional) or old.occasion.has_passed(match) or ahead.next_in_turn():
                return None
            passes += old_entries(match, [Pass(question.player.seat)])
        return replace(ahead, declined=(*self.declined, *passes)) if passes else None

    def _replay(self, match: Match) -> "Revision":
        needless = self.needless
        for place, old in enumerate(self.pending):
            try:
                if old.is_due(match) and not self._would_take_anothers_question(match, place):
                    match.play(old.entry)
                elif old.is_needless(match):
                    needless += (old,)
                else:
                    raise self._lost_answer(match, old) or old.refusal(match)
            except IllegalMove as conflict:
                pending = self.pending[place:]
                return replace(self, match=match, pending=pending, conflict=conflict, needless=needless)
        return replace(self, match=match, pending=(), conflict=None, needless=needless)

    def _lost_answer(self, match: Match, waiting: OldEntry) -> IllegalMove | None:
        """Name the open question, if an entry waits behind it because its answer was left out."""
        answers = (old for old in self.dropped if not isinstance(old.entry.plain, Correction))
        if match.question and not waiting.was_skipped(match) and any(old.is_due(match) for old in answers):
            prompt = match.question.wording()
            return illegal('The question "{prompt}" has lost its answer.', rules.RECORD, prompt=prompt)
        return None

    def _would_take_anothers_question(self, match: Match, place: int) -> bool:
        """Whether a pass of unknown occasion would take a question that a later entry answers."""
        old, question = self.pending[place], match.question
        if old.occasion.kind or not (question and isinstance(old.entry, Pass) and old.is_needless(match)):
            return False
        later = (one.entry for one in self.pending[place:] if not isinstance(one.entry, Pass | Correction))
        return question.admits(next(later, Entry()))


def replay(match: Match, entries: Iterable[OldEntry]) -> Revision:
    """Replay old entries on a copy of the match, up to the first conflict."""
    return Revision(match, tuple(entries)).insert()


def reopened(match: Match, index: int) -> Revision:
    """The game as it stood before `match.entries[index]`, with that entry and all later ones pending."""
    return Revision(match.at(index), tuple(old_entries(match.at(index), match.entries[index:])))


def old_entries(match: Match, entries: Iterable[Entry]) -> Iterator[OldEntry]:
    """Play the entries on this match, and yield each with the question that it answered."""
    for entry in entries:
        occasion, skips = occasion_of(match, entry), match.skips_the_order(entry)
        match.play(entry)
        yield OldEntry(entry, occasion or Occasion(), len(match.entries), skips)
