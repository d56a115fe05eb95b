"""A season's second step: taking turns to place dice on the advisors."""

from companion._engine import rules
from companion._engine.effects import Moment
from companion._engine.events import Placed
from companion._engine.moments import at, happen_to
from companion._engine.placement import WhichAdvisor
from companion._engine.position import Player, Visit
from companion._engine.questions import Flow, offer
from companion._engine.rules import Rule
from companion._engine.steps import Steps, step, take_turns
from companion._engine.stock import NOTHING, Stock
from companion._engine.table import Table


def influence_advisors(table: Table) -> Steps:
    players = table.position.players.values()
    if placing := [player.seat for player in players if player.dice.own and not player.passed]:
        return step(take_turns, _place, placing), influence_advisors
    return (at(Moment.ALL_PLACED),)


def _place(table: Table, player: Player, queue: tuple[str, ...]) -> Flow[None]:
    question = WhichAdvisor(table, rules.PLACING, (player,), queue=queue)
    place = yield from offer(question, tell_if_forced=True)
    if place is None:
        player.passed = True
        return
    player.dice -= place.dice
    if place.cards:
        player.used |= set(place.cards)
    if place.envoy and table.position.envoy == player.seat:
        table.position.envoy = None
    visit = Visit(question.spot(place), player.seat, place.dice, place.token)
    spent = Stock(tokens=-1) if place.token else NOTHING
    yield from seat_dice(table, player, visit, question.aids(place), spent)


def seat_dice(
    table: Table, player: Player, visit: Visit, aids: tuple[Rule, ...], spent: Stock = NOTHING
) -> Flow[None]:
    table.position.court += (visit,)
    placed = Placed(
        rules.PLACING, player.seat, spent, advisor=table.advisor(visit.spot), dice=visit.dice, aids=aids
    )
    table.log(placed)
    if Moment.PLACED in table.hooks(player):
        yield from happen_to(table, player, Moment.PLACED, placed)
