"""What a phase is made of: steps, which either act at once or are a turn in which someone may be asked.

A step may return further steps, which come next. It holds only what never changes (seats, cards, numbers)
and no `Player`, so a game and its copies can share the steps that they have yet to take.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from types import GeneratorType
from typing import Any, TypeVarTuple, cast

from companion._engine.model.entries import Pass
from companion._engine.model.events import Passed
from companion._engine.model.position import Player, Tracking
from companion._engine.model.state import State
from companion._engine.play.questions import Flow, PlayersTurn, Question, in_turn

Steps = tuple["Step", ...]
Turn = Flow[Steps | None]
"""A step that asks. A copy of the game plays the turn under way again, so it should be short."""
Step = Callable[[State], Turn | Steps | None]
_Args = TypeVarTuple("_Args")


def step(act: Callable[[State, *_Args], Turn | Steps | None], *args: *_Args) -> Step:
    """Bind the arguments that follow the state."""
    return lambda state: act(state, *args)


def run(state: State, *steps: Step) -> Flow[None]:
    """Run the steps as one flow: inside a turn, or to try them out on a copy of the state."""
    for one in steps:
        more = one(state)
        if isinstance(more, GeneratorType):
            more = yield from more
        if more:
            yield from run(state, *cast(Steps, more))


def turn_by_turn(state: State, turn: PlayersTurn) -> Steps:
    """A step for each player's turn. While the turn order is not known, one step in which all are open."""
    if not state.position.order_known:
        return (step(in_turn, turn, ()),)
    return tuple(step(in_turn, turn, (seat,)) for seat in state.position.order)


def take_turns(
    state: State,
    question_for: Callable[[State, tuple[str, ...]], Question[Any]],
    act: Callable[[State, Player, Any], Flow[None] | None],
    waiting: Collection[str],
) -> Turn:
    """A round in which each waiting seat moves or passes once, by the turn order as it stands.

    `question_for` asks the front of the queue, but a later seat may answer: while the order is unknown, or by
    overruling. `act` then carries out the move or the pass.
    """
    queue = tuple(seat for seat in state.position.order if seat in waiting)
    if not queue:
        return None
    question = question_for(state, queue)
    entry = yield question
    if isinstance(entry, Pass):
        state.log(Passed(question.rule, entry.seat, forced=entry.forced))
    yield from act(state, state.position.players[entry.seat], entry) or ()
    return (step(take_turns, question_for, act, [seat for seat in waiting if seat != entry.seat]),)


class ByTracking:
    """A part of a phase whose steps depend on the way of tracking.

    Court tracking takes the steps of full tracking, unless it has its own. If the table switches while the
    part is under way, its remaining steps are dropped and it starts again with those of the new mode.
    """

    def __init__(self, *, full: Steps = (), court: Steps | None = None, light: Steps = ()) -> None:
        self.steps = {
            Tracking.FULL: full,
            Tracking.COURT: full if court is None else court,
            Tracking.LIGHT: light,
        }

    def __call__(self, state: State) -> Steps:
        chosen = self.steps[state.position.season_tracking]
        return *chosen, _EndOf(self, chosen)


@dataclass(frozen=True)
class _EndOf:
    """Marks where a `ByTracking` part ends in the agenda, and which of its steps were chosen."""

    part: ByTracking
    chosen: Steps

    def __call__(self, _state: State) -> None:
        return None


def replanned(agenda: Steps, tracking: Tracking) -> Steps | None:
    """The agenda after a switch to this mode, or None if the steps under way suit it as well."""
    # Parts can be nested, and the outermost ends last.
    for place, one in reversed(list(enumerate(agenda))):
        if isinstance(one, _EndOf) and one.part.steps[tracking] != one.chosen:
            return one.part, *agenda[place + 1 :]
    return None
