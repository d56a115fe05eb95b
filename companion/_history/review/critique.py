"""What a review tells one player: their habit, and the few mistakes that are worth trying again."""

from collections import Counter
from collections.abc import Iterator, Sequence

from companion._i18n import N_, NP_, _
from companion._rival import CLEAR_LOSS, Advice, DecisionKind, Habit, Mistake, Review

_KINDS = {
    DecisionKind.PLACING: N_("Placing dice"),
    DecisionKind.CHOOSING: N_("Choosing goods"),
    DecisionKind.BUILDING: NP_("kind of decision", "Building"),
    DecisionKind.RECRUITING: NP_("kind of decision", "Recruiting"),
    DecisionKind.POWERS: N_("Using powers"),
}
_MOST_OTHERS = 3
_LEAST_SWING = 0.04
"""The chance of winning that a mistake must have cost, unless it is an example of the habit."""


class Critique:
    """One player's habit with its `examples`, and the `others` that cost their chance of winning most."""

    def __init__(self, review: Review, seat: str) -> None:
        self.habit = review.habits.get(seat)
        self.examples = self.habit.examples if self.habit else []
        self.others: list[Mistake] = []
        for one in sorted(review.mistakes, key=lambda one: -one.swing):
            if one.seat == seat and len(self.others) < _MOST_OTHERS and self._is_worth_adding(one):
                self.others.append(one)

    @property
    def mistakes(self) -> list[Mistake]:
        return [*self.examples, *self.others]

    def groups(self) -> Iterator[tuple[str, Habit | None, list[Mistake]]]:
        """The mistakes under their headings, each group with the habit that it shows, if any."""
        if self.habit:
            yield _("Costliest habit: {kind}", kind=kind_name(self.habit)), self.habit, self.examples
        if self.others:
            yield _("Other costly moves") if self.habit else _("Costly moves"), None, self.others

    def _is_worth_adding(self, mistake: Mistake) -> bool:
        if mistake.loss < CLEAR_LOSS or mistake.swing < _LEAST_SWING or mistake in self.examples:
            return False
        # A building that is put off season after season is one mistake.
        repeated = any(one.better == mistake.better for one in self.mistakes)
        return not (repeated and mistake.kind is DecisionKind.BUILDING)


def kind_name(habit: Habit) -> str:
    return _(_KINDS[habit.kind])


def usual_habit(habits: Sequence[Habit]) -> list[Habit]:
    """Of one player's habits in several games, those of the kind that cost most. The best advice is first."""
    by_kind, by_advice = Counter[DecisionKind](), Counter[Advice]()
    for one in habits:
        by_kind[one.kind] += round(10 * one.loss)
        by_advice[one.advice] += round(10 * one.loss)
    costliest = max(by_kind, key=by_kind.__getitem__, default=None)
    return sorted((one for one in habits if one.kind is costliest), key=lambda one: -by_advice[one.advice])
