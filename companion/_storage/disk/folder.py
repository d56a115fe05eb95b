"""The data folder: where it lies, the lock that admits one writer at a time, and its copy in a browser."""

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakMethod

from platformdirs import user_data_path

from companion._i18n import _

if TYPE_CHECKING:
    from filelock import BaseFileLock

LOCK_TIMEOUT = 2.0
"""Seconds to wait for another writer."""
_NO_LOCKS = {errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL}
"""How network drives and other file systems without locks answer."""


def data_folder(chosen: Path | None = None) -> Path:
    """The folder that the user chose, or else a native app's, or else the platform's."""
    folder = chosen or os.environ.get("FLET_APP_STORAGE_DATA")
    return Path(folder or user_data_path("kingsburg-companion", appauthor=False)).expanduser().absolute()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Holds the folder's lock, which may be nested. The system releases that of a killed process.

    Raises OSError if the folder cannot be written, or stays busy.
    """
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        # In a browser there is no other process, and nothing to lock with.
        if sys.platform != "emscripten":
            try:
                stack.enter_context(_lock(folder).acquire(LOCK_TIMEOUT, poll_interval=0.005))
            except TimeoutError:
                raise OSError(errno.EBUSY, _("Another program is using the saved games")) from None
            except OSError as error:
                # Without a lock, comparing revisions before each save still catches most clashes.
                if error.errno not in _NO_LOCKS:
                    raise
        yield


@cache
def _lock(folder: Path) -> "BaseFileLock":
    from filelock import FileLock

    # The soft fallback takes any lock file for a held lock, so one left by a crash would block saving.
    return FileLock(folder / "lock", fallback_to_soft=False)


class Flusher:
    """Has the offline site copy its files, which are in memory, to IndexedDB. Elsewhere it does nothing."""

    def __init__(self) -> None:
        self.flush: Callable[[], object] | None = None
        """Called after each change to the data folder. It starts the copy, and later calls `report`."""
        self.failure: str | None = None
        """Why the last copy failed."""
        self.given_up = False
        """Whether no copy will be tried for as long as the app runs."""
        self._watchers: list[WeakMethod[Callable[[], None]]] = []

    def changed(self) -> None:
        if self.flush:
            self.flush()

    def report(self, failure: str | None) -> None:
        """Takes the result of a copy: why it failed, or None."""
        before, self.failure = self.failure, failure
        if failure or before:
            for watcher in self._watchers:
                if method := watcher():
                    method()

    def watch(self, method: Callable[[], None]) -> None:
        """Calls a bound method on each failure and on recovery, for as long as its object lives."""
        self._watchers = [*(watcher for watcher in self._watchers if watcher()), WeakMethod(method)]


FLUSHER = Flusher()
