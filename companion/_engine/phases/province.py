"""A season's last step, building, and the loss of a building in winter."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from companion._engine.model import rules
from companion._engine.model.cards import Building, Card
from companion._engine.model.dice import NO_DICE
from companion._engine.model.effects import Discount, Moment, Payments, Scene, Trait
from companion._engine.model.entries import Build, Pass, spelled
from companion._engine.model.events import Built, Destroyed
from companion._engine.model.messages import Message, all_of
from companion._engine.model.position import Player, in_sheet_order
from companion._engine.model.refusals import IllegalMove, illegal
from companion._engine.model.state import State
from companion._engine.model.stock import NOTHING, Stock
from companion._engine.phases.placement import lacks_the_envoy
from companion._engine.play.moments import happen
from companion._engine.play.options import Option, choose
from companion._engine.play.questions import Flow, Question, offer
from companion._engine.play.steps import Steps, step, take_turns
from companion._engine.play.turn_order import ask_order_for
from companion._i18n import N_


def payments(state: State, player: Player, building: Building) -> list[Stock]:
    """Each way in which this player may pay for the building, whether or not they can afford it."""
    discounts = (discount.off(building) for _card, discount in state.effects(player, Discount))
    ways = [(building.cost - sum(discounts, NOTHING)).floored()]
    for _card, effect in state.effects(player, Payments):
        ways = list(dict.fromkeys(way for cost in ways for way in effect.ways(building, cost)))
    return ways


def cost_for(state: State, player: Player, building: Building) -> Stock:
    """The payment that the player comes nearest to affording."""
    return _nearest(player, payments(state, player, building))


def _nearest(player: Player, ways: list[Stock]) -> Stock:
    return min(ways, key=lambda cost: player.lacks(cost).goods)


def no_plot_for(player: Player, building: Building) -> IllegalMove | None:
    """Refuse a building that is not on the player's sheet, or stands already. That cannot be overruled."""
    if not any(building in row for row in player.sheet):
        reason = Message("{name}'s province has no {building}.", name=player.name, building=building)
    elif building in player.buildings:
        reason = Message("{name} already owns the {building}.", name=player.name, building=building)
    else:
        return None
    return IllegalMove(reason, rules.BUILDING)


def against_building(state: State, player: Player, building: Building) -> IllegalMove | None:
    """What keeps this player from this building, whoever's turn it is."""
    if refusal := no_plot_for(player, building):
        return refusal
    if gap := player.gap_before(building):
        reason = Message("The {gap} must stand before the {building}.", gap=gap, building=building)
    elif missing := player.lacks(cost := cost_for(state, player, building)):
        reason = Message(
            "The {building} costs {cost}, and {name} is short of {missing}.",
            building=building,
            cost=cost,
            name=player.name,
            missing=missing,
        )
    else:
        return None
    return IllegalMove(reason, rules.BUILDING)


@dataclass(eq=False)
class WhichBuilding(Question[Build]):
    envoy: bool = False
    """Whether this is the second building, which takes the envoy."""
    kinds = (Build,)
    optional = True

    def wording(self) -> Message:
        if self.envoy:
            return Message("{name}: spend the envoy to build again", name=self.player.name)
        if isinstance(self.rule, Card):
            return Message("{name}: build again ({card})", name=self.player.name, card=self.rule)
        return Message("{name}: build", name=all_of(player.name for player in self.players))

    def candidates(self) -> Iterator[Build]:
        for player in self.players:
            yield from (Build(player.seat, one.id, self.envoy) for one in player.next_buildings())

    def objection(self, entry: Build) -> IllegalMove | None:
        player = self.state.position.players[entry.seat]
        if entry.envoy and self.state.position.envoy != entry.seat:
            return lacks_the_envoy(player)
        if entry.envoy and not self.envoy:
            return illegal("This building needs no envoy.", rules.ENVOY)
        if self.envoy and not entry.envoy:
            return illegal("A second building in one season takes the envoy.", rules.ENVOY)
        building = self.state.box.buildings.get(entry.building)
        if not building:
            return self.state.box.no_such_building(entry.building)
        return against_building(self.state, player, building)

    def fatal_objection(self, entry: Build) -> IllegalMove | None:
        return no_plot_for(self.state.position.players[entry.seat], self.state.box.building(entry.building))


