"""Tells what happened in a season that moved the chances of winning."""

from collections import Counter
from collections.abc import Iterator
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
    SwitchTracking,
    Tracking,
    Visits,
    amount_in_words,
    events,
    goods_in_words,
    in_words,
    rules,
)
from companion._history.review.choosing import SeasonSwing
from companion._history.review.moves import played_in_words
from companion._history.wording import signed
from companion._i18n import N_, NP_, _, listed, ngettext
from companion._referee import BattleOdds
from companion._rival import WEIGHED_AT, Milestone

LEAST_SHIFT = 1.0
"""In VP. With less, the chances have moved only because less time was left."""
_SHARE = 0.4
"""Of a season's shift, from which a player's mistakes are named as its cause."""
_LUCKY = 5
"""By how many pips one roll must beat another to be named as the cause."""
_RISKY = 25
"""The percent of defeats that is worth a mention, or by which two risks must differ."""


class Season:
    """The facts of one moment, and their words."""

    def __init__(self, match: Match, moment: SeasonSwing) -> None:
        self._match, self._moment = match, moment
        players = match.state.position.players
        self.gainer, self.loser = players[moment.gainer], players[moment.loser]
        self._events = _events_of(match, moment)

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

    def told(self) -> str:
        """What moved the chances: a mistake, the battle, or what the dice brought."""
        if move := self._moment.move:
            words = N_("{played}: a mistake of about {vp} VP.")
            return _(words, played=played_in_words(self._match, move), vp=signed(move.loss))
        if self.outcome(self.gainer) and self.outcome(self.loser):
            return " ".join(self._winter())
        if self._moment.shift < LEAST_SHIFT:
            words = N_("{other} gained no ground on {name}, and time ran short.")
            return _(words, name=self.gainer.name, other=self.loser.name)
        return self._productive_season()

    def _productive_season(self) -> str:
        """Name the first that stands out: mistakes, the rolls, the armies, or what one player gained."""
        moment, gainer, loser = self._moment, self.gainer, self.loser
        names = {"name": gainer.name, "other": loser.name}
        losses = [one.loss for one in moment.mistakes if one.seat == loser.seat]
        if sum(losses) >= max(_SHARE * moment.shift, LEAST_SHIFT):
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
        own, theirs = (self._risk(one, Phase(moment.after.phase)) for one in (gainer, loser))
        if own is not None and theirs is not None and theirs - own >= _RISKY:
            words = N_(
                "{name} was readier for winter: a risk of defeat of {own}%, against {theirs}% for {other}."
            )
            return _(words, own=own, theirs=theirs, **names)
        if moment.surprise(gainer.seat) >= -moment.surprise(loser.seat):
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
        return listed([words] * (most > 0) + built)

    def _built(self, player: Player) -> list[str]:
        return [event.building.name for event in self._own(player) if isinstance(event, events.Built)]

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

    def _risk(self, player: Player, phase: Phase) -> int | None:
        """The percent of defeats as this phase of the season's year began. None if it was not played."""
        for _played, header in self._match.phase_starts(self._moment.before.entries):
            position = header.position
            if (position.year, position.phase) == (self._moment.before.year, phase) and not position.light:
                return round(100 * BattleOdds(State(header.setup, position)).chances(player.seat).lose)
        return None

    def _own(self, player: Player) -> list[Event]:
        return [event for event in self._events if event.seat == player.seat]


def _events_of(match: Match, moment: SeasonSwing) -> list[Event]:
    """The events of a moment's season."""
    happened, before = match.state.events, moment.before
    starts = [
        (number, event.year, event.phase)
        for number, event in enumerate(happened)
        if isinstance(event, events.PhaseBegan) and match.entry_of(number) >= before.entries
    ]
    # One entry can lead through several phases, so its number does not tell where a season begins.
    first = next((number for number, *date in starts if date == [before.year, before.phase]), 0)
    last = next((number for number, _year, phase in starts if number > first and phase in WEIGHED_AT), None)
    return happened[first:last]


def swing_in_words(match: Match, moment: SeasonSwing) -> str:
    gainer, loser = (
        _(
            "{name} from {old}% to {new}%",
            name=match.state.position.players[seat].name,
            old=percent(match, moment.before, seat),
            new=percent(match, moment.after, seat),
        )
        for seat in (moment.gainer, moment.loser)
    )
    return _("Chance of winning: {gainer}, {loser}.", gainer=gainer, loser=loser)


def percent(match: Match, point: Milestone, seat: str) -> int:
    """A chance of winning. It is 0 or 100 only at the end of the game."""
    share = round(100 * point.chances[seat])
    ended = match.state.position.has_result and point.entries == len(match.entries)
    return share if ended else min(99, max(1, share))


def limits(match: Match) -> list[str]:
    """Say what the review cannot judge, because of how the game was tracked."""
    made = [one.plain for one in match.entries]
    court = any(isinstance(one, Visits) for one in made)
    light = match.header.tracking is Tracking.LIGHT or SwitchTracking(Tracking.LIGHT) in made
    return [
        *[_("Where the court was entered without dice, placing cannot be judged.")] * court,
        *[_("Under light tracking no move can be judged, and the chances are rougher.")] * light,
        *[_("The review begins where the app joined the game.")] * match.header.joined,
    ]
