"""The King's three phases: his aid, his reward and his envoy."""

from companion._engine.model import rules
from companion._engine.model.cards import Reward
from companion._engine.model.effects import Quantity, Trait
from companion._engine.model.events import EnvoyGiven, EnvoyLeft, Favoured
from companion._engine.model.position import Player
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.model.stock import Stock
from companion._engine.play.choices import WhichGoods, grant
from companion._engine.play.questions import Flow, ask
from companion._engine.play.steps import ByTracking, Steps, Turn, step
from companion._engine.tracking.light import count_goods
from companion._i18n import N_

_A_GOOD = Reward(any_goods=1)


def kings_aid(state: State) -> Turn:
    position = state.position
    favourites = [player for player in position.in_turn_order() if state.trait(player, Trait.FAVOURED)]
    poorest = favourites or (yield from _poorest(state, rules.AID))
    if len(poorest) > 1:
        return _a_good_each(tuple(player.seat for player in poorest))
    position.favoured = poorest[0].seat
    state.log(Favoured(rules.AID, position.favoured))
    return None


def _a_good_each(seats: tuple[str, ...]) -> Steps:
    return (ByTracking(full=(step(_take_a_good, seats),), light=(step(_remind_of_the_good, seats),)),)


def _take_a_good(state: State, seats: tuple[str, ...]) -> Turn:
    players = state.position.players
    take = yield from ask(WhichGoods(state, rules.AID, tuple(players[seat] for seat in seats), _A_GOOD))
    state.give(players[take.seat], take.goods, rules.AID)
    return _a_good_each(tuple(seat for seat in seats if seat != take.seat)) if len(seats) > 1 else None


def _remind_of_the_good(state: State, seats: tuple[str, ...]) -> Flow[None]:
    for seat in seats:
        yield from grant(state, state.position.players[seat], _A_GOOD, rules.AID)


def kings_reward(state: State) -> None:
    most = max(len(player.buildings) for player in state.position.playing())
    for player in _with_buildings(state, most):
        if points := max(0, 1 + state.bonus(player, Quantity.KINGS_REWARD)):
            state.give(player, Stock(vp=points), rules.REWARD)
        else:
            state.note(rules.REWARD, player, N_("{name} gets no reward this year"))


def kings_envoy(state: State) -> Flow[None]:
    position = state.position
    if position.envoy:
        state.log(EnvoyLeft(rules.ENVOY, position.envoy))
    position.envoy = None
    poorest = yield from _poorest(state, rules.ENVOY)
    position.envoy = poorest[0].seat if len(poorest) == 1 else None
    state.log(EnvoyGiven(rules.ENVOY, position.envoy))


def _with_buildings(state: State, number: int) -> list[Player]:
    """The players with so many buildings, or only the one whose card wins such a tie."""
    tied = [player for player in state.position.in_turn_order() if len(player.buildings) == number]
    return [player for player in tied if state.trait(player, Trait.WINS_TIES)] or tied


def _poorest(state: State, rule: Rule) -> Flow[list[Player]]:
    """The players with the fewest buildings, and of those the fewest goods."""

    def tied() -> list[Player]:
        fewest = min(len(player.buildings) for player in state.position.playing())
        return _with_buildings(state, fewest)

    yield from count_goods(state, lambda: tied() if len(tied()) > 1 else [], rule)
    players = tied()
    least = min(player.stock.goods for player in players)
    return [player for player in players if player.stock.goods == least]
