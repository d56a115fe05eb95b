"""A season's last step, building, and the loss of a building in winter."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from companion._engine import rules
from companion._engine.cards import Building, Card
from companion._engine.dice import NO_DICE
from companion._engine.effects import Discount, Knack, Moment, Payments, Scene
from companion._engine.entries import Build, Pass, spelled
from companion._engine.events import Built, Destroyed, Passed
from companion._engine.messages import Message, all_of
from companion._engine.moments import happen
from companion._engine.options import Option, choose
from companion._engine.position import Player, in_sheet_order
from companion._engine.questions import Flow, ListedQuestion, offer
from companion._engine.refusals import IllegalMove
from companion._engine.steps import Steps, Turn, step, take_turns
from companion._engine.stock import Stock
from companion._engine.table import Table
from companion._i18n import N_

_entry = cache(Build)


def payments(table: Table, player: Player, building: Building) -> list[Stock]:
    """Each way in which this player may pay, whatever they hold."""
    ways = [_discounted(building, *table.effects(player, Discount))]
    for _card, effect in table.effects(player, Payments):
        ways = list(dict.fromkeys(way for cost in ways for way in effect.ways(building, cost)))
    return ways


@lru_cache(maxsize=1024)
def _discounted(building: Building, *discounts: tuple[Card, Discount]) -> Stock:
    return sum((-discount.off(building) for _card, discount in discounts), building.cost).floored()


def cost_for(table: Table, player: Player, building: Building) -> Stock:
    """The payment that the player comes nearest to affording."""
    return _nearest(player, payments(table, player, building))


def _nearest(player: Player, ways: list[Stock]) -> Stock:
    return ways[0] if len(ways) == 1 else min(ways, key=lambda cost: player.lacks(cost).goods)


def no_plot_for(player: Player, building: Building) -> IllegalMove | None:
    """What not even the table can overrule."""
    if not any(building in row for row in player.sheet):
        reason = Message("{name}'s province has no {building}.", name=player.name, building=building)
    elif building in player.buildings:
        reason = Message("{name} already owns the {building}.", name=player.name, building=building)
    else:
        return None
    return IllegalMove(reason, rules.BUILDING)


def obstacle(table: Table, player: Player, building: Building) -> IllegalMove | None:
    """What keeps this player from this building, whoever's turn it is."""
    if refusal := no_plot_for(player, building):
        return refusal
    if gap := player.gap_before(building):
        reason = Message("The {gap} must stand before the {building}.", gap=gap, building=building)
    elif missing := player.lacks(cost := cost_for(table, player, building)):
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
class WhichBuilding(ListedQuestion[Build]):
    envoy: bool = False
    """Whether this is the second building, which takes the envoy."""
    kinds = (Build,)

    def wording(self) -> Message:
        if self.envoy:
            return Message("{name}: spend the envoy to build again", name=self.player.name)
        if isinstance(self.rule, Card):
            return Message("{name}: build again ({card})", name=self.player.name, card=self.rule)
        return Message("{name}: build", name=all_of(player.name for player in self.players))

    def candidates(self) -> Iterator[Build]:
        for player in self.players:
            yield from (_entry(player.seat, one.id, self.envoy) for one in player.next_buildings())

    def find_legal(self) -> list[Build]:
        table, legal = self.table, []
        for player in self.players:
            if self.envoy and table.position.envoy != player.seat:
                continue
            hooks = table.hooks(player)
            as_printed = Discount not in hooks and Payments not in hooks
            can_pay = player.stock.covers if player.goods_known else player.can_pay
            for building in player.next_buildings():
                if can_pay(building.cost if as_printed else cost_for(table, player, building)):
                    legal.append(_entry(player.seat, building.id, self.envoy))
        return legal

    def objection(self, entry: Build) -> IllegalMove | None:
        player = self.table.position.players[entry.seat]
        if entry.envoy and self.table.position.envoy != entry.seat:
            return IllegalMove(Message("{name} does not hold the envoy.", name=player.name), rules.ENVOY)
        if entry.envoy and not self.envoy:
            return IllegalMove(Message("This building needs no envoy."), rules.ENVOY)
        if self.envoy and not entry.envoy:
            return IllegalMove(Message("A second building in one season takes the envoy."), rules.ENVOY)
        return obstacle(self.table, player, self.table.box.building(entry.building))

    def cannot_stand(self, entry: Build) -> IllegalMove | None:
        return no_plot_for(self.table.position.players[entry.seat], self.table.box.building(entry.building))


