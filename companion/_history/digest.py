"""A game's digest: all that the history needs of it. It is made without a replay, which costs far more."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from companion._content import BOX
from companion._engine import (
    GOODS,
    LEVELS,
    YEARS,
    Add,
    Build,
    Entry,
    GoTo,
    HandOver,
    Header,
    IllegalMove,
    Move,
    Phase,
    Place,
    Position,
    PrivateAdvisor,
    Remove,
    Roll,
    Stock,
    Tracking,
    Visits,
    is_unnamed,
    person_of,
    rivals_behind,
    standings,
)
from companion._record import read_entry
from companion._referee import building_count
from companion._storage import Stored, first_header

NOBODY = ""
"""The person of a seat that was given no name."""
_PRIVATE_ADVISORS = {card.id for card in BOX.governors.values() if card.has(PrivateAdvisor)}
_USED = Place | Roll | Visits | Build | Add | Remove | GoTo | HandOver


class PlayerResult(NamedTuple):
    """One player's result in one game. A field is empty or None if the game does not tell it."""

    seat: str
    name: str
    person: str
    """What all spellings of the name have in common, or NOBODY."""
    vp: int | None
    rank: int
    goods: int | None
    buildings: int | None
    governor: str
    opening: str
    """The first building."""
    visits: list[int]
    """How often they visited each advisor, from rank 1."""
    rival: str = ""
    """The level of a rival that has played this seat. Then `person` is NOBODY."""
    retired: bool = False
    conceded: bool = False
    """Whether they ended the game by leaving when only two remained."""
    character: str = ""
    """The character of the rival who has the seat."""


class Digest(NamedTuple):
    """One game, as a row of the index."""

    id: str
    time: float
    """When it began: a game that runs past midnight belongs to its evening."""
    seconds: float | None
    note: str
    over: bool
    abandoned: bool
    """Whether it is over without a result: abandoned, or ended before its first winter."""
    year: int
    phase: int
    cut_short: bool
    """Whether it ended before the last winter."""
    skipped: bool
    """Whether the table moved the calendar by hand, so that the duration may lack phases."""
    edition: int
    modules: list[str]
    scenario: str
    tracking: str
    joined: bool
    starter: str
    """The seat that was first in the turn order at set-up."""
    other_versions: int
    """How many imported versions wait for the user's choice."""
    results: list[PlayerResult]
    """Best first."""
    practice: bool = False
    what_if: bool = False
    """Whether it is a practice game that has branched off another game."""

    @property
    def date(self) -> datetime:
        return datetime.fromtimestamp(self.time).astimezone()

    @property
    def counts(self) -> bool:
        """Whether it has a result, and so counts in the statistics."""
        return self.over and not self.abandoned

    @property
    def scores(self) -> dict[str, int]:
        """By seat, as far as they are known."""
        return {result.seat: result.vp for result in self.results if result.vp is not None}

    @property
    def conceded(self) -> bool:
        return any(result.conceded for result in self.results)

    @property
    def winners(self) -> list[PlayerResult]:
        return [result for result in self.results if result.rank == 1] if self.counts else []

    def result_of(self, person: str) -> PlayerResult | None:
        return next((result for result in self.named if result.person == person), None)

    @property
    def named(self) -> list[PlayerResult]:
        """The results that belong to a person: not a rival's, nor those of a seat without a name."""
        return [result for result in self.results if result.person != NOBODY]

    @property
    def rivals(self) -> list[PlayerResult]:
        return [result for result in self.results if result.rival]


def digest_of(game: Stored) -> Digest:
    """Raises Damaged if the game has no header that can be read."""
    header = first_header(game)
    setup, position = header.setup, _last_position(header, game.summary)
    entries = [entry for line in game.entries if (entry := _entry(line))]
    return Digest(
        id=game.id,
        time=game.started.timestamp(),
        seconds=game.seconds,
        note=game.note,
        over=game.over,
        abandoned=bool(game.summary.get("abandoned")),
        year=position.year,
        phase=position.phase.value,
        cut_short=game.over and _ended_early(game, header, position),
        skipped=GoTo in map(type, entries),
        edition=setup.edition.number,
        modules=[module.id for module in setup.modules],
        scenario=setup.scenario.id if setup.scenario else "",
        tracking=header.joined_at(position).tracking.value,
        joined=header.joined,
        starter="" if header.joined else header.position.order[0],
        other_versions=len(game.versions),
        results=_results(game.summary, header, position, entries),
        practice=game.practice,
        what_if=game.what_if is not None,
    )


def _ended_early(game: Stored, header: Header, position: Position) -> bool:
    if (
        game.summary.get("abandoned")
        or position.conceded_by
        or (position.logged and position.logged.ended_early)
    ):
        return True
    # A game that was only scored may not say when it ended, but each winter takes a soldier token.
    tokens_left = max(len(player.soldier_tokens) for player in header.position.players.values())
    if header.tracking is Tracking.SCORE and tokens_left > 1:
        return True
    return (game.year, game.phase) != (YEARS, Phase.WINTER)


