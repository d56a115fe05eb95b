"""Reads BG Stats' JSON: a whole export, or a .bgsplay file."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from cattrs import BaseValidationError, Converter

from companion._i18n import _
from companion._storage.disk.errors import Damaged, or_damaged
from companion._storage.exchange.formats.dates import read_iso_date
from companion._storage.exchange.formats.incoming import Incoming
from companion._storage.exchange.formats.plays import Participant, Play, Title, add_play, modules_of, title_of
from companion._storage.ids import Log, uuid_for

T = TypeVar("T")
# Not the strict one for our own files: these have 0 and 1 for false and true, and numbers for texts.
_CONVERTER = Converter()


@dataclass
class _PlayerSchema:
    id: int
    name: str | None = None
    isAnonymous: bool = False


@dataclass
class _GameSchema:
    id: int
    name: str | None = None
    bggId: int | None = None


@dataclass
class _ScoreSchema:
    playerRefId: int
    score: str | None = None
    winner: bool = False
    rank: int | None = None
    role: str | None = None
    """The app's field for a colour or a character."""


@dataclass
class _PlaySchema:
    playDate: str
    uuid: str | None = None
    durationMin: int | None = None
    comments: str | None = None
    ignored: bool = False
    expansionPlays: list[Any] | None = None
    playerScores: list[_ScoreSchema] = field(default_factory=list)


@dataclass
class _FileSchema:
    games: list[_GameSchema]
    plays: list[dict[str, Any]]
    """They are read one by one, so that a damaged one can be left out."""
    players: list[_PlayerSchema] = field(default_factory=list)


def is_from_bg_stats(document: Mapping[str, Any]) -> bool:
    return "plays" in document and "games" in document


def read_bg_stats(document: Mapping[str, Any]) -> Incoming:
    """Raises Unreadable."""
    file = _structured(_FileSchema, document)
    incoming = Incoming(_("Plays from BG Stats"), results_only=True)
    titles = {game.id: title for game in file.games if (title := title_of(game.name or "", game.bggId or 0))}
    names = {one.id: "" if one.isAnonymous else one.name or "" for one in file.players}
    without_uuid: Counter[str] = Counter()
    for fields in file.plays:
        try:
            if not (title := titles.get(_structured(int, fields.get("gameRefId")))):
                incoming.other_games += 1
                continue
            play = _structured(_PlaySchema, fields)
        except Damaged:
            incoming.left_out.append(f"{str(fields.get('playDate', ''))[:20]}: {_('This play is damaged.')}")
            continue
        if not (key := play.uuid):
            without_uuid[content := json.dumps(fields, sort_keys=True)] += 1
            key = f"{content} {without_uuid[content]}"
        players = [
            Participant(
                names.get(one.playerRefId, ""), one.score or "", one.winner, one.rank or 0, one.role or ""
            )
            for one in play.playerScores
        ]
        read = partial(_play, Log.BG_STATS.game_id(uuid_for(key)), play, title, players)
        add_play(incoming, play.playDate[:10], (one.name for one in players), read)
    return incoming


def _play(game_id: str, play: _PlaySchema, title: Title, players: list[Participant]) -> Play:
    return Play(
        game_id,
        read_iso_date(play.playDate),
        players,
        title.edition,
        modules_of(with_expansion=title.is_expansion or bool(play.expansionPlays)),
        minutes=play.durationMin or 0,
        note=play.comments or "",
        counts=not play.ignored,
    )


def _structured(kind: type[T], value: object) -> T:
    try:
        with or_damaged():
            return _CONVERTER.structure(value, kind)
    except BaseValidationError as error:
        raise Damaged from error
