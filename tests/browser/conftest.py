import pytest
from playwright.sync_api import expect, sync_playwright

from companion._content import BOX
from companion._record.text import read_record
from companion._storage.games import Games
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
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def server(tmp_path, request):
    """Its parameter, if any, is how long a tap counts as the second half of a double tap."""
    guard = 0 if "unhurried" in request.fixturenames else getattr(request, "param", None)
    with Server(tmp_path) if guard is None else Server(tmp_path, guarded(guard)) as server:
        yield server
    assert server.errors() == ""


@pytest.fixture
def phones(browser, request):
    """Makes phones, or tablets by another size."""
    made = request.node.stash[_PHONES] = []

    def make(*size):
        made.append(Phone(browser, *size))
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
