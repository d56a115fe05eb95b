"""Ranks the articles for a question. Rules, named cards and described cards compete on one list of signs."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from itertools import chain
from math import log
from typing import NamedTuple

from companion._rulebook.article import EXPANSION, Article, Chapter
from companion._rulebook.search.classifier import Sentence, chances
from companion._rulebook.search.corpus import Corpus, Name, is_card
from companion._rulebook.search.descriptions import Descriptions
from companion._rulebook.search.language import IDLE_TERMS, english_terms, search_language, words_of
from companion._rulebook.search.lines import Line, LineRanker
from companion._rulebook.search.question import (
    GUESSED,
    Lexicon,
    Reading,
    is_on_topic,
    sure_terms,
    with_implied,
)

# What each sign adds to an article's log-odds. To refit them, leave a quarter of the sample questions out of
# the index at a time, measure the signs of each one's shortlist, and fit a conditional logit (L2 penalty 0.3)
# to the right article. Those for names and repeats are set higher, so that a title finds its own article.
_SIGNS = {
    # Any article
    "its words": 4.0,
    "best line's overlap": 3.7,
    "repeats a sample": 2.5,
    "a line is complete": 1.3,
    "its name's share of the question": 2.9,
    "only its name is asked": 3.0,
    # A card that the question names
    "named": 2.0,
    "named, and of a module": 3.4,
    "named with its kind": 3.0,
    "a namesake is likelier": -2.0,
    "the asker lacks it": -4.6,
    # Any other card
    "not named": -4.2,
    "another card with a power is named": -2.0,
    "opens like a description": 0.8,
    "plainly a description": 4.1,
    "sounds printed": 3.0,
    "length": 1.1,
    "fit of the description": 3.3,
    "fit, where a rule is asked": -2.3,
    "behind the best fit": -2.9,
    "behind it, where it sounds printed": -4.0,
    "likely at this table": 2.5,
}
_RULES, _ANY, _DESCRIBED = 7, 4, 3
"""The shortlist takes so many rules and so many articles by their words, and so many cards as described."""
_LONG = 14
"""More words than this make a description no likelier."""
_MODULES = set(english_terms("module card governor destiny tile strip scenario alternate"))
_POWERS = (Chapter.BUILDINGS, *EXPANSION)
_KINDS = {
    Chapter.TILES: english_terms("tile")[0],
    Chapter.GOVERNORS: english_terms("governor")[0],
    Chapter.DESTINY: english_terms("destiny")[0],
    Chapter.SCENARIOS: english_terms("scenario")[0],
}
Weight = Callable[[str], float]
"""How likely an article is to be meant at this table, by its address. The usual is 1."""


class RankedArticle(NamedTuple):
    """An article, and how well it fits a question."""

    article: Article
    """In English."""
    chance: float
    lines: list[Line]
    """Best first."""
    name: range
    """The places of the words that name it in the question, if any do."""


class _Clues(NamedTuple):
    """What is measured of a question once, for all articles."""

    reading: Reading
    names: dict[str, range]
    """By address, the places of the words that name an article."""
    odds: Counter[str]
    """By address, how well an article's words fit."""
    fits: Counter[str]
    """How well each card fits, if the question is taken for a description."""
    terms: set[str]
    lacking: set[str]
    opener: str
    printed: bool
    """Whether it reads like the wording on a card."""
    describes: bool
    """Whether it plainly describes a card, and does not name it."""
    names_a_power: bool


