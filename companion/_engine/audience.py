"""A season's third step: the advisors pay. Also the tiles that change what they pay."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion._engine import rules
from companion._engine.cards import Advisor, Spot
from companion._engine.chance import Draw
from companion._engine.effects import Moment, Quantity, Scene
from companion._engine.entries import DrawTile
from companion._engine.events import Event
from companion._engine.messages import Message
from companion._engine.moments import happen_to
from companion._engine.position import Player, Visit
from companion._engine.questions import Flow, Question, ask
from companion._engine.refusals import IllegalMove
from companion._engine.rewards import grant
from companion._engine.steps import Steps
from companion._engine.stock import Stock
from companion._engine.table import Table
from companion._i18n import N_


@dataclass(slots=True)
class _Payment:
    """A step that says whom it pays."""

    visit: Visit
    seat: str

    def __call__(self, table: Table) -> Flow[None]:
        player, advisor = table.position.players[self.seat], table.advisor(self.visit.spot)
        yield from pay(table, player, advisor)
        if Moment.ADVISOR_PAID in table.hooks(player):
            yield from happen_to(table, player, Moment.ADVISOR_PAID, Event(advisor, self.seat))


def advisors_pay(table: Table) -> Steps:
    order = table.position.order
    payments = (_Payment(visit, visit.seat) for visit in table.position.court if visit.seat)
    return tuple(sorted(payments, key=lambda one: (one.visit.spot.rank, order.index(one.seat))))


def unpaid_visits(table: Table, to_come: Steps) -> list[Visit]:
    """Those that these steps would have paid."""
    if advisors_pay in to_come:
        to_come = advisors_pay(table)
    return [one.visit for one in to_come if isinstance(one, _Payment)]


def pay(table: Table, player: Player, advisor: Advisor) -> Flow[None]:
    before = len(table.events)
    if advisor.pay:
        yield from advisor.pay(Scene(table, player, advisor)) or ()
    else:
        yield from grant(table, player, advisor.reward, advisor)
    for card, more in table.bonuses(player, Quantity.ADVISOR_SOLDIERS):
        paid = (
            event for event in table.events[before:] if event.rule is advisor and event.seat == player.seat
        )
        if any(event.change.soldiers > 0 for event in paid):
            table.give(player, Stock(soldiers=more), card)


def pay_lowest_free(scene: Scene, above: int = 0) -> Flow[None]:
    """The reward of the lowest advisor whom nobody has influenced."""
    table = scene.table
    for advisor in table.court()[above:]:
        if not table.position.visits(advisor.spot):
            message = N_("{name} gets the reward of the {advisor} ({rule})")
            table.note(scene.card, scene.player, message, advisor=advisor)
            return (yield from pay(table, scene.player, advisor))
    return None


class WhichTile(Question[DrawTile]):
    kinds = (DrawTile,)

    def wording(self) -> Message:
        return Message("Draw an advisor tile")

    def chance(self) -> Draw[DrawTile]:
        return Draw(dict.fromkeys(self.legal(), 1))

    def candidates(self) -> Iterable[DrawTile]:
        return map(DrawTile, self.table.box.tiles)

    def objection(self, entry: DrawTile) -> IllegalMove | None:
        tile = self.table.box.tiles.get(entry.rank)
        if tile is None:
            return IllegalMove(Message("No tile has rank {rank}.", rank=entry.rank), self.rule)
        if tile in self.table.position.tiles:
            return IllegalMove(
                Message("The {advisor}'s tile is already on the court.", advisor=tile), self.rule
            )
        return None


def lay_tile(table: Table) -> Flow[None]:
    drawing = table.plays_with(rules.TILES) and not table.plays_with(rules.INVERTED_TILES)
    if drawing and len(table.position.tiles) < len(table.box.tiles):
        tile = table.box.tiles[(yield from ask(WhichTile(table, rules.TILES, ()))).rank]
        table.position.tiles += (tile,)
        table.note(tile, None, N_("New tile on {rank}, {rule}: {text}"), rank=tile.rank)


def retire_tile(table: Table) -> None:
    position = table.position
    influenced = [tile for tile in position.tiles if position.visits(Spot(tile.rank))]
    if position.tiles and table.plays_with(rules.INVERTED_TILES):
        tile = max(influenced, key=_rank) if influenced else min(position.tiles, key=_rank)
        position.tiles = tuple(other for other in position.tiles if other is not tile)
        position.lift(*position.pieces_of(tile))
        message = N_("The tile on {rank}, {advisor}, leaves the court")
        table.note(rules.INVERTED_TILES, None, message, rank=tile.rank, advisor=tile)


def _rank(advisor: Advisor) -> int:
    return advisor.rank
