"""Chooses an answer for a seat: a rival's move, or the hints for a person."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from companion._engine.match import Match
from companion._engine.model import rules
from companion._engine.model.cards import Enemy
from companion._engine.model.entries import Entry, Place
from companion._engine.model.header import Header
from companion._engine.model.refusals import illegal, quoted
from companion._engine.model.rivals import CHARACTERS
from companion._engine.phases.placement import WhichAdvisor
from companion._engine.phases.recruiting import WhichRecruits
from companion._engine.phases.rolling import RerollChoice
from companion._engine.play.chance import Throw
from companion._engine.play.questions import Question
from companion._engine.tracking.visits import WhichVisits
from companion._i18n import N_
from companion._rival.characters import in_character
from companion._rival.judging import Decision, change_by, judge
from companion._rival.last_year import for_the_win
from companion._rival.network import PATIENCE, STRATEGIES
from companion._rival.placing import likely_visits
from companion._rival.reasons import reasons_for
from companion._rival.valuation import Strategy
from companion._rival.win_chances import expected_scores

_MOST_HINTS = 3


@dataclass(frozen=True)
class Hint:
    answer: Entry | Throw[Entry]
    reason: str


def suggest(
    match: Match,
    seat: str | None,
    level: str | Strategy,
    source: Random,
    character: str | None = None,
    seen: Enemy | None = None,
) -> Entry:
    """Choose an entry that the match accepts. With no seat, answer for whoever is asked first.

    `seen` is this year's enemy card, if the seat has peeked at it.
    """
    answer = decide(match, seat, level, source, character, seen)
    return answer.sample(source) if isinstance(answer, Throw) else answer


def decide(
    match: Match,
    seat: str | None,
    level: str | Strategy,
    source: Random,
    character: str | None = None,
    seen: Enemy | None = None,
) -> Entry | Throw[Entry]:
    """Like `suggest`, but give dice as a `Throw` for the caller to roll."""
    strategy = _strategy(level, character) if isinstance(level, str) else level
    question, seat = _asked(match, seat)
    if chance := question.chance():
        return chance if isinstance(chance, Throw) else chance.sample(source)
    if seat is None:
        return next(question.answers())
    if isinstance(question, WhichVisits):
        return likely_visits(strategy, question, match.state.position.players[seat], source)
    if strategy.blocking:
        strategy = for_the_win(strategy, match, seat)
    return _as_answer(next(iter(judge(strategy, match, question, seat, seen=seen))))


def hints_on(match: Match, seat: str) -> list[Hint]:
    """Up to three answers that differ in substance, best first. None are given for a roll or a draw."""
    question, _seat = _asked(match, seat)
    if question.chance():
        return []
    question, distinct = question.by_seat().get(seat, question), dict[object, Decision]()
    plainest = [ways[0] for ways in question.ways().values()] if isinstance(question, WhichAdvisor) else []
    for decision in judge(STRATEGIES["strong"], match, question, seat, plainest):
        distinct.setdefault(_substance(question, decision), decision)
    best = list(distinct.values())[:_MOST_HINTS]
    return [Hint(_as_answer(one), " ".join(reasons_for(match, question, one))) for one in best]


def expected_score(header: Header, seat: str) -> float:
    """The final score that the seat can expect from a game with this header."""
    return expected_scores(header.setup, Match(header).phase_starts()[0][1].position)[seat]


def _as_answer(decision: Decision) -> Entry | Throw[Entry]:
    return decision.chance() if isinstance(decision, RerollChoice) else decision


def _substance(question: Question[Any], decision: Decision) -> object:
    """What sets a hint apart: three ways to the same advisor, or to as many soldiers, are one hint."""
    if isinstance(decision, Place):
        return decision.rank
    if isinstance(question, WhichRecruits) and isinstance(decision, Entry):
        return change_by(question, decision).soldiers
    return decision


def _strategy(level: str, character: str | None) -> Strategy:
    """Raises IllegalMove for an unknown level or character."""
    if level not in STRATEGIES:
        message = N_("A rival plays at one of these levels: {levels}.")
        raise illegal(message, rules.RECORD, levels=", ".join(STRATEGIES))
    if character not in (None, *CHARACTERS):
        message = N_("A rival has one of these characters, or none: {characters}.")
        raise illegal(message, rules.RECORD, characters=", ".join(CHARACTERS))
    strategy = STRATEGIES[level]
    return replace(strategy, values=in_character(character, PATIENCE[level])) if character else strategy


def _asked(match: Match, seat: str | None) -> tuple[Question[Any], str | None]:
    """The open question for that seat, and the seat. Raises IllegalMove if it is not asked."""
    if match.question is None:
        raise illegal("The game is over.", rules.WINNING)
    if seat is None:
        return match.question, match.question.player.seat if match.question.players else None
    for question in match.open_questions:
        for player in question.players:
            if player.seat == seat:
                # A throw is for the question's first player, so leave only this one in it.
                return (question.put_to(player) if question.chance() else question), seat
    if seat not in match.state.position.players:
        raise illegal("Nobody plays {seat} in this game.", rules.RECORD, seat=quoted(seat))
    name, prompt = match.state.position.players[seat].name, match.question.wording()
    raise illegal(
        "{name} is not asked now. Next up - {prompt}.", match.question.rule, name=name, prompt=prompt
    )
