"""What goes into `Session.submit` and what comes out: actors, commands and replies."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion._engine import Corrections, Entry, IllegalMove, Match, Revision


class Actor:
    """The sender of a command: the host, unless a subclass says otherwise.

    Each window has its own actor, and a reload makes a new one. So whatever has to outlast a window is
    tied to `guest` and `seat`, never to the object.
    """

    guest = False

    @property
    def seat(self) -> str | None:
        """A guest's seat. None for the host, and for a guest who only watches."""
        return None


@dataclass(frozen=True)
class Batch:
    """Several entries that are accepted or refused together, and that one Undo takes back."""

    entries: tuple[Entry, ...]


class Undo:
    """Take back the last step by a person."""


class Redo:
    """Make the step again that Undo took back."""


@dataclass(frozen=True)
class Rewrite:
    """Replace the game with a mended one: with other entries, other names or other numbers on a card."""

    match: Match
    later_games: Corrections | None = None
    """The card corrections in the settings before this command, so that Undo can restore them."""


Command = Entry | Batch | Undo | Redo | Rewrite


def entries_of(command: Command) -> tuple[Entry, ...]:
    """The entries that a command plays. Empty for Undo, Redo and Rewrite."""
    if isinstance(command, Batch):
        return command.entries
    return (command,) if isinstance(command, Entry) else ()


@dataclass(frozen=True)
class Accepted:
    replayed: Revision | None = None
    """After a Redo: which entries it left out or added."""
    later_games: Corrections | None = None
    """Set if an Undo took back a mend: the card corrections that the settings had before it."""


@dataclass(frozen=True)
class Stale:
    """The command was meant for a game that has moved on since."""

    message: str


@dataclass(frozen=True)
class Refused:
    message: str
    refusal: IllegalMove | None = None
    """The broken rule. None if the game's rules allow the command but the session does not."""
    entry: Entry | None = None
    """The entry that breaks it."""


Reply = Accepted | Stale | Refused


def reply_to_refusal(refusal: IllegalMove, match: Match, entries: Sequence[Entry]) -> Refused:
    """The reply to entries that the match did not take, naming the first that it refuses."""
    trial = match.copy()
    for entry in entries[:-1]:
        try:
            trial.play(entry)
        except IllegalMove:
            return Refused(refusal.reason, refusal, entry)
    return Refused(refusal.reason, refusal, entries[-1] if entries else None)
