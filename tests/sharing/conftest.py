import pytest

from tests.sharing.company import Company


@pytest.fixture
def company(tmp_path, unhurried, set_pause):
    set_pause(reaction=0)
    with Company(tmp_path) as company:
        yield company


@pytest.fixture
def slow_to_react(company, set_pause):
    """Every tap counts as aimed before the last entry from elsewhere, however slow the machine."""
    set_pause(reaction=3600)
