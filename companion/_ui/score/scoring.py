"""The state of final scoring: the answers so far, and the question on the screen."""

from collections.abc import Callable, Collection, Iterable
from copy import deepcopy
from typing import ParamSpec, TypeVar

from companion._engine import MOST, IllegalMove, Tracking
from companion._i18n import _
from companion._referee import TRACK, Amendment, Draft, Fact, Tally, Topic, scoring_draft_of
from companion._setup import Lineup
from companion._storage import Unreadable, cause_of
from companion._ui.drafting.form import DraftForm, game_checksum
from companion._ui.shell.controller import Controller
from companion._ui.shell.window import Window
from companion._ui.widgets.counts import TypedNumber

P = ParamSpec("P")
T = TypeVar("T")


class Scoring(DraftForm):
    """Asks for one fact after another, until none can change the result.

    Ticks are no answer until Next is tapped. Its `subject` keeps them meanwhile, as in "red=0 5".
    """

    def __init__(self, window: Window, draft: Draft, lineup: Lineup | None = None, source: str = "") -> None:
        super().__init__(window, draft, lineup, source)
        self.saved_as = ""
        """The id of the past game that `save_game` made."""
        self.error = ""
        """Why the last change was refused, or could not be saved."""
        self._accepted = deepcopy(draft)
        self.resume()
        ticks = self.subject
        self.ask(None)
        for fact in filter(None, (*self.tally.facts, self.tally.open)):
            if fact.topic in (Topic.HOLDERS, Topic.SOLDIER_TOKENS) and ticks.startswith(f"{fact.about}="):
                self.ask(fact)
                self.subject = ticks

    def new_tally(self) -> Tally:
        raise NotImplementedError

    def editing(self, change: Callable[P, object]) -> Callable[P, None]:
        """Wrap a change as the action of a key. It is ignored if it was meant for an earlier question."""
        drawn_for, guard = self.asked, self.window.guard

        def action(*args: P.args, **kwargs: P.kwargs) -> None:
            # Digits come quickly, and the number pad stays in place from one score to the next.
            typing = all(fact and fact.topic is Topic.SCORE for fact in (drawn_for, self.asked))
            if not typing and (self.asked != drawn_for or not guard.admits()):
                return
            self.error = ""
            change(*args, **kwargs)
            self.update_the_game()
            if self.asked != drawn_for:
                guard.arm()
            self.window.redraw()

        return action

    def update_the_game(self) -> None:
        """Called after each change. Only a past game takes it over at once."""

    def ask(self, fact: Fact | None) -> None:
        """Take in the answers and put a question: about `fact`, or with None about whatever is still open."""
        try:
            self.tally = self.new_tally()
        except IllegalMove as refusal:
            self.error, self.draft = refusal.reason, self._accepted
            self.tally = self.new_tally()
        self._accepted = deepcopy(self.draft)
        self.asked = fact or self.tally.open
        self.typed, self.subject = TypedNumber(), ""
        self.page = 0
        """Which page of the keys for a count is shown."""

    def ticked(self, choices: Iterable[T]) -> set[T]:
        """Those of the open question's choices that are ticked."""
        ticks = self.subject.partition("=")[2].split()
        return {one for one in choices if str(one) in ticks}

    def set_ticks(self, fact: Fact, ticks: Iterable[object]) -> None:
        self.subject = f"{fact.about}={' '.join(map(str, ticks))}"

    def score(self, seat: str) -> int | None:
        return self.tally.count(Fact(Topic.SCORE, seat))

    def press(self, key: str) -> None:
        """Type a score. The second digit moves on, unless the two may begin a score of 100 or more."""
        fact = self.asked
        if fact is None or fact.topic is not Topic.SCORE:
            return
        score = self.typed.press(key, self.score(fact.about) or 0)
        self.tally.set_count(fact, score if self.typed.digits else None)
        if key.isdigit() and self.typed.digits >= (3 if self.typed.keys.startswith("1") else 2):
            self.ask(None)

    def add_laps(self, seat: str, laps: int) -> None:
        score = (self.score(seat) or 0) + laps * TRACK
        if abs(score) <= MOST:
            self.answer_count(Fact(Topic.SCORE, seat), score)

    def answer_count(self, fact: Fact, number: int) -> None:
        self.tally.set_count(fact, number)
        self.ask(None)

    def answer_end(self, year: int) -> None:
        self.tally.set_end(year)
        self.ask(None)

    def answer_holders(self, fact: Fact, seats: Collection[str]) -> None:
        self.tally.set_holders(fact, seats)
        self.ask(None)

    def answer_tokens(self, seat: str, unused: set[int]) -> None:
        self.draft[seat].unused_tokens = unused
        self.ask(None)

    def clear(self) -> None:
        super().clear()
        self.ask(None)

    def bring_back(self) -> None:
        super().bring_back()
        self.ask(None)

    def save_game(self) -> bool:
        """Store the result as a past game. A second call replaces that game, unless it has been deleted."""
        games = self.window.games
        try:
            game = games.open(self.saved_as)
            game.rewrite(self.tally.match)
        except Unreadable:
            game = games.add(self.tally.match)
        try:
            if self.saved_as == game.id or not game.revision:
                games.save(game)
        except OSError as error:
            self.error = _("The game cannot be saved: {cause}.", cause=cause_of(error))
        self.saved_as = game.id
        return not self.error


