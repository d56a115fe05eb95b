"""What only the browser knows: when a finger came down, and that Back was pressed."""

import time

import pytest

from tests.support.helpers import record

SLOWER = 6


def lines(server):
    return [str(entry) for entry in server.saved().entries]


@pytest.mark.parametrize("screen_reader", [False, pytest.param(True, marks=pytest.mark.long)])
def test_a_slow_phone_takes_no_tap_that_was_made_before_its_question(server, stored, phones, screen_reader):
    """Each touch carries its own time, and is handed over once the next question is there."""
    address, _match = stored(record(players=5))
    phone = phones((360, 640))
    page = phone.page
    page.goto(address)
    x, y = phone.centre(phone.exactly("+1 gold"))
    if not screen_reader:
        # Flutter then takes taps from the pointer's events, as on any phone, and not from clicks.
        page.add_style_tag(content="flt-semantics, flt-semantics * { pointer-events: none !important }")
    devtools = phone.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})

    def touch(kind, made):
        points = [{"x": x, "y": y}] * (kind == "Start")
        devtools.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points, "timestamp": made}
        )

    for number, (down, lifted) in enumerate([(0.17, 0.19), (0.25, 0.27), (0.05, None)], 1):
        phone.pause()
        first = time.time() - 0.1
        touch("Start", first)
        touch("End", first + 0.02)
        phone.is_asked(number + 1)
        phone.pause()
        touch("Start", first + down)
        touch("End", first + lifted if lifted else time.time())
    phone.sees("That tap came before its question was on the screen")
    phone.pause()
    phone.tap(phone.exactly("+1 wood"))
    phone.is_asked(5)
    assert [line.split()[-1] for line in lines(server)] == ["gold", "gold", "gold", "wood"]


def test_back_closes_sheets_and_never_returns_to_a_finished_step(unhurried, server, stored, phone):
    address, _match = stored(record("red take gold; blue take stone"))
    page = phone.page

    def back(gone):
        page.evaluate("history.back()")
        phone.button(gone).wait_for(state="detached")

    page.goto(server.url)
    entries = page.evaluate("history.length")
    for label in ("Continue", "Menu", "This game"):
        phone.tap(label)
    phone.button("Export and import").wait_for()
    back("Export and import")
    phone.button("Can I?").wait_for()
    back("Can I?")
    phone.is_asked(3)
    assert page.url == address

    for label in ("Menu", "Check and mend", "Change an old entry", "Ann takes 1 gold"):
        phone.tap(label)
    phone.button("Leave it out").wait_for()
    phone.tap(phone.exactly("+1 wood"))
    phone.sees("The game is changed.")
    back("Menu")
    phone.button("Continue").wait_for()
    assert page.evaluate("history.length") == entries + 1 and lines(server)[0] == "red take wood"
    page.go_back()
    assert page.url == "about:blank"
