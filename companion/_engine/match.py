"""A game in progress: its entries, the open question, and the way back."""

from bisect import bisect_right
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from companion._engine import rules
from companion._engine.admission import against_overruling, objection
from companion._engine.corrections import correct, turn_the_calendar
from companion._engine.effects import Moment
from companion._engine.entries import Correction, EndEarly, Entry, GoLight, GoTo, Move, Overrule, Reorder
from companion._engine.events import Overruled
from companion._engine.header import Header, Tracking
from companion._engine.light import DroppedToLight, clear_the_court
from companion._engine.limits import check_entries
from companion._engine.moments import happen
from companion._engine.position import Position
from companion._engine.questions import Flow, OutOfTurn, Question, advance
from companion._engine.refusals import IllegalMove, rule_behind
from companion._engine.scoring import since_the_end
from companion._engine.stock import NOTHING, Stock
from companion._engine.table import Table
from companion._engine.year import end_the_game, play_phase


@dataclass(frozen=True)
class _Checkpoint:
    """A phase boundary. Only there is the game plain data, with no generator halfway through."""

    position: Position
    entries: int
    events: int


class Match:
    def __init__(self, header: Header) -> None:
        self.header = header
        self.table = Table(header.setup, header.position.copy())
        self.entries: list[Entry] = []
        self.question: Question[Any] | None = None
        self.skipped: list[tuple[Question[Any], Entry]] = []
        """What has had only one possible answer since the last entry."""
        self._reopened: dict[int, Entry] = {}
        """By their place among the entries: overruled ones whose question would have been skipped."""
        self._first_events: list[int] = []
        self._checkpoints: list[_Checkpoint] = []
        self._set_up()
        self._begin(self._play_on())

    @property
    def open_questions(self) -> list[Question[Any]]:
        return self.question.with_alternative() if self.question else []

    @property
    def first_new_event(self) -> int:
        """Where the events that the last entry caused begin."""
        return self._first_events[-1] if self._first_events else 0

    def entry_of(self, event: int) -> int:
        """How many entries had been played when this event happened. The last of them caused it."""
        return bisect_right(self._first_events, event)

    def play(self, entry: Entry) -> None:
        check_entries(len(self.entries) + 1)
        if isinstance(entry, Overrule):
            self._prepare_to_overrule(entry.entry)
        elif refusal := objection(self.table, self.question, entry):
            raise refusal
        try:
            self._apply(entry)
        except Exception:
            # A fault in a card must not leave half a move behind.
            self.undo()
            raise

    def may_overrule(self, entry: Entry) -> bool:
        try:
            self.at(len(self.entries)).play(Overrule(entry))
        except IllegalMove:
            return False
        return True

    def undo(self) -> Entry | None:
        if not self.entries:
            return None
        undone = self.entries[-1]
        self._reopened.pop(len(self.entries) - 1, None)
        self._rewind(len(self.entries) - 1)
        return undone

    def at(self, played: int) -> "Match":
        """The game as it stood after so many entries. It can be played on, and this one stays as it is."""
        other = copy(self)
        other.table = replace(self.table, events=self.table.events.copy())
        other.entries, other._first_events = self.entries.copy(), self._first_events.copy()
        other._checkpoints = self._checkpoints.copy()
        other._reopened = {place: entry for place, entry in self._reopened.items() if place < played}
        other._rewind(played)
        return other

    def phase_starts(self, since: int = 0) -> list[tuple[int, Header]]:
        """For each phase that began after at least `since` entries: their number, and its header."""
        return [
            (one.entries, self.header.joined_at(one.position))
            for one in self._checkpoints
            if one.entries >= since
        ]

    def _rewind(self, played: int) -> None:
        # From before the last entry that stays, so that all it skipped is seen again.
        while len(self._checkpoints) > 1 and self._checkpoints[-1].entries >= played:
            self._checkpoints.pop()
        checkpoint = self._checkpoints.pop()
        kept = self.entries[checkpoint.entries : played]
        del self.entries[checkpoint.entries :], self._first_events[checkpoint.entries :]
        del self.table.events[checkpoint.events :]
        self.table.position, self.skipped = checkpoint.position.copy(), []
        self._begin(self._play_on())
        for entry in kept:
            self._apply(entry)

    def _prepare_to_overrule(self, entry: Entry) -> None:
        """Whoever could do nothing legal was skipped, so the game goes back to their question."""
        refusal = objection(self.table, self.question, entry)
        if refusal is None:
            return
        if isinstance(entry, Correction):
            raise refusal
        played, asked = len(self.entries), self.question and self.question.concerns(entry)
        if asked or not any(question.concerns(entry) for question, _answer in self.skipped):
            if refusal := against_overruling(self.question, entry):
                raise refusal
            return
        self._reopened[played] = entry
        self._rewind(played)
        if refusal := against_overruling(self.question, entry):
            del self._reopened[played]
            self._rewind(played)
            raise refusal

    def _apply(self, entry: Entry) -> None:
        self.entries.append(entry)
        self._first_events.append(len(self.table.events))
        self.skipped = []
        if isinstance(entry, Overrule):
            entry = entry.entry
            self._overrule(entry)
        if isinstance(entry, Correction):
            self._correct(entry)
        else:
            self._advance(entry)

    def _overrule(self, entry: Entry) -> None:
        question, seat = self.question, entry.seat if isinstance(entry, Move) else None
        if refusal := objection(self.table, question, entry):
            self.table.log(Overruled(rules.OVERRULE, seat, broken=rule_behind(refusal)))
            if question and seat in question.queue and not question.concerns(entry):
                self.question = self._flow.throw(OutOfTurn(seat))

    def _correct(self, entry: Correction) -> None:
        table, question = self.table, self.question
        if isinstance(entry, GoTo | EndEarly):
            return self._begin(self._go_to(entry if isinstance(entry, GoTo) else None))
        correct(table, entry)
        if question is None or (table.position.light and since_the_end(table)):
            self._begin(self._end())
        elif isinstance(entry, GoLight) and table.position.needs_full_tracking:
            self._advance(DroppedToLight())
        elif isinstance(entry, Reorder) and question.queue:
            self._advance(OutOfTurn())
        else:
            question.reconsider()
            self._settle(question)
        return None

    def _begin(self, flow: Flow[None]) -> None:
        self._flow = flow
        self._advance(None)

    def _advance(self, answer: Entry | Exception | None) -> None:
        try:
            if isinstance(answer, Exception):
                question = self._flow.throw(answer)
            else:
                question = self._flow.send(answer) if answer else next(self._flow)
        except StopIteration:
            self.question = None
        else:
            self._settle(question)

    def _settle(self, question: Question[Any]) -> None:
        """Plays on until a question has more than one answer, or the game ends."""
        awaited = self._reopened.get(len(self.entries))
        try:
            while (only := question.only_answer()) and not (awaited and question.concerns(awaited)):
                self.skipped.append((question, only))
                question = self._flow.send(only)
        except StopIteration:
            self.question = None
        else:
            self.question = question

    def _set_up(self) -> None:
        """Asks nothing. A joined game has had its gifts."""
        table, position = self.table, self.table.position
        for player in position.players.values():
            held, player.stock = player.stock, NOTHING
            if position.light:
                player.stock, held = held - held.without_goods(), held.without_goods()
            table.give(player, held, rules.JOINING)
        given = position.pieces
        position.lift(*given)
        advance(happen(table, Moment.LAY_OUT), None)
        position.lift(*(piece for piece in position.pieces if any(piece.card is one.card for one in given)))
        position.lay(*given)
        if position.light:
            clear_the_court(table)
        if not self.header.joined:
            for seat, bid in self.header.bids.items():
                table.give(position.players[seat], Stock(vp=-bid), rules.BIDDING)
            advance(happen(table, Moment.SET_UP), None)

    def _go_to(self, date: GoTo | None) -> Flow[None]:
        yield from turn_the_calendar(self.table, date)
        yield from self._play_on()

    def _play_on(self) -> Flow[None]:
        table = self.table
        while True:
            self._checkpoints.append(_Checkpoint(table.position.copy(), len(self.entries), len(table.events)))
            if table.position.over:
                return (yield from self._end())
            yield from play_phase(table)

    def _end(self) -> Flow[None]:
        return end_the_game(self.table, asking=self.header.tracking is not Tracking.SCORE)
