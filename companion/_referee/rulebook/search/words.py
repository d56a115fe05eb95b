"""From text to terms: stems, with each word of the vocabulary brought to the entries' English word."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

import snowballstemmer

from companion._i18n import ENGLISH
from companion._referee.rulebook.search import vocabulary

GERMAN = "de"
GAP = ""
"""Stands for a filler, so that the words on either side of it are not taken for one name."""
_WORDS = {ENGLISH: vocabulary.ENGLISH_WORDS, GERMAN: vocabulary.GERMAN_WORDS}
_LONGEST_SAYING = 3
_TOKEN = re.compile(
    r"(?<!strength )(?<!stärke )(?<!or )(?<!oder )\+ ?2s?\b(?:[ -]*(?:token|marker|chit|chip)s?)?"
)
_NUMBERED = {"year": "year", "phase": "phase", "modul": "module", "rank": "rank", "advisor": "rank"}
_NUMBERS = {
    word: str(number)
    for words in ("i ii iii iv v", "one two three four five six seven eight", "eins zwei drei vier funf")
    for number, word in enumerate(words.split(), 1)
}
_ORDINALS = {
    word: str(number)
    for words in ("first second third fourth fifth", "1st 2nd 3rd 4th 5th", "erst zweit dritt viert funft")
    for number, word in enumerate(words.split(), 1)
}


def words_of(text: str) -> list[str]:
    """Without case, accents and apostrophes, which a thumb leaves out."""
    text = _TOKEN.sub(" token ", text.casefold()).replace("#", " rank ")
    # Their stem is that of a die.
    text = re.sub(r"\bdie[sd]\b(?<=king die.)", "death", text)
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", re.sub(r"['\u2019](s\b)?", "", text))


FILLERS = {
    ENGLISH: frozenset(words_of(vocabulary.ENGLISH_FILLERS)),
    GERMAN: frozenset(words_of(vocabulary.GERMAN_FILLERS)),
}


@cache
def _stemmer(code: str) -> Any:
    return snowballstemmer.stemmer({ENGLISH: "english", GERMAN: "german"}[code])


@lru_cache(maxsize=20_000)
def stem(word: str, code: str) -> str:
    # The stemmer would take the peasants for building, "bauen".
    return "bauer" if word in ("bauer", "bauern") else str(_stemmer(code).stemWord(word))


@cache
def sayings(code: str) -> dict[tuple[str, ...], str]:
    """Each saying of the vocabulary as its words, and what it stands for."""
    lines = (line.split(":") for line in _WORDS[code].strip().splitlines())
    return {tuple(words_of(said)): meant for meant, others in lines for said in others.split(",")}


@cache
def _meanings(code: str) -> dict[tuple[str, ...], list[str]]:
    return {
        tuple(stem(word, code) for word in said): [stem(word, ENGLISH) for word in meant.split()]
        for said, meant in sayings(code).items()
    }


def parse(words: list[str], code: str) -> list[tuple[str, str]]:
    """Each term, with the word that it came from if that word stood for itself."""
    stems, meanings = [stem(word, code) for word in words], _meanings(code)
    found: list[tuple[str, str]] = []
    i = 0
    while i < len(words):
        word, before = words[i], found[-1][0] if found else GAP
        if before in _NUMBERED and (number := _number(word, before, ends=i + 1 == len(words))):
            found[-1] = (_NUMBERED[before] + number, "")
            i += 1
            continue
        for length in range(min(_LONGEST_SAYING, len(words) - i), 0, -1):
            meant = meanings.get(tuple(stems[i : i + length]))
            if meant and (length > 1 or word not in FILLERS[code]):
                found += [(term, word if length == 1 == len(meant) else "") for term in meant]
                break
        else:
            found.append((GAP if word in FILLERS[code] else stems[i], word))
        if i and found[-1][0] in ("year", "phase") and stems[i - 1] in _ORDINALS:
            found[-2:] = [(found[-1][0] + _ORDINALS[stems[i - 1]], "")]
        i += length
    return found


def _number(word: str, of: str, *, ends: bool) -> str:
    if word.isdecimal():
        return word
    # "The year I built it" names no year.
    return "" if of == "advisor" or (word == "i" and not ends) else _NUMBERS.get(word, "")


def implied(terms: Iterable[str]) -> list[str]:
    """What the numbers say without a word: "5 against 5" is a tie, and "4 4 4" are dice that match."""
    numbers = [term for term in terms if term.isdecimal()]
    if len(set(numbers)) != 1 or len(numbers) < 2:
        return []
    return ["same", "dice"] if len(numbers) > 2 else ["tie"] if numbers[0] != "1" else []


def terms_of(text: str, code: str) -> list[str]:
    return [term for term, _word in parse(words_of(text), code)]


@cache
def faint_terms() -> frozenset[str]:
    return frozenset(term for word in vocabulary.FAINT_WORDS.split() for term in terms_of(word, ENGLISH))
