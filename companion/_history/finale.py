"""Figures for the finale of one game: the luck of the dice, the visits to advisors, and the winters."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache

from companion._engine import FACES, Advisor, Enemy, Match, entries, events

PIPS_EXPECTED = sum(FACES) / len(FACES)


@dataclass(frozen=True)
class DiceLuck:
    """How many dice a player rolled, and their total."""

    dice: int
    pips: int

    @property
    def expected(self) -> float:
        return self.dice * PIPS_EXPECTED

    @property
    def surplus(self) -> float:
        return self.pips - self.expected

    @property
    def beats(self) -> float:
        """The percentile, from 0 to 1: the share of all rolls with a lower total. Equal ones count half."""
        ways = _ways(self.dice)
        return (sum(ways[: self.pips]) + ways[self.pips] / 2) / sum(ways)


@dataclass
class WinterFought:
    """One year's enemies, and each seat's battle."""

    year: int
    enemies: list[Enemy] = field(default_factory=list)
    battles: dict[str, events.Fought] = field(default_factory=dict)
    ruins: Counter[str] = field(default_factory=Counter)
    """How many buildings each seat lost."""


def dice_luck(match: Match) -> dict[str, DiceLuck]:
    """By seat. Only each season's first roll counts, because a reroll or a turned die is a choice."""
    hands = [entry.plain for entry in match.entries if isinstance(entry.plain, entries.Roll)]
    return {
        seat: DiceLuck(sum(map(len, own)), sum(dice.total for dice in own))
        for seat in match.state.position.players
        if (own := [hand.dice for hand in hands if hand.seat == seat])
    }


def advisor_visits(match: Match) -> list[tuple[Advisor, Counter[str]]]:
    """Who went to each advisor how often, most visited first. A tile is still that advisor."""
    visits: dict[Advisor, Counter[str]] = {}
    for event in match.state.events:
        if isinstance(event, events.Placed | events.Visited) and event.seat:
            for one in event.new if isinstance(event, events.Visited) else [event.advisor]:
                advisor = one if one.host else match.state.box.advisors[one.rank]
                visits.setdefault(advisor, Counter())[event.seat] += 1
    return sorted(visits.items(), key=lambda pair: (-pair[1].total(), -pair[0].rank))


def winters_fought(match: Match) -> list[WinterFought]:
    fought: dict[int, WinterFought] = {}
    winter = WinterFought(0)
    for event in match.state.events:
        match event:
            case events.PhaseBegan(year=year):
                winter = WinterFought(year)
            case events.Revealed(enemy=enemy):
                winter.enemies.append(enemy)
            case events.Fought(seat=str(seat)):
                winter.battles[seat] = event
                fought[winter.year] = winter
            case events.Destroyed(seat=str(seat)):
                winter.ruins[seat] += 1
    return [fought[year] for year in sorted(fought)]


@cache
def _ways(dice: int) -> list[int]:
    """For each total, the number of ways in which this many dice can make it."""
    ways = [1]
    for _die in range(dice):
        ways = [sum(ways[max(0, total - len(FACES)) : total]) for total in range(len(ways) + len(FACES))]
    return ways
