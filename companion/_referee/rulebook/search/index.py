"""Ranks the entries of one language: BM25 over their texts, plus the matters and names that are asked for."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from math import log
from typing import NamedTuple

from companion._content import BOX
from companion._engine.cards import Advisor, Card, Enemy
from companion._engine.rules import Rule
from companion._i18n import ENGLISH, speaking
from companion._referee.rulebook.entry import Chapter, Entry
from companion._referee.rulebook.search.matters import IN_ENGLISH, IN_GERMAN
from companion._referee.rulebook.search.names import OTHER_NAMES
from companion._referee.rulebook.search.question import Lexicon, Reading
from companion._referee.rulebook.search.words import GAP, GERMAN, faint_terms, parse, terms_of, words_of

# How much a word counts in each part of an entry.
_NAME, _MATTER, _ANSWER, _POINT, _ASIDE = 3.0, 1.5, 1.0, 0.7, 0.2
# BM25's saturation and its regard for length.
_K, _B = 1.2, 0.4
_FAINT = 0.45
# What a match adds, in multiples of the weight of its words.
_WHOLE_MATTER, _CARD_NAMED, _TOPIC_NAMED, _ONLY_NAMED = 1.6, 1.6, 0.6, 1.5
_PAIR = 1.0
_GUESS = 0.79
"""Less sure than this, a word is not taken as said."""
_ENOUGH = 0.34
"""The share of a question's weight that an entry must cover."""

# So that a card is found by its kind and its effect: "the governor who starts with gold".
_KINDS = {
    Chapter.ADVISORS: "advisor",
    Chapter.BUILDINGS: "building",
    Chapter.MORE_BUILDINGS: "building",
    Chapter.GOVERNORS: "governor",
    Chapter.DESTINY: "destiny",
    Chapter.SCENARIOS: "scenario",
}


class _Phrase(NamedTuple):
    address: str
    terms: tuple[str, ...]
    named: float = 0


