"""A season's last step, building, and the loss of a building in winter."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion._engine import rules
from companion._engine.cards import Building
from companion._engine.effects import Discount
from companion._engine.entries import Build
from companion._engine.events import Built, Destroyed
from companion._engine.position import Player, in_sheet_order
from companion._engine.questions import Flow, Question, offer
from companion._engine.refusals import IllegalMove
from companion._engine.stock import Stock, in_words
from companion._engine.table import Table
from companion._i18n import _


def cost_for(table: Table, player: Player, building: Building) -> Stock:
    cost = building.cost
    for _card, discount in table.effects(player, Discount):
        cost = (cost - discount.off(building)).floored()
    return cost


def obstacle(table: Table, player: Player, building: Building) -> IllegalMove | None:
    """What keeps this player from this building, whoever's turn it is."""
    if building in player.buildings:
        reason = _("{name} already owns the {building}.", name=player.name, building=building.name)
    elif gap := table.box.gap_before(building, player.buildings):
        reason = _("The {gap} must stand before the {building}.", gap=gap.name, building=building.name)
    elif missing := player.stock.lacks(cost := cost_for(table, player, building)):
        reason = _(
            "The {building} costs {cost}, and {name} is short of {missing}.",
            building=building.name,
            cost=in_words(cost),
            name=player.name,
            missing=in_words(missing),
        )
    else:
        return None
    return IllegalMove(reason, rules.BUILDING)


@dataclass(eq=False)
class WhichBuilding(Question[Build]):
    envoy: bool = False
    """Whether this is the second building, which takes the envoy."""
    kinds = (Build,)

    @property
    def optional(self) -> bool:
        return True

    def prompt(self) -> str:
        if self.envoy:
            return _("{name}: spend the envoy to build again", name=self.player.name)
        return _("{name}: build", name=self.player.name)

    def candidates(self) -> Iterator[Build]:
        for row in self.table.box.sheet:
            if building := next((one for one in row if one not in self.player.buildings), None):
                yield Build(self.player.seat, building.id, self.envoy)

    def objection(self, entry: Build) -> IllegalMove | None:
        if entry.envoy and self.table.position.envoy != entry.seat:
            return IllegalMove(_("{name} does not hold the envoy.", name=self.player.name), rules.ENVOY)
        if entry.envoy and not self.envoy:
            return IllegalMove(_("The season's first building needs no envoy."), rules.ENVOY)
        if self.envoy and not entry.envoy:
            return IllegalMove(_("A second building in one season takes the envoy."), rules.ENVOY)
        return obstacle(self.table, self.player, self.table.box.building(entry.building))


def construct_buildings(table: Table) -> Flow[None]:
    for player in table.position.in_turn_order():
        built = yield from _build(table, player, envoy=False)
        if built and table.position.envoy == player.seat:
            yield from _build(table, player, envoy=True)


def _build(table: Table, player: Player, *, envoy: bool) -> Flow[bool]:
    question = WhichBuilding(table, rules.ENVOY if envoy else rules.BUILDING, (player,), envoy)
    build = yield from offer(question, tell_if_forced=not envoy)
    if build is None:
        return False
    building = table.box.building(build.building)
    change = Stock(vp=building.vp) - cost_for(table, player, building)
    player.buildings = in_sheet_order((*player.buildings, building))
    player.built += (building,)
    if envoy:
        table.position.envoy = None
    table.log(Built(rules.BUILDING, player.seat, change, building=building, envoy=envoy))
    return True


def destroy_building(table: Table, player: Player) -> None:
    # `max` keeps the first of equals, and the buildings are in sheet order: so the topmost falls.
    if building := max(player.buildings, key=lambda building: building.column, default=None):
        player.buildings = tuple(other for other in player.buildings if other is not building)
        table.log(Destroyed(rules.DESTRUCTION, player.seat, Stock(vp=-building.vp), building=building))
