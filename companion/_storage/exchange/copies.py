"""Two copies of a game: which is newer in each fact, and how they merge."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto

from companion._record import as_record
from companion._storage.changes import DATE, NOTE, PLAY, Changes
from companion._storage.stored import Dated, Stored, play_of
from companion._storage.undoing import MOST_REWRITES, Snapshot, UndoneRewrite, redoable_entries


class Side(Enum):
    OURS = auto()
    """The stored copy."""
    THEIRS = auto()
    """The file's copy."""
    UNDECIDED = auto()


@dataclass(frozen=True)
class Comparison:
    ours: Stored
    theirs: Stored
    newer: Mapping[str, Side]
    """For each fact in which they differ. One that the file's copy leaves out does not differ."""

    def facts(self, side: Side) -> list[str]:
        return [fact for fact, newer in self.newer.items() if newer is side]

    @property
    def nothing_new(self) -> bool:
        """Whether our copy already has all that theirs could bring."""
        return all(newer is Side.OURS for newer in self.newer.values())

    def merged(self, undecided: Side = Side.OURS) -> Stored:
        """One game with the newer value of each fact, and with one side's value where that is undecided."""
        ours, theirs = self.ours, self.theirs

        def source(fact: str) -> Stored:
            newer = self.newer.get(fact, Side.OURS)
            return theirs if (undecided if newer is Side.UNDECIDED else newer) is Side.THEIRS else ours

        game = ours if source(PLAY) is ours else _with_play_of(theirs, ours)
        if not game.seed and (seed := ours.seed or theirs.seed):
            # Otherwise an import would shuffle a practice game's cards anew.
            what_if = ours if ours.what_if else theirs
            game = replace(game, what_if=what_if.what_if, recorded=what_if.recorded).seeded(seed)
        game = _with_date_of(source(DATE), game)
        game = game.renamed({seat: source(seat).names.get(seat, name) for seat, name in game.names.items()})
        seconds = next((one.seconds for one in (game, ours, theirs) if one.seconds is not None), None)
        changes = Changes(complete=ours.changes.complete)
        for fact in game.facts:
            kept = source(fact)
            other = theirs if kept is ours else ours
            changes = changes.joined(kept.changes, fact)
            if self.newer.get(fact) is not Side.UNDECIDED and not leaves_out(fact, other, kept):
                changes = changes.joined(_as_replaced(fact, other, kept), fact)
        return replace(game, note=source(NOTE).note, seconds=seconds, changes=changes)


def compare(ours: Stored, theirs: Stored, *, only_proven: bool = False) -> Comparison:
    """If neither's play goes on from the other's, the file may tell of another evening: nothing is decided.

    Unless `only_proven`, a name, note or date that was never changed here counts as changed in the file.
    """
    differing = [
        fact
        for fact, value in theirs.facts.items()
        if value != ours.facts.get(fact) and not leaves_out(fact, theirs, ours)
    ]
    newer = {fact: _newer(fact, ours, theirs, only_proven=only_proven) for fact in differing}
    if newer.get(PLAY) is Side.UNDECIDED:
        newer = dict.fromkeys(newer, Side.UNDECIDED)
    return Comparison(ours, theirs, newer)


def in_place_of_a_result(ours: Stored, theirs: Stored) -> Stored:
    """For copies with the same result, of which one holds little else: what to import in place of theirs.

    A tracked game replaces a bare result. Otherwise the file brings only a note that is missing here.
    """
    if ours.only_scored and not theirs.only_scored:
        notes = (theirs.note,) if ours.facts[NOTE] in theirs.facts[NOTE] else (theirs.note, ours.note)
        return ours.changed_to(replace(theirs, note="\n".join(filter(None, notes))))
    never_had_a_note = not ours.note and ours.changes.never_changed(NOTE)
    return replace(
        ours, note=theirs.note if never_had_a_note else ours.note, versions=[], deleted=theirs.deleted
    )


def _newer(fact: str, ours: Stored, theirs: Stored, *, only_proven: bool) -> Side:
    ours_newer, theirs_newer = _has_replaced(fact, ours, theirs), _has_replaced(fact, theirs, ours)
    if not (ours_newer or theirs_newer):
        if fact == PLAY:
            ours_newer, theirs_newer = holds_lines(ours, theirs), holds_lines(theirs, ours)
        else:
            unchanged = ours.changes.never_changed(fact) and not only_proven
            theirs_newer = unchanged or leaves_out(fact, ours, theirs)
    return Side.UNDECIDED if ours_newer == theirs_newer else Side.OURS if ours_newer else Side.THEIRS


def _has_replaced(fact: str, one: Stored, other: Stored) -> bool:
    """Whether `one` had the other's value, and replaced it in a change that the other has not seen."""
    value = other.facts.get(fact, "")
    return one.changes.times_replaced(fact, value) > other.changes.times_replaced(fact, value)


def _as_replaced(fact: str, old: Stored, new: Stored) -> Changes:
    """The changes of `old`, after its value has given way to that of `new`."""
    return old.changes.after({fact: old.facts[fact]}, new.facts) if fact in old.facts else old.changes


def leaves_out(fact: str, one: Stored, other: Stored) -> bool:
    """Whether `one` only says less than the other: no note, no date, or the day without the time."""
    if fact == DATE and one.dated is Dated.BY_DAY and other.dated is Dated.BY_TIME:
        return one.day == other.day
    return not one.facts.get(fact)


def holds_lines(one: Stored, other: Stored) -> bool:
    """Whether `one` has all the other's lines, or undo or redo would lead to them."""
    if one.facts[PLAY].startswith(other.facts[PLAY]):
        return True
    if one.changes.times_replaced(PLAY, other.facts[PLAY]):
        # Then the two copies' changes tell more than the undo stack, which keeps no order of events.
        return False
    redone = [step.line for step in reversed(redoable_entries(one.undone))]
    records = (
        as_record(one.header, (*one.entries, *redone)),
        *(step.record for step in (*one.rewrites, *one.undone) if isinstance(step, Snapshot | UndoneRewrite)),
        *one.former,
    )
    return any(play_of(record).startswith(other.facts[PLAY]) for record in records)


def _with_play_of(theirs: Stored, ours: Stored) -> Stored:
    """Our game with their play. Undo at the table still leads back to ours."""
    rewrites = theirs.rewrites
    if theirs.facts[PLAY].startswith(ours.facts[PLAY]):
        rewrites = rewrites or ours.rewrites
    elif not holds_lines(theirs, ours):
        before = Snapshot(ours.renamed(theirs.names).record, len(theirs.entries))
        rewrites = [*rewrites, before][-MOST_REWRITES:]
    former = [*dict.fromkeys((*ours.former, *theirs.former))]
    return replace(
        theirs, id=ours.id, deleted=ours.deleted, versions=ours.versions, rewrites=rewrites, former=former
    )


def _with_date_of(dated: Stored, game: Stored) -> Stored:
    game = replace(game.moved_to(dated.started), dated=dated.dated)
    if game.over and dated.over and dated.finished and dated.finished > dated.started:
        return replace(game, finished=dated.finished)
    return game
