"""Adds the games of a record or a backup to the saved ones. No entry is lost, and no game comes twice."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import Path

from companion._engine.position import SEATS
from companion._engine.record import as_record
from companion._i18n import _, ngettext
from companion._storage.backup import NAMELESS, Backup, fingerprint, read_file
from companion._storage.document import Damaged, Unreadable, replace_documents, set_aside
from companion._storage.games import Games
from companion._storage.locking import locked
from companion._storage.settings import Settings, load_settings, save_settings
from companion._storage.shelf import read_game, readable_games
from companion._storage.stored import TABLE, Stored, Version, new_revision

_NAME = re.compile(rf"^({'|'.join(SEATS)}):.*", re.MULTILINE)


@dataclass
class Imported:
    """What became of each game, by the id that it has here."""

    added: list[str] = field(default_factory=list)
    advanced: list[str] = field(default_factory=list)
    known: list[str] = field(default_factory=list)
    forked: list[str] = field(default_factory=list)
    deleted: list[str] = field(default_factory=list)

    @property
    def ids(self) -> list[str]:
        return [*self.added, *self.advanced, *self.forked, *self.known]

    def report(self) -> list[str]:
        sentences = []
        if n := len(self.added):
            sentences.append(ngettext("{n} game was added.", "{n} games were added.", n))
        if n := len(self.advanced):
            sentences.append(
                ngettext("{n} game was brought up to date.", "{n} games were brought up to date.", n)
            )
        if n := len(self.forked):
            sentences.append(
                ngettext(
                    "{n} game went on differently here, so both versions are kept.",
                    "{n} games went on differently here, so both versions of each are kept.",
                    n,
                )
            )
        if n := len(self.known):
            sentences.append(ngettext("{n} game was here already.", "{n} games were here already.", n))
        if n := len(self.deleted):
            sentences.append(
                ngettext(
                    "{n} game was put with the deleted ones.", "{n} games were put with the deleted ones.", n
                )
            )
        return sentences or [_("The backup holds no game to add.")]


def import_file(games: Games, data: bytes) -> Imported:
    """Raises Unreadable or OSError, and has then changed no game."""
    backup = read_file(data, games.shelf)
    with locked(games.folder):
        merger = _Merger(games, backup)
        merger.write()
        if backup.settings:
            _adopt(games.folder, backup.settings)
    return merger.outcome


class _Merger:
    def __init__(self, games: Games, backup: Backup) -> None:
        self._games, self._shelf, self.outcome = games, games.shelf, Imported()
        self._live = {game.id: game for game in readable_games(self._shelf.games)}
        self._binned = {
            game.id: game for game in readable_games(self._shelf.bin) if game.id not in self._live
        }
        self._writes: dict[Path, Stored] = {}
        # Two games of one backup are two games, however alike.
        theirs = {game.id for game in (*backup.games, *backup.deleted)}
        self._by_record: dict[str, list[str]] = {}
        for game in (*self._live.values(), *self._binned.values()):
            if game.id not in theirs:
                self._by_record.setdefault(game.record, []).append(game.id)
        for game in backup.games:
            self._take(replace(game, id=self._id_here(game)), self.outcome.added)
        for game in backup.deleted:
            if self._id_here(game) not in self._live and game.id not in self._binned:
                self._binned[game.id] = self._writes[self._shelf.binned(game.id)] = game
                self.outcome.deleted.append(game.id)

    def write(self) -> None:
        shelf = self._shelf
        spares = {path: shelf.spare(game.id) for path, game in self._writes.items() if game.id in self._live}
        for path in filter(_trouble, self._writes):
            set_aside(path)
        fields = {
            path: replace(game, revision=game.revision or new_revision()).fields()
            for path, game in self._writes.items()
        }
        replace_documents(TABLE, fields, spares)
        if spares:
            shelf.note_recent(self._live.values())

    def _id_here(self, game: Stored) -> str:
        """A record that named no id is known by its lines."""
        if game.id not in self._live and game.id not in self._binned:
            twins = self._by_record.get(game.record, [])
            for twin in twins:
                if twin.startswith(NAMELESS) or game.id.startswith(NAMELESS):
                    twins.remove(twin)
                    return twin
        return game.id

    def _take(self, theirs: Stored, if_new: list[str]) -> None:
        ours, free = self._live.get(theirs.id), False
        if not ours and isinstance(_trouble(self._shelf.path(theirs.id)), Damaged | None):
            ours, free = self._games.last_good_copy(theirs.id) or self._binned.get(theirs.id), True
        if free and not ours:
            self._keep(theirs, if_new)
        elif ours and _holds(ours, theirs):
            if ours.id not in self._live:
                self._keep(ours, if_new)
            elif theirs.note and not ours.note and _play(ours.record) == _play(theirs.record):
                self._keep(replace(ours, note=theirs.note, revision=""), self.outcome.advanced)
            else:
                self.outcome.known.append(ours.id)
        elif ours and _holds(theirs, ours):
            self._keep(_advanced(ours, theirs), self.outcome.advanced if ours.id in self._live else if_new)
        else:
            # The same id each time, so that a second import finds this copy.
            other_id = f"{theirs.id[:60]}-{fingerprint(theirs.id + _play(theirs.record))}"
            self._take(replace(theirs, id=other_id), self.outcome.forked if ours else if_new)

    def _keep(self, game: Stored, kind: list[str]) -> None:
        self._live[game.id] = self._writes[self._shelf.path(game.id)] = game
        kind.append(game.id)


def _trouble(path: Path) -> Unreadable | None:
    try:
        read_game(path)
    except Unreadable as error:
        # A file that is merely out of reach may hold this very game.
        if isinstance(error.__cause__, OSError):
            raise error.__cause__ from None
        return error
    return None


def _holds(game: Stored, other: Stored) -> bool:
    """Whether `game` has all the entries of the other, or had them before it was mended."""
    wanted = _play(other.record)
    return any(_play(record).startswith(wanted) for record in _versions(game))


def _versions(game: Stored) -> Iterator[str]:
    undone = takewhile(lambda step: isinstance(step, str), reversed(game.undone))
    yield as_record(game.header, (*game.entries, *map(str, undone)))
    yield from (step.record for step in (*game.rewrites, *game.undone) if isinstance(step, Version))
    yield from game.former


def _play(record: str) -> str:
    """Without the names, which may have been changed since."""
    header, _blank, entries = record.partition("\n\n")
    return _NAME.sub(r"\1", header.strip()) + "\n\n" + entries


def _advanced(ours: Stored, theirs: Stored) -> Stored:
    notes = [theirs.note] if ours.note in theirs.note else [ours.note, theirs.note]
    return replace(
        theirs,
        revision="",
        note="\n".join(filter(None, notes)),
        # An exported record brings only its lines, so the way back to earlier versions is ours.
        rewrites=theirs.rewrites or (ours.rewrites if theirs.record.startswith(ours.record) else ()),
        former=theirs.former or ours.former,
    )


def _adopt(folder: Path, theirs: Settings) -> None:
    """What has been set on this device stays."""
    ours = load_settings(folder)
    merged = replace(
        theirs if ours == Settings() else ours,
        names=tuple(dict.fromkeys((*ours.names, *theirs.names))),
        corrections=theirs.corrections | ours.corrections,
        blanks=theirs.blanks | ours.blanks,
    )
    if merged != ours:
        save_settings(folder, merged)
