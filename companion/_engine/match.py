"""A game in progress: its entries, the open question, and the way back."""

from dataclasses import dataclass
from typing import Any

from companion._engine import rules
from companion._engine.admission import objection
from companion._engine.effects import Moment
from companion._engine.entries import Adjust, Entry
from companion._engine.events import Event
from companion._engine.header import Header
from companion._engine.moments import happen
from companion._engine.position import Position
from companion._engine.questions import Flow, Question, advance
from companion._engine.scoring import score_the_end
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
        self._first_events: list[int] = []
        self._checkpoints: list[_Checkpoint] = []
        for player in self.table.position.players.values():
            held, player.stock = player.stock, NOTHING
            self.table.give(player, held, rules.JOINING)
        self._set_up()
        self._flow = self._play_on()
        self._advance(None)

    @property
    def first_new_event(self) -> int:
        """Where the events that the last entry caused begin."""
        return self._first_events[-1] if self._first_events else 0

    def play(self, entry: Entry) -> None:
        if refusal := objection(self.table, self.question, entry):
            raise refusal
        self._apply(entry)

    def undo(self) -> Entry | None:
        if not self.entries:
            return None
        while self._checkpoints[-1].entries == len(self.entries):
            self._checkpoints.pop()
        checkpoint = self._checkpoints.pop()
        *kept, undone = self.entries[checkpoint.entries :]
        del self.entries[checkpoint.entries :], self._first_events[checkpoint.entries :]
        del self.table.events[checkpoint.events :]
        self.table.position = checkpoint.position
        self._flow = self._play_on()
        self._advance(None)
        for entry in kept:
            self._apply(entry)
        return undone

    def _apply(self, entry: Entry) -> None:
        self.entries.append(entry)
        self._first_events.append(len(self.table.events))
        if not isinstance(entry, Adjust):
            self._advance(entry)
            return
        self.table.log(Event(rules.CORRECTION, entry.seat, entry.change))
        if self.question is None:
            score_the_end(self.table)
        elif only := self.question.only_answer():
            self._advance(only)

    def _advance(self, answer: Entry | None) -> None:
        self.question = advance(self._flow, answer)

    def _set_up(self) -> None:
        """Asks nothing. A joined game has had its gifts."""
        table = self.table
        advance(happen(table, Moment.LAY_OUT), None)
        if not self.header.joined:
            for seat, bid in self.header.bids.items():
                table.give(table.position.players[seat], Stock(vp=-bid), rules.BIDDING)
            advance(happen(table, Moment.SET_UP), None)

    def _play_on(self) -> Flow[None]:
        table = self.table
        while True:
            self._checkpoints.append(_Checkpoint(table.position.copy(), len(self.entries), len(table.events)))
            if table.position.over:
                return end_the_game(table)
            yield from play_phase(table)
