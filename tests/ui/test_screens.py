"""The screens without a browser."""

import pytest

from companion._storage import Games
from tests.support.harness import App, GameApp
from tests.support.helpers import record


@pytest.mark.parametrize("tiles", [False, True])
def test_only_a_tile_whose_pay_is_not_fixed_shows_a_question_mark_for_it(tmp_path, tiles):
    with GameApp(tmp_path, record("modules: tiles; options: inverted-tiles" if tiles else "")) as app:
        assert ("?" in app.words()) == tiles


def test_a_game_is_set_up_and_begun(tmp_path, unhurried):
    with App(tmp_path) as app:
        app.tap("New game")
        app.tap("Lay out the board")
        app.tap("Start")
        app.tap("+1 wood")
        assert Games(tmp_path).read(Games(tmp_path).current().id).entries == ["red take wood"]


def test_governors_are_picked_round_the_table_and_none_is_forgotten(tmp_path, unhurried):
    with App(tmp_path, "/new") as app:
        for label in ("Add a player", "Modules", "Governors", "Done", "Lay out the board"):
            app.tap(label)
        assert app.sees("No governor yet: Red, Blue and Green")
        app.tap("Governor of Red")
        app.type("Search", "carp")
        app.tap("Carpenter")
        assert "Governor of Blue" in app.words()
        app.tap("Heiress")
        app.tap("No governor")
        assert app.sees("No governor yet: Green")
        app.tap("Governor of Red: Carpenter")
        app.tap("Thief")
        assert "Governor of Red: Thief" in app.buttons()
