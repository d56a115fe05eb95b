"""Rule 2: of two copies of a game, the newer value of each fact stays. What one leaves out erases nothing.

`_storage/changes.py` says what the facts are, and how a copy remembers their earlier values.
"""

from collections.abc import Container
from dataclasses import dataclass, field, replace

from companion._record import as_record
from companion._storage.changes import DATE, NOTE, PLAY, Changes
from companion._storage.stored import Dated, Stored, play_of
from companion._storage.undoing import MOST_REWRITES, Snapshot, UndoneRewrite, redoable_entries


@dataclass(frozen=True)
class Comparison:
    """The facts in which two copies differ. One that the file's copy leaves out does not differ."""

    ours: Stored
    theirs: Stored
    newer_here: list[str] = field(default_factory=list)
    newer_there: list[str] = field(default_factory=list)
    undecided: list[str] = field(default_factory=list)

    @property
    def differing(self) -> list[str]:
        return [*self.newer_here, *self.newer_there, *self.undecided]

    @property
    def nothing_new(self) -> bool:
        """Whether our copy already has all that theirs could bring."""
        return not (self.newer_there or self.undecided)

    def merged(self, *, prefer_theirs: bool = False) -> Stored:
        """One game with the newer value of each fact. Where that is undecided, the preferred copy wins."""
        ours, theirs = self.ours, self.theirs
        taken = self.newer_there + self.undecided if prefer_theirs else self.newer_there

        def source(fact: str) -> Stored:
            return theirs if fact in taken else ours

        game = _with_play_of(theirs, ours) if PLAY in taken else ours
        if not game.seed and (seed := ours.seed or theirs.seed):
            # Otherwise an import would shuffle a practice game's cards anew.
            what_if = ours if ours.what_if else theirs
            game = replace(game, what_if=what_if.what_if, recorded=what_if.recorded).seeded(seed)
        game = _with_date_of(source(DATE), game)
        game = game.renamed({seat: source(seat).names.get(seat, name) for seat, name in game.names.items()})
        seconds = next((one.seconds for one in (game, ours, theirs) if one.seconds is not None), None)
        return replace(game, note=source(NOTE).note, seconds=seconds, changes=self._changes(game, taken))

    def _changes(self, merged: Stored, taken: Container[str]) -> Changes:
        """The merged game remembers each value that has lost, so that it can never come back as newer."""
        changes = Changes(complete=self.ours.changes.complete)
        for fact in merged.facts:
            winner, loser = (self.theirs, self.ours) if fact in taken else (self.ours, self.theirs)
            changes = changes.merged_with(winner.changes, fact)
            if fact not in self.undecided and not leaves_out(fact, loser, winner):
                lost = loser.changes.after({fact: loser.facts[fact]}, winner.facts)
                changes = changes.merged_with(lost, fact)
        return changes


def compare(ours: Stored, theirs: Stored, *, only_proven: bool = False) -> Comparison:
    """Tells for each fact which copy is newer.

    A name, note or date that was never changed here counts as changed in the file, unless `only_proven`.
    """
    comparison = Comparison(ours, theirs)
    for fact, value in theirs.facts.items():
        if value == ours.facts.get(fact) or leaves_out(fact, theirs, ours):
            continue
        ours_newer, theirs_newer = _claims(fact, ours, theirs, only_proven=only_proven)
        if ours_newer == theirs_newer:
            comparison.undecided.append(fact)
        elif ours_newer:
            comparison.newer_here.append(fact)
        else:
            comparison.newer_there.append(fact)
    if PLAY in comparison.undecided:
        # The file may tell of another evening, so its names, note and date prove nothing either.
        return Comparison(ours, theirs, undecided=comparison.differing)
    return comparison


def _claims(fact: str, ours: Stored, theirs: Stored, *, only_proven: bool) -> tuple[bool, bool]:
    """Whether there is a reason to call our value the newer one, and whether there is one for theirs."""
    by_changes = _has_replaced(fact, ours, theirs), _has_replaced(fact, theirs, ours)
    if any(by_changes):
        return by_changes
    if fact == PLAY:
        return goes_on_from(ours, theirs), goes_on_from(theirs, ours)
    edited_in_the_file = ours.changes.never_changed(fact) and not only_proven
    return False, edited_in_the_file or leaves_out(fact, ours, theirs)


def _has_replaced(fact: str, one: Stored, other: Stored) -> bool:
    """Whether `one` had the other's value, and replaced it in a change that the other has not seen."""
    value = other.facts.get(fact, "")
    return one.changes.times_replaced(fact, value) > other.changes.times_replaced(fact, value)


def leaves_out(fact: str, one: Stored, other: Stored) -> bool:
    """Whether `one` only says less than the other: no note, no date, or the day without the time."""
    if fact == DATE and one.dated is Dated.BY_DAY and other.dated is Dated.BY_TIME:
        return one.day == other.day
    return not one.facts.get(fact)


def goes_on_from(one: Stored, other: Stored) -> bool:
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
    elif not goes_on_from(theirs, ours):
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
