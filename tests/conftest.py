import pytest
from hypothesis import HealthCheck, settings

from tests.support import seams

# Every run tries the same examples, whatever the machine's speed and whatever ran on it before.
settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
    print_blob=True,
)
settings.register_profile("long", settings.get_profile("quick"), max_examples=1000)


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run the tests that take minutes each")


def pytest_configure(config):
    settings.load_profile("long" if config.getoption("--long") else "quick")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--long"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("long")])
        items[:] = [item for item in items if not item.get_closest_marker("long")]


@pytest.fixture
def set_pause(monkeypatch):
    """Changes the app's pauses for this test, in seconds: `set_pause(double_tap=3600)`."""

    def set_pause(**seconds):
        for name, value in seconds.items():
            monkeypatch.setattr(seams.PAUSES[name], value)

    return set_pause


@pytest.fixture
def unhurried(set_pause):
    """No tap counts as a double tap."""
    set_pause(double_tap=0)


@pytest.fixture
def quick_rivals(set_pause):
    """Rivals move, and the app rolls, without a pause."""
    set_pause(rival=0)


@pytest.fixture
def set_clock(monkeypatch):
    """Stops the system's clock at a moment, as far as the times of games go."""
    return lambda moment: monkeypatch.setattr("time.time", moment.timestamp)


@pytest.fixture
def set_reviewer(monkeypatch):
    """Replaces what works out a review, or the checksum of the rival's weights that it is kept under."""

    def set_reviewer(steps=None, weights=None):
        if steps:
            monkeypatch.setattr(seams.REVIEW_STEPS, steps)
        if weights:
            monkeypatch.setattr(seams.RIVAL_CHECKSUM, lambda: weights)

    return set_reviewer


@pytest.fixture
def limit_entries(monkeypatch):
    """Sets the most entries that a game can have."""
    return lambda most: monkeypatch.setattr(seams.MOST_ENTRIES, most)
