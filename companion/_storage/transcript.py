"""A match as the text that is stored. Saving happens on each tap, so only what is new is written out."""

from companion._engine import Entry, Header, Match

LAST_PHASES = 4


class Transcript:
    def __init__(self) -> None:
        self.header: list[str] = []
        self.entries: list[str] = []
        self._phases: dict[int, tuple[int, str]] = {}
        """By the number of entries before a phase: its year, and a header that joins the game there."""
        self._header: Header | None = None
        self._entries: list[Entry] = []

    def follow(self, match: Match) -> None:
        if match.header is not self._header:
            self._header, self.header = match.header, match.header.lines()
            self._entries = []
        same = min(len(self._entries), len(match.entries))
        if self._entries[:same] != match.entries[:same]:
            same = next(n for n in range(same) if self._entries[n] != match.entries[n])
        self._entries = match.entries.copy()
        self.entries = [*self.entries[:same], *map(str, match.entries[same:])]
        self._phases = {played: phase for played, phase in self._phases.items() if played < same}
        for played, header in match.phase_starts(same):
            self._phases[played] = header.position.year, "\n".join(header.lines())

    def positions(self) -> list[tuple[int, str]]:
        """The first of each year and the last few, so that a save takes no longer late in the game."""
        firsts = {year: played for played, (year, _text) in reversed(self._phases.items())}
        kept = {*firsts.values(), *[*self._phases][-LAST_PHASES:]}
        return [(played, self._phases[played][1]) for played in sorted(kept)]
