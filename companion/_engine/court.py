"""A season's second step: taking turns to place dice on the advisors."""

from companion._engine import rules
from companion._engine.effects import Moment
from companion._engine.events import Placed
from companion._engine.moments import happen, happen_to
from companion._engine.placement import WhichAdvisor
from companion._engine.position import Player, Visit
from companion._engine.questions import Flow, offer
from companion._engine.rules import Rule
from companion._engine.stock import NOTHING, Stock
from companion._engine.table import Table


def influence_advisors(table: Table) -> Flow[None]:
    position = table.position
    waiting = position.in_turn_order()
    while waiting:
        player = waiting.pop(0)
        question = WhichAdvisor(table, rules.PLACING, (player,))
        place = yield from offer(question, tell_if_forced=True)
        if place is None:
            player.passed = True
            continue
        player.dice -= place.dice
        player.used |= set(place.cards)
        if place.envoy:
            position.envoy = None
        visit = Visit(question.spot(place), player.seat, place.dice, place.token)
        yield from seat_dice(table, player, visit, question.aids(place), Stock(tokens=-place.token))
        if player.dice.own:
            waiting.append(player)
    yield from happen(table, Moment.ALL_PLACED)


def seat_dice(
    table: Table, player: Player, visit: Visit, aids: tuple[Rule, ...], spent: Stock = NOTHING
) -> Flow[None]:
    table.position.court += (visit,)
    placed = Placed(
        rules.PLACING, player.seat, spent, advisor=table.advisor(visit.spot), dice=visit.dice, aids=aids
    )
    table.log(placed)
    yield from happen_to(table, player, Moment.PLACED, placed)
