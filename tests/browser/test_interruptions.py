"""Rivals keep moving after a reload, a cut socket and a phone's sleep. test_site.py has the site's part."""

import pytest

from companion._teaching import LESSON_STEPS
from tests.browser.relay import Relay
from tests.support.games import LESSON_TAPS
from tests.support.helpers import record

pytestmark = pytest.mark.usefixtures("unhurried")


@pytest.fixture
def wifi(server):
    relay = Relay(server.port)
    yield relay
    relay.close()


def reload(phone, _wifi):
    phone.page.reload()


def cut(phone, wifi):
    wifi.cut()
    phone.page.get_by_role("heading", name="No connection").wait_for()
    with phone.page.expect_event("load"):
        wifi.up = True


def sleep(phone, wifi):
    phone.set_hidden(True)
    cut(phone, wifi)


def test_a_rival_answers_after_each_interruption(server, stored, phone, wifi):
    url, match = stored(record("blue rival: easy; start: year 1 phase 7; red has: gold 9; blue has: gold 9"))
    loads = []
    phone.page.on("load", loads.append)
    phone.page.goto(url.replace(server.url, wifi.url))
    for interrupt in (reload, cut, sleep):
        phone.is_asked(1)
        interrupt(phone, wifi)
        phone.answer(match.at(0), "red pass")
        phone.is_asked(3)
        assert str(server.saved().entries[1]).startswith("blue")
        phone.tap("Undo")
    phone.is_asked(1)
    assert len(loads) == 4, "Each interruption loads the page once"


def test_the_lesson_goes_on_after_a_reload_and_a_cut(server, phone, wifi):
    phone.page.goto(f"{wifi.url}/game/lesson")
    for step, taps, interrupt in zip(LESSON_STEPS, LESSON_TAPS, (reload, cut), strict=False):
        phone.sees(step.task)
        interrupt(phone, wifi)
        for label in taps.split("; "):
            phone.tap(label)
    phone.sees(LESSON_STEPS[2].task)
