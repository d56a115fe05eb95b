"""What the commands share: reading a record from a file, and printing people's words safely."""

import re
from pathlib import Path

from companion._content import BOX
from companion._engine.match import Match
from companion._engine.record import decode, read_record
from companion._engine.refusals import IllegalMove
from companion._i18n import _


def load_record(path: Path) -> Match:
    try:
        return read_record(decode(path.read_bytes()), BOX)
    except OSError as error:
        raise SystemExit(_("Cannot read {path}: {cause}.", path=path, cause=error.strerror)) from None
    except IllegalMove as refusal:
        raise SystemExit(inert(str(refusal))) from None


def inert(text: str) -> str:
    """A name must not be able to steer the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", "?", text)
