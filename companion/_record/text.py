"""Reads and writes a whole record. Reading forgives what editors and mail programs add."""

import re
from collections.abc import Iterable
from contextlib import suppress

from companion._engine.match import Match
from companion._engine.model import limits
from companion._engine.model.box import Box
from companion._engine.model.header import FIRST_LINE, Header
from companion._engine.model.names import storable, unmarked
from companion._engine.model.position import SEATS
from companion._engine.model.refusals import IllegalMove, malformed, quoted
from companion._engine.revising import Revision, reopened, replay
from companion._record.fields import at_line
from companion._record.header_reader import read_header
from companion._record.notation import read_entry

Lines = list[tuple[int, str]]
"""Lines with their numbers."""

_FIRST = re.compile(r"([>\s]*)kingsburg record (\S+)")
_SIGNATURE = re.compile(r"-{2,}|—|_{3,}|`{3,}|(sent from|get outlook) [^:]*|von meinem [^:]* gesendet")


def read_record(text: str, box: Box) -> Match:
    (first, _line), *body = _record_in(_lines(text))
    end = next((i for i, (_number, line) in enumerate(body) if ":" not in line), len(body))
    if end < len(body):
        # A header line that lost its colon is a better clue than the seats that then seem to be missing.
        with at_line(body[end][0]):
            read_entry(body[end][1])
        with at_line(body[min(end + limits.MOST_ENTRIES, len(body) - 1)][0]):
            limits.check_entries(len(body) - end)
    match = Match(read_header(body[:end], first, box))
    entries = body[end:]
    for place, (number, line) in enumerate(entries, 1):
        with at_line(number):
            if ":" in line:
                raise malformed(
                    "{line} is no entry. Header lines must come before the first entry.", line=quoted(line)
                )
            if _FIRST.fullmatch(_plain(line)):
                raise malformed("A second record begins here. Give each its own file.")
            order_may_follow = place == len(entries) or "order" in entries[place][1].lower()
            match.play(read_entry(line), ask_order=order_may_follow)
    return match


def write_record(match: Match) -> str:
    return as_record(match.header.lines(), map(str, match.entries))


def as_record(header: Iterable[str], entries: Iterable[str]) -> str:
    return "\n".join((*header, "", *entries)).rstrip("\n") + "\n"


def _lines(text: str) -> Lines:
    with at_line(1):
        limits.check_size(len(text))
    lines = re.split(r"\r\n|[\r\n\u2028\u2029]", storable(text), maxsplit=limits.MOST_LINES)
    if len(lines) > limits.MOST_LINES and lines[-1]:
        with at_line(len(lines)):
            raise malformed("A record can have up to {most} lines.", most=limits.MOST_LINES)
    return [(number, line) for number, line in enumerate(map(_tidied, lines), 1) if line]


def _tidied(line: str) -> str:
    """Remove invisible marks, except after a colon: a name may need them, and is cleaned later."""
    label, colon, value = line.partition(":")
    return (unmarked(label) + colon + value).strip()


def _plain(line: str) -> str:
    return " ".join(line.lower().split())


def _record_in(lines: Lines) -> Lines:
    """The record's own lines, without a title, comments, quotation marks or a mail's signature."""
    first, quotation = _find_first_line(lines)
    lines, end = lines[first:], len(lines)
    if quotation:
        end = max(i for i, (_number, line) in enumerate(lines) if line.startswith(">")) + 1
        lines = [(number, re.sub(r"^[>\s]+", "", line)) for number, line in lines]
    end = next((i for i, (_n, line) in enumerate(lines[:end]) if _SIGNATURE.fullmatch(_plain(line))), end)
    # If entries follow, it only looked like a signature, and nothing is cut off.
    if not any(_belongs_to_a_record(line) for _number, line in lines[end:]):
        lines = lines[:end]
    return [(number, line) for number, line in lines if line and not line.startswith("#")]


def _belongs_to_a_record(line: str) -> bool:
    begins_so = re.match(rf"({'|'.join(SEATS)})\b|[a-z-]+:", line)
    with suppress(IllegalMove):
        return bool(begins_so or _FIRST.fullmatch(_plain(line)) or read_entry(line))
    return False


def _find_first_line(lines: Lines) -> tuple[int, bool]:
    """The index of the record's first line, and whether it is quoted. All above it is a title."""
    marks = [(i, mark) for i, (_number, line) in enumerate(lines) if (mark := _FIRST.fullmatch(_plain(line)))]
    for i, mark in marks:
        if mark[0].endswith(FIRST_LINE):
            return i, bool(mark[1])
    if marks:
        i, mark = marks[0]
        with at_line(lines[i][0]):
            raise malformed("This version reads record format 1, not {word}.", word=quoted(mark[2]))
    number, line = next(((number, line) for number, line in lines if not line.startswith("#")), (1, ""))
    with at_line(number):
        raise malformed(
            'A record begins with the line "{first}". This text begins with {line}.',
            first=FIRST_LINE,
            line=quoted(line),
        )


def under_header(match: Match, header: Header, box: Box) -> Revision:
    """Replay the game under a header with other names, or other numbers on a card."""
    return replay(read_record("\n".join(header.lines()), box), reopened(match, 0).pending).declining()
