"""Compares a question with each article's sentences: by naive Bayes, and as vectors of features.

A feature is a term, a pair of terms, a small word ("we both", "already"), or a named card's kind.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from math import exp, hypot, log, sqrt
from typing import NamedTuple, TypeVar

# What a pair of terms and a small word count beside a term.
_PAIR, _SMALL_WORD = 0.4, 0.7
_SMOOTHING = 60
_T = TypeVar("_T")
Vector = dict[str, float]
"""Features with their weights, scaled to length 1."""


class Sentence(NamedTuple):
    """A text as its small words and its search terms."""

    small_words: list[str]
    terms: list[str]
    unknown: int = 0
    """How many of its words no article holds."""


class Classifier:
    """Which features speak for which article, and how rare each feature is."""

    def __init__(self, texts: Mapping[str, Iterable[Sentence]], kinds: Mapping[tuple[str, ...], str]) -> None:
        """`texts` has each address's sentences, and `kinds` the kind of card that each name stands for."""
        self._kinds, self._beginnings = kinds, {name[0] for name in kinds}
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        sizes: Counter[str] = Counter()
        for address, sentences in texts.items():
            for sentence in sentences:
                sizes[address] += len(sentence.terms)
                for feature in (*self._features(sentence), *sentence.terms):
                    counts[feature][address] += 1
        whole, self._articles = sizes.total(), len(sizes)
        self._evidence: dict[str, dict[str, float]] = {}
        for feature, by_address in counts.items():
            total = by_address.total()
            self._evidence[feature] = {
                address: log(1 + n / (sizes[address] + _SMOOTHING) * whole / total)
                for address, n in by_address.items()
            }

    def odds(self, question: Sentence) -> Counter[str]:
        """The log-odds of each address that shares a feature with the question."""
        odds: dict[str, float] = defaultdict(float)
        for feature, weight in (dict.fromkeys(question.terms, 1.0) | self._features(question)).items():
            for address, evidence in self._evidence.get(feature, {}).items():
                odds[address] += weight * evidence
        return Counter(odds)

    def rarity(self, feature: str) -> float:
        """A feature weighs more the fewer articles have it."""
        return log(1 + self._articles / (len(self._evidence.get(feature, ())) + 4))

    def vector(self, sentence: Sentence) -> Vector:
        return normalised(
            {one: weight * self.rarity(one) for one, weight in self._features(sentence).items()}
        )

    def _features(self, sentence: Sentence) -> dict[str, float]:
        terms = list(self.generalised(sentence.terms))
        features = dict.fromkeys(terms, 1.0) | dict.fromkeys(map(" ".join, pairwise(terms)), _PAIR)
        return features | {f"({word})": _SMALL_WORD for word in sentence.small_words}

    def generalised(self, terms: list[str]) -> Iterator[str]:
        """The terms, with each number and each card's name replaced by its kind."""
        i = 0
        while i < len(terms):
            names = (tuple(terms[i : i + n]) for n in (2, 1)) if terms[i] in self._beginnings else ()
            name = next((name for name in names if name in self._kinds), ())
            yield f"<{self._kinds[name]}>" if name else "<number>" if terms[i].isdecimal() else terms[i]
            i += len(name) or 1


def normalised(weights: Mapping[str, float]) -> Vector:
    length = hypot(*weights.values())
    return {feature: weight / length for feature, weight in weights.items()}


def likeness(one: Vector, other: Vector) -> float:
    """From 0 for sentences that share nothing to 1 for the same."""
    return sum(one[feature] * other[feature] for feature in one.keys() & other)


def overlap(one: Vector, other: Vector) -> float:
    """Like `likeness`, but the root lets a feature count that only one of many sentences has."""
    return sum(sqrt(one[feature] * other[feature]) for feature in one.keys() & other)


def chances(signs: Mapping[_T, Mapping[str, float]], weights: Mapping[str, float]) -> dict[_T, float]:
    """Each choice's chance, best first. A sign adds its amount times its weight to the choice's log-odds."""
    odds = {one: exp(sum(weights[sign] * n for sign, n in some.items())) for one, some in signs.items()}
    total = sum(odds.values())
    return {one: odds[one] / total for one in sorted(odds, key=odds.__getitem__, reverse=True)}
