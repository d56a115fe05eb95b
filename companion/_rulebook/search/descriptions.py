"""Finds a card from a description of what it does, by the card's own text and effects."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, pairwise
from math import log
from operator import itemgetter

from companion._content import BOX
from companion._engine import (
    Advisor,
    Bonus,
    Building,
    Card,
    Discount,
    Effect,
    Enemy,
    Income,
    Offer,
    Power,
    Reward,
    Stock,
    Timed,
)
from companion._i18n import ENGLISH, speaking
from companion._rulebook.article import Article, Chapter
from companion._rulebook.search.language import DATA, GAP, WEAK_TERMS, english_terms, search_language
from companion._rulebook.search.question import Meanings, Reading

# How much a word counts in a card's text, effects and name. These weights are fitted to sample descriptions.
_TEXT, _EFFECT, _NAME = 1.0, 0.95, 0.45
# What a pair of words, an amount, a weak word, a lone number and a related word weigh beside a plain word.
_PAIR, _AMOUNT, _WEAK, _NUMBER, _RELATED = 0.45, 1.0, 0.5, 0.6, 0.62
# What is added for a question that holds all of the card, or nothing but the card.
_WHOLE_CARD, _WHOLE_QUESTION = 8.4, 8.0
# What is added if the question names the card's kind.
_DECK, _ADVISOR, _TILE, _BUILDING = 11.0, 7.0, 5.4, 4.0
_OTHER_AMOUNT = 2.6
"""What a card loses for each amount in the question, such as "3 VP", that it does not have."""
_COUNTED = english_terms("gold wood stone good soldier token vp strength")
_UNKNOWN = 2.0
"""What a word that no card holds weighs against a card's share of the question."""
_KINDS = {
    Chapter.ADVISORS: {"advisor": _ADVISOR},
    Chapter.TILES: {"tile": _DECK, "advisor": _TILE},
    Chapter.BUILDINGS: {"build": _BUILDING},
    Chapter.MORE_BUILDINGS: {"build": _BUILDING, "strip": _DECK},
    Chapter.GOVERNORS: {"governor": _DECK},
    Chapter.DESTINY: {"destini": _DECK, "card": 1.0},
    Chapter.SCENARIOS: {"scenario": _DECK},
}
_KIND_TERMS = set(chain(*_KINDS.values()))
_STEM = search_language(ENGLISH).stem
_RELATIVES: dict[str, list[str]] = defaultdict(list)
for _words, _meant in DATA["related"].items():
    for _word in _words.split():
        _RELATIVES[_STEM(_word)] += map(_STEM, _meant.split())


class Descriptions:
    """An index of the words, pairs of words and amounts that describe each card."""

    def __init__(self, code: str, articles: Mapping[str, Mapping[str, Article]]) -> None:
        self._kinds: dict[str, dict[str, float]] = {}
        self._holders: dict[str, dict[str, float]] = defaultdict(dict)
        gists = {
            address: self._learn(article.rule, {one: articles[one][address] for one in (ENGLISH, code)})
            for address, article in articles[ENGLISH].items()
            if isinstance(article.rule, Card) and not isinstance(article.rule, Enemy)
        }
        self._weights = {
            feature: log(1 + len(gists) / max(1, sum(cards.values()))) * _worth(feature)
            for feature, cards in self._holders.items()
        }
        self._gists = {address: [self._shares(one) for one in some if one] for address, some in gists.items()}
        self._amounts = {f"{n} {count}" for n in range(1, 10) for count in _COUNTED} & self._holders.keys()
        self.terms = {*self._weights, *_RELATIVES, *_KIND_TERMS}

    def _learn(self, card: Card, versions: Mapping[str, Article]) -> list[set[str]]:
        """Index a card. Give the sets of terms that sum it up: its text in each language, and its reward."""
        self._kinds[card.address] = kind = _KINDS[versions[ENGLISH].chapter]
        parts = [(_terms(words), _EFFECT) for words in _what_it_does(card)]
        others = [_terms(one) for one in search_language(ENGLISH).listed("descriptions", card.address)]
        parts += [(terms, _TEXT) for terms in others]
        for code, article in versions.items():
            with speaking(code):
                parts += [(_terms(card.text, code), _TEXT), (_terms(article.title, code), _NAME)]
        for terms, weight in sorted(parts, key=itemgetter(1)):
            # That a tile says "tile" does not set it apart from the others.
            idle = {GAP, *(kind if weight < _EFFECT else kind.keys() & {"tile"})}
            for slot in _features([{term: 1} for term in terms if term not in idle]):
                self._holders[next(iter(slot))][card.address] = weight
        gists = [terms for terms, weight in parts if weight == _TEXT]
        if isinstance(card, Advisor) and not card.pay:
            gists.append([term for words in _reward_in_words(card.reward) for term in _terms(words)])
        return [set(gist) - {GAP, "tile", *WEAK_TERMS} for gist in gists]

    def _shares(self, gist: set[str]) -> dict[str, float]:
        whole = sum(self._weights[term] for term in gist)
        return {term: self._weights[term] / whole for term in gist}

    def matches(self, reading: Reading) -> dict[str, float]:
        """The score of each card that shares anything with a reworded question, by address."""
        # In "which building gives VP" the first word is the kind of card, and nothing that the card does.
        subject = next((slot for slot in reading if slot.keys() - {GAP, "which"}), {})
        kind = subject if subject.keys() & _KIND_TERMS else {}
        words = [_with_related(slot) for slot in reading if GAP not in slot and slot is not kind]
        slots = list(_features(words))
        # Each feature of the question, as sure as it is anywhere.
        held = dict(sorted(chain(*map(dict.items, (kind, *slots))), key=itemgetter(1)))
        scores, shares_of_question = self._shared_features(slots, words)
        amounts = [one for one, sure in held.items() if sure == 1 and one in self._amounts]
        # In "the card that makes buildings dearer", no building is sought.
        sought = held | {"build": 0} | kind if kind else held
        for address in scores:
            scores[address] += (
                _WHOLE_CARD * self._share_of_card(address, held)
                + _WHOLE_QUESTION * shares_of_question[address]
                + max(sought.get(term, 0) * worth for term, worth in self._kinds[address].items())
                - _OTHER_AMOUNT * sum(address not in self._holders[one] for one in amounts)
            )
        return scores

    def _shared_features(
        self, slots: list[Meanings], words: list[Meanings]
    ) -> tuple[dict[str, float], dict[str, float]]:
        """By address: the weight of all features that a card has too, and its share of the single `words`."""
        scores: dict[str, float] = defaultdict(float)
        explained: dict[str, float] = defaultdict(float)
        whole = 0.0
        for slot in dict.fromkeys(tuple(slot.items()) for slot in slots):
            gains: dict[str, float] = {}
            for feature, sure in slot:
                for address, weight in self._holders.get(feature, {}).items():
                    gains[address] = max(gains.get(address, 0), sure * weight * self._weights[feature])
            is_word = dict(slot) in words
            whole += max(gains.values(), default=_UNKNOWN) if is_word else 0
            for address, gain in gains.items():
                scores[address] += gain
                explained[address] += gain if is_word else 0
        return scores, {address: weight / whole for address, weight in explained.items()}

    def _share_of_card(self, address: str, held: Meanings) -> float:
        """How much of a card's text or reward the question holds."""
        shares = (sum(gist[one] * held[one] for one in gist.keys() & held) for gist in self._gists[address])
        return max(shares, default=0)


