"""Reviews a game: weighs each decision by what could be known when it was made."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from companion._engine.admission import answerable_questions
from companion._engine.match import Match
from companion._engine.model.box import SetUp
from companion._engine.model.cards import Enemy
from companion._engine.model.entries import Entry, Move, RollAgain
from companion._engine.model.events import PhaseBegan, Revealed
from companion._engine.model.position import YEARS, Phase, Position
from companion._engine.phases.placement import WhichAdvisor
from companion._engine.phases.rolling import RerollChoice, WhichReroll
from companion._engine.play.questions import Question
from companion._record import read_entry
from companion._referee import has_peeked
from companion._rival.consequences import DECISIONS
from companion._rival.habits import Advice, DecisionKind, advice_for, kind_of
from companion._rival.judging import Decision, judge, typical_throws
from companion._rival.network import STRATEGIES
from companion._rival.win_chances import expected_scores, win_chances

LEAST_LOSS = 0.5
"""In VP. A decision that loses less is no mistake."""
CLEAR_LOSS = 1.0
"""In VP. A mistake that loses less is shown only as a habit's best example."""
LEAST_HABIT = 2.5
"""In VP. A kind of decision that loses less in a whole game is no habit."""
WEIGHED_AT = (Phase.AID, Phase.REWARD, Phase.ENVOY, Phase.RECRUITING)
"""The phases at which the chances of winning are taken. They part a year into its four seasons."""
_STRONG = STRATEGIES["strong"]
_NOT_BLOCKING = replace(_STRONG, blocking=0.0)
_DOUBT_A_YEAR, _DOUBT_A_MODULE = 0.2, 0.1
"""The best of several estimates is too high, by so many VP for each year to come and each module."""
_SEARCHED_FOR_ADVICE, _MOST_EXAMPLES = 5, 3


@dataclass(frozen=True)
class Mistake:
    """A move that was played, and a better one. It holds plain values, so that it can be stored."""

    entry: int
    """Counted from 1."""
    seat: str
    kind: DecisionKind
    played: str
    """A line of the record, as is `better`."""
    better: str
    """If it is a reroll, its dice are a middling result."""
    loss: float
    """In VP."""
    swing: float = 0
    """The chance of winning that it cost, from 0 to 1."""


@dataclass(frozen=True)
class Milestone:
    """How the game stood after so many entries: as a season begins, or as the game ends."""

    entries: int
    year: int
    phase: int
    scores: dict[str, float]
    """The final scores that could be expected."""
    chances: dict[str, float]


@dataclass(frozen=True)
class Habit:
    """The kind of decision that cost one player most, and what to do about it."""

    kind: DecisionKind
    loss: float
    """The VP that all mistakes of that kind lost together."""
    advice: Advice
    examples: list[Mistake]
    """The worst of the mistakes that the advice is for."""


@dataclass
class Review:
    """All that a review finds."""

    mistakes: list[Mistake] = field(default_factory=list)
    """Worst first."""
    milestones: list[Milestone] = field(default_factory=list)
    habits: dict[str, Habit] = field(default_factory=dict)
    judged: list[str] = field(default_factory=list)
    """The seats that made a decision that could be weighed."""


class WeighedAnswer(NamedTuple):
    """The best answer to a question, and the VP that another answer loses against it."""

    better: Entry
    loss: float


def review_game(match: Match) -> Review:
    """Review a whole game at once."""
    found = Review()
    for _share in review_in_steps(match.copy(), found):
        pass
    return found


def review_in_steps(match: Match, found: Review) -> Iterator[float]:
    """Fill `found` a decision at a time, and yield the share that is done. The match must not change."""
    starts = _season_starts(match)
    steps = len(starts) + len(match.entries) + 1
    for played, position in starts:
        found.milestones.append(_milestone(match, played, position))
        yield len(found.milestones) / steps
    seasons = [(one, position) for one, (_played, position) in zip(found.milestones, starts, strict=True)]
    replay = Match(match.header)
    for n, entry in enumerate(match.entries, 1):
        if question := question_for(replay, entry):
            seat = question.player.seat
            weighed = weigh_answer(replay, question, entry, enemy_seen(match, replay, seat))
            if weighed and seat not in found.judged:
                found.judged.append(seat)
            if weighed and weighed.loss >= LEAST_LOSS:
                one = Mistake(n, seat, kind_of(question), entry.line, weighed.better.line, weighed.loss)
                found.mistakes.append(replace(one, swing=_swing(match.state.setup, seasons, one)))
            yield (len(starts) + n) / steps
        replay.play(entry)
    found.mistakes.sort(key=lambda one: -one.loss)
    for seat in match.state.position.players:
        if habit := _habit(match, [one for one in found.mistakes if one.seat == seat]):
            found.habits[seat] = habit
            yield 1 - 1 / steps


def question_for(match: Match, entry: Entry) -> Question[Any] | None:
    """The decision that the entry answers, as it is put to its player alone. None if it cannot be weighed."""
    if not isinstance(entry, Move):
        return None
    player = match.state.position.players[entry.seat]
    question = next((one for one in answerable_questions(match.question) if one.admits(entry)), None)
    if not isinstance(question, DECISIONS) or question.chance() or not player.goods_known:
        return None
    return question.put_to(player)


def before_mistake(match: Match, mistake: Mistake) -> tuple[Match, Question[Any]]:
    """The game as it stood before a mistake, and the question that was open."""
    then = match.at(mistake.entry - 1)
    question = question_for(then, read_entry(mistake.played))
    assert question
    return then, question


