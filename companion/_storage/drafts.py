"""Half-filled positions, kept so that they outlast a restart: one file for each form, in `drafts/`."""

import logging
from dataclasses import dataclass, field
from pathlib import Path

from companion._content import BOX
from companion._engine import Header, IllegalMove
from companion._record import read_record
from companion._referee import Draft
from companion._storage.disk.document import read_document, write_document
from companion._storage.disk.errors import Unreadable
from companion._storage.disk.files import remove

_TABLE = "draft"


@dataclass(frozen=True)
class StoredDraft:
    """The fields of a draft's file."""

    draft: Draft
    set_up: list[str] = field(default_factory=list)
    """The players and modules, as the lines of a record's header. Empty if the draft is of a game."""
    source: str = ""
    """A checksum of what the form was filled in from. Once that has changed, the draft is out of date."""
    subject: str = ""
    """A choice that the form makes besides the position, such as the seat that it is asking about."""

    def header(self) -> Header | None:
        return read_record("\n".join(self.set_up), BOX).header if self.set_up else None


def load_draft(folder: Path, name: str) -> StoredDraft | None:
    """None if there is no draft, or none that can be read. The form then starts empty."""
    try:
        if stored := read_document(_path(folder, name), _TABLE, StoredDraft):
            # Raises if the set-up cannot be read.
            stored.header()
    except (Unreadable, IllegalMove) as error:
        logging.warning("The draft %s could not be read: %s", name, error)
        return None
    return stored


def save_draft(folder: Path, name: str, stored: StoredDraft | None) -> None:
    """Write the draft's file, or with None delete it. Raises OSError."""
    if stored:
        write_document(_path(folder, name), _TABLE, stored)
    else:
        remove(_path(folder, name))


def _path(folder: Path, name: str) -> Path:
    return folder / "drafts" / f"{name}.json"
