"""The King's three phases: his aid, his reward and his envoy."""

from companion._engine import rules
from companion._engine.cards import Reward
from companion._engine.choices import WhichGoods
from companion._engine.events import EnvoyGiven, EnvoyLeft, Favoured
from companion._engine.position import Player, Position
from companion._engine.questions import Flow, ask
from companion._engine.stock import Stock
from companion._engine.table import Table


def kings_aid(table: Table) -> Flow[None]:
    position = table.position
    poorest = _poorest(position)
    if len(poorest) == 1:
        position.favoured = poorest[0].seat
        table.log(Favoured(rules.AID, position.favoured))
        return
    while poorest:
        take = yield from ask(WhichGoods(table, rules.AID, tuple(poorest), Reward(any_goods=1)))
        table.give(position.players[take.seat], take.goods, rules.AID)
        poorest.remove(position.players[take.seat])


def kings_reward(table: Table) -> None:
    players = table.position.in_turn_order()
    most = max(len(player.buildings) for player in players)
    for player in players:
        if len(player.buildings) == most:
            table.give(player, Stock(vp=1), rules.REWARD)


def kings_envoy(table: Table) -> None:
    position = table.position
    if position.envoy:
        table.log(EnvoyLeft(rules.ENVOY, position.envoy))
    poorest = _poorest(position)
    position.envoy = poorest[0].seat if len(poorest) == 1 else None
    table.log(EnvoyGiven(rules.ENVOY, position.envoy))


def _poorest(position: Position) -> list[Player]:
    def wealth(player: Player) -> tuple[int, int]:
        return len(player.buildings), player.stock.goods

    least = min(map(wealth, position.players.values()))
    return [player for player in position.in_turn_order() if wealth(player) == least]
