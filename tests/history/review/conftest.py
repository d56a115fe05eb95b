import pytest

from companion._content import BOX
from companion._record.text import read_record
from tests.support.helpers import record
from tests.ui.mending.conftest import table  # noqa: F401

# Ann passes on a good roll. Brian then sits on his goods, and the demons come.
LAST_AUTUMN = record(
    "start: year 5 phase 6; red has: vp 30; blue has: vp 31, gold 11;"
    "blue owns: guard-tower blacksmith; neutral 1 1 1 / 1 1; red roll 5 6 6; blue roll 6 6 6;"
    "red pass; blue pass; blue pass; blue pass; reinforce 2; enemy demons 9",
    players=2,
)


@pytest.fixture
def last_autumn():
    return read_record(LAST_AUTUMN, BOX)
