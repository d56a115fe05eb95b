"""Hints: the best answers to a person's question, each with its reasons."""

from dataclasses import dataclass
from typing import Any

from companion._engine.match import Match
from companion._engine.model.entries import Entry, Place
from companion._engine.phases.placement import WhichAdvisor
from companion._engine.phases.recruiting import WhichRecruits
from companion._engine.phases.rolling import RerollChoice
from companion._engine.play.chance import Throw
from companion._engine.play.questions import Question
from companion._rival.judging import Decision, change_by, judge
from companion._rival.network import STRATEGIES
from companion._rival.reasons import reasons_for

_MOST = 3


@dataclass(frozen=True)
class Hint:
    answer: Entry | Throw[Entry]
    reason: str


def hints_for(match: Match, question: Question[Any], seat: str) -> list[Hint]:
    """Up to three answers that differ in substance, best first."""
    question, distinct = question.by_seat().get(seat, question), dict[object, Decision]()
    plainest = [ways[0] for ways in question.ways().values()] if isinstance(question, WhichAdvisor) else []
    for answer in judge(STRATEGIES["strong"], match, question, seat, plainest):
        distinct.setdefault(_distinct_by(question, answer), answer)
    return [
        Hint(
            one.chance() if isinstance(one, RerollChoice) else one,
            " ".join(reasons_for(match, question, one)),
        )
        for one in list(distinct.values())[:_MOST]
    ]


def _distinct_by(question: Question[Any], answer: Decision) -> object:
    """What sets a hint apart: three ways to the same advisor, or to as many soldiers, are one hint."""
    if isinstance(answer, Place):
        return answer.rank
    return (
        change_by(question, answer).soldiers
        if isinstance(question, WhichRecruits) and isinstance(answer, Entry)
        else answer
    )
