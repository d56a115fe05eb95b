"""The story of a game: chooses the few findings of its review that are worth telling."""

from collections.abc import Iterator
from itertools import pairwise

from companion._engine import Match, Phase, SwitchTracking, Tracking, Visits, roman
from companion._history.points import ChartPoint, seasons_before
from companion._history.review.critique import Critique
from companion._history.review.season import Season, percent
from companion._history.review.verdict import verdict_on
from companion._i18n import _
from companion._rival import Mistake, Review
from companion._story import date_in_game

_LEAST_SWINGS = (0.05, 0.05, 0.15)
"""By how much the largest, the second and the third moment must have moved a chance of winning."""


class Story:
    """All that is told of one reviewed game."""

    def __init__(self, match: Match, review: Review) -> None:
        self._match, self._review, self._position = match, review, match.state.position
        self.seasons = [
            Season(match, review, before, after)
            for before, after in pairwise(review.milestones)
            if before.chances.keys() == after.chances.keys()
        ]
        """All but those in which a player left the game."""
        players = self._position.players.values()
        people = [one for one in players if not one.rival] or players
        self.critiques = {one.seat: Critique(review, one.seat) for one in people if one.seat in review.judged}
        """By seat: for the people, or for everyone if only rivals have played."""

    @property
    def verdict(self) -> str:
        """One sentence on why the game was won. It is empty for a game without a result."""
        return verdict_on(self._match, self.seasons, self.moments)

    @property
    def moments(self) -> list[Season]:
        """The two or three seasons that moved the chances of winning most, in the game's order."""
        largest = sorted(self.seasons, key=lambda one: -one.swing)
        decisive = [one for one, least in zip(largest, _LEAST_SWINGS, strict=False) if one.swing >= least]
        return sorted(decisive, key=lambda one: one.before.entries)

    @property
    def mistakes(self) -> list[Mistake]:
        """Those of all critiques, player by player."""
        return [one for critique in self.critiques.values() for one in critique.mistakes]

    def limits(self) -> Iterator[str]:
        """Say what the review cannot judge, because of how the game was tracked."""
        header, entries = self._match.header, [one.plain for one in self._match.entries]
        if any(isinstance(one, Visits) for one in entries):
            yield _("Where the court was entered without dice, placing cannot be judged.")
        if header.tracking is Tracking.LIGHT or SwitchTracking(Tracking.LIGHT) in entries:
            yield _("Under light tracking no move can be judged, and the chances are rougher.")
        if header.joined:
            yield _("The review begins where the app joined the game.")

    def chart(self) -> dict[int, ChartPoint]:
        """The chances of winning in percent, by the number of entries that had been played."""
        points: dict[int, ChartPoint] = {}
        for milestone in self._review.milestones:
            seasons = seasons_before(milestone.year, milestone.phase)
            if milestone is self._review.milestones[-1] and self._position.has_result:
                seasons += 1
            chances = {seat: round(100 * milestone.chances.get(seat, 0)) for seat in self._position.players}
            # A correction can turn the calendar back, and what was played again replaces the first time.
            points = {played: point for played, point in points.items() if point.seasons < seasons}
            points[milestone.entries] = ChartPoint(seasons, chances)
        return points

    def chart_in_words(self) -> Iterator[str]:
        """A line with everyone's chance of winning as each year began, and one for the end."""
        for milestone in self._review.milestones:
            is_last = milestone is self._review.milestones[-1]
            if is_last and self._position.has_result:
                date = _("Final standings")
            elif milestone.phase == Phase.AID:
                date = _("Start of year {year}", year=roman(milestone.year))
            elif is_last:
                date = date_in_game(milestone.year, Phase(milestone.phase))
            else:
                continue
            players = (one for one in self._position.players.values() if one.seat in milestone.chances)
            chances = (f"{one.name} {percent(self._match, milestone, one.seat)}%" for one in players)
            yield f"{date}: {', '.join(chances)}"
