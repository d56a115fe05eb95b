"""The odds as the screen and the command line show them: by soldiers recruited, by enemy, and in words."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from companion._engine.match import Match
from companion._engine.model import rules
from companion._engine.model.cards import Card, Enemy
from companion._engine.model.effects import Offer
from companion._engine.model.entries import Recruit
from companion._engine.model.events import Fought
from companion._engine.model.position import Phase
from companion._engine.model.refusals import illegal
from companion._engine.model.state import State
from companion._engine.model.stock import NOTHING, Stock, goods_in_words, in_words
from companion._engine.phases.recruiting import WhichRecruits
from companion._engine.phases.reinforcements import is_reinforced, kings_dice
from companion._engine.phases.winter import enemy_strength
from companion._engine.play.options import WhichOption
from companion._i18n import _, listed
from companion._referee.aftermath import Aftermath
from companion._referee.odds import NO_PLAN, BattleOdds, BattlePlan, Chances, less_any_goods

_MOST_ROWS = 25


@dataclass(frozen=True)
class Stake:
    """One possible attack on a player: how likely it is, and what a defeat would cost."""

    enemies: tuple[Enemy, ...]
    against: int
    likelihood: Fraction
    chances: Chances
    """If these cards come."""
    loss: Aftermath

    def enemies_in_words(self) -> str:
        """The cards, with their total strength if it is not the printed one."""
        cards = listed(_("{enemy} {n}", enemy=enemy.name, n=enemy.strength) for enemy in self.enemies)
        as_printed = [enemy.strength for enemy in self.enemies] == [self.against]
        return cards if as_printed else _("{enemies} (strength {n})", enemies=cards, n=self.against)

    def loss_in_words(self) -> str:
        parts = [fallen.building.name for fallen in self.loss.fallen]
        if self.loss.any_goods:
            parts.append(_("any {goods}", goods=goods_in_words(-self.loss.any_goods)))
        if self.loss.change:
            parts.append(in_words(-self.loss.change))
        return ", ".join(parts) or _("nothing")


class Forecast:
    """The odds of a game as it stands, with what each player can still afford and is still allowed to do."""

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
        self._odds = BattleOdds(state, seen)

    @classmethod
    def of(cls, match: Match, seen: Enemy | None = None) -> "Forecast":
        """The forecast of a game in progress. Raises IllegalMove if it is over."""
        if match.question is None or match.start_of_the_phase().over:
            raise illegal("The game is over, so no battle is to come.", rules.BATTLE)
        fought = {one.seat: one for one in match.state.events_of_the_phase() if isinstance(one, Fought)}
        return cls(match.state, _may_recruit(match), _may_boost(match), fought, seen)

    def chances(self, seat: str, plan: BattlePlan = NO_PLAN) -> Chances:
        if self.fought:
            return Chances.of(Counter([self.fought[seat].outcome]))
        return self._odds.chances(seat, plan)

    def by_recruits(
        self, seat: str, plan: BattlePlan = NO_PLAN, *, beyond_means: bool = False
    ) -> list[Chances]:
        """With no further soldier, with one, and so on, until goods run out or victory is certain."""
        most = self.most_recruits(seat, plan)
        rows: list[Chances] = []
        for recruits in range(_MOST_ROWS if most is None or beyond_means else min(most + 1, _MOST_ROWS)):
            rows.append(self.chances(seat, replace(plan, recruits=recruits)))
            if rows[-1].win == 1 or self.fought:
                break
        return rows

    def stakes(self, seat: str, plan: BattlePlan = NO_PLAN) -> list[Stake]:
        """One for each attack that may come."""
        if self.fought:
            return []
        player = self._odds.player(seat, plan)
        player.stock -= self.cost(seat, plan) or NOTHING
        return [
            Stake(
                attack.enemies,
                enemy_strength(attack.state, player),
                attack.likelihood,
                chances,
                attack.aftermath(player, won=False),
            )
            for attack, chances in zip(self._odds.attacks, self._odds.by_attack(seat, plan), strict=True)
        ]

    def feasible(self, seat: str, plan: BattlePlan) -> BattlePlan:
        """The plan without any token or card that the player does not have."""
        token = plan.token if plan.token in self.tokens(seat) else None
        return BattlePlan(plan.recruits, token, plan.boosts.intersection(self.boosts(seat)))

    def may_recruit(self, seat: str) -> bool:
        return seat in self._recruiting

    def soldiers_unknown(self, seat: str) -> bool:
        """Light tracking learns of a player's soldiers only after recruiting."""
        return self.state.position.light and self.may_recruit(seat)

    def most_recruits(self, seat: str, plan: BattlePlan = NO_PLAN) -> int | None:
        """How many soldiers the player can still afford. None if the app does not know their goods."""
        if not self.may_recruit(seat):
            return 0
        if not self.state.position.players[seat].goods_known:
            return None
        question = self._recruits(seat)
        return question.gain(Recruit(seat, question.means - self._boosts_cost(seat, plan))).soldiers

    def soldier_price(self, seat: str) -> int:
        """The player's price for one soldier, in goods."""
        return self._recruits(seat).rate

    def cost(self, seat: str, plan: BattlePlan) -> Stock | None:
        """The plan's price, paid from the largest pile and with tokens last. None if unknown or too much."""
        most = self.most_recruits(seat, plan)
        if most is None or plan.recruits > most:
            return None
        means, due = self._recruits(seat).means, plan.recruits * self.soldier_price(seat)
        for_soldiers = means - self._boosts_cost(seat, plan)
        return means - less_any_goods(for_soldiers, due) + Stock(tokens=max(0, due - for_soldiers.goods))

    def tokens(self, seat: str) -> list[int]:
        """The soldier tokens that the player can choose from."""
        return [] if self.fought else self._odds.tokens(seat)

    def boosts(self, seat: str) -> dict[Card, Offer]:
        """The strength that the player can still pay for."""
        player, offers = self._odds.player(seat), self._odds.boosts(seat) if seat in self._boosting else {}
        return {card: offer for card, offer in offers.items() if not player.lacks(offer.price)}

    def assumptions(self) -> list[str]:
        """Sentences that say what the odds rest on."""
        state = self.state
        position, players = state.position, state.position.in_turn_order()
        if self.fought:
            return [_("This winter's battle has been fought.")]
        notes = []
        if any(map(self.soldiers_unknown, position.order)):
            notes.append(
                _("Soldiers are counted after recruiting, so read the row for the number on the board.")
            )
        elif position.phase < Phase.RECRUITING:
            notes.append(_("With the soldiers, goods and cards held now."))
        if position.enemies:
            notes.append(_("The enemy card has been revealed."))
        elif self.seen:
            notes.append(_("The rows at the top do not know of the peek."))
        else:
            notes.append(_("Against all of this year's cards, whatever anyone has peeked at."))
        if state.plays_with(rules.SOLDIER_TOKENS):
            if any(len(self.tokens(player.seat)) > 1 for player in players):
                notes.append(_("A soldier token is a secret: each one left counts as equally likely."))
        elif kings_dice(state) and any(map(is_reinforced, players)):
            notes.append(_("The King's die has been rolled."))
        if not position.all_goods_known:
            notes.append(_("Goods are not tracked, so losses are as printed."))
        return notes

    def _recruits(self, seat: str) -> WhichRecruits:
        return WhichRecruits(self._odds.winter, rules.RECRUITING, (self._odds.player(seat),))

    def _boosts_cost(self, seat: str, plan: BattlePlan) -> Stock:
        return sum((self.boosts(seat)[card].price for card in plan.boosts), NOTHING)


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
    offers = (question for question in match.open_questions if isinstance(question, WhichOption))
    asked = [offer.player.seat for offer in offers if any(option.strength for option in offer.options())]
    return position.order[position.order.index(asked[0]) :] if asked and position.order_known else asked
