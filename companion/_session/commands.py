"""Who changes a game, what they can ask for, and what comes of it."""

from collections.abc import Mapping
from dataclasses import dataclass

from companion._engine import Corrections, Entry, IllegalMove, Match, Revision


class Actor:
    """One window. As it is, the host's; a guest's has `guest` set, and a seat unless it only watches."""

    guest = False

    @property
    def seat(self) -> str | None:
        return None


class Undo:
    pass


class Redo:
    pass


@dataclass(frozen=True)
class Rewrite:
    """Puts a mended game in place of this one."""

    match: Match
    later_games: Corrections | None = None
    """The card corrections in the settings, which undo will want back."""


@dataclass(frozen=True)
class Rename:
    names: Mapping[str, str]


@dataclass(frozen=True)
class CorrectCard:
    key: str
    amounts: Mapping[str, int]
    later_games: Corrections | None = None


Command = Entry | Undo | Redo | Rewrite | Rename | CorrectCard


@dataclass(frozen=True)
class Accepted:
    replayed: Revision | None = None
    """If entries were played again: those that have gone or come."""


@dataclass(frozen=True)
class Stale:
    """It was meant for a game that has moved on since."""

    message: str


@dataclass(frozen=True)
class Refused:
    message: str
    refusal: IllegalMove | None = None
    """None if the rules allow it, but not from this actor."""


Outcome = Accepted | Stale | Refused
