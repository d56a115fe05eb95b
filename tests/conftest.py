import pytest


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run the tests that take minutes each")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--long"):
        for item in items:
            if "long" in item.keywords:
                item.add_marker(pytest.mark.skip(reason="needs --long"))


@pytest.fixture
def unhurried(monkeypatch):
    """No tap counts as a double tap."""
    monkeypatch.setattr("companion._ui.double_tap.DOUBLE_TAP_SECONDS", 0)
