"""The lines that redo would play, the next one last. After a correction, each names its question."""

from collections.abc import Sequence
from contextlib import suppress

from companion._engine import Entry, IllegalMove, Match, Occasion, OldEntry, old_entries
from companion._record.notation import read_entry

_AT = " @ "


def entry_line(line: str) -> str:
    return line.partition(_AT)[0]


def read_undone(line: str) -> OldEntry:
    entry, _at, occasion = line.partition(_AT)
    return OldEntry(read_entry(entry), Occasion.read(occasion))


def with_occasions(match: Match, lines: Sequence[str]) -> list[str]:
    """`match` is the game that they were taken back from. Those that name a question have one already."""
    plain, marked = [*lines], []
    walk = match.copy() if plain else match
    with suppress(IllegalMove):
        while plain and _AT not in plain[-1]:
            (old,) = old_entries(walk, [read_entry(plain[-1])])
            marked.append(f"{plain.pop()}{_AT}{old.occasion}")
    return [*plain, *reversed(marked)]


def left_after(match: Match, lines: Sequence[str], answer: Entry) -> int | None:
    """How many still wait after the next of them, or after a new question's answer. None after others."""
    for left in range(len(lines), 0, -1):
        line = lines[left - 1]
        if _AT not in line:
            return left - 1 if line == str(answer) else None
        with suppress(IllegalMove):
            old = read_undone(line)
            if old.is_due(match):
                return left - 1 if old.entry == answer else None
            if not old.is_needless(match):
                return None if old.occasion.has_passed(match) else left
    return None


def safe_to_redo(lines: Sequence[str]) -> Sequence[str]:
    """After the rules have changed: up to the first pass, if nothing tells what it answered."""
    doubtful = [place for place, line in enumerate(lines, 1) if line.endswith(" pass") and _AT not in line]
    return lines[max(doubtful, default=0) :]
