"""The results as CSV: one row for each player of each finished game."""

import csv
import io
from collections.abc import Iterator

from companion._history.archive import archive
from companion._history.digest import Digest
from companion._storage.games import Games

COLUMNS = (
    *("game", "date", "player", "vp", "rank", "winner", "seat", "players", "goods", "buildings"),
    *("governor", "first_building", "edition", "modules", "scenario", "tracking", "minutes", "note"),
)
# The last four are the wide forms, which some spreadsheets take for the plain ones.
_FORMULA_STARTS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")


def results_csv(games: Games) -> str:
    """Oldest game first, and within a game the winner."""
    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    writer.writerow(COLUMNS)
    for game in reversed(archive(games).finished):
        writer.writerows([_inert(cell) for cell in row] for row in _rows(game))
    return table.getvalue()


def _rows(game: Digest) -> Iterator[tuple[str | int | None, ...]]:
    minutes = round(game.seconds / 60) if game.seconds else None
    for one in game.results:
        yield (
            *(game.id, f"{game.date:%Y-%m-%d}", one.name, one.vp, one.rank, str(one.rank == 1).lower()),
            *(one.seat, len(game.results), one.goods, one.buildings, one.governor, one.opening),
            *(game.edition, " ".join(game.modules), game.scenario, game.tracking, minutes, game.note),
        )


def _inert(cell: str | int | None) -> str | int | None:
    """An apostrophe keeps a spreadsheet from running a text as a formula. A negative score stays a number."""
    if not isinstance(cell, str):
        return cell
    line = " ".join(cell.split())
    return f"'{line}" if line.startswith(_FORMULA_STARTS) else line