class Index:
    def __init__(self, code: str, entries: Mapping[str, Mapping[str, Entry]]) -> None:
        """`entries` by language: English, which the vocabulary leads to, and the index's own."""
        self._code = code
        self._spelled: dict[str, str] = {}
        self._neighbours: dict[frozenset[str], set[str]] = defaultdict(set)
        phrases: list[_Phrase] = []
        counts: dict[str, dict[str, float]] = {}
        for address in entries[ENGLISH]:
            versions = {one: some[address] for one, some in entries.items()}
            own = list(dict.fromkeys(self._phrases(versions)))
            phrases += own
            for phrase in own:
                self._note_neighbours(phrase.terms, address)
            counts[address] = self._counted(versions, own)
        self._weights = _term_weights(counts)
        self._postings = _postings(counts)
        self._phrases_with: dict[str, list[_Phrase]] = defaultdict(list)
        for phrase in phrases:
            for term in set(phrase.terms) - {GAP}:
                self._phrases_with[term].append(phrase)
        self._mass = {
            phrase: sum(self._weights.get(term, 0) for term in set(phrase.terms)) for phrase in phrases
        }
        titles = {word for entry in entries[code].values() for word in words_of(entry.title)}
        self.read = Lexicon(code, self._spelled, titles, self._weights).read

    def scores(self, reading: Reading) -> dict[str, float]:
        """By address. Empty when no entry covers enough of the question."""
        slots = [dict(items) for items in dict.fromkeys(tuple(slot.items()) for slot in reading if slot)]
        scores: dict[str, float] = defaultdict(float)
        covered: dict[str, float] = defaultdict(float)
        matched: dict[_Phrase, float] = defaultdict(float)
        whole = 0.0
        for slot in slots:
            gains: dict[str, float] = {}
            shares: dict[_Phrase, float] = {}
            heaviest = 0.0
            for term, sure in slot.items():
                weight = sure * self._weights.get(term, 0)
                heaviest = max(heaviest, weight * self._carries(term))
                for address, strength in self._postings.get(term, ()):
                    gains[address] = max(gains.get(address, 0), weight * strength)
                for phrase in self._phrases_with.get(term, ()):
                    shares[phrase] = max(shares.get(phrase, 0), weight)
            whole += heaviest
            for address, gain in gains.items():
                scores[address] += gain
                covered[address] += heaviest
            for phrase, share in shares.items():
                matched[phrase] += share
        best: dict[str, float] = defaultdict(float)
        for phrase, mass in matched.items():
            share = min(1, mass / self._mass[phrase])
            best[phrase.address] = max(best[phrase.address], _WHOLE_MATTER * mass * share**2)
        named = self._named(reading, matched)
        if not self._fits(reading, named, matched, max(covered.values(), default=0) >= _ENOUGH * whole):
            return {}
        for phrase, bonus in named.items():
            best[phrase.address] = max(best[phrase.address], bonus + _WHOLE_MATTER * matched[phrase])
        for address, bonus in self._pairs(reading).items():
            scores[address] += bonus
        return {address: score + best[address] for address, score in scores.items()}

    def _fits(
        self, reading: Reading, named: Iterable[_Phrase], matched: Mapping[_Phrase, float], covered: bool
    ) -> bool:
        """A card's name is enough. Otherwise we must know more of the question than we do not."""
        if any(phrase.named == _CARD_NAMED for phrase in named):
            return True
        unknown = sum(not slot for slot in reading)
        weighty = [any(map(self._carries, slot)) for slot in reading if slot.keys() - {GAP}]
        known = weighty.count(True) + weighty.count(False) // 3
        asked = any(
            mass >= _GUESS * self._mass[phrase] and (phrase.named or len(phrase.terms) > 1 or not unknown)
            for phrase, mass in matched.items()
        )
        return covered and unknown < known + asked

    def _pairs(self, reading: Reading) -> dict[str, float]:
        """Words that are neighbours in the question and in one of an entry's sentences or matters."""
        terms = [next(iter(slot)) for slot in reading if len(slot) == 1 and GAP not in slot]
        bonuses: dict[str, float] = defaultdict(float)
        for pair in set(map(frozenset, pairwise(terms))):
            holders = self._neighbours.get(pair, ())
            weight = min(self._weights.get(term, 0) for term in pair)
            for address in holders:
                bonuses[address] += _PAIR * weight / (1 + log(len(holders)))
        return bonuses

    def best_point(self, reading: Reading, entry: Entry) -> str:
        """The point or ruling with the most of the question that the title and the answer lack."""
        asked = {term for slot in reading for term in slot if self._carries(term)}
        asked -= self._terms_shown(entry.title) | self._terms_shown(entry.answer)
        if not asked:
            return ""
        merits = {
            point: sum(self._weights.get(term, 0) for term in asked & self._terms_shown(point))
            for point in (*entry.points, entry.ours)
        }
        best = max(merits, key=merits.__getitem__)
        return best if merits[best] else ""

    def _terms_shown(self, text: str) -> set[str]:
        return {term for code in {ENGLISH, self._code} for term in terms_of(text, code)}

    def _carries(self, term: str) -> bool:
        return term not in faint_terms()

    def _named(self, reading: Reading, matched: Mapping[_Phrase, float]) -> dict[_Phrase, float]:
        """The names that the question holds word for word, but not "Merchant" in "Merchants' Guild"."""
        spans = {
            phrase: range(start, start + len(phrase.terms))
            for phrase in matched
            if phrase.named
            for start in range(len(reading) - len(phrase.terms) + 1)
            if all(
                slot.get(term, 0) >= _GUESS for term, slot in zip(phrase.terms, reading[start:], strict=False)
            )
        }
        weighty = {i for i, slot in enumerate(reading) if any(map(self._carries, slot))}
        return {
            phrase: matched[phrase] * (phrase.named + _ONLY_NAMED * (weighty <= set(span)))
            for phrase, span in spans.items()
            if not any(set(span) < set(other) for other in spans.values())
        }

    def _terms(self, text: str, code: str) -> list[str]:
        found = parse(words_of(text), code)
        self._spelled |= {word: code for term, word in found if term and word.isalpha()}
        return [term for term, _word in found]

    def _note_neighbours(self, terms: Iterable[str], address: str) -> None:
        for pair in pairwise(filter(None, terms)):
            self._neighbours[frozenset(pair)].add(address)

    def _phrases(self, versions: Mapping[str, Entry]) -> Iterator[_Phrase]:
        english = versions[ENGLISH]
        address, rule = english.address, english.rule
        kind = english.chapter is Chapter.ENEMIES and "year" not in address
        named = _CARD_NAMED if isinstance(rule, Card) or kind else _TOPIC_NAMED
        names = [(entry.title, code) for code, entry in versions.items()]
        names += [(name, ENGLISH) for name in _card_names(english)]
        # A German name is also met in an English question, and an English one in a German question.
        others = OTHER_NAMES.get(address, "").split(";")
        names += [(name, code) for name in others for code in {ENGLISH, self._code}]
        if rule:
            names += [(_name_in(code, rule), code) for code in versions]
        for name, code in names:
            if terms := " ".join(self._terms(name, code)).strip():
                yield _Phrase(address, tuple(terms.split(" ")), named)
        matters = [(matter, ENGLISH) for matter in IN_ENGLISH.get(address, "").split(";")]
        if GERMAN in versions:
            matters += [(matter, GERMAN) for matter in IN_GERMAN.get(address, "").split(";")]
        for matter, code in matters:
            if weighty := tuple(filter(None, self._terms(matter, code))):
                yield _Phrase(address, weighty)

    def _counted(self, versions: Mapping[str, Entry], phrases: list[_Phrase]) -> dict[str, float]:
        counts: dict[str, float] = defaultdict(float)
        for code, entry in versions.items():
            # Until it is translated, an entry's English must not be read as German.
            if code != ENGLISH and entry.answer == versions[ENGLISH].answer:
                continue
            own: dict[str, float] = defaultdict(float)
            parts = [(entry.answer, _ANSWER), (entry.example, _ASIDE), (entry.editions, _ASIDE)]
            parts.append((_KINDS.get(entry.chapter, ""), _POINT))
            for text, weight in (*parts, *((point, _POINT) for point in (*entry.points, entry.ours))):
                terms = self._terms(text, code)
                if weight > _ASIDE:
                    self._note_neighbours(terms, entry.address)
                for term in set(terms):
                    own[term] += weight
            for term, count in own.items():
                counts[term] = max(counts[term], count)
        for is_name, weight in ((True, _NAME), (False, _MATTER)):
            for term in {term for one in phrases if bool(one.named) == is_name for term in one.terms}:
                counts[term] += weight
        counts.pop(GAP, None)
        return counts


