"""The results as CSV: one row for each player of each game that is over."""

import csv
import io
import re
from collections.abc import Iterator

from companion._history.archive import read_archive
from companion._history.digest import Digest
from companion._storage import Games

COLUMNS = (
    *("game", "date", "player", "vp", "rank", "winner", "seat", "players", "goods", "buildings"),
    *("governor", "first_building", "edition", "modules", "scenario", "tracking", "minutes", "note"),
    "ending",
)
# Where a cell begins for a spreadsheet that splits on commas or on semicolons, and then a formula's first
# sign. The last four are the wide forms, which some take for the plain ones.
_FORMULA = re.compile('((?:^|[,;])[ "]*)(?=[-=+@\uff1d\uff0b\uff0d\uff20])')
# A reader may drop these, and find a formula behind them.
_UNSEEN = re.compile("[\0-\x1f\x7f-\x9f\u200b\u2060\ufeff]")


def results_csv(games: Games) -> str:
    """Oldest game first, and within a game the winner."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(COLUMNS)
    for game in reversed(read_archive(games).games):
        if game.over:
            writer.writerows([_as_plain_text(cell) for cell in row] for row in _rows(game))
    return text.getvalue()


def _rows(game: Digest) -> Iterator[tuple[str | int | None, ...]]:
    minutes = round(game.seconds / 60) if game.seconds else None
    for one in game.results:
        name = one.name if one.person else None
        rank = one.rank if game.counts else None
        yield (
            *(game.id, f"{game.date:%Y-%m-%d}", name, one.vp, rank, str(rank == 1).lower()),
            *(one.seat, len(game.results), one.goods, one.buildings, one.governor, one.opening),
            *(game.edition, " ".join(game.modules), game.scenario, game.tracking, minutes, game.note),
            _ending(game),
        )


def _ending(game: Digest) -> str:
    if game.abandoned:
        return "abandoned"
    if game.conceded:
        return "conceded"
    return "early" if game.cut_short else "complete"


def _as_plain_text(cell: str | int | None) -> str | int | None:
    """An apostrophe keeps a spreadsheet from running a text as a formula. A negative score stays a number."""
    if not isinstance(cell, str):
        return cell
    # Tabs and line breaks become spaces, so that nothing splits there.
    return _FORMULA.sub(r"\1'", " ".join(_UNSEEN.sub(" ", cell).split()))
