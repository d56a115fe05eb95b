"""Language, the screen's sleep, Back, and dice that the app rolls."""

import flet as ft
import pytest

from companion._content import BOX
from companion._engine import entries
from companion._record import read_record
from companion._storage import Games, SavedGame, Settings, load_settings
from tests.support.harness import App, GameApp
from tests.support.helpers import record, sample
from tests.support.shorthand import save_settings

pytestmark = pytest.mark.usefixtures("unhurried")


def speaks(*codes):
    return {"get_device_info": {"browser_name": "chrome", "locales": [{"language_code": c} for c in codes]}}


def table(folder, lines=""):
    return f"/game/{Games(folder).add(read_record(record(lines), BOX)).id}"


@pytest.mark.parametrize(
    ("device", "german"),
    [
        (speaks("de", "en"), True),
        (speaks("fr", "de"), True),
        (speaks("en", "de"), False),
        (speaks("fr"), False),
        ({"get_device_info": RuntimeError("no")}, False),
    ],
)
def test_the_language_follows_the_device(tmp_path, device, german):
    with App(tmp_path, device=device) as app:
        assert (app.sees("Neue Partie"), app.sees("New game")) == (german, not german)


def test_a_switch_in_mid_game_redraws_everything_in_that_window_only(tmp_path):
    route = table(tmp_path)
    with App(tmp_path, route) as app, App(tmp_path, route) as other:
        english = app.words()
        with App(tmp_path, route, device=speaks("de")) as native:
            german = native.words()
        app.send("locale_change", {"locales": [{"language_code": "de"}]})
        other.send("route_change", {"route": route})
        assert app.words() == german != english == other.words()


def test_a_chosen_language_is_kept_and_outranks_the_device(tmp_path):
    with App(tmp_path, "/settings") as app:
        app.tap("Language: Deutsch")
        assert app.sees("Einstellungen")
    with App(tmp_path, "/settings", device=speaks("en")) as app:
        app.tap("Sprache: Wie das Gerät")
        assert app.sees("Settings") and not app.sees("Einstellungen")
    assert load_settings(tmp_path).language == ""


def test_the_screen_stays_awake_only_during_a_game(tmp_path):
    running, over = table(tmp_path), table(tmp_path, "start: end")
    with App(tmp_path) as app:
        app.asked.clear()
        for route in (over, running, f"{running}/settings", "/"):
            app.go(route)
        assert app.asked == ["enable", "disable"]


def test_the_screen_is_held_again_when_the_app_comes_back(tmp_path):
    with App(tmp_path, table(tmp_path)) as app:
        app.hide()
        app.show()
        assert app.asked.count("enable") == 2


def test_play_goes_on_where_the_screen_cannot_be_held(tmp_path):
    route = table(tmp_path, "start: year 1 phase 2")
    with App(tmp_path, route, device={"enable": RuntimeError("NotAllowedError")}) as app:
        app.tap("Die 3")
        assert "enable" in app.asked and app.sees("1 of 3 dice entered")


@pytest.mark.parametrize("disk_is_full", [False, True])
def test_back_leads_to_the_table_then_home_and_loses_nothing(tmp_path, monkeypatch, disk_is_full):
    def full(_game):
        raise OSError(28, "No space left on device")

    route = table(tmp_path, "start: year 1 phase 2")
    if disk_is_full:
        monkeypatch.setattr(SavedGame, "save", full)
    with App(tmp_path, route) as app:
        for label in ("Die 1", "Die 2", "Die 3", "Die 4", "Menu", "Settings"):
            app.tap(label)
        app.back()
        assert app.page.route == route and app.sees("1 of 3 dice entered")
        app.back()
        app.tap("Continue")
        assert app.sees("Brian: roll the dice") and "Enter for Ann, chosen" not in app.buttons()


def test_the_app_offers_to_roll_the_blocking_dice_but_never_a_players(tmp_path):
    game = Games(tmp_path).add(read_record(record("start: year 1 phase 2", players=2), BOX))
    with App(tmp_path, f"/game/{game.id}") as app:
        app.tap("Die 6")
        app.tap("Roll for me")
        (entry,) = Games(tmp_path).open(game.id).match.entries
        assert isinstance(entry, entries.Neutral) and app.sees("The app rolled")
        assert "Die 1" in app.buttons() and "Roll for me" not in app.buttons()


