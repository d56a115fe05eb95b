"""Where in the year a game stands. It takes the steps, and can go back to any entry or be copied.

A generator cannot be copied, so each turn begins with a checkpoint. To stand in that turn again is to
start it from there and give it the same answers.
"""

from types import GeneratorType
from typing import Any, NamedTuple, cast

from companion._engine.entries import Entry
from companion._engine.position import Position
from companion._engine.questions import Question
from companion._engine.steps import OutOfTurn, Step, Steps, Tracked, Turn
from companion._engine.table import Table
from companion._engine.year import play_phase


class Checkpoint(NamedTuple):
    position: Position
    """Never changed, so copies of a game share it."""
    events: int


class Mark(NamedTuple):
    """All that it takes to stand somewhere again."""

    agenda: Steps
    """The turn under way, and the steps after it."""
    start: Checkpoint
    trail: tuple[Entry | Checkpoint, ...]
    """The turn's answers so far, and the table as it was after any corrections between them."""
    events: int


def next_phase(_table: Table) -> None:
    """Where this step stands, the cursor begins the phase that the markers show, or the end."""


class Cursor:
    question: Question[Any] | None
    _agenda: Steps
    _start: Checkpoint
    _trail: tuple[Entry | Checkpoint, ...]
    _turn: Turn

    def __init__(self, table: Table, end: Step) -> None:
        """It stands nowhere until it begins or is put back."""
        self.table, self.end = table, end
        self.marks: list[Mark] = []
        """Where each entry was played."""
        self.phases: list[tuple[int, Checkpoint]] = []
        """After how many entries each phase began, and how."""

    def copy(self) -> "Cursor":
        other = Cursor(self.table.copy(), self.end)
        other.marks, other.phases = self.marks.copy(), self.phases.copy()
        other._stand_at(self._here())
        return other

    def mark(self) -> None:
        self.marks.append(self._here())

    def back_to(self, entry: int) -> None:
        """To where that entry was about to be played."""
        self._stand_at(self.marks[entry])
        del self.marks[entry:]
        while self.phases[-1][0] > entry:
            self.phases.pop()

    def back_to_the_start(self) -> None:
        first = self.phases[0][1]
        self.table.position = first.position.copy()
        del self.table.events[first.events :], self.marks[:], self.phases[:]
        self.begin((next_phase,))

    def begin(self, agenda: Steps) -> None:
        """Gives up what was under way, and takes these steps as far as the first question."""
        table = self.table
        while agenda:
            if agenda[0] is next_phase:
                self.phases.append((len(self.marks), self._checkpoint()))
                agenda = (self.end,) if table.position.over else (play_phase, next_phase)
            more: Any = agenda[0](table)
            if type(more) is GeneratorType:
                self._agenda, self._start, self._trail, self._turn = agenda, self._checkpoint(), (), more
                try:
                    self.question = next(more)
                except StopIteration as done:
                    more = done.value
                else:
                    return
            agenda = more + agenda[1:] if more else agenda[1:]
        self.question, self._agenda, self._start, self._trail = None, (), self._checkpoint(), ()

    def answer(self, entry: Entry) -> None:
        self._trail += (entry,)
        try:
            self.question = self._turn.send(entry)
        except StopIteration as done:
            more = done.value or ()
        else:
            return
        self.begin(more + self._agenda[1:])

    def reorder(self, first: str | None = None) -> None:
        """At a question with a queue: the turn goes to that seat, or to whoever is first now."""
        try:
            self._turn.throw(OutOfTurn(first))
        except StopIteration as done:
            self.begin(done.value + self._agenda[1:])

    def needing_full_tracking(self) -> Steps:
        """The step under way and those after it, as far as they do."""
        ends = (place for place, one in enumerate(self._agenda) if isinstance(one, Tracked))
        return self._agenda[: next(ends, 0)]

    def drop_to_light(self) -> None:
        """Gives those steps up."""
        tracked, *later = self._agenda[len(self.needing_full_tracking()) :]
        self.begin((*cast(Tracked, tracked).otherwise, *later))

    def take_in(self) -> None:
        """What was changed from outside the turn. One checkpoint stands for any run of corrections."""
        trail = self._trail
        if trail and isinstance(trail[-1], Checkpoint):
            trail = trail[:-1]
        self._trail = (*trail, self._checkpoint())

    def _checkpoint(self) -> Checkpoint:
        return Checkpoint(self.table.position.copy(), len(self.table.events))

    def _here(self) -> Mark:
        return Mark(self._agenda, self._start, self._trail, len(self.table.events))

    def _stand_at(self, mark: Mark) -> None:
        table, (self._agenda, self._start, self._trail, _events) = self.table, mark
        since = table.events[mark.start.events : mark.events]
        del table.events[mark.start.events :]
        table.position, self.question = mark.start.position.copy(), None
        if mark.agenda:
            self._turn = cast(Turn, mark.agenda[0](table))
            self.question = next(self._turn)
        for one in mark.trail:
            if isinstance(one, Checkpoint):
                table.position.become(one.position)
                table.events += since[len(table.events) - mark.start.events : one.events - mark.start.events]
            else:
                self.question = self._turn.send(one)
