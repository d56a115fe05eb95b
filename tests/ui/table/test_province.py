"""The province's tiles, a player's sheet, and the scenery behind them."""

import flet as ft
import pytest

from companion._assets import ASSETS
from companion._content import BOX
from companion._storage import Settings
from companion._ui.widgets.pictograms import pictogram
from tests.support.harness import GameApp
from tests.support.helpers import record
from tests.support.manners import lapses
from tests.support.shorthand import save_settings

SPRING = (
    "start: year 1 phase 2; red has: gold 5, wood 1, stone 3, vp 9; red owns: statue chapel church cathedral"
)


def scenery_of(app):
    (source,) = (one.image.src for one in app.controls() if isinstance(one, ft.Container) and one.image)
    return source


@pytest.mark.parametrize(
    ("building", "signs"),
    [
        ("church", ["demons", ": +1", "strength"]),
        ("chapel", ["dice", "≤7:", "reroll"]),
        ("farms", ["+1", "white-die", ", −1", "strength"]),
        ("inn", ["summer", ":", "tokens"]),
        ("embassy", ["each-season", ":", "vp"]),
        ("university", ["dice", "≤9: 2", "vp"]),
        ("manor", ["victory", "×2"]),
    ],
)
def test_a_tile_shows_what_its_building_does(building, signs):
    assert list(pictogram(BOX.buildings[building])) == signs


def test_every_building_but_the_bridge_has_a_whole_pictogram():
    drawn = {one.stem for one in ASSETS.glob("art/*/*.svg")} | {"white-die"}
    for building in BOX.buildings.values():
        signs = pictogram(building)
        assert bool(signs) == (building.id != "bridge")
        assert not [sign for sign in signs if sign not in drawn and (sign.islower() or "…" in sign)]


def test_a_sheet_opens_on_the_province_with_correcting_one_tap_further(table):
    app = table(record(f"{SPRING}; card inn: gold 4"))
    app.tap("Ann: 9 VP")
    assert {"Cathedral, built", "Inn, 0 VP for 4 gold and 1 wood"} <= set(app.buttons())
    assert app.sees("If the game ended now: 13 VP.") and app.sees(
        "King's reward: as it stands, it goes to Ann."
    )
    assert "Add 1 gold" not in app.buttons() and not lapses(app)
    app.taps("Change counts", "Add 1 gold", "Correct: +1 gold")
    assert app.lines() == ["red adjust gold +1"]


@pytest.mark.parametrize(
    ("phase", "theme", "picture"),
    [(2, "light", "spring-day"), (6, "dark", "autumn-night"), (8, "dark", "winter-night")],
)
def test_the_scenery_follows_the_season_and_the_theme(tmp_path, phase, theme, picture):
    save_settings(tmp_path, Settings(theme=theme))
    with GameApp(tmp_path, record(f"start: year 1 phase {phase}")) as app:
        assert picture in scenery_of(app) and (ASSETS / scenery_of(app)).is_file()


def test_night_falls_when_the_device_turns_dark(table):
    app = table(record("start: year 1 phase 4"))
    app.send("platform_brightness_change", "dark")
    assert "summer-night" in scenery_of(app)
