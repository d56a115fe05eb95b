from itertools import count

import pytest

from companion._content import BOX
from companion._record import read_record
from tests.support.helpers import record
from tests.ui.mending.conftest import table  # noqa: F401

# Ann passes on a good roll. Brian then sits on his goods, and the demons come.
LAST_AUTUMN = record(
    "start: year 5 phase 6; red has: vp 30; blue has: vp 31, gold 11;"
    "blue owns: guard-tower blacksmith; neutral 1 1 1 / 1 1; red roll 5 6 6; blue roll 6 6 6;"
    "red pass; blue pass; blue pass; blue pass; reinforce 2; enemy demons 9",
    players=2,
)

PASSED_ON_A_ROLL, RECRUITED_NOBODY = 4, 7
"""The numbers of Ann's and of Brian's mistake."""

# Ann is ahead, and can pay for a Church.
NO_CHURCH = record(
    "start: year 5 phase 6; red has: vp 33, gold 3, wood 1, stone 2, soldiers 9; red owns: statue chapel;"
    "blue has: vp 35, soldiers 9; neutral 1 1 1 / 1 1; red roll 1 1 3; blue roll 1 1 2;"
    "red pass; blue pass; red pass; red build inn; red pass; reinforce 2; enemy demons 9",
    players=2,
)


def endless(_match, _review):
    """For `set_reviewer`: a review that advances for ever."""
    return (1 - 1 / n for n in count(1))


@pytest.fixture
def last_autumn():
    return read_record(LAST_AUTUMN, BOX)
