"""The one model of a coming battle: who may attack, which soldiers may still come, and what follows.

It counts equally likely ways, and leaves every rule to the engine. The odds screen, the table's ranges, the
rival and the review all build on it.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

from companion._engine.model import rules
from companion._engine.model.cards import Card, Enemy
from companion._engine.model.effects import Moment, Offer, Trait
from companion._engine.model.events import Outcome
from companion._engine.model.position import Player
from companion._engine.model.state import State
from companion._engine.model.stock import GOODS, Stock
from companion._engine.phases.reinforcements import (
    WhichKingsDie,
    is_reinforced,
    kings_dice,
    kings_help,
    own_die_adds,
    playable_tokens,
    token_brings,
)
from companion._engine.phases.winter import (
    WhichEnemy,
    battle_outcome,
    enemy_strength,
    strength_so_far,
    take_penalties,
    take_rewards,
    wins_draws,
)
from companion._engine.play.moments import happen
from companion._engine.play.questions import Flow, Question, advance
from companion._i18n import _
from companion._referee.aftermath import Aftermath, in_winter, play_out

Reinforcements = tuple[tuple[int, int], ...]
"""Each number of soldiers that may still come, and in how many equally likely ways."""


class Chances(NamedTuple):
    win: Fraction
    draw: Fraction
    lose: Fraction

    @classmethod
    def of(cls, ways: Counter[Outcome]) -> "Chances":
        outcomes = (Outcome.VICTORY, Outcome.DRAW, Outcome.DEFEAT)
        return cls(*(Fraction(ways[outcome], ways.total()) for outcome in outcomes))

    def in_words(self) -> str:
        win, draw, lose = map(percent, self)
        return _("win {win}, draw {draw}, lose {lose}", win=win, draw=draw, lose=lose)


def percent(chance: Fraction) -> str:
    """Round a chance so that only what is certain shows as 0% or 100%."""
    return _("{n}%", n=int(chance * 100) if chance in (0, 1) else min(99, max(1, round(chance * 100))))


@dataclass(frozen=True)
class BattlePlan:
    """What a player might still do before the battle."""

    recruits: int = 0
    token: int | None = None
    boosts: frozenset[Card] = frozenset()
    """The cards whose strength they pay for."""


NO_PLAN = BattlePlan()


@dataclass(frozen=True, eq=False)
class Attack:
    """An enemy card, or two, that may come this winter."""

    ways: int
    """In how many of the equally likely deals it comes about."""
    likelihood: Fraction
    state: State
    """With these cards revealed."""
    sent: dict[str, int]
    """By seat, the soldiers that the King sends because of these cards."""

    @property
    def enemies(self) -> tuple[Enemy, ...]:
        return self.state.position.enemies

    def lead(self, player: Player) -> int:
        """The player's strength less the enemy's, without the die or soldier token that is still to come."""
        strength = strength_so_far(self.state, player) + self.sent[player.seat]
        return strength - enemy_strength(self.state, player)

    def aftermath(self, player: Player, *, won: bool) -> Aftermath:
        """What a victory would bring this player, or what a defeat would cost."""
        trial = self.state.trial()
        trial.position.players[player.seat] = fighter = replace(player)
        return play_out(trial, (take_rewards if won else take_penalties)(trial, fighter))[player.seat]


class BattleOdds:
    """This year's battles, for a position in which nobody gains or spends anything but by a plan."""

    def __init__(self, state: State, seen: Enemy | None = None) -> None:
        """`seen` is the top enemy card, for a player who has peeked at it."""
        self.winter, self._seen = in_winter(state), seen
        self._leads: dict[tuple[str, int, frozenset[Card]], list[int]] = {}
        self._reinforcements = cache(
            lambda seat, token: reinforcements_to_come(self.winter, self.player(seat), token)
        )

    @cached_property
    def attacks(self) -> list[Attack]:
        """All that this year's cards can bring, given those that are revealed or were seen."""
        position, first = self.winter.position, WhichEnemy(self.winter, rules.BATTLE, ())
        drawn = [(first.find(entry), ways) for entry, ways in first.chance(self._seen).outcomes()]
        states, deals = {}, Counter[tuple[str, ...]]()
        for attacker, ways in [(position.enemies[0], 1)] if position.enemies else drawn:
            assert attacker is not None
            for trial, times in _after_revealing(self.winter, attacker, ways, self._seen):
                cards = tuple(enemy.key for enemy in trial.position.enemies)
                states[cards] = trial
                deals[cards] += times

        def sent(trial: State) -> dict[str, int]:
            before, after = position.players, trial.position.players
            return {seat: after[seat].reinforcements - before[seat].reinforcements for seat in before}

        return [
            Attack(deals[cards], Fraction(deals[cards], deals.total()), one, sent(one))
            for cards, one in states.items()
        ]

    def player(self, seat: str, plan: BattlePlan = NO_PLAN) -> Player:
        """The player with the plan's soldiers and boosts. Nothing is paid for them."""
        player = self.winter.position.players[seat]
        used = player.used | {card.id for card in plan.boosts}
        return replace(player, stock=player.stock + Stock(soldiers=plan.recruits), used=used)

    def tokens(self, seat: str) -> list[int]:
        """The soldier tokens that the player can choose from."""
        return sorted(set(playable_tokens(self.winter, self.player(seat))))

    def boosts(self, seat: str) -> dict[Card, Offer]:
        """The player's cards that sell strength, and have not been used this winter."""
        player = self.player(seat)
        return {
            card: one for card, one in boosts_of(self.winter, player).items() if card.id not in player.used
        }

    def leads(self, seat: str, plan: BattlePlan = NO_PLAN) -> list[int]:
        """The player's `Attack.lead` against each of the `attacks`."""
        if (key := (seat, plan.recruits, plan.boosts)) not in self._leads:
            player = self.player(seat, plan)
            self._leads[key] = [attack.lead(player) for attack in self.attacks]
        return self._leads[key]

    def by_attack(self, seat: str, plan: BattlePlan = NO_PLAN) -> list[Chances]:
        """The player's chances against each of the `attacks`."""
        coming, draws_won = self._reinforcements(seat, plan.token), self._wins_draws(seat)
        return [chances_with_lead(lead, coming, wins_draws=draws_won) for lead in self.leads(seat, plan)]

    def chances(self, seat: str, plan: BattlePlan = NO_PLAN) -> Chances:
        """The player's chances over all attacks."""
        leads = Counter[int]()
        for attack, lead in zip(self.attacks, self.leads(seat, plan), strict=True):
            leads[lead] += attack.ways
        return _chances(leads, self._reinforcements(seat, plan.token), self._wins_draws(seat))

    def _wins_draws(self, seat: str) -> bool:
        return wins_draws(self.winter, self.winter.position.players[seat]) is not None


