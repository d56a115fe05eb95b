"""This year's enemies, and what each card is worth against them. No card of the deck is ever looked at."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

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
        self._strength = lru_cache(maxsize=512)(self._strength_of)
        self.leads = lru_cache(maxsize=512)(self._leads)

    def _leads(self, cards: tuple[Card, ...], *, has_soldiers: bool) -> list[int]:
        """Against each attack: these cards' strength, less the enemy's."""
        leads = [-strength for strength in self._to_match]
        for card in cards:
            if more := self._strength(card, has_soldiers):
                leads = [leads[n] + more[n] for n in range(len(leads))]
        return leads

    def mean_lead(self, cards: tuple[Card, ...]) -> float:
        return self.mean(self.leads(cards, has_soldiers=True))

    def mean(self, values: Sequence[float]) -> float:
        return sum(self.likelihoods[n] * values[n] for n in range(len(values)))

    def _strength_of(self, card: Card, has_soldiers: bool) -> list[int] | None:
        player = Player(_ANYONE, "", Stock(soldiers=int(has_soldiers)))
        found = [bonus_of(Scene(state, player, card), Quantity.STRENGTH) for state in self._states]
        return found if any(found) else None


threat_of = lru_cache(maxsize=64)(Threat)


class Help:
    """The soldiers that the King may yet send."""

    def __init__(self, ways: Counter[int]) -> None:
        self._at_least = [
            sum(n for sent, n in ways.items() if sent >= least) / ways.total()
            for least in range(max(0, *ways) + 1)
        ]

    def chances(self, lead: int, *, wins_draws: bool) -> tuple[float, float]:
        """Of a victory and of a defeat."""
        holds = self._reaches(-lead)
        return holds if wins_draws else self._reaches(1 - lead), 1 - holds

    def _reaches(self, needed: int) -> float:
        return 1.0 if needed <= 0 else self._at_least[needed] if needed < len(self._at_least) else 0.0


_ONE_DIE = Help(Counter(FACES))


def help_for(state: State, player: Player, token: int | None) -> Help:
    plain = not (state.setup.modules or state.setup.scenario or player.used)
    return _ONE_DIE if plain else Help(help_to_come(state, player, token))
