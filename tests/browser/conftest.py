import os
import shutil
from pathlib import Path

import playwright
import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from companion._cli import main
from companion._content import BOX
from companion._record import read_record
from companion._storage import Games
from tests.browser.installed import PLACE, Host
from tests.browser.phone import Phone, launch
from tests.browser.server import Server, guarded

expect.set_options(timeout=45_000)
_PHONES = pytest.StashKey()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.failed and report.when == "call":
        report.sections += [("On a phone", phone.report()) for phone in item.stash.get(_PHONES, ())]
    return report


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as driver:
        yield launch(driver)


@pytest.fixture
def server(tmp_path, request):
    """Its parameter, if any, is how long a tap counts as the second half of a double tap."""
    guard = 0 if "unhurried" in request.fixturenames else getattr(request, "param", None)
    with Server(tmp_path) if guard is None else Server(tmp_path, guarded(guard)) as server:
        yield server
    assert server.errors() == ""


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The offline site: the one in `KINGSBURG_SITE`, or else one build for all of xdist's workers."""
    if given := os.environ.get("KINGSBURG_SITE"):
        return Path(given)
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "site"
    with FileLock(f"{folder}.lock"), pytest.MonkeyPatch.context() as patch:
        # Playwright brings a Node.js.
        patch.setenv("PATH", str(Path(playwright.__file__).with_name("driver")))
        if not folder.exists():
            main(["site", str(folder)])
    return folder


@pytest.fixture
def host(built, tmp_path):
    shutil.copytree(built, tmp_path / "host" / PLACE)
    host = Host(tmp_path / "host").start()
    yield host
    host.stop()


@pytest.fixture
def watched(request):
    """The phones whose screens are reported if the test fails."""
    return request.node.stash.setdefault(_PHONES, [])


@pytest.fixture
def phones(browser, watched):
    """Makes phones, or tablets by another size."""
    made = watched

    def make(*size, **options):
        made.append(Phone(browser, *size, **options))
        return made[-1]

    yield make
    for phone in made:
        phone.context.close()


@pytest.fixture
def phone(phones):
    return phones()


@pytest.fixture
def stored(server):
    """Stores a record as a game. Gives its address, and the same game to follow along in."""

    def store(record):
        match = read_record(record, BOX)
        game = Games(server.data).start(match.header)
        game.match = match
        game.save()
        return f"{server.url}/game/{game.id}", match

    return store
