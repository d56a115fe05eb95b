"""An open game. Every change to it comes through `submit`."""

import logging
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum, auto
from typing import Any, Protocol

from companion._engine import (
    Adjust,
    Correction,
    Deploy,
    Entry,
    HandOver,
    IllegalMove,
    Match,
    Move,
    Player,
    Points,
    Question,
    RerollChoice,
    Revision,
    TakeHint,
    illegal,
    open_to,
    people_asked,
    rival_asked,
    rivals_last_moves,
    rule_behind,
)
from companion._i18n import _
from companion._rival import decide
from companion._session.autosave import Autosave
from companion._session.commands import (
    Accepted,
    Actor,
    Command,
    CorrectCard,
    Outcome,
    Redo,
    Refused,
    Rename,
    Rewrite,
    Stale,
    Undo,
)
from companion._session.pacer import Pacer
from companion._session.rivals import Mind, Rivals
from companion._storage.games import Games, SavedGame
from companion._storage.redoing import read_undone

RIVALS = Actor()


class Distance(IntEnum):
    """Of a seat from the host, who is asked for the nearest first."""

    HELD = auto()
    NO_PHONE = auto()
    AWAY = auto()
    AWAKE = auto()


class Phones(Protocol):
    """The guests of a shared game."""

    def any_seated(self) -> bool: ...

    def distance(self, seat: str) -> Distance: ...

    def token_laid(self, seat: str, by: Actor) -> None: ...


def too_late() -> Stale:
    return Stale(_("Another entry came first, so that tap did not count."))


