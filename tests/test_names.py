"""Names of which nothing can be seen, and marks that hide in those that can."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion import Game
from companion._content import BOX
from companion._engine.names import clean_name
from companion._engine.record import read_record, write_record
from tests.helpers import record

UNSEEN = [
    *"\u200b\u200d\u2060\ufeff\xad\u202e\u034f\u061c\u180e\u2800\u3164\uffa0\ufe0f\U000e0041\x00\x7f",
    "\u200b \u200c\xa0\u115f\u1160",
    "\x1b[0m",
]


def name_in(text):
    return Game.from_record(text).summary()["players"]["red"]["name"]


@pytest.mark.parametrize("name", UNSEEN, ids=ascii)
def test_an_invisible_name_is_none_and_a_record_that_has_one_opens(name):
    assert clean_name(name) == ""
    assert name_in(record().replace("Ann", name)) == "Red"
    header = read_record(record(), BOX).header.renamed({"red": name})
    assert header.position.players["red"].name == "Ann"


@pytest.mark.parametrize("name", UNSEEN, ids=ascii)
def test_a_blank_card_with_an_invisible_name_stays_in_the_game(name):
    lines = f"modules: governors; blank-governor: {name}; blank-governor-note: Hi; red governor: blank"
    written = write_record(read_record(record(lines), BOX))
    assert "blank-governor: Blank\nblank-governor-note: Hi\nred governor: blank\n" in written


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (" An\u200bn \u200b  Lee\ufeff", "Ann Lee"),
        ("\u202aZoë\u202c", "Zoë"),
        ("Ελέ\xadνη", "Ελένη"),
        ("علی\u200cرضی", "علی\u200cرضی"),
        ("👩\u200d👧", "👩\u200d👧"),
        ("❤\ufe0f", "❤\ufe0f"),
        ("\ud800", "?"),
    ],
    ids=ascii,
)
def test_a_name_keeps_only_the_marks_that_its_script_needs(typed, name):
    assert clean_name(typed) == name


@given(st.lists(st.sampled_from(UNSEEN) | st.characters(), max_size=8).map("".join))
def test_whatever_is_typed_as_a_name_reads_back_from_the_record(typed):
    header = read_record(record(), BOX).header.renamed({"red": typed})
    assert name_in("\n".join(header.lines())) == (clean_name(typed) or "Ann")