def construct_buildings(table: Table) -> Steps:
    position = table.position
    for player in position.players.values():
        player.dice = NO_DICE
    return (
        step(_in_any_order, position.order) if position.light else step(take_turns, _turn, position.order),
    )


def _in_any_order(table: Table, seats: tuple[str, ...]) -> Turn:
    """Without the dice, the turn order is unknown."""
    players = table.position.players
    entry = yield WhichBuilding(table, rules.BUILDING, tuple(players[seat] for seat in seats))
    assert isinstance(entry, Build | Pass)
    if isinstance(entry, Build):
        yield from _build_and_go_on(table, players[entry.seat], entry)
    else:
        table.log(Passed(rules.BUILDING, entry.seat, forced=False))
    waiting = tuple(seat for seat in seats if seat != entry.seat)
    return (step(_in_any_order, waiting),) if waiting else None


def _turn(table: Table, player: Player, queue: tuple[str, ...]) -> Flow[None]:
    question = WhichBuilding(table, rules.BUILDING, (player,), queue=queue)
    if build := (yield from offer(question, tell_if_forced=True)):
        yield from _build_and_go_on(table, player, build)


def _build_and_go_on(table: Table, player: Player, first: Build) -> Flow[None]:
    extra = table.knack(player, Knack.EXTRA_BUILDING)
    yield from _build(table, player, first)
    # The extra building that is free comes before the one that costs the envoy.
    for rule in filter(None, (extra, rules.ENVOY)):
        if rule is rules.ENVOY and table.position.envoy != player.seat:
            break
        build = yield from offer(WhichBuilding(table, rule, (player,), envoy=rule is rules.ENVOY))
        if build is None:
            break
        yield from _build(table, player, build)


def _build(table: Table, player: Player, entry: Build) -> Flow[None]:
    building = table.box.building(entry.building)
    ways = payments(table, player, building)
    price = _nearest(player, ways)
    # An overruled building is put up although its price is lacking.
    if len(ways) > 1 and player.goods_known and not player.lacks(price):
        options = [Option(building, spelled(cost), None, cost) for cost in ways]
        paid = yield from choose(Scene(table, player, building), N_("{name}: pay for the {card}"), options)
        if paid is None or building in player.buildings:
            return  # a correction has come between
        price = paid.price
    put_up(player, building)
    player.built += (building,)
    if entry.envoy and table.position.envoy == player.seat:
        table.position.envoy = None
    change = Stock(vp=building.vp) - price
    built = Built(rules.BUILDING, player.seat, change, building=building, envoy=entry.envoy)
    table.log(built)
    yield from happen(table, Moment.BUILT, built)


def put_up(player: Player, building: Building) -> None:
    player.buildings = in_sheet_order((*player.buildings, building))


def pull_down(player: Player, building: Building) -> None:
    player.buildings = tuple(other for other in player.buildings if other is not building)


def destroy_building(table: Table, player: Player) -> None:
    frail = [building for building in player.buildings if not building.has(Knack.INDESTRUCTIBLE)]
    # `max` keeps the first of equals, and the buildings are in sheet order: so the topmost falls.
    if building := max(frail, key=lambda building: building.column, default=None):
        pull_down(player, building)
        table.log(Destroyed(rules.DESTRUCTION, player.seat, Stock(vp=-building.vp), building=building))
