"""This year's enemies, and what each card is worth against them. No card of the deck is ever looked at."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from companion._engine.model.box import SetUp
from companion._engine.model.cards import Card, Enemy, Power
from companion._engine.model.dice import FACES
from companion._engine.model.effects import Bonus, Quantity, Scene
from companion._engine.model.position import SEATS, Phase, Player, Position
from companion._engine.model.state import State
from companion._engine.model.stock import Stock
from companion._engine.phases.winter import enemy_strength
from companion._referee.odds_chance import attacks, help_to_come

_ANYONE = SEATS[0]
Leads = tuple[int, ...]
POINTS = 3
"""In VP. The network learns best from numbers near 1."""


class Odds(NamedTuple):
    victory: float
    defeat: float
    points: float
    """Roughly what the battle brings on average, in `POINTS`."""
    lead: int


def bonus_of(scene: Scene, quantity: Quantity) -> int:
    """What the scene's card adds, whether or not the player has it yet."""
    return sum(
        one.amount(scene) if callable(one.amount) else one.amount
        for one in scene.card.effects
        if isinstance(one, Bonus) and one.quantity is quantity and (one.when is None or one.when(scene))
    )


class Threat:
    def __init__(self, setup: SetUp, year: int, destiny: Power | None) -> None:
        position = Position({_ANYONE: Player(_ANYONE, "")}, (_ANYONE,), year, Phase.WINTER, destiny=destiny)
        found = attacks(State(setup, position))
        deals = sum(attack.ways for attack in found)
        self._states = [attack.state for attack in found if attack.ways]
        self.likelihoods = [attack.ways / deals for attack in found if attack.ways]
        self.enemies: list[tuple[Enemy, ...]] = [state.position.enemies for state in self._states]
        sent = [state.position.players[_ANYONE].reinforcements for state in self._states]
        self._to_match = [
            enemy_strength(state, state.position.players[_ANYONE]) - brought
            for state, brought in zip(self._states, sent, strict=True)
        ]
        self._strength = lru_cache(maxsize=256)(self._strength_of)
        self._leads = lru_cache(maxsize=512)(self._leads_of)
        self.odds = lru_cache(maxsize=2048)(self._odds)

    def leads(self, cards: tuple[Card, ...]) -> tuple[Leads, Leads]:
        """Against each attack, these cards' strength less the enemy's: with no soldier, and with any."""
        return self._leads(tuple(filter(self._strength, cards)))[0]

    def mean_lead(self, cards: tuple[Card, ...]) -> float:
        return self._leads(tuple(filter(self._strength, cards)))[1]

    def mean(self, values: Sequence[float]) -> float:
        return sum(self.likelihoods[n] * values[n] for n in range(len(values)))

    def _leads_of(self, cards: tuple[Card, ...]) -> tuple[tuple[Leads, Leads], float]:
        alone, manned = (
            tuple(
                sum(self._strength(card)[soldiers][n] for card in cards) - enemy
                for n, enemy in enumerate(self._to_match)
            )
            for soldiers in (0, 1)
        )
        return (alone, manned), self.mean(manned)

    def _strength_of(self, card: Card) -> list[list[int]]:
        """Empty for a card that never fights."""
        players = (Player(_ANYONE, "", Stock(soldiers=soldiers)) for soldiers in (0, 1))
        found = [
            [bonus_of(Scene(state, one, card), Quantity.STRENGTH) for state in self._states]
            for one in players
        ]
        return found if any(map(any, found)) else []

    def _odds(
        self, leads: Leads, soldiers: int, sent: "Help", wins_draws: bool, ruin: int, later: bool
    ) -> Odds:
        """`ruin` is what a fallen building costs, and goods matter only if another year comes `later`."""
        victory = defeat = points = 0.0
        for likelihood, lead, enemies in zip(self.likelihoods, leads, self.enemies, strict=True):
            won, lost = sent.chances(lead + soldiers, wins_draws=wins_draws)
            victory, defeat = victory + likelihood * won, defeat + likelihood * lost
            for enemy in enemies:
                reward, penalty = enemy.reward, enemy.penalty
                prize = reward.fixed.vp + 0.75 * later * (reward.fixed.goods + reward.any_goods)
                goods = 0.75 * later * min(1, penalty.fixed.goods + penalty.any_goods)
                stake = penalty.fixed.vp + penalty.buildings * ruin + goods
                points += likelihood * (won * prize - lost * stake)
        return Odds(victory, defeat, points / POINTS, round(self.mean(leads) + soldiers))


threat_of = lru_cache(maxsize=64)(Threat)


class Help:
    """The soldiers that the King may yet send."""

    def __init__(self, *ways: tuple[int, int]) -> None:
        """Each number of soldiers, and in how many ways it comes about."""
        total, most = sum(n for _sent, n in ways), max(0, *(sent for sent, _n in ways))
        self._at_least = [sum(n for sent, n in ways if sent >= least) / total for least in range(most + 1)]

    def chances(self, lead: int, *, wins_draws: bool) -> tuple[float, float]:
        """Of a victory and of a defeat."""
        holds = self._reaches(-lead)
        return holds if wins_draws else self._reaches(1 - lead), 1 - holds

    def _reaches(self, needed: int) -> float:
        return 1.0 if needed <= 0 else self._at_least[needed] if needed < len(self._at_least) else 0.0


_help = lru_cache(maxsize=128)(Help)
_ONE_DIE = Counter(FACES)


def help_for(state: State, player: Player, token: int | None) -> Help:
    plain = not (state.setup.modules or state.setup.scenario or player.used)
    return _help(*sorted((_ONE_DIE if plain else help_to_come(state, player, token)).items()))
