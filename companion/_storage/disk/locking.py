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
_NO_LOCKS = {errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL}
"""How network drives and other file systems without locks answer."""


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
            except OSError as error:
                # The revision is still compared before each save.
                if error.errno not in _NO_LOCKS:
                    raise
        yield


@cache
def _lock(folder: Path) -> "BaseFileLock":
    from filelock import FileLock

    # Its fallback takes a file that is there for a lock that is held, so a leftover one would block saving.
    return FileLock(folder / "lock", fallback_to_soft=False)
