"""Games as files to carry elsewhere: the record of one, or a backup of all."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from companion._content import BOX
from companion._engine import limits
from companion._engine.decoding import decode
from companion._engine.record import read_record, write_record
from companion._engine.refusals import IllegalMove, quoted
from companion._i18n import _
from companion._storage.document import Damaged, Unreadable, check_format, or_damaged
from companion._storage.games import Games
from companion._storage.reopening import check_opens
from companion._storage.saved_game import SavedGame
from companion._storage.settings import Settings, load_settings, read_settings
from companion._storage.shelf import Shelf, game_files, is_id, readable_games
from companion._storage.stored import TABLE, Stored, now, read_stored, read_time, text, written_time

LARGEST_BACKUP = 250 * limits.MEGABYTE
MOST_GAMES = 50_000
NAMELESS = "record-"
"""Begins the id of a game whose record named none. The rest is the record's fingerprint."""
_MARK = "kingsburg backup"
_BEGINNING = 64_000
_JSON_START = re.compile(rf'^[^\S\n]*\{{(?=\s*"({_MARK}|{TABLE}|deleted|games|settings)"\s*:)', re.MULTILINE)
_BACKUP_OR_MAIL = re.compile(rb'"(kingsburg backup|games|deleted)"|(?i:content-type:)')
_REMARK = re.compile(r"^[> ]*# (game|started|finished|minutes|note): ?(.*?)\r?$", re.MULTILINE)


@dataclass(frozen=True)
class Backup:
    games: Sequence[Stored]
    deleted: Sequence[Stored] = ()
    settings: Settings | None = None
    left_out: Mapping[str, str] = field(default_factory=dict)
    """For each file of which no copy can be read, why."""

    def encoded(self) -> bytes:
        """ASCII, which no console or editor can spoil, with a line for each game."""

        def lines(games: Sequence[Stored]) -> str:
            fields = ({"id": game.id, **game.fields()} for game in games)
            return ",".join("\n" + json.dumps(one, separators=(",", ":")) for one in fields)

        settings = json.dumps(self.settings and asdict(self.settings))
        return (
            f'{{"{_MARK}": 1,\n"settings": {settings},\n'
            f'"games": [{lines(self.games)}\n],\n"deleted": [{lines(self.deleted)}\n]}}\n'
        ).encode()


def back_up(games: Games) -> Backup:
    """With what could not be saved yet, and for a damaged file its last good copy."""
    found, left_out = {game.id: game.stored() for game in games.behind.values()}, {}
    for game_id, file in game_files(games.shelf.games):
        try:
            found.setdefault(game_id, games.read(game_id))
        except Unreadable as error:
            if isinstance(error, Damaged) and (copy := games.last_good_copy(game_id)):
                found.setdefault(game_id, copy)
            else:
                left_out[file.name] = str(error)
    deleted = {game.id: game for game in readable_games(games.shelf.bin) if game.id not in found}
    return Backup(
        [found[one] for one in sorted(found)],
        [deleted[one] for one in sorted(deleted)],
        load_settings(games.folder),
        left_out,
    )


def exported_record(game: SavedGame) -> str:
    """The record, and in comments below it what an import needs to know the game again."""
    remarks = [f"game: {game.id}", f"started: {written_time(game.started)}"]
    if game.finished:
        remarks.append(f"finished: {written_time(game.finished)}")
    if game.seconds is not None:
        remarks.append(f"minutes: {round(game.seconds / 60)}")
    remarks += [f"note: {line}" for line in game.note.splitlines()]
    return write_record(game.match) + "\n" + "".join(f"# {remark}\n" for remark in remarks)


def check_size(beginning: bytes, size: int) -> None:
    """Refuses a file by how it begins, so that the rest need not be read."""
    may_be_backup = _BACKUP_OR_MAIL.search(beginning[:_BEGINNING].replace(b"\0", b""))
    if size > (LARGEST_BACKUP if may_be_backup else limits.LARGEST_RECORD):
        message = _(
            "The file is too large: a record can have up to {record} MB, and a backup up to {backup} MB.",
            record=limits.LARGEST_RECORD // limits.MEGABYTE,
            backup=LARGEST_BACKUP // limits.MEGABYTE,
        )
        raise Unreadable(message)


