"""Recognises a file's format by its content, and hands the file to that format's reader."""

import json
import re

from companion._engine import FIRST_LINE, IllegalMove, limits, quoted, storable
from companion._i18n import _
from companion._record import Decoded, decode
from companion._storage.disk.errors import Unreadable
from companion._storage.exchange.formats.backup import is_backup, read_backup
from companion._storage.exchange.formats.bg_stats import is_from_bg_stats, read_bg_stats
from companion._storage.exchange.formats.board_game_geek import read_board_game_geek
from companion._storage.exchange.formats.incoming import Incoming
from companion._storage.exchange.formats.record_file import read_records, records_in
from companion._storage.exchange.formats.sheets import read_sheet, sheet_delimiter

LARGEST_FILE = 250 * limits.MEGABYTE
_LARGEST_TABLE = 20 * limits.MEGABYTE
_START = 64_000
"""So many characters are enough to tell the format."""


def read_file(data: bytes | str) -> Incoming:
    """Reads a file of any known format, from bytes or from pasted text. Raises Unreadable."""
    incoming = open_file(data)
    incoming.finish()
    return incoming


def open_file(data: bytes | str) -> Incoming:
    """Like `read_file`, but leaves old plays to `Incoming.read_on` and `Incoming.finish`."""
    if len(data) > LARGEST_FILE:
        message = _(
            "The file is too large: a record can have up to {record} MB, and a backup up to {backup} MB.",
            record=limits.LARGEST_RECORD // limits.MEGABYTE,
            backup=LARGEST_FILE // limits.MEGABYTE,
        )
        raise Unreadable(message)
    try:
        decoded = Decoded(storable(data)) if isinstance(data, str) else _decode(data)
        incoming = _recognise(decoded.text.removeprefix("\ufeff"))
    except IllegalMove as refusal:
        raise Unreadable(str(refusal)) from refusal
    except MemoryError:
        raise Unreadable(_("This device has too little memory for a file so large.")) from None
    incoming.windows_1252 = decoded.windows_1252
    return incoming


def _decode(data: bytes) -> Decoded:
    try:
        return decode(data)
    except IllegalMove as refusal:
        raise _not_accepted(refusal.reason) from refusal


def _recognise(text: str) -> Incoming:
    start = text[:_START]
    if not text or text.isspace():
        raise Unreadable(_("The file is empty."))
    if re.match(r'\s*\{\s*"', start):
        return _read_json(text)
    if start.lstrip().startswith("<") and re.search(r"<plays[\s>/]", start):
        return read_board_game_geek(_within_limit(text).strip())
    # A mail's date or a note can look like the headings of a table.
    if not records_in(start) and (delimiter := sheet_delimiter(start)):
        return read_sheet(_within_limit(text), delimiter)
    if records_in(text):
        return read_records(text)
    raise _not_accepted(_what_it_seems(text.lstrip()[:_START]))


def _within_limit(text: str) -> str:
    if len(text) > _LARGEST_TABLE:
        most = _LARGEST_TABLE // limits.MEGABYTE
        raise Unreadable(_("A table or an XML file can have up to {most} MB.", most=most))
    return text


def _read_json(text: str) -> Incoming:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        line = error.lineno if isinstance(error, json.JSONDecodeError) else 1
        raise Unreadable(_("The file is damaged or cut short at line {n}.", n=line)) from None
    if is_backup(document):
        return read_backup(document)
    if is_from_bg_stats(document):
        return read_bg_stats(document)
    raise _not_accepted(_("This is JSON from another program."))


def _what_it_seems(start: str) -> str:
    lines = start.splitlines()
    if start.startswith("<"):
        return _("This is a web page, or XML without plays.")
    if start.startswith(("{", "[")):
        return _("This is JSON from another program.")
    if any(line.startswith("{") for line in lines):
        return _("This seems to be JSON with other text above it. Remove that text.")
    if any(sum(line.count(delimiter) > 1 for line in lines[:10]) > 1 for delimiter in ";\t,"):
        return _('This seems to be a table, but no row has the heading "Date" beside two more.')
    return _(
        'A record begins with the line "{first}". This text begins with {line}.',
        first=FIRST_LINE,
        line=quoted(lines[0]),
    )


def _not_accepted(what_it_is: str) -> Unreadable:
    accepted = _(
        "The app imports its own records, backups and results, an export or a .bgsplay file of BG Stats, "
        "BoardGameGeek's plays as XML, and a sheet in CSV with a date column and a column for each player."
    )
    return Unreadable(f"{what_it_is} {accepted}")
