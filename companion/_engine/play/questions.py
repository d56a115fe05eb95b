"""The base class of questions, and flows: generators that yield a question and receive its answer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, ClassVar, Generic, Self, TypeVar

from companion._engine.model.entries import Entry, Move, Pass
from companion._engine.model.events import Passed
from companion._engine.model.messages import Message
from companion._engine.model.position import Player
from companion._engine.model.refusals import IllegalMove
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.play.chance import Chance

A = TypeVar("A", bound=Entry)
T = TypeVar("T")


@dataclass(eq=False)
class Question(ABC, Generic[A]):
    """What the game is waiting for. It reads the state afresh each time, so corrections reach it."""

    state: State
    rule: Rule
    players: tuple[Player, ...]
    """Who may answer. Empty if it is put to the whole table."""
    also_open: "tuple[Question[Any], ...]" = field(default=(), kw_only=True)
    """Other questions that the game is waiting for, which may be answered first."""
    queue: tuple[str, ...] = field(default=(), kw_only=True)
    """If it opens a turn: all seats whose turn is still to come in this round."""

    kinds: ClassVar[tuple[type[Entry], ...]]
    """The classes of entry that answer it."""

    @property
    def player(self) -> Player:
        return self.players[0]

    @property
    def optional(self) -> bool:
        """Whether a pass answers it."""
        return False

    def put_to(self, player: Player) -> Self:
        """The same question for this player alone."""
        return self if len(self.players) == 1 and self.player is player else replace(self, players=(player,))

    def with_the_others(self) -> "list[Question[Any]]":
        """This question and all that may be answered first: while the order is unknown, later turns too."""
        position = self.state.position
        later = [] if position.order_known else [position.players[seat] for seat in self.queue]
        return [self, *self.also_open, *(self.put_to(one) for one in later if one not in self.players)]

    def by_seat(self) -> "dict[str, Question[Any]]":
        """For each player whose turn it may be and who has a choice, the question as it is put to them."""
        found: dict[str, Question[Any]] = {}
        alone = self.state.position.order_known or not self.players
        for question in [self] if alone else self.with_the_others():
            for own in map(question.put_to, question.players):
                if question is self or not own.only_answer():
                    found.setdefault(own.player.seat, own)
        return found

    def leave_out_the_retired(self) -> None:
        """Stop asking players who have retired, unless nobody else is asked."""
        retired = self.state.position.retired
        self.players = tuple(one for one in self.players if one.seat not in retired) or self.players

    def answer_for_the_retired(self) -> Entry | None:
        """An answer for a player who has retired while being asked."""
        self.leave_out_the_retired()
        if not self.players or self.player.seat not in self.state.position.retired:
            return None
        return Pass(self.player.seat, forced=True) if self.optional else next(iter(self.legal()))

    @abstractmethod
    def wording(self) -> Message: ...

    def prompt(self) -> str:
        return str(self.wording())

    @abstractmethod
    def objection(self, entry: A) -> IllegalMove | None:
        """Why the entry is illegal, or None. This one check filters the options and words the refusals."""

    def fatal_objection(self, entry: A) -> IllegalMove | None:
        """The part of the objection that the table cannot overrule."""
        return self.objection(entry)

    def chance(self) -> Chance | None:
        """The throw or draw that answers it, if it is no decision. Of several players', the first one's."""
        return None

    def concerns(self, entry: Entry) -> bool:
        """Whether the entry is of the right kind and from the right player, legal or not."""
        if isinstance(entry, Move) and all(player.seat != entry.seat for player in self.players):
            return False
        return isinstance(entry, self.kinds) or (isinstance(entry, Pass) and self.optional)

    def admits(self, entry: Any) -> bool:
        """Whether the entry is a legal answer."""
        return self.concerns(entry) and (isinstance(entry, Pass) or self.objection(entry) is None)

    def candidates(self) -> Iterable[A]:
        """Every legal answer but `pass`, and perhaps others. Open dice rolls list none."""
        return ()

    def legal(self) -> Iterable[A]:
        return (entry for entry in self.candidates() if self.objection(entry) is None)

    def lines(self) -> list[str]:
        return [entry.line for entry in self.answers()]

    def answers(self) -> Iterator[Entry]:
        """The legal answers, and last the passes."""
        yield from self.legal()
        if self.optional:
            yield from (Pass(player.seat) for player in self.players)

    def only_answer(self) -> Entry | None:
        """The answer that the engine gives by itself, because no other is possible."""
        if self.optional:
            must_pass = len(self.players) == 1 and not any(self.legal())
            return Pass(self.player.seat, forced=True) if must_pass else None
        legal = list(islice(self.legal(), 2))
        return legal[0] if len(legal) == 1 else None


Flow = Generator[Question[Any], Any, T]
PlayersTurn = Callable[[State, Player], Flow[None]]


def ask(question: Question[A]) -> Flow[A]:
    """Like a plain `yield`, with the answer's type."""
    entry: A = yield question
    return entry


def offer(question: Question[A], *, tell_if_forced: bool = False) -> Flow[A | None]:
    """Ask a question that can be declined, and log it if it is."""
    entry: A | Pass = yield question
    if not isinstance(entry, Pass):
        return entry
    if tell_if_forced or not entry.forced:
        question.state.log(Passed(question.rule, entry.seat, forced=entry.forced))
    return None


def in_turn(state: State, turn: PlayersTurn, seats: Iterable[str] = ()) -> Flow[None]:
    """A turn for each of these seats, or for everyone. While the turn order is not known, all are open."""
    position = state.position
    playing = (seat for seat in seats or position.order if seat not in position.retired)
    flows = (turn(state, position.players[seat]) for seat in playing)
    if position.order_known:
        for flow in flows:
            yield from flow
    else:
        yield from interleaved(*flows, begun_first=True)


def interleaved(*flows: Flow[None], begun_first: bool = False) -> Flow[None]:
    """Run flows whose answers may come in any mix. The first one's question is asked, and all are open.

    With `begun_first`, a flow that has had an answer moves to the front.
    """
    waiting = {flow: question for flow in flows if (question := advance(flow, None))}
    while waiting:
        asked = [(flow, one) for flow, question in waiting.items() for one in (question, *question.also_open)]
        first, *others = (one for _flow, one in asked)
        entry = yield replace(first, also_open=tuple(others))
        concerned = [(flow, one) for flow, one in asked if one.concerns(entry)]
        # No question admits an entry that was overruled.
        flow = next((flow for flow, one in concerned if one.admits(entry)), concerned[0][0])
        if question := advance(flow, entry):
            waiting[flow] = question
            waiting = {flow: question} | waiting if begun_first else waiting
        else:
            del waiting[flow]


def advance(flow: Flow[None], answer: Entry | None) -> Question[Any] | None:
    """Play on until a question has more than one answer, or the flow ends."""
    try:
        question = next(flow) if answer is None else flow.send(answer)
        while only := question.only_answer():
            question = flow.send(only)
    except StopIteration:
        return None
    return question
