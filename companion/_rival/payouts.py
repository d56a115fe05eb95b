"""Finds what advisors and cards would pay, by letting the engine run them on a copy."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial

from companion._engine.model.box import SetUp
from companion._engine.model.cards import Advisor, Building, Card, Power
from companion._engine.model.effects import Moment, Quantity
from companion._engine.model.entries import Entry
from companion._engine.model.events import Event
from companion._engine.model.position import Phase, Piece, Player, Position
from companion._engine.model.state import State
from companion._engine.model.stock import Stock
from companion._engine.phases.advisors import pay_visit
from companion._engine.play.moments import happen_to
from companion._engine.play.options import WhichOption
from companion._engine.play.questions import Flow, advance
from companion._engine.tracking.visits import arrive
from companion._rival.holding import Gain, packed, rough_worth

_AMPLE = Stock(3, 3, 3, 3, 3)
"""Enough to be offered every deal."""
_AT_COURT = (Moment.PLACED, Moment.ADVISOR_PAID, Quantity.ADVISOR_SOLDIERS, Quantity.TOKENS_FOR_A_PEEK)


def endings(
    start: Callable[[], tuple[State, Flow[None]]], seat: str, given: tuple[Entry, ...] = ()
) -> Iterator[State]:
    """The state after each way in which the seat can answer a flow. Others give their first answer."""
    state, flow = start()
    question = advance(flow, None)
    for entry in given:
        question = advance(flow, entry)
    while question and (question.chance() or question.player.seat != seat):
        given += (next(question.answers()),)
        question = advance(flow, given[-1])
    if question is None:
        yield state
        return
    answers = list(question.answers())
    if isinstance(question, WhichOption):
        # Deals that differ only in the opponent are alike here.
        alike = {one.change: question.entry(one) for one in question.options()}.values()
        answers = [one for one in answers if one in alike or not isinstance(one, question.kinds)]
    for entry in answers:
        yield from endings(start, seat, (*given, entry))


def gain_of(state: State, seat: str) -> Gain:
    """What a copy's events brought the seat. What they brought the opponents counts against it."""
    own, others = Stock(), 0.0
    for event in state.events:
        if event.seat == seat:
            own += event.change
        else:
            others += rough_worth(event.change)
    return packed(own), own.vp - others / max(1, len(state.position.players) - 1)


def paid_at(
    state: State,
    seat: str,
    moment: Moment,
    prepare: Callable[[State, Player], None] | None = None,
    cause: Event | None = None,
) -> Gain:
    """What the seat's cards pay at a moment, after `prepare` has changed the copy."""
    if moment not in state.hooks(state.position.players[seat]):
        return 0, 0.0

    def start() -> tuple[State, Flow[None]]:
        trial = state.trial()
        if prepare:
            prepare(trial, trial.position.players[seat])
        return trial, happen_to(trial, trial.position.players[seat], moment, cause)

    return gain_of(next(endings(start, seat)), seat)


@lru_cache(maxsize=1024)
def _acts_at_court(card: Card) -> bool:
    return card.has(*_AT_COURT)


def rewards(state: State, player: Player, advisors: Iterable[Advisor]) -> list[tuple[Gain, ...]]:
    """For each advisor, every reward that the player could choose there."""
    position = state.position
    buildings = tuple(filter(_acts_at_court, player.buildings))
    governor, patron, destiny = (
        card if card and _acts_at_court(card) else None
        for card in (player.governor, player.patron, position.destiny)
    )
    seats = tuple(position.players)
    paid_by = _rewards_with(state.setup, seats, player.seat, buildings, governor, patron, destiny)
    return [
        paid_by(one, tuple(piece for piece in position.pieces if piece.spot == one.spot)) for one in advisors
    ]


@lru_cache(maxsize=64)
def _rewards_with(
    setup: SetUp,
    seats: tuple[str, ...],
    seat: str,
    buildings: tuple[Building, ...],
    governor: Power | None,
    patron: Card | None,
    destiny: Power | None,
) -> Callable[[Advisor, tuple[Piece, ...]], tuple[Gain, ...]]:
    """A cached function for an advisor's rewards, in a position with nothing but these cards."""
    players = {one: Player(one, one, _AMPLE) for one in seats}
    players[seat] = Player(seat, seat, _AMPLE, (), buildings, governor, patron)
    table = State(setup, Position(players, seats, phase=Phase.SPRING, destiny=destiny))
    return cache(partial(_try_out, table, seat))


def _try_out(table: State, seat: str, advisor: Advisor, pieces: tuple[Piece, ...]) -> tuple[Gain, ...]:
    def visit(trial: State, player: Player) -> Flow[None]:
        yield from arrive(trial, player, advisor)
        yield from pay_visit(trial, player, advisor)

    def start() -> tuple[State, Flow[None]]:
        trial = table.trial(tiles=(advisor,) if advisor.tile else (), pieces=pieces)
        return trial, visit(trial, trial.position.players[seat])

    return tuple(dict.fromkeys(gain_of(ending, seat) for ending in endings(start, seat)))
