"""A TinyDB file that holds one versioned document, and that a crash cannot leave half written."""

import json
import os
import time
from pathlib import Path
from typing import Any

from tinydb import TinyDB
from tinydb.storages import Storage
from tinydb.table import Document

from companion._i18n import _

FORMAT = 1


class Unreadable(Exception):
    """A file that this version cannot open. Its text names the cause."""


class _AtomicJSON(Storage):
    """TinyDB's own storage rewrites its file in place, which a full disk or a kill corrupts."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self) -> dict[str, dict[str, Any]] | None:
        try:
            tables: dict[str, dict[str, Any]] = json.loads(self._path.read_bytes())
        except FileNotFoundError:
            return None
        return tables

    def write(self, data: dict[str, dict[str, Any]]) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        draft = self._path.with_suffix(f".{os.getpid()}.tmp")
        try:
            with draft.open("wb") as file:
                file.write(json.dumps(data).encode())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self._path)
        finally:
            draft.unlink(missing_ok=True)
        _sync_folder(self._path.parent)


def _sync_folder(folder: Path) -> None:
    """Makes the rename survive a power cut. Windows cannot open a folder for this."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def read_document(path: Path, table: str) -> dict[str, Any] | None:
    """None if there is no such file."""
    if not path.exists():
        return None
    try:
        # A fresh TinyDB each time: a kept one would cache what another window has since changed.
        (document,) = TinyDB(path, storage=_AtomicJSON).table(table).all()
        newer = document["format"] > FORMAT
    except OSError as error:
        raise Unreadable(error.strerror) from error
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise damaged() from error
    if newer:
        raise Unreadable(_("It was saved by a newer version of the app."))
    return document


def write_document(path: Path, table: str, fields: dict[str, Any]) -> None:
    """A file that cannot be read is set aside, never overwritten."""
    try:
        read_document(path, table)
    except Unreadable:
        path.replace(path.with_suffix(f".{time.time_ns()}.unreadable"))
    TinyDB(path, storage=_AtomicJSON).table(table).upsert(Document({"format": FORMAT, **fields}, doc_id=1))


def damaged() -> Unreadable:
    return Unreadable(_("The file is damaged."))
