"""Reads a table in CSV: our results with a row for each player, or a sheet with a column for each."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from itertools import islice

from companion._content import BOX
from companion._engine import DEFAULT_EDITION, clean_name, quoted
from companion._i18n import _
from companion._record import at_line
from companion._storage.changes import fingerprint
from companion._storage.disk.errors import Unreadable
from companion._storage.exchange.formats.dates import TypedDate, read_date
from companion._storage.exchange.formats.incoming import Incoming
from companion._storage.exchange.formats.plays import Participant, Play, add_play, read_score, title_of
from companion._storage.ids import Log, is_id

# What people call the columns that mean something, in English and German. Any other may be a player's.
_HEADINGS = {
    "date": r"(\w+ )?date( \w+)?|\w*datum|when|wann|played( on)?|gespielt( am)?",
    "day": r"day|(spiel)?tag|evening|(spiele)?abend",
    "game": r"(game|spiel|partie)( (no|nr|id))?|no|nr|id|number|nummer",
    "player": r"player|name|spieler(in)?",
    "vp": r"vp|score|points|sp|(sieg)?punkte",
    "rank": r"rank|rang|platz",
    "winner": r"winners?|won( by)?|sieger(in)?|gewinner(in)?",
    "minutes": r"(minutes|minuten|mins|duration|length|(spiel)?dauer)( \w+)?",
    "note": r"notes?|comments?|remarks?|notiz(en)?|kommentare?|(be|an)merkung(en)?",
    "edition": r"edition|auflage",
    "total": r"total|sum|summe|gesamt|average|avg|(durch)?schnitt|margin|abstand|(winning|top|high) score",
    "period": r"year|jahr|month|monat|rounds|runden",
    "players": r"(number of )?players|player count|spieler(an)?zahl|anzahl( spieler)?",
    "seat": r"seat|colou?r|farbe",
    **{one: one for one in ("goods", "buildings", "governor", "modules", "scenario", "tracking", "ending")},
}
_MOST_TITLE_ROWS = 30
_MOST_COLUMNS = 500
_YES = {"true", "wahr", "vrai", "vero", "verdadero", "waar", "yes", "ja", "x", "1"}
_ABSENT = re.compile(r"[-–—/.]*|n/?a|#n/[av]", re.IGNORECASE)
_UNSCORED = {"x", "?"}
"""How a sheet marks somebody who played, and whose score is unknown."""
_FORMULA_GUARD = re.compile("((?:^|[,;])[ \"]*)'(?=[-=+@\uff1d\uff0b\uff0d\uff20])")
"""The apostrophe that our export puts before what a spreadsheet would run."""
_SLASHED_DATE = re.compile(r"(?<![0-9])([0-9]{1,2})[/-]([0-9]{1,2})[/-]([0-9]{2,4})")


@dataclass(frozen=True)
class _SheetRow:
    line: int
    cells: dict[str, str]
    """By a key of `_HEADINGS`, or else by the heading itself."""

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def number(self, column: str) -> int | None:
        number = read_score(self[column])
        return None if number is None else int(number)

    @property
    def place(self) -> str:
        return _("line {n}", n=self.line)


def sheet_delimiter(start: str) -> str | None:
    """The delimiter, if the text begins like a table with a date column."""
    headings = []
    for delimiter in ";\t,":
        with suppress(Unreadable):
            for line, cells in islice(_cells(start, delimiter), _MOST_TITLE_ROWS):
                if _is_heading(cells):
                    headings.append((line, delimiter))
    return min(headings)[1] if headings else None


def read_sheet(text: str, delimiter: str) -> Incoming:
    """Raises Unreadable, or IllegalMove if day and month cannot be told apart."""
    lines = _cells(text, delimiter)
    heading = next(cells for _line, cells in lines if _is_heading(cells))
    columns = [_meaning(cell) or clean_name(cell) for cell in heading]
    if "date" not in columns:
        columns[columns.index("day")] = "date"
    if twice := [one for one, n in Counter(filter(None, columns)).items() if n > 1 and one not in _HEADINGS]:
        raise Unreadable(_("The table has two columns for {word}.", word=quoted(twice[0])))
    incoming, rows = Incoming(_("Results from a spreadsheet"), results_only=True), []
    for line, cells in lines:
        if any(cells[len(columns) :]):
            place = _("line {n}", n=line)
            incoming.left_out.append(f"{place}: {_('This row has more cells than the table has headings.')}")
        elif cells != heading:
            rows.append(_SheetRow(line, _by_column(columns, cells)))
    day_first = _day_first(rows)
    if "player" in columns and ("vp" in columns or "winner" in columns):
        _add_row_for_each_player(incoming, rows, day_first)
    elif "vp" in columns:
        raise Unreadable(_('The table has a column of scores, but none with the heading "Player".'))
    else:
        other_columns = [one for one in columns if one and one not in _HEADINGS]
        _add_column_for_each_player(incoming, rows, other_columns, day_first)
    return incoming


def _cells(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that are not empty, each with the number of its last line."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            if any(cells := [_FORMULA_GUARD.sub(r"\1", cell).strip() for cell in row]):
                yield reader.line_num, cells
    except csv.Error:
        raise Unreadable(_("The file is damaged or cut short at line {n}.", n=reader.line_num)) from None


def _by_column(columns: Sequence[str], cells: Sequence[str]) -> dict[str, str]:
    """Of two columns with one meaning the first counts, but all notes are kept."""
    filled = [(column, cell) for column, cell in zip(columns, cells, strict=False) if cell]
    return dict(reversed(filled)) | {"note": "\n".join(cell for column, cell in filled if column == "note")}


def _meaning(heading: str) -> str:
    """The key of `_HEADINGS` that fits, or "". What stands in brackets does not count."""
    words = " ".join(re.findall(r"\w+", re.sub(r"\(.*", "", heading[:100].casefold())))
    found = (column for column, pattern in _HEADINGS.items() if re.fullmatch(pattern, words))
    return "game" if heading == "#" else next(found, "")


def _is_heading(cells: Sequence[str]) -> bool:
    filled = [*islice(filter(None, cells), _MOST_COLUMNS + 1)]
    return 2 < len(filled) <= _MOST_COLUMNS and any(_meaning(one) in ("date", "day") for one in filled)


def _day_first(rows: Sequence[_SheetRow]) -> bool:
    """Whether 1/3/2024 is in March, as the table's other dates or our ids tell. Raises IllegalMove if not."""
    orders: set[bool | None] = set()
    doubtful = []
    for row in rows:
        if found := _SLASHED_DATE.search(row["date"]):
            a, b = int(found[1]), int(found[2])
            # The id of a game that was started in the app begins like 20240301.
            by_id = {f"{b:02}{a:02}": True, f"{a:02}{b:02}": False}.get(row["game"][4:8])
            if max(a, b) > 12:
                orders.add(a > 12)
            elif a != b:
                doubtful.append(row)
                orders |= {by_id} - {None}
    if doubtful and len(orders) != 1:
        with at_line(doubtful[0].line):
            read_date(doubtful[0]["date"])
    return orders == {True}


