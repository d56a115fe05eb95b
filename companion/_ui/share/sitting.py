"""A window's hold on a game that other windows change too."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from companion._engine.entries import Adjust, Deploy, Entry, Move, Points
from companion._engine.position import Player
from companion._engine.questions import Question
from companion._engine.refusals import IllegalMove
from companion._i18n import _
from companion._sharing.party import Phone
from companion._ui.data.keeper import Keeper
from companion._ui.double_tap import DoubleTapGuard
from companion._ui.mending.outcome import mended_elsewhere
from companion._ui.share.live import LiveTable
from companion._ui.sitting import Notice, Sitting

REACTION_SECONDS = 1.0
"""For so long after another window's entry, a finger may still be aiming at the screen before it."""


def _answers(question: Question[Any], entry: Entry) -> bool:
    """Points are what light tracking asks for beside each question."""
    return isinstance(entry, Points) or any(one.concerns(entry) for one in question.with_alternative())


class SharedSitting(Sitting):
    """The host's, who may enter anything for anyone."""

    def __init__(
        self, live: LiveTable, keeper: Keeper, redraw: Callable[[], None], guard: DoubleTapGuard
    ) -> None:
        super().__init__(keeper, redraw, guard)
        self._live = live
        self._acting = False
        self._overtaken_until = 0.0
        self._laid: list[Deploy] = []
        self._first: str | None = None
        self._last_news: Notice | None = None
        self._note_the_game()
        self._choose_first()

    @property
    def secret(self) -> bool:
        seated = any(phone.seat for phone in self._live.party.phones.values())
        return self.keeper is self._live.keeper and (seated or bool(self._face_down))

    @property
    def awaited(self) -> tuple[Player, ...]:
        return tuple(player for player in super().awaited if player.seat not in self._face_down)

    @property
    def answering(self) -> tuple[Player, ...]:
        return tuple(sorted(super().answering, key=lambda player: player.seat != self._first))

    @property
    def can_undo(self) -> bool:
        return bool(self.begun or self._own_token or self._may_undo_entry())

    def follow(self) -> None:
        """Takes in what another window has done. Dice that are half entered outlast a neighbour's."""
        if self._acting:
            return
        match, asked = self.match, self.focus if self.focus in self._seats else self._first
        moved = (match, match.entries, match.question) != (self._match, self._entries, self._question)
        still_asked = asked in {player.seat for player in self.answering} if asked else not self.answering
        if moved:
            self._overtaken_until = time.monotonic() + REACTION_SECONDS
            if self.notice is self._last_news:
                self.notice = None
        if not still_asked or (moved and not (asked and self._only_a_neighbour_answered(asked))):
            news = [mended_elsewhere(self._match, self._entries, match)]
            if self.faces or self.goods:
                news.append(_("The game has moved on, so what you had begun to enter was dropped."))
            self._next_question()
            self.guard.arm()
            if message := "\n".join(filter(None, news)):
                self._last_news = Notice(message)
                self.tell(self._last_news)
        self._note_the_game()

    def too_late(self) -> bool:
        """Says so, if a tap that comes now was meant for the screen before another window's entry."""
        if time.monotonic() >= self._overtaken_until:
            return False
        self.tell(Notice(_("Another entry came first, so that tap did not count.")))
        return True

    def play(self, entry: Entry) -> None:
        question = self.match.question
        if not (isinstance(entry, Deploy) and self.secret and question and question.concerns(entry)):
            super().play(entry)
            return
        try:
            tokens = self._live.face_down.lay(question, entry)
        except IllegalMove as refusal:
            self.refuse(refusal)
            return
        self._laid = [] if tokens else [*self._laid, entry]
        if tokens:
            self._change(partial(self._reveal, tokens))
        else:
            self._next_question()
            self._live.changed()

    def undo(self) -> None:
        if self.begun:
            super().undo()
        elif token := self._own_token:
            del self._face_down[token.seat]
            self._next_question()
            self._live.changed()
        elif not self.too_late() and self._may_undo_entry():
            super().undo()

    def redo(self) -> None:
        if self.can_redo and not self.too_late():
            super().redo()

    def _dropped(self, face: int | None) -> None:
        if not self.too_late():
            super()._dropped(face)

    def _change(self, change: Callable[[], None], entry: Entry | None = None) -> None:
        self._acting, self._overtaken_until = True, 0.0
        try:
            super()._change(change, entry)
        finally:
            self._acting = False
            self._note_the_game()
        self._live.changed()

    def _next_question(self) -> None:
        self._choose_first()
        super()._next_question()

    def _reveal(self, tokens: list[Deploy]) -> None:
        for token in tokens:
            self.game.play(token)

    def _may_undo_entry(self) -> bool:
        return self.game.can_undo

    @property
    def _seats(self) -> list[str]:
        return list(self.match.table.position.players)

    @property
    def _face_down(self) -> dict[str, Deploy]:
        return self._live.face_down.on(self.match.question) if self.keeper is self._live.keeper else {}

    @property
    def _own_token(self) -> Deploy | None:
        return next((one for one in reversed(self._laid) if self._face_down.get(one.seat) is one), None)

    def _choose_first(self) -> None:
        """The host is asked first for those who have no phone at hand."""
        live, seats = self._live, [one.seat for one in self.awaited if self.may_answer_for(one.seat)]
        if self.keeper is live.keeper:
            seats.sort(key=lambda seat: live.is_present(live.party.holder(seat)))
        self._first = next(iter(seats), None)

    def _note_the_game(self) -> None:
        self._match, self._entries, self._question = self.match, [*self.match.entries], self.match.question

    def _only_a_neighbour_answered(self, seat: str) -> bool:
        match, before = self.match, self._question
        if match is not self._match or before is None or type(match.question) is not type(before):
            return False
        news = match.entries[len(self._entries) :]
        return bool(news) and all(
            isinstance(entry, Move) and entry.seat != seat and _answers(before, entry) for entry in news
        )