def is_a_payment(question: Question[Any]) -> bool:
    """Whether it asks with which goods a building is paid for."""
    return isinstance(question.rule, Building) and question.rule not in question.player.buildings


def can_build(state: State, player: Player) -> bool:
    return any(against_building(state, player, building) is None for building in player.next_buildings())


def buildings_allowed(state: State, player: Player) -> int:
    """How many buildings the player may put up this season without the envoy."""
    return 2 if state.trait(player, Trait.EXTRA_BUILDING) else 1


def construct_buildings(state: State) -> Steps:
    position = state.position
    for player in position.players.values():
        player.dice = NO_DICE
    return *ask_order_for(_trial_turn, position.order), _building_round


def _building_round(state: State) -> Steps:
    question_for = _ask_the_first if state.position.builds_in_turn else _ask_all
    return (step(take_turns, question_for, _build_and_go_on, state.position.order),)


def _ask_the_first(state: State, queue: tuple[str, ...]) -> WhichBuilding:
    return WhichBuilding(state, rules.BUILDING, (state.position.players[queue[0]],), queue=queue)


def _ask_all(state: State, queue: tuple[str, ...]) -> WhichBuilding:
    """Ask all who can build. Whoever can afford nothing waits, because a card may yet bring them a good."""
    waiting = tuple(state.position.players[seat] for seat in queue)
    if not state.position.follows_goods:
        return WhichBuilding(state, rules.BUILDING, waiting)
    able = tuple(player for player in waiting if can_build(state, player))
    return WhichBuilding(state, rules.BUILDING, able or waiting[:1], queue=queue)


def _trial_turn(state: State, player: Player) -> Flow[None]:
    """One player's building, for finding out whether the turn order matters."""
    entry = yield WhichBuilding(state, rules.BUILDING, (player,))
    yield from _build_and_go_on(state, player, entry)


def _build_and_go_on(state: State, player: Player, first: Build | Pass) -> Flow[None]:
    if isinstance(first, Pass):
        return
    extra = state.trait(player, Trait.EXTRA_BUILDING)
    yield from _build(state, player, first)
    # The extra building that is free comes before the one that costs the envoy.
    for rule in filter(None, (extra, rules.ENVOY)):
        if rule is rules.ENVOY and state.position.envoy != player.seat:
            break
        build = yield from offer(WhichBuilding(state, rule, (player,), envoy=rule is rules.ENVOY))
        if build is None:
            break
        yield from _build(state, player, build)


def _build(state: State, player: Player, entry: Build) -> Flow[None]:
    building = state.box.building(entry.building)
    ways = payments(state, player, building)
    price = _nearest(player, ways)
    # An overruled building is put up although its price is lacking.
    if len(ways) > 1 and player.goods_known and not player.lacks(price):
        options = [Option(building, spelled(cost), None, cost) for cost in ways]
        paid = yield from choose(Scene(state, player, building), N_("{name}: pay for the {card}"), options)
        if paid is None or building in player.buildings:
            return  # A correction has taken the means away, or added the building.
        price = paid.price
    put_up(player, building)
    player.built += (building,)
    if entry.envoy and state.position.envoy == player.seat:
        state.position.envoy = None
    change = Stock(vp=building.vp) - price
    built = Built(rules.BUILDING, player.seat, change, building=building, envoy=entry.envoy)
    state.log(built)
    yield from happen(state, Moment.BUILT, built)


def put_up(player: Player, building: Building) -> None:
    player.buildings = in_sheet_order((*player.buildings, building))


def pull_down(player: Player, building: Building) -> None:
    player.buildings = tuple(other for other in player.buildings if other is not building)


def building_to_fall(buildings: Iterable[Building]) -> Building | None:
    """The one that a defeat destroys: the rightmost, and of those the topmost. Give them in sheet order."""
    destructible = (building for building in buildings if not building.has(Trait.INDESTRUCTIBLE))
    return max(destructible, key=lambda building: building.column, default=None)


def destroy_building(state: State, player: Player) -> None:
    if player.seat not in state.position.retired and (building := building_to_fall(player.buildings)):
        pull_down(player, building)
        state.log(Destroyed(rules.DESTRUCTION, player.seat, Stock(vp=-building.vp), building=building))
