"""The built site in WebKit, which is Safari's engine, and in Firefox."""

import json
import os
import re

import pytest

from companion._content import BOX
from companion._i18n import start_page
from companion._record import read_record, write_record
from tests.browser.driven_phone import DrivenPhone
from tests.browser.drivers import Firefox, WebKit
from tests.browser.installed import (
    HEADER,
    LINES,
    MOST_FETCHED,
    PLACE,
    RECORD,
    bring_game,
    downloaded,
    is_clear_of_the_bar,
    play,
    release_anew,
    stored_record,
    version_of,
    visit,
)
from tests.browser.test_whole_game import set_up

_NOTE_THE_BAR = """() => addEventListener(
    "popstate", () => (window.barWasGone = document.getElementById("bar").hidden), { once: true })"""


@pytest.fixture
def reopen(engine, tmp_path, watched):
    """Closes the browser and opens it again at an address."""
    if not engine.installed() and not (engine is WebKit and os.environ.get("CI")):
        pytest.skip(f"{engine.PROGRAM} or xvfb-run is not installed")

    def reopen(url):
        if watched:
            watched.pop().context.close()
        watched.append(phone := DrivenPhone(engine(tmp_path / "browser")))
        phone.page.goto(url)
        return phone

    yield reopen
    watched.pop().context.close()
    assert "Traceback" not in (tmp_path / "browser/log").read_text()


def first_visit(host, reopen, capsys):
    phone = reopen(host.url(PLACE))
    phone.button("New game").wait_for()
    host.stop()
    with capsys.disabled():
        print(f"\n{type(phone.context).__name__} fetched {host.sent / 1e6:.1f} MB")
    assert host.sent <= MOST_FETCHED
    assert [path for path, status in host.asked if status >= 400 or "skwasm" in path] == []
    return phone


@pytest.mark.parametrize("engine", [WebKit])
def test_the_end_of_a_game_is_played_without_the_host_and_safari_is_warned_of(host, reopen, capsys):
    match = read_record("\n".join([HEADER, "", *LINES[:-8]]), BOX)
    phone = first_visit(host, reopen, capsys)
    phone.sees(start_page("en")["eviction"])
    assert not phone.offers("Back up")
    bring_game(phone, write_record(match))
    play(phone, match, LINES[-8:])
    phone.sees("Brian wins")
    assert stored_record(phone) == RECORD
    visit(phone, "/")
    phone.button("Back up").wait_for()
    assert is_clear_of_the_bar(phone, "Settings")
    phone.page.evaluate(_NOTE_THE_BAR)
    phone.tap("Back up")
    phone.button("Export a backup").wait_for()
    assert phone.page.evaluate("barWasGone"), "It would cover the first key of the new screen"
    assert len(json.loads(downloaded(phone, "Export a backup"))["games"]) == 1
    phone.page.evaluate("history.back()")
    phone.button("New game").wait_for()


@pytest.mark.long
@pytest.mark.parametrize("engine", [WebKit, Firefox])
def test_a_whole_game_outlasts_the_host_the_browser_and_an_update(host, reopen, capsys):
    match, half = read_record(HEADER, BOX), len(LINES) // 2
    phone = first_visit(host, reopen, capsys)
    first = version_of(phone)
    set_up(phone, match.state.position)
    play(phone, match, LINES[:half])
    table = phone.page.url

    second = release_anew(host)
    host.start()
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.page.evaluate("history.back()")
    phone.exactly("Install now").wait_for()
    host.stop()
    assert is_clear_of_the_bar(phone, "Settings")
    phone = reopen(table)
    play(phone, match, LINES[half:])
    phone.sees("Brian wins")
    assert (version_of(phone), stored_record(phone)) == (first, RECORD)

    game = re.search(r"/game/[^/]+", table)[0]
    visit(phone, f"{game}/finale/share")
    picture = downloaded(phone, "Save picture")
    assert picture.startswith(b"\x89PNG") and len(picture) > 10_000
    visit(phone, f"{game}/data")
    exported = downloaded(phone, "Export this game").decode()
    assert exported.startswith(RECORD)

    visit(phone, "/")
    phone.page.wait_for_function(f"import('./settings.js').then(({{ VERSION }}) => VERSION === '{second}')")
    phone.button("New game").wait_for()
    phone = reopen(host.url(PLACE))
    phone.button("New game").wait_for()
    assert (version_of(phone), stored_record(phone)) == (second, RECORD)
    bring_game(phone, RECORD.replace("Brian", "Zoë"))
    phone.sees("Zoë")