def less_any_goods(stock: Stock, number: int) -> Stock:
    """The stock without so many goods of the player's choice, each assumed to come from the largest pile."""
    for _good in range(number):
        stock = (stock - Stock.of([max(GOODS, key=stock.__getitem__)])).floored()
    return stock


def boosts_of(state: State, player: Player) -> dict[Card, Offer]:
    """The player's cards that sell strength for one battle."""
    return {card: offer for card, offer in state.printed(player, Offer) if offer.strength}


@lru_cache(maxsize=1024)
def chances_with_lead(lead: int, coming: Reinforcements, *, wins_draws: bool) -> Chances:
    """The chances of an army that is `lead` above its enemy before these reinforcements."""
    return _chances({lead: 1}, coming, wins_draws)


def _chances(leads: Mapping[int, int], coming: Reinforcements, wins_draws: bool) -> Chances:
    ways = Counter[Outcome]()
    for lead, deals in leads.items():
        for soldiers, throws in coming:
            ways[battle_outcome(lead + soldiers, wins_draws=wins_draws)] += deals * throws
    return Chances.of(ways)


def _after_revealing(
    winter: State, attacker: Enemy, ways: int, seen: Enemy | None
) -> Iterator[tuple[State, int]]:
    """Each state that revealing the attacker can lead to, since a card may have a second enemy drawn."""

    def revealed() -> tuple[State, Flow[None], Question[Any] | None]:
        trial = winter.trial(enemies=(attacker,))
        flow = happen(trial, Moment.ENEMY_REVEALED)
        return trial, flow, advance(flow, None)

    trial, flow, question = revealed()
    second = question.chance(seen) if isinstance(question, WhichEnemy) else question and question.chance()
    if not second:
        yield trial, ways
        return
    for entry, times in second.outcomes():
        trial, flow, question = revealed()
        advance(flow, entry)
        yield trial, times


def reinforcements_to_come(state: State, player: Player, token: int | None = None) -> Reinforcements:
    """What the King's die or a soldier token, and any die of the player's own, may still bring.

    Which soldier token a player will pick is a secret, so unless one is given, all count alike.
    """
    if is_reinforced(player):
        sent = Counter([0])
    elif state.plays_with(rules.SOLDIER_TOKENS):
        tokens = playable_tokens(state, player) if token is None else [token]
        sent = Counter([token_brings(state, player, one) for one in tokens] or [0])
    else:
        better = state.trait(player, Trait.BETTER_OF_TWO_DICE)
        sent, question = Counter(), WhichKingsDie(state, rules.REINFORCEMENTS, (), kings_dice(state))
        for throw, ways in question.chance().outcomes():
            low, high, _withheld = kings_help(state, throw.dice.own)
            sent[high if better else low] += ways

    card = state.trait(player, Trait.OWN_REINFORCEMENTS)
    if card and card.id not in player.used:
        by_the_king, sent = sent, Counter()
        for soldiers, ways in by_the_king.items():
            for more in own_die_adds(state, player.reinforcements + soldiers).values():
                sent[soldiers + more] += ways
    return tuple(sorted(sent.items()))
