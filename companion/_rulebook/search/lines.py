"""Ranks the lines of an article, by their own words and the sample questions listed for them."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from companion._rulebook.search.classifier import Sentence, Vector, chances, likeness, normalised, overlap
from companion._rulebook.search.corpus import Corpus, IndexedArticle, is_card
from companion._rulebook.search.language import DATA, IDLE_TERMS, WEAK_TERMS, english_terms

_CONTRASTS = [set(english_terms(words)) for words in DATA["contrasts"]]
_GAME_WORDS = set(english_terms(DATA["game_words"]))
# What each sign adds to a line's log-odds. They are fitted like those in `ranking.py`.
_SIGNS = {
    "overlap": 4.8,
    "repeats a sample": 3.0,
    "covered": 2.2,
    "complete": 0.8,
    "first line": 0.5,
    "card's text": 0.7,
    "first line, and only the name is asked": 4.0,
}
_UNKNOWN, _WEAK = 3.0, 0.45
"""What a word that no article holds weighs in a question, and the factor for a weak word."""
_UNANSWERED = 0.5
"""A question must be this like an unanswered one to count as one."""


class Line(NamedTuple):
    """A line of an article, and how well it fits a question."""

    number: int
    """Its place in `Article.lines`."""
    overlap: float
    nearest: float
    """How like the question its nearest sentence or sample question is."""
    covered: float
    """The share of the question's words that it accounts for."""
    complete: bool
    """Whether those include all the things of the game that the question mentions, and any negation."""
    chance: float = 0
    """That it is the article's best line."""

    @property
    def repeated(self) -> float:
        """Near 0 unless the question is all but one of its samples, and 1 if it is one."""
        return self.nearest**6


class WeighedQuestion(NamedTuple):
    """A question as the lines are compared with it."""

    vector: Vector
    shares: dict[str, float]
    """Each term's share of the question's weight."""


class _Samples(NamedTuple):
    """The sentences and sample questions of one line."""

    vectors: list[Vector]
    mean: Vector
    terms: set[str]


class LineRanker:
    """Each line's sentences and sample questions, as vectors to compare a question with."""

    def __init__(self, corpus: Corpus) -> None:
        self._classifier = classifier = corpus.classifier
        self._cards = {address for address, indexed in corpus.articles.items() if is_card(indexed.article)}
        self._names = {
            address: {
                term for name in indexed.names for term in classifier.generalised([*filter(None, name)])
            }
            for address, indexed in corpus.articles.items()
        }
        self._samples = {address: self._collect(indexed) for address, indexed in corpus.articles.items()}
        self._unanswered = [classifier.vector(one) for one in corpus.unanswered]

    def _collect(self, indexed: IndexedArticle) -> dict[int, _Samples]:
        terms = {
            number: {term for one in sentences for term in self._classifier.generalised(one.terms)}
            for number, sentences in indexed.lines.items()
        }
        shared = self._names[indexed.article.address]
        if is_card(indexed.article):
            # A card's text comes with each of its points, and also tells what the card does not do.
            shared = shared.union(terms[0], *(group for group in _CONTRASTS if group & terms[0]))
        samples = {}
        for number, sentences in indexed.lines.items():
            vectors, total = [self._classifier.vector(one) for one in sentences], Counter[str]()
            for vector in vectors:
                total.update(vector)
            samples[number] = _Samples(vectors, normalised(total), terms[number] | shared)
        return samples

    def read(self, question: Sentence) -> WeighedQuestion:
        weights = {
            term: self._classifier.rarity(term) * (_WEAK if term in WEAK_TERMS else 1)
            for term in self._classifier.generalised(question.terms)
        }
        whole = sum(weights.values()) + _UNKNOWN * question.unknown
        return WeighedQuestion(
            self._classifier.vector(question), {term: n / whole for term, n in weights.items()}
        )

    def rank(self, asked: WeighedQuestion, address: str) -> list[Line]:
        """An article's lines, best first."""
        samples, names = self._samples[address], self._names[address]
        lines = [_compared(asked, number, one) for number, one in samples.items()]
        # The article's own name tells nothing about which of its lines is meant.
        matter = {feature: n for feature, n in asked.vector.items() if names.isdisjoint(feature.split())}
        only_the_name = asked.shares.keys() - names <= IDLE_TERMS
        signs = {
            line: {
                "overlap": overlap(matter, samples[line.number].mean),
                "repeats a sample": line.repeated,
                "covered": line.covered,
                "complete": line.complete,
                "first line": line.number == 0,
                "card's text": line.number == 0 and address in self._cards,
                "first line, and only the name is asked": line.number == 0 and only_the_name,
            }
            for line in lines
        }
        return [line._replace(chance=chance) for line, chance in chances(signs, _SIGNS).items()]

    def is_unanswered(self, asked: WeighedQuestion, lines: Iterable[Line]) -> bool:
        """Whether it is more like a question that no article answers than like any of these lines."""
        nearest = max((likeness(asked.vector, one) for one in self._unanswered), default=0)
        return nearest > _UNANSWERED and all(line.nearest < nearest for line in lines)


def _compared(asked: WeighedQuestion, number: int, samples: _Samples) -> Line:
    return Line(
        number,
        overlap(asked.vector, samples.mean),
        nearest=max(likeness(asked.vector, one) for one in samples.vectors),
        covered=sum(asked.shares[term] for term in asked.shares.keys() & samples.terms),
        complete=_GAME_WORDS.intersection(asked.shares) <= samples.terms,
    )
