"""The route table, and what every screen owes to the device's Back."""

import inspect
import re
from itertools import product

import pytest

from companion._ui.shell.routes import ROUTES
from tests.support.harness import GameApp
from tests.support.helpers import record, sample

pytestmark = pytest.mark.usefixtures("unhurried")
STEPS = {
    "new": "modules cards",
    "practice": "modules cards",
    "join": "board player/red governor/red destiny",
    "score": "board",
    "battle": "red odds modules",
    "finale": "share",
}


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.path or route.screen)
def test_a_screen_takes_its_routes_parameters(route):
    signature, given = inspect.signature(route.load()), ["window", *["controller"] * route.in_game]
    every, optional = (set(re.findall(form, route.path)) for form in (r":(\w+)", r":(\w+)(?:\(.*?\))?\?"))
    signature.bind(*given, **dict.fromkeys(every))
    signature.bind(*given, **dict.fromkeys(every - optional))


@pytest.mark.parametrize(
    ("path", "nearest"),
    [
        ("nowhere", ""),
        ("settings/x/y", "settings"),
        ("mend/at/x", "mend"),
        ("legend" + "/x" * 2000, "legend"),
    ],
    ids=range(4),
)
def test_an_unknown_address_shows_the_nearest_screen_above_it(tmp_path, path, nearest):
    with GameApp(tmp_path, record(""), nearest) as app:
        shown = app.words()
        app.go("/")
        app.open(path)
        assert app.words() == shown


def paths_to(route, game_id):
    """The route's pattern filled in: without its optional parts, and with each of its steps."""
    values = {"number": "1", "seat": "red", "game_id": game_id, "tab": "records"}
    shortest = re.sub(r"/:\w+(\(.*?\))?\?", "", route.path)
    path = re.sub(r":(\w+)(\(.*?\))?", lambda name: values.get(name[1], "1"), shortest)
    return [path, *(f"{path}/{step}" for step in STEPS.get(route.path.partition("/:step?")[0], "").split())]


@pytest.mark.parametrize("game", [record("red take gold"), sample("two-players")], ids=["begun", "over"])
def test_every_screen_confirms_a_native_back_and_then_leaves(tmp_path, game):
    with GameApp(tmp_path, game) as app:
        for route in ROUTES:
            for path, start in product(paths_to(route, app.id), [f"/game/{app.id}", ""]):
                if start or (path and not route.in_game):
                    app.go("/")
                    app.go(f"{start}/{path}".rstrip("/"))
                    if (shown := app.page.route) != "/":
                        app.back()  # fails for a view that the client would hide without asking
                        assert app.page.route != shown
