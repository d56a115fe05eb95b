"""A file of results that can be worked out again. One that is spoilt or out of date counts as missing."""

import json
import zlib
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from companion._storage.disk.document import read_fields, write_document
from companion._storage.disk.errors import Unreadable, or_damaged
from companion._storage.disk.schema import from_json, to_json

T = TypeVar("T")
_TABLE = "cache"


def read_cache(path: Path, kind: type[T], basis: int) -> T | None:
    """What `write_cache` has written with the same `basis`: a number for all that the results depend on."""
    with suppress(Unreadable), or_damaged():
        fields = read_fields(path, _TABLE)
        if fields and fields["check"] == zlib.crc32(fields["text"].encode(), basis):
            return from_json(kind, json.loads(fields["text"]))
    return None


def write_cache(path: Path, results: object, basis: int) -> None:
    """On a full disk it writes nothing, and the results are worked out again next time."""
    text = json.dumps(results, separators=(",", ":"), default=to_json)
    with suppress(OSError):
        write_document(path, _TABLE, {"check": zlib.crc32(text.encode(), basis), "text": text})
