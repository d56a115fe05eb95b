"""A whole record, read as people save and mail it, and written clean."""

import codecs
import re

from companion._engine.box import Box
from companion._engine.fields import at_line
from companion._engine.header import FIRST_LINE
from companion._engine.header_reader import read_header
from companion._engine.match import Match
from companion._engine.notation import read_entry
from companion._engine.refusals import MalformedLine, quoted
from companion._i18n import _


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    # Without a mark, UTF-16 shows in the zero byte that each ASCII letter brings.
    if data.count(0) > len(data) // 4:
        little = data[1::2].count(0) > data[::2].count(0)
        return data.decode("utf-16-le" if little else "utf-16-be", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def read_record(text: str, box: Box) -> Match:
    numbered = enumerate(map(str.strip, re.split(r"\r\n|\r|\n", text.replace("\ufeff", ""))), 1)
    lines = [(number, line) for number, line in numbered if line and not line.startswith("#")]
    first = _find_first_line(lines)
    body = lines[first + 1 :]
    end = next((i for i, (_number, line) in enumerate(body) if ":" not in line), len(body))
    if end < len(body):
        # A header line that lost its colon is a better clue than the seats that then seem to be missing.
        with at_line(body[end][0]):
            read_entry(body[end][1])
    match = Match(read_header(body[:end], lines[first][0], box))
    for number, line in body[end:]:
        with at_line(number):
            if ":" in line:
                raise MalformedLine(_("Header lines must come before the first entry."))
            match.play(read_entry(line))
    return match


def write_record(match: Match) -> str:
    return "\n".join((*match.header.lines(), "", *map(str, match.entries))).rstrip("\n") + "\n"


def _find_first_line(lines: list[tuple[int, str]]) -> int:
    """Whatever stands above it is a title."""
    marks = [" ".join(line.lower().split()) for _number, line in lines]
    if FIRST_LINE in marks:
        return marks.index(FIRST_LINE)
    for (number, _line), mark in zip(lines, marks, strict=True):
        if found := re.fullmatch(r"kingsburg record (\S+)", mark):
            with at_line(number):
                raise MalformedLine(
                    _("This version reads record format 1, not {word}.", word=quoted(found[1]))
                )
    with at_line(lines[0][0] if lines else 1):
        raise MalformedLine(_('A record begins with the line "{first}".', first=FIRST_LINE))