def read_file(data: bytes, shelf: Shelf) -> Backup:
    """A record, a backup or a game's own file, checked in full. Raises Unreadable, and writes nothing."""
    check_size(data, len(data))
    try:
        # Records read them as spaces, and a backup is written without any.
        content = re.sub("[\xa0\u2007\u202f]", " ", decode(data))
        if not content.strip():
            raise Unreadable(_("The file is empty."))
        if start := _JSON_START.search(content, 0, _BEGINNING):
            return _read_backup(_parsed(content, start.end() - 1))
        return Backup([_read_record(content, shelf)])
    except IllegalMove as refusal:
        raise Unreadable(str(refusal)) from refusal


def fingerprint(words: str) -> str:
    return hashlib.sha256(unicodedata.normalize("NFC", words).encode()).hexdigest()[:16]


def _read_record(content: str, shelf: Shelf) -> Stored:
    match = read_record(content, BOX)
    pairs = _REMARK.findall(content)
    remarks = {key: value.strip() for key, value in pairs}
    game = SavedGame(shelf, NAMELESS + fingerprint(write_record(match)), match, now())
    game.note = "\n".join(value for key, value in pairs if key == "note")
    stored = game.stored()
    # They are comments, so one that is not as the app writes it is no fault.
    with suppress(KeyError, ValueError):
        started = read_time(remarks["started"])
        finished = read_time(remarks.get("finished", remarks["started"])) if stored.over else None
        stored = replace(stored, started=started, updated=finished or stored.updated, finished=finished)
        if is_id(remarks["game"]):
            stored = replace(stored, id=remarks["game"])
    if re.fullmatch(r"[0-9]{1,5}", minutes := remarks.get("minutes", "")):
        stored = replace(stored, seconds=60.0 * int(minutes))
    return stored


def _parsed(content: str, start: int) -> dict[str, Any]:
    try:
        with or_damaged():
            document, end = json.JSONDecoder().raw_decode(content, start)
    except Damaged as error:
        line = getattr(error.__cause__, "lineno", 1)
        raise Unreadable(_("The backup is damaged or cut short at line {n}.", n=line)) from error
    if f'"{_MARK}"' in content[end:]:
        raise Unreadable(_("The file holds more than one backup. Give each its own file."))
    return dict(document)


def _read_backup(document: dict[str, Any]) -> Backup:
    if _MARK not in document and TABLE not in document:
        raise Unreadable(_("This is neither a Kingsburg record nor a backup."))
    with or_damaged():
        if _MARK not in document:
            (fields,) = document[TABLE].values()
            check_format(fields["format"])
            game = _read_game(1, {"id": NAMELESS, **fields})
            return Backup([replace(game, id=NAMELESS + fingerprint(game.record))])
        if type(version := document[_MARK]) is not int:
            raise Unreadable(
                _("The format of a backup is a whole number, not {word}.", word=quoted(ascii(version)))
            )
        check_format(version)
        games, deleted = document["games"], document.get("deleted", [])
        if type(games) is not list or type(deleted) is not list:
            raise Damaged
        if len(games) + len(deleted) > MOST_GAMES:
            raise Unreadable(_("A backup can hold up to {most} games.", most=MOST_GAMES))
    read = [_read_game(n, fields) for n, fields in enumerate(games + deleted, 1)]
    preferences = None
    # No game should be refused for the sake of the settings.
    with suppress(Damaged):
        preferences = read_settings(document.get("settings", {}))
    return Backup(read[: len(games)], read[len(games) :], preferences)


def _read_game(number: int, fields: Any) -> Stored:
    try:
        with or_damaged("id"):
            if not is_id(game_id := text(fields["id"])):
                raise ValueError(game_id)
        game = read_stored(game_id, fields)
        check_opens(game)
    except Damaged as error:
        message = _('Game {n} of the backup is damaged in its field "{field}".', n=number, field=error.field)
        raise Unreadable(message) from error
    except IllegalMove as refusal:
        message = _("Game {n} of the backup is damaged: {why}", n=number, why=refusal.reason)
        raise Unreadable(message) from refusal
    return game
