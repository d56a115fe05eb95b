import pytest
from hypothesis import HealthCheck, settings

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
def unhurried(monkeypatch):
    """No tap counts as a double tap."""
    monkeypatch.setattr("companion._ui.shell.double_tap.DOUBLE_TAP_SECONDS", 0)