def _date(row: _SheetRow, day_first: bool) -> TypedDate:
    if not row["date"]:
        raise Unreadable(_("It has no date."))
    if re.fullmatch(r"[3-6][0-9]{4}", row["date"]):
        # A spreadsheet's date that has lost its format is a number of days.
        return read_date(str(date(1899, 12, 30) + timedelta(days=int(row["date"]))))
    return read_date(row["date"], day_first=day_first)


def _edition(row: _SheetRow) -> int:
    title = title_of(f"Kingsburg {row['edition']}" if row["edition"] else row["game"])
    return row.number("edition") or (title.edition if title else DEFAULT_EDITION)


def _made_up_id(seen: Counter[str], *facts: object) -> str:
    """The same row has the same id in a later copy of the table, and two equal rows have two."""
    seen[content := repr(facts)] += 1
    return Log.SHEET.game_id(fingerprint(f"{content} {seen[content]}", 12))


def _kingsburg_only(incoming: Incoming, plays: list[list[_SheetRow]]) -> list[list[_SheetRow]]:
    """A table whose game column names Kingsburg may name other games too."""
    ours = [rows for rows in plays if title_of(rows[0]["game"])] or plays
    incoming.other_games = len(plays) - len(ours)
    if any(not rows[0]["edition"] and not title_of(rows[0]["game"]) for rows in ours):
        incoming.remarks.append(_('Without a column "edition", plays are kept as the second edition.'))
    return ours


