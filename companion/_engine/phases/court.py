"""A season's second step: taking turns to place dice on the advisors."""

from companion._engine.model import rules
from companion._engine.model.effects import Moment
from companion._engine.model.events import Placed
from companion._engine.model.position import Player, Visit
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.model.stock import NOTHING, Stock
from companion._engine.phases.placement import WhichAdvisor
from companion._engine.play.moments import at, happen_to
from companion._engine.play.questions import Flow, offer
from companion._engine.play.steps import Steps, step, take_turns


def influence_advisors(state: State) -> Steps:
    players = state.position.players.values()
    if placing := [player.seat for player in players if player.dice.own and not player.passed]:
        return step(take_turns, _place, placing), influence_advisors
    return (at(Moment.ALL_PLACED),)


def _place(state: State, player: Player, queue: tuple[str, ...]) -> Flow[None]:
    question = WhichAdvisor(state, rules.PLACING, (player,), queue=queue)
    place = yield from offer(question, tell_if_forced=True)
    if place is None:
        player.passed = True
        return
    player.dice -= place.dice
    if place.cards:
        player.used |= set(place.cards)
    if place.envoy and state.position.envoy == player.seat:
        state.position.envoy = None
    visit = Visit(question.spot(place), player.seat, place.dice, place.token)
    spent = Stock(tokens=-1) if place.token else NOTHING
    yield from place_dice(state, player, visit, question.aids(place), spent)


def place_dice(
    state: State, player: Player, visit: Visit, aids: tuple[Rule, ...], spent: Stock = NOTHING
) -> Flow[None]:
    state.position.court += (visit,)
    placed = Placed(
        rules.PLACING, player.seat, spent, advisor=state.advisor(visit.spot), dice=visit.dice, aids=aids
    )
    state.log(placed)
    if Moment.PLACED in state.hooks(player):
        yield from happen_to(state, player, Moment.PLACED, placed)
