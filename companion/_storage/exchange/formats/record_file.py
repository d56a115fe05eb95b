"""One game as a text file: its record, then comments with its id, times, note and changes."""

import io
import re
import textwrap
from collections import defaultdict
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import pairwise

from companion._content import BOX
from companion._engine import IllegalMove, clean_name, limits, unmarked
from companion._i18n import _
from companion._record import at_line, read_record, write_record
from companion._storage.changes import DATE, Changes, read_changes, read_lineage
from companion._storage.disk.errors import Unreadable
from companion._storage.disk.schema import written_time
from companion._storage.exchange.formats.dates import TypedDate, read_date
from companion._storage.exchange.formats.incoming import Incoming
from companion._storage.ids import is_id, nameless_id
from companion._storage.saved_game import as_stored
from companion._storage.stored import Dated, Stored, checked_note, lineage_is_undated, now

_COMMENT = re.compile(
    r"[^\w#]*#\s*(game|started|finished|imported|minutes|note|changes|lineage)\s*:\s?(.*)", re.IGNORECASE
)
_NOT_TEXT = re.compile("\x1b\\[[0-9;]*m|[\0\x1a\ufeff]")
"""A terminal's colour codes, and what old programs pad or end a file with."""
_FIRST_LINE = re.compile(r"[>\s]*kingsburg\s+record\s+\S+\s*", re.IGNORECASE)
_WIDTH = 56
"""Mail programs break longer lines."""


def exported_record(game: Stored) -> str:
    started = written_time(game.started)
    comments = [f"game: {game.id}", f"started: {game.facts[DATE] or started}"]
    if game.dated is Dated.BY_IMPORT:
        comments.append(f"imported: {started}")
    if game.finished and game.over:
        comments.append(f"finished: {written_time(game.finished)}")
    if game.seconds is not None:
        comments.append(f"minutes: {round(game.seconds / 60)}")
    comments += [f"note: {line}" for line in game.note.splitlines()]
    comments += [f"changes: {line}" for line in textwrap.wrap(game.changes.as_text(game.facts), _WIDTH)]
    return game.record + "\n" + "".join(f"# {comment}\n" for comment in comments)


class _Comments:
    """The comments of a record that the app knows. Each is optional."""

    def __init__(self, text: str) -> None:
        self._values: defaultdict[str, list[str]] = defaultdict(list)
        self.line: defaultdict[str, int] = defaultdict(int)
        """The number of each key's last line."""
        for number, line in enumerate(text.splitlines(), 1):
            if found := _COMMENT.match(_NOT_TEXT.sub("", line).rstrip()):
                self._values[found[1].lower()].append(found[2])
                self.line[found[1].lower()] = number

    def value(self, key: str) -> str:
        return clean_name("".join(self._values[key][-1:]))

    def joined(self, key: str) -> str:
        """For a text that runs over several lines."""
        return "\n".join(self._values[key])

    def date(self, key: str) -> TypedDate | None:
        with at_line(self.line[key]):
            return read_date(self.value(key)) if self.value(key) else None


def records_in(text: str) -> list[tuple[int, str]]:
    """Cuts a text where each record begins. Gives the number of lines above each part, and the part."""
    limits.check_size(len(text))
    lines = io.StringIO(text, newline="").readlines()
    starts = [n for n, line in enumerate(lines) if _FIRST_LINE.fullmatch(unmarked(line))]
    # What stands above the first record is its title.
    cuts = [0, *starts[1:], len(lines)] if starts else []
    return [(start, "".join(lines[start:end])) for start, end in pairwise(cuts)]


def read_records(text: str) -> Incoming:
    """For a text that holds at least one record. Raises IllegalMove if its only record cannot be read."""
    records = records_in(text)
    if len(records) == 1:
        return Incoming(games=[_read_one(text)])
    incoming = Incoming(_("Several records"))
    for n, (above, record) in enumerate(records, 1):
        incoming.add(_("Record {n}", n=n), partial(_read_one_of_several, above, record))
    return incoming


def _read_one_of_several(lines_above: int, record: str) -> Stored:
    """Its refusal names the line of the whole file."""
    try:
        return _read_one(record)
    except IllegalMove as refusal:
        refusal.line = refusal.line and refusal.line + lines_above
        raise Unreadable(str(refusal)) from refusal


def _read_one(text: str) -> Stored:
    """Raises IllegalMove, also for a date that cannot be read or a note that is too long."""
    match, comments = read_record(text, BOX), _Comments(text)
    with at_line(comments.line["note"]):
        note = checked_note(comments.joined("note"))
    started, finished = comments.date("started"), comments.date("finished")
    if not is_id(game_id := comments.value("game")):
        game_id = nameless_id(write_record(match), _in_utc(date) if (date := started or finished) else None)
    game = replace(as_stored(match, game_id, now()), note=note, dated=Dated.BY_IMPORT)
    if minutes := re.fullmatch(r"([0-9]{1,5})( ?min\w*\.?)?", comments.value("minutes")):
        game = replace(game, seconds=60.0 * int(minutes[1]))
    game = _with_times(game, started, finished)
    lineage = " ".join(comments.joined("lineage").split())
    if comments.value("imported") == comments.value("started") != "" or lineage_is_undated(lineage, game):
        game = replace(game, dated=Dated.BY_IMPORT)
    earlier = read_changes(comments.joined("changes"), game.facts) or read_lineage(lineage, game.facts)
    return replace(game, changes=Changes(earlier, complete=True))


def _with_times(game: Stored, started: TypedDate | None, finished: TypedDate | None) -> Stored:
    """A time without a zone is local. A game that names only its end began its playing time before."""
    if not (date := started or finished):
        return game
    start = date.moment.astimezone()
    end = max(start, finished.moment.astimezone()) if finished else start
    if not started and date.has_time:
        start -= timedelta(seconds=game.seconds or 0)
    game = replace(game, started=start, dated=Dated.BY_TIME if date.has_time else Dated.BY_DAY)
    return replace(game, updated=end, finished=end) if game.over else game


def _in_utc(date: TypedDate) -> datetime:
    """Ignores the device's zone, so that one file has the same id everywhere."""
    moment = date.moment if date.has_time else date.moment.replace(hour=0)
    return moment.replace(tzinfo=moment.tzinfo or UTC)
