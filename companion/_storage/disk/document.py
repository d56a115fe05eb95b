"""The app's files: each is a TinyDB database with one document, which has a format number."""

import json
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from tinydb import TinyDB
from tinydb.storages import Storage

from companion._i18n import _
from companion._storage.disk.errors import Damaged, OutOfReach, TooNew, or_damaged
from companion._storage.disk.files import set_aside, write_files
from companion._storage.disk.folder import FLUSHER
from companion._storage.disk.schema import from_json, to_json

T = TypeVar("T")
FORMAT = 1
LARGEST_FILE = 100_000_000
Tables = dict[str, dict[str, Any]]


class _AtomicJSON(Storage):
    """A TinyDB storage that replaces its file. The default one writes in place, which a crash corrupts."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self) -> Tables:
        with self._path.open("rb") as file:
            if os.fstat(file.fileno()).st_size > LARGEST_FILE:
                raise Damaged
            tables: Tables = json.loads(file.read())
        return tables

    def write(self, data: Tables) -> None:
        write_files({self._path: _encoded(data)})


def read_document(path: Path, table: str, kind: type[T]) -> T | None:
    """The file's document as a dataclass, or None if there is no such file. Raises Unreadable."""
    fields = read_fields(path, table)
    return None if fields is None else from_json(kind, fields)


def write_document(path: Path, table: str, document: object) -> None:
    """Replaces the file with one that holds this dataclass. Raises OSError."""
    TinyDB(path, storage=_AtomicJSON).storage.write(_tables(table, to_json(document)))
    FLUSHER.changed()


def read_fields(path: Path, table: str) -> dict[str, Any] | None:
    """Like `read_document`, but gives the JSON values unchecked."""
    try:
        with or_damaged():
            # A fresh TinyDB each time: a kept one would cache what another window has since changed.
            (document,) = TinyDB(path, storage=_AtomicJSON).table(table).all()
            check_format(document["format"])
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise OutOfReach(error) from error
    return document


def read_to_replace(path: Path, read: Callable[[Path], T | None]) -> T | None:
    """Reads a file that is about to be overwritten, and sets it aside if it is damaged.

    Raises OSError for one that is out of reach or from a newer version.
    """
    try:
        return read(path)
    except Damaged:
        set_aside(path)
        return None
    except OutOfReach as failure:
        raise failure.error from None
    except TooNew:
        raise OSError(_("A newer version of the app has saved this file, so it is left as it is")) from None


def check_format(number: object) -> None:
    """Raises Damaged or TooNew unless this version reads that format."""
    if type(number) is not int or number < 1:
        raise Damaged
    if number > FORMAT:
        raise TooNew


def write_documents(
    table: str, documents: Mapping[Path, Mapping[str, Any]], spares: Mapping[Path, Path]
) -> dict[Path, bytes]:
    """Writes all the files or none, copies some to `spares`, and returns what each now holds.

    The caller holds the folder's lock.
    """
    contents = {path: _encoded(_tables(table, fields)) for path, fields in documents.items()}
    write_files(contents, holds_lock=True)
    for path, spare in spares.items():
        # The save stands without it, and an older spare is better than none.
        with suppress(OSError):
            write_files({spare: contents[path]}, durable=False, holds_lock=True)
    FLUSHER.changed()
    return contents


def _tables(table: str, fields: Mapping[str, Any]) -> Tables:
    return {table: {"1": {"format": FORMAT, **fields}}}


def _encoded(tables: Tables) -> bytes:
    return json.dumps(tables, separators=(",", ":"), check_circular=False).encode()
