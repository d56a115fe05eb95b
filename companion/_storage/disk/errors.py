"""Why a file cannot be read or written, in words for the user."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

from companion._i18n import N_, _


class Unreadable(Exception):
    """A file that this version cannot open. Its text names the cause."""


class Damaged(Unreadable):
    """Its content is not what the app writes. `field` names the field at fault, if that is known."""

    def __init__(self, field: str = "") -> None:
        super().__init__(_("The file is damaged."))
        self.field = field


class TooNew(Unreadable):
    """Its format number is higher than this version knows."""

    def __init__(self) -> None:
        super().__init__(_("It was saved by a newer version of the app."))


class OutOfReach(Unreadable):
    """The system would not open it."""

    def __init__(self, error: OSError) -> None:
        super().__init__(f"{cause_of(error)}.")
        self.error = error


@contextmanager
def or_damaged(field: str = "") -> Iterator[None]:
    """Turns the errors that unexpected stored values cause into Damaged."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise Damaged(field) from error


_CAUSES = {
    errno.EACCES: N_("Permission denied"),
    errno.EDQUOT: N_("Disk quota exceeded"),
    errno.EIO: N_("Input/output error"),
    errno.ENOSPC: N_("No space left on device"),
    errno.EROFS: N_("Read-only file system"),
}


def cause_of(error: OSError) -> str:
    """The error's cause. The system's own words are English, so the usual ones are translated."""
    return _(_CAUSES[error.errno]) if error.errno in _CAUSES else error.strerror or str(error)
