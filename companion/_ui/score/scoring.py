"""A final scoring in the making: the answers so far, and the question on the screen."""

from companion._engine.header import Header
from companion._engine.stock import MOST
from companion._i18n import _
from companion._referee.final_score import Answers, Fact, Kind, Tally
from companion._referee.position import TRACK
from companion._storage.document import Unreadable, cause_of
from companion._storage.games import Games
from companion._ui.form_parts import Keying
from companion._ui.setup.lineup import Lineup


class Scoring:
    def __init__(self, source: Lineup | Header, answers: Answers, made_from: object = None) -> None:
        self.source, self.answers = source, answers
        self.made_from = made_from
        """The open game as it stood when it gave the first answers."""
        self.saved = ""
        """The id of the past game."""
        self.cleared: Answers | None = None
        self._saved_lines: list[str] = []
        self.trouble = ""
        """Why the last save failed."""
        self._header = source.header(dealt=False) if isinstance(source, Lineup) else source
        self.ask(None)

    def follow_lineup(self) -> None:
        """The players or the modules may have been changed since the last question."""
        if isinstance(self.source, Lineup):
            header = self.source.header(dealt=False)
            if header.lines() != self._header.lines():
                self._header = header
                self.ask(None)

    def ask(self, fact: Fact | None) -> None:
        """With None, whatever is still open."""
        self.tally = Tally(self._header, self.answers)
        self.asked = fact or self.tally.open
        self.keying = Keying()
        self.picked: frozenset[str | int] | None = None
        """Seats, or places in the set of soldier tokens. None until one has been tapped."""
        self.page = 0

    def score(self, seat: str) -> int | None:
        return self.answers.numbers.get(Fact(Kind.SCORE, seat))

    def press(self, key: str) -> None:
        """No space of the track has more than two digits, so the second moves on."""
        fact = self.asked
        if fact is None or fact.kind is not Kind.SCORE:
            return
        score = self.keying.press(key, self.score(fact.about) or 0)
        if self.keying.digits:
            self.answers.numbers[fact] = score
        else:
            self.answers.numbers.pop(fact, None)
        if self.keying.digits >= 2 and key.isdigit():
            self.ask(None)

    def lap(self, seat: str, laps: int) -> None:
        score = (self.score(seat) or 0) + laps * TRACK
        if abs(score) <= MOST:
            self.set(Fact(Kind.SCORE, seat), score)

    def set(self, fact: Fact, number: int) -> None:
        self.answers.numbers[fact] = number
        self.ask(None)

    def give(self, fact: Fact, seats: tuple[str, ...]) -> None:
        self.tally.give(fact, seats)
        self.ask(None)

    def keep_tokens(self, seat: str, tokens: tuple[int, ...]) -> None:
        self.answers.tokens[seat] = tokens
        self.ask(None)

    def clear(self) -> None:
        self.cleared, self.answers, self.saved, self._saved_lines = self.answers, Answers(), "", []
        self.ask(None)

    def unclear(self) -> None:
        self.answers, self.cleared = self.cleared or self.answers, None
        self.ask(None)

    @property
    def is_saved(self) -> bool:
        """As it stands now."""
        return self._saved_lines == self.tally.match.header.lines()

    def save(self, games: Games) -> None:
        """Once there is a past game, a change goes to that one, unless it has been deleted."""
        match = self.tally.match
        try:
            game = games.open(self.saved)
            game.rewrite(match)
        except Unreadable:
            game = games.add(match)
        try:
            if self.saved == game.id or not game.revision:
                self.saved = game.id
                games.save(game)
        except OSError as error:
            self.trouble = _("The game cannot be saved: {cause}.", cause=cause_of(error))
        else:
            self.saved, self.trouble, self._saved_lines = game.id, "", match.header.lines()
