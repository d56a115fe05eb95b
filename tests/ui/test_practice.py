"""Practice and the rivals' characters, by taps."""

import asyncio
import random

import pytest

from companion._content import BOX
from companion._engine import CHARACTERS, Reveal, Rival
from companion._history import read_archive
from companion._record import read_entry, read_record
from companion._setup import CHARACTER_NAMES
from companion._storage import Games, LastPractice, Settings, load_settings
from tests.session.test_practice import ALONE, PEEKS
from tests.sharing.company import _Finger
from tests.support.accessibility import violations
from tests.support.harness import App, GameApp
from tests.support.helpers import record
from tests.support.practising import is_asked, take_a_turn
from tests.support.shorthand import save_settings

pytestmark = pytest.mark.usefixtures("unhurried")


class Counting(App):
    pressed = 0

    def press(self, target):
        self.pressed += 1
        super().press(target)


def saved(app, folder):
    return Games(folder).open(app.page.route.split("/")[2]).match


def rivals(match):
    return {one.name: one.rival for one in match.state.position.players.values() if one.rival}


def wait_for(app, start):
    for _time in range(500):
        if any(name.startswith(start) for name in app.buttons()):
            return
        app.do(lambda: asyncio.sleep(0.01))
    raise AssertionError(app.words())


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.long) for n in range(1, 6))])
def test_two_taps_start_a_base_game_against_three_rivals_and_130_finish_it(
    tmp_path, monkeypatch, quick_rivals, seed
):
    monkeypatch.setattr("secrets.token_hex", lambda _n: str(seed))
    monkeypatch.setattr("random.sample", random.Random(seed).sample)
    with Counting(tmp_path) as app:
        app.taps("Practice", "Start the game")
        match, winters = saved(app, tmp_path), 0
        assert "practice: yes" in match.header.lines() and len({*rivals(match).values()}) == 3
        while "Finale" not in (keys := app.buttons()):
            if onward := next((one for one in keys if one.startswith(("Go on to", "Count up"))), None):
                app.taps(onward, *["Skip"] * onward.startswith("Count"))
                winters += 1
            elif "Skip the wait" in keys:
                app.do(lambda: None)
            else:
                match = saved(app, tmp_path)
                assert is_asked(match)
                take_a_turn(_Finger(app), match)
                winters += "Finale" in app.buttons()
        print(f"{app.pressed} taps")
        assert winters == 5 and app.pressed <= 130
        app.tap("Finale")
        assert app.page.route.endswith("/finale") and "Change the scores" not in app.buttons()
        app.go(f"{app.page.route}/review")
        assert app.page.route.endswith("/review") and app.sees("Review")
        app.go("/practice")
        assert app.sees("of 1 game") and not violations(app)


def test_the_choices_are_made_and_remembered_apart_from_the_groups(tmp_path):
    table = {"red": "Ann", "blue": "Brian"}
    save_settings(tmp_path, Settings(table, chosen=("rows",), practice=LastPractice(characters=("farmer",))))
    with App(tmp_path, "/practice", size=(360, 640)) as app:
        assert not violations(app)
        app.taps("Berta", "Dagmar", "Rivals: Strong", "1st edition", "Modules", "Destiny", "Done")
        app.type("Name", "Berta")
        app.tap("Start the game")
        match = saved(app, tmp_path)
        assert rivals(match) == {
            "Farmer": Rival("strong", False, "farmer"),
            "Dagmar": Rival("strong", False, "warlord"),
        }
        assert {"edition: 1", "modules: destiny", "red: Berta"} < {*match.header.lines()}
        game = app.page.route
        app.go("/")
        assert not any(name.startswith("Continue") for name in app.buttons())
        app.tap("Practice")
        assert "Rivals: Strong, chosen" in app.buttons()
        app.tap("Draw anew")
        chosen = {name.split(".")[0] for name in app.buttons() if "going for" in name and "chosen" in name}
        assert len(chosen) == 2 and chosen != {"Berta", "Dagmar"}
        app.tap("Continue")
        assert app.page.route == game
    settings = load_settings(tmp_path)
    assert (settings.players, settings.chosen, settings.edition) == (table, ("rows",), 2)


def test_the_app_deals_once_whatever_is_undone(tmp_path):
    save_settings(
        tmp_path, Settings(practice=LastPractice("Ann", characters=("bishop",), chosen=("governors",)))
    )
    with App(tmp_path, "/practice") as app:
        app.tap("Start the game")
        hand = [name for name in app.buttons() if name not in ("Back", "Undo")]
        assert len(hand) == 3 and app.sees("Ann: keep one governor")
        app.taps(hand[0], "Keep it", "Undo", "Back", "Rivals: Normal", "Start the game")
        assert [name for name in app.buttons() if name != "Back"] == hand
        app.taps(hand[1], "Keep it", "Start the game")
        ann, conrad = saved(app, tmp_path).state.position.players.values()
        assert hand[1].startswith(ann.governor.name) and conrad.governor


def test_a_tap_skips_the_wait_as_far_as_the_persons_question(tmp_path, set_pause):
    set_pause(hurried_rival=0, rival=10_000)
    with GameApp(tmp_path, record(f"{ALONE}; start: year 1 phase 2")) as app:
        assert app.sees("The dice are rolling") and app.lines() == [] and not violations(app)
        app.tap("Skip the wait")
        wait_for(app, "Pass")
        assert not any(word.startswith("Put ") for word in app.words())
        app.tap("Pass")
        before = app.lines()
        app.do(lambda: asyncio.sleep(0.05))
        assert "Skip the wait" in app.buttons() and app.lines() == before


