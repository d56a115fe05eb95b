"""An open game. Every change to it comes through `submit`."""

from collections.abc import Callable
from typing import Any, Protocol

from companion._engine import (
    Adjust,
    Deploy,
    Entry,
    IllegalMove,
    Match,
    Move,
    Player,
    Points,
    Question,
    Revision,
    illegal,
    rule_behind,
)
from companion._i18n import _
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
from companion._storage.games import Games, SavedGame


class Phones(Protocol):
    """The guests of a shared game."""

    def any_seated(self) -> bool: ...

    def is_awake_at(self, seat: str) -> bool: ...


def too_late() -> Stale:
    return Stale(_("Another entry came first, so that tap did not count."))


class Session:
    def __init__(self, games: Games, game_id: str, on_change: Callable[[], None] = lambda: None) -> None:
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
        players = self.match.question.players if self.match.question else ()
        return tuple(player for player in players if player.seat not in self._face_down)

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
        return bool(self._token_of(actor)) or (self.game.can_undo and self.may(actor, Undo()))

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
        try:
            if question and answers and isinstance(command, Deploy) and self.secret:
                if refusal := question.objection(command):
                    raise refusal
                self._face_down[command.seat] = command, actor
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
                game.undo()
            case Redo():
                return game.redo()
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
                    game.play(self._face_down[player.seat][0])
            case _:
                game.play(command)
                self._entered_by[len(game.match.entries)] = command, actor
        return None

    def _token_of(self, actor: Actor) -> str | None:
        """The seat whose face-down token this actor would take back."""
        for seat, (_token, laid_by) in reversed(self._face_down.items()):
            if seat == actor.seat if actor.guest else laid_by is actor:
                return seat
        return None

    def _made_the_last_entry(self, guest: Actor) -> bool:
        """Not a soldier token: by then the others' are known."""
        entries = self.match.entries
        if guest.seat is None or not entries or self.game.undoes_rewrite:
            return False
        if isinstance(last := entries[-1], Move):
            return last.seat == guest.seat and not isinstance(last, Adjust | Deploy)
        return self._entered_by.get(len(entries)) == (last, guest)

    def _accepted(self, actor: Actor, replayed: Revision | None = None) -> Accepted:
        self._advance(actor)
        self._on_change()
        return Accepted(replayed)

    def _file_changed(self) -> None:
        if self.match is not self._match:
            self._advance(None)
        self._on_change()

    def _advance(self, author: Actor | None) -> None:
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


def _seat_of(command: Command) -> str | None:
    return command.seat if isinstance(command, Move) else None


def _answers(question: Question[Any], entry: Entry) -> bool:
    """Points are what light tracking asks for beside each question."""
    return isinstance(entry, Points) or any(one.concerns(entry) for one in question.with_alternative())
