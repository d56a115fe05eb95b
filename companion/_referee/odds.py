"""Each player's exact chances in this year's battle, from what everyone at the table can see."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from companion._engine.match import Match
from companion._engine.model import rules
from companion._engine.model.cards import Card, Enemy
from companion._engine.model.effects import Offer
from companion._engine.model.events import Fought, Outcome
from companion._engine.model.position import Phase, Player
from companion._engine.model.refusals import illegal
from companion._engine.model.state import State
from companion._engine.model.stock import GOODS, NOTHING, Stock
from companion._engine.phases.recruiting import WhichRecruits
from companion._engine.phases.reinforcements import playable_tokens
from companion._engine.phases.winter import enemy_strength, judge, strength_so_far, take_penalties
from companion._engine.play.options import WhichOption
from companion._referee.battle_aftermath import Aftermath, in_winter, play_out
from companion._referee.odds_chance import Attack, attacks, help_to_come

MOST_ROWS = 25


class Chances(NamedTuple):
    win: Fraction
    draw: Fraction
    lose: Fraction

    @classmethod
    def of(cls, ways: Counter[Outcome]) -> "Chances":
        outcomes = (Outcome.VICTORY, Outcome.DRAW, Outcome.DEFEAT)
        return cls(*(Fraction(ways[outcome], ways.total()) for outcome in outcomes))


@dataclass(frozen=True)
class Plan:
    """What a player might still do."""

    recruits: int = 0
    token: int | None = None
    boosts: frozenset[Card] = frozenset()
    """The cards whose strength they pay for."""


@dataclass(frozen=True)
class Stake:
    enemies: tuple[Enemy, ...]
    against: int
    likelihood: Fraction
    chances: Chances
    """If these cards come."""
    loss: Aftermath


NO_PLAN = Plan()


def boosts_of(state: State, player: Player) -> dict[Card, Offer]:
    return {card: offer for card, offer in state.printed(player, Offer) if offer.strength}


class Forecast:
    """Of the position as it stands: nobody gains or spends anything more, unless a plan says so."""

    def __init__(
        self,
        state: State,
        recruiting: Collection[str],
        boosting: Collection[str],
        fought: Mapping[str | None, Fought] | None = None,
        seen: Enemy | None = None,
    ) -> None:
        """`recruiting` and `boosting` are the seats for which it is not too late; `seen` is a peek."""
        self.state, self.fought, self.seen = state, fought or {}, seen
        self._recruiting, self._boosting = recruiting, boosting
        self._winter = in_winter(state)
        self._attacks = [] if fought else attacks(self._winter, seen)
        self._to_match = cache(self._strength_to_match)
        self._help = cache(lambda seat, token: help_to_come(self._winter, self._player(seat), token))
        self._judge = cache(lambda seat, lead: judge(self._winter, self._player(seat), lead)[0])

    @classmethod
    def of(cls, match: Match, seen: Enemy | None = None) -> "Forecast":
        if match.question is None or match.phase_starts()[-1][1].position.over:
            raise illegal("The game is over, so no battle is to come.", rules.BATTLE)
        fought = {one.seat: one for one in match.state.events_of_the_phase() if isinstance(one, Fought)}
        return cls(match.state, _may_recruit(match), _may_boost(match), fought, seen)

    def chances(self, seat: str, plan: Plan = NO_PLAN) -> Chances:
        if self.fought:
            return Chances.of(Counter([self.fought[seat].outcome]))
        return Chances.of(self._ways(self._prepared(seat, plan), plan, self._attacks))

    def by_recruits(self, seat: str, plan: Plan = NO_PLAN, *, beyond_means: bool = False) -> list[Chances]:
        """For no further soldier, for one, and so on, until the means run out or victory is certain."""
        most = self.most_recruits(seat, plan)
        rows: list[Chances] = []
        for recruits in range(MOST_ROWS if most is None or beyond_means else min(most + 1, MOST_ROWS)):
            rows.append(self.chances(seat, replace(plan, recruits=recruits)))
            if rows[-1].win == 1 or self.fought:
                break
        return rows

    def stakes(self, seat: str, plan: Plan = NO_PLAN) -> list[Stake]:
        player, deals = self._prepared(seat, plan), sum(attack.ways for attack in self._attacks)
        player.stock -= self.cost(seat, plan) or NOTHING
        stakes = []
        for attack in self._attacks:
            loser, position = replace(player), attack.state.position
            trial = State(self.state.setup, replace(position, players={**position.players, seat: loser}))
            against, chances = enemy_strength(trial, player), Chances.of(self._ways(player, plan, [attack]))
            loss = play_out(trial, take_penalties(trial, loser))[seat]
            stakes.append(Stake(position.enemies, against, Fraction(attack.ways, deals), chances, loss))
        return stakes

    def feasible(self, seat: str, plan: Plan) -> Plan:
        """Without the token or the cards that the player does not have."""
        token = plan.token if plan.token in self.tokens(seat) else None
        return Plan(plan.recruits, token, plan.boosts.intersection(self.boosts(seat)))

    def may_recruit(self, seat: str) -> bool:
        return seat in self._recruiting

    def most_recruits(self, seat: str, plan: Plan = NO_PLAN) -> int | None:
        """None if the app does not know their goods."""
        if not self.may_recruit(seat):
            return 0
        if not self.state.position.players[seat].goods_known:
            return None
        means = self._recruits(seat).means - self._boosts_cost(seat, plan)
        return (means.goods + means.tokens) // self.rate(seat)

    def rate(self, seat: str) -> int:
        return self._recruits(seat).rate

    def cost(self, seat: str, plan: Plan) -> Stock | None:
        """Soldiers are paid from the largest pile, and with tokens last. None if that cannot be told."""
        most = self.most_recruits(seat, plan)
        if most is None or plan.recruits > most:
            return None
        cost, means = self._boosts_cost(seat, plan), self._recruits(seat).means
        for _good in range(plan.recruits * self.rate(seat)):
            left = means - cost
            cost += Stock.of([max(GOODS, key=left.__getitem__) if left.goods else "tokens"])
        return cost

    def tokens(self, seat: str) -> list[int]:
        """The soldier tokens that they can choose from."""
        return [] if self.fought else sorted(set(playable_tokens(self._winter, self._player(seat))))

    def boosts(self, seat: str) -> dict[Card, Offer]:
        """The strength that they can still pay for."""
        player = self._player(seat)
        return {
            card: offer
            for card, offer in boosts_of(self._winter, player).items()
            if seat in self._boosting and card.id not in player.used and not player.lacks(offer.price)
        }

    def _player(self, seat: str) -> Player:
        return self._winter.position.players[seat]

    def _recruits(self, seat: str) -> WhichRecruits:
        return WhichRecruits(self._winter, rules.RECRUITING, (self._player(seat),))

    def _boosts_cost(self, seat: str, plan: Plan) -> Stock:
        return sum((self.boosts(seat)[card].price for card in plan.boosts), NOTHING)

    def _prepared(self, seat: str, plan: Plan) -> Player:
        player = self._player(seat)
        used = player.used | {card.id for card in plan.boosts}
        return replace(player, stock=player.stock + Stock(soldiers=plan.recruits), used=used)

    def _ways(self, player: Player, plan: Plan, among: list[Attack]) -> Counter[Outcome]:
        seat, leads = player.seat, Counter[int]()
        for attack in among:
            leads[strength_so_far(attack.state, player) - self._to_match(seat, attack)] += attack.ways
        helped = Counter[int]()
        for sent, throws in self._help(seat, plan.token).items():
            for lead, deals in leads.items():
                helped[lead + sent] += deals * throws
        ways = Counter[Outcome]()
        for lead, n in helped.items():
            ways[self._judge(seat, lead)] += n
        return ways

    def _strength_to_match(self, seat: str, attack: Attack) -> int:
        """The enemy's, less the soldiers who are sent because of these very cards."""
        player = self._player(seat)
        brought = attack.state.position.players[seat].reinforcements - player.reinforcements
        return enemy_strength(attack.state, player) - brought


def _may_recruit(match: Match) -> Collection[str]:
    position, question = match.state.position, match.question
    if position.phase < Phase.RECRUITING:
        return position.order
    if question is None or question.rule is not rules.RECRUITING:
        return ()
    return question.queue or [player.seat for player in question.players]


def _may_boost(match: Match) -> Collection[str]:
    position = match.state.position
    if position.phase < Phase.WINTER:
        return position.order
    for question in match.open_questions:
        if isinstance(question, WhichOption) and any(option.strength for option in question.options()):
            if not position.order_known:
                return [one.player.seat for one in (question, *question.meanwhile)]
            return position.order[position.order.index(question.player.seat) :]
    return ()
