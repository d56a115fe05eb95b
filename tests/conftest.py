import pytest


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run the tests that take minutes each")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--long"):
        for item in items:
            if "long" in item.keywords:
                item.add_marker(pytest.mark.skip(reason="needs --long"))
