"""The question for the turn order, which court tracking does not know and asks only where it matters.

It matters in a round if the same answers, given in another order, are impossible or lead to another position.
That is found by playing the round on copies, so no card has to declare it. Most turns concern only their own
player: a quick solo run looks for those that do not, and only they are tried first and last in the round.
Without the solo run, the slowest taps of a game take over ten times as long.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain, permutations
from typing import Any, NoReturn, cast

from companion._engine.model import rules
from companion._engine.model.entries import Entry, Reorder
from companion._engine.model.events import OrderSet
from companion._engine.model.messages import Message
from companion._engine.model.position import Player, Position
from companion._engine.model.refusals import IllegalMove, illegal
from companion._engine.model.rules import Rule
from companion._engine.model.state import Hooks, State
from companion._engine.play.questions import PlayersTurn, Question


@dataclass(frozen=True)
class AskOrder:
    """A step at which the cursor asks `WhichOrder` if the order is unknown. Otherwise it does nothing."""

    at_stake: Callable[[State], Rule | None]
    """Finds the card or rule whose result the order decides in the next step, if there is one."""

    def __call__(self, _state: State) -> None:
        return None

    def question(self, state: State) -> "WhichOrder | None":
        if state.position.order_known or not state.position.follows_court:
            return None
        return WhichOrder(state, rules.TURN_ORDER, (), self)


@dataclass(eq=False)
class WhichOrder(Question[Reorder]):
    """It can be skipped: any other entry keeps the old order, so a record without the answer replays."""

    step: AskOrder
    kinds = (Reorder,)

    @cached_property
    def at_stake(self) -> Rule | None:
        """None means that the order decides nothing here, and the table is not asked."""
        return self.step.at_stake(self.state)

    def wording(self) -> Message:
        return Message("What is the turn order? ({rule})", rule=self.at_stake)

    def candidates(self) -> Iterable[Reorder]:
        return map(Reorder, permutations(self.state.position.order))

    def objection(self, entry: Reorder) -> IllegalMove | None:
        return against_order(self.state.position, entry)


def against_order(position: Position, entry: Reorder) -> IllegalMove | None:
    if sorted(_playing(position, entry)) == sorted(position.order):
        return None
    return illegal("The order must name each seat of this game once.", rules.CORRECTION)


def enter_order(state: State, entry: Reorder, rule: Rule) -> None:
    """Take the turn order from the table: as a correction, or as the answer that court tracking needed."""
    state.position.order, state.position.order_known = _playing(state.position, entry), True
    state.log(OrderSet(rule, order=state.position.order))


def forget_order(state: State) -> None:
    """Mark the order as unknown after dice that were not entered, unless this season's log has it.

    An answer to `WhichOrder` does not count, because before the roll it gave last season's order.
    """
    state.position.order_known = any(
        isinstance(event, OrderSet) and event.rule is not rules.VISITS
        for event in state.events_of_the_phase()
    )


def _playing(position: Position, entry: Reorder) -> tuple[str, ...]:
    return tuple(seat for seat in entry.order if seat not in position.retired)


_Answers = list[tuple[str, Entry]]
"""Each with the seat in whose turn it was given."""
_Responder = Callable[[str, Question[Any]], Entry]
_FIRST, _LAST = 0, -1
"""Indexes into a question's answers. The first takes what is offered, and the last is any pass."""


def ask_order_for(turn: PlayersTurn, seats: Sequence[str]) -> tuple[AskOrder, ...]:
    """The step to put before a round in which each of these seats takes this turn."""
    return (AskOrder(_Round(turn, tuple(seats)).at_stake),) if len(seats) > 1 else ()


