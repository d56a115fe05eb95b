"""Where each player's points came from, and when."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from companion._engine import (
    Advisor,
    Card,
    Enemy,
    Header,
    Match,
    Quantity,
    Rule,
    Tracking,
    events,
    rules,
)
from companion._i18n import N_
from companion._referee import names_all_buildings

SEASONS = 4
"""The race chart has a point after spring, summer, autumn and winter."""


class PointSource(Enum):
    """A row of the score pad. The value is its label."""

    BUILDINGS = N_("Buildings")
    ADVISORS = N_("Advisors")
    BATTLES = N_("Battles")
    KING = N_("King's rewards")
    POWERS = N_("Powers")
    END = N_("End of the game")
    CORRECTIONS = N_("Corrections")
    UNTRACKED = N_("Not itemised")


@dataclass(frozen=True)
class _Item:
    """One gain or loss of points."""

    seat: str
    source: PointSource
    rule: Rule
    vp: int


@dataclass(frozen=True)
class ChartPoint:
    """Everyone's score, or chance of winning, at one time in the game."""

    seasons: int
    """How many seasons of the game lie behind it. The last scoring counts as one more."""
    scores: dict[str, int]


def _items(match: Match) -> Iterator[_Item]:
    """Every point that was won or lost, so a player's items add up to their score."""
    ended = False
    for event in match.state.events:
        ended |= isinstance(event, events.Ended)
        if event.seat and event.change.vp and event.rule is not rules.JOINING:
            yield _Item(event.seat, *_source(event, ended=ended), event.change.vp)
    # The score track of a joined game includes the buildings that stood.
    for seat, player in match.header.position.players.items():
        stood = player.buildings if provinces_known(match.header) else ()
        yield from (_Item(seat, PointSource.BUILDINGS, one, one.vp) for one in stood if one.vp)
        if rest := player.stock.vp - sum(building.vp for building in stood):
            yield _Item(seat, PointSource.UNTRACKED, rules.JOINING, rest)


def provinces_known(header: Header) -> bool:
    """Whether all buildings are named. A game that was only scored may name just those that score."""
    return header.tracking is not Tracking.SCORE or all(
        map(names_all_buildings, header.position.players.values())
    )


def points_by_source(match: Match) -> dict[PointSource, dict[Rule, Counter[str]]]:
    """Each source that paid anyone, with what each of its cards or rules paid to each seat."""
    found: dict[PointSource, dict[Rule, Counter[str]]] = {source: {} for source in PointSource}
    named: dict[tuple[PointSource, str], Rule] = {}
    for item in _items(match):
        # Cards of one name, such as the Goblins of two winters, share a line.
        rule = named.setdefault((item.source, item.rule.name), item.rule)
        found[item.source].setdefault(rule, Counter())[item.seat] += item.vp
    return {source: paid for source, paid in found.items() if paid}


def seasons_before(year: int, phase: int) -> int:
    return (year - 1) * SEASONS + (phase - 1) // 2


def score_race(match: Match) -> list[ChartPoint]:
    """The scores at the start of the record, after each season, and at the end."""
    scores = dict.fromkeys(match.state.position.players, 0)
    points: list[ChartPoint] = []
    seasons = 0

    def mark(at: int) -> None:
        # A correction can turn the calendar back, and what was played again replaces the first time.
        points[:] = [*(point for point in points if point.seasons < at), ChartPoint(at, dict(scores))]

    for event in match.state.events:
        if isinstance(event, events.PhaseBegan):
            seasons = seasons_before(event.year, event.phase)
            if not points or points[-1].seasons != seasons:
                mark(seasons)
        elif isinstance(event, events.Ended) and points:
            mark(seasons := seasons + 1)
        if event.seat:
            scores[event.seat] += event.change.vp
    if points and points[-1].scores != scores:
        mark(seasons + 1)
    return points


def _source(event: events.Event, *, ended: bool) -> tuple[PointSource, Rule]:
    rule = event.rule
    if isinstance(event, events.Built | events.Destroyed | events.BuildingCorrected):
        return PointSource.BUILDINGS, event.building
    if rule is rules.CORRECTION:
        return PointSource.CORRECTIONS, rule
    if isinstance(rule, Advisor) or rule is rules.POINTS:
        return PointSource.ADVISORS, rule
    if isinstance(rule, Enemy) or rule is rules.BEST_ARMY:
        return PointSource.BATTLES, rule
    if rule is rules.REWARD:
        return PointSource.KING, rule
    if ended and (rule is rules.SOLDIER_TOKENS or (isinstance(rule, Card) and rule.has(Quantity.FINAL_VP))):
        return PointSource.END, rule
    return PointSource.POWERS, rule
