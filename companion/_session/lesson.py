"""The session of Learn: a real game that is held to the lesson's script, and is not stored."""

from collections import Counter
from collections.abc import Sequence

from companion._content import BOX
from companion._engine import Move, Roll, objection
from companion._i18n import _
from companion._record import read_entry, read_record
from companion._session.chance import RecordedChance
from companion._session.commands import Command, Redo, Undo
from companion._session.session import Session
from companion._storage import UndoableGame
from companion._teaching import LAST_STEP, LESSON_HEADER, LESSON_STEPS, LessonStep

LESSON = "lesson"
"""Stands for the lesson where a route has a game's id."""
_OF_STEP = [[read_entry(line) for line in step.lines.split(";") if line] for step in LESSON_STEPS]
LESSON_SCRIPT = [entry for entries in _OF_STEP for entry in entries]
_STARTS = [sum(map(len, _OF_STEP[:number])) for number in range(len(LESSON_STEPS))]


class Lesson(Session):
    """The learner's moves, the rivals' moves and all dice come from `LESSON_SCRIPT`."""

    def __init__(self, progress: int) -> None:
        """Resume the lesson after `progress` entries."""
        whole = read_record(LESSON_HEADER, BOX)
        for entry in LESSON_SCRIPT:
            whole.play(entry)
        super().__init__(
            LESSON,
            UndoableGame(whole.at(progress)),
            RecordedChance(LESSON, whole),
            mind=lambda *_asked: LESSON_SCRIPT[self.progress],
        )
        self._was_refused = False

    @property
    def progress(self) -> int:
        return len(self.match.entries)

    @property
    def over(self) -> bool:
        return self.progress == len(LESSON_SCRIPT)

    @property
    def step(self) -> LessonStep | None:
        """The step that the learner is at, or None while the rivals move."""
        due = (step for step, start in zip(LESSON_STEPS, _STARTS, strict=True) if start == self.progress)
        return next(
            (step for step in due if not (step.refused and self._was_refused)),
            LAST_STEP if self.over else None,
        )

    def saw_refusal(self, rank: int) -> None:
        """Note that the court has explained why this advisor is out of reach, which one step asks for."""
        if self.step and self.step.refused == rank:
            self._was_refused = True

    def objection_to_dice(self, faces: Sequence[int]) -> str | None:
        due = None if self.over else LESSON_SCRIPT[self.progress]
        if isinstance(due, Roll) and not Counter(faces) <= Counter(due.dice.own):
            return self._off_the_path()
        return None

    def _objection(self, command: Command) -> str | None:
        step, match = self.step, self.match
        if isinstance(command, Undo | Redo):
            return None
        if step and not step.refused and not self.over and command == LESSON_SCRIPT[self.progress]:
            return None
        if isinstance(command, Move) and objection(match.state, match.question, command):
            return None  # the engine refuses it with a better reason
        return self._off_the_path()

    def _off_the_path(self) -> str:
        words = _("This lesson follows one path. In a game, the choice is yours.")
        return f"{words} {_(self.step.task)}" if self.step else words
