"""A file's bytes as text, whichever editor or mail program saved them."""

import codecs
import math
import re

from companion._engine.model.messages import Message
from companion._engine.model.refusals import MalformedLine

_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
"""Windows-1252 is what remains. As a candidate it would now and then beat true UTF-8."""
_NOT_TEXT = {b"%PDF-": "PDF", b"PK\x03\x04": "ZIP/DOCX", b"{\\rtf": "RTF", b"\xd0\xcf\x11\xe0": "DOC/MSG"}
_MAIL_HEAD = re.compile(rb"(?:From |[\w-]+:).*\n(?:[ \t].*\n|[\w-]+:.*\n)*\r?\n")


def decode(data: bytes) -> str:
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise MalformedLine(Message("This is a {kind} file. Save it as plain text.", kind=kind))
    if (head := _MAIL_HEAD.match(data[:100_000])) and re.search(rb"(?im)^content-type:", head[0]):
        return _from_mail(data) or _as_text(data)
    return _as_text(data)


def _as_text(data: bytes) -> str:
    # Imported here, because it is slow to load on a phone and only a file needs it.
    from charset_normalizer import from_bytes, utils

    data = data.removeprefix(codecs.BOM_UTF8)
    # A short record with unusual names looks like noise to its statistics, so no reading is ruled out by
    # them: the right one shows the word with which every record begins.
    found = from_bytes(data, cp_isolation=_UNICODE, threshold=math.inf, preemptive_behaviour=False)
    for reading in (one for match in found for one in (match, *match.submatch)):
        if re.search("(?i)kingsburg", text := str(reading)):
            return text
    return data.decode(utils.identify_sig_or_bom(data)[0] or "cp1252", "replace")


def _from_mail(data: bytes) -> str | None:
    """Of a saved message, the body or the attachment that holds a record or a backup."""
    from email import message_from_bytes

    try:
        parts = [*message_from_bytes(data).walk()]
    except RecursionError:
        return None
    for part in parts:
        if isinstance(content := part.get_payload(decode=True), bytes):
            try:
                text = content.decode(part.get_content_charset() or "unknown")
            except (LookupError, ValueError):
                text = _as_text(content)
            if re.search(r'(?im)^\W{0,20}kingsburg\s(record\s+\d+\s*$|backup")', text):
                return text
    return None
