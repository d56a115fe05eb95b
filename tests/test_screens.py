"""The screens without a browser."""

from tests.harness import App


def test_a_game_is_set_up_and_begun(tmp_path, unhurried):
    with App(tmp_path) as app:
        app.tap("New game")
        app.tap("Lay out the board")
        app.tap("Start")
        app.tap("+1 wood")
        assert app.sees("Red") and app.sees("+1 wood")