def _name_in(code: str, rule: Rule) -> str:
    with speaking(code):
        return rule.name


def _card_names(entry: Entry) -> list[str]:
    """The names that follow from the card itself."""
    rule = entry.rule
    name = rule.title if rule else entry.title
    if isinstance(rule, Advisor):
        rank = f"rank {rule.rank}"
        return [f"{name} tile", f"tile {rank}"] if rule.tile else [rank, f"{name} advisor"]
    if isinstance(rule, Enemy):
        return [f"{name} year {rule.year}", f"{name} {rule.strength}"]
    if entry.chapter is Chapter.GOVERNORS:
        return [f"{name} governor", f"governor {name}", f"{name} card"]
    if entry.address.startswith("enemies-year-"):
        return [f"enemy year {entry.address[-1]}"]
    return [
        edition.titles[rule.id] for edition in BOX.editions.values() if rule and rule.id in edition.titles
    ]


def _term_weights(counts: Mapping[str, dict[str, float]]) -> dict[str, float]:
    """Rare terms weigh more. A term that an entry only mentions in passing counts as half an entry."""
    spread: dict[str, float] = defaultdict(float)
    for terms in counts.values():
        for term, count in terms.items():
            spread[term] += 1 if count >= 1 else 0.5
    return {
        term: log(1 + len(counts) / (n + 1)) * (_FAINT if term in faint_terms() or term.isdecimal() else 1)
        for term, n in spread.items()
    }


def _postings(counts: Mapping[str, dict[str, float]]) -> dict[str, list[tuple[str, float]]]:
    usual = sum(map(len, counts.values())) / len(counts)
    postings = defaultdict(list)
    for address, terms in counts.items():
        damping = _K * (1 - _B + _B * len(terms) / usual)
        for term, count in terms.items():
            postings[term].append((address, count * (_K + 1) / (count + damping)))
    return dict(postings)
