"""A season's second step: taking turns to place dice on the advisors."""

from companion._engine.model import rules
from companion._engine.model.effects import Moment
from companion._engine.model.events import Placed
from companion._engine.model.position import Player, Visit
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.model.stock import NOTHING, Stock
from companion._engine.phases.placement import WhichAdvisor
from companion._engine.phases.rolling import ROLLING
from companion._engine.phases.unseen import ask_about_the_dice, ask_who_is_blocked
from companion._engine.phases.visits import gather_visits, settle_visits
from companion._engine.play.moments import at, happen_to
from companion._engine.play.questions import Flow, offer
from companion._engine.play.steps import Steps, step, take_turns


def open_the_court(state: State) -> None:
    state.position.court_open, state.position.as_it_lies = True, state.position.by_court


def dice_are_final(state: State) -> Steps:
    return (gather_visits, _after_the_visits) if state.position.as_it_lies else (at(Moment.DICE_FINAL),)


def _after_the_visits(state: State) -> Steps:
    """The table may have gone back to the dice before the first line."""
    return (ask_about_the_dice,) if state.position.as_it_lies else (*ROLLING, dice_are_final)


def influence_advisors(state: State) -> Steps:
    if state.position.as_it_lies:
        return gather_visits, _close_the_court, ask_who_is_blocked, settle_visits, at(Moment.ALL_PLACED)
    players = state.position.players.values()
    if placing := [player.seat for player in players if player.dice.own and not player.passed]:
        return step(take_turns, _place, placing), influence_advisors
    return _close_the_court, at(Moment.ALL_PLACED)


def _close_the_court(state: State) -> None:
    state.position.court_open = False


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
