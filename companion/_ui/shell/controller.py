"""Connects one window to a game's session: submits its commands, and keeps its draft and its notice."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from companion._engine import (
    Entry,
    IllegalMove,
    Match,
    Player,
    Question,
    RerollChoice,
    Rule,
    Spot,
    Visits,
    rule_behind,
)
from companion._i18n import _
from companion._session import (
    APP,
    Accepted,
    Actor,
    Batch,
    Command,
    Distance,
    Practice,
    Redo,
    Refused,
    Reply,
    Rewrite,
    Session,
    Undo,
)
from companion._storage import SavedGame
from companion._ui.mending.cards import keep_cards, restore_cards
from companion._ui.mending.outcome import mended_elsewhere, side_effects, with_board_changes
from companion._ui.shell.changes import Baseline, changes_since
from companion._ui.shell.draft import PartialAnswer
from companion._ui.shell.keypad import Keypad
from companion._ui.widgets.buttons import Action
from companion._ui.widgets.card_list import described

if TYPE_CHECKING:
    from companion._ui.shell.window import Window


@dataclass(frozen=True)
class Notice:
    """A message that lies over the table until the next tap."""

    message: str
    rule: Rule | None = None
    rule_shown: bool = False
    card: Rule | None = None
    """What the message is about, in case its numbers are wrong."""
    refused: Entry | None = None
    """The refused entry, which the players may still overrule."""
    overrule: Action | None = None
    """What overruling does, where only a part of an entry was refused."""
    digits: str = ""
    """The start of a number that is being typed."""


class Controller:
    """What one window has of an open game. The table's keys act through it."""

    def __init__(self, window: "Window", session: Session, actor: Actor) -> None:
        self.window, self.session, self.actor = window, session, actor
        self.keypad = Keypad(window.guard, self._run_key, lambda words: self.tell(Notice(words)))
        self.draft = PartialAnswer()
        self.notice = _greeting(session, actor)
        self.baseline = Baseline.before_last_action(self.match)
        self.changes = changes_since(self.baseline, self.match)
        """What has changed since the baseline, the moment before a person last acted."""
        self._remote_notice: Notice | None = None
        self._revision, self._seen_match, self._seen = session.revision, self.match, Baseline.of(self.match)
        self._first = self._first_to_ask()

    @property
    def game(self) -> SavedGame:
        """The stored game. Only for screens that do not open without one."""
        assert self.session.autosave
        return self.session.autosave.game

    @property
    def match(self) -> Match:
        return self.session.match

    @property
    def unsaved(self) -> str | None:
        """Why the last change could not be saved, if it was not."""
        return self.session.autosave.unsaved if self.session.autosave else None

    @property
    def answering(self) -> list[Player]:
        """The players who are asked, and for whom this window may answer."""
        return [one for one in self.session.awaited if self.session.may_answer_for(self.actor, one.seat)]

    @property
    def waits(self) -> bool:
        """Whether the open question is the app's, or another window's."""
        session = self.session
        may_answer = self.answering if session.awaited else session.may_answer_for(self.actor, None)
        return session.app_is_due or not may_answer

    @property
    def asked(self) -> Player | None:
        """The player whose question this window shows."""
        players = {one.seat: one for one in self.answering or self.session.awaited}
        preferred = (players[seat] for seat in (self.draft.seat, self._first, *players) if seat in players)
        return next(preferred, self.session.rival_due)

    @property
    def question(self) -> Question[Any] | None:
        """The open question, as it is put to that player."""
        question, asked = self.session.question, self.asked
        return question.by_seat().get(asked.seat, question) if question and asked else question

    def has_a_phone(self, player: Player) -> bool:
        """Whether this is the host's window, and a guest's phone has that player's seat."""
        return not self.actor.guest and self._distance(player.seat) >= Distance.AWAY

    @property
    def can_undo(self) -> bool:
        return self.draft.begun or self.session.can_undo(self.actor)

    @property
    def can_redo(self) -> bool:
        return self.session.can_redo(self.actor)

    def pick(self, seat: str | None, choice: Spot | RerollChoice | None = None) -> None:
        """Begin an answer for this player, or with this choice. Only a court that was begun is kept."""
        if isinstance(choice, RerollChoice) and (rolled := self.session.rerolled(choice)):
            self.play(rolled)
            return
        self.draft = PartialAnswer(seat, choice, court=self.draft.court)
        self.tell(None)

    def play(self, *entries: Entry) -> bool:
        """Play all of these entries or none, as one step for Undo. Return whether they were accepted."""
        return self._submit(Batch(entries) if len(entries) > 1 else entries[0]) is not None

    def undo(self) -> None:
        """Take back one thing: a piece of a half-entered answer, or else the last step of the game."""
        before = self.match
        if self.draft.begun:
            self.draft.take_back()
            self.tell(None)
        elif (accepted := self._submit(Undo())) and (cards := accepted.later_games) is not None:
            taken_back = with_board_changes(_("The change is taken back."), before, self.match)
            restored = restore_cards(self.window.preferences, before.header, self.match.header, cards)
            self._report(taken_back, restored)

    def redo(self) -> None:
        before = self.match
        if (accepted := self._submit(Redo())) and accepted.replayed:
            rewritten = self.match is not before
            self._report(
                with_board_changes(_("The change is made again."), before, self.match) if rewritten else "",
                *side_effects(accepted.replayed),
                keep_cards(self.window.preferences, before.header, self.match.header),
            )

    def rewrite(self, match: Match, message: str = "", *cards: str) -> bool:
        """Put a mended game in place of this one. Later games get its new numbers, and those of `cards`."""
        before, preferences = self.match.header, self.window.preferences
        if accepted := self._submit(Rewrite(match, preferences.settings.corrections)):
            self._report(message, keep_cards(preferences, before, self.match.header, *cards))
        return accepted is not None

    def follow(self) -> None:
        """Catch up with the session, whoever has changed it."""
        session, match = self.session, self.match
        moved = self._revision != session.revision
        if moved and session.author is self.actor:
            self.keypad.note_change(by_another=False)
            self._ask_anew(None)
        elif moved and session.author is APP:
            # Nobody was entering anything, and a notice may not have been read yet.
            self._ask_anew(self.notice)
        else:
            self._follow_other_windows(moved)
        if moved:
            if session.in_the_past:
                self.baseline = Baseline.before_last_action(match)
            elif session.author is not APP:
                self.baseline = self._seen
            self.changes = changes_since(self.baseline, match)
            self._revision, self._seen_match, self._seen = session.revision, match, Baseline.of(match)

    def tell(self, notice: Notice | None) -> None:
        """Show this notice, or with None take the present one away."""
        self.notice = notice
        self.window.redraw()

    def refuse(self, refusal: IllegalMove, entry: Entry | None = None) -> None:
        self.tell(Notice(refusal.reason, rule_behind(refusal), refused=entry))

    def explain(self, result: Reply) -> None:
        """Say why a command was not accepted."""
        if isinstance(result, Refused) and result.refusal:
            self.refuse(result.refusal, result.entry)
        elif not isinstance(result, Accepted):
            self.tell(Notice(result.message))

    def describe(self, card: Rule) -> None:
        self.tell(Notice(described(card), card=card))

    def _run_key(self, action: Action) -> bool:
        """Carry out a key's action. Return whether the screen now has other keys."""
        before, self.notice = (self.keypad.stamp, self.draft.seat, self.draft.choice), None
        action()
        self.window.redraw()
        return before != (self.keypad.stamp, self.draft.seat, self.draft.choice)

    def _submit(self, command: Command) -> Accepted | None:
        # Just after another window's entry, Undo or Redo was aimed at the game before it, and so is stale.
        unseen = isinstance(command, Undo | Redo) and self.keypad.overtaken
        result = self.session.submit(self.actor, self._revision - 1 if unseen else self._revision, command)
        self.follow()
        self.explain(result)
        return result if isinstance(result, Accepted) else None

    def _report(self, *lines: str) -> None:
        """Show those of the lines that are not empty, if there are any."""
        if any(lines):
            self.tell(Notice("\n".join(filter(None, lines))))

    def _follow_other_windows(self, moved: bool) -> None:
        """Keep a half-entered answer if its question is still open. Otherwise drop it and say why."""
        session, seat = self.session, self.draft.seat or self._first
        if moved and session.author:
            self.keypad.note_change(by_another=True)
        if moved and self.notice is self._remote_notice:
            self.notice = None
        answering = [player.seat for player in self.answering]
        if (seat in answering if seat else not answering) and not session.is_stale(self._revision, seat):
            if seat and not self.draft.begun and self._distance(seat) > min(map(self._distance, answering)):
                self._ask_anew(self.notice)  # a phone has taken this seat, or come back to it
            return
        news = []
        if session.author or session.phones:
            news.append(mended_elsewhere(self._seen_match, [*self._seen.entries], self.match))
        if self.draft.has_pieces:
            news.append(_("The game has moved on, so what you had begun to enter was dropped."))
        message = "\n".join(filter(None, news))
        self._remote_notice = Notice(message) if message else None
        self._ask_anew(self._remote_notice)

    def _ask_anew(self, notice: Notice | None) -> None:
        if self.session.author is not self.actor:
            self.window.guard.arm()
        self.keypad.stamp += 1
        self.draft, self._first = PartialAnswer(), self._first_to_ask()
        self.tell(notice)

    def _first_to_ask(self) -> str | None:
        """A seat without a phone. If the turn order is unknown, the one whose advisors were entered first."""
        seats, match = [player.seat for player in self.answering], self.match
        if not (match.state.position.order_known or self.session.in_the_past):
            lines = {
                one.plain.seat: n for n, one in enumerate(match.entries) if isinstance(one.plain, Visits)
            }
            seats.sort(key=lambda seat: lines.get(seat, len(match.entries)))
        return min(seats, key=self._distance, default=None)

    def _distance(self, seat: str) -> Distance:
        phones = self.session.phones
        return phones.distance(seat) if phones else Distance.NO_PHONE


def _greeting(session: Session, actor: Actor) -> Notice | None:
    """What a player needs to know as a practice game opens."""
    if not isinstance(session, Practice):
        return None
    if session.reshuffled:
        return Notice(_("This game was imported, so all that lies face down is shuffled anew."))
    if session.what_if and not session.can_undo(actor):
        name = session.match.state.position.players[session.what_if.seat].name
        words = _(
            "What if: you play {name} against rivals, with the real dice and cards where they fit.", name=name
        )
        return Notice(words)
    return None
