"""A person's turn in a practice game, by taps."""

from random import Random

from companion._engine import Throw
from companion._rival import decide
from companion._session import reroll_behind


def is_asked(match):
    question = match.question
    return bool(question) and not question.chance() and any(not one.rival for one in question.players)


def take_a_turn(phone, match):
    """Red does what a normal rival would, which uses tokens, rerolls and soldiers as a keen player does."""
    answer = decide(match, "red", "normal", Random(0))
    if isinstance(answer, Throw):
        choice = reroll_behind(match.question, answer)
        phone.is_asked(len(match.entries) + 1)
        phone.tap(phone.exactly(f"{choice.card.name}: reroll {choice.thrown.in_words()}"))
    else:
        phone.answer(match.copy(), str(answer))
