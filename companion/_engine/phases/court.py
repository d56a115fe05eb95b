"""A season's second step: taking turns to place dice on the advisors."""

from companion._engine.model import rules
from companion._engine.model.effects import Moment
from companion._engine.model.entries import Pass, Place
from companion._engine.model.events import Placed
from companion._engine.model.position import Player, Tracking, Visit
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.model.stock import NOTHING, Stock
from companion._engine.phases.placement import WhichAdvisor
from companion._engine.phases.rolling import ROLLING
from companion._engine.play.moments import at, happen_to
from companion._engine.play.questions import Flow
from companion._engine.play.steps import ByTracking, Steps, step, take_turns
from companion._engine.play.turn_order import forget_order
from companion._engine.tracking.unentered_dice import ask_about_the_dice, ask_who_is_blocked
from companion._engine.tracking.visits import gather_visits, settle_visits


def open_the_court(state: State) -> None:
    state.position.court_open = True


def dice_are_final(state: State) -> Steps:
    """Run the cards that read the dice. Where no dice were entered, their owners are asked.

    This is no `ByTracking` part, because a switch would start it again, and the cards would pay twice.
    """
    by_court = state.position.season_tracking is Tracking.COURT
    return (ask_about_the_dice if by_court else at(Moment.DICE_FINAL),)


def _place_in_rounds(state: State) -> Steps:
    players = state.position.players.values()
    placing = [player.seat for player in players if player.dice.own and not player.passed]
    return (step(take_turns, _ask_to_place, _place, placing), _place_in_rounds) if placing else ()


def _close_the_court(state: State) -> None:
    state.position.court_open = False


def _ask_to_place(state: State, queue: tuple[str, ...]) -> WhichAdvisor:
    return WhichAdvisor(state, rules.PLACING, (state.position.players[queue[0]],), queue=queue)


def _place(state: State, player: Player, place: Place | Pass) -> Flow[None]:
    if isinstance(place, Pass):
        player.passed = True
        return
    question = WhichAdvisor(state, rules.PLACING, (player,))
    player.dice -= place.dice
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
    yield from happen_to(state, player, Moment.PLACED, placed)


roll_the_dice = ByTracking(full=ROLLING, court=(gather_visits, forget_order))

# Visits are gathered here too, for a table that switches to court tracking while it is placing.
influence_advisors = ByTracking(
    full=(_place_in_rounds, _close_the_court, at(Moment.ALL_PLACED)),
    court=(gather_visits, _close_the_court, ask_who_is_blocked, settle_visits, at(Moment.ALL_PLACED)),
)
