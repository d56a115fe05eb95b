"""One window's hold on a game: what is half entered, what is being explained, and every change to it."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass

from companion._engine.entries import Entry
from companion._engine.match import Match
from companion._engine.position import Player
from companion._engine.refusals import IllegalMove, rule_behind
from companion._engine.rules import Rule
from companion._i18n import _
from companion._storage.games import SavedGame
from companion._ui.card_list import described
from companion._ui.data.keeper import Keeper
from companion._ui.double_tap import DoubleTapGuard
from companion._ui.mending.outcome import change_taken_back


@dataclass(frozen=True)
class Notice:
    message: str
    rule: Rule | None = None
    rule_shown: bool = False
    card: Rule | None = None
    """What the message is about, in case its numbers are wrong."""
    refused: Entry | None = None
    """What the table may want to stand all the same."""


class Sitting:
    guest = False
    """A guest answers their own questions and takes back their own last answer, and changes nothing else."""
    rehearsed = False
    """Whether it shows an earlier table, and not the game as it stands."""
    rolls_for_me = False
    """Whether the app offers to roll the dice that are nobody's own."""

    def __init__(self, keeper: Keeper, redraw: Callable[[], None], guard: DoubleTapGuard) -> None:
        self.keeper, self._redraw, self.guard = keeper, redraw, guard
        self.stamp = 0
        """Names the open question. It changes with every entry, undo and redo."""
        self.focus: Hashable = None
        """What was picked on the way to an answer: a player, an advisor, a reroll."""
        self.faces: list[int] = []
        self.goods: list[str] = []
        self.search = ""
        self.notice: Notice | None = None

    @property
    def game(self) -> SavedGame:
        return self.keeper.game

    @property
    def unsaved(self) -> str | None:
        return self.keeper.unsaved

    @property
    def match(self) -> Match:
        return self.game.match

    @property
    def seat(self) -> str | None:
        """A guest's own."""
        return None

    @property
    def secret(self) -> bool:
        """Whether soldier tokens are chosen in the app, and lie face down until all are in."""
        return False

    @property
    def awaited(self) -> tuple[Player, ...]:
        return self.match.question.players if self.match.question else ()

    @property
    def answering(self) -> tuple[Player, ...]:
        """Of the awaited, those for whom this window may answer."""
        return tuple(player for player in self.awaited if self.may_answer_for(player.seat))

    @property
    def waits(self) -> bool:
        return not (self.answering if self.awaited else self.may_answer_for(None))

    @property
    def asked(self) -> Player | None:
        """Of those who may answer, the one that the panel shows."""
        players = self.answering or self.awaited
        return next((player for player in players if player.seat == self.focus), next(iter(players), None))

    @property
    def begun(self) -> bool:
        """Whether an answer is half entered."""
        return bool(self.faces or self.goods or self.focus is not None)

    @property
    def can_undo(self) -> bool:
        return self.game.can_undo or self.begun

    @property
    def can_redo(self) -> bool:
        return bool(self.game.undone) and not self.guest

    def may_answer_for(self, seat: str | None) -> bool:
        """None stands for the whole table, which is asked for the King's die or the enemy."""
        return True

    def tap(self, stamp: int, action: Callable[[], object], face: int | None = None) -> None:
        """A tap on a key of the question that `stamp` names; `face` if the key is on the dice pad."""
        if stamp != self.stamp or not self.guard.admits(face):
            self._dropped(face)
            return
        focus, self.notice = self.focus, None
        action()
        if (self.stamp, self.focus) != (stamp, focus):
            self.guard.arm(face)
        self._redraw()

    def play(self, entry: Entry) -> None:
        self._change(lambda: self.game.play(entry), entry)

    def undo(self) -> None:
        """Takes back one thing: a half-entered answer goes piece by piece, before any entry does."""
        if self.faces or self.goods:
            (self.faces or self.goods).pop()
            self.tell(None)
        elif self.focus is not None:
            self.pick(None)
        else:
            before, was_mended = self.match, self.game.undoes_rewrite
            self._change(lambda: self.game.undo())
            if was_mended and not self.notice:
                self.tell(Notice(change_taken_back(before, self.match)))

    def redo(self) -> None:
        self._change(lambda: self.game.redo())

    def rewrite(self, match: Match) -> None:
        """Puts a mended game in place of this one."""
        self._change(lambda: self.game.rewrite(match))

    def rename(self, names: Mapping[str, str]) -> None:
        self._change(lambda: self.game.change_header(self.match.header.renamed(names)))

    def correct_card(self, key: str, amounts: Mapping[str, int]) -> None:
        def correct() -> None:
            try:
                self.game.correct_card(key, amounts)
            except IllegalMove as refusal:
                message = _("With those numbers this game would not stand: {reason}", reason=refusal.reason)
                raise IllegalMove(message, rule_behind(refusal)) from refusal

        self._change(correct)

    def pick(self, focus: Hashable) -> None:
        self.focus, self.faces, self.goods, self.search = focus, [], [], ""
        self.tell(None)

    def look_for(self, words: str) -> None:
        self.search = words
        self.tell(None)

    def tell(self, notice: Notice | None) -> None:
        self.notice = notice
        self._redraw()

    def refuse(self, refusal: IllegalMove, entry: Entry | None = None) -> None:
        self.tell(Notice(refusal.reason, rule_behind(refusal), refused=entry))

    def describe(self, card: Rule) -> None:
        self.tell(Notice(described(card), card=card))

    def _dropped(self, face: int | None) -> None:
        # A die that is dropped unseen would shift all the dice after it.
        if face:
            self.tell(Notice(_("That {n} came too soon and counted as a double tap.", n=face)))

    def _change(self, change: Callable[[], None], entry: Entry | None = None) -> None:
        try:
            news = self.keeper.change(change)
        except IllegalMove as refusal:
            self.refuse(refusal, entry)
            return
        self._next_question()
        if news:
            self.tell(Notice(news))

    def _next_question(self) -> None:
        self.stamp += 1
        self.pick(None)
