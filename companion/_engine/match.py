"""A game in progress: its entries, the open question, and the way back."""

from dataclasses import dataclass
from typing import Any

from companion._engine import rules
from companion._engine.admission import objection
from companion._engine.cards import Box
from companion._engine.entries import Adjust, Entry
from companion._engine.events import Event
from companion._engine.header import Header
from companion._engine.position import Position
from companion._engine.questions import Flow, Question
from companion._engine.scoring import score_the_end
from companion._engine.stock import NOTHING
from companion._engine.table import Table
from companion._engine.year import end_the_game, play_phase


@dataclass(frozen=True)
class _Checkpoint:
    """A phase boundary. Only there is the game plain data, with no generator halfway through."""

    position: Position
    entries: int
    events: int


class Match:
    def __init__(self, box: Box, header: Header) -> None:
        self.header = header
        self.table = Table(box, header.edition, header.position.copy())
        self.entries: list[Entry] = []
        self.question: Question[Any] | None = None
        self._first_events: list[int] = []
        self._checkpoints: list[_Checkpoint] = []
        for player in self.table.position.players.values():
            held, player.stock = player.stock, NOTHING
            self.table.give(player, held, rules.JOINING)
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
        """Play on until a question has more than one answer."""
        try:
            question = next(self._flow) if answer is None else self._flow.send(answer)
            while only := question.only_answer():
                question = self._flow.send(only)
            self.question = question
        except StopIteration:
            self.question = None

    def _play_on(self) -> Flow[None]:
        table = self.table
        while True:
            self._checkpoints.append(_Checkpoint(table.position.copy(), len(self.entries), len(table.events)))
            if table.position.over:
                return end_the_game(table)
            yield from play_phase(table)
