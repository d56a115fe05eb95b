"""A match as the text that is stored. Saving happens on each tap, so only what is new is written out."""

from companion._engine.entries import Entry
from companion._engine.header import Header
from companion._engine.match import Match


class Transcript:
    def __init__(self) -> None:
        self.header: list[str] = []
        self.entries: list[str] = []
        self.positions: list[tuple[int, str]] = []
        """For each phase begun: how many entries came before it, and a header that joins the game there."""
        self._header: Header | None = None
        self._entries: list[Entry] = []

    def follow(self, match: Match) -> None:
        if match.header is not self._header:
            self._header, self.header = match.header, match.header.lines()
            self._entries, self.positions = [], []
        same = min(len(self._entries), len(match.entries))
        if self._entries[:same] != match.entries[:same]:
            same = next(n for n in range(same) if self._entries[n] != match.entries[n])
        self._entries = match.entries.copy()
        self.entries = [*self.entries[:same], *map(str, match.entries[same:])]
