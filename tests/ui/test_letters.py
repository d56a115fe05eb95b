"""Names in letters that Roboto lacks."""

import json
import time
from types import SimpleNamespace

import flet as ft
import pytest

from companion._content import BOX
from companion._record import read_record
from companion._storage import Games
from companion._ui import Letters
from tests.support.harness import App
from tools import name_fonts

BROWSER = {"get_device_info": SimpleNamespace(locales=[ft.Locale("en")])}
NO_FONT = "ᏣᎳᎩ"


def table(folder, red, blue, device=BROWSER):
    record = f"kingsburg record 1\nred: {red}\nblue: {blue}\norder: red blue\n"
    return App(folder, f"/game/{Games(folder).add(read_record(record, BOX)).id}", device=device)


def drawn(app):
    app.do(lambda: None)
    return [one.value for one in app.controls() if isinstance(one, ft.Text)]


def fetched(app):
    return set(app.page.fonts) - {"Alegreya"}


@pytest.fixture
def network(monkeypatch):
    """Down at first, as the offline site may find it."""
    network = SimpleNamespace(up=False)

    async def fetch(_path):
        return network.up

    monkeypatch.setattr(Letters, "fetch", fetch)
    return network


def test_the_list_of_letters_is_that_of_the_fonts():
    assert json.loads((name_fonts.FOLDER / "letters.json").read_text()) == name_fonts.letters()


@pytest.mark.parametrize(
    ("name", "fonts"),
    [
        ("Zoë Ωя", set()),
        ("李明", {"wqy-microhei"}),
        ("Ann ❤️", {"TwemojiMozilla"}),
        ("نور", {"NotoSansArabic"}),
    ],
)
def test_a_font_is_fetched_only_for_a_name_that_needs_it(tmp_path, name, fonts):
    with table(tmp_path, name, "Brian") as app:
        assert name in drawn(app)
        assert fetched(app) == fonts
        lines = [one for one in app.controls() if isinstance(one, ft.Text) and name in one.value]
        assert all(fonts <= set(one.font_family_fallback or ()) for one in lines)


def test_without_its_font_a_name_loses_its_emoji_or_gives_way_to_the_colour(tmp_path, network):
    with table(tmp_path, "李明" * 10, "Ann 🎲👩‍🚀") as app:
        assert {"Red", "Ann"} <= set(drawn(app))
        assert not set("李🎲?") & set("".join(line for line in drawn(app) if not line.endswith("?")))
        app.go("/")
        assert "Red" in drawn(app)


def test_a_font_is_tried_again(tmp_path, network, monkeypatch):
    with table(tmp_path, "李明", "Brian") as app:
        assert "Red" in drawn(app)
        network.up, clock = True, time.monotonic
        monkeypatch.setattr(time, "monotonic", lambda: clock() + 60)
        app.go("/")
        assert "李明" in drawn(app)


def test_a_native_app_has_the_fonts_of_its_device(tmp_path):
    with table(tmp_path, NO_FONT, "李明", device={}) as app:
        assert {NO_FONT, "李明"} <= set(drawn(app))
        assert fetched(app) == set()


def test_set_up_says_how_a_name_will_be_shown(tmp_path, network):
    with App(tmp_path, "/new", device=BROWSER) as app:
        app.type("Player 1", NO_FONT)
        assert app.sees("cannot draw all of this name. It is saved whole, and shown as Red.")
        app.type("Player 1", "李明")
        assert app.sees("needs a font from the network. Until that comes, it is shown as Red.")
        app.type("Player 1", "Li Ming")
        assert not app.sees("shown as")