def _terms(text: str, code: str = ENGLISH) -> list[str]:
    return search_language(code).terms(search_language(code).reworded(text, "descriptions"))


def _features(words: list[Meanings]) -> Iterator[Meanings]:
    """Each word, each number with the word after it, and each other pair of neighbours in either order."""
    yield from words
    numbers = [any(term.isdecimal() and sure == 1 for term, sure in slot.items()) for slot in words]
    for (one, other), is_number in zip(pairwise(words), numbers, strict=False):
        if is_number:
            yield {f"{a} {b}": one[a] * other[b] for a in one for b in other if a.isdecimal()}
    for one, other in pairwise(slot for slot, is_number in zip(words, numbers, strict=True) if not is_number):
        yield {" ".join(sorted((a, b))): one[a] * other[b] for a in one for b in other}


def _worth(feature: str) -> float:
    first, *second = feature.split()
    if second:
        return _AMOUNT if first.isdecimal() else _PAIR
    return _WEAK if first in WEAK_TERMS else _NUMBER if first.isdecimal() else 1


def _with_related(slot: Meanings) -> Meanings:
    return {
        other: _RELATED * sure for term, sure in slot.items() for other in _RELATIVES.get(term, ())
    } | slot


def _what_it_does(card: Card) -> Iterator[str]:
    """A card's effects in plain English words, which its own text may not use."""
    for effect in card.effects:
        yield from _effect_in_words(effect)
    yield from (f"{one.rank} advisor" for one in BOX.advisors.values() if one.title in card.wording)
    if isinstance(card, Building) and not card.effects:
        yield "nothing at all, no power"
    if isinstance(card, Power) and card.repeats_last_year:
        yield "repeat the previous, same as last"
    if isinstance(card, Power) and card.fewest_players:
        yield f"not with {card.fewest_players - 1} players"
    if isinstance(card, Advisor):
        yield from _reward_in_words(card.reward)


def _effect_in_words(effect: Effect) -> Iterator[str]:
    hook = effect.hook.name if effect.hook else type(effect).__name__
    yield (words := DATA["effects"].get(hook, ""))
    if isinstance(effect, Timed):
        yield from (season.name for season in effect.seasons)
    match effect:
        case Bonus(amount=int(amount)):
            yield f"{abs(amount)} {words}"
            yield f"less {words}" if amount < 0 else f"more {words}"
        case Income(gain=Stock() as gain):
            yield from ("get free", *_amounts(gain))
        case Income(gain=Reward() as reward):
            yield from ("get free", *_reward_in_words(reward))
        case Offer(deals=deals):
            yield from (words for deal in deals for side in deal for words in _amounts(side))
            yield "pay swap buy sell optional"
        case Discount(off=off):
            saved = sum(off(building).goods for building in BOX.buildings.values())
            yield "discount building" if saved > 0 else "building cost more"


def _reward_in_words(reward: Reward) -> Iterator[str]:
    yield from (words for side in (reward.fixed, *reward.sides) for words in _amounts(side))
    traits = {
        f"{reward.any_goods} goods choose": reward.any_goods,
        "choose either": reward.sides,
        "pay buy swap lose": reward.price,
        "pay swap gold wood stone different": reward.swap,
        "peek see enemy": reward.peek,
    }
    yield from (words for words, applies in traits.items() if applies)


def _amounts(stock: Stock) -> Iterable[str]:
    return (f"{n} {count}" if n > 0 else f"negative {-n} {count}" for count, n in stock.items())