def test_the_kings_die_is_entered_as_the_app_rolled_it(tmp_path):
    save_settings(tmp_path, Settings(roll_for_me=True))
    for _game in range(3):
        with GameApp(tmp_path, record("start: year 1 phase 8")) as app:
            app.tap("Roll for me")
            (line,) = app.lines()
            assert app.sees(f"The app rolled {line.removeprefix('reinforce ')}.")


@pytest.mark.parametrize("device", [{}, speaks("en")], ids=["native", "browser"])
def test_keys_ripple_except_where_the_browser_marks_the_press(tmp_path, device):
    with App(tmp_path, table(tmp_path), device=device) as app:

        def rippling():
            return {app.buttons()[name].ink for name in ("+1 gold", "Menu")}

        assert rippling() == {not device}
        app.can(ripple=True)
        assert rippling() == {True}


def apple(model):
    numbers = dict.fromkeys(
        ("available_ram_size", "free_disk_size", "physical_ram_size", "total_disk_size"), 1
    )
    names = dict.fromkeys(("localized_model", "model", "model_name", "name", "system_name"), model)
    system = dict.fromkeys(("machine", "node_name", "release", "sys_name", "version"), "")
    rest = {"is_ios_app_on_mac": False, "is_physical_device": True, "system_version": "18", "locales": []}
    return {"get_device_info": numbers | names | rest | {"utsname": system}}


def ways_to_share(app):
    assert {"Save picture", "Copy text"} <= set(app.buttons())
    return {"Share picture", "Share text"} & set(app.buttons())


@pytest.mark.parametrize(
    ("platform", "device", "shares"),
    [
        (ft.PagePlatform.ANDROID, {}, True),
        (ft.PagePlatform.IOS, apple("iPhone"), True),
        (ft.PagePlatform.IOS, apple("iPad"), False),
        (ft.PagePlatform.LINUX, {}, False),
    ],
    ids=["Android", "iPhone", "iPad", "Linux"],
)
def test_a_native_app_offers_to_share_only_where_that_works(tmp_path, platform, device, shares):
    with GameApp(tmp_path, sample("two-players"), "finale/share", native=platform, device=device) as app:
        assert ways_to_share(app) == ({"Share picture", "Share text"} if shares else set())


@pytest.mark.parametrize(
    ("platform", "offered"),
    [(ft.PagePlatform.IOS, {"Share text"}), (ft.PagePlatform.ANDROID, {"Share picture", "Share text"})],
)
def test_a_browser_offers_what_it_says_it_can_share_but_safari_no_picture(tmp_path, platform, offered):
    with GameApp(tmp_path, sample("two-players"), "finale/share", device=speaks("en")) as app:
        app.page.platform = platform
        assert ways_to_share(app) == set()
        app.can(share=True)
        assert ways_to_share(app) == offered


def let_time_pass(app):
    for _move in range(4):
        app.do(lambda: None)


@pytest.mark.parametrize("interruption", [["reload"], ["disconnect", "reconnect"], ["hide", "show"]])
def test_a_rival_moves_again_after_an_interruption(tmp_path, quick_rivals, interruption):
    with GameApp(tmp_path, record("blue rival: easy", players=2), device=speaks("en")) as app:
        for step in interruption:
            getattr(app, step)()
        app.tap("+1 wood")
        let_time_pass(app)
        assert [line.split()[:2] for line in app.lines()[:2]] == [["red", "take"], ["blue", "take"]]


def test_a_rival_waits_while_the_page_that_has_reconnected_is_hidden(tmp_path, quick_rivals):
    with GameApp(tmp_path, record("blue rival: easy", players=2), device=speaks("en")) as app:
        app.reload()
        app.hide()
        app.tap("+1 wood")
        let_time_pass(app)
        assert app.lines() == ["red take wood"]
        app.show()
        let_time_pass(app)
        assert app.lines()[1].startswith("blue take")
