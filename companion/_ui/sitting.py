"""One window's hold on a game: what is half entered, what is being explained, and every change to it."""

import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from companion._engine.entries import Entry
from companion._engine.match import Match
from companion._engine.refusals import IllegalMove, rule_behind
from companion._engine.rules import Rule
from companion._i18n import _
from companion._storage.document import Unreadable
from companion._storage.games import Games

DOUBLE_TAP_SECONDS = 0.3


@dataclass(frozen=True)
class Notice:
    message: str
    rule: Rule | None = None
    rule_shown: bool = False


@dataclass(frozen=True)
class _Answer:
    """The tap that closed the last question."""

    time: float
    key: str
    panel: object


class Sitting:
    def __init__(
        self,
        games: Games,
        game_id: str,
        redraw: Callable[[], None],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._games, self._redraw, self._clock = games, redraw, clock
        self._last_answer: _Answer | None = None
        self.game = games.open(game_id)
        self.stamp = 0
        """Names the open question. It changes with every entry, undo and redo."""
        self.focus: Hashable = None
        """What was picked on the way to an answer: a player, an advisor, a reroll."""
        self.faces: list[int] = []
        self.goods: list[str] = []
        self.notice: Notice | None = None
        self.unsaved: str | None = None
        """Why the last save failed."""

    @property
    def match(self) -> Match:
        return self.game.match

    @property
    def can_undo(self) -> bool:
        return bool(self.match.entries or self.faces or self.goods or self.focus is not None)

    def tap(self, stamp: int, key: str, action: Callable[[], object]) -> None:
        """A tap on a key of the question that `stamp` names."""
        if stamp != self.stamp or self._is_second_of_a_double_tap(key):
            return
        panel, self.notice = self._panel(), None
        action()
        if self.stamp != stamp:
            self._last_answer = _Answer(self._clock(), key, panel)
        self._redraw()

    def play(self, entry: Entry) -> bool:
        return self._change(lambda: self.game.play(entry))

    def undo(self) -> None:
        """Takes back one thing: a half-entered answer goes piece by piece, before any entry does."""
        if self.faces or self.goods:
            (self.faces or self.goods).pop()
            self.tell(None)
        elif self.focus is not None:
            self.pick(None)
        else:
            self._change(lambda: self.game.undo())

    def redo(self) -> None:
        self._change(lambda: self.game.redo())

    def pick(self, focus: Hashable) -> None:
        self.focus, self.faces, self.goods = focus, [], []
        self.tell(None)

    def tell(self, notice: Notice | None) -> None:
        self.notice = notice
        self._redraw()

    def refuse(self, refusal: IllegalMove) -> None:
        self.tell(Notice(refusal.reason, rule_behind(refusal)))

    def describe(self, card: Rule) -> None:
        self.tell(Notice(f"{card.name}: {card.text}"))

    def save(self) -> None:
        try:
            self.game.save()
            self.unsaved = None
        except (OSError, ValueError) as error:
            self.unsaved = getattr(error, "strerror", None) or _("its file is damaged")
        self._redraw()

    def _change(self, change: Callable[[], None]) -> bool:
        try:
            if self.game.is_outdated():
                self.game = self._games.open(self.game.id)
                self._next_question()
                self.tell(Notice(_("This game has moved on in another window. Here it is as it stands now.")))
                return False
        except Unreadable:
            # The game in memory is then the only good copy. Play goes on, and saving reports the fault.
            pass
        try:
            change()
        except IllegalMove as refusal:
            self.refuse(refusal)
            return False
        self._next_question()
        self.save()
        return True

    def _next_question(self) -> None:
        self.stamp += 1
        self._last_answer = None
        self.pick(None)

    def _panel(self) -> object:
        question = self.match.question
        return type(question), question and question.rule, self.focus is None

    def _is_second_of_a_double_tap(self, key: str) -> bool:
        """The same key again, or whatever a new panel has put under the finger. Another key is a new tap."""
        last = self._last_answer
        if last is None or self._clock() - last.time >= DOUBLE_TAP_SECONDS:
            return False
        return key == last.key or self._panel() != last.panel
