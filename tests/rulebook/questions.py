"""The files of labelled questions, and where the search puts their entries."""

from pathlib import Path

from companion._rulebook.book import Rulebook

NOWHERE = 99


def labelled(name):
    lines = (Path(__file__).parent / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split(" | ") for line in lines if not line.startswith("#"))
    return {question: addresses.split() for question, *_fact, addresses in rows}


def places(name):
    """For each question, the place of the first right entry, from 1."""
    book = Rulebook()
    return {
        question: next(
            (i for i, hit in enumerate(book.search(question), 1) if hit.entry.address in right), NOWHERE
        )
        for question, right in labelled(name).items()
    }


def within(places, worst):
    return sum(place <= worst for place in places.values())