@dataclass(frozen=True)
class _Round:
    """A turn for each of these seats, to be tried out in several orders."""

    turn: PlayersTurn
    seats: tuple[str, ...]

    def at_stake(self, state: State) -> Rule | None:
        for seat in self.seats:
            if self._involves_others(state, seat):
                others = tuple(other for other in self.seats if other != seat)
                first, last = (seat, *others), (*others, seat)
                if rule := self._compare(state, first, last) or self._compare(state, last, first):
                    return rule
        return None

    def _involves_others(self, state: State, seat: str) -> bool:
        """Whether the seat's turn can look at another player, give them something, or take up a piece."""
        pieces = Counter(state.position.pieces)
        try:
            plays = self._explore(partial(_Solo.of, state, seat), (seat,), _FIRST)
            return any(pieces - Counter(trial.position.pieces) for trial, _answers in plays)
        except _OpponentUsed:
            return True

    def _compare(self, state: State, order: Sequence[str], other_order: Sequence[str]) -> Rule | None:
        """What comes out differently when a play of the round is repeated in the other order."""
        start = partial(state.trial, order_known=True)
        for played, answers in chain(*(self._explore(start, order, default) for default in (_FIRST, _LAST))):
            repeated = self._play(start(), other_order, partial(_same_answer, answers))
            if rule := _difference(played, repeated):
                return rule
        return None

    def _explore(
        self, start: Callable[[], State], order: Sequence[str], default: int
    ) -> Iterator[tuple[State, _Answers]]:
        """Play the round until each answer was given once. All their combinations would be too many."""
        openings: list[_Answers] = [[]]
        seen: set[tuple[str, Rule, Entry]] = set()

        def answer(opening: _Answers, given: _Answers, seat: str, question: Question[Any]) -> Entry:
            if len(given) < len(opening):
                entry = opening[len(given)][1]
            else:
                possible = list(question.answers())
                entry = possible.pop(default)
                new = [other for other in possible if (seat, question.rule, other) not in seen]
                seen.update((seat, question.rule, one) for one in (entry, *new))
                openings.extend([*given, (seat, other)] for other in new)
            given.append((seat, entry))
            return entry

        for opening in openings:
            given: _Answers = []
            yield self._play(start(), order, partial(answer, opening, given)), given

    def _play(self, trial: State, order: Sequence[str], answer: _Responder) -> State:
        for seat in order:
            flow = self.turn(trial, trial.position.players[seat])
            try:
                question = next(flow)
                while True:
                    question = flow.send(answer(seat, question))
            except StopIteration:
                continue
        return trial


def _same_answer(answers: _Answers, seat: str, question: Question[Any]) -> Entry:
    """Use up the seat's next answer that fits. If none does, pass where that is possible."""
    for place, (whose, entry) in enumerate(answers):
        if whose == seat and question.admits(entry):
            return answers.pop(place)[1]
    return list(question.answers())[_LAST]


def _difference(one: State, other: State) -> Rule | None:
    """The card or rule behind the first difference, if two plays have ended in different positions."""
    pieces, other_pieces = (Counter(trial.position.pieces) for trial in (one, other))
    if one.position.players == other.position.players and pieces == other_pieces:
        return None
    changes, other_changes = (
        Counter((event.rule, event.seat, event.change) for event in trial.events if event.change)
        for trial in (one, other)
    )
    causes = [rule for rule, _seat, _change in (changes - other_changes) + (other_changes - changes)]
    causes += [piece.card for piece in pieces - other_pieces]
    return causes[0] if causes else rules.TURN_ORDER


class _OpponentUsed(Exception):
    pass


class _Opponent:
    """Stands in for a player in a solo run, and ends the run if more than their seat and name is used."""

    def __init__(self, player: Player) -> None:
        self.seat, self.name, self.real = player.seat, player.name, player

    def __getattr__(self, _name: str) -> NoReturn:
        raise _OpponentUsed


class _Solo(State):
    """A copy of the state in which all players but one are stand-ins."""

    @classmethod
    def of(cls, state: State, seat: str) -> State:
        position = state.trial(order_known=True).position
        for other in position.players.keys() - {seat}:
            position.players[other] = cast(Player, _Opponent(position.players[other]))
        return cls(state.setup, position)

    def trial(self, **changes: Any) -> NoReturn:
        """A card that tries something out on a copy may look at anyone there."""
        raise _OpponentUsed

    def hooks(self, player: Player) -> Hooks:
        """Looking whether an opponent has a card that reacts does not involve them yet."""
        return super().hooks(player.real if isinstance(player, _Opponent) else player)
