"""Runs a game's steps from question to question. It can be copied, and can go back to any entry.

A generator cannot be copied, but between two steps the game is plain data. So a copy or an undo starts
from the last checkpoint, a turn or two earlier, and gives the same answers again.
"""

from dataclasses import replace
from types import GeneratorType
from typing import Any, NamedTuple

from companion._engine.model.entries import Correction, Entry
from companion._engine.model.position import Position
from companion._engine.model.state import State
from companion._engine.phases.year import play_phase
from companion._engine.play.questions import Question
from companion._engine.play.steps import Step, Steps, Turn
from companion._engine.play.turn_order import AskOrder

_CHECKPOINTS_APART = 6
"""In events and answers. With one a phase, an undo takes three times as long, and a review a fifth longer."""


class Checkpoint(NamedTuple):
    position: Position
    events: int
    """How many there were."""
    agenda: Steps


Journal = tuple[Entry | Checkpoint, ...]
"""What leads from a checkpoint to the present: the answers, and the position after each correction."""


def next_phase(_state: State) -> None:
    """A marker in the agenda: begin the position's phase here, or the end if the game is over."""


class Cursor:
    question: Question[Any] | None
    turn: Turn
    """The generator that has asked the question."""
    agenda: Steps
    """The step under way, and those after it."""
    phase_has_answers: bool
    """Whether anything but corrections has been entered since the phase began."""
    _start: Checkpoint
    _journal: Journal

    def __init__(self, state: State, end: Step) -> None:
        self.state, self.end = state, end
        self.phases: list[tuple[int, Checkpoint]] = []
        """For each phase so far: the number of entries before it, and its starting point."""
        self._marks: list[tuple[Checkpoint, Journal, bool]] = []
        """For each entry, how to get back to the moment before it."""

    def copy(self) -> "Cursor":
        other = Cursor(replace(self.state, events=self.state.events.copy()), self.end)
        other._marks, other.phases = self._marks.copy(), self.phases.copy()
        other._restore(self._start, self._journal, self.phase_has_answers)
        return other

    def mark(self, entry: Entry) -> None:
        """Remember the moment before this entry, for `back_to`."""
        self._marks.append((self._start, self._journal, self.phase_has_answers))
        if not isinstance(entry.plain, Correction):
            self.phase_has_answers = True

    def back_to(self, entry: int) -> None:
        """Go back to just before the entry with this index."""
        self._restore(*self._marks[entry])
        del self._marks[entry:]
        while self.phases[-1][0] > entry:
            self.phases.pop()

    def back_to_the_start(self) -> None:
        first = self.phases[0][1]
        self.state.position = first.position.copy()
        del self.state.events[first.events :], self._marks[:], self.phases[:]
        self.begin(next_phase)

    def begin(self, *agenda: Step) -> None:
        """Drop the steps under way, and run these up to their first question."""
        self._checkpoint(agenda)
        self._run(agenda)

    def answer(self, entry: Entry) -> None:
        self._journal += (entry,)
        try:
            self.question = self.turn.send(entry)
            return
        except StopIteration as done:
            more = done.value
        self._run(more + self.agenda[1:] if more else self.agenda[1:])

    def record_change(self) -> None:
        """Put a change that was made outside the turn into the journal, so that copies have it too."""
        journal = self._journal
        if journal and isinstance(journal[-1], Checkpoint):
            journal = journal[:-1]
        self._journal = (*journal, Checkpoint(self.state.position.copy(), len(self.state.events), ()))

    def _run(self, agenda: Steps) -> None:
        """Run steps until one asks a question, or none is left."""
        state = self.state
        while agenda:
            if agenda[0] is next_phase:
                agenda = (self.end,) if state.position.over else (play_phase, next_phase)
                self._checkpoint(agenda)
                self.phases.append((len(self._marks), self._start))
                self.phase_has_answers = False
            if isinstance(agenda[0], AskOrder) and (question := agenda[0].question(state)):
                self.question, self.agenda = question, agenda
                return
            more: Any = agenda[0](state)
            if type(more) is GeneratorType:
                if len(state.events) - self._start.events + len(self._journal) >= _CHECKPOINTS_APART:
                    self._checkpoint(agenda)
                self.agenda, self.turn = agenda, more
                try:
                    self.question = next(more)
                    return
                except StopIteration as done:
                    more = done.value
            agenda = more + agenda[1:] if more else agenda[1:]
        self.question, self.agenda = None, ()
        self._checkpoint(())

    def _checkpoint(self, agenda: Steps) -> None:
        self._start = Checkpoint(self.state.position.copy(), len(self.state.events), agenda)
        self._journal = ()

    def _restore(self, start: Checkpoint, journal: Journal, phase_has_answers: bool) -> None:
        """Go back to the checkpoint, and play the journal again."""
        state = self.state
        self._start, self._journal, self.phase_has_answers = start, (), phase_has_answers
        later = state.events[start.events :]
        del state.events[start.events :]
        state.position = start.position.copy()
        self._run(start.agenda)
        for one in journal:
            if isinstance(one, Checkpoint):
                state.position.become(one.position)
                state.events += later[len(state.events) - start.events : one.events - start.events]
                self._journal += (one,)
            else:
                self.answer(one)
