"""What a chat, a mail program or a translator did to a record that is refused. Nothing here mends one."""

import re
from collections.abc import Sequence

from companion._engine.model.header import FIRST_LINE
from companion._engine.model.messages import Message
from companion._engine.model.position import SEATS
from companion._engine.model.refusals import IllegalMove, MalformedLine, quoted
from companion._record.notation import read_entry

_LOOKED_AT = 300
"""So many characters of a line, and lines of a header."""
_SEAT = rf"({'|'.join(SEATS)})\b"
_QUOTES = "\"'`„“”\u201a\u2018\u2019«»\u2039\u203a "
_CHAT_TIME = re.compile(r"\W?[\d./, -]*\d:\d\d\b.*?: ")
_GERMAN = re.compile(
    r"\b(rot|blau|gr(ü|ue)n|gelb|schwarz|reihenfolge|ausgabe|holz|stein|soldaten|feind|gegner|hat|besitzt"
    r"|nimmt|w(ü|ue)rfelt|wirft|setzt|baut|passt|tauscht|rekrutiert|verliert|verstärkung)\b"
)
_IN_QUOTES = Message("The record is in quotation marks. Delete them.")
_WRAPPED = Message("The lines seem to have been wrapped or run together. Give each entry one whole line.")


def explained(refusal: IllegalMove, lines: Sequence[tuple[int, str]]) -> IllegalMove:
    """The refusal of one of these numbered lines, or a better one that names its cause."""
    at = next((i for i, (number, _line) in enumerate(lines) if number == refusal.line), None)
    if at is None:
        return refusal
    texts = [line[:_LOOKED_AT] for _number, line in lines]
    # A header is refused at its last line for the seats that it lacks.
    for i in (*(i for i in range(min(at, _LOOKED_AT)) if ":" in texts[i]), at):
        if cause := _foreign(texts[i]):
            return _located(cause, lines[i][0])
    if _is_wrapped(texts, at):
        return _located(_WRAPPED, lines[at][0])
    of_the_header = at == 0 or re.match(r"[a-z0-9 -]+:(?!//)", texts[at])
    if not of_the_header and not any(re.match(_SEAT, line.lower()) or is_entry(line) for line in texts[at:]):
        message = Message(
            "{reason} If a greeting or a signature begins here, delete it.", reason=refusal.message
        )
        return _located(message, lines[at][0])
    return refusal


def without_first_line(lines: Sequence[tuple[int, str]]) -> IllegalMove:
    """Why none of the lines is a record's first."""
    for number, line in lines[:_LOOKED_AT]:
        before, found, after = line[:_LOOKED_AT].lower().partition(FIRST_LINE)
        if found and before.strip("> "):
            return _located(_prefixed(line[: len(before)]) if before.strip(_QUOTES) else _IN_QUOTES, number)
        if found and re.search("[:#]", after):
            return _located(_WRAPPED, number)
    for number, line in lines[:_LOOKED_AT]:
        if ":" in line and (word := _GERMAN.fullmatch(line.partition(":")[0].strip().lower())):
            return _located(_in_german(word[0]), number)
    first = next((number for number, line in lines if not line.startswith("#")), 1)
    return _located(Message('A record begins with the line "{first}".', first=FIRST_LINE), first)


def is_entry(line: str) -> bool:
    try:
        read_entry(line)
    except IllegalMove:
        return False
    return True


def _foreign(line: str) -> Message | None:
    label, colon, value = line.lower().partition(":")
    if prefix := _CHAT_TIME.match(line):
        return _prefixed(prefix[0])
    if (
        colon
        and not re.match(f"{_SEAT}|blank-", label)
        and re.match(_SEAT, value.strip())
        and is_entry(value)
    ):
        return _prefixed(line.partition(":")[0] + colon)
    if label.strip() != label.strip(_QUOTES):
        return _IN_QUOTES
    # Only in a line that is meant as one of the record, and not in the greeting below it.
    if (re.match(_SEAT, label) or _GERMAN.match(label)) and (word := _GERMAN.search(label)):
        return _in_german(word[0])
    return None


def _is_wrapped(lines: Sequence[str], at: int) -> bool:
    before, line, after = lines[at - 1] if at else "", lines[at], "".join(lines[at + 1 : at + 2])
    if ":" in line:
        return False
    if after and not is_entry(after) and is_entry(f"{line} {after}"):
        return True
    if is_entry(line):
        return False
    if any(is_entry(line[: seat.start()]) for seat in re.finditer(f" {_SEAT} ", line)):
        return True
    if ":" in before:
        return len(before + line) > 30 and line.islower() and not re.match(_SEAT, line)
    return is_entry(f"{before} {line}") or is_entry(f"{line} {after}")


def _prefixed(prefix: str) -> Message:
    return Message(
        "{prefix} stands before this line, as a chat adds a time and a sender. Delete it wherever it occurs.",
        prefix=quoted(prefix.strip()),
    )


def _in_german(word: str) -> Message:
    return Message(
        '{word} is German, but a record keeps its English words in every language, as in "red take wood".',
        word=quoted(word),
    )


def _located(reason: Message, number: int) -> IllegalMove:
    refusal = MalformedLine(reason)
    refusal.line = number
    return refusal
