"""`Game`, the public API."""

from collections.abc import Callable
from random import Random
from typing import Any, Self

from companion._content import BOX
from companion._engine import Match, summarise
from companion._record import read_entry, read_record, write_record


class Game:
    """A game of Kingsburg, played one record line at a time. Make one with `Game.from_record`."""

    _match: Match

    @classmethod
    def from_record(cls, text: str) -> "Game":
        """Replay a record. A malformed or illegal line raises `IllegalMove`, which names its number."""
        game = cls()
        game._match = read_record(text, BOX)
        return game

    def options(self) -> list[str]:
        """The lines that answer the open question. The first roll of a season's dice is not listed."""
        question = self._match.question
        return question.lines() if question else []

    def play(self, line: str) -> None:
        """Enter one line, or raise `IllegalMove` and leave the game unchanged."""
        self._match.play(read_entry(line))

    def undo(self) -> None:
        """Take back the last line, if there is one."""
        self._match.undo()

    def suggest(
        self,
        seat: str | None = None,
        level: str = "strong",
        seed: int | None = None,
        character: str | None = None,
    ) -> str:
        """A rival's line for the seat, or for whoever is asked first. Dice and cards fall by the seed.

        With a character the rival follows that character's plan, and without one it plays freely.
        Raises `IllegalMove` for a seat that is not asked, an unknown level or character, or a finished game.
        """
        # Not at the top, so that a program that only replays does not wait for the rival.
        from companion._rival import suggest

        return suggest(self._match, seat, level, Random(seed), character).line

    def summary(self) -> dict[str, Any]:
        """The position as plain data, as `kingsburg replay --json` prints it."""
        return summarise(self._match.state)

    def record(self) -> str:
        """The game's record, which `from_record` reads."""
        return write_record(self._match)

    def copy(self) -> Self:
        """The same game with its record. Playing or undoing in one leaves the other as it is."""
        other = type(self)()
        other._match = self._match.copy()
        return other

    __copy__ = copy

    def __deepcopy__(self, _memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Callable[[str], "Game"], tuple[str]]:
        """Pickle the record, because a turn under way is a generator."""
        return Game.from_record, (self.record(),)
