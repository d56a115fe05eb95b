"""What the tests that use Hypothesis share. Its profiles are in `conftest.py`."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

ODD = [
    *"\0\x1b\x85\xa0\u2028\u202e\ufeff\ud800:#>{}%\\\"'+-/,²٣İß李🎲\n\r\t ",
    "-1",
    "9" * 30,
    "1e9",
    "{0}",
    "%s",
]

seeded = st.randoms(use_true_random=True)
"""For the random player, whose games take more choices than Hypothesis can hold."""


def examples(quick, long, **more):
    """Settings for a test or a state machine: so many examples in the usual run, and so many with --long."""
    return settings(max_examples=long if settings.get_current_profile_name() == "long" else quick, **more)


def walks(quick, long):
    """As `examples`, for a test of screens. Its examples share their fixtures, so each opens its own app."""
    return examples(quick, long, suppress_health_check=list(HealthCheck))


def taps(count):
    """Numbers for `picked`. They differ, so that even the simplest walk gets somewhere."""
    return st.lists(st.integers(0, 9999), min_size=count, max_size=count, unique=True)


def picked(choices, number):
    return choices[number % len(choices)]


@st.composite
def garbled(draw, text):
    """With odd characters, or its own words, put in or in place of some of it."""
    words = st.sampled_from(text.split() or [text])
    fillers = st.sampled_from(ODD) | words | words.map(" {} ".format) | st.text(max_size=2)
    for _ in range(draw(st.sampled_from((1, 1, 2, 5)))):
        at, cut = draw(st.integers(0, len(text))), draw(st.sampled_from((0, 0, 1, 4, 40)))
        text = text[:at] + draw(fillers) + text[at + cut :]
    return text


@st.composite
def spoiled(draw, value):
    """JSON with one value somewhere inside it replaced, or removed."""
    if isinstance(value, dict | list) and value and draw(st.integers(0, 15)) < 15:
        key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
        copy = value.copy()
        if draw(st.integers(0, 24)) < 24:
            copy[key] = draw(spoiled(value[key]))
        else:
            del copy[key]
        return copy
    if isinstance(value, str) and draw(st.booleans()):
        return draw(garbled(value))
    wrong = [None, True, -1, 0, 3, 10**30, 1.5, float("nan"), "", "red", "\ud800", [], {}, [[]], ["red"]]
    return draw(st.sampled_from(wrong))