def _add_row_for_each_player(incoming: Incoming, rows: Sequence[_SheetRow], day_first: bool) -> None:
    games: defaultdict[tuple[str, str], list[_SheetRow]] = defaultdict(list)
    for row in rows:
        games[row["game"], row["date"]].append(row)
    dates, seen = Counter(game for game, _day in games), Counter[str]()
    for own in _kingsburg_only(incoming, [*games.values()]):
        game_id = own[0]["game"]
        # Only our export's ids are kept. Another table would use somebody's own numbers again.
        if not (is_id(game_id) and own[0]["tracking"] and "-" in game_id and dates[game_id] == 1):
            game_id = _made_up_id(seen, own[0]["date"], sorted((row["player"], row["vp"]) for row in own))
        names = (row["player"] for row in own)
        add_play(incoming, own[0].place, names, partial(_play_from_rows, game_id, own, day_first))


def _play_from_rows(game_id: str, rows: Sequence[_SheetRow], day_first: bool) -> Play:
    first, names = rows[0], [row["player"].casefold() for row in rows if row["player"]]
    if (first.number("players") or len(rows)) != len(rows) or len({*names}) < len(names):
        raise Unreadable(_("Its rows do not name each of its players once."))
    players = [
        Participant(
            row["player"],
            row["vp"],
            row["winner"].casefold() in {*_YES, row["player"].casefold() or "true"},
            row.number("rank") or 0,
            row["seat"],
            row.number("goods"),
            row.number("buildings"),
            row["governor"] if row["governor"] in BOX.governors else "",
        )
        for row in rows
    ]
    return Play(
        game_id,
        _date(first, day_first),
        players,
        _edition(first),
        first["modules"].split(),
        first["scenario"],
        _minutes(first),
        first["note"],
        counts=first["ending"] != "abandoned",
        ended_early=first["ending"] in ("early", "conceded"),
    )


def _minutes(row: _SheetRow) -> int:
    """From "95", "95 min" or "1:35"."""
    found = re.fullmatch(r"(?:([0-9]{1,2}):)?([0-9]{1,5})(?::00|[.,]0+| ?min\w*\.?)?", row["minutes"])
    return 60 * int(found[1] or 0) + int(found[2]) if found else 0


def _add_column_for_each_player(
    incoming: Incoming, rows: Sequence[_SheetRow], columns: Sequence[str], day_first: bool
) -> None:
    names = [one for one in columns if any(_has_played(row[one]) for row in rows)]
    if unread := [one for one in columns if one not in names and any(row[one] for row in rows)]:
        incoming.remarks.append(
            _("These columns hold no scores, and are not read: {names}.", names=", ".join(unread))
        )
    seen = Counter[str]()
    for (row,) in _kingsburg_only(incoming, [[row] for row in rows]):
        scores = {name: row[name] for name in names if not _ABSENT.fullmatch(row[name])}
        game_id = _made_up_id(seen, row["date"], sorted(scores.items()))
        add_play(incoming, row.place, scores, partial(_play_from_row, game_id, row, scores, day_first))


def _has_played(cell: str) -> bool:
    return read_score(cell) is not None or cell.casefold() in _UNSCORED


def _play_from_row(game_id: str, row: _SheetRow, scores: dict[str, str], day_first: bool) -> Play:
    day, winners = _date(row, day_first), _winners(row["winner"], [*scores])
    for cell in scores.values():
        if not _has_played(cell):
            raise Unreadable(_("{word} is no score.", word=quoted(cell)))
    players = [
        Participant(name, "" if cell.casefold() in _UNSCORED else cell, name in winners)
        for name, cell in scores.items()
    ]
    return Play(game_id, day, players, _edition(row), minutes=_minutes(row), note=row["note"])


def _winners(cell: str, names: Sequence[str]) -> set[str]:
    by_key = {name.casefold(): name for name in names}
    named = clean_name(cell).casefold()
    if _ABSENT.fullmatch(named) or named in ("tie", "draw", "unentschieden", "gleichstand"):
        return set()
    keys = [named] if named in by_key else [one.strip() for one in re.split(r"[,;&+/]| and | und ", named)]
    if not by_key.keys() >= {*keys}:
        raise Unreadable(_("The winner {name} is none of its players.", name=quoted(cell)))
    return {by_key[key] for key in keys}
