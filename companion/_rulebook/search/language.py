"""Turns text into search terms, by the `search.toml` and `questions.toml` in each language's folder.

A term is a word's stem. In every language, a word that has a synonym in the English articles becomes that.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise

import snowballstemmer

from companion._i18n import ENGLISH, LANGUAGES, language_file

GAP = ""
"""Stands for a small word, so that the words on either side of it are not taken for one name."""
_NUMBERED = {"year": "year", "phase": "phase", "modul": "module", "rank": "rank", "advisor": "rank"}
_FILES = {code: language_file(code, "search") for code in LANGUAGES}
DATA = _FILES[ENGLISH]
"""English also holds what all languages share, since their terms are its words."""
_NO_TOKEN = " ".join(file.get("no_token_after", "") for file in _FILES.values()).casefold().split()
_TOKEN = re.compile(
    "".join(f"(?<!{re.escape(word)} )" for word in _NO_TOKEN)
    + r"\+ ?2s?\b(?:[ -]*(?:token|marker|chit|chip|plättchen)[sn]?)?"
)

_DEATH = re.compile(r"king (?:die[sd]|(?:can|could|may|might|will) die)\b|(?<=\bcan the )king die\b")
_PLAIN_LETTERS = {
    ord(letter): unicodedata.normalize("NFD", letter)[0]
    for file in _FILES.values()
    for letter in file.get("accented_letters", "")
}


def words_of(text: str) -> list[str]:
    """Split a text into words, without the case, accents and apostrophes that people leave out on a phone.

    An accent that none of our languages has stays, so that a foreign word is not taken for one of ours.
    """
    text = _TOKEN.sub(" token ", text.casefold()).replace("#", " rank ")
    # "The King dies" must not get the stem of "die".
    text = _DEATH.sub("king death", text)
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_PLAIN_LETTERS)
    return re.findall(r"[^\W_]+", re.sub(r"['\u2019](s\b)?", "", text))


class Language:
    """One language's stemmer, small words, synonyms and numbers."""

    def __init__(self, code: str) -> None:
        file = _FILES[code]
        self.code, self._file = code, file
        self._stemmer = snowballstemmer.stemmer(file.get("stemmer") or DATA["stemmer"])
        self.stem = lru_cache(maxsize=10_000)(self._stem)
        self.small_words = frozenset(words_of(file.get("small_words", "")))
        self.synonyms: dict[tuple[str, ...], str] = {
            tuple(words_of(said)): meant
            for meant, others in file.get("synonyms", {}).items()
            for said in others.split(",")
        }
        english = self if code == ENGLISH else search_language(ENGLISH)
        self._meanings = {
            tuple(map(self.stem, said)): [english.stem(word) for word in meant.split()]
            for said, meant in self.synonyms.items()
        }
        self._longest = {said[0]: len(said) for said in sorted(self._meanings, key=len)}
        self._numbers = self._counting("numbers")
        self._ordinals = {self.stem(word): n for word, n in self._counting("ordinals").items()}
        self._rewordings = {table: self._patterns(table) for table in ("descriptions", "cases")}
        self._openers = [
            (f"{' '.join(words_of(words))} ", key)
            for key in ("rule_openers", "card_openers")
            for words in file.get(key, "").split(",")
        ]
        self._openers.sort(key=lambda opener: -len(opener[0]))
        self._questions = language_file(code, "questions")
        self.unanswered = _split(self._questions.get("unanswered", ""))
        self.about_a_place = _split(self._questions.get("place_of_a_building", ""))

    def _patterns(self, table: str) -> list[tuple[re.Pattern[str], str]]:
        rows = self._file.get("rewordings", {}).get(table, {})
        return [(re.compile(rf"(?<!\w)(?:{pattern})(?!\w)"), plain) for pattern, plain in rows.items()]

    def _stem(self, word: str) -> str:
        return str(self._file.get("stems", {}).get(word) or self._stemmer.stemWord(word))

    def _counting(self, key: str) -> dict[str, str]:
        """The number for each counting word. Roman numerals, listed under English, hold in any language."""
        rows = (*DATA[key], *self._file.get(key, ()))
        return {word: str(n) for row in rows for n, word in enumerate(words_of(row), 1)}

    def listed(self, table: str, address: str) -> list[str]:
        """What one of the file's tables holds for an article, split at semicolons."""
        return _split(self._file.get(table, {}).get(address, ""))

    def questions(self, address: str) -> dict[str, list[str]]:
        """An article's sample questions, by the key of the line that answers them."""
        return {key: _split(some) for key, some in self._questions.get(address, {}).items()}

    def small_words_in(self, text: str) -> list[str]:
        return [word for word in words_of(text) if word in self.small_words]

    def reworded(self, text: str, table: str) -> str:
        """Apply a table of `[rewordings]`, "descriptions" or "cases", which puts amounts in one form."""
        text = text.casefold()
        for pattern, plain in self._rewordings[table]:
            text = pattern.sub(plain, text)
        return text

    def lacking(self, question: str) -> set[str]:
        """The terms for what the asker does not have, as in "without the Barracks"."""
        terms = filter(None, self.terms(self.reworded(question, "cases")))
        return {term for before, term in pairwise(terms) if before == "lack"}

    def opener(self, question: str) -> str:
        """How the question or one of its clauses begins: "rule_openers", "card_openers" or ""."""
        parts = [f"{' '.join(words_of(part))} " for part in re.split("[,.;:]", question)[:4]]
        fitting = (key for words, key in self._openers if any(part.startswith(words) for part in parts))
        return next(fitting, "")

    def points_at_a_card(self, question: str) -> bool:
        """Whether it speaks of one card without naming it."""
        return self._matches("card_pointers", question)

    def sounds_printed(self, text: str) -> bool:
        """Whether it reads like the wording on a card, and not like a question."""
        return "?" not in text and self._matches("card_voice", text) and not self._matches("asker", text)

    def _matches(self, key: str, text: str) -> bool:
        return any(re.search(pattern, text.casefold()) for pattern in self._file.get(key, ()))

    def terms(self, text: str) -> list[str]:
        return [term for term, _word in self.parse(words_of(text))]

    def parse(self, words: list[str]) -> list[tuple[str, str]]:
        """Each term, with the word that it came from if that word stood for itself."""
        stems = list(map(self.stem, words))
        found: list[tuple[str, str]] = []
        i = 0
        while i < len(words):
            word, before = words[i], found[-1][0] if found else GAP
            if before in _NUMBERED and (number := self._number(word, before, ends=i + 1 == len(words))):
                found[-1] = (_NUMBERED[before] + number, "")
                i += 1
                continue
            for length in range(min(self._longest.get(stems[i], 1), len(words) - i), 0, -1):
                meant = self._meanings.get(tuple(stems[i : i + length]))
                if meant and (length > 1 or word not in self.small_words):
                    found += [(term, word if length == 1 == len(meant) else "") for term in meant]
                    break
            else:
                found.append((GAP if word in self.small_words else stems[i], word))
            if i and found[-1][0] in ("year", "phase") and stems[i - 1] in self._ordinals:
                found[-2:] = [(found[-1][0] + self._ordinals[stems[i - 1]], "")]
            i += length
        return found

    def _number(self, word: str, of: str, *, ends: bool) -> str:
        if word.isdecimal():
            return word
        # "The year I built it" names no year.
        return "" if of == "advisor" or (word == "i" and not ends) else self._numbers.get(word, "")


def _split(items: str) -> list[str]:
    return list(filter(None, items.split(";")))


search_language = cache(Language)
english_terms = search_language(ENGLISH).terms
WEAK_TERMS = frozenset(term for word in DATA["weak_words"].split() for term in english_terms(word))
IDLE_TERMS = frozenset((GAP, *english_terms("get give reward")))
"""Beside a name these ask nothing more: "what do I get from the Queen"."""


def implied(terms: Iterable[str]) -> list[str]:
    """Terms that the numbers imply: "5 against 5" is a tie, and "4 4 4" are dice that match."""
    numbers = [term for term in terms if term.isdecimal()]
    if len(set(numbers)) != 1 or len(numbers) < 2:
        return []
    if len(numbers) > 2:
        return ["same", "dice"]
    return [] if numbers[0] == "1" else ["tie"]
