"""The backup format: all games and the settings in one JSON file."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from companion._engine import IllegalMove, limits, quoted
from companion._i18n import _
from companion._record import read_entry
from companion._storage.disk.document import check_format
from companion._storage.disk.errors import Damaged, Unreadable, or_damaged
from companion._storage.disk.schema import from_json, to_json
from companion._storage.exchange.formats.incoming import Incoming
from companion._storage.games import Games
from companion._storage.ids import is_id, nameless_id
from companion._storage.paths import NoSuchGame
from companion._storage.reopening import first_header
from companion._storage.saved_game import SavedGame
from companion._storage.settings import Settings, load_settings
from companion._storage.stored import TABLE, Stored, read_stored

MARK = "kingsburg backup"
MOST_GAMES = 50_000
_MOST_DAMAGED = 100
_MOST_POSITIONS = 12
_read_entry = lru_cache(maxsize=20_000)(read_entry)


@dataclass(frozen=True)
class Backup:
    """All games, deleted ones too, and the settings."""

    games: Sequence[Stored]
    settings: Settings
    left_out: Mapping[str, str]
    """By id, why a game cannot be read."""

    def encoded(self) -> bytes:
        """ASCII, which no console or editor can spoil, with a line for each game."""

        def lines(*, deleted: bool) -> str:
            games = (game.without_secrets().fields() for game in self.games if game.deleted is deleted)
            return ",".join("\n" + json.dumps(game, separators=(",", ":")) for game in games)

        settings = json.dumps(to_json(self.settings))
        return (
            f'{{"{MARK}": 1,\n"settings": {settings},\n'
            f'"games": [{lines(deleted=False)}\n],\n"deleted": [{lines(deleted=True)}\n]}}\n'
        ).encode()


def back_up(games: Games) -> Backup:
    """Collects all games, with what could not be saved yet, and for a damaged file its last good copy."""
    found, left_out = [], {}
    for game_id in sorted({*games.behind, *games.paths.ids()}):
        try:
            found.append(_best_copy(games, game_id))
        except Unreadable as error:
            left_out[game_id] = str(error)
    return Backup(found, load_settings(games.folder), left_out)


def _best_copy(games: Games, game_id: str) -> Stored:
    if game_id in games.behind:
        return games.behind[game_id].stored()
    try:
        return _importable(games, games.read_even_if_deleted(game_id))
    except NoSuchGame:
        raise Damaged from None
    except Damaged:
        if copy := games.last_good_copy(game_id):
            return _importable(games, copy)
        raise


def _importable(games: Games, game: Stored) -> Stored:
    """A game that an import would refuse is exported as it opens here: repaired, with its former record."""
    try:
        return _checked(game)
    except (Damaged, IllegalMove):
        try:
            return SavedGame.of(games.paths, game).stored()
        except Unreadable as error:
            raise Damaged from error


@dataclass
class _BackupSchema:
    """The games are read one by one, so that a damaged one can be named and left out."""

    games: list[Any]
    deleted: list[Any] = field(default_factory=list)
    settings: Any = None


def is_backup(document: Mapping[str, Any]) -> bool:
    return MARK in document or isinstance(document.get(TABLE), dict)


def read_backup(document: Mapping[str, Any]) -> Incoming:
    """From the parsed JSON of a backup, or of one game's own file. Raises Unreadable."""
    if MARK not in document:
        return Incoming(games=[_read_game_file(document)])
    if type(number := document[MARK]) is not int:
        word = quoted(ascii(number))
        raise Unreadable(_("The format of a backup is a whole number, not {word}.", word=word))
    check_format(number)
    parts = from_json(_BackupSchema, document)
    if len(parts.games) + len(parts.deleted) > MOST_GAMES:
        raise Unreadable(_("A backup can hold up to {most} games.", most=MOST_GAMES))
    incoming = Incoming()
    for n, fields in enumerate(parts.games + parts.deleted, 1):
        try:
            incoming.games.append(replace(_read_game(n, fields), deleted=n > len(parts.games)))
        except Unreadable as error:
            incoming.left_out.append(f"{error} {_identification(fields)}".strip())
        if len(incoming.left_out) > _MOST_DAMAGED:
            message = _("More than {most} games are damaged.", most=_MOST_DAMAGED)
            raise Unreadable(f"{incoming.left_out[0]} {message}")
    # No game should be refused for the sake of the settings.
    with suppress(Damaged):
        incoming.settings = from_json(Settings, parts.settings)
    return incoming


def _read_game_file(document: Mapping[str, Any]) -> Stored:
    with or_damaged():
        (fields,) = document[TABLE].values()
        check_format(fields["format"])
    # In the oldest files, only the file's name holds the id.
    game = _read_game(1, {"id": nameless_id("", None), **fields})
    return game if "id" in fields else replace(game, id=nameless_id(game.record, game.started))


def _read_game(number: int, fields: Any) -> Stored:
    try:
        with or_damaged("id"):
            if not is_id(game_id := fields["id"]):
                raise ValueError(game_id)
        return _checked(read_stored(game_id, fields))
    except Damaged as error:
        message = _('Game {n} of the backup is damaged in its field "{field}".', n=number, field=error.field)
        raise Unreadable(message) from error
    except IllegalMove as refusal:
        message = _("Game {n} of the backup is damaged: {why}", n=number, why=refusal.reason)
        raise Unreadable(message) from refusal


def _identification(fields: Any) -> str:
    """A damaged game's id and names, as far as they can be read."""
    words = []
    with suppress(Damaged), or_damaged():
        words.append(from_json(str, fields["id"])[:40])
        words += [from_json(str, one["name"])[:20] for one in fields["summary"]["players"].values()][:5]
    return f"({', '.join(filter(None, words))})" if any(words) else ""


def _checked(game: Stored) -> Stored:
    """Checks a game without the cost of a replay, and gives its summary the names of its header.

    Raises Damaged or IllegalMove for a fault that no change of the rules explains.
    """
    limits.check_entries(len(game.entries))
    for line in game.entries:
        _read_entry(line)
    players = game.summary["players"]
    for player in players.values():
        limits.check_name(player["name"])
    if len(game.positions) > _MOST_POSITIONS:
        raise Damaged("positions")
    if not all(player["name"] for player in players.values()):
        raise Damaged("summary")
    seated = first_header(game).position.players
    named = {seat: player | {"name": seated[seat].name} for seat, player in players.items()}
    return replace(game, summary=game.summary | {"players": named}, versions=[*map(_checked, game.versions)])
