"""The rules search: the CPU time for one key, and how often the right entry comes first."""

from collections import Counter
from statistics import median, quantiles
from time import process_time

from companion._rulebook import Rulebook
from tests.rulebook.questions import labelled, places, verdicts, within


def _milliseconds(book: Rulebook, typed: str) -> float:
    start = process_time()
    book.search(typed)
    return (process_time() - start) * 1000


def measure(questions: int = 100) -> list[tuple[str, str, str]]:
    """Each question is typed key by key, once, so that no answer comes from a cache."""
    book = Rulebook()
    building = _milliseconds(book, "the envoy")
    book.search("der Gesandte")
    asked = list(labelled("gate-answers"))[:questions]
    keys = [_milliseconds(book, question[:n]) for question in asked for n in range(1, len(question) + 1)]
    rows = [
        ("Rules search: one key, median", f"{median(keys):.1f} ms", "under 20 ms"),
        ("Rules search: one key, 99th percentile", f"{quantiles(keys, n=100)[-1]:.1f} ms", "under 20 ms"),
        ("Rules search: building the English index, once", f"{building:.0f} ms", ""),
    ]
    for name, target in (("tuned", ""), ("gate-answers", "92% first"), ("gate-disputes", "92% first")):
        found = places(name)
        figure = f"{within(found, 1)} and {within(found, 3)} of {len(found)}"
        rows.append((f"Rules search: {name}, first and in the top three", figure, target))
    for name in ("gate-effects", "gate-effects-de"):
        found = places(name)
        rows.append((f"Rules search: {name}, in the top two", f"{within(found, 2)} of {len(found)}", "90%"))
    for name in ("gate-answers", "gate-disputes"):
        counts = ", ".join(f"{one} {n}" for one, n in Counter(verdicts(name).values()).most_common())
        rows.append((f"Rules search: answers to {name}", counts, "two thirds answer, under 1% mislead"))
    return rows


if __name__ == "__main__":
    for row in measure():
        print(*row, sep=" | ")
