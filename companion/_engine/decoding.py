"""A file's bytes as text, whichever editor or mail program saved them."""

import codecs
import re

from companion._engine.refusals import MalformedLine
from companion._i18n import _

_NOT_TEXT = {b"%PDF-": "PDF", b"PK\x03\x04": "ZIP/DOCX", b"{\\rtf": "RTF", b"\xd0\xcf\x11\xe0": "DOC/MSG"}
_MAIL_HEAD = re.compile(rb"(?:From |[\w-]+:).*\n(?:[ \t].*\n|[\w-]+:.*\n)*\r?\n")


def decode(data: bytes) -> str:
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise MalformedLine(_("This is a {kind} file. Save it as plain text.", kind=kind))
    if (head := _MAIL_HEAD.match(data[:100_000])) and re.search(rb"(?im)^content-type:", head[0]):
        return _from_mail(data) or _as_text(data)
    return _as_text(data)


def _as_text(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    # Without a mark, UTF-16 shows in the zero byte that each ASCII letter brings.
    if (start := data[:4096]).count(0) > len(start) // 4:
        little = start[1::2].count(0) > start[::2].count(0)
        return data.decode("utf-16-le" if little else "utf-16-be", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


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
