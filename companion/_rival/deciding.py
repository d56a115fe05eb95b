"""Chooses an answer for a seat: a rival's move, or the hints for a person."""

from dataclasses import replace
from random import Random
from typing import Any

from companion._engine import (
    CHARACTERS,
    Enemy,
    Entry,
    Header,
    Match,
    Question,
    Throw,
    WhichVisits,
    illegal,
    quoted,
    rules,
)
from companion._engine.phases.rolling import RerollChoice
from companion._i18n import N_
from companion._rival.characters import in_character
from companion._rival.hints import Hint, hints_for
from companion._rival.judging import judge
from companion._rival.last_year import for_the_win
from companion._rival.network import PATIENCE, STRATEGIES
from companion._rival.placing import likely_visits
from companion._rival.valuation import Strategy
from companion._rival.win_chances import expected_scores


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
    best = next(iter(judge(strategy, match, question, seat, seen=seen)))
    return best.chance() if isinstance(best, RerollChoice) else best


def hints_on(match: Match, seat: str) -> list[Hint]:
    """The best two or three answers with their reasons, or none if the question is a roll or a draw."""
    question, _seat = _asked(match, seat)
    return [] if question.chance() else hints_for(match, question, seat)


def expected_score(header: Header, seat: str) -> float:
    """The final score that the seat can expect from a game with this header."""
    return expected_scores(header.setup, Match(header).phase_starts()[0][1].position)[seat]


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
