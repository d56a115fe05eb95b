"""Each way of mending, and the ways from the table to the rules, on the smallest phone."""

import sys

import pytest

from companion._content import BOX
from companion._record import read_record
from companion._storage import Games
from tests.browser.server import Server
from tests.support.helpers import record
from tests.ui.mending.test_changing import STATUE

PLACING = record("start: year 1 phase 2; red roll 1 3 5; blue roll 3 4 5; green roll 6 6 6")
AS_PLAYED = STATUE.splitlines()[4:]


@pytest.fixture
def phone(phones):
    return phones((360, 640))


def lines(server):
    return [str(entry) for entry in server.saved().entries]


def taps(phone, *labels):
    """Each is on a screen or a sheet that the one before it opens. Gives the number of taps."""
    before = phone.taps
    for label in labels:
        target = phone.button(label).first if isinstance(label, str) else label
        target.wait_for()
        phone.pause()
        phone.tap(target)
    return phone.taps - before


def test_looking_back_and_changing_an_old_entry(server, stored, phone):
    phone.page.goto(stored(STATUE)[0])
    assert taps(phone, "Log", "Ann builds the Statue", "See the table as it stood") == 3
    phone.sees("After entry 12 of 13")
    taps(phone, "Previous entry")
    phone.sees("Ann: 1 VP, 2 gold")
    taps(phone, "Resume here")
    phone.sees("Undo brings back the 2 later entries")
    assert lines(server) == AS_PLAYED[:-2]
    taps(phone, "Undo", "Menu", "Check and mend", "Look back", "Previous phase", "Previous phase")
    phone.sees("After entry 3 of 13")
    taps(phone, "Previous entry", "Previous entry", "Change entry", "+1 wood")
    phone.sees("The Statue costs 2 gold, and Ann is short of 1 gold.")
    taps(phone, "Cancel the change")
    phone.is_asked(14)
    assert lines(server) == AS_PLAYED

    for settle, built in (
        (("Enter it anew", "Inn"), "red build inn"),
        (("Overrule", "Let it stand"), "overrule red build statue"),
    ):
        taps(phone, "Ann: 5 VP", "0 gold: why")
        taps(phone, "Ann · King's aid", "Change: Ann takes 1 gold", "+1 wood", *settle)
        phone.sees("The game is changed.")
        assert lines(server) == ["red take wood", *AS_PLAYED[1:-2], built, AS_PLAYED[-1]]
        taps(phone, "Undo")
        phone.sees("Ann: 5 VP, 0 gold, 0 wood")
        assert lines(server) == AS_PLAYED


def test_rules_overruling_and_each_correction(server, stored, phone):
    phone.page.goto(stored(PLACING + "\nred place 8 with 3 5")[0])
    assert taps(phone, "8 Treasurer", "Rule: Influencing advisors", "The full rule") == 3
    phone.page.wait_for_url("**/rules/rule-placing")
    taps(phone, "Back", "Dismiss")
    phone.button("Overrule").wait_for(state="detached")
    taps(phone, "8 Treasurer", "Overrule", "Let it stand")
    phone.sees("Overruled")
    taps(phone, "Cindy: 0 VP", "Province", "Statue", "Cindy owns it")
    for wrong, *steps in (
        ("Ann: space", "Add 1 wood", "Correct: +1 wood"),
        ("Nobody has the envoy", "Envoy: Brian"),
        ("Turn order", "Later: Ann", "Use this order"),
        ("Year I · Spring, phase", "Phase 4", "Go to Year I · Summer"),
    ):
        taps(phone, "Menu", "Check and mend")
        phone.button("Look back").wait_for()
        phone.scroll_to(wrong)
        taps(phone, *steps, "Back to the table")
    taps(phone, "Menu", "Check and mend", "Names")
    phone.type("Name of Ann", "Zoë")
    taps(phone, "Use these names", "Back to the table", "Menu", "This game", "Drop to light tracking")
    phone.sees("Zoë: 0 VP, 0 soldiers")
    assert lines(server)[4:] == [
        "overrule blue place 8 with 3 5",
        "green add statue",
        "red adjust wood +1",
        "blue add envoy",
        "order blue red green",
        "goto year 1 phase 4",
        "light",
    ]


# The court cannot be sent while Brian is asked, and Ann's pass fails.
FAULTY = """
from pkgutil import resolve_name
import flet
from companion import _cli
from tests.support import seams

drawn = resolve_name(seams.PLACING_DOCK)
seams.replace(seams.PLACING_DOCK, lambda controller, question, *more: (
    flet.Text(object()) if question.player.seat == "blue" else drawn(controller, question, *more)
))
seams.replace(seams.PASSING_EVENT, None)
_cli.main()
"""


def test_a_fault_is_said_and_logged_and_the_game_is_still_there(tmp_path, phone):
    server = Server(tmp_path, (sys.executable, "-c", FAULTY))
    game = Games(server.data).add(read_record(PLACING, BOX))
    with server:
        phone.page.goto(f"{server.url}/game/{game.id}")
        taps(phone, "1 Jester")
        phone.sees("This could not be drawn. Your games are safe.")
        assert lines(server)[-1] == "red place 1 with 1"
        taps(phone, "Undo the last entry", "Pass")
        phone.sees("That did not work")
        taps(phone, "Try again", phone.exactly("Undo"))
        phone.is_asked(3)
    assert len(lines(server)) == 2 and "Drawing /game/" in server.errors() and "NoneType" in server.errors()
