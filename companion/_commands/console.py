"""What the commands share: reading a file, printing people's words safely, and checking for a package."""

import re
import sys
from importlib.util import find_spec
from pathlib import Path

from companion._content import BOX
from companion._engine import IllegalMove, Match, limits
from companion._i18n import _
from companion._record import at_line, decode, read_record


def load_record(path: Path) -> Match:
    """Replay a record's file, or exit with the reason why it cannot."""
    content = load(path, limits.LARGEST_RECORD)
    try:
        with at_line(1):
            limits.check_size(len(content))
            return read_record(decode(content).text, BOX)
    except IllegalMove as refusal:
        raise failure(refusal) from None


def load(path: Path, most: int) -> bytes:
    """A file's content. It stops one byte past `most`, so that the caller can refuse a larger file."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise failure(_("Cannot read {path}: {cause}.", path=path, cause=error.strerror)) from None


def failure(message: object) -> SystemExit:
    """To be raised for a message that may hold words from a file."""
    return SystemExit(inert(str(message)))


def warn(message: str) -> None:
    print(inert(message), file=sys.stderr)


def inert(text: str) -> str:
    """Replace control characters, so that a name cannot steer the terminal or reverse its line."""
    return re.sub("[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", "?", text)


def require(module: str, extra: str, package: str) -> None:
    """Exit with advice if an optional package is missing. Flet would otherwise run pip by itself."""
    if find_spec(module) is None:
        message = _(
            'This needs the "{extra}" extra, kingsburg-companion[{extra}]. '
            "Add it with:\n  pip install {package}",
            extra=extra,
            package=package,
        )
        raise SystemExit(message)
