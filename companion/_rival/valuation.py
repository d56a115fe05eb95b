"""Values a player's position: the VP that are still to come, with their buildings and any they could add."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from companion._engine.model import rules
from companion._engine.model.box import SetUp
from companion._engine.model.cards import Building, Enemy
from companion._engine.model.effects import Moment, Trait
from companion._engine.model.events import Built
from companion._engine.model.position import YEARS, Phase, Player, Position
from companion._engine.model.state import State
from companion._engine.phases.province import building_to_fall, payments
from companion._referee import Reinforcements, reinforcements_to_come
from companion._rival.holding import GUARD, packed
from companion._rival.payouts import paid_at
from companion._rival.threat import BattleEstimate, Threat, threat_of

_LARGEST_ARMY = 14
"""More soldiers than this make no difference."""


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


STAGE_AT_START = {
    Phase.AID: Stage.NEW_YEAR,
    Phase.SPRING: Stage.SPRING,
    Phase.REWARD: Stage.SPRING_OVER,
    Phase.SUMMER: Stage.SPRING_OVER,
    Phase.ENVOY: Stage.SUMMER_OVER,
    Phase.AUTUMN: Stage.SUMMER_OVER,
    Phase.RECRUITING: Stage.AUTUMN_OVER,
    Phase.WINTER: Stage.AUTUMN_OVER,
}
STAGE_AFTER_BUILDING = {
    Phase.SPRING: Stage.SPRING_BUILT,
    Phase.SUMMER: Stage.SUMMER_BUILT,
    Phase.AUTUMN: Stage.AUTUMN_BUILT,
}


Values = Callable[["Valuation"], Callable[[int], float]]
"""Gives, for a province, a function from a holding to the VP that are still to come."""


@dataclass(frozen=True)
class Strategy:
    """How a rival values positions, and how it searches.

    The fields that only steer the search are not compared, so that they do not split the cached valuations.
    """

    values: Values
    seen: Enemy | None = None
    """This year's enemy card, if the player has peeked at it."""
    breadth: int = field(default=0, compare=False)
    """How many splits of the dice are searched. With 0, all are."""
    blocking: float | None = field(default=None, compare=False)
    """What an opponent's loss at court counts against one's own gain. None ignores the opponents."""
    daring: float | None = field(default=None, compare=False)
    """None plays for points, and a number for the win: above 0 it seeks risk, and below 0 it shuns it."""

    def threat(self, setup: SetUp, position: Position) -> Threat:
        """The attacks that the position's year can bring, for all that the player knows."""
        seen = self.seen if self.seen and self.seen.year == position.year else None
        return threat_of(setup, position.year, position.destiny, seen)


def is_last_year(state: State, player: Player) -> bool:
    return state.position.year == YEARS or state.trait(player, Trait.ENDS_THE_GAME) is not None


class Opponents(NamedTuple):
    """All that a valuation knows of the other players."""

    fewest_buildings: int
    most_buildings: int
    best_lead: int
    """The strongest opponent's lead over the average enemy."""


@dataclass
class _BarePosition:
    """A position as a key of the cache. It must not be changed afterwards."""

    position: Position

    def __hash__(self) -> int:
        return hash(tuple(player.buildings for player in self.position.players.values()))


class Viewpoint:
    """A stage of the game as one player sees it. It has no counts, so it stays cached as they change."""

    def __init__(
        self,
        strategy: Strategy,
        setup: SetUp,
        bare: _BarePosition,
        seat: str,
        stage: Stage,
        opponents: Opponents,
    ) -> None:
        self.strategy, self.stage, self.opponents = strategy, stage, opponents
        self.state = state = State(setup, bare.position)
        position = state.position
        self.player = player = position.players[seat]
        self.year = YEARS if is_last_year(state, player) else position.year
        """Counts as the last year if a card is about to end the game."""
        self.threat = strategy.threat(setup, position)
        self._reinforcements: dict[tuple[Building, ...], tuple[Reinforcements, Reinforcements]] = {}
        self.cache: dict[object, Any] = {}
        """For what the network and the season's search work out from this viewpoint."""
        self._valuations: dict[tuple[frozenset[Building], bool], Valuation] = {}

    def reinforcements(self, buildings: tuple[Building, ...]) -> tuple[Reinforcements, Reinforcements]:
        """What winter sends the player with these buildings: with any soldier token, and with the highest."""
        helping = tuple([one for one in buildings if one.has(Trait.OWN_REINFORCEMENTS)])
        if helping not in self._reinforcements:
            state, player = self.state, replace(self.player, buildings=helping)
            self._reinforcements[helping] = (
                reinforcements_to_come(state, player),
                reinforcements_to_come(state, player, max(player.soldier_tokens, default=None)),
            )
        return self._reinforcements[helping]

    def valuation(self, buildings: frozenset[Building], *, envoy: bool) -> "Valuation":
        """The valuation for the player with these buildings."""
        if (buildings, envoy) not in self._valuations:
            self._valuations[buildings, envoy] = Valuation(self, buildings, envoy)
        return self._valuations[buildings, envoy]