class Session:
    def __init__(
        self, games: Games, game_id: str, on_change: Callable[[], None] = lambda: None, mind: Mind = decide
    ) -> None:
        self._on_change = on_change
        self.autosave = Autosave(games, game_id, self._file_changed)
        self.phones: Phones | None = None
        self.revision = 0
        """Counts the changes. A command names the one that its actor was looking at."""
        self.author: Actor | None = None
        """Of the last change. None if it came from the file."""
        self._asked_since: dict[str | None, int] = {}
        """For the seats whose question has outlasted their neighbours' answers."""
        self._entered_by: dict[int, tuple[Entry, Actor]] = {}
        self._face_down: dict[str, tuple[Deploy, Actor]] = {}
        """Soldier tokens are no part of the game, its log or its file until all are in."""
        # The id is random, and stays with the game through restarts, exports and imports.
        self.rivals, self.pacer = Rivals(mind, seed=game_id), Pacer(self.move_rival)
        self.reroll: RerollChoice | None = None
        """What a rival has decided to reroll, and a person has yet to roll."""
        self.rival_failed = False
        self._note_the_game()

    @property
    def game(self) -> SavedGame:
        return self.autosave.game

    @property
    def match(self) -> Match:
        return self.game.match

    @property
    def secret(self) -> bool:
        """Whether soldier tokens are chosen in the app, and lie face down until all are in."""
        return bool(self._face_down or (self.phones and self.phones.any_seated()))

    @property
    def awaited(self) -> tuple[Player, ...]:
        """Those for whom a person has to answer."""
        question = self.match.question
        if question and self.reroll:
            return question.players
        return tuple(player for player in people_asked(question) if player.seat not in self._face_down)

    @property
    def rival_due(self) -> Player | None:
        return None if self.reroll else rival_asked(self.match.question)

    def move_rival(self) -> None:
        """One move of the rival that is due. The pacer calls it."""
        if not (player := self.rival_due):
            return
        try:
            answer = self.rivals.answer(self.match, player)
            if isinstance(answer, RerollChoice):
                self._advance(RIVALS, answer)
                self._on_change()
            elif isinstance(outcome := self.submit(RIVALS, self.revision, answer), Refused):
                raise RuntimeError(f"{answer}: {outcome.message}")
        except Exception:
            # A timer has called this, so nobody else would tell the table.
            logging.exception("A rival could not move")
            self.rival_failed = True
            self._on_change()

    def may_answer_for(self, actor: Actor, seat: str | None) -> bool:
        """None stands for the whole table, which is asked for the King's die or the enemy."""
        return not actor.guest or (actor.seat is not None and seat in (None, actor.seat))

    def may(self, actor: Actor, command: Command) -> bool:
        """The host may do anything. A guest answers their own questions and takes back their last answer."""
        if not actor.guest:
            return True
        if isinstance(command, Undo):
            return bool(self._token_of(actor)) or self._made_the_last_entry(actor)
        question = self.match.question
        if question and isinstance(command, Entry) and _answers(question, command):
            return self.may_answer_for(actor, _seat_of(command))
        return False

    def can_undo(self, actor: Actor) -> bool:
        undoable = bool(self._peoples_entries() or self.game.rewrites)
        return bool(self._token_of(actor)) or (undoable and self.may(actor, Undo()))

    def can_redo(self, actor: Actor) -> bool:
        return bool(self.game.undone) and self.may(actor, Redo())

    def is_stale(self, revision: int, seat: str | None = None) -> bool:
        """For an answer of that seat, or else for any command."""
        return revision < self._asked_since.get(seat, self.revision)

    def submit(self, actor: Actor, revision: int, command: Command) -> Outcome:
        """Whatever is accepted has been saved, or `autosave.unsaved` says why not."""
        question = self.match.question
        if isinstance(command, Undo) and (seat := self._token_of(actor)):
            del self._face_down[seat]
            return self._accepted(actor)
        answers = question is not None and isinstance(command, Entry) and _answers(question, command)
        if self.is_stale(revision, _seat_of(command) if answers else None):
            return too_late()
        if not self.may(actor, command):
            return Refused(_("Only the host can enter that."))
        if actor is not RIVALS and (reason := self._against(command)):
            return Refused(reason)
        try:
            if question and answers and isinstance(command, Deploy) and self.secret:
                if refusal := question.objection(command):
                    raise refusal
                self._face_down[command.seat] = command, actor
                if self.phones:
                    self.phones.token_laid(command.seat, actor)
                if self.awaited:
                    return self._accepted(actor)
            replayed: list[Revision | None] = []
            if self.autosave.change(lambda: replayed.append(self._apply(actor, command))):
                return self._accepted(actor, *replayed)
        except IllegalMove as refusal:
            return Refused(refusal.reason, refusal)
        self._file_changed()
        return Stale(_("This game has moved on in another window. Here it is as it stands now."))

    def catch_up(self) -> None:
        """Takes up what was saved behind this session's back."""
        self.autosave.catch_up()
        if self.match is not self._match:
            self._file_changed()

    def _apply(self, actor: Actor, command: Command) -> Revision | None:
        game = self.game
        match command:
            case Undo():
                kept = self._peoples_entries()
                if kept or game.rewrites:
                    while len(game.match.entries) > kept and not game.undoes_rewrite:
                        game.undo()
                    game.undo()
            case Redo():
                redone = game.redo()
                self._redo_rivals()
                return redone
            case Rewrite(match, later_games):
                game.rewrite(match, later_games)
            case Rename(names):
                game.change_header(game.match.header.renamed(names))
            case CorrectCard(key, amounts, later_games):
                try:
                    return game.correct_card(key, amounts, later_games)
                except IllegalMove as refusal:
                    raise illegal(
                        "With those numbers this game would not stand: {reason}",
                        rule_behind(refusal),
                        reason=refusal.message,
                    ) from refusal
            case Deploy() if self._face_down and not self.awaited and self._question:
                for player in self._question.players:
                    if player.seat in self._face_down:
                        game.play(self._face_down[player.seat][0])
            case HandOver():
                game.play(command)
                # The last token that they were waiting for might never come.
                self._face_down = {}
            case _:
                game.play(command)
                self._entered_by[len(game.match.entries)] = command, actor
        return None

    def _against(self, command: Command) -> str | None:
        """What not even the host may enter."""
        entry = command.plain if isinstance(command, Entry) else None
        if isinstance(entry, TakeHint) and not self.match.header.hints:
            return _("This table plays without hints.")
        if not isinstance(entry, Move) or isinstance(entry, Correction):
            return None
        player = self.match.state.position.players.get(entry.seat)
        if not (player and player.rival):
            return None
        if player in self.awaited and (not self.reroll or entry in dict(self.reroll.chance().outcomes())):
            return None
        return _("{name} is a rival, and makes its own moves.", name=player.name)

    def _peoples_entries(self) -> int:
        """How many entries there are, up to the last one by a person."""
        return len(self.match.entries) - rivals_last_moves(self.match)

    def _redo_rivals(self) -> None:
        """As far as their moves still hold. From there on they think again."""
        game = self.game
        with suppress(IllegalMove):
            while rival_asked(game.match.question) and game.undone and isinstance(game.undone[-1], str):
                if isinstance(read_undone(game.undone[-1]).entry, Correction):
                    break
                game.redo()

    def _token_of(self, actor: Actor) -> str | None:
        """The seat whose face-down token this actor would take back."""
        for seat, (_token, laid_by) in reversed(self._face_down.items()):
            if seat == actor.seat if actor.guest else laid_by is actor:
                return seat
        return None

    def _made_the_last_entry(self, guest: Actor) -> bool:
        """Not a soldier token: by then the others' are known."""
        entries = self.match.entries[: self._peoples_entries()]
        rewritten = any(version.entries >= len(entries) for version in self.game.rewrites[-1:])
        if guest.seat is None or not entries or rewritten:
            return False
        if isinstance(last := entries[-1], Move):
            return last.seat == guest.seat and not isinstance(last, Adjust | Deploy | HandOver | TakeHint)
        return self._entered_by.get(len(entries)) == (last, guest)

    def _accepted(self, actor: Actor, replayed: Revision | None = None) -> Accepted:
        self._advance(actor)
        self._on_change()
        return Accepted(replayed)

    def _file_changed(self) -> None:
        if self.match is not self._match:
            self._advance(None)
        self._on_change()

    def _advance(self, author: Actor | None, reroll: RerollChoice | None = None) -> None:
        self.reroll, self.rival_failed = reroll, False
        if self.match.question is not self._question:
            self._face_down = {}
        self._asked_since = {
            player.seat: self._asked_since.get(player.seat, self.revision)
            for player in self.awaited
            if player.seat in self._awaited and self._only_neighbours_answered(player.seat)
        }
        self.revision, self.author = self.revision + 1, author
        self._note_the_game()

    def _only_neighbours_answered(self, seat: str) -> bool:
        match, before = self.match, self._question
        if match is not self._match or before is None or type(match.question) is not type(before):
            return False
        if news := match.entries[self._played :]:
            return all(_seat_of(entry) not in (None, seat) and _answers(before, entry) for entry in news)
        return match.question is before and len(match.entries) == self._played

    def _note_the_game(self) -> None:
        self._match, self._played, self._question = self.match, len(self.match.entries), self.match.question
        self._awaited = {player.seat for player in self.awaited}
        shown = self.match.entries[-1] if rivals_last_moves(self.match) else None
        self.pacer.start_over(due=self.rival_due is not None, shown=shown)


def _seat_of(command: Command) -> str | None:
    return command.seat if isinstance(command, Move) else None


def _answers(question: Question[Any], entry: Entry) -> bool:
    """Points are what light tracking asks for beside each question, and a hint goes with any."""
    return isinstance(entry, Points | TakeHint) or any(one.concerns(entry) for one in open_to(question))
