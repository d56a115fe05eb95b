"""What the app remembers between games."""

import logging
from collections.abc import Callable, Container
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from companion._content import BOX
from companion._engine import CHARACTERS, DEFAULT_EDITION, LEVELS, SEATS
from companion._storage.disk.document import read_document, read_to_replace, write_document
from companion._storage.disk.errors import Unreadable
from companion._storage.disk.folder import locked
from companion._storage.disk.schema import between

_FILE = "settings.json"
_TABLE = "settings"
THEMES = ("system", "light", "dark")
PACES = {"slow": 2.0, "normal": 1.0, "quick": 0.4}
"""By how much the wait for a rival's move is stretched."""


def _one_of(known: Container[object], default: object) -> Callable[[object], object]:
    """A check that puts the default in place of a choice that this version does not have."""
    return lambda choice: choice if choice in known else default


def _by_seat(known: Container[str] | None = None) -> Callable[[dict[str, str]], dict[str, str]]:
    """A check that leaves out a seat, or a choice for it, that this version does not have."""
    return lambda choices: {
        seat: choice
        for seat, choice in choices.items()
        if seat in SEATS and (known is None or choice in known)
    }


def _different_characters(characters: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(character for character in dict.fromkeys(characters) if character in CHARACTERS)


@dataclass(frozen=True)
class LastPractice:
    """How the last practice game was set up."""

    name: str = ""
    level: Annotated[str, _one_of(LEVELS, "easy")] = "easy"
    characters: Annotated[tuple[str, ...], _different_characters] = ()
    edition: Annotated[int, _one_of(BOX.editions, DEFAULT_EDITION)] = DEFAULT_EDITION
    chosen: tuple[str, ...] = ()


@dataclass(frozen=True)
class Settings:
    """The fields of settings.json. A new one needs only a default."""

    players: Annotated[dict[str, str], _by_seat()] = field(default_factory=dict)
    """The last table: names by seat, clockwise."""
    names: tuple[str, ...] = ()
    """Everyone who has played, latest first."""
    edition: Annotated[int, _one_of(BOX.editions, DEFAULT_EDITION)] = DEFAULT_EDITION
    theme: Annotated[str, _one_of(THEMES, THEMES[0])] = THEMES[0]
    chosen: tuple[str, ...] = ()
    """The last game's modules, options and scenario."""
    corrections: dict[str, dict[str, int]] = field(default_factory=dict)
    blanks: dict[str, str] = field(default_factory=dict)
    language: str = ""
    """Empty to follow the device."""
    roll_for_me: bool = False
    rivals: Annotated[dict[str, str], _by_seat(LEVELS)] = field(default_factory=dict)
    """Of the last table: levels by seat."""
    characters: Annotated[dict[str, str], _by_seat(("", *CHARACTERS))] = field(default_factory=dict)
    """Of those rivals, by seat. It is empty for one that plays freely."""
    practice: LastPractice | None = None
    table_dice: bool = False
    hints: bool = False
    pace: Annotated[str, _one_of(PACES, "normal")] = "normal"
    checked: tuple[str, ...] = ()
    """The doubtful cards that the table has compared with its own."""
    lesson: Annotated[int, between(0)] = 0
    """How many of Learn's entries have been played."""
    first_game: str = ""
    """The id of the game that is taught."""
    taught: tuple[str, ...] = ()
    """The tips that have been shown."""
    solved: tuple[str, ...] = ()
    """The mistakes whose better move has been found: each a game's id, an entry's number and its line."""


def load_settings(folder: Path) -> Settings:
    """Settings are a convenience: if they cannot be read, the app starts without them."""
    try:
        return _read(folder / _FILE) or Settings()
    except Unreadable as error:
        logging.warning("The settings could not be read: %s", error)
        return Settings()


def update_settings(folder: Path, change: Callable[[Settings], Settings]) -> Settings:
    """Changes what the file holds now, so that no other window's change is lost. Raises OSError."""
    path = folder / _FILE
    with locked(folder):
        stored = read_to_replace(path, _read) or Settings()
        if (changed := change(stored)) != stored:
            write_document(path, _TABLE, changed)
    return changed


def _read(path: Path) -> Settings | None:
    return read_document(path, _TABLE, Settings)