def _results(
    summary: dict[str, Any], header: Header, position: Position, entries: Sequence[Entry]
) -> list[PlayerResult]:
    names, rivals = _distinct_names(position), _rivals(header, entries, summary)
    openings, visits = _openings(header.position, entries), _visits(entries)
    results = []
    for standing in standings(position):
        player, seat = standing.player, standing.player.seat
        is_somebody = seat not in rivals and not is_unnamed(seat, player.name)
        result = PlayerResult(
            seat=seat,
            name=names[seat],
            person=person_of(names[seat]) if is_somebody else NOBODY,
            vp=summary["players"][seat]["vp"],
            rank=standing.rank,
            goods=player.stock.goods if player.goods_known else None,
            buildings=building_count(player, header.tracking),
            governor=player.governor.id if player.governor else "",
            opening=openings.get(seat, ""),
            visits=[visits[seat][rank] for rank in BOX.advisors] if seat in visits else [],
            rival=rivals.get(seat, ""),
            retired=standing.retired,
            conceded=player is position.conceded_by,
            character=summary["players"][seat].get("character") or "",
        )
        results.append(result)
    return results


@lru_cache(maxsize=20_000)
def _entry(line: str) -> Entry | None:
    """The entry, if it is of a kind that a digest uses. A line that cannot be read is skipped."""
    try:
        entry = read_entry(line).plain
    except IllegalMove:
        return None
    return entry if isinstance(entry, _USED) else None


def _rivals(header: Header, entries: Sequence[Entry], summary: dict[str, Any]) -> dict[str, str]:
    """The level of each seat's rival, whether it sits there now or has moved there earlier in the game."""
    levels = {}
    if HandOver in map(type, entries):
        entries = [entry for entry in entries if not isinstance(entry, Roll)]  # to roll is not yet to play
        moves = zip(entries, rivals_behind(header, entries), strict=True)
        levels = {entry.seat: rival.level for entry, rival in moves if rival and isinstance(entry, Move)}
    return levels | {
        seat: one["rival"] for seat, one in summary["players"].items() if one.get("rival") in LEVELS
    }


def _last_position(header: Header, summary: dict[str, Any]) -> Position:
    """Rebuilds from the summary as much of the last position as it takes to rank the players."""
    position, buildings = header.position.copy(), header.setup.box.buildings
    position.year, position.phase = summary["year"], Phase(summary["phase"])
    position.track(next((way for way in Tracking if summary.get("tracking") == way), Tracking.FULL))
    position.retired = tuple(seat for seat in summary["order"] if summary["players"][seat].get("retired"))
    position.order = tuple(seat for seat in summary["order"] if seat not in position.retired)
    if not any("rank" in facts for facts in summary["players"].values()):
        position.logged = None
    for seat, player in position.players.items():
        facts = summary["players"][seat]
        goods = facts.get("goods") if facts["gold"] is None else sum(facts[good] or 0 for good in GOODS)
        player.stock, player.goods_known = Stock(vp=facts["vp"] or 0, gold=goods or 0), goods is not None
        player.buildings = tuple(buildings[one] for one in facts["buildings"] if one in buildings)
    return position


def _distinct_names(position: Position) -> dict[str, str]:
    """The names by seat, numbered where two seats have the same one: those are still two people."""
    names: dict[str, str] = {}
    for seat, player in position.players.items():
        name, n = player.name, 1
        while person_of(name) in map(person_of, names.values()):
            name = f"{player.name} ({(n := n + 1)})"
        names[seat] = name
    return names


def _openings(start: Position, entries: Sequence[Entry]) -> dict[str, str]:
    """Each seat's first building. One that a correction removed before the second was built is ignored."""
    # In a game that was joined later, a player may have built before, even if nothing stands.
    if (start.year, start.phase) > (1, Phase.SPRING) or start.over:
        return {}
    built: defaultdict[str, list[str]] = defaultdict(list)
    for entry in entries:
        match entry:
            case Build(seat, building) | Add(seat, building) if building in BOX.buildings:
                built[seat].append(building)
            case Remove(seat, building) if built[seat] == [building]:
                built[seat].clear()
            case GoTo():
                # Whoever has built nothing yet may have done so in the phases that were skipped.
                break
    return {
        seat: buildings[0]
        for seat, buildings in built.items()
        if buildings and not start.players[seat].buildings
    }


def _visits(entries: Sequence[Entry]) -> dict[str, Counter[int]]:
    """Counts the visits by seat and rank. Dice on a player's own card are no visit to the court."""
    visits: defaultdict[str, Counter[int]] = defaultdict(Counter)
    season: defaultdict[str, list[int]] = defaultdict(list)
    for entry in entries:
        if isinstance(entry, Place) and _PRIVATE_ADVISORS.isdisjoint(entry.cards):
            visits[entry.seat][entry.rank] += 1
            season[entry.seat].append(entry.rank)
        elif isinstance(entry, Visits):
            # A line that comes half-way through a season names those advisors again.
            named = Counter(rank for rank, host in entry.spots if not host)
            placed = Counter(season.pop(entry.seat, ()))
            visits[entry.seat] += named - placed if placed <= named else named
        elif isinstance(entry, Roll | Build):
            season.clear()
    return visits
