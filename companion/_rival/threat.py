"""A quick estimate of this year's battle for any province, as an input of the network.

The search asks for thousands of provinces, so the exact odds are worked out once for each set of cards that
fight, and kept. The only card of the enemy deck that counts is one that the player has peeked at.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from companion._engine.model.box import SetUp
from companion._engine.model.cards import Building, Card, Enemy, Power
from companion._engine.model.effects import Quantity, Trait
from companion._engine.model.position import SEATS, Phase, Player, Position
from companion._engine.model.state import State
from companion._engine.model.stock import Stock
from companion._engine.phases.recruiting import soldier_price
from companion._engine.phases.winter import wins_draws
from companion._referee import BattleOdds, Reinforcements, chances_with_lead

_ANYONE = SEATS[0]
_A_GOOD = 0.75
"""In VP, while another year is to come."""
POINTS_UNIT = 3
"""In VP. The network learns best from numbers near 1."""


class Forces(NamedTuple):
    """What a player's cards do for this year's battle."""

    alone: tuple[int, ...]
    """Against each attack, their strength less the enemy's."""
    manned: tuple[int, ...]
    """The same if the player has a soldier, which some cards require. The soldier is not counted."""
    mean_lead: float
    wins_draws: bool
    soldier_price: int


class BattleEstimate(NamedTuple):
    victory: float
    defeat: float
    points: float
    """Roughly what the battle brings on average, in `POINTS_UNIT`."""
    lead: int
    """Over the average enemy."""


class Threat:
    """The attacks that one year can bring, under its destiny card."""

    def __init__(self, setup: SetUp, year: int, destiny: Power | None, seen: Enemy | None = None) -> None:
        position = Position({_ANYONE: Player(_ANYONE, "")}, (_ANYONE,), year, Phase.WINTER, destiny=destiny)
        self._winter = State(setup, position)
        self._attacks = [one for one in BattleOdds(self._winter, seen).attacks if one.likelihood]
        self._likelihoods = [float(one.likelihood) for one in self._attacks]
        self._forces = lru_cache(maxsize=512)(self._work_out)
        self.estimate = lru_cache(maxsize=2048)(self._estimate)

    def forces(self, player: Player) -> Forces:
        """Cached by those of the player's cards that bear on a battle or on recruiting."""
        governor, patron = player.governor, player.patron
        return self._forces(
            tuple(filter(_fights, player.buildings)),
            governor if governor and _fights(governor) else None,
            patron if patron and _fights(patron) else None,
        )

    def _work_out(
        self, buildings: tuple[Building, ...], governor: Power | None, patron: Card | None
    ) -> Forces:
        def leads(player: Player) -> tuple[int, ...]:
            return tuple(attack.lead(player) - player.stock.soldiers for attack in self._attacks)

        winter = self._winter
        owner = Player(_ANYONE, "", buildings=buildings, governor=governor, patron=patron)
        manned = leads(replace(owner, stock=Stock(soldiers=1)))
        draws_won = wins_draws(winter, owner) is not None
        return Forces(leads(owner), manned, self._mean(manned), draws_won, soldier_price(winter, owner))

    def _mean(self, leads: tuple[int, ...]) -> float:
        return sum(likelihood * lead for likelihood, lead in zip(self._likelihoods, leads, strict=True))

    def _estimate(
        self, forces: Forces, soldiers: int, coming: Reinforcements, ruin: int, later: bool
    ) -> BattleEstimate:
        """`ruin` is what a fallen building costs, and goods matter only if another year comes `later`."""
        leads, a_good = forces.manned if soldiers else forces.alone, _A_GOOD if later else 0.0
        victory = defeat = points = 0.0
        for likelihood, lead, attack in zip(self._likelihoods, leads, self._attacks, strict=True):
            won, lost = _won_and_lost(lead + soldiers, coming, forces.wins_draws)
            victory, defeat = victory + likelihood * won, defeat + likelihood * lost
            for enemy in attack.enemies:
                reward, penalty = enemy.reward, enemy.penalty
                prize = reward.fixed.vp + a_good * (reward.fixed.goods + reward.any_goods)
                goods = a_good * min(1, penalty.fixed.goods + penalty.any_goods)
                stake = penalty.fixed.vp + penalty.buildings * ruin + goods
                points += likelihood * (won * prize - lost * stake)
        return BattleEstimate(victory, defeat, points / POINTS_UNIT, round(self._mean(leads) + soldiers))


threat_of = lru_cache(maxsize=64)(Threat)


@lru_cache(maxsize=1024)
def _fights(card: Card) -> bool:
    return card.has(Quantity.STRENGTH, Quantity.ENEMY_STRENGTH, Quantity.SOLDIER_PRICE, Trait.WINS_DRAWS)


@lru_cache(maxsize=1024)
def _won_and_lost(lead: int, coming: Reinforcements, draws_won: bool) -> tuple[float, float]:
    chances = chances_with_lead(lead, coming, wins_draws=draws_won)
    return float(chances.win), float(chances.lose)
