"""What a file holds, in whichever format it came. Nothing of it is stored yet."""

from collections.abc import Callable
from dataclasses import dataclass, field

from companion._engine import IllegalMove
from companion._i18n import _, ngettext
from companion._storage.disk.errors import Unreadable
from companion._storage.settings import Settings
from companion._storage.stored import Stored

_MOST_PLAYS = 10_000
_MOST_REASONS = 3


@dataclass
class Incoming:
    """A file's games. Old plays wait in `unread`, so that a screen can show the progress of reading them."""

    title: str = ""
    """Names a collection of old plays. Empty for a backup or a single record."""
    results_only: bool = False
    """Whether it is a log, which says less about a game than the app's own files do."""
    games: list[Stored] = field(default_factory=list)
    unread: list[tuple[str, Callable[[], Stored]]] = field(default_factory=list)
    """For each play, words by which the user can find it, and a function that reads it or raises why not."""
    left_out: list[str] = field(default_factory=list)
    """For each game that cannot be read, which it is and why."""
    remarks: list[str] = field(default_factory=list)
    """What was not taken just as the file has it."""
    other_games: int = 0
    """How many plays of other board games the file holds."""
    settings: Settings | None = None
    windows_1252: bool = False
    """Whether it was read in that encoding, which cannot be told from other old Windows encodings."""

    @property
    def old_plays(self) -> bool:
        """Whether it is a collection of plays, which the app shows before it stores them."""
        return bool(self.title)

    @property
    def partly_damaged(self) -> bool:
        """Whether it is a backup with damaged games. The user must agree before the rest is imported."""
        return bool(self.left_out) and not self.old_plays

    def add(self, label: str, read: Callable[[], Stored]) -> None:
        if len(self.unread) == _MOST_PLAYS:
            raise Unreadable(_("One file can bring up to {most} plays.", most=_MOST_PLAYS))
        self.unread.append((label, read))

    def read_on(self, plays: int) -> None:
        for label, read in self.unread[:plays]:
            try:
                self.games.append(read())
            except IllegalMove as refusal:
                self.left_out.append(f"{label}: {refusal.reason}")
            except Unreadable as error:
                self.left_out.append(f"{label}: {error}")
        del self.unread[:plays]

    def finish(self) -> None:
        """Reads the rest. Raises Unreadable if there is nothing to import."""
        self.read_on(len(self.unread))
        if not self.games and (self.left_out or self.old_plays):
            raise Unreadable(" ".join(self.left_out[:_MOST_REASONS]) or self._no_play())

    def _no_play(self) -> str:
        if not self.other_games:
            return _("The file holds no play.")
        return ngettext(
            "The file holds {n} play of another game, and none of Kingsburg.",
            "The file holds {n} plays of other games, and none of Kingsburg.",
            self.other_games,
        )
