"""What a player can expect from the rest of the game, with the buildings that they have or might put up."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, Protocol

from companion._engine.model import rules
from companion._engine.model.box import SetUp
from companion._engine.model.cards import Building, Card
from companion._engine.model.effects import Hook, Income, Moment, Quantity, Scene, Trait
from companion._engine.model.events import Built
from companion._engine.model.position import YEARS, Phase, Player, Position, Snapshot
from companion._engine.model.state import State
from companion._engine.model.stock import Stock
from companion._engine.phases.province import payments
from companion._engine.phases.recruiting import SOLDIER_PRICE
from companion._rival.holding import GUARD, packed
from companion._rival.threat import bonus_of, help_for, threat_of


class Stage(IntEnum):
    """The moments of a year at which a position is valued."""

    NEW_YEAR = 0
    SPRING = 1
    SPRING_BUILT = 2
    SPRING_OVER = 3
    SUMMER_BUILT = 4
    SUMMER_OVER = 5
    AUTUMN_BUILT = 6
    AUTUMN_OVER = 7


BEGINS = {
    Phase.AID: Stage.NEW_YEAR,
    Phase.SPRING: Stage.SPRING,
    Phase.REWARD: Stage.SPRING_OVER,
    Phase.SUMMER: Stage.SPRING_OVER,
    Phase.ENVOY: Stage.SUMMER_OVER,
    Phase.AUTUMN: Stage.SUMMER_OVER,
    Phase.RECRUITING: Stage.AUTUMN_OVER,
    Phase.WINTER: Stage.AUTUMN_OVER,
}
BUILT = {Phase.SPRING: Stage.SPRING_BUILT, Phase.SUMMER: Stage.SUMMER_BUILT, Phase.AUTUMN: Stage.AUTUMN_BUILT}


class Mind(Hashable, Protocol):
    @property
    def spite(self) -> float:
        """How much an opponent's loss at court counts, against a gain of one's own."""

    def appraiser(self, outlook: "Outlook", /) -> Callable[[int], float]:
        """For a holding, the VP that are still to come."""


class Opponents(NamedTuple):
    fewest_buildings: int
    most_buildings: int
    best_lead: int
    """The strongest one's, over the average enemy."""


POINTS = 3
"""In VP. The network learns best from numbers near 1."""


class Odds(NamedTuple):
    victory: float
    defeat: float
    points: float
    """Roughly what the battle brings on average, in `POINTS`."""
    lead: int


class View:
    """A stage of the game as one player sees it. It holds no counts, so it lasts while those change."""

    def __init__(
        self, mind: Mind, setup: SetUp, bare: Snapshot, seat: str, stage: Stage, opponents: Opponents
    ) -> None:
        self.mind, self.stage, self.opponents = mind, stage, opponents
        self.state = state = State(setup, Position.of(bare))
        position = state.position
        self.player = player = position.players[seat]
        self.year = YEARS if state.trait(player, Trait.ENDS_THE_GAME) else position.year
        """The last one, if the game is about to be cut short."""
        self.threat = threat_of(setup, position.year, position.destiny)
        self.help = help_for(state, player, None)
        self.kept: dict[object, Any] = {}
        """What others have worked out from this view."""
        self._outlooks: dict[tuple[frozenset[Building], bool], Outlook] = {}

    def outlook(self, buildings: frozenset[Building], *, envoy: bool) -> "Outlook":
        if (buildings, envoy) not in self._outlooks:
            self._outlooks[buildings, envoy] = Outlook(self, buildings, envoy)
        return self._outlooks[buildings, envoy]


_view = lru_cache(maxsize=32)(View)


def outlook_of(
    mind: Mind, state: State, seat: str, stage: Stage, building: tuple[str, ...] = ()
) -> "Outlook":
    """`building` are the seats that are expected to put up one more before that stage."""
    position = state.position
    threat = threat_of(state.setup, position.year, position.destiny)
    player, others = position.players[seat], [one for one in position.in_turn_order() if one.seat != seat]
    counts = [len(one.buildings) + (one.seat in building) for one in others]
    leads = [one.stock.soldiers + threat.mean_lead(state.cards_of(one)) for one in others]
    players = {one: Player(one, "") for one in sorted(position.order)}
    players[seat] = Player(
        seat,
        "",
        sheet=player.sheet,
        buildings=player.buildings,
        governor=player.governor,
        patron=player.patron,
        soldier_tokens=player.soldier_tokens,
    )
    bare = Position(
        players,
        tuple(players),
        position.year,
        favoured=position.favoured if stage is Stage.SPRING else None,
        destiny=position.destiny,
        drawn=position.drawn,
        pieces=tuple(piece for piece in position.pieces if piece.spot is None),
    )
    opponents = Opponents(min(counts, default=0), max(counts, default=0), round(max(leads, default=0)))
    view = _view(mind, state.setup, bare.snapshot(), seat, stage, opponents)
    return view.outlook(frozenset(player.buildings), envoy=position.envoy == seat)


class Plot(NamedTuple):
    building: Building
    costs: list[int]
    vp: int


