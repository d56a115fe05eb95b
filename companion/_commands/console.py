"""What the commands share: reading a file, finding the games, and printing people's words safely."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from companion._content import BOX
from companion._engine import IllegalMove, Match, limits
from companion._i18n import _
from companion._record.decoding import decode
from companion._record.fields import at_line
from companion._record.text import read_record

_PIECE = 2**20


def load_record(path: Path) -> Match:
    try:
        with at_line(1):
            return read_record(decode(load(path, lambda _start, size: limits.check_size(size))), BOX)
    except IllegalMove as refusal:
        raise SystemExit(inert(str(refusal))) from None


def load(path: Path, check_size: Callable[[bytes, int], None]) -> bytes:
    """`check_size` is given the beginning and the size, so that it can refuse a file before it is read."""
    try:
        with path.open("rb") as file:
            pieces = [file.read(_PIECE)]
            check_size(pieces[0], os.fstat(file.fileno()).st_size)
            # A pipe has no size, and may never end.
            while piece := file.read(_PIECE):
                pieces.append(piece)
                check_size(pieces[0], sum(map(len, pieces)))
    except OSError as error:
        raise SystemExit(inert(_("Cannot read {path}: {cause}.", path=path, cause=error.strerror))) from None
    return b"".join(pieces)


def inert(text: str) -> str:
    """A name must not be able to steer the terminal, or turn the rest of its line around."""
    return re.sub("[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", "?", text)
