import pytest


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run the tests that take minutes each")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--long"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("long")])
        items[:] = [item for item in items if not item.get_closest_marker("long")]


@pytest.fixture
def unhurried(monkeypatch):
    """No tap counts as a double tap."""
    monkeypatch.setattr("companion._ui.double_tap.DOUBLE_TAP_SECONDS", 0)
