"""An open game. Every change to it goes through `Session.submit`."""

import logging
from collections.abc import Callable, Sequence
from typing import Any

from companion._engine import (
    Correction,
    Deploy,
    Enemy,
    Entry,
    HandOver,
    IllegalMove,
    Match,
    Move,
    Player,
    Question,
    RerollChoice,
    TakeHint,
    people_asked,
    rival_asked,
    rivals_last_moves,
)
from companion._i18n import N_, _
from companion._rival import decide
from companion._session.autosave import Autosave
from companion._session.chance import ChanceSource
from companion._session.commands import (
    Accepted,
    Actor,
    Batch,
    Command,
    Redo,
    Refused,
    Reply,
    Rewrite,
    Stale,
    Undo,
    entries_of,
    reply_to_refusal,
)
from companion._session.guests import FaceDown, Phones, is_own_answer, last_token_of
from companion._session.pacer import Pacer
from companion._session.revisions import RevisionCounter, answers, seat_of
from companion._session.rivals import Mind, Rivals
from companion._session.undoing import last_step_by_a_person, redo, undo
from companion._storage import UndoableGame

APP = Actor()
"""The actor of every move that the app makes by itself."""
TAP_CAME_TOO_LATE = N_("Another entry came first, so that tap did not count.")


class Session:
    """One game in play: it decides who may enter what, rejects stale commands, saves, and moves rivals."""

    in_the_past = False
    """Whether it shows an earlier position, and not a game as it stands."""

    def __init__(
        self,
        game_id: str,
        game: UndoableGame,
        chance: ChanceSource,
        autosave: Autosave | None = None,
        mind: Mind = decide,
    ) -> None:
        """Without an `autosave`, the game lives in memory only."""
        self.id, self._game, self.chance, self.autosave = game_id, game, chance, autosave
        self.on_change: Callable[[], None] = lambda: None
        if autosave:
            autosave.on_change = self._file_changed
        self.phones: Phones | None = None
        self.author: Actor | None = None
        """Who made the last change. None if no window did, as when it came from the file."""
        self.rivals, self.pacer = Rivals(mind, chance), Pacer(self.make_own_move)
        self.reroll: RerollChoice | None = None
        """What a rival has decided to reroll, and a person has yet to roll."""
        self.own_move_failed = False
        self._entered_at: dict[int, tuple[Entry, str | None]] = {}
        """By an entry's number: the entry, and the seat of the guest who made it."""
        self._face_down: dict[str, FaceDown] = {}
        """Soldier tokens by seat. They stay out of the game, its log and its file until all are in."""
        self._revisions = RevisionCounter(self.match, (player.seat for player in self.awaited))
        self._schedule_own_move()

    @property
    def game(self) -> UndoableGame:
        # The autosave swaps its game for the file's when another window has saved.
        return self.autosave.game if self.autosave else self._game

    @property
    def match(self) -> Match:
        return self.game.match

    @property
    def at_a_real_board(self) -> bool:
        """Whether it is the group's game, and not practice, the lesson or an earlier position."""
        return self.autosave is not None and not self.match.header.practice

    @property
    def revision(self) -> int:
        """The number of changes so far. A command names the revision that its actor was looking at."""
        return self._revisions.number

    @property
    def question(self) -> Question[Any] | None:
        """The question to put to the players."""
        return self.match.question

    @property
    def secret(self) -> bool:
        """Whether soldier tokens are chosen in the app, and lie face down until all are in."""
        return bool(self._face_down or (self.phones and self.phones.any_seated()))

    @property
    def awaited(self) -> tuple[Player, ...]:
        """The players for whom a person has to answer."""
        question = self.question
        if question and self.reroll:
            return question.players
        people = people_asked(question)
        if question and people:
            # While the turn order is unknown, later players may answer first.
            later = (own.player for own in question.by_seat().values() if own.player not in question.players)
            people += tuple(player for player in later if not player.rival)
        return tuple(player for player in people if player.seat not in self._face_down)

    @property
    def rival_due(self) -> Player | None:
        """The rival whose move it is."""
        return None if self.reroll else rival_asked(self.question)

    @property
    def app_is_due(self) -> bool:
        """Whether the next move is the app's own: a rival's, or in practice also a roll or a draw."""
        return self.rival_due is not None

    def seen_by(self, seat: str) -> Enemy | None:
        """The enemy card that a player has peeked at, if the app holds the cards."""
        return None

    def rerolled(self, choice: RerollChoice) -> Entry | None:
        """What a person's reroll comes to, if the app rolls their dice."""
        return None

    def may_answer_for(self, actor: Actor, seat: str | None) -> bool:
        """Whether the actor may answer for a seat. None is the whole table, as for the King's die."""
        return not actor.guest or (actor.seat is not None and seat in (None, actor.seat))

    def can_undo(self, actor: Actor) -> bool:
        undoable = bool(self._end_of_the_last_decision() or self.game.rewrites)
        return bool(last_token_of(actor, self._face_down)) or (undoable and self._may(actor, Undo()))

    def can_redo(self, actor: Actor) -> bool:
        return self.game.can_redo and self._may(actor, Redo())

    def is_stale(self, revision: int, seat: str | None = None) -> bool:
        """Whether a command made at that revision is too late. A seat's answer outlasts its neighbours'."""
        return self._revisions.is_stale(revision, seat)

    def objection_to_dice(self, faces: Sequence[int]) -> str | None:
        """Why a roll cannot begin with these faces. Only the lesson ever objects."""
        return None

    def submit(self, actor: Actor, revision: int, command: Command) -> Reply:
        """Carry out a command. What is accepted has been saved, or `autosave.unsaved` says why not."""
        if isinstance(command, Undo) and (seat := last_token_of(actor, self._face_down)):
            del self._face_down[seat]
            self._announce(actor)
            return Accepted()
        seats = {*map(seat_of, entries_of(command))} if self._is_an_answer(command) else {None}
        if any(self.is_stale(revision, seat) for seat in seats):
            return Stale(_(TAP_CAME_TOO_LATE))
        if not self._may(actor, command):
            return Refused(_("Only the host can enter that."))
        if actor is not APP and (reason := self._objection(command)):
            return Refused(reason)
        try:
            if isinstance(command, Deploy) and self.secret and self._is_an_answer(command):
                return self._lay_face_down(actor, command)
            return self._commit(actor, command)
        except IllegalMove as refusal:
            return reply_to_refusal(refusal, self.match, entries_of(command))

    def make_own_move(self) -> None:
        """Make the app's next move, if one is due. The pacer calls this."""
        if not self.app_is_due:
            return
        try:
            answer = self._next_move()
            if isinstance(answer, RerollChoice):
                self._announce(APP, answer)
            elif isinstance(reply := self.submit(APP, self.revision, answer), Refused):
                raise RuntimeError(f"{answer}: {reply.message}")
        except Exception:
            # A timer has called this, so nobody else would tell the table.
            logging.exception("The app could not move")
            self.own_move_failed = True
            self.on_change()

    def return_token(self, seat: str) -> None:
        """Take back a seat's face-down token, if it has one, so that the seat chooses again."""
        if self._face_down.pop(seat, None):
            self._announce(None)

    def catch_up(self) -> None:
        """Load whatever another window or program has saved to the game's file."""
        if self.autosave:
            self.autosave.catch_up()
            if self.match is not self._revisions.match:
                self._file_changed()

    def _next_move(self) -> Command | RerollChoice:
        player = self.rival_due
        assert player
        return self.rivals.answer(self.match, player, self.seen_by(player.seat))

    def _objection(self, command: Command) -> str | None:
        """Why not even the host may enter this, although the engine would take it."""
        for entry in (one.plain for one in entries_of(command)):
            if self.match.skips_the_order(entry):
                return _("Enter the turn order first: the result depends on it.")
            if isinstance(entry, TakeHint) and not self.match.header.hints:
                return _("This table plays without hints.")
            if isinstance(entry, Move) and not isinstance(entry, Correction):
                player = self.match.state.position.players.get(entry.seat)
                if player and player.rival and not self._rolls_for(player, entry):
                    return _("{name} is a rival, and makes its own moves.", name=player.name)
        return None

    def _rolls_for(self, rival: Player, entry: Entry) -> bool:
        """Whether the entry is dice that the table has been asked to roll for this rival."""
        return rival in self.awaited and (not self.reroll or entry in dict(self.reroll.chance().outcomes()))

    def _lay_face_down(self, actor: Actor, token: Deploy) -> Reply:
        """Keep a soldier token secret. The last one reveals all of them, as one step."""
        assert self.question
        if refusal := self.question.objection(token):
            raise refusal
        tokens = self._face_down | {token.seat: FaceDown(token, by_host=not actor.guest)}
        reply: Reply
        if any(player.seat not in tokens for player in self.awaited):
            self._face_down, reply = tokens, Accepted()
            self._announce(actor)
        else:
            in_turn = tuple(tokens[one.seat].token for one in self.question.players if one.seat in tokens)
            reply = self._commit(actor, Batch(in_turn))
        if self.phones and isinstance(reply, Accepted):
            self.phones.token_laid(token.seat, actor)
        return reply

    def _commit(self, actor: Actor, command: Command) -> Reply:
        """Carry out a command and save the game, unless another window has saved it first."""
        accepted = Accepted()

        def carry_out() -> None:
            nonlocal accepted
            match command:
                case Undo():
                    accepted = undo(self.game, self._end_of_the_last_decision())
                case Redo():
                    accepted = redo(self.game)
                case Rewrite(match, later_games):
                    self.game.rewrite(match, later_games)
                case _:
                    self._play(actor, entries_of(command))

        if not self.autosave:
            carry_out()
        elif not self.autosave.change(carry_out):
            self._file_changed()
            return Stale(_("This game has moved on in another window. Here it is as it stands now."))
        self._announce(actor)
        return accepted

    def _play(self, actor: Actor, entries: Sequence[Entry]) -> None:
        self.game.play(*entries)
        self._entered_at[len(self.match.entries)] = entries[-1], actor.seat
        if any(isinstance(entry, HandOver) for entry in entries):
            # The last token that the others are waiting for might never come.
            self._face_down = {}

    def _may(self, actor: Actor, command: Command) -> bool:
        """The host may do anything. A guest answers their own questions and takes back their last answer."""
        if not actor.guest:
            return True
        if isinstance(command, Undo):
            kept = self._end_of_the_last_decision()
            return is_own_answer(actor, last_step_by_a_person(self.game, kept), self._entered_at.get(kept))
        seats = map(seat_of, entries_of(command))
        return self._is_an_answer(command) and all(self.may_answer_for(actor, seat) for seat in seats)

    def _is_an_answer(self, command: Command) -> bool:
        question, entries = self.question, entries_of(command)
        return bool(question and entries and all(answers(question, entry) for entry in entries))

    def _end_of_the_last_decision(self) -> int:
        """The number of entries up to and including the last one that a person made."""
        return len(self.match.entries) - rivals_last_moves(self.match)

    def _file_changed(self) -> None:
        if self.match is self._revisions.match:
            self.on_change()
        else:
            self._announce(None)

    def _announce(self, author: Actor | None, reroll: RerollChoice | None = None) -> None:
        """Begin a new revision after a change, and tell the windows."""
        self.reroll, self.own_move_failed = reroll, False
        if self.match.question is not self._revisions.question:
            self._face_down = {}
        self._revisions.advance(self.match, (player.seat for player in self.awaited))
        self.author = author
        self._schedule_own_move()
        self.on_change()

    def _schedule_own_move(self) -> None:
        shown = self.match.entries[-1] if rivals_last_moves(self.match) else None
        self.pacer.start_over(due=self.app_is_due, shown=shown)
