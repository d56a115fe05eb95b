"""Learn as a session: the real game, held to the lesson's script, and saved nowhere."""

from collections.abc import Callable
from pathlib import Path

from companion._content import BOX
from companion._engine import Move, objection
from companion._i18n import _
from companion._record.notation import read_entry
from companion._record.text import read_record
from companion._rulebook.lesson import BEATS, HEADER, LAST, Beat
from companion._session.commands import Command, Redo, Undo
from companion._session.scratch import Scratch

LESSON = "lesson"
"""In place of a game's id."""
_OF_BEAT = [[read_entry(line) for line in beat.lines.split(";") if line] for beat in BEATS]
SCRIPT = [entry for entries in _OF_BEAT for entry in entries]
_STARTS = [sum(map(len, _OF_BEAT[:number])) for number in range(len(BEATS))]


class Lesson(Scratch):
    def __init__(self, folder: Path, entries: int, on_change: Callable[[], None]) -> None:
        """It resumes after so many `entries`."""
        match = read_record(HEADER, BOX)
        for entry in SCRIPT[:entries]:
            match.play(entry)
        super().__init__(match, LESSON, folder, on_change, lambda *_asked: SCRIPT[self.progress])
        self._was_refused = False

    @property
    def progress(self) -> int:
        return len(self.match.entries)

    @property
    def over(self) -> bool:
        return self.progress == len(SCRIPT)

    @property
    def beat(self) -> Beat | None:
        """None while the rivals move."""
        due = (beat for beat, start in zip(BEATS, _STARTS, strict=True) if start == self.progress)
        return next(
            (beat for beat in due if not (beat.refused and self._was_refused)), LAST if self.over else None
        )

    def saw_refusal(self, rank: int) -> None:
        """The court explains why an advisor is out of reach without asking the session."""
        if self.beat and self.beat.refused == rank:
            self._was_refused = True

    def _against(self, command: Command) -> str | None:
        beat, match = self.beat, self.match
        if isinstance(command, Undo | Redo) or (
            beat and not beat.refused and [command] == SCRIPT[self.progress :][:1]
        ):
            return None
        if isinstance(command, Move) and objection(match.state, match.question, command):
            return None  # the engine has a better reason
        words = _("This lesson follows one path. In a game, the choice is yours.")
        return f"{words} {_(beat.task)}" if beat else words
