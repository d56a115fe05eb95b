"""Enters the sample game by taps: once to count them, then against the clock, served and in the offline site.

The timed runs repeat the counted run's coordinates with Flutter's accessibility tree off. The one-button app
is tapped in between, so that both meet the same load.
"""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles

from companion._record import write_record
from companion._storage import Games
from companion._ui.shell.double_tap import DOUBLE_TAP_SECONDS
from tests.browser.installed import bring_game, stored_record
from tests.browser.phone import Phone, launch_options
from tools.benchmark import sites
from tools.benchmark.taps import Tap, count, cut, floor, four_players, served

_STOPWATCH = Path(__file__).with_name("stopwatch.js")
_BARE_BUTTON = (50, 34)
_BARE_EVERY, _BARE_TAPS = 20, 5
_BETWEEN_TAPS = 0.05
_EMPTY_ENTRIES = 40
_BLANK_KEY = Tap(195, 812, 0, after_a_pause=True)


@dataclass(frozen=True)
class Lap:
    """Milliseconds."""

    python: float
    """Until the answer has arrived."""
    flutter: float
    """From then until its frame is laid out."""
    whole: float


def _lap(page, x, y):
    page.touchscreen.tap(x, y)
    times = page.evaluate("lapTimes()")
    time.sleep(_BETWEEN_TAPS)
    lifted, answered = times["lifted"], times["answered"]
    return Lap(answered - lifted, times["built"] - answered, times["shown"] - lifted)


def _timed(phone, url):
    """A page of the phone's browser that has a stopwatch, and no accessibility tree."""
    phone.context.unroute_all()
    page = phone.context.new_page()
    page.add_init_script(path=_STOPWATCH)
    page.add_init_script("window.withoutSemantics = true")
    phone.page.close()
    phone.page = page
    page.goto(url)
    page.evaluate("lapTimes().then(() => still(2000))")
    assert page.locator("flt-semantics").count() == 0
    assert not page.evaluate("crossOriginIsolated"), "Flutter would have a second thread"
    return page


@contextmanager
def _turn(page, rate):
    """Chromium slows a page by keeping its thread busy, so only the one that is being tapped is slowed."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    yield
    # Neither pays for the other's ripple.
    page.evaluate("still(100)")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    devtools.detach()


def race(ours, bare, taps, rate):
    """Gives our lap for each tap, and the one-button app's laps."""
    laps, bare_laps = [], []
    _lap(bare, *_BARE_BUTTON)
    for first in range(0, len(taps), _BARE_EVERY):
        with _turn(bare, rate):
            bare_laps += [_lap(bare, *_BARE_BUTTON) for _tap in range(_BARE_TAPS)]
        with _turn(ours, rate):
            for tap in taps[first : first + _BARE_EVERY]:
                if tap.after_a_pause and laps:
                    # The guard was armed before Python answered.
                    waited = (laps[-1].whole - laps[-1].python) / 1000 + _BETWEEN_TAPS
                    time.sleep(max(0, DOUBLE_TAP_SECONDS - waited))
                laps.append(_lap(ours, tap.x, tap.y))
    return laps, bare_laps


@contextmanager
def _bare_server():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen([sys.executable, "-m", "tools.benchmark.bare_app", str(port)]) as process:
        try:
            while process.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


def when_served(browser, game, taps, rate, *command):
    ours, bare = Phone(browser), Phone(browser)
    with served(*command) as server, _bare_server() as bare_url:
        url = f"{server.url}/game/{Games(server.data).start(game.header).id}"
        laps = race(_timed(ours, url), _timed(bare, bare_url), taps, rate)
        assert write_record(server.saved()) == write_record(game), "A tap went astray"
    ours.context.close()
    bare.context.close()
    return laps


def in_the_site(site, game, taps, rate):
    with site["ours"].visit("timed") as (ours, _), site["bare"].visit("timed") as (bare, _):
        bring_game(ours, write_record(game.at(0)))
        ours.is_asked(1)
        laps = race(_timed(ours, ours.page.url), _timed(bare, bare.page.url), taps, rate)
        assert stored_record(ours) == write_record(game), "A tap went astray"
    return laps


def _p95(laps):
    return quantiles([lap.whole for lap in laps], n=20, method="inclusive")[-1]


def _shares(laps):
    python, flutter, whole = (median(getattr(lap, name) for lap in laps) for name in Lap.__annotations__)
    return f"{whole:.0f} ms (Python {python:.0f}, Flutter's layout {flutter:.0f})"


def _against(mode, laps, bare, target):
    ours, theirs = _p95(laps), _p95(bare)
    yield (
        f"Tap to repaint, {mode}, 95th percentile",
        f"{ours:.0f} ms: {ours / theirs:.1f} times the one-button app's {theirs:.0f} ms",
        target,
    )
    yield f"The median tap, {mode}", f"{_shares(laps)} against {_shares(bare)}", ""


def rows(mode, taps, laps, bare):
    yield from _against(mode, laps, bare, "within 2 times")
    first, last = ([lap for tap, lap in zip(taps, laps, strict=True) if tap.year == n] for n in (1, 5))
    if len(last) > 1:
        early, late = _p95(first), _p95(last)
        yield (
            f"Year V against year I, {mode}, 95th percentile",
            f"{late / early:.2f} times: {late:.0f} ms against {early:.0f} ms",
            "within 1.1 times",
        )


def _with_an_empty_panel(browser, game, rate):
    command = sys.executable, "-m", "tools.benchmark.empty_panel"
    return when_served(browser, game, [_BLANK_KEY] * len(game.entries), rate, command)


def timed(game, rate):
    """Gives the count of the game's taps, and the rows of their times with the CPU slowed `rate` times."""
    slowed = f", CPU slowed {rate} times" * (rate > 1)
    with sites.hosted("ours", "bare") as site:
        browser = site["ours"].chromium.launch(**launch_options())
        counted = count(browser, game)
        taps = counted.noted
        found = [*rows(f"served{slowed}", taps, *when_served(browser, game, taps, rate))]
        least = _with_an_empty_panel(browser, cut(game, _EMPTY_ENTRIES), rate)
        found += _against(f"served with an empty panel{slowed}", *least, "")
        browser.close()
        found += rows(f"offline site{slowed}", taps, *in_the_site(site, game, taps, rate))
    return counted.taps, found


def measure(most=None):
    """`most` entries of the game, 20 or more, for a short run."""
    game = four_players(most)
    (taps, found), least = timed(game, 1), floor(game)
    figure = f"{taps}: {taps / least:.2f} times its floor of {least}"
    return [("Taps for four-players.txt, first question to winner", figure, "at most 447"), *found]


if __name__ == "__main__":
    for row in measure(*map(int, sys.argv[1:])):
        print(" | ".join(row))