def test_a_peek_shows_the_real_card_on_the_table_and_in_the_odds(tmp_path, quick_rivals):
    with GameApp(tmp_path, record(f"{PEEKS}; red place 10 with 4 6 envoy; green pass")) as app:
        assert not app.sees("You have peeked")
        app.tap("Pass")
        wait_for(app, "Inn")
        (told,) = (word for word in app.words() if word.startswith("You have peeked"))
        assert not violations(app)
        app.tap("Pass")
        wait_for(app, "Pay 1 gold")
        app.taps("Forecast", "Ann peeked")
        (stake,) = (
            word for word in app.words() if "100% likely" in word and word.startswith(told.split(": ")[1][:5])
        )
        app.tap("Brian: win")
        assert not any("100% likely" in word or "did you see" in word for word in app.words())
        app.taps("Back", "Pass")
        wait_for(app, "Go on to year")
        (came,) = (entry for entry in app.saved().entries if isinstance(entry, Reveal))
        assert stake.startswith(f"{came.kind.title()} {came.strength}")


def test_nothing_leads_to_a_correction(tmp_path):
    with GameApp(tmp_path, record(PEEKS)) as app:
        app.tap("18 King")
        assert "Overrule" not in app.buttons()
        app.tap("Brian")
        assert app.sees("Brian: Farmer, going for: Farms and Merchants' Guild") and not violations(app)
        assert "Change counts" not in app.buttons()
        app.taps("Done", "Menu")
        assert not any(name.startswith(("Check and mend", "This game")) for name in app.buttons())
        app.tap("Rivals")
        assert "Quick" in app.buttons() and "Brian: Person" not in app.buttons()
        app.back()
        for path in ("check", "mend/change/1", "score", "share"):
            app.open(path)
            assert "Pass" in app.buttons()


def test_the_record_is_by_character_and_level_and_only_the_players_own(tmp_path):
    def finished(level, points, name="Ann"):
        lines = f"practice: yes; blue rival: {level} farmer; green rival: {level} bishop"
        match = read_record(record(lines).replace("Ann", name), BOX)
        for line in (f"red adjust vp +{points}", "blue adjust vp +5", "goto year 5 phase 8", "reinforce 6"):
            match.play(read_entry(line))
        match.play(read_entry("enemy barbarians 8"))
        while match.question:
            match.play(next(match.question.answers()))
        Games(tmp_path).add(match)

    for game in (("easy", 9), ("easy", 3), ("strong", 3), ("strong", 9, "Zoe")):
        finished(*game)
    save_settings(tmp_path, Settings(practice=LastPractice("ann")))
    with App(tmp_path, "/practice") as app:
        assert app.sees("Won 1 of 3 games") and read_archive(Games(tmp_path)).games == []
        assert app.sees("Berta: Easy 1 of 2, Strong 0 of 1") and app.sees(
            "Conrad: Easy 2 of 2, Strong 1 of 1"
        )


def test_a_result_is_not_offered_to_the_groups_play_log(tmp_path):
    with GameApp(tmp_path, record(f"{ALONE}; start: end"), "finale/share") as app:
        assert "Copy text" in app.buttons() and "Log in BG Stats" not in app.buttons()


def test_set_up_draws_different_characters_and_lets_them_be_chosen(tmp_path):
    with App(tmp_path, "/new") as app:
        app.taps("Make player 2 a rival", *["Add a rival"] * 3)
        assert {name.split(":")[0] for name in app.buttons() if name.endswith("Normal, chosen")} == {
            *CHARACTER_NAMES.values()
        }
        app.taps("Aldric: Strong", "Aldric: Warlord", "Berta: No plan", "Lay out the board", "Start the game")
        seated = rivals(saved(app, tmp_path))
        assert seated == {
            "Dagmar": Rival("strong", False, "warlord"),
            "Aldric": Rival("normal", False, "diplomat"),
            "Berta": Rival("normal"),
            "Conrad": Rival("normal", False, "bishop"),
        }
        app.taps("Menu", "This game", "Rivals", "Conrad: Easy", "We roll the rivals' dice", "Berta: Farmer")
        now = rivals(saved(app, tmp_path))
        assert (now["Conrad"], now["Berta"]) == (
            Rival("easy", True, "bishop"),
            Rival("normal", True, "farmer"),
        )
        app.go("/new")
        app.taps("Lay out the board", "Start the game")
        assert rivals(saved(app, tmp_path)) == seated


def test_rivals_from_before_the_characters_keep_their_names_and_levels(tmp_path):
    players = {"red": "Ann", "blue": "Berta", "green": "Robot"}
    save_settings(tmp_path, Settings(players, rivals={"blue": "easy", "green": "strong"}))
    with App(tmp_path, "/new") as app:
        app.taps("Lay out the board", "Start the game")
        seated = rivals(saved(app, tmp_path))
    assert seated["Berta"] == Rival("easy", False, "farmer")
    assert seated["Robot"].level == "strong" and seated["Robot"].character in {*CHARACTERS} - {"farmer"}