class Ranker:
    """The index for one language."""

    def __init__(self, code: str, articles: Mapping[str, Mapping[str, Article]]) -> None:
        """`articles` are by language and address, and must include English and the index's own language."""
        corpus, self._language = Corpus(code, articles), search_language(code)
        self._articles = {address: indexed.article for address, indexed in corpus.articles.items()}
        self._classifier, self._lines = corpus.classifier, LineRanker(corpus)
        self._cards, self.terms = Descriptions(code, articles), corpus.terms
        self._names: dict[str, list[tuple[Name, str]]] = defaultdict(list)
        for address, indexed in corpus.articles.items():
            for name in indexed.names:
                self._names[name[0]].append((name, address))
        titles = {word for article in articles[code].values() for word in words_of(article.title)}
        self._read = Lexicon(code, corpus.spelled, titles, corpus.terms).read
        self._read_description = Lexicon(code, corpus.spelled, titles, self._cards.terms).read

    def rank(self, text: str, weight: Weight) -> list[RankedArticle]:
        """The articles that may be meant, best first. Empty if the question is about nothing in the rules."""
        language, reading = self._language, with_implied(self._read(text))
        sentence = Sentence(language.small_words_in(text), sure_terms(reading), reading.count({}))
        plain = language.reworded(text, "descriptions")
        terms = {*sentence.terms, *language.terms(plain)}
        names = self._names_in(reading, lambda tile: weight(tile) >= 1 or bool(_MODULES & terms))
        if not names and not is_on_topic(reading):
            return []
        printed = language.sounds_printed(text)
        clues = _Clues(
            reading,
            names,
            self._classifier.odds(sentence),
            Counter(self._cards.matches(self._read_description(plain))),
            terms,
            language.lacking(text),
            opener="" if printed else language.opener(text),
            printed=printed,
            describes=printed or language.points_at_a_card(text),
            names_a_power=any(self._articles[one].chapter in _POWERS for one in names),
        )
        asked = self._lines.read(sentence)
        lines = {address: self._lines.rank(asked, address) for address in self._shortlist(clues)}
        signs = {one: self._measure(clues, self._articles[one], lines[one], weight) for one in lines}
        ranked = chances(signs, _SIGNS)
        if self._lines.is_unanswered(asked, chain(*lines.values())):
            # "Is the Embassy any good" still leads to the Embassy, though not as an answer.
            ranked = {one: 0 for one in ranked if one in names and is_card(self._articles[one])}
        return [
            RankedArticle(self._articles[one], chance, lines[one], names.get(one, range(0)))
            for one, chance in ranked.items()
        ]

    def _names_in(self, reading: Reading, may_be_meant: Callable[[str], bool]) -> dict[str, range]:
        """The articles that the question names word for word, but not "Merchant" in "Merchants' Guild".

        A tile has its advisor's name, which names the tile too only if that `may_be_meant`.
        """
        found = [
            (address, range(start, start + len(name)))
            for start, slot in enumerate(reading)
            for first in slot
            for name, address in self._names.get(first, ())
            if len(name) <= len(reading) - start
            and all(one.get(term, 0) >= GUESSED for term, one in zip(name, reading[start:], strict=False))
            and (self._articles[address].chapter is not Chapter.TILES or may_be_meant(address))
        ]
        spans = [set(span) for span in {span for _address, span in found}]
        return {address: span for address, span in found if not any(set(span) < other for other in spans)}

    def _shortlist(self, clues: _Clues) -> list[str]:
        by_words = [address for address, _odds in clues.odds.most_common()]
        rules = [address for address in by_words if not is_card(self._articles[address])]
        described = [address for address, _fit in clues.fits.most_common(_DESCRIBED)]
        return list(dict.fromkeys((*clues.names, *rules[:_RULES], *by_words[:_ANY], *described)))

    def _measure(
        self, clues: _Clues, article: Article, lines: list[Line], weight: Weight
    ) -> dict[str, float]:
        """Measure the `_SIGNS` that apply to an article."""
        address, name = article.address, clues.names.get(article.address, range(0))
        words = sum(IDLE_TERMS.isdisjoint(slot) for slot in clues.reading) or 1
        signs = {
            "its words": clues.odds[address] / max(clues.odds.values(), default=1),
            "best line's overlap": max(line.overlap for line in lines),
            "repeats a sample": max(line.repeated for line in lines),
            "a line is complete": any(line.complete for line in lines),
            "its name's share of the question": len(name) / words,
            "only its name is asked": len(name) >= words,
        }
        if not is_card(article):
            return signs
        if name:
            namesakes = (one for one, span in clues.names.items() if span == name)
            outweighed = any(weight(one) > weight(address) for one in namesakes)
            return signs | {
                "named": 1,
                "named, and of a module": article.chapter in EXPANSION and not outweighed,
                "named with its kind": _KINDS.get(article.chapter) in clues.terms,
                "a namesake is likelier": outweighed,
                "the asker lacks it": not clues.lacking.isdisjoint(clues.reading[name.start]),
            }
        fit, describes = clues.fits[address] / 10, clues.describes
        behind = max(clues.fits.values(), default=0) / 10 - fit
        return signs | {
            "not named": 1,
            "another card with a power is named": clues.names_a_power,
            "opens like a description": clues.opener == "card_openers",
            "plainly a description": describes,
            "sounds printed": clues.printed,
            "length": min(len(clues.reading), _LONG) / 10,
            "fit of the description": fit,
            "fit, where a rule is asked": fit if clues.opener == "rule_openers" and not describes else 0,
            "behind the best fit": behind,
            "behind it, where it sounds printed": behind if clues.printed else 0,
            "likely at this table": 0 if _MODULES & clues.terms else log(weight(address)),
        }
