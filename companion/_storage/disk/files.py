"""Writes, moves and removes files, so that a crash leaves each of them whole."""

import os
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from companion._storage.disk.folder import FLUSHER


def write_files(contents: Mapping[Path, bytes], *, durable: bool = True, holds_lock: bool = False) -> None:
    """Writes drafts and renames them, so that each file is always whole, either old or new.

    A writer that holds the lock uses one fixed name for a draft, and so replaces any that a crash left.
    """
    ending = "tmp" if holds_lock else f"{os.getpid()}.tmp"
    drafts = {path: path.with_name(f"{path.name}.{ending}") for path in contents}
    folders = {path.parent for path in contents}
    try:
        for folder in folders:
            folder.mkdir(parents=True, exist_ok=True)
        for path, draft in drafts.items():
            with draft.open("wb") as file:
                file.write(contents[path])
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
        for path, draft in drafts.items():
            _rename(draft, path)
    except BaseException:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
        raise
    for folder in folders if durable else ():
        _sync_folder(folder)


def holds(path: Path, content: bytes) -> bool:
    """Whether the file can be read, and has exactly this content."""
    with suppress(OSError), path.open("rb") as file:
        return file.read(len(content) + 1) == content
    return False


def set_aside(path: Path) -> None:
    """Renames a damaged file to *.unreadable, so that nothing overwrites it."""
    aside = path.with_suffix(f".{time.time_ns()}.unreadable")
    while aside.exists():
        aside = aside.with_stem(f"{aside.stem}0")
    move(path, aside)


def remove(path: Path) -> None:
    path.unlink(missing_ok=True)
    FLUSHER.changed()


def move(path: Path, target: Path) -> None:
    target.parent.mkdir(exist_ok=True)
    path.replace(target)
    _sync_folder(target.parent)
    FLUSHER.changed()


def _rename(draft: Path, path: Path) -> None:
    # Windows refuses while anything, such as a virus scanner, has the old file open.
    for pause in (0.01, 0.05, 0.2) if os.name == "nt" else ():
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def _sync_folder(folder: Path) -> None:
    """Makes a rename survive a power cut. Windows and some drives cannot, and the rename stands anyway."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
