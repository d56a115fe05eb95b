"""Practice: a game with no board, in which the app rolls all dice and holds all cards.

A what-if is a practice game that begins with the first entries of a finished one.
"""

from contextlib import suppress
from dataclasses import replace

from companion._content import BOX
from companion._engine import (
    Correction,
    Enemy,
    Entry,
    HandOver,
    IllegalMove,
    Match,
    Move,
    Overrule,
    Player,
    Position,
    RerollChoice,
    Rival,
    Roll,
    SwitchTracking,
    TakeHint,
    Tracking,
    Use,
    Visits,
    WhichEnemy,
    WhichReroll,
    WhichVisits,
    entries,
    rivals_behind,
)
from companion._i18n import _
from companion._record import read_record, write_record
from companion._referee import has_peeked
from companion._rival import suggest
from companion._session.autosave import Autosave
from companion._session.chance import RecordedChance
from companion._session.commands import Batch, Command, Redo, Undo, entries_of
from companion._session.rivals import Mind
from companion._session.session import Session
from companion._storage import Games, SavedGame, WhatIf

_LEVEL = "normal"
"""Of a rival who takes a person's seat in a what-if."""
_PAUSE_SHARE = 0.4
"""Of the pause between moves at a real board, where somebody has to lay the dice."""


class Practice(Session):
    """People only decide. All else is entered by the app, one move at a time, as rivals' moves are."""

    chance: RecordedChance

    def __init__(self, autosave: Autosave, mind: Mind) -> None:
        game, stored = autosave.game, autosave.game.stored()
        self.what_if = stored.what_if
        self.reshuffled = bool(game.newly_seeded and game.revision and not stored.over)
        """Whether it was imported, and so came without the cards that lay face down."""
        self.recorded = game.match.copy()
        """The game whose dice and cards come again: for a what-if, the real one."""
        with suppress(IllegalMove):
            self.recorded = read_record(stored.recorded, BOX)
        if game.newly_seeded:
            autosave.save()
        chance = RecordedChance(stored.seed, self.recorded)
        super().__init__(game.id, game, chance, autosave, mind)
        self.pacer.share = _PAUSE_SHARE

    @property
    def people(self) -> list[str]:
        """The seats for which a person decides."""
        players = self.match.state.position.players
        return [self.what_if.seat] if self.what_if else [seat for seat in players if not players[seat].rival]

    @property
    def app_is_due(self) -> bool:
        if not (question := self.question):
            return False
        asks_a_person = any(player.seat in self.people for player in question.players)
        return bool(not asks_a_person or question.chance() or self._hand_overs())

    @property
    def awaited(self) -> tuple[Player, ...]:
        return () if self.app_is_due else tuple(one for one in super().awaited if one.seat in self.people)

    @property
    def secret(self) -> bool:
        return True

    def seen_by(self, seat: str) -> Enemy | None:
        return self.chance.top_enemy(self.match) if has_peeked(self.match, seat) else None

    def rerolled(self, choice: RerollChoice) -> Entry:
        return self.chance.outcome(self.match, choice.chance())

    def _next_move(self) -> Command | RerollChoice:
        match, question = self.match, self.match.question
        assert question
        if hand_overs := self._hand_overs():
            return Batch(hand_overs)
        if isinstance(question, WhichEnemy):
            return self.chance.outcome(match, question.chance(self.chance.top_enemy(match)))
        if chance := question.chance():
            return self.chance.outcome(match, chance)
        if self.rival_due:
            move = super()._next_move()
            return self.rerolled(move) if isinstance(move, RerollChoice) else move
        # Rivals cannot take over half-way through a season by court, so the others move as they really did.
        real = self.chance.next_recorded(match, question.admits)
        return real or suggest(match, None, _LEVEL, self.chance.for_a_decision(match))

    def _hand_overs(self) -> tuple[HandOver, ...]:
        return _hand_overs(self.match.state.position, self.what_if.seat) if self.what_if else ()

    def _objection(self, command: Command) -> str | None:
        """A correction, a mend or a die of one's own choosing would be a way to peek or to roll again."""
        if isinstance(command, Undo | Redo):
            return None
        given = entries_of(command)
        if self.app_is_due or not given or not all(map(self._is_a_decision, given)):
            return _("In practice the app keeps the board, the dice and the cards. Undo takes a move back.")
        return super()._objection(command)

    def _is_a_decision(self, entry: Entry) -> bool:
        question = self.question
        match entry:
            case TakeHint():
                return True
            case entries.RollAgain() if isinstance(question, WhichReroll):
                return entry in map(self.rerolled, question.decisions())
            case Visits():
                return isinstance(question, WhichVisits)
            case Correction() | Overrule() | Roll() | entries.RollAgain():
                return False
        return isinstance(entry, Move)

    def _end_of_the_last_decision(self) -> int:
        """A person's dice are the app's entries too, so only their decisions count."""
        match, people = self.match, self.people
        for number in reversed(range(self.what_if.entries if self.what_if else 0, len(match.entries))):
            entry = match.entries[number]
            own = isinstance(entry, Move) and entry.seat in people and not isinstance(entry, Roll | HandOver)
            if own and not (isinstance(entry, Use) and _is_left_to_chance(match.at(number))):
                return number + 1
        return 0


def _is_left_to_chance(match: Match) -> bool:
    return bool(match.question and match.question.chance())


def allows_a_what_if(match: Match) -> bool:
    """Whether a what-if can start here. Rivals need to know everyone's goods and dice."""
    question = match.question
    return bool(question) and not match.state.position.light and type(question) is not WhichVisits


def save_what_if(games: Games, real: SavedGame, played: int, first: Entry | None = None) -> SavedGame:
    """Save a what-if that keeps so many entries of a finished game, and then has the `first` answer."""
    header = real.match.header
    match = Match(replace(header, setup=replace(header.setup, practice=True), hints=True))
    for entry in real.match.entries[:played]:
        match.play(entry)
    seat = first.seat if isinstance(first, Move) else _person_who_moved_next(real.match, match)
    if match.state.position.tracking is Tracking.COURT:
        match.play(SwitchTracking(Tracking.FULL))
    for hand_over in _hand_overs(match.state.position, seat):
        match.play(hand_over)
    what_if = WhatIf(real.id, seat, len(match.entries))
    if first:
        match.play(first)
    return games.add(match, what_if=what_if, recorded=write_record(real.match))


def _hand_overs(position: Position, seat: str) -> tuple[HandOver, ...]:
    """The entries that give this seat to a person and all others to rivals, once rivals can play."""
    return tuple(
        HandOver(player.seat, None if player.seat == seat else Rival(_LEVEL))
        for player in position.playing()
        if position.takes_rivals and bool(player.rival) == (player.seat == seat)
    )


def _person_who_moved_next(real: Match, then: Match) -> str:
    """That person's seat. If only rivals moved from then on, the first of theirs."""
    playing = [player.seat for player in then.state.position.playing()]
    later = [*zip(real.entries, rivals_behind(real.header, real.entries), strict=True)][len(then.entries) :]
    moves = [
        (entry.seat, bool(rival))
        for entry, rival in later
        if isinstance(entry, Move) and not isinstance(entry, Correction) and entry.seat in playing
    ]
    return min(moves, key=lambda move: move[1], default=(playing[0], False))[0]