class Outlook:
    def __init__(self, view: View, buildings: frozenset[Building], envoy: bool) -> None:
        self.view, self.buildings, self.envoy = view, buildings, envoy
        player = view.player
        self.standing = tuple(one for row in player.sheet for one in row if one in buildings)
        self.cards: tuple[Card, ...] = (*self.standing, *view.state.cards_of(player)[len(player.buildings) :])
        self.wins_draws = bool(self._with(Trait.WINS_DRAWS))
        self._values: dict[int, float] = {}
        self._best: dict[int, float] = {}
        self._odds: dict[int, Odds] = {}

    def value(self, holding: int) -> float:
        if holding not in self._values:
            self._values[holding] = self._appraise(holding)
        return self._values[holding]

    def before_building(self, holding: int, turns: int = 1) -> float:
        """With so many buildings still allowed, and one more for the envoy."""
        if (key := holding * 4 + turns) in self._best:
            return self._best[key]
        best = self.value(holding)
        if turns or self.envoy:
            for plot in self.plots:
                best = max(best, self.by_building(plot, holding, turns))
        self._best[key] = best
        return best

    def by_building(self, plot: Plot, holding: int, turns: int) -> float:
        best = float("-inf")
        for cost in plot.costs:
            if (holding - cost) & GUARD == GUARD:
                after = self.view.outlook(self.buildings | {plot.building}, envoy=self.envoy and turns > 0)
                best = max(best, plot.vp + after.before_building(holding - cost, max(0, turns - 1)))
        return best

    def worth_building(self, holding: int, turns: int) -> Building | None:
        """What `before_building` would put up first."""
        best = max(self.plots, key=lambda plot: self.by_building(plot, holding, turns), default=None)
        return (
            best.building if best and self.by_building(best, holding, turns) > self.value(holding) else None
        )

    @cached_property
    def plots(self) -> list[Plot]:
        state, player = self.view.state, self._owner()
        return [
            Plot(
                one, [packed(cost) for cost in payments(state, player, one)], one.vp + self._tip(player, one)
            )
            for one in player.next_buildings()
        ]

    @cached_property
    def soldier_price(self) -> int:
        scenes = (Scene(self.view.state, self._owner(), card) for card in self._with(Quantity.SOLDIER_PRICE))
        return max(1, SOLDIER_PRICE + sum(bonus_of(scene, Quantity.SOLDIER_PRICE) for scene in scenes))

    def _owner(self) -> Player:
        return replace(self.view.player, buildings=self.standing)

    def _with(self, hook: Hook) -> list[Card]:
        return [card for card in self.cards if hook in _hooks(card)]

    def leads(self, soldiers: int) -> list[int]:
        return [lead + soldiers for lead in self.view.threat.leads(self.cards, has_soldiers=soldiers > 0)]

    def odds(self, soldiers: int) -> Odds:
        if soldiers not in self._odds:
            threat, leads = self.view.threat, self.leads(soldiers)
            victory = defeat = points = 0.0
            for n, likelihood in enumerate(threat.likelihoods):
                won, lost = self.view.help.chances(leads[n], wins_draws=self.wins_draws)
                prize, stake = self._stakes[n]
                victory, defeat = victory + likelihood * won, defeat + likelihood * lost
                points += likelihood * (won * prize - lost * stake)
            self._odds[soldiers] = Odds(victory, defeat, points / POINTS, round(threat.mean(leads)))
        return self._odds[soldiers]

    @cached_property
    def _appraise(self) -> Callable[[int], float]:
        return self.view.mind.appraiser(self)

    @cached_property
    def _stakes(self) -> list[tuple[float, float]]:
        """For each attack, roughly what a victory brings and what a defeat costs."""
        later = self.view.year < YEARS
        falling = (one for one in self.standing if Trait.INDESTRUCTIBLE not in _hooks(one))
        top = max(falling, key=lambda one: one.column, default=None)
        ruin = max(top.vp, top.cost.goods * later) if top else 0
        found = []
        for enemies in self.view.threat.enemies:
            prize = stake = 0.0
            for enemy in enemies:
                reward, penalty = enemy.reward, enemy.penalty
                prize += reward.fixed.vp + 0.75 * later * (reward.fixed.goods + reward.any_goods)
                stake += penalty.fixed.vp + penalty.buildings * ruin
                stake += 0.75 * later * min(1, penalty.fixed.goods + penalty.any_goods)
            found.append((prize, stake))
        return found

    def _tip(self, player: Player, building: Building) -> int:
        """The VP that cards pay as it is built."""
        points = 0
        for card in (*self.cards, building):
            for one in card.effects if Moment.BUILT in _hooks(card) else ():
                cause = Built(rules.BUILDING, player.seat, building=building, envoy=False)
                scene = Scene(self.view.state, player, card, cause)
                if isinstance(one, Income) and one.hook is Moment.BUILT and (not one.when or one.when(scene)):
                    gain = one.gain(scene) if callable(one.gain) else one.gain
                    points += gain.vp if isinstance(gain, Stock) else 0
        return points


@lru_cache(maxsize=1024)
def _hooks(card: Card) -> frozenset[Hook | None]:
    return frozenset(effect.hook for effect in card.effects)