class GuestSitting(SharedSitting):
    guest = True

    def __init__(
        self, live: LiveTable, keeper: Keeper, phone: Phone, redraw: Callable[[], None], guard: DoubleTapGuard
    ) -> None:
        self._phone, self._may_change = phone, False
        self._for_the_table: Entry | None = None
        super().__init__(live, keeper, redraw, guard)

    @property
    def seat(self) -> str | None:
        """None too once the table has shut this phone out, or has gone on to another game."""
        belongs = self._phone in self._live.party.phones.values() and self.keeper is self._live.keeper
        return self._phone.seat if belongs else None

    def may_answer_for(self, seat: str | None) -> bool:
        return self.seat is not None and seat in (None, self.seat)

    def play(self, entry: Entry) -> None:
        seat, question = entry.seat if isinstance(entry, Move) else None, self.match.question
        if question and _answers(question, entry) and self.may_answer_for(seat):
            self._for_the_table = entry if seat is None else None
            with self._entitled():
                super().play(entry)
        else:
            self._leave_to_the_host()

    def undo(self) -> None:
        with self._entitled():
            super().undo()

    @contextmanager
    def _entitled(self) -> Iterator[None]:
        self._may_change = True
        try:
            yield
        finally:
            self._may_change = False

    def _change(self, change: Callable[[], None], entry: Entry | None = None) -> None:
        """Every way to change a game ends here, so a new one is closed to guests from the start."""
        if self._may_change:
            super()._change(change, entry)
        else:
            self._leave_to_the_host()

    def _leave_to_the_host(self) -> None:
        self.tell(Notice(_("Only the host can enter that.")))

    def _may_undo_entry(self) -> bool:
        """Not a soldier token: by then the others' are known."""
        if self.seat is None or not self.match.entries or self.game.undoes_rewrite:
            return False
        last = self.match.entries[-1]
        own = isinstance(last, Move) and last.seat == self.seat and not isinstance(last, Adjust | Deploy)
        return own or last is self._for_the_table

    @property
    def _own_token(self) -> Deploy | None:
        return self._face_down.get(self.seat or "")
