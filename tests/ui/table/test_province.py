"""The province's tiles, a player's sheet, and the scenery behind them."""

import re
from pathlib import Path

import flet as ft
import pytest

from companion._assets import ASSETS
from companion._content import BOX
from companion._storage import Settings
from tests.support.accessibility import violations
from tests.support.harness import GameApp
from tests.support.helpers import record
from tests.support.shorthand import save_settings

SPRING = (
    "start: year 1 phase 2; red has: gold 5, wood 1, stone 3, vp 9; red owns: statue chapel church cathedral"
)


def pictograms(app):
    """By building, the pictures and figures that follow its name on its tile in Ann's sheet."""
    app.tap("Ann:")
    found, tiles = {}, (one for one in app.controls() if isinstance(one, ft.Stack) and one.width)
    for tile in tiles:
        name = next(one.value for one in app.controls(tile) if isinstance(one, ft.Text))
        line = next((one for one in app.controls(tile) if isinstance(one, ft.Row)), None)
        found[name.rstrip("*")] = [getattr(one, "value", None) or picture_name(one) for one in line.controls]
    return found


def picture_name(image):
    return re.sub(r"-\d+$", "", Path(image.src).stem)


def scenery_of(app):
    (source,) = (one.image.src for one in app.controls() if isinstance(one, ft.Container) and one.image)
    return source


def test_a_tile_shows_what_its_building_does(table):
    shown = pictograms(table(record("modules: rows")))
    assert shown["Church"] == ["demons", ": +1", "strength"]
    assert shown["Chapel"] == ["dice", "≤7:", "reroll"]
    assert shown["Farms"] == ["+1", "white-5", ", −1", "strength"]
    assert shown["Inn"] == ["summer", ":", "tokens"]
    assert shown["Embassy"] == ["each-season", ":", "vp"]


def test_every_building_but_the_bridge_has_a_whole_pictogram(table):
    shown = pictograms(table(record("modules: rows")))
    for strip in "ABCDEFG":
        shown |= pictograms(table(record(f"modules: rows strips; red strips: {strip}")))
    assert set(shown) == {building.name for building in BOX.buildings.values()}
    assert shown["University"] == ["dice", "≤9: 2", "vp"] and shown["Manor"] == ["victory", "×2"]
    assert [name for name, signs in shown.items() if not signs] == ["Bridge"]
    drawn = {one.stem for one in ASSETS.glob("art/*/*.svg")} | {"white-5"}
    signs = {sign for signs in shown.values() for sign in signs}
    assert not [sign for sign in signs - drawn if sign.islower() or "…" in sign]


def test_a_sheet_opens_on_the_province_with_correcting_one_tap_further(table):
    app = table(record(f"{SPRING}; card inn: gold 4"))
    app.tap("Ann: 9 VP")
    assert {"Cathedral, built", "Inn, 0 VP for 4 gold and 1 wood"} <= set(app.buttons())
    assert app.sees("If the game ended now: 13 VP.") and app.sees(
        "King's reward: as it stands, it goes to Ann."
    )
    assert "Add 1 gold" not in app.buttons() and not violations(app)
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
