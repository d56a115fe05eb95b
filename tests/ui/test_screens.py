"""The screens without a browser."""

from companion._content import BOX
from companion._storage import Games
from companion._ui.widgets.amounts import reward_row
from tests.support.harness import App


def test_no_advisor_or_tile_looks_as_if_it_paid_nothing(tmp_path):
    court, rows = [*BOX.advisors.values(), *BOX.tiles.values()], {}
    with App(tmp_path) as app:
        app.window.run_here(lambda: rows.update({one: reward_row(one.reward, 14) for one in court}))
    assert len(rows) == len(court) and all(row.controls for row in rows.values())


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
