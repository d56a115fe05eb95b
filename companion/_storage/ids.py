"""A game's id, which names its file and tells where the game came from.

20260301-193000-5f2a9c01    It was started in the app.
record-<hash>               It came from a record without an id.
bgstats-, bgg-, sheet-...   It came from such a log.
<any of these>-<16 digits>  A sibling: it came under an id that another game had, or was its other version.
"""

import re
import secrets
from datetime import datetime
from enum import StrEnum
from uuid import UUID

from companion._storage.changes import fingerprint
from companion._storage.disk.schema import written_time

NAMELESS = "record"
_SIBLING_SUFFIX = re.compile(rf"(?<!^{NAMELESS})-[0-9a-f]{{16}}(?=(-[0-9a-f]{{16}})*$)")


class Log(StrEnum):
    """A program or table in which people have logged plays.

    Only a game whose id begins with one of these is matched to a stored game by its day, players and scores.
    """

    BG_STATS = "bgstats"
    BOARD_GAME_GEEK = "bgg"
    SHEET = "sheet"

    def game_id(self, key: object) -> str:
        """The id for the play that this log knows by `key`."""
        return f"{self}-{key}"


def log_of(game_id: str) -> Log | None:
    return next((log for log in Log if game_id.startswith(log.game_id(""))), None)


def is_id(word: str) -> bool:
    """Ids come from addresses and files, and must not name another folder."""
    return bool(re.fullmatch(r"[\w\- ()]{1,100}", word))


def new_id(moment: datetime) -> str:
    return f"{moment:%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"


def nameless_id(record: str, started: datetime | None) -> str:
    """The id for a record that has none. The same record gets the same id."""
    return f"{NAMELESS}-" + fingerprint(record + (written_time(started) if started else ""), 16)


def sibling_id(game_id: str) -> str:
    """A new id, under which a file with `game_id` still finds the game."""
    return f"{original_id(game_id)}-{secrets.token_hex(8)}"


def original_id(game_id: str) -> str:
    """What a game's id shares with those of its siblings."""
    return _SIBLING_SUFFIX.sub("", game_id)[:80]


def uuid_for(game_id: str) -> str:
    """What BG Stats knows the game by: the UUID that its id holds, or else one that is derived from it."""
    try:
        return str(UUID(game_id.removeprefix(Log.BG_STATS.game_id(""))))
    except ValueError:
        return str(UUID(fingerprint(ascii(game_id), 32), version=4))
