"""What the app remembers between games."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from companion._content import BOX
from companion._engine import DEFAULT_EDITION, LEVELS, SEATS
from companion._storage.disk.document import Damaged, Unreadable, or_damaged, read_document, replace_document
from companion._storage.disk.locking import locked
from companion._storage.paths import read_to_replace
from companion._storage.stored import number, read_corrections, text, texts

_FILE = "settings.json"
_TABLE = "settings"
THEMES = ("system", "light", "dark")
PACES = {"slow": 2.0, "normal": 1.0, "quick": 0.4}
"""By how much the wait for a rival's move is stretched."""


@dataclass(frozen=True)
class Settings:
    players: dict[str, str] = field(default_factory=dict)
    """The last table: names by seat, clockwise."""
    names: tuple[str, ...] = ()
    """Everyone who has played, latest first."""
    edition: int = DEFAULT_EDITION
    theme: str = THEMES[0]
    chosen: tuple[str, ...] = ()
    """The last game's modules, options and scenario."""
    corrections: dict[str, dict[str, int]] = field(default_factory=dict)
    blanks: dict[str, str] = field(default_factory=dict)
    language: str = ""
    """Empty to follow the device."""
    roll_for_me: bool = False
    forecast: bool = True
    rivals: dict[str, str] = field(default_factory=dict)
    """Of the last table: levels by seat."""
    table_dice: bool = False
    hints: bool = False
    pace: str = "normal"
    checked: tuple[str, ...] = ()
    """The doubtful cards that the table has compared with its own."""
    lesson: int = 0
    """How many of Learn's entries have been played."""
    first_game: str = ""
    """The id of the game that is taught."""
    taught: tuple[str, ...] = ()
    """The tips that have been shown."""


def load_settings(folder: Path) -> Settings:
    """Settings are a convenience: if they cannot be read, the app starts without them."""
    try:
        return _read(folder / _FILE) or Settings()
    except Unreadable as error:
        logging.warning("The settings could not be read: %s", error)
        return Settings()


def read_settings(stored: Mapping[str, Any]) -> Settings:
    """Raises Damaged."""
    with or_damaged():
        if number(stored["edition"]) not in BOX.editions or stored["theme"] not in THEMES:
            raise Damaged
        return Settings(
            {seat: text(name) for seat, name in stored["players"].items() if seat in SEATS},
            tuple(texts(stored["names"])),
            stored["edition"],
            stored["theme"],
            tuple(texts(stored.get("chosen", []))),
            read_corrections(stored.get("corrections", {})),
            {text(key): text(words) for key, words in stored.get("blanks", {}).items()},
            text(stored.get("language", "")),
            bool(stored.get("roll_for_me")),
            bool(stored.get("forecast", True)),
            rivals={seat: level for seat, level in stored.get("rivals", {}).items() if level in LEVELS},
            table_dice=bool(stored.get("table_dice")),
            hints=bool(stored.get("hints")),
            pace=stored["pace"] if stored.get("pace") in PACES else Settings.pace,
            checked=tuple(texts(stored.get("checked", []))),
            lesson=max(0, number(stored.get("lesson", 0))),
            first_game=text(stored.get("first_game", "")),
            taught=tuple(texts(stored.get("taught", []))),
        )


def update_settings(folder: Path, change: Callable[[Settings], Settings]) -> Settings:
    """Changes what the file holds now, so that no other window's change is lost. Raises OSError."""
    path = folder / _FILE
    with locked(folder):
        stored = read_to_replace(path, _read) or Settings()
        if (changed := change(stored)) != stored:
            replace_document(path, _TABLE, asdict(changed))
    return changed


def _read(path: Path) -> Settings | None:
    document = read_document(path, _TABLE)
    return None if document is None else read_settings(document)