def weigh_answer(
    match: Match, question: Question[Any], answer: Decision, seen: Enemy | None
) -> WeighedAnswer | None:
    """Compare an answer with the best. `seen` is an enemy that was peeked at. None if it cannot be valued."""
    state, seat, also = match.state, question.player.seat, [answer] if isinstance(answer, Entry) else []
    own = judge(_NOT_BLOCKING, match, question, seat, also)
    # Of a reroll only the decision counts, and where several could have led to the line, the best one.
    given = next((one for one in own if one == answer or _leads_to(one, answer)), None)
    if given is None:
        return None
    doubt = _DOUBT_A_YEAR * (YEARS - state.position.year) + _DOUBT_A_MODULE * len(state.setup.modules)
    gains = {one: own[one] - own[given] - doubt for one in own}
    # A move that costs a little and blocks more is no mistake, nor is one that suits the enemy who was seen.
    if (seen or isinstance(question, WhichAdvisor)) and max(gains.values()) > 0:
        second = judge(_STRONG, match, question, seat, [one for one in own if isinstance(one, Entry)], seen)
        gains = {one: min(gain, second[one] - second[given] - doubt) for one, gain in gains.items()}
    better = max(gains, key=gains.__getitem__)
    return WeighedAnswer(as_entry(better), round(max(0.0, gains[better]), 1))


def as_entry(answer: Decision) -> Entry:
    """The answer itself, or for the decision to reroll a middling result."""
    if isinstance(answer, Entry):
        return answer
    throws = typical_throws(answer)
    return throws[len(throws) // 2]


def decision_behind(question: Question[Any], entry: Entry) -> Decision:
    """The entry itself, or for a reroll the decision, which is to throw the lowest dice that fit."""
    choices = question.decisions() if isinstance(question, WhichReroll) else []
    fitting = (one for one in choices if _leads_to(one, entry))
    return min(fitting, key=lambda one: one.thrown.total, default=entry)


def enemy_seen(match: Match, then: Match, seat: str) -> Enemy | None:
    """The enemy at which the seat had peeked when the match stood as `then`, if it was later revealed."""
    if not has_peeked(then, seat):
        return None
    for event in match.state.events[len(then.state.events) :]:
        if isinstance(event, Revealed):
            return event.enemy
        if isinstance(event, PhaseBegan) and event.year != then.state.position.year:
            break
    return None


def _leads_to(choice: object, answer: object) -> bool:
    """Whether this decision to reroll could have given the answer's dice."""
    if isinstance(choice, RerollChoice) and isinstance(answer, RollAgain):
        return choice.card.id == answer.card and not choice.kept - answer.dice
    return False


def _season_starts(match: Match) -> list[tuple[int, Position]]:
    """The position at the start, as each season began and at the end, each after so many entries."""
    starts = [
        (played, header.position)
        for number, (played, header) in enumerate(match.phase_starts())
        if (header.position.phase in WEIGHED_AT or not number) and not header.position.over
    ]
    end = match.state.position
    return [*starts, (len(match.entries), end)] if end.has_result else starts


def _milestone(match: Match, played: int, position: Position) -> Milestone:
    scores = expected_scores(match.state.setup, position)
    chances = win_chances(match.state.setup, position, scores)
    return Milestone(
        played,
        position.year,
        int(position.phase),
        {seat: round(one, 1) for seat, one in scores.items()},
        {seat: round(one, 3) for seat, one in chances.items()},
    )


def _swing(setup: SetUp, seasons: list[tuple[Milestone, Position]], mistake: Mistake) -> float:
    """The chance of winning that a mistake cost, with the season's dice known and the battle unknown."""
    begun = sum(one.entries < mistake.entry for one, _position in seasons)
    # The next season's start is the best measure, and the start of this season the second best.
    for milestone, position in seasons[begun : begun + 1] + seasons[:begun][-1:]:
        is_later, seat = milestone.entries >= mistake.entry, mistake.seat
        after_a_battle = position.over or (is_later and position.phase is Phase.AID)
        if seat in milestone.scores and not after_a_battle:
            # A score from after the mistake has paid for it already.
            best = milestone.scores[seat] + (mistake.loss if is_later else 0)
            better, played = (
                win_chances(setup, position, milestone.scores | {seat: score})[seat]
                for score in (best, best - mistake.loss)
            )
            return round(better - played, 3)
    return 0


def _habit(match: Match, mistakes: list[Mistake]) -> Habit | None:
    """The habit that one player's mistakes show, if any. They are given worst first."""

    def loss(some: list[Mistake]) -> float:
        return round(sum(one.loss for one in some), 1)

    alike = max(([one for one in mistakes if one.kind is kind] for kind in DecisionKind), key=loss)
    if loss(alike) < LEAST_HABIT:
        return None
    by_advice: dict[Advice, list[Mistake]] = {}
    for one in alike[:_SEARCHED_FOR_ADVICE]:
        advice = advice_for(*before_mistake(match, one), read_entry(one.played), read_entry(one.better))
        by_advice.setdefault(advice, []).append(one)
    advice = max(by_advice, key=lambda one: loss(by_advice[one]))
    worst, *others = by_advice[advice][:_MOST_EXAMPLES]
    return Habit(worst.kind, loss(alike), advice, [worst, *(one for one in others if one.loss >= CLEAR_LOSS)])