_view = lru_cache(maxsize=32)(Viewpoint)


def valuation_of(
    strategy: Strategy, state: State, seat: str, stage: Stage, building: tuple[str, ...] = ()
) -> "Valuation":
    """The valuation of a seat's position. The seats in `building` are expected to build before that stage."""
    position = state.position
    threat = strategy.threat(state.setup, position)
    player, others = position.players[seat], [one for one in position.in_turn_order() if one.seat != seat]
    counts = [len(one.buildings) + (one.seat in building) for one in others]
    leads = [one.stock.soldiers + threat.forces(one).mean_lead for one in others]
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
    view = _view(strategy, state.setup, _BarePosition(bare), seat, stage, opponents)
    return view.valuation(frozenset(player.buildings), envoy=position.envoy == seat)


class BuildOption(NamedTuple):
    """The next building of a row, with each packed way to pay and all VP that building it brings."""

    building: Building
    costs: list[int]
    vp: int


class Valuation:
    """Values holdings for one province at one stage. It caches its results and those after building."""

    def __init__(self, view: Viewpoint, buildings: frozenset[Building], envoy: bool) -> None:
        self.view, self.buildings, self.envoy = view, buildings, envoy
        standing = tuple([one for row in view.player.sheet for one in row if one in buildings])
        self.owner = owner = replace(view.player, buildings=standing)
        self._forces = view.threat.forces(owner)
        self._reinforcements = view.reinforcements(standing)
        self.soldier_price = self._forces.soldier_price
        falling = building_to_fall(standing)
        self._ruin = max(falling.vp, falling.cost.goods if view.year < YEARS else 0) if falling else 0
        """What the building that falls is worth: its VP or, while there is time to rebuild, its price."""
        self._next: dict[tuple[Building, bool], Valuation] = {}
        self._best: dict[int, float] = {}

    def value(self, holding: int) -> float:
        """The VP still to come if nothing more is built at this stage."""
        return self.before_building(holding, -1)  # not even with the envoy

    def before_building(self, holding: int, turns: int = 1) -> float:
        """The VP still to come if the player may build `turns` times, and once more with the envoy."""
        best = self._best.get(key := holding * 4 + turns)
        if best is None:
            best = self._value_of(holding)
            for option in self.build_options if turns + self.envoy > 0 else ():
                for cost in option.costs:
                    if (holding - cost) & GUARD == GUARD:
                        after = self.after(option.building, turns).before_building(holding - cost, turns - 1)
                        best = max(best, option.vp + after)
            self._best[key] = best
        return best

    def after(self, building: Building, turns: int = 1) -> "Valuation":
        """The valuation with one more building. With no turn left, it costs the envoy."""
        key = building, self.envoy and turns > 0
        if key not in self._next:
            self._next[key] = self.view.valuation(self.buildings | {building}, envoy=key[1])
        return self._next[key]

    def by_building(self, option: BuildOption, holding: int, turns: int) -> float:
        """The VP still to come if this is built first. Minus infinity if the holding cannot pay."""
        left = [holding - cost for cost in option.costs if (holding - cost) & GUARD == GUARD]
        after = (self.after(option.building, turns).before_building(one, turns - 1) for one in left)
        return option.vp + max(after, default=float("-inf"))

    @cached_property
    def build_options(self) -> list[BuildOption]:
        state, owner = self.view.state, self.owner
        return [
            BuildOption(one, [*map(packed, payments(state, owner, one))], one.vp + self._vp_for_building(one))
            for one in owner.next_buildings()
        ]

    @cached_property
    def _value_of(self) -> Callable[[int], float]:
        return self.view.strategy.values(self)

    def battle(self, soldiers: int, *, highest_token: bool = False) -> BattleEstimate:
        """Estimate this year's battle with this many soldiers."""
        view, coming = self.view, self._reinforcements[highest_token]
        soldiers = min(soldiers, _LARGEST_ARMY)
        return view.threat.estimate(self._forces, soldiers, coming, self._ruin, view.year < YEARS)

    def _vp_for_building(self, building: Building) -> int:
        """The VP that cards pay at the moment when it is built."""
        state, owner = self.view.state, self.owner
        if not (Moment.BUILT in state.hooks(owner) or building.has(Moment.BUILT)):
            return 0
        built = Built(rules.BUILDING, owner.seat, building=building, envoy=False)
        trial = state.trial()
        trial.position.players[owner.seat].buildings = (*owner.buildings, building)
        return round(paid_at(trial, owner.seat, Moment.BUILT, cause=built)[1])
