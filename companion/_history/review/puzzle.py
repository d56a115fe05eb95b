"""Find the better move: a session on the position before a mistake, which weighs answers and plays none."""

from collections.abc import Callable
from typing import Any

from companion._engine import Entry, Player, Question, RerollChoice, objection
from companion._history.review.moves import Misplay
from companion._i18n import _, signed
from companion._rival import LEAST_LOSS, Mistake, as_entry, enemy_seen, weigh_answer
from companion._session import (
    Accepted,
    Actor,
    Command,
    Past,
    Refused,
    Reply,
    Session,
    entries_of,
    reply_to_refusal,
)


class Puzzle(Past):
    """Whoever looks at it answers for the player who made the mistake."""

    def __init__(self, present: Session, actor: Actor, mistake: Mistake) -> None:
        self.misplay = Misplay(present.match, mistake)
        self.better: Entry | None = None
        """The move to compare the played one with, once it has been found or asked for."""
        self.solved = False
        self.on_solved: Callable[[], None] = lambda: None
        self._seen = enemy_seen(present.match, self.misplay.then, mistake.seat)
        super().__init__(present, actor, self.misplay.then)

    @property
    def question(self) -> Question[Any]:
        return self.misplay.question

    @property
    def awaited(self) -> tuple[Player, ...]:
        return self.question.players

    def may_answer_for(self, actor: Actor, seat: str | None) -> bool:
        return True

    def submit(self, actor: Actor, revision: int, command: Command) -> Reply:
        answer = next(iter(entries_of(command)), None)
        if answer and self.question.admits(answer):
            return self.weigh(answer)
        if answer and (refusal := objection(self.match.state, self.question, answer)):
            return reply_to_refusal(refusal, self.match, ())
        return Refused(_("Only this move can be tried here."))

    def weigh(self, answer: Entry | RerollChoice) -> Reply:
        """Accept any answer that the review would not call a mistake. Otherwise say what it would lose."""
        compared = weigh_answer(self.match, self.question, answer, self._seen)
        if compared and compared.loss < LEAST_LOSS:
            # An answer that was shown can be repeated, but not found.
            if not self.better:
                self.solved = True
                self.on_solved()
            self._compare_with(as_entry(answer))
            return Accepted()
        self._announce(self._actor)
        if compared is None:
            return Refused(_("The app cannot weigh that move. Try another."))
        if answer == self.misplay.played:
            return Refused(_("That is what was played. It loses about {vp} VP.", vp=signed(compared.loss)))
        return Refused(_("That loses about {vp} VP. Try again.", vp=signed(compared.loss)))

    def reveal(self) -> None:
        self._compare_with(self.misplay.better)

    def _compare_with(self, better: Entry) -> None:
        self.better = better
        self._announce(self._actor)
