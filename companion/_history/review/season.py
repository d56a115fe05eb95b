"""One season of a review: how the chances of winning changed, and what happened in it."""

from functools import cached_property

from companion._engine import (
    NOTHING,
    Enemy,
    Event,
    Match,
    Outcome,
    Phase,
    Player,
    State,
    Stock,
    events,
    rules,
)
from companion._i18n import _, listed
from companion._referee import BattleOdds
from companion._rival import CLEAR_LOSS, WEIGHED_AT, Milestone, Mistake, Review
from companion._story import date_in_game

_LUCKY = 5
"""By how many pips one roll must beat another to be named as the cause."""
RISKY = 25
"""The percent of defeats that is worth a mention, or by which two risks must differ."""


class Season:
    """The time between two milestones. The `gainer`'s chance rose most in it, and the `loser`'s fell most."""

    def __init__(self, match: Match, review: Review, before: Milestone, after: Milestone) -> None:
        self.match, self.before, self.after = match, before, after
        players = [match.state.position.players[seat] for seat in after.chances]
        self.gainer, self.loser = max(players, key=self.change), min(players, key=self.change)
        played = (one for one in review.mistakes if before.entries < one.entry <= after.entries)
        self.losers_mistakes = [one for one in played if one.seat == self.loser.seat]
        """Worst first."""

    # The chances

    @property
    def phase(self) -> Phase:
        # Each season is an even phase, and takes in the phase before it.
        return Phase(self.before.phase + self.before.phase % 2)

    @property
    def swing(self) -> float:
        """The largest change in anyone's chance of winning."""
        return max(abs(self.change(self.gainer)), abs(self.change(self.loser)))

    @property
    def shift(self) -> float:
        """The VP by which the gainer's expected score rose against the loser's."""
        return self.surprise(self.gainer) - self.surprise(self.loser)

    @property
    def mistake(self) -> Mistake | None:
        """The loser's worst mistake, if it accounts for half of the shift."""
        worst = next(iter(self.losers_mistakes), None)
        return worst if worst and worst.loss >= max(CLEAR_LOSS, self.shift / 2) else None

    def change(self, player: Player) -> float:
        return self.after.chances[player.seat] - self.before.chances[player.seat]

    def percents(self, player: Player) -> list[int]:
        """The player's chance of winning before and after."""
        return [percent(self.match, one, player.seat) for one in (self.before, self.after)]

    def surprise(self, player: Player) -> float:
        """By how many VP the player did better than could be expected."""
        return self.after.scores[player.seat] - self.before.scores[player.seat]

    # What happened

    @property
    def enemies(self) -> list[Enemy]:
        return [event.enemy for event in self.all_events if isinstance(event, events.Revealed)]

    @property
    def attackers(self) -> str:
        return listed(f"{one.name} {one.strength}" for one in self.enemies)

    @property
    def escaped(self) -> int:
        """The percent of defeats that the gainer faced this winter, if it was high and they were spared."""
        spared = self.outcome(self.gainer) in (Outcome.VICTORY, Outcome.DRAW)
        risk = spared and self.risk(self.gainer, Phase.WINTER)
        return risk if risk and risk >= RISKY else 0

    @property
    def lucky_rolls(self) -> dict[str, int]:
        """The gainer's `high` total and the loser's `low` one, if they are far apart."""
        totals = {one.seat: one.dice.total for one in self.all_events if isinstance(one, events.Rolled)}
        high, low = totals.get(self.gainer.seat), totals.get(self.loser.seat)
        return {"high": high, "low": low} if high and low and high - low >= _LUCKY else {}

    def outcome(self, player: Player) -> Outcome | None:
        return next((one.outcome for one in self.events_of(player) if isinstance(one, events.Fought)), None)

    def spoils(self, player: Player) -> Stock:
        """What the battle gave the player, or took from them."""
        battle = (rules.BEST_ARMY, rules.DESTRUCTION)
        changes = (
            one.change for one in self.events_of(player) if isinstance(one.rule, Enemy) or one.rule in battle
        )
        return sum(changes, NOTHING)

    def built(self, player: Player) -> list[str]:
        return [event.building.name for event in self.events_of(player) if isinstance(event, events.Built)]

    def risk(self, player: Player, phase: Phase) -> int | None:
        """The percent of defeats as this phase of the season's year began. None if it was not played."""
        for _played, header in self.match.phase_starts(self.before.entries):
            position = header.position
            if (position.year, position.phase) == (self.before.year, phase) and not position.light:
                return round(100 * BattleOdds(State(header.setup, position)).chances(player.seat).lose)
        return None

    def events_of(self, player: Player) -> list[Event]:
        return [event for event in self.all_events if event.seat == player.seat]

    @cached_property
    def all_events(self) -> list[Event]:
        happened, before = self.match.state.events, self.before
        starts = [
            (number, event.year, event.phase)
            for number, event in enumerate(happened)
            if isinstance(event, events.PhaseBegan) and self.match.entry_of(number) >= before.entries
        ]
        # One entry can lead through several phases, so its number does not tell where a season begins.
        first = next((number for number, *date in starts if date == [before.year, before.phase]), 0)
        last = next(
            (number for number, _year, phase in starts if number > first and phase in WEIGHED_AT), None
        )
        return happened[first:last]

    @property
    def date(self) -> str:
        return date_in_game(self.before.year, self.phase)

    def swing_in_words(self) -> str:
        changes = []
        for player in (self.gainer, self.loser):
            old, new = self.percents(player)
            changes.append(_("{name} from {old}% to {new}%", name=player.name, old=old, new=new))
        return _("Chance of winning: {gainer}, {loser}.", gainer=changes[0], loser=changes[1])


def percent(match: Match, milestone: Milestone, seat: str) -> int:
    """A chance of winning. It is 0 or 100 only at the end of the game."""
    share = round(100 * milestone.chances[seat])
    ended = match.state.position.has_result and milestone.entries == len(match.entries)
    return share if ended else min(99, max(1, share))
