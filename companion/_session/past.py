"""Sessions on an earlier position of a game: one to look at, and one in which an old entry is changed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from companion._engine import (
    Correction,
    Entry,
    IllegalMove,
    Match,
    Move,
    Overrule,
    Player,
    Question,
    Revision,
    people_asked,
    reopened,
)
from companion._i18n import N_, _
from companion._session.commands import (
    Accepted,
    Actor,
    Command,
    Reply,
    Stale,
    Undo,
    entries_of,
    reply_to_refusal,
)
from companion._session.session import Session
from companion._storage import UndoableGame

CHANGE_IS_OUTDATED = N_("The game has moved on in another window. Please make the change again.")


class Past(Session):
    """An earlier position of the `present` session's game. It has no store, and no rival moves in it."""

    in_the_past = True

    def __init__(self, present: Session, actor: Actor, match: Match) -> None:
        self.present, self._actor = present, actor
        super().__init__(present.id, UndoableGame(match), present.chance)

    @property
    def awaited(self) -> tuple[Player, ...]:
        question = self.question
        return (people_asked(question) or question.players) if question else ()

    @property
    def rival_due(self) -> None:
        return None

    @property
    def played(self) -> int:
        return len(self.match.entries)

    @property
    def leads_to_the_present(self) -> bool:
        """Whether the game still begins with these entries. Another window may have undone or mended one."""
        mine, theirs = self.match, self.present.match
        return mine.header is theirs.header and mine.entries == theirs.entries[: len(mine.entries)]

    def _may(self, actor: Actor, command: Command) -> bool:
        return False

    def go_to(self, played: int) -> None:
        """Move to the position after so many entries of the present game."""
        self._show(self.present.match.at(max(0, played)))

    def step_by(self, entries: int) -> None:
        self.go_to(self.played + entries)

    def next_phase(self) -> None:
        later = (played for played, _header in self.present.match.phase_starts() if played > self.played)
        self.go_to(min(later, default=len(self.present.match.entries)))

    def previous_phase(self) -> None:
        earlier = (played for played, _header in self.present.match.phase_starts() if played < self.played)
        self.go_to(max(earlier, default=0))

    def _show(self, match: Match) -> None:
        self._game = UndoableGame(match)
        self._announce(self._actor)


class PendingChange(Past):
    """A change to an old entry or to a card, from the first answer until the last conflict is settled.

    It never touches the present game. In the end, the match of its `result` is to replace that one.
    """

    def __init__(self, present: Session, actor: Actor, start: Revision) -> None:
        """`start` either has a conflict already, or its first pending entry is the one to be changed."""
        self._steps = [start]
        self.asking = not start.conflict
        """Whether the open question is being answered. Otherwise the conflict is shown."""
        self.result: Revision | None = None
        """The whole changed game, once no conflict is left."""
        self._began_at, self._entries_then = present.revision, [*present.match.entries]
        super().__init__(present, actor, start.match)

    @property
    def replay(self) -> Revision:
        """The changed game as far as it holds, and the entries that are still to be replayed."""
        return self._steps[-1]

    @property
    def outdated(self) -> bool:
        """Whether the present game has moved on. Finishing the change would drop what was entered."""
        return not self.result and self.present.is_stale(self._began_at)

    @property
    def old(self) -> Entry:
        """The entry that is being changed, or later the one in conflict."""
        return self.replay.pending[0].entry

    @property
    def question(self) -> Question[Any] | None:
        """The question that the old entry answered, which need not be the one that was put first."""
        match, old = self.match, self.replay.pending[0]
        for_the_table = (one for one in match.open_questions if not one.players)
        if any(one.concerns(old.entry.plain) for one in for_the_table) or not old.is_due(match):
            return match.question
        return next(iter(match.questions_for(old.entry.plain)), match.question)

    @property
    def awaited(self) -> tuple[Player, ...]:
        """Those who may answer, beginning with the one who did."""
        question, old = self.question, self.old.plain
        seat = old.seat if isinstance(old, Move) else None
        return tuple(sorted(question.players if question else (), key=lambda player: player.seat != seat))

    def can_undo(self, actor: Actor) -> bool:
        return len(self._steps) > 1 or (self.asking and self.replay.conflict is not None)

    def submit(self, actor: Actor, revision: int, command: Command) -> Reply:
        """Take entries as the next step of the change, or go one step back."""
        if entries := entries_of(command):
            return self.step(partial(_with_entries, entries), entries)
        if not isinstance(command, Undo):
            return super().submit(actor, revision, command)
        if len(self._steps) > 1 and not self.asking:
            self._steps.pop()
        self._show_the_step()
        return Accepted()

    def ask(self) -> None:
        """Put the open question in place of the conflict."""
        self.asking = True
        self._show(self.match)

    def step(self, step: Callable[[Revision], Revision], entries: Sequence[Entry] = ()) -> Reply:
        """Take a step, which may put in new `entries`, and replay up to a conflict that needs a person."""
        self.present.catch_up()
        if self.outdated or self.result:
            return Stale(_(CHANGE_IS_OUTDATED))
        try:
            replay = step(self.replay)
        except IllegalMove as refusal:
            return reply_to_refusal(refusal, self.match, entries)
        if self._steps[0].conflict:
            replay = replay.declining()
        replay = self.present.rivals.mend(replay)
        if replay.conflict:
            self._steps.append(replay)
        else:
            self.result = replay
        self._show_the_step()
        return Accepted()

    def started_over(self) -> "PendingChange | None":
        """The same change on the game as it is now, or None if its entry is not there any more."""
        start, now = self._steps[0], self.present.match
        index = len(start.match.entries)
        if start.conflict or now.entries[: index + 1] != self._entries_then[: index + 1]:
            return None
        return PendingChange(self.present, self._actor, reopened(now, index))

    def _show_the_step(self) -> None:
        self.asking = not self.replay.conflict
        self._show(self.replay.match)


def _with_entries(entries: Sequence[Entry], replay: Revision) -> Revision:
    """Put the entries in place of the first pending one, or before it if they answer something else."""
    old, last = replay.pending[0].entry, entries[-1]
    if isinstance(last, Correction):
        # A correction answers no question, so it can only replace another correction.
        replaces = isinstance(old, Correction) and not replay.conflict
    else:
        replaces = not replay.conflict or not replay.lacks_an_answer or last == Overrule(old.plain)
    return replay.reenter(*entries) if replaces else replay.insert(*entries)
