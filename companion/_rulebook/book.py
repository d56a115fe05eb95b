"""The rules reference for one table: with its edition, its corrected numbers and its cards in play."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from threading import Lock

from companion._content import BOX, GROUPS
from companion._engine import (
    BLANK,
    DEFAULT_EDITION,
    Box,
    Corrections,
    Enemy,
    Position,
    Rule,
    SetUp,
    State,
    rules,
)
from companion._i18n import ENGLISH, LANGUAGES, N_, language, speaking
from companion._rulebook.article import EXPANSION, Article, Chapter, phase_address
from companion._rulebook.cases.judging import judge
from companion._rulebook.cases.reading import read_case
from companion._rulebook.compiling import BLANK_CARDS, compile_articles
from companion._rulebook.hits import Hit, answer_hit, line_hit, pair_hit
from companion._rulebook.search.language import english_terms, search_language
from companion._rulebook.search.question import beginnings, languages_of
from companion._rulebook.search.ranking import Ranker
from companion._rulebook.search.search import LONGEST_QUESTION, MOST_HITS, Found, find

NOTHING_FITS = N_("Nothing in the rules fits that. Try other words, or the name of a card.")
_MOST_RELATED = 8
# How likely an article is to be meant, beside a rule of the base game.
_IN_PLAY, _IN_THE_BOX, _NAMESAKE = 1.3, 0.8, 0.6
_SEARCHING = Lock()
"""The stemmers keep state while they work, and an index must not be built twice."""


class Rulebook:
    """The articles by address, in the current language, and the search over them."""

    def __init__(
        self,
        box: Box = BOX,
        edition: int = DEFAULT_EDITION,
        state: State | None = None,
        asker: str | None = None,
    ) -> None:
        self._state, self._asker = state, asker
        self._table = state or State(SetUp(box, box.editions[edition]), Position({}, ()))
        self.articles = _articles(box, edition, language())

    @classmethod
    def at(cls, state: State, asker: str | None = None) -> "Rulebook":
        """The reference for a game in progress. `asker` is the seat that "can I place" is taken to mean."""
        return cls(state.box, state.setup.edition.number, state, asker)

    @classmethod
    def between_games(cls, edition: int, corrections: Corrections) -> "Rulebook":
        """The reference with no game open, for the edition and corrections that were last used."""
        known = {card.key: card.amounts for card in BOX.correctable()}
        # Remembered corrections come from a file, and may name an amount that no card has.
        valid = {
            key: amounts
            for key, some in corrections.items()
            if (amounts := {name: n for name, n in some.items() if name in known.get(key, ())})
        }
        return cls(BOX.adapted(BOX.editions[edition].titles, valid), edition)

    def chapter(self, chapter: Chapter) -> list[Article]:
        """A chapter's articles. Single enemy cards are reached through the lists of their year and kind."""
        articles = self.articles.values()
        return [one for one in articles if one.chapter is chapter and not isinstance(one.rule, Enemy)]

    def rulings(self) -> list[Article]:
        """The articles with a ruling of ours, those in play first."""
        return sorted((one for one in self.articles.values() if one.ours), key=lambda one: -self._weight(one))

    def related(self, article: Article) -> list[Article]:
        """The articles that this one points to, the cards that it names, and those that point to it."""
        english = _articles(BOX, DEFAULT_EDITION, ENGLISH)[article.address]
        pattern, cards = _card_names()
        named = (cards[name] for name in pattern.findall(" ".join((english.answer, *english.points))))
        back = (one.address for one in self.articles.values() if article.address in one.see)
        addresses = [one for one in dict.fromkeys((*article.see, *named, *back)) if one != article.address]
        return [self.articles[address] for address in addresses[:_MOST_RELATED]]

    def in_force(self) -> list[Article]:
        """The articles on the current phase, this year's enemies, and the cards and modules in play."""
        if self._state is None:
            return []
        position, setup = self._state.position, self._state.setup
        cards: list[Rule | None] = [*self._state.shared_cards(), *position.enemies]
        cards += [card for player in position.in_turn_order() for card in (player.governor, player.patron)]
        cards += [*position.tiles, *setup.modules, *setup.options]
        cards += [rules.NEUTRAL] if len(position.order) == 2 else []
        now = (
            [phase_address(None)]
            if position.over
            else [phase_address(position.phase), f"enemies-year-{position.year}"]
        )
        addresses = dict.fromkeys((*now, *(card.address for card in cards if card)))
        return [self.articles[address] for address in addresses]

    def search(self, question: str) -> list[Hit]:
        """The articles that fit a question, best first. Empty when nothing fits."""
        with _SEARCHING:
            return self._search(question[:LONGEST_QUESTION])

    def _search(self, question: str) -> list[Hit]:
        if self._names_a_blank_card(question):
            blank = self.articles[BLANK_CARDS]
            return [Hit(blank, " ".join(blank.points))]
        for code in languages_of(question, _vocabularies()):
            found = find(_index(code), question, lambda one: self._weight(self.articles[one]))
            hits = [line_hit(self.articles[address], number) for address, number in found.lines.items()]
            if best := self._answer(question, code, found):
                hits = [best, *(hit for hit in hits if hit.article is not best.article)][:MOST_HITS]
            if hits:
                return hits
        return []

    def _answer(self, question: str, code: str, found: Found) -> Hit | None:
        """The engine's verdict, or else how two cards go together, or else a line that is sure."""
        named = [self.articles[one] for one in found.named]
        named = [one for one in named if one.card and not isinstance(one.card, Enemy)]
        cards, players = [one.card for one in named if one.card], self._table.position.in_turn_order()
        case = read_case(question, code, _index(code).terms, cards, players)
        printed = search_language(code).sounds_printed(question)
        if not printed and (verdict := judge(case, self._table, self._asker)):
            return Hit(self.articles[verdict.address], verdict.words, True, verdict.notes, verdict.hand)
        if not found.lines:
            return None
        first = self.articles[next(iter(found.lines))]
        named = [one for one in named if one.card not in case.lacked]
        # A sure point on one of two cards, such as when it begins to work, says more than their texts.
        has_a_point = found.answer and found.answer[0] != 0
        if first in named and len(named) == 2 and case.is_bare and not has_a_point:
            return pair_hit(first, *(one for one in named if one is not first))
        if not found.answer:
            return None
        best, *beside = (line_hit(first, number) for number in found.answer)
        if case.terms and not (first in named and case.says("price")):
            best = replace(best, notes=())  # nobody asked for a building's price
        extras = (
            one for one in self.in_force() if one.chapter in EXPANSION or one.rule is rules.SOLDIER_TOKENS
        )
        return answer_hit(best, beside, named, extras)

    def _names_a_blank_card(self, question: str) -> bool:
        """The index is shared by all tables, so it cannot know what this one has called its blank cards."""
        decks = (self._state.box.governors, self._state.box.destiny) if self._state else ()
        names = [set(english_terms(deck[BLANK].name)) - {""} for deck in decks if BLANK in deck]
        return any(name and name <= set(english_terms(question)) for name in names)

    def _weight(self, article: Article) -> float:
        """How much likelier than others an article is to be meant at this table."""
        if article.address in self._in_play:
            return _IN_PLAY if article.chapter in (*EXPANSION, Chapter.MODULES) else 1
        if isinstance(article.rule, Enemy) or article.chapter is Chapter.TILES:
            return _NAMESAKE
        covered = self._state is not None and article.chapter is Chapter.BUILDINGS
        return _IN_THE_BOX if covered or article.chapter in EXPANSION else 1

    @cached_property
    def _in_play(self) -> set[str]:
        if self._state is None:
            return set()
        players = self._state.position.players.values()
        cards: list[Rule] = [building for player in players for row in player.sheet for building in row]
        cards += GROUPS if any(player.patron for player in players) else ()
        return {card.address for card in cards} | {article.address for article in self.in_force()}


