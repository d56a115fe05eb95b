"""One season of a review: how it changed the chances of winning, and what did that."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import dropwhile

from companion._engine import (
    NOTHING,
    Card,
    Enemy,
    Event,
    Match,
    Outcome,
    Phase,
    Player,
    State,
    Stock,
    amount_in_words,
    events,
    goods_in_words,
    in_words,
    rules,
)
from companion._history.review.moves import Misplay
from companion._i18n import N_, NP_, _, listed, ngettext, signed
from companion._referee import BattleOdds
from companion._rival import CLEAR_LOSS, WEIGHED_AT, Milestone, Mistake, Review
from companion._story import date_in_game

LEAST_SHIFT = 1.0
"""In VP. With less, the chances have moved only because less time was left."""
_SHARE = 0.4
"""A player's mistakes are named as the cause if they account for this much of a season's shift."""
_LUCKY = 5
"""By how many pips one roll must beat another to be named as the cause."""
_RISKY = 25
"""The percent of defeats that is worth a mention, or by which two risks must differ."""


class Season:
    """The time between two milestones. The `gainer`'s chance rose most in it, and the `loser`'s fell most."""

    def __init__(self, match: Match, review: Review, before: Milestone, after: Milestone) -> None:
        self._match, self.before, self.after = match, before, after
        players = [match.state.position.players[seat] for seat in after.chances]
        self.gainer, self.loser = max(players, key=self.change), min(players, key=self.change)
        played = (one for one in review.mistakes if before.entries < one.entry <= after.entries)
        self._losers_mistakes = [one for one in played if one.seat == self.loser.seat]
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
        return self._surprise(self.gainer) - self._surprise(self.loser)

    @property
    def mistake(self) -> Mistake | None:
        """The loser's worst mistake, if it accounts for half of the shift."""
        worst = next(iter(self._losers_mistakes), None)
        return worst if worst and worst.loss >= max(CLEAR_LOSS, self.shift / 2) else None

    def change(self, player: Player) -> float:
        return self.after.chances[player.seat] - self.before.chances[player.seat]

    def percents(self, player: Player) -> list[int]:
        """The player's chance of winning before and after."""
        return [percent(self._match, one, player.seat) for one in (self.before, self.after)]

    def _surprise(self, player: Player) -> float:
        """By how many VP the player did better than could be expected."""
        return self.after.scores[player.seat] - self.before.scores[player.seat]

    # What happened

    @property
    def enemies(self) -> list[Enemy]:
        return [event.enemy for event in self._events if isinstance(event, events.Revealed)]

    @property
    def attackers(self) -> str:
        return listed(f"{one.name} {one.strength}" for one in self.enemies)

    @property
    def escaped(self) -> int:
        """The percent of defeats that the gainer faced this winter, if it was high and they were spared."""
        spared = self.outcome(self.gainer) in (Outcome.VICTORY, Outcome.DRAW)
        risk = spared and self._risk(self.gainer, Phase.WINTER)
        return risk if risk and risk >= _RISKY else 0

    @property
    def lucky_rolls(self) -> dict[str, int]:
        """The gainer's `high` total and the loser's `low` one, if they are far apart."""
        totals = {one.seat: one.dice.total for one in self._events if isinstance(one, events.Rolled)}
        high, low = totals.get(self.gainer.seat), totals.get(self.loser.seat)
        return {"high": high, "low": low} if high and low and high - low >= _LUCKY else {}

    def outcome(self, player: Player) -> Outcome | None:
        return next((one.outcome for one in self._own(player) if isinstance(one, events.Fought)), None)

    def spoils(self, player: Player) -> Stock:
        """What the battle gave the player, or took from them."""
        battle = (rules.BEST_ARMY, rules.DESTRUCTION)
        changes = (
            one.change for one in self._own(player) if isinstance(one.rule, Enemy) or one.rule in battle
        )
        return sum(changes, NOTHING)

    def _built(self, player: Player) -> list[str]:
        return [event.building.name for event in self._own(player) if isinstance(event, events.Built)]

    def _risk(self, player: Player, phase: Phase) -> int | None:
        """The percent of defeats as this phase of the season's year began. None if it was not played."""
        for _played, header in self._match.phase_starts(self.before.entries):
            position = header.position
            if (position.year, position.phase) == (self.before.year, phase) and not position.light:
                return round(100 * BattleOdds(State(header.setup, position)).chances(player.seat).lose)
        return None

    def _own(self, player: Player) -> list[Event]:
        return [event for event in self._events if event.seat == player.seat]

    @cached_property
    def _events(self) -> list[Event]:
        happened, before = self._match.state.events, self.before
        starts = [
            (number, event.year, event.phase)
            for number, event in enumerate(happened)
            if isinstance(event, events.PhaseBegan) and self._match.entry_of(number) >= before.entries
        ]
        # One entry can lead through several phases, so its number does not tell where a season begins.
        first = next((number for number, *date in starts if date == [before.year, before.phase]), 0)
        last = next(
            (number for number, _year, phase in starts if number > first and phase in WEIGHED_AT), None
        )
        return happened[first:last]

    # In words

    @property
    def date(self) -> str:
        return date_in_game(self.before.year, self.phase)

    def swing_in_words(self) -> str:
        changes = []
        for player in (self.gainer, self.loser):
            old, new = self.percents(player)
            changes.append(_("{name} from {old}% to {new}%", name=player.name, old=old, new=new))
        return _("Chance of winning: {gainer}, {loser}.", gainer=changes[0], loser=changes[1])

    def cause_in_words(self) -> str:
        """What moved the chances: a mistake, the battle, or what the dice brought."""
        if mistake := self.mistake:
            words = N_("{played}: a mistake of about {vp} VP.")
            return _(words, played=Misplay(self._match, mistake).sentence, vp=signed(mistake.loss))
        if self.outcome(self.gainer) and self.outcome(self.loser):
            return " ".join(self._winter())
        if self.shift < LEAST_SHIFT:
            words = N_("{other} gained no ground on {name}, and time ran short.")
            return _(words, name=self.gainer.name, other=self.loser.name)
        return self._productive_season()

    def _productive_season(self) -> str:
        """Name the first that stands out: mistakes, the rolls, the armies, or what one player gained."""
        gainer, loser = self.gainer, self.loser
        names = {"name": gainer.name, "other": loser.name}
        losses = [one.loss for one in self._losers_mistakes]
        if sum(losses) >= max(_SHARE * self.shift, LEAST_SHIFT):
            return ngettext(
                "A mistake cost {name} about {vp} VP.",
                "{n} mistakes cost {name} about {vp} VP.",
                len(losses),
                name=loser.name,
                vp=signed(sum(losses)),
            )
        if rolls := self.lucky_rolls:
            if built := self._built(gainer):
                words = N_("{name} rolled {high} and built the {buildings}, while {other} rolled {low}.")
                return _(words, buildings=listed(built), **rolls, **names)
            return _("{name} rolled {high}, and {other} only {low}.", **rolls, **names)
        own, theirs = (self._risk(one, Phase(self.after.phase)) for one in (gainer, loser))
        if own is not None and theirs is not None and theirs - own >= _RISKY:
            words = N_(
                "{name} was readier for winter: a risk of defeat of {own}%, against {theirs}% for {other}."
            )
            return _(words, own=own, theirs=theirs, **names)
        if self._surprise(gainer) >= -self._surprise(loser):
            return _(
                "{name} did better than expected, with {facts}.", name=gainer.name, facts=self._gains(gainer)
            )
        return _("{name} did worse than expected, with {facts}.", name=loser.name, facts=self._gains(loser))

    def _gains(self, player: Player) -> str:
        """The most of one sort that a season brought a player, and what they built."""
        paid = (one for one in self._own(player) if isinstance(one.rule, Card) or one.rule is rules.POINTS)
        income = sum((one.change for one in paid), NOTHING)
        amounts = [(income.goods, goods_in_words(income.goods))]
        amounts += [(n, amount_in_words(count, n)) for count, n in income.without_goods().items()]
        most, words = max(amounts, key=lambda amount: amount[0])
        built = [_(NP_("built", "the {building}"), building=name) for name in self._built(player)]
        if not built and (player is self.loser or most <= 0):
            built = [_("no building")]
        return listed([words, *built] if most > 0 else built)

    def _winter(self) -> Iterator[str]:
        gainer, loser = self.gainer, self.loser
        values = {"enemies": self.attackers, "name": gainer.name, "other": loser.name}
        own, theirs = self._battle(gainer), self._battle(loser)
        if own == theirs:
            yield _("Against {enemies}, {name} and {other} each {own}.", own=own, **values)
        else:
            yield _(
                "Against {enemies}, {name} {own}, while {other} {theirs}.", own=own, theirs=theirs, **values
            )
        final = Counter[str | None]()
        for event in dropwhile(lambda one: not isinstance(one, events.Ended), self._events):
            final[event.seat] += event.change.vp
        lead = gainer.stock.vp - loser.stock.vp
        if final[gainer.seat] > final[loser.seat]:
            yield _("The final scoring gave {name} {vp} VP.", vp=final[gainer.seat], **values)
        elif final and not lead:
            yield _("The tie-break went to {name}.", **values)
        elif risk := self.escaped:
            yield _("{name} escaped a risk of defeat of {risk}%.", risk=risk, **values)
        elif final:
            yield _("That left {name} {vp} VP ahead.", vp=lead, **values)
        elif (paid := -sum(one.change.goods for one in self._own(loser) if one.rule is rules.RECRUITING)) > 1:
            yield _("{other} had paid {goods} for soldiers.", goods=goods_in_words(paid), **values)

    def _battle(self, player: Player) -> str:
        """How a player fared, as the rest of a sentence."""
        spoils, outcome = self.spoils(player), self.outcome(player)
        if ruins := [one.building.name for one in self._own(player) if isinstance(one, events.Destroyed)]:
            words = N_("lost the {buildings} and {vp} VP in all") if spoils.vp else N_("lost the {buildings}")
            return _(words, buildings=listed(ruins), vp=-spoils.vp)
        if outcome is Outcome.VICTORY:
            return _("won {spoils}", spoils=in_words(spoils.floored())) if spoils.floored() else _("won")
        if outcome is Outcome.DEFEAT:
            loss = (-spoils).floored()
            return _("lost {spoils}", spoils=in_words(loss)) if loss else _("lost, but at no cost")
        return _("drew")


def percent(match: Match, milestone: Milestone, seat: str) -> int:
    """A chance of winning. It is 0 or 100 only at the end of the game."""
    share = round(100 * milestone.chances[seat])
    ended = match.state.position.has_result and milestone.entries == len(match.entries)
    return share if ended else min(99, max(1, share))
