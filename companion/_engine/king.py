"""The King's three phases: his aid, his reward and his envoy."""

from companion._engine import rules
from companion._engine.cards import Reward
from companion._engine.choices import WhichGoods
from companion._engine.effects import Knack, Quantity
from companion._engine.events import EnvoyGiven, EnvoyLeft, Favoured
from companion._engine.light import count_goods
from companion._engine.position import Player
from companion._engine.questions import Flow, ask
from companion._engine.rewards import grant
from companion._engine.rules import Rule
from companion._engine.steps import Steps, Turn, fully_tracked, step
from companion._engine.stock import Stock
from companion._engine.table import Table
from companion._i18n import N_

_A_GOOD = Reward(any_goods=1)


def kings_aid(table: Table) -> Turn:
    position = table.position
    favourites = [player for player in position.in_turn_order() if table.knack(player, Knack.FAVOURED)]
    poorest = favourites or (yield from _poorest(table, rules.AID))
    if len(poorest) > 1:
        return _a_good_each(tuple(player.seat for player in poorest))
    position.favoured = poorest[0].seat
    table.log(Favoured(rules.AID, position.favoured))
    return None


def _a_good_each(seats: tuple[str, ...]) -> Steps:
    return (fully_tracked(step(_take_a_good, seats), otherwise=(step(_tell_of_the_good, seats),)),)


def _take_a_good(table: Table, seats: tuple[str, ...]) -> Turn:
    players = table.position.players
    take = yield from ask(WhichGoods(table, rules.AID, tuple(players[seat] for seat in seats), _A_GOOD))
    table.give(players[take.seat], take.goods, rules.AID)
    return _a_good_each(tuple(seat for seat in seats if seat != take.seat)) if len(seats) > 1 else None


def _tell_of_the_good(table: Table, seats: tuple[str, ...]) -> Flow[None]:
    for seat in seats:
        yield from grant(table, table.position.players[seat], _A_GOOD, rules.AID)


def kings_reward(table: Table) -> None:
    most = max(len(player.buildings) for player in table.position.players.values())
    for player in _with_buildings(table, most):
        if points := max(0, 1 + table.bonus(player, Quantity.KINGS_REWARD)):
            table.give(player, Stock(vp=points), rules.REWARD)
        else:
            table.note(rules.REWARD, player, N_("{name} gets no reward this year"))


def kings_envoy(table: Table) -> Flow[None]:
    position = table.position
    if position.envoy:
        table.log(EnvoyLeft(rules.ENVOY, position.envoy))
    position.envoy = None
    poorest = yield from _poorest(table, rules.ENVOY)
    position.envoy = poorest[0].seat if len(poorest) == 1 else None
    table.log(EnvoyGiven(rules.ENVOY, position.envoy))


def _with_buildings(table: Table, number: int) -> list[Player]:
    tied = [player for player in table.position.in_turn_order() if len(player.buildings) == number]
    return [player for player in tied if table.knack(player, Knack.WINS_TIES)] or tied


def _poorest(table: Table, rule: Rule) -> Flow[list[Player]]:
    def tied() -> list[Player]:
        fewest = min(len(player.buildings) for player in table.position.players.values())
        return _with_buildings(table, fewest)

    if table.position.light:
        yield from count_goods(table, lambda: tied() if len(tied()) > 1 else [], rule)
    players = tied()
    least = min(player.stock.goods for player in players)
    return [player for player in players if player.stock.goods == least]
