"""Chooses the few findings of a review that are worth telling."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from companion._engine import Match, Phase
from companion._history.points import SEASONS, Lap
from companion._rival import CLEAR_LOSS, Advice, DecisionKind, Habit, Milestone, Mistake, Review

_LEAST_SWINGS = (0.05, 0.05, 0.15)
"""By how much the largest, the second and the third moment must have moved a chance of winning."""
_MOST_OTHERS, _LEAST_SWING = 3, 0.04
"""Of the mistakes that are offered besides a habit's examples."""


class SeasonSwing(NamedTuple):
    """One season, and how the chances of winning changed in it."""

    before: Milestone
    after: Milestone
    mistakes: list[Mistake]
    """Everyone's in that season, worst first."""

    @property
    def season(self) -> Phase:
        # Each season is an even phase, and takes in the phase before it.
        return Phase(self.before.phase + self.before.phase % 2)

    @property
    def gainer(self) -> str:
        return max(self._seats, key=self.change)

    @property
    def loser(self) -> str:
        return min(self._seats, key=self.change)

    @property
    def swing(self) -> float:
        return max(abs(self.change(seat)) for seat in self._seats)

    @property
    def shift(self) -> float:
        """The VP by which the gainer's expected score rose against the loser's."""
        return self.surprise(self.gainer) - self.surprise(self.loser)

    @property
    def move(self) -> Mistake | None:
        """The loser's mistake, if it accounts for half of the shift."""
        worst = next((one for one in self.mistakes if one.seat == self.loser), None)
        return worst if worst and worst.loss >= max(CLEAR_LOSS, self.shift / 2) else None

    def change(self, seat: str) -> float:
        return self.after.chances[seat] - self.before.chances[seat]

    def surprise(self, seat: str) -> float:
        """By how many VP the seat did better than could be expected."""
        return self.after.scores[seat] - self.before.scores[seat]

    @property
    def _seats(self) -> list[str]:
        return [seat for seat in self.after.chances if seat in self.before.chances]


def seasons(found: Review) -> list[SeasonSwing]:
    """Each season of the review, but for those in which a player left the game."""
    return [
        SeasonSwing(
            before, after, [one for one in found.mistakes if before.entries < one.entry <= after.entries]
        )
        for before, after in pairwise(found.milestones)
        if before.chances.keys() == after.chances.keys()
    ]


def moments(found: Review) -> list[SeasonSwing]:
    """The two or three seasons that moved the chances of winning most, in the game's order."""
    largest = sorted(seasons(found), key=lambda one: -one.swing)
    chosen = [one for one, least in zip(largest, _LEAST_SWINGS, strict=False) if one.swing >= least]
    return sorted(chosen, key=lambda one: one.before.entries)


def learners(match: Match, found: Review) -> list[str]:
    """The seats whose mistakes are shown: the people's, or all if only rivals have played."""
    judged = [one for one in match.state.position.players.values() if one.seat in found.judged]
    people = any(not one.rival for one in match.state.position.players.values())
    return [one.seat for one in judged if not (people and one.rival)]


def other_mistakes(found: Review, seat: str) -> list[Mistake]:
    """Besides the examples of their habit, the mistakes that cost a player's chance of winning most."""
    told = [*found.habits[seat].examples] if seat in found.habits else []
    others: list[Mistake] = []
    for one in sorted(found.mistakes, key=lambda one: -one.swing):
        # A building that is put off season after season is one mistake.
        repeated = one.kind is DecisionKind.BUILDING and one.better in (
            other.better for other in told + others
        )
        matters = one.loss >= CLEAR_LOSS and one.swing >= _LEAST_SWING
        if one.seat == seat and matters and one not in told and not repeated:
            others.append(one)
    return others[:_MOST_OTHERS]


def puzzles(found: Review, *seats: str) -> list[Mistake]:
    """The mistakes that these players are asked to mend, player by player."""
    return [
        one
        for seat in seats
        for one in (
            *(found.habits[seat].examples if seat in found.habits else ()),
            *other_mistakes(found, seat),
        )
    ]


def usual_habit(habits: Sequence[Habit]) -> list[Habit]:
    """Of one player's habits in several games, those of the kind that cost most. The best advice is first."""
    by_kind, by_advice = Counter[DecisionKind](), Counter[Advice]()
    for one in habits:
        by_kind[one.kind] += round(10 * one.loss)
        by_advice[one.advice] += round(10 * one.loss)
    alike = (one for kind, _loss in by_kind.most_common(1) for one in habits if one.kind is kind)
    return sorted(alike, key=lambda one: -by_advice[one.advice])


def chances(match: Match, found: Review) -> dict[int, Lap]:
    """The chances in percent for the chart, by the number of entries that had been played."""
    laps: dict[int, Lap] = {}
    for point in found.milestones:
        ended = point is found.milestones[-1] and match.state.position.has_result
        past = (point.year - 1) * SEASONS + (point.phase - 1) // 2 + ended
        shares = {seat: round(100 * point.chances.get(seat, 0)) for seat in match.state.position.players}
        # A correction can turn the calendar back, and what was played again replaces the first time.
        laps = {played: lap for played, lap in laps.items() if lap.seasons < past}
        laps[point.entries] = Lap(past, shares)
    return laps
