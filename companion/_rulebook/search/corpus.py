"""The articles as search terms: their names, and each line's sentences and sample questions."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from companion._content import BOX
from companion._engine import Advisor, Building, Enemy, Rule
from companion._i18n import ENGLISH, LANGUAGES, speaking
from companion._rulebook.article import Article, Chapter
from companion._rulebook.search.classifier import Classifier, Sentence
from companion._rulebook.search.language import english_terms, implied, search_language, words_of

# A question may name one of these as an example: "level with the Orcs" asks about a draw with any enemy.
_EXAMPLES = {
    Chapter.ADVISORS: "advisor",
    Chapter.BUILDINGS: "building",
    Chapter.MORE_BUILDINGS: "building",
    Chapter.ENEMIES: "enemy",
}
Name = tuple[str, ...]
"""A name as terms, with a gap for each small word inside it."""


class IndexedArticle(NamedTuple):
    """What the search knows of one article."""

    article: Article
    """In English."""
    names: list[Name]
    lines: dict[int, list[Sentence]]
    """By place in `Article.lines`: a line's sentences, and the questions that it answers."""
    key_phrases: list[Sentence]


class Corpus:
    """All articles, in English and in one other language. It is given them by language and address."""

    def __init__(self, code: str, articles: Mapping[str, Mapping[str, Article]]) -> None:
        self._translations, self._codes = articles, tuple(dict.fromkeys((ENGLISH, code)))
        self.spelled: dict[str, str] = {}
        """The language of each word."""
        self.articles = {address: self._index(article) for address, article in articles[ENGLISH].items()}
        self.unanswered = [
            self._sentence(question, one)
            for one in self._codes
            for question in search_language(one).unanswered
        ]
        """Questions that come close to an article, but that none answers."""
        said = {
            address: [*(one for line in indexed.lines.values() for one in line), *indexed.key_phrases]
            for address, indexed in self.articles.items()
        }
        self.classifier = Classifier(said, self._examples())
        self.terms = {
            *(term for some in (*said.values(), self.unanswered) for one in some for term in one.terms),
            *(term for indexed in self.articles.values() for name in indexed.names for term in name if term),
        }

    def _index(self, english: Article) -> IndexedArticle:
        phrases = [
            self._sentence(phrase, code)
            for code in self._codes
            for phrase in search_language(code).listed("key_phrases", english.address)
        ]
        return IndexedArticle(
            english, list(dict.fromkeys(self._names(english))), self._lines(english), phrases
        )

    def _terms(self, text: str, code: str) -> list[str]:
        found = search_language(code).parse(words_of(text))
        self.spelled |= {word: code for term, word in found if term and word.isalpha()}
        return [term for term, _word in found]

    def _sentence(self, text: str, code: str) -> Sentence:
        terms = list(filter(None, self._terms(text, code)))
        return Sentence(search_language(code).small_words_in(text), [*terms, *implied(terms)])

    def _lines(self, english: Article) -> dict[int, list[Sentence]]:
        lines = defaultdict(list)
        for code in self._codes:
            for number, text in self._texts(english, code):
                lines[number].append(self._sentence(text, code))
        # Each point of a list of enemies holds for one card only.
        return {0: lines[0]} if english.chapter is Chapter.ENEMIES else dict(lines)

    def _texts(self, english: Article, code: str) -> Iterator[tuple[int, str]]:
        """An article's sentences and sample questions in one language, each with its line's number."""
        article, language = self._translations[code][english.address], search_language(code)
        lines = [(0, article.title), *enumerate(article.lines)]
        if isinstance(english.rule, Building):
            # Its last point names the rest of its row, and must not answer all that is asked about those.
            number, _place = lines.pop(-2)
            yield from ((number, question) for question in language.about_a_place)
        # The words of an article that is not translated must not be read as foreign.
        if code == ENGLISH or article.answer != english.answer:
            yield from ((n, one) for n, line in lines for one in re.split(r"[.;] ", line) if one)
        keys = ("answer", *english.points, "ours")
        for key, questions in language.questions(english.address).items():
            (number,) = (i for i, text in enumerate(keys) if text.startswith(key))
            yield from ((number, one) for one in questions)

    def _names(self, english: Article) -> Iterator[Name]:
        address, rule = english.address, english.rule
        # A card may be printed in any language.
        codes = self._translations if is_card(english) else self._codes
        names = [(self._translations[code][address].title, code) for code in codes]
        names += [(_name_in(code, rule), code) for code in codes if rule]
        # A name that is not translated must not be read as foreign.
        names = [(name, code) for name, code in names if code == ENGLISH or (name, ENGLISH) not in names]
        names += [(name, ENGLISH) for name in _card_names(english)]
        # A tile also goes by its advisor's other names.
        listed = {address, address.replace("tile-", "advisor-")}
        names += [
            (name, code)
            for code in LANGUAGES
            for one in sorted(listed)
            for name in search_language(code).listed("names", one)
        ]
        # A German name is also met in an English question, and an English one in a German question.
        names += [(name, code) for name, own in names for code in self._codes if own not in self._codes]
        for name, code in names:
            if terms := " ".join(self._terms(name, code)).strip():
                yield tuple(terms.split(" "))

    def _examples(self) -> dict[Name, str]:
        """The kind of card for each name that a question may use as an example. "King" rarely is one."""
        return {
            tuple(filter(None, name)): english_terms(_EXAMPLES[article.chapter])[0]
            for article, names, *_ in self.articles.values()
            if article.chapter in _EXAMPLES and is_card(article)
            for name in names
            if name != ("king",)
        }


def is_card(article: Article) -> bool:
    """Whether it is about one card, or about one kind of enemy."""
    return bool(article.card) or (article.chapter is Chapter.ENEMIES and "year" not in article.address)


def _name_in(code: str, rule: Rule) -> str:
    with speaking(code):
        return rule.name


def _card_names(article: Article) -> list[str]:
    """Other names that follow from the card itself, such as "rank 8" or "goblins 3"."""
    rule = article.rule
    name = rule.title if rule else article.title
    if isinstance(rule, Advisor):
        rank = f"rank {rule.rank}"
        return [f"{name} tile", f"tile {rank}"] if rule.tile else [rank, f"{name} advisor"]
    if isinstance(rule, Enemy):
        return [f"{name} year {rule.year}", f"{name} {rule.strength}"]
    if article.chapter is Chapter.GOVERNORS:
        return [f"{name} governor", f"governor {name}", f"{name} card"]
    if article.address.startswith("enemies-year-"):
        return [f"enemy year {article.address[-1]}"]
    return [
        edition.titles[rule.id] for edition in BOX.editions.values() if rule and rule.id in edition.titles
    ]
