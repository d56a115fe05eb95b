"""The files of labelled questions, and where the search puts their entries.

`python -m tests.rulebook.questions FILE` tries any file of such lines, and prints each answer and each miss.
"""

import sys
from pathlib import Path

from companion._rulebook import Rulebook

NOWHERE = 99


def rows(name):
    """`name` is that of a file in this folder, or a whole path."""
    lines = (Path(__file__).parent / name).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    return [line.split(" | ") for line in lines if line and not line.startswith("#")]


def labelled(name):
    return {question: addresses.split() for question, *_fact, addresses in rows(name)}


def answer_line(book, question):
    return "".join(f"{hit.article.title}: {hit.answer}" for hit in book.search(question + " ") if hit.answers)


def verdicts(name):
    """For each question, how its answer was judged."""
    book = Rulebook()
    judged = {(question, line): verdict for question, verdict, line in rows("gate-verdicts")}
    lines = {question: answer_line(book, question) for question in labelled(name)}
    return {one[0]: judged.get(one, "not judged") if one[1] else "no answer" for one in lines.items()}


def places(name):
    """For each question, the place of the first right entry, from 1. For "-", no answer counts as 1."""
    book = Rulebook()
    return {
        question: _place(book.search(question + " "), right) for question, right in labelled(name).items()
    }


def _place(hits, right):
    if "-" in right and not any(hit.answers for hit in hits):
        return 1
    return next((i for i, hit in enumerate(hits, 1) if hit.article.address in right), NOWHERE)


def within(places, worst):
    return sum(place <= worst for place in places.values())


if __name__ == "__main__":
    name = Path(sys.argv[1]).resolve()
    found = places(name)
    answers = {question: answer_line(Rulebook(), question) for question in found}
    for question, place in found.items():
        print("first" if place == 1 else "MISS", question, answers[question] or "no answer", sep=" | ")
    print(f"Of {len(found)}: {within(found, 1)} first, {sum(map(bool, answers.values()))} answered")
