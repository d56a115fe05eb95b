"""The earlier values of a game's facts, by which an import tells which of two copies is the newer one.

The facts are the play (the record without its names), each seat's name, the note and the date. When one
changes, a fingerprint of the old value is kept. Adding entries is no change: the lines themselves show it.
"""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

PLAY, NOTE, DATE = "play", "note", "date"
Facts = Mapping[str, str]
"""A text for PLAY, NOTE, DATE and each seat. It is empty for a note or a date that the game lacks."""


def fingerprint(text: str, digits: int = 10) -> str:
    return hashlib.sha256(unicodedata.normalize("NFC", text).encode()).hexdigest()[:digits]


@dataclass(frozen=True)
class Changes:
    """What one copy of a game has been through."""

    earlier: dict[str, list[str]] = field(default_factory=dict)
    """For each fact, a fingerprint for each time that a value was replaced."""
    complete: bool = False
    """False for a game from an older release, which may have changed without a trace."""

    def times_replaced(self, fact: str, value: str) -> int:
        return self.earlier[fact].count(fingerprint(value)) if fact in self.earlier else 0

    def never_changed(self, fact: str) -> bool:
        return self.complete and not self.earlier.get(fact)

    def after(self, old: Facts, new: Facts) -> "Changes":
        """These changes, and one more for each fact whose `old` value gives way to a `new` one."""
        replaced = {
            fact: [*self.earlier.get(fact, ()), fingerprint(value)]
            for fact, value in old.items()
            if new.get(fact) != value and not (fact == PLAY and new[fact].startswith(value))
        }
        return replace(self, earlier=self.earlier | replaced) if replaced else self

    def merged_with(self, other: "Changes", fact: str) -> "Changes":
        """With the changes to `fact` that only the other copy has seen."""
        own = self.earlier.get(fact, [])
        unseen = Counter(other.earlier.get(fact, ())) - Counter(own)
        return replace(self, earlier=self.earlier | {fact: [*own, *unseen.elements()]}) if unseen else self

    def as_text(self, facts: Facts) -> str:
        """As words like "red=5714e04739". Each fact's present value comes last, to show an edit by hand."""
        return " ".join(
            f"{fact}={mark}"
            for fact, value in facts.items()
            for mark in (*self.earlier.get(fact, ()), fingerprint(value))
        )


def read_changes(written: str, facts: Facts) -> dict[str, list[str]]:
    """The earlier values that `Changes.as_text` wrote. `facts` are what the file says now."""
    marks: dict[str, list[str]] = {}
    for fact, mark in re.findall(r"(\w+)=([0-9a-f]{10})\b", written):
        marks.setdefault(fact, []).append(mark)
    return _earlier(marks, facts)


def read_lineage(lineage: str, facts: Facts) -> dict[str, list[str]]:
    """The earlier values in an older release's lineage: "fact=length.present earlier@time ..."."""
    marks = {
        fact: [*(mark for mark in re.findall(r" (\w+)@", others) if mark != present), present]
        for fact, present, others in re.findall(r"\b(\w+)=\d+\.(\w+)((?: \w*@\w+)+)", lineage)
    }
    return _earlier(marks, facts)


def _earlier(marks: Mapping[str, list[str]], facts: Facts) -> dict[str, list[str]]:
    """Each fact's last mark is its value when the file was written. An edit since has replaced it."""
    if marks.get(PLAY, [])[-1:] != [fingerprint(facts[PLAY])]:
        # The lines were edited, and may now be those of another evening.
        return {}
    earlier = {}
    for fact in marks.keys() & facts.keys():
        edited = facts[fact] and marks[fact][-1] != fingerprint(facts[fact])
        if replaced := marks[fact] if edited else marks[fact][:-1]:
            earlier[fact] = replaced
    return dict(sorted(earlier.items()))