class NewScoring(Scoring):
    """Scores a game that was played without the app."""

    name = "score"
    keeps_renamed = False
    lineup: Lineup

    def __init__(self, window: Window, lineup: Lineup, after: str = "") -> None:
        self.after = after
        """The id of the game that was scored just before, if any."""
        super().__init__(window, Draft(), lineup)

    @property
    def follows_a_saved_game(self) -> bool:
        """Whether nothing has been entered since that game was saved."""
        return bool(self.after) and self.draft.is_empty and not self.cleared

    def new_tally(self) -> Tally:
        self._header = self.lineup.header(dealt=False)
        return Tally(self._header, self.draft)

    def follow_lineup(self) -> None:
        """Players and modules may have changed since the last question. Answers go with their player."""
        newcomers = self.follow_names()
        for draft in filter(None, (self.draft, self.cleared) if newcomers else ()):
            # A newcomer may hold any of the cards.
            draft.settled_cards.clear()
        if newcomers or self.lineup.header(dealt=False).lines() != self._header.lines():
            self.ask(None)


class OpenGameScoring(Scoring):
    """Scores an unfinished game as if it ended here. That game stays as it is."""

    name = "open-game-score"

    def __init__(self, window: Window, controller: Controller) -> None:
        self.game_id, self._match = controller.session.id, controller.match.copy()
        super().__init__(window, scoring_draft_of(self._match), source=game_checksum(controller))

    def new_tally(self) -> Tally:
        return Tally(self._match.header, self.draft, self._match.state.position)


class PastGameScoring(Scoring):
    """Changes the result of a finished game."""

    name = "past-game-score"

    def __init__(self, window: Window, controller: Controller) -> None:
        self.controller = controller
        self._original = match = controller.match.at(len(controller.match.entries))
        self.has_a_log = match.header.tracking is not Tracking.SCORE
        """Whether the app followed the game, so that only its scores can be changed here."""
        self._original_draft, self._in_the_game = scoring_draft_of(match), scoring_draft_of(match)
        super().__init__(window, scoring_draft_of(match), source=game_checksum(controller))

    def new_tally(self) -> Tally:
        match = self._original
        if self.has_a_log:
            return Amendment(match, self.draft)
        return Tally(match.header, self.draft, match.state.position)

    @property
    def changed(self) -> bool:
        return self.draft != self._original_draft

    @property
    def pending(self) -> bool:
        """Whether a change is not in the game yet."""
        return self.draft != self._in_the_game

    def take_back(self) -> None:
        self.draft = deepcopy(self._original_draft)
        self.ask(None)

    def update_the_game(self) -> None:
        """Put a change into the past game, as soon as it leaves no question open."""
        if not self.pending or (self.asked and self.changed):
            return
        controller = self.controller
        match = self.tally.match if self.changed else self._original
        if controller.rewrite(match.at(len(match.entries))):
            self.source, self._in_the_game = game_checksum(controller), deepcopy(self.draft)
            self.discard()
        elif controller.notice:
            self.error = controller.notice.message
