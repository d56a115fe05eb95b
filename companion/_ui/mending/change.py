"""A change to an old entry, from the first tap until the last conflict is settled."""

from collections.abc import Callable
from dataclasses import replace

from companion._engine.entries import Correction, Entry, Move, Overrule
from companion._engine.refusals import IllegalMove
from companion._engine.revising import OldEntry, Revision, insert, revise
from companion._i18n import _
from companion._ui.mending.outcome import outcome
from companion._ui.mending.rehearsal import Rehearsal
from companion._ui.sitting import Notice, Sitting
from companion._ui.window import Window


class Change(Rehearsal):
    """The game itself is not touched before that."""

    def __init__(self, window: Window, live: Sitting, index: int) -> None:
        super().__init__(window, live, live.match.at(index))
        self.index = index
        self._steps: list[Revision] = []
        self.asking = True
        """Whether the panel shows the open question, and not the conflict."""
        self.done = False
        self.desk.takes_corrections, self.desk.leads_to_mending = True, False
        self.focus = self._first_focus()

    @property
    def revision(self) -> Revision | None:
        """None until the old entry has been changed."""
        return self._steps[-1] if self._steps else None

    @property
    def old(self) -> Entry:
        """The one to be changed, or later the one in conflict."""
        return self.revision.pending[0].entry if self.revision else self._entries[self.index]

    @property
    def is_outdated(self) -> bool:
        """Whether another phone has played meanwhile. Going on would drop what it entered."""
        return self.session.is_stale(self._revision)

    @property
    def was_skipped(self) -> bool:
        """Whether the entry in conflict answers a question that now has only one answer."""
        return any(question.concerns(self.old.plain) for question, _answer in self.match.skipped)

    @property
    def can_undo(self) -> bool:
        return bool(self._steps or self.faces or self.goods or self._has_picked)

    @property
    def _has_picked(self) -> bool:
        return self.focus is not None and self.focus != self._first_focus()

    def next_in_turn(self) -> OldEntry | None:
        """A later entry of this phase that answers the open question: the turn order has changed."""
        revision, question = self.revision, self.match.question
        if not (revision and question and revision.lacks_an_answer) or self.was_skipped:
            return None
        position = self.match.table.position
        for old in revision.pending[1:]:
            if (old.year, old.phase) == (position.year, position.phase) and question.concerns(old.entry):
                return old if type(question) in old.asked and question.admits(old.entry) else None
        return None

    def play(self, entry: Entry) -> None:
        revision = self.revision
        if revision is None:
            # A correction answers no question, so it takes the place of none but another correction.
            forgotten = isinstance(entry, Correction) and not isinstance(self.old, Correction)
            self._step(lambda: (insert if forgotten else revise)(self.live.match, self.index, entry), entry)
        elif entry == Overrule(self.old.plain):
            self._step(revision.overrule, entry)
        elif isinstance(entry, Correction) or revision.lacks_an_answer:
            self._step(lambda: revision.insert(entry), entry)
        else:
            self._step(lambda: revision.reenter(entry), entry)

    def leave_out(self) -> None:
        self._step(self.revision.drop if self.revision else lambda: revise(self.live.match, self.index, None))

    def leave_out_the_rest(self) -> None:
        if now := self.revision:
            self._step(lambda: replace(now, pending=(), conflict=None, dropped=(*now.dropped, *now.pending)))

    def bring_forward(self, old: OldEntry) -> None:
        if now := self.revision:
            others = tuple(one for one in now.pending if one is not old)
            self._step(lambda: replace(now, pending=others).insert(old.entry))

    def ask(self) -> None:
        self.asking = True
        self.guard.arm()
        self.pick(self._first_focus())

    def undo(self) -> None:
        if self.faces or self.goods or self._has_picked:
            super().undo()
            return
        if self._steps and not self.asking:
            self._steps.pop()
        self._show_the_step()

    def _step(self, step: Callable[[], Revision], entry: Entry | None = None) -> None:
        self.session.catch_up()
        if self.is_outdated:
            self.window.redraw()
            return
        try:
            revision = step()
        except IllegalMove as refusal:
            self.refuse(refusal, entry)
            return
        if revision.conflict:
            self._steps.append(revision)
            self._show_the_step()
        else:
            self.stamp, self.done = self.stamp + 1, True
            self.adopt(revision.match, outcome(self.live.match, revision))

    def _show_the_step(self) -> None:
        self.asking = not self._steps
        self.show(self.revision.match if self.revision else self.live.match.at(self.index))
        self.focus = self._first_focus()

    def _first_focus(self) -> str | None:
        """Of several who may answer, the one who did."""
        old, question = self.old.plain, self.match.question
        return old.seat if isinstance(old, Move) and question and len(question.players) > 1 else None

    def started_over(self) -> "Change | None":
        """On the game as it is now, if the entry is still there."""
        if self.live.match.entries[: self.index + 1] != self._entries[: self.index + 1]:
            return None
        fresh = Change(self.window, self.live, self.index)
        fresh.stamp = self.stamp + 1
        fresh.notice = Notice(_("The game has moved on in another window. Please make the change again."))
        return fresh
