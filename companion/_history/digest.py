"""What the history knows of a game. It is read from the stored text, for a replay costs far more."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from companion._content import BOX
from companion._engine.effects import PrivateAdvisor
from companion._engine.entries import Build, Entry, Place
from companion._engine.header import DEFAULT_EDITION
from companion._engine.notation import read_entry
from companion._engine.position import Phase, Player, Position
from companion._engine.refusals import IllegalMove
from companion._engine.scoring import standings
from companion._engine.stock import COUNTS, Stock
from companion._storage.stored import Stored

_HOSTS = {
    card.id for card in BOX.governors.values() if any(isinstance(one, PrivateAdvisor) for one in card.effects)
}


class Result(NamedTuple):
    """One player's game. An empty field is a fact that the game does not have."""

    seat: str
    name: str
    person: str
    """What all spellings of the name have in common."""
    vp: int
    rank: int
    goods: int
    buildings: int
    governor: str
    opening: str
    """The first building."""
    visits: Sequence[int]
    """To each advisor, from rank 1."""


class Digest(NamedTuple):
    id: str
    time: float
    """When it began: a game that runs past midnight belongs to its evening."""
    seconds: float | None
    note: str
    over: bool
    year: int
    phase: int
    edition: int
    modules: Sequence[str]
    scenario: str
    tracking: str
    joined: bool
    starter: str
    """The seat that was first in the turn order at set-up."""
    results: Sequence[Result]
    """Best first."""

    @property
    def date(self) -> datetime:
        return datetime.fromtimestamp(self.time).astimezone()

    @property
    def winners(self) -> list[Result]:
        return [result for result in self.results if result.rank == 1] if self.over else []

    def result_of(self, person: str) -> Result | None:
        return next((result for result in self.results if result.person == person), None)


def person_of(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()).casefold())


def from_row(row: Sequence[Any]) -> Digest:
    """JSON has made lists of the tuples."""
    return Digest._make((*row[:-1], [Result._make(result) for result in row[-1]]))


def digest(game: Stored) -> Digest:
    header = {key: value.strip() for key, _colon, value in (line.partition(":") for line in game.header)}
    entries = [entry for line in game.entries if (entry := _entry(line))]
    position, joined = _last_position(game.summary), "start" in header
    # Whoever is joined later may have built before, even if nothing stands.
    from_the_start = header.get("start") in (None, "year 1 phase 1", "year 1 phase 2")
    names = _distinct_names(position)
    results = []
    for standing in standings(position):
        player, seat = standing.player, standing.player.seat
        results.append(
            Result(
                seat,
                names[seat],
                person_of(names[seat]),
                player.stock.vp,
                standing.rank,
                player.stock.goods,
                len(player.buildings),
                header.get(f"{seat} governor", ""),
                _opening(entries, seat) if from_the_start and f"{seat} owns" not in header else "",
                _visits(entries, seat),
            )
        )
    edition = header.get("edition", "")
    return Digest(
        game.id,
        game.started.timestamp(),
        game.seconds,
        game.note,
        game.over,
        position.year,
        position.phase.value,
        int(edition) if edition in map(str, BOX.editions) else DEFAULT_EDITION,
        header.get("modules", "").split(),
        header.get("scenario", ""),
        header.get("tracking", "light" if "light" in game.entries else "full"),
        joined,
        "" if joined else header.get("order", "").partition(" ")[0],
        results,
    )


@lru_cache(maxsize=20_000)
def _entry(line: str) -> Entry | None:
    """A line that this version cannot read costs the game that line, not its place in the history."""
    try:
        return read_entry(line)
    except IllegalMove:
        return None


def _last_position(summary: dict[str, Any]) -> Position:
    players = {
        seat: Player(
            seat,
            player["name"],
            Stock(**{count: player[count] for count in COUNTS}),
            buildings=tuple(BOX.buildings[one] for one in player["buildings"] if one in BOX.buildings),
        )
        for seat, player in summary["players"].items()
    }
    return Position(players, tuple(summary["order"]), summary["year"], Phase(summary["phase"]))


def _distinct_names(position: Position) -> dict[str, str]:
    """A record may give two seats one name, and they are still two people."""
    names: dict[str, str] = {}
    for seat, player in position.players.items():
        name, number = player.name, 1
        while person_of(name) in map(person_of, names.values()):
            name = f"{player.name} ({(number := number + 1)})"
        names[seat] = name
    return names


def _opening(entries: Sequence[Entry], seat: str) -> str:
    return next((one.building for one in entries if isinstance(one, Build) and one.seat == seat), "")


def _visits(entries: Sequence[Entry], seat: str) -> list[int]:
    places = (one for one in entries if isinstance(one, Place) and one.seat == seat)
    ranks = Counter(place.rank for place in places if not _is_private(place))
    return [ranks[rank] for rank in BOX.advisors] if ranks else []


def _is_private(place: Place) -> bool:
    """Whether the dice went on a player's own card, not to the court."""
    return not _HOSTS.isdisjoint(place.cards)
