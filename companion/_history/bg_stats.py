"""Results for the BG Stats app: a link that logs one play, and a .bgsplay file of many."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote

from companion._engine import EXPANSION
from companion._history.digest import Digest, PlayerResult
from companion._history.wording import governor_name, marked_name, set_up_in_words
from companion._storage import uuid_for
from companion._storage.exchange import EDITIONS, EXPANSION_NAME

_BG_STATS = "https://app.bgstatsapp.com/createPlay.html?data="
_TIME = "%Y-%m-%d %H:%M:%S"
_SCORING = {"highestWins": True, "noPoints": False}
_EXPANSION_ID = max(EDITIONS) + 1
"""In a file, each edition's id is its number."""


def bg_stats_link(game: Digest) -> str:
    """The address that opens this game as a new play in the BG Stats app."""
    name, bgg_id = EDITIONS[game.edition]
    play = {
        "sourceName": "Kingsburg Companion",
        "sourcePlayId": game.id,
        "playDate": game.date.astimezone(UTC).strftime(_TIME),
        **({"durationMin": _minutes(game)} if game.seconds else {}),
        "board": set_up_in_words(game),
        "comments": game.note,
        "game": {"name": name, "bggId": bgg_id, "sourceGameId": f"kingsburg-{game.edition}", **_SCORING},
        "players": [
            {
                "name": marked_name(one),
                "sourcePlayerId": one.person or f"{'rival' if one.rival else game.id} {one.seat}",
                **({} if one.vp is None else {"score": one.vp}),
                **_outcome(game, one),
            }
            for one in game.results
        ],
    }
    return _BG_STATS + quote(json.dumps(play, ensure_ascii=False, separators=(",", ":")), safe="")


def bg_stats_file(games: Sequence[Digest]) -> str:
    """A .bgsplay file of those games that are over. Rivals and unnamed seats are the anonymous player."""
    over = [game for game in reversed(games) if game.over]
    names = {
        one.person: one.name if one.person else "Anonymous player" for game in over for one in game.results
    }
    ids = {person: n for n, person in enumerate(names, 1)}
    changed = {"modificationDate": datetime.now().strftime(_TIME)}
    titles = {game.edition: EDITIONS[game.edition] for game in over}
    if any(map(_has_expansion, over)):
        titles[_EXPANSION_ID] = EXPANSION_NAME, 0
    file = {
        "about": "A play file for BG Stats, written by Kingsburg Companion",
        "players": [
            {"id": ids[person], "uuid": uuid_for(f"player {person}"), "name": name, "isAnonymous": not person}
            | changed
            for person, name in names.items()
        ],
        "locations": [],
        "games": [_title(number, *titles[number]) | changed for number in sorted(titles)],
        "plays": [_play(game, ids) | changed for game in over],
    }
    return json.dumps(file) + "\n"


def _title(number: int, name: str, bgg_id: int) -> dict[str, Any]:
    return {
        "id": number,
        "uuid": uuid_for(f"game {name}"),
        "name": name,
        "bggName": name,
        "bggId": bgg_id,
        **_SCORING,
        "cooperative": False,
        "usesTeams": False,
        "isBaseGame": int(number != _EXPANSION_ID),
        "isExpansion": int(number == _EXPANSION_ID),
    }


def _play(game: Digest, player_ids: dict[str, int]) -> dict[str, Any]:
    best = max(game.scores.values(), default=None)
    return {
        "uuid": uuid_for(game.id),
        "playDate": game.date.strftime(_TIME),
        "entryDate": game.date.strftime(_TIME),
        "gameRefId": game.edition,
        "durationMin": _minutes(game),
        "ignored": not game.counts,
        # Otherwise BG Stats lets the highest scores win.
        "manualWinner": best is None or game.winners != [one for one in game.results if one.vp == best],
        "usesTeams": False,
        "rounds": 0,
        "scoringSetting": 0,
        "board": set_up_in_words(game),
        "comments": game.note,
        "expansionPlays": [{"gameRefId": _EXPANSION_ID, "bggId": 0}] if _has_expansion(game) else [],
        "playerScores": [
            {
                "playerRefId": player_ids[one.person],
                "score": "" if one.vp is None else str(one.vp),
                "seatOrder": 0,
                "newPlayer": False,
                **_outcome(game, one),
            }
            for one in game.results
        ],
    }


def _has_expansion(game: Digest) -> bool:
    """Later editions have the modules in their own box."""
    return EXPANSION.id in game.modules or (game.edition == 1 and bool(game.modules))


def _minutes(game: Digest) -> int:
    return max(1, round(game.seconds / 60)) if game.seconds else 0


def _outcome(game: Digest, result: PlayerResult) -> dict[str, Any]:
    return {
        "rank": result.rank,
        "winner": result in game.winners,
        "startPlayer": result.seat == game.starter,
        **({"role": governor_name(result.governor)} if result.governor else {}),
    }
