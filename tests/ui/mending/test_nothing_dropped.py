"""What a table has set is kept, or the screen says that it was not."""

import pytest

from companion._storage import load_settings
from tests.engine.test_mending import log
from tests.support.harness import App
from tests.support.helpers import fault, game, play, record

ROLLS = "red roll 1 3 5; blue roll 3 4 5; green roll 6 6 6"
PLACING = record(f"start: year 1 phase 2; {ROLLS}")
BUILDING = record(f"start: year 1 phase 2; red has: gold 2; {ROLLS}; red pass; blue pass; green pass")
TWO_GOLD = "Brian: 0 VP", "Change counts", "Add 1 gold", "Add 1 gold"


@pytest.mark.parametrize(
    ("start", "taps", "line"),
    [
        (PLACING, ["Statue,", "Brian owns it"], "blue add statue"),
        (PLACING, ["Brian has placed dice", "Let it stand"], "overrule blue place 3 with 3"),
        (
            BUILDING,
            ["Statue,", "Brian builds it now", "Overrule", "Let it stand"],
            "overrule blue build statue",
        ),
    ],
)
def test_gathered_gold_is_entered_with_any_other_key(table, start, taps, line):
    app = table(start)
    app.taps(*TWO_GOLD, *taps)
    assert app.lines()[-2:] == ["blue adjust gold +2", line]


def test_a_building_that_was_paid_for_counts_for_the_kings_reward(table):
    app = table(BUILDING)
    app.taps("Ann: 0 VP", "Change counts", "Remove 1 gold", "Remove 1 gold", "Barricade,", "Ann owns it")
    assert app.lines()[-2:] == ["red add barricade", "red adjust gold -2"]
    assert [one.stock.vp for one in app.saved().state.position.players.values()] == [1, 0, 0]


def test_it_is_entered_while_an_old_entry_is_changed(table):
    app = table(PLACING, "mend/change/2")
    app.taps(*TWO_GOLD, "Statue,", "Brian owns it")
    assert app.lines()[1:4] == ["blue adjust gold +2", "blue add statue", "blue roll 3 4 5"]


def test_it_is_entered_with_a_cards_correction(table):
    app = table(PLACING)
    app.taps(*TWO_GOLD, "Statue,", "My card says otherwise", "Raise: Gold", "Use in this and later games")
    assert app.lines()[-1] == "blue adjust gold +2" and "card statue: gold 3" in app.record()


def test_it_waits_while_the_table_is_left_even_for_another_game(table):
    app = table(PLACING)
    app.taps(*TWO_GOLD)
    app.go("/")
    app.open("")
    app.go(f"/game/{app.games.start(app.saved().header).id}")
    assert not app.sees("+2 gold")
    app.open("")
    app.tap("Correct: +2 gold")
    assert app.lines()[-1] == "blue adjust gold +2"


@pytest.mark.parametrize(
    ("path", "taps", "words"),
    [
        ("", [*TWO_GOLD, "Close"], "+2 gold"),
        ("", ["Brian: 0 VP", "Statue,", "My card says otherwise", "Raise: Gold", *["Close"] * 3], "Statue"),
        ("mend/player/blue", ["Add 1 gold", "Inn", "Back"], "+Inn, +1 gold"),
        ("mend/order", ["Earlier: Cindy", "Back"], "Turn order"),
    ],
)
def test_what_is_given_up_is_named(table, path, taps, words):
    app = table(PLACING, path)
    app.taps(*taps)
    assert app.sees(f"Not corrected: {words}.") and len(app.lines()) == 3


def test_a_form_that_the_browsers_back_leaves_names_only_what_was_not_entered(table):
    app = table(PLACING, "mend/player/blue")
    app.tap("Add 1 gold")
    app.open("")
    assert app.sees("Not corrected: +1 gold.")
    app.open("mend/player/blue")
    app.taps("Add 1 wood", "Correct: +1 wood")
    app.open("")
    assert app.lines()[-1] == "blue adjust wood +1" and not app.sees("Not corrected")


def test_redo_of_a_change_says_what_to_move(table):
    app = table(record("red take gold; blue take stone"), "mend/change/1")
    app.taps("+1 wood", "Undo", "Redo")
    assert app.sees("The change is made again.\nOn the board: Ann -1 gold, +1 wood.")


def raise_the_statue(app, amount="Raise: Gold"):
    app.taps("Brian: 0 VP", "Statue,", "My card says otherwise", amount, "Use in this and later games")


