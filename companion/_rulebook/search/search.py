"""Runs a search, and decides whether its best line surely answers the question."""

from typing import NamedTuple

from companion._rulebook.article import EXPANSION, Article
from companion._rulebook.search.corpus import is_card
from companion._rulebook.search.lines import Line
from companion._rulebook.search.ranking import RankedArticle, Ranker, Weight

MOST_HITS = 8
LONGEST_QUESTION = 300
_UNLIKELY = 0.0005
"""An article with less of a chance only shares a word with the question."""
_RUNNER_UP = 0.35
"""An article's second line counts too if it has this much of the first one's chance."""
_SURE = 0.65
"""The chance that an answer needs: of its article, times that of its likely lines."""
_SURE_DESCRIPTION = 0.95
"""The chance that a card needs to be the answer, if the question does not name it."""
_COVERED, _COVERED_BY_A_CARD = 0.62, 0.5
"""An answer must cover this much of the question. Less will do for a card's text, which is all it does."""


class Found(NamedTuple):
    """What a search has found."""

    lines: dict[str, int]
    """For each address, best first, the place of its best line in `Article.lines`."""
    answer: list[int]
    """The best article's lines that settle the question. Empty where the search is not sure."""
    named: list[str]
    """The addresses of the cards that the question names, in its order."""


def find(index: Ranker, question: str, weight: Weight) -> Found:
    ranked = index.rank(question, weight)
    if not ranked:
        return Found({}, [], [])
    best, named = ranked[0], _named_cards(ranked)
    lines = [line for line in best.lines[:2] if line.chance >= _RUNNER_UP * best.lines[0].chance]
    likely = [one for one in ranked[:MOST_HITS] if one.chance > _UNLIKELY or one.name]
    return Found(
        {one.article.address: one.lines[0].number for one in likely},
        _to_show(best, lines) if _is_sure(best, lines, named) else [],
        [one.address for one in named],
    )


def _to_show(best: RankedArticle, lines: list[Line]) -> list[int]:
    """The numbers of the likely lines. A summary and a point say much the same, so one of them will do."""
    # Whoever describes a card wants first of all to see that it is the right one.
    if best.article.card and not best.name:
        return sorted({0, lines[0].number})
    numbers = [line.number for line in lines]
    return [max(lines, key=lambda line: line.covered).number] if 0 in numbers else numbers


def _named_cards(ranked: list[RankedArticle]) -> list[Article]:
    """Of the cards that share a name, the likeliest. "The wall thing against Zombies" names no Stone Wall."""
    if not ranked[0].chance or (ranked[0].article.card and not ranked[0].name):
        return []
    cards = {one.name.start: one.article for one in reversed(ranked) if one.name and is_card(one.article)}
    return [cards[start] for start in sorted(cards)]


def _is_sure(best: RankedArticle, lines: list[Line], named: list[Article]) -> bool:
    line, card = best.lines[0], best.article.card
    if card and not best.name and best.chance < _SURE_DESCRIPTION:
        return False
    # A module's card may be the very exception to a rule.
    if not card and any(one.chapter in EXPANSION for one in named):
        return False
    if best.chance * sum(one.chance for one in lines) < _SURE:
        return False
    if card and line.number == 0:
        return line.covered > (_COVERED_BY_A_CARD if line.complete else _COVERED)
    return line.complete and line.covered > _COVERED