def prepare_search(code: str) -> None:
    """Build a language's index now, so that the first key press does not wait for it. Any thread may."""
    with _SEARCHING:
        _vocabularies()
        _index(code)


@lru_cache(maxsize=16)
def _articles(box: Box, edition: int, code: str) -> Mapping[str, Article]:
    with speaking(code):
        articles = compile_articles(box, edition)
        own = [
            f"{deck[BLANK].name}: {deck[BLANK].text}"
            for deck in (box.governors, box.destiny)
            if BLANK in deck
        ]
    return articles | {BLANK_CARDS: replace(articles[BLANK_CARDS], points=tuple(own))}


@cache
def _index(code: str) -> Ranker:
    """The index for one language. It is built once, and shared by all tables."""
    return Ranker(code, {one: _articles(BOX, DEFAULT_EDITION, one) for one in LANGUAGES})


@cache
def _vocabularies() -> dict[str, set[str]]:
    """For each language, how the words of its articles and their other names begin."""
    vocabularies = {}
    for code in LANGUAGES:
        texts: list[str] = []
        for article in _articles(BOX, DEFAULT_EDITION, code).values():
            texts += [article.title, *article.lines, *search_language(code).listed("names", article.address)]
        vocabularies[code] = beginnings(" ".join(texts))
    return vocabularies


@cache
def _card_names() -> tuple[re.Pattern[str], dict[str, str]]:
    """A pattern for all card names, and each name's address.

    An advisor keeps a name that a governor shares. "King" is left out, since it rarely means the card.
    """
    cards = (*BOX.governors.values(), *BOX.destiny.values(), *BOX.scenarios.values(), *GROUPS)
    names = {card.title: card.address for card in (*cards, *BOX.buildings.values(), *BOX.advisors.values())}
    del names["King"]
    return re.compile(rf"\b({'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})\b"), names
