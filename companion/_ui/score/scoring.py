"""A final scoring in the making: the answers so far, and the question on the screen."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial

from companion._engine import MOST, IllegalMove, Match, Tracking
from companion._history.names import person_of
from companion._i18n import _
from companion._record.text import write_record
from companion._referee.final_score import EARLY_END, Amendment, Answers, Fact, Kind, Tally
from companion._referee.position import TRACK
from companion._storage.disk.document import Unreadable, cause_of
from companion._storage.games import Games
from companion._ui.setup.lineup import Lineup
from companion._ui.shell.controller import Controller
from companion._ui.widgets.form_parts import Keying


class Scoring:
    def __init__(self, tally_of: Callable[[Answers], Tally], answers: Answers) -> None:
        self._tally_of, self.answers, self._accepted = tally_of, answers, answers
        self.cleared: Answers | None = None
        self.saved = ""
        """The id of the past game that `save` made."""
        self.trouble = ""
        """Why the last change was refused, or could not be saved."""
        self.ask(None)

    def ask(self, fact: Fact | None) -> None:
        """With None, whatever is still open."""
        try:
            self.tally = self._tally_of(self.answers)
        except IllegalMove as refusal:
            self.trouble, self.answers = refusal.reason, self._accepted
            self.tally = self._tally_of(self.answers)
        self._accepted = deepcopy(self.answers)
        self.asked = fact or self.tally.open
        self.keying = Keying()
        self.picked: frozenset[str | int] | None = None
        """Seats, or places in the set of soldier tokens. None until one has been tapped."""
        self.page = 0

    def score(self, seat: str) -> int | None:
        return self.answers.numbers.get(Fact(Kind.SCORE, seat))

    def press(self, key: str) -> None:
        """The second digit moves on, unless the two may begin a score of a hundred and more."""
        fact = self.asked
        if fact is None or fact.kind is not Kind.SCORE:
            return
        score = self.keying.press(key, self.score(fact.about) or 0)
        if self.keying.digits:
            self.answers.numbers[fact] = score
        else:
            self.answers.numbers.pop(fact, None)
        if key.isdigit() and self.keying.digits >= (3 if self.keying.keys.startswith("1") else 2):
            self.ask(None)

    def lap(self, seat: str, laps: int) -> None:
        score = (self.score(seat) or 0) + laps * TRACK
        if abs(score) <= MOST:
            self.set(Fact(Kind.SCORE, seat), score)

    def set(self, fact: Fact, number: int) -> None:
        self.answers.numbers[fact] = number
        self.ask(None)

    def end_in(self, year: int) -> None:
        """Another number of winters has left another number of soldier tokens."""
        if year != self.answers.numbers.get(EARLY_END, 0):
            self.answers.tokens.clear()
        self.set(EARLY_END, year)

    def give(self, fact: Fact, seats: tuple[str, ...]) -> None:
        self.tally.give(fact, seats)
        self.ask(None)

    def keep_tokens(self, seat: str, tokens: tuple[int, ...]) -> None:
        self.answers.tokens[seat] = tokens
        self.ask(None)

    def clear(self) -> None:
        self.cleared, self.answers = self.answers, Answers()
        self.ask(None)

    def unclear(self) -> None:
        self.answers, self.cleared = self.cleared or self.answers, None
        self.ask(None)

    def save(self, games: Games) -> bool:
        """Once there is a past game, a second try goes to that one, unless it has been deleted."""
        try:
            game = games.open(self.saved)
            game.rewrite(self.tally.match)
        except Unreadable:
            game = games.add(self.tally.match)
        try:
            if self.saved == game.id or not game.revision:
                games.save(game)
        except OSError as error:
            self.trouble = _("The game cannot be saved: {cause}.", cause=cause_of(error))
        self.saved = game.id
        return not self.trouble


class NewScoring(Scoring):
    """Of a game that was played without the app."""

    def __init__(self, lineup: Lineup, after: str = "") -> None:
        self.lineup, self._header, self._people = lineup, lineup.header(dealt=False), _people(lineup)
        self.after = after
        """The id of the game that was scored just before."""
        super().__init__(partial(Tally, self._header), Answers())

    def follow_lineup(self) -> None:
        """Players and modules may have changed since the last question. Answers go with their player."""
        header, people = self.lineup.header(dealt=False), _people(self.lineup)
        if (header.lines(), people) == (self._header.lines(), self._people):
            return
        seats = {seat: people[person] for person, seat in self._people.items() if person in people}
        self.answers, self.cleared = (
            self.answers.reseated(seats),
            self.cleared and self.cleared.reseated(seats),
        )
        if len(seats) < len(people):
            # A newcomer may hold any of the cards.
            for answers in filter(None, (self.answers, self.cleared)):
                answers.holders.clear()
        self._header, self._people, self._tally_of = header, people, partial(Tally, header)
        self.ask(None)


def _people(lineup: Lineup) -> dict[object, str]:
    """Their seats. Whoever has no name is known by their line in the form."""
    return {person_of(chair.name) if chair.named else chair: chair.seat for chair in lineup.chairs}


class GameScoring(Scoring):
    """Of a stored game: as if it ended now, or if it has ended, to change its result."""

    def __init__(self, match: Match) -> None:
        self._first = match = match.at(len(match.entries))
        self.over, self.record = match.state.position.over, write_record(match)
        """`record` is the game as this last saw it."""
        self.played = self.over and match.header.tracking is not Tracking.SCORE
        scored = partial(Tally, match.header, known=match.state.position)
        super().__init__(partial(Amendment, match) if self.played else scored, Answers.of(match))
        self._first_answers, self._kept = deepcopy(self.answers), deepcopy(self.answers)

    @property
    def changed(self) -> bool:
        return self.answers != self._first_answers

    @property
    def pending(self) -> bool:
        """Whether a change to a past game is not in that game yet."""
        return self.over and self.answers != self._kept

    def take_back(self) -> None:
        self.answers = deepcopy(self._first_answers)
        self.ask(None)

    def keep(self, controller: Controller) -> None:
        """Puts a change into the past game, as soon as it leaves no question open."""
        if not self.pending or (self.asked and self.changed):
            return
        match = self.tally.match if self.changed else self._first
        if controller.rewrite(match.at(len(match.entries))):
            self.record, self._kept = write_record(match), deepcopy(self.answers)
        elif controller.notice:
            self.trouble = controller.notice.message