def restarted(app):
    return App(app.games.folder, f"/game/{app.id}")


def test_undo_takes_a_correction_out_of_later_games_and_redo_puts_it_back(table, tmp_path):
    app = table(fault("correction-moves-a-pass"))
    raise_the_statue(app)
    assert app.sees("No longer a choice: Ann passes") and app.sees("Ann: recruit")
    assert load_settings(tmp_path).corrections == {"statue": {"gold": 3}}
    with restarted(app) as again:
        again.tap("Undo")
        assert again.sees("It is taken back for later games too: Statue.")
    assert load_settings(tmp_path).corrections == {}
    with restarted(app) as again:
        again.tap("Redo")
        assert again.sees("Later games use these numbers too: Statue.")
    assert load_settings(tmp_path).corrections == {"statue": {"gold": 3}}


def test_undo_gives_later_games_the_numbers_that_they_had(table, tmp_path):
    raise_the_statue(table(PLACING), "Raise: VP")
    app = table(PLACING.replace("start:", "card statue: stone 1\nstart:"))
    raise_the_statue(app)
    with restarted(app) as again:
        again.taps("Undo", "Redo", "Undo")
    assert load_settings(tmp_path).corrections == {"statue": {"vp": 4}}


def test_undo_leaves_numbers_that_later_games_were_given_since(table, tmp_path):
    app = table(PLACING)
    raise_the_statue(app)
    raise_the_statue(table(PLACING), "Raise: VP")
    with restarted(app) as again:
        again.tap("Undo")
    assert load_settings(tmp_path).corrections == {"statue": {"vp": 4}}


def test_a_card_that_an_entry_contradicts_is_settled_like_any_change(table, tmp_path):
    app = table(BUILDING + "\nred build statue")
    raise_the_statue(app)
    assert app.sees("no longer holds: Ann builds the Statue") and load_settings(tmp_path).corrections == {}
    app.taps("Overrule", "Let it stand")
    assert app.lines()[-1] == "overrule red build statue" and "card statue: gold 3" in app.record()
    assert load_settings(tmp_path).corrections == {"statue": {"gold": 3}}
    app.tap("Undo")
    assert app.lines()[-1] == "red build statue" and load_settings(tmp_path).corrections == {}


def test_new_game_shows_corrected_cards_and_resets_them(table, tmp_path):
    app = table(PLACING)
    raise_the_statue(app)
    app.go("/new")
    app.taps("Cards with your numbers. Statue", "Reset all cards", "Done")
    assert not app.sees("Cards with your numbers") and load_settings(tmp_path).corrections == {}


def reminders(played):
    return [line.partition(":")[0] for line in log(played) if "emember" in line]


AT_COURT = "red place 1 with 1; blue place 17 with 5 6 6; green place 18 with 6 6 6"
QUEEN = "start: year 1 phase 2; red roll 1 2 3; blue roll 5 6 6; green roll 6 6 6"


def test_dropping_to_light_reminds_of_the_points_on_the_court():
    played = game(f"{QUEEN}; {AT_COURT}; light")
    assert reminders(played) == ["Ann, remember Jester", "Brian, remember Queen"]
    assert [one["vp"] for one in played.summary()["players"].values()] == [0, 0, 0]


@pytest.mark.parametrize(
    ("more", "owed"), [("red pass", ["Brian, remember Queen"]), ("red pass; blue take gold gold", [])]
)
def test_but_not_of_those_that_were_paid(more, owed):
    assert reminders(game(f"{QUEEN}; {AT_COURT}; {more}; light")) == owed


def test_a_tile_and_a_governor_are_remembered_too():
    header = "modules: tiles governors; tiles: 16; red governor: schemer"
    played = game(
        f"start: year 1 phase 2; {header}; tile 3; red roll 1 2 3; blue roll 4 6 6; green roll 6 6 6"
    )
    play(played, "red pass; blue place 16 with 4 6 6; light")
    assert "Brian, remember Wizard: Gives 5 VP." in log(played)
    assert "Ann, remember Schemer" in reminders(played)


def test_the_table_sees_the_reminder(table):
    app = table(record(f"{QUEEN}; {AT_COURT}"))
    app.taps("Menu", "This game", "Drop to light tracking")
    assert app.sees("Jester") and app.sees("Queen") and app.sees("enter its points yourself")
