"""A season's third step: the advisors pay. Also the tiles that change what they pay."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from companion._engine.model import rules
from companion._engine.model.cards import Advisor, Spot
from companion._engine.model.effects import Moment, Quantity, Scene
from companion._engine.model.entries import DrawTile
from companion._engine.model.events import Event
from companion._engine.model.messages import Message
from companion._engine.model.position import Player, Visit
from companion._engine.model.refusals import IllegalMove, illegal
from companion._engine.model.state import State
from companion._engine.model.stock import Stock
from companion._engine.play.chance import Draw
from companion._engine.play.choices import grant
from companion._engine.play.moments import happen_to
from companion._engine.play.questions import Flow, Question, ask, in_turn
from companion._engine.play.steps import Step, Steps
from companion._engine.play.turn_order import ask_order_for
from companion._i18n import N_

_RANK = attrgetter("spot.rank")


@dataclass(frozen=True)
class _PayVisits:
    """The step that pays these visits, all of one rank. While the turn order is unknown, all are open."""

    visits: tuple[Visit, ...]

    def __call__(self, state: State) -> Flow[None]:
        return in_turn(state, self.pay_to)

    def pay_to(self, state: State, player: Player) -> Flow[None]:
        for visit in self.visits:
            if visit.seat == player.seat:
                yield from pay_visit(state, player, state.advisor(visit.spot))


def advisors_pay(state: State) -> Steps:
    """The steps that pay every visit, from the lowest rank up, and within a rank in turn order."""
    position, steps = state.position, list[Step]()
    visits = [visit for seat in position.order for visit in position.court if visit.seat == seat]
    for _rank, alike in groupby(sorted(visits, key=_RANK), _RANK):
        payments = _PayVisits(tuple(alike))
        if position.order_known:
            steps += [_PayVisits((visit,)) for visit in payments.visits]
        else:
            seats = [seat for seat in position.order if any(one.seat == seat for one in payments.visits)]
            steps += [*ask_order_for(payments.pay_to, seats), payments]
    return tuple(steps)


def unpaid_visits(state: State, to_come: Steps) -> list[Visit]:
    """The visits that these steps would pay."""
    steps = advisors_pay(state) if advisors_pay in to_come else to_come
    return [visit for one in steps if isinstance(one, _PayVisits) for visit in one.visits]


def pay_visit(state: State, player: Player, advisor: Advisor) -> Flow[None]:
    """Pay the advisor's reward, and then the cards that react to a visit."""
    yield from pay(state, player, advisor)
    yield from happen_to(state, player, Moment.ADVISOR_PAID, Event(advisor, player.seat))


def pay(state: State, player: Player, advisor: Advisor) -> Flow[None]:
    """Pay the advisor's reward and, if that brought soldiers, the further ones that cards add."""
    before = len(state.events)
    if advisor.pay:
        yield from advisor.pay(Scene(state, player, advisor)) or ()
    else:
        yield from grant(state, player, advisor.reward, advisor)
    paid = (event for event in state.events[before:] if event.rule is advisor and event.seat == player.seat)
    if any(event.change.soldiers > 0 for event in paid):
        for card, more in state.bonuses(player, Quantity.ADVISOR_SOLDIERS):
            state.give(player, Stock(soldiers=more), card)


def pay_lowest_free(scene: Scene, above: int = 0) -> Flow[None]:
    """Pay the reward of the lowest advisor whom nobody has influenced."""
    state = scene.state
    for advisor in state.court()[above:]:
        if not state.position.visits(advisor.spot):
            message = N_("{name} gets the reward of the {advisor} ({rule})")
            state.note(scene.card, scene.player, message, advisor=advisor)
            return (yield from pay(state, scene.player, advisor))
    return None


class WhichTile(Question[DrawTile]):
    kinds = (DrawTile,)

    def wording(self) -> Message:
        if self.state.position.leaving_light:
            return Message("Tap each tile that lies on the court")
        return Message("Draw an advisor tile")

    def chance(self) -> Draw[DrawTile]:
        return Draw(dict.fromkeys(self.legal(), 1))

    def candidates(self) -> Iterable[DrawTile]:
        return map(DrawTile, self.state.box.tiles)

    def objection(self, entry: DrawTile) -> IllegalMove | None:
        tile = self.state.box.tiles.get(entry.rank)
        if tile is None:
            return illegal("No tile has rank {rank}.", self.rule, rank=entry.rank)
        if tile in self.state.position.tiles:
            return illegal("The {advisor}'s tile is already on the court.", self.rule, advisor=tile)
        return None


def draw_tile(state: State) -> Flow[Advisor]:
    """Ask for a tile, and put it on the court."""
    entry = yield from ask(WhichTile(state, rules.TILES, ()))
    tile = state.box.tiles[entry.rank]
    state.position.tiles += (tile,)
    return tile


def lay_tile(state: State) -> Flow[None]:
    drawing = state.plays_with(rules.TILES) and not state.plays_with(rules.INVERTED_TILES)
    if drawing and len(state.position.tiles) < len(state.box.tiles):
        tile = yield from draw_tile(state)
        state.note(tile, None, N_("New tile on {rank}, {rule}: {text}"), rank=tile.rank)


def retire_tile(state: State) -> None:
    """With inverted tiles, remove the highest tile that was influenced, or else the lowest."""
    position = state.position
    influenced = [tile for tile in position.tiles if position.visits(Spot(tile.rank))]
    if position.tiles and state.plays_with(rules.INVERTED_TILES):
        rank = attrgetter("rank")
        tile = max(influenced, key=rank) if influenced else min(position.tiles, key=rank)
        position.tiles = tuple(other for other in position.tiles if other is not tile)
        position.lift_all(tile)
        message = N_("The tile on {rank}, {advisor}, leaves the court")
        state.note(rules.INVERTED_TILES, None, message, rank=tile.rank, advisor=tile)
