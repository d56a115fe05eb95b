"""The parts of the table share any screen without lying on each other."""

from itertools import combinations

import flet as ft
import pytest

from companion._engine import SEATS
from tests.support.harness import GameApp
from tests.support.helpers import record

PHONES = [(360, 640), (390, 844), (800, 360)]
TABLETS = [(820, 1180), (1180, 820), (768, 1024), (1024, 768), (1920, 1080)]
BAR = 54
# The line, one row of keys and the heading, on a low screen and on a high one.
LOW_DOCK, DOCK = 158, 164


def table_layers(app):
    return next(one for one in app.controls() if isinstance(one, ft.Stack) and one.expand is True).controls


def areas(app):
    """Each player, the stage and the dock, as left, top, right and bottom in the space below the bar."""
    seats = [(one.left, one.top, one.width, one.height) for one in app.controls() if one.key in SEATS]
    _scenery, _players, stage, _guide, dock, _notices = table_layers(app)
    stage = next(one for one in app.controls(stage) if isinstance(one, ft.Stack))
    court = next(one for one in app.controls(stage) if getattr(one, "height", None))
    space = app.page.height - BAR
    height = LOW_DOCK if space < 700 else DOCK
    others = [
        (stage.left, stage.top, court.width, court.height),
        (dock.left, space - height, dock.width, height),
    ]
    return [(left, top, left + wide, top + tall) for left, top, wide, tall in (*seats, *others)]


def overlap(one, other):
    return all(min(one[axis + 2], other[axis + 2]) - max(one[axis], other[axis]) > 0.5 for axis in (0, 1))


@pytest.mark.parametrize("modules", ["", "modules: rows"])
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_every_player_the_stage_and_the_dock_have_a_place(tmp_path, players, modules):
    with GameApp(tmp_path, record(modules, players)) as app:
        for width, height in PHONES + TABLETS:
            app.resize(width, height)
            found = areas(app)
            assert len(found) == players + 2 and app.still_sees("1st") == ((width, height) in TABLETS)
            assert not [pair for pair in combinations(found, 2) if overlap(*pair)]
            for left, top, right, bottom in found:
                assert min(left, top, width - right, height - BAR - bottom) >= -0.5
