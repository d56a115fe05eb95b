"""One writer at a time in a data folder. The system lets go of a killed process's lock."""

import errno
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from companion._i18n import _

if TYPE_CHECKING:
    from filelock import BaseFileLock

PATIENCE = 2.0
"""Seconds to wait for another writer."""


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """May be nested. Raises OSError if the folder cannot be written, or stays busy."""
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        # In a browser there is no other process, and nothing to lock with.
        if sys.platform != "emscripten":
            try:
                stack.enter_context(_lock(folder).acquire(PATIENCE, poll_interval=0.005))
            except TimeoutError:
                raise OSError(errno.EBUSY, _("Another program is using the saved games")) from None
            except NotImplementedError:
                # Some network drives have no locks. The revision is still compared before each save.
                pass
        yield


@cache
def _lock(folder: Path) -> "BaseFileLock":
    from filelock import FileLock

    return FileLock(folder / "lock")
