"""Counts a session's changes, and tells which commands were made for an earlier screen."""

from collections.abc import Iterable
from typing import Any

from companion._engine import Entry, Match, Move, Points, Question, TakeHint, answerable_questions


class RevisionCounter:
    """A command names the revision that its sender was looking at, and is stale if the game has moved on.

    There is one exception. While several seats are asked at once, as for their dice, each seat's answer
    stays fresh through the answers of the others.
    """

    def __init__(self, match: Match, awaited: Iterable[str]) -> None:
        self.number = 0
        self._remember(match)
        self._asked_since: dict[str | None, int] = dict.fromkeys(awaited, 0)
        """For each awaited seat, the revision at which its question was put."""

    def is_stale(self, revision: int, seat: str | None) -> bool:
        return revision < self._asked_since.get(seat, self.number)

    def advance(self, match: Match, awaited: Iterable[str]) -> None:
        """Count a change, after which these seats are asked."""
        self.number += 1
        self._asked_since = {
            seat: self._asked_since.get(seat, self.number)
            if self._only_others_answered(match, seat)
            else self.number
            for seat in awaited
        }
        self._remember(match)

    def _only_others_answered(self, match: Match, seat: str) -> bool:
        """Whether nothing has happened since the last revision but other seats' answers to one question."""
        before = self.question
        if match is not self.match or before is None or type(match.question) is not type(before):
            return False
        if news := match.entries[self._played :]:
            return all(seat_of(entry) not in (None, seat) and answers(before, entry) for entry in news)
        return match.question is before and len(match.entries) == self._played

    def _remember(self, match: Match) -> None:
        # A match changes in place, so its question and its length are kept beside it.
        self.match, self.question, self._played = match, match.question, len(match.entries)


def seat_of(entry: Entry) -> str | None:
    """The seat that makes an entry, or None if it is the whole table's."""
    return entry.seat if isinstance(entry, Move) else None


def answers(question: Question[Any], entry: Entry) -> bool:
    """Whether the entry answers the question. Points in light tracking, and hints, go with any question."""
    return isinstance(entry, Points | TakeHint) or any(
        one.concerns(entry) for one in answerable_questions(question)
    )
