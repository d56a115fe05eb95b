"""Several windows and processes share one settings file."""

from dataclasses import replace

import pytest

from companion._storage import Settings, load_settings, update_settings
from tests.support.harness import App
from tests.support.shorthand import save_settings

pytestmark = pytest.mark.usefixtures("unhurried")
THEIRS = {"names": ("Zacharias",), "corrections": {"inn": {"wood": 0}}, "blanks": {"blank-destiny": "Hail"}}


def saved_elsewhere(folder):
    update_settings(folder, lambda settings: replace(settings, **THEIRS))


def test_a_choice_keeps_what_another_process_saved(tmp_path):
    with App(tmp_path, "/settings") as app:
        saved_elsewhere(tmp_path)
        app.tap("Colours: Dark")
    assert load_settings(tmp_path) == Settings(theme="dark", **THEIRS)


def test_a_set_up_adds_to_what_another_process_saved(tmp_path):
    save_settings(tmp_path, Settings(players={"red": "Ann", "blue": "Brian"}))
    with App(tmp_path, "/new") as app:
        saved_elsewhere(tmp_path)
        app.go("/new/cards/statue")
        app.tap(next(name for name in app.buttons() if "gold" in name.lower()))
        app.go("/new/cards")
        app.type("Governor's name", "Baker")
        app.go("/new/board")
        app.tap(list(app.buttons())[-1])
        assert app.page.route.startswith("/game/")
    settings = load_settings(tmp_path)
    assert settings.names == ("Ann", "Brian", "Zacharias")
    assert {*settings.corrections} == {"inn", "statue"}
    assert settings.blanks == {"blank-destiny": "Hail", "blank-governor": "Baker"}


def test_settings_that_cannot_be_saved_say_so_once_and_are_saved_with_the_next(tmp_path, monkeypatch):
    def full(*_arguments):
        raise OSError(28, "No space left on device")

    with App(tmp_path, "/settings") as app:
        with monkeypatch.context() as patch:
            patch.setattr("os.fsync", full)
            app.tap("Colours: Dark")
            assert app.sees("Your settings were not saved: No space left on device.")
            app.tap("Understood")
            app.tap("Roll for me: On")
            app.go("/")
        app.go("/settings")
        app.tap("Language: English")
    assert load_settings(tmp_path) == Settings(theme="dark", roll_for_me=True, language="en")
