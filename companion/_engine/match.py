"""A game in progress: its entries, its state and the open question."""

from bisect import bisect_right
from typing import Any

from companion._engine.admission import against_overruling, answerable_questions, objection
from companion._engine.corrections import make_correction
from companion._engine.cursor import Cursor, next_phase
from companion._engine.model import entries, rules
from companion._engine.model.entries import Correction, Entry, Move, Overrule, Reorder
from companion._engine.model.events import Overruled
from companion._engine.model.header import Header
from companion._engine.model.limits import check_entries
from companion._engine.model.position import Position, Tracking
from companion._engine.model.refusals import IllegalMove, rule_behind
from companion._engine.model.state import State
from companion._engine.phases.rolling import WhichNeutralDice, WhichRoll
from companion._engine.phases.year import end_the_game, set_up_the_game
from companion._engine.play.questions import Flow, Question
from companion._engine.play.steps import Steps, step
from companion._engine.play.turn_order import WhichOrder, enter_order
from companion._engine.tracking.switching import switch_by_visits
from companion._engine.tracking.visits import WhichVisits


class Match:
    """Takes entries one by one, and answers by itself each question that has only one answer."""

    def __init__(self, header: Header) -> None:
        self.header = header
        self.state = State(header.setup, header.position.copy())
        self.entries: list[Entry] = []
        self.skipped: list[tuple[Question[Any], Entry]] = []
        """The questions since the last entry that the engine has answered by itself, with the answers."""
        self._first_events: list[int] = []
        set_up_the_game(self.state, header)
        self._cursor = Cursor(self.state, step(end_the_game, header.tracking is not Tracking.SCORE))
        self._cursor.begin(next_phase)
        self._advance()

    @property
    def question(self) -> Question[Any] | None:
        return self._cursor.question

    @property
    def open_questions(self) -> list[Question[Any]]:
        return [self.question, *self.question.also_open] if self.question else []

    def questions_for(self, entry: Entry) -> list[Question[Any]]:
        """The questions that the entry would answer now, legal or not, even ahead of the blocking dice."""
        if self.skips_the_order(entry):
            return self.without_asking_the_order().questions_for(entry)
        found = [one for one in answerable_questions(self.question) if one.concerns(entry)]
        if found or not isinstance(self.question, WhichNeutralDice):
            return found
        ahead = self.copy()
        ahead._skip_the_step()
        ahead._advance()
        before_the_roll = not isinstance(ahead.question, WhichNeutralDice | WhichRoll)
        return ahead.questions_for(entry) if before_the_roll else []

    def skips_the_order(self, entry: Entry) -> bool:
        """Whether the turn order is asked for, and this entry would go on without it."""
        return isinstance(self.question, WhichOrder) and not isinstance(entry.plain, Reorder)

    def without_asking_the_order(self) -> "Match":
        """A copy that has gone past any open question for the turn order, with the order that stands."""
        other = self.copy()
        other._advance(ask_order=False)
        return other

    @property
    def first_new_event(self) -> int:
        """Where the events that the last entry caused begin."""
        return self._first_events[-1] if self._first_events else 0

    def entry_of(self, event: int) -> int:
        """How many entries had been played when this event happened. The last of them caused it."""
        return bisect_right(self._first_events, event)

    def play(self, entry: Entry, *, ask_order: bool = True) -> None:
        """Make the entry, or raise `IllegalMove` and leave the game as it was.

        `ask_order=False` skips the slow check for whether the turn order must be asked next. Pass it when
        the next entry is known, and is no `order` line.
        """
        check_entries(len(self.entries) + 1)
        if self.skips_the_order(entry):
            self._play_without_the_order(entry)
            return
        if isinstance(entry, Overrule):
            self._prepare_to_overrule(entry.entry)
        elif refusal := objection(self.state, self.question, entry):
            # What a season asks before the roll may come ahead of the blocking dice.
            ahead = self.questions_for(entry) if isinstance(self.question, WhichNeutralDice) else ()
            if not any(one.admits(entry) for one in ahead):
                raise refusal
        try:
            self._apply(entry)
            self._advance(ask_order=ask_order)
        except Exception:
            # A fault in a card must not leave half a move behind.
            self.undo()
            raise

    def may_overrule(self, entry: Entry) -> bool:
        try:
            self.copy().play(Overrule(entry))
        except IllegalMove:
            return False
        return True

    def undo(self) -> Entry | None:
        if not self.entries:
            return None
        undone = self.entries[-1]
        self._rewind(len(self.entries) - 1)
        return undone

    def copy(self) -> "Match":
        """An independent game with the same entries."""
        other = Match.__new__(Match)
        other.header, other.entries, other.skipped = self.header, self.entries.copy(), self.skipped.copy()
        other._first_events, other._cursor = self._first_events.copy(), self._cursor.copy()
        other.state = other._cursor.state
        if other.state.position.retired and other.question:
            other.question.leave_out_the_retired()
        return other

    @property
    def steps_to_come(self) -> Steps:
        """The steps after the one that is asking."""
        return self._cursor.agenda[1:]

    def fork_the_turn(self) -> tuple[State, Flow[Any]]:
        """A copy of the state and of the turn under way, to try answers on. The flow ends with that turn."""
        cursor = self._cursor.copy()
        return cursor.state, cursor.turn

    def at(self, played: int) -> "Match":
        """A copy of the game as it stood after so many entries."""
        other = self.copy()
        other._rewind(min(played, len(self.entries)))
        return other

    def phase_starts(self, since: int = 0) -> list[tuple[int, Header]]:
        """For each phase that began after at least `since` entries: their number, and its header."""
        return [
            (played, self.header.joined_at(start.position.copy()))
            for played, start in self._cursor.phases
            if played >= since
        ]

    def start_of_the_phase(self) -> Position:
        """A copy of the position as the present phase began."""
        return self._cursor.phases[-1][1].position.copy()

    def _rewind(self, played: int, awaited: Entry | None = None) -> None:
        """Keep so many entries. With `awaited`, stop at that entry's question even if it has one answer."""
        if played:
            last = self.entries[played - 1]
            del self.entries[played - 1 :], self._first_events[played - 1 :]
            self._cursor.back_to(played - 1)
            self._apply(last)
        else:
            del self.entries[:], self._first_events[:]
            self._cursor.back_to_the_start()
            self.skipped = []
        self._advance(awaited, ask_order=awaited is None)

    def _play_without_the_order(self, entry: Entry) -> None:
        self._advance(ask_order=False)
        try:
            self.play(entry)
        except IllegalMove as refusal:
            self._rewind(len(self.entries))
            raise objection(self.state, self.question, entry.plain) or refusal from None

    def _prepare_to_overrule(self, entry: Entry) -> None:
        """Raise if the entry cannot stand. If its player was skipped, go back to their question."""
        refusal = objection(self.state, self.question, entry)
        if refusal is None:
            return
        if isinstance(entry, Correction):
            raise refusal
        going_back = bool(self.skipped) and not (self.question and self.question.concerns(entry))
        if going_back:
            self._rewind(len(self.entries), entry)
        if refusal := against_overruling(self.question, entry):
            if going_back:
                self._rewind(len(self.entries))
            raise refusal

    def _apply(self, entry: Entry) -> None:
        self.entries.append(entry)
        self._first_events.append(len(self.state.events))
        self._cursor.mark(entry)
        if isinstance(entry, Overrule):
            entry = entry.entry
            self._log_overruled(entry)
        cursor = self._cursor
        if isinstance(entry, Reorder) and isinstance(cursor.question, WhichOrder):
            enter_order(self.state, entry, rules.VISITS)
            self._skip_the_step()
        elif isinstance(entry, Correction):
            make_correction(cursor, entry)
        elif isinstance(entry, entries.Visits) and not isinstance(cursor.question, WhichVisits):
            switch_by_visits(cursor, entry)
        else:
            if isinstance(cursor.question, WhichNeutralDice) and not cursor.question.concerns(entry):
                self._skip_the_step()  # The blocking dice are asked for again before the roll.
                self._advance()
            cursor.answer(entry)
        self.skipped = []

    def _skip_the_step(self) -> None:
        self._cursor.begin(*self._cursor.agenda[1:])

    def _log_overruled(self, entry: Entry) -> None:
        if refusal := objection(self.state, self.question, entry):
            seat = entry.seat if isinstance(entry, Move) else None
            self.state.log(Overruled(rules.OVERRULE, seat, broken=rule_behind(refusal)))
            self._cursor.record_change()

    def _advance(self, awaited: Entry | None = None, *, ask_order: bool = True) -> None:
        """Answer each question that has only one answer, unless it concerns the awaited entry."""
        cursor = self._cursor
        while question := cursor.question:
            if isinstance(question, WhichOrder):
                if ask_order and question.at_stake:
                    return
                self._skip_the_step()
            elif self.state.position.retired and (answer := question.answer_for_the_retired()):
                cursor.answer(answer)
            elif (only := question.only_answer()) and not (awaited and question.concerns(awaited)):
                self.skipped.append((question, only))
                cursor.answer(only)
            else:
                return
