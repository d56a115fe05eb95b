"""Reads the facts of a case from a question: its numbers, its cards and the player whom it is about."""

import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from companion._content import BOX
from companion._engine import Advisor, Building, Card, Player
from companion._i18n import LANGUAGES, speaking
from companion._rulebook.search.language import DATA, GAP, WEAK_TERMS, english_terms, search_language

_CUES = {cue: set(english_terms(words)) - {GAP} for cue, words in DATA["cues"].items()}
_ALL_CUES = set[str]().union(*_CUES.values())
_GOODS = set(english_terms("good gold wood stone"))
_UNITS = _GOODS | set(english_terms("dice soldier vp token player building advisor"))
_MOST_DIGITS = 3
_BARE = 2
"""A question is bare if it has at most so many terms besides cards, numbers and weak words."""


class Owner(Enum):
    """Whose a number is, by the words before it. Each has a cue of its name."""

    ASKER = auto()
    OPPONENT = auto()
    ENEMY = auto()
    KING = auto()
    WHITE_DIE = auto()
    TARGET = auto()


_OWNERS = {term: owner for owner in Owner for term in _CUES[owner.name.lower()]}


class Number(NamedTuple):
    value: int
    unit: str
    """The term for what it counts, as in "3 soldiers". Empty for a bare number."""
    owner: Owner | None


@dataclass(frozen=True)
class Case:
    """What a question sets out."""

    terms: frozenset[str]
    """Without the cards' names, what the asker lacks, and words that the rules never use."""
    numbers: tuple[Number, ...]
    cards: tuple[Card, ...]
    """Those that a player can have in force: buildings, governors, destiny cards and groups."""
    lacked: tuple[Card, ...]
    """Those that the asker does not have, which are not among `cards`."""
    advisors: tuple[Advisor, ...]
    enemy: str
    """The kind of enemy that it names, if any."""
    seat: str | None
    """The player whom it names, if just one."""

    def says(self, *cues: str) -> bool:
        """Whether it has a word of any of these `[cues]` in search.toml."""
        return any(self.terms & _CUES[cue] for cue in cues)

    def says_only(self, cue: str) -> bool:
        """Whether it has nothing but numbers and the words of this cue."""
        return all(term in _CUES[cue] or term[-1].isdecimal() for term in self.terms)

    def numbered(self, word: str) -> int | None:
        """The number that follows a word such as "year" or "rank"."""
        numbers = (term.removeprefix(word) for term in sorted(self.terms) if term.startswith(word))
        return next((int(one) for one in numbers if one.isdecimal()), None)

    @property
    def is_bare(self) -> bool:
        """Whether it says little besides its cards and numbers, as in "does the Inn help the Town Hall"."""
        return sum(term not in WEAK_TERMS and not term.isdecimal() for term in self.terms) <= _BARE

    @property
    def goods(self) -> int:
        """How many goods it counts, or 0 if it counts anything else."""
        only_goods = all(one.unit in _GOODS for one in self.numbers)
        return sum(one.value for one in self.numbers) if only_goods else 0

    @property
    def buildings(self) -> list[Building]:
        return [card for card in self.cards if isinstance(card, Building)]


def read_case(
    question: str, code: str, known: Container[str], named: Iterable[Card], players: Iterable[Player]
) -> Case:
    """`known` are the terms of the search, and `named` the cards that it has recognised in the question."""
    language, kinds, seats = search_language(code), _enemy_kinds(code), []
    for player in players:
        if player.name.casefold() not in language.small_words:
            name = rf"(?<!\w){re.escape(player.name)}(?!\w)"
            question, found = re.subn(name, "myself", question, flags=re.IGNORECASE)
            if found:
                seats.append(player.seat)
    terms = language.terms(language.reworded(question, "cases"))
    enemy = next((kinds[term] for term in terms if term in kinds), "")
    terms = [english_terms("enemy")[0] if term in kinds else term for term in terms]
    cards, lacking = dict.fromkeys(named), language.lacking(question)
    lacked = tuple(card for card in cards if lacking.intersection(_names(card, code)))
    names = {term for card in cards for term in _names(card, code)}
    return Case(
        frozenset(term for term in terms if term in known or term in _ALL_CUES) - names - lacking,
        tuple(_numbers(terms)),
        tuple(card for card in cards if not isinstance(card, Advisor) and card not in lacked),
        lacked,
        tuple(card for card in cards if isinstance(card, Advisor)),
        enemy,
        seats[0] if len(seats) == 1 else None,
    )


def _numbers(terms: list[str]) -> Iterator[Number]:
    owner = None
    for term, following in zip(terms, [*terms[1:], GAP], strict=False):
        if term.isdecimal() and len(term) <= _MOST_DIGITS:
            # "The 6 Demons" names its owner afterwards.
            owner = owner or (Owner.ENEMY if following in english_terms("enemy") else None)
            yield Number(int(term), following if following in _UNITS else "", owner)
            owner = None
        else:
            owner = _OWNERS.get(term, owner)


def _names(card: Card, code: str) -> Iterator[str]:
    """The terms that one language makes of a card's names in all languages."""
    for other in LANGUAGES:
        with speaking(other):
            name = card.name
        yield from search_language(code).terms(name)


@cache
def _enemy_kinds(code: str) -> dict[str, str]:
    return {term: enemy.id for enemy in BOX.enemies for term in _names(enemy, code)}
