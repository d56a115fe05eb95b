"""Final scoring: what is asked, what is not, and that the result is the engine's."""

import random

import pytest

from companion import Game
from companion._content import BOX
from companion._engine import Tracking, standings
from companion._history import Feat, Statistics, read_archive
from companion._record import read_record, write_record
from companion._referee import Tally, scoring_draft_of
from companion._storage import Games, Settings, load_settings
from tests.history.known import KNOWN, store
from tests.support.harness import App
from tests.support.helpers import NAMES, ROW_B, record, sample
from tests.support.random_play import random_header, random_line
from tests.support.shorthand import save_settings

pytestmark = pytest.mark.usefixtures("unhurried")


def scored(folder, scores, answers, *chosen, **settings):
    """The places after the scores and the answers, which must be exactly what is asked and in that order."""
    save_settings(folder, Settings(dict(list(NAMES.items())[: len(scores)]), chosen=chosen, **settings))
    with App(folder, "/score/board") as app:
        for score in scores:
            taps(app, f"{'Minus;' * (score < 0)}{keys(str(abs(score)))}{'; Next' * (-10 < score < 20)}")
        for question, answer in answers.items():
            assert question in app.words()
            taps(app, answer)
        return places(app)


def places(app):
    return [name.partition(" VP")[0] for name in app.buttons() if name[0].isdigit() and " VP, " in name]


def who(card):
    return f"Who has the {card}?"


def goods(name, n):
    return {f"{name}: how many goods?": f"{n} good"}


def buildings(name, n):
    return {f"{name}: how many buildings?": f"{n} buildings"}


NO_CATHEDRAL = {who("Cathedral"): "Nobody"}


def test_the_base_game_asks_one_thing(tmp_path):
    assert scored(tmp_path, [40, 71, -3], NO_CATHEDRAL) == ["1. Brian: 71", "2. Ann: 40", "3. Cindy: -3"]


def test_a_cathedral_can_make_a_tie_and_its_goods_are_asked_once(tmp_path):
    answers = {who("Cathedral"): "Ann has it; Next"} | goods("Ann", 7) | goods("Brian", 2)
    assert scored(tmp_path, [40, 43, 10], answers) == ["1. Ann: 43", "2. Brian: 43", "3. Cindy: 10"]


def test_a_cathedral_can_end_a_tie(tmp_path):
    answers = {who("Cathedral"): "Brian has it; Next"} | goods("Brian", 2)
    assert scored(tmp_path, [40, 40], answers) == ["1. Brian: 41", "2. Ann: 40"]


def test_buildings_are_asked_only_of_those_still_level(tmp_path):
    answers = NO_CATHEDRAL | goods("Ann", 3) | goods("Brian", 1) | goods("Cindy", 3)
    answers |= buildings("Ann", 12) | buildings("Cindy", 12)
    assert scored(tmp_path, [40, 40, 40], answers) == ["1. Ann: 40", "1. Cindy: 40", "3. Brian: 40"]


@pytest.mark.parametrize(
    ("others", "vp"), [(buildings("Ann", 13), 20), (buildings("Ann", 12) | buildings("Cindy", 9), 23)]
)
def test_the_architects_guild_asks_until_someone_has_more(tmp_path, others, vp):
    answers = NO_CATHEDRAL | {who("Architects' Guild"): "Brian has it; Next"} | buildings("Brian", 12)
    assert scored(tmp_path, [30, 20, 10], answers | others, "strips")[1] == f"2. Brian: {vp}"


def test_governors_and_soldier_tokens_score_and_the_minstrel_comes_last(tmp_path):
    answers = NO_CATHEDRAL | {who("Architect"): "Ann has", who("Minstrel"): "Brian has"}
    answers |= {who("Paladin"): "Cindy has"}
    for name, token in (("Ann", 0), ("Brian", 1), ("Cindy", 4)):
        answers[f"{name}: which soldier token is left?"] = f"Token {token}"
    result = scored(tmp_path, [30, 31, 29], answers | buildings("Ann", 15), "governors", "soldier-tokens")
    assert result == ["1. Cindy: 36", "2. Ann: 35", "3. Brian: 34"]


def test_a_corrected_card_scores_its_own_numbers(tmp_path):
    answers = NO_CATHEDRAL | {
        who("Architect"): "Nobody",
        who("Minstrel"): "Nobody",
        who("Paladin"): "Ann has",
    }
    result = scored(tmp_path, [30, 31], answers, "governors", corrections={"paladin": {"vp": 7}})
    assert result[0] == "1. Ann: 37"


def test_the_kings_sudden_death_leaves_several_tokens_and_silences_the_minstrel(tmp_path):
    answers = {"How did the game end?": "Ended early, in year I"} | NO_CATHEDRAL
    answers |= {who("Architect"): "Nobody", who("Paladin"): "Nobody"}
    answers["Ann: which soldier tokens are left?"] = "Token 1; Token 1; Token 4; Next"
    answers["Brian: which soldier tokens are left?"] = "Token 0; Token 2; Token 3; Next"
    result = scored(tmp_path, [30, 20], answers, "governors", "destiny", "soldier-tokens", edition=1)
    assert result == ["1. Ann: 36", "2. Brian: 25"]


def ranks(match):
    return [(one.rank, one.player.seat, one.player.stock.vp) for one in standings(match.state.position)]


@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 200), marks=pytest.mark.long)])
def test_a_played_game_scores_the_same_from_its_answers(seeds):
    for seed in seeds:
        rng = random.Random(seed)
        played = Game.from_record(random_header(rng))
        while not played.summary()["over"]:
            played.play(random_line(played, rng))
        match = read_record(played.record(), BOX)
        tally = Tally(match.header, scoring_draft_of(match))
        assert (tally.open, ranks(tally.match)) == (None, ranks(match)), seed
        whole = Tally(match.header, scoring_draft_of(match), match.state.position).match
        assert ranks(read_record(write_record(whole), BOX)) == ranks(match), seed


def scoring(folder, route="/score"):
    save_settings(folder, Settings({"red": "Ann", "blue": "Brian", "green": "Cindy"}))
    return App(folder, route)


def taps(app, names):
    for name in names.split(";"):
        app.tap(name.strip())


def test_laps_and_negative_scores_the_breakdown_and_saving(tmp_path):
    with scoring(tmp_path) as app:
        taps(
            app,
            "Next; Digit 4; Next; A lap more for Ann; Digit 5; Digit 4; Digit 5; Digit 8",
        )
        taps(app, "A lap less for Cindy; Brian has it; Next; More; 21 goods; 2 goods")
        assert app.sees("Brian wins") and app.sees("Level on points, so goods decide: 21 against 2.")
        assert app.sees("1. Brian: 64 VP, 54 on the track + 10 Cathedral. Tie-break: 21 goods")
        assert app.sees("3. Cindy: -2 VP")
        assert read_archive(Games(tmp_path)).games == []
        taps(app, "Save to past games; Change Brian: 21 goods; 5 goods")
        assert app.sees("Ann wins") and app.sees("Saved to past games")
        (game,) = read_archive(Games(tmp_path)).games
        assert [(one.name, one.vp) for one in game.results] == [("Ann", 64), ("Brian", 56), ("Cindy", -2)]
        assert game.over and Games(tmp_path).open(game.id).match.header.tracking is Tracking.SCORE
        for screen in ("/games", f"/game/{game.id}", f"/game/{game.id}/finale"):
            app.go(screen)
            assert app.sees("Ann wins")
        app.go("/score")
        app.tap("Next")
        assert app.sees("Score of Ann: not entered")


def test_a_slip_is_mended_and_a_look_at_the_modules_loses_nothing(tmp_path):
    with scoring(tmp_path) as app:
        taps(app, "Next; Digit 3; Digit 9; Score of Ann; Minus; Digit 7; Delete; Digit 6; Next")
        taps(
            app, "Back; Remove player 3; Modules; Soldier tokens; Done; Next; Digit 1; Digit 0; Next; Nobody"
        )
        taps(app, "Token 4; Token 0; Start afresh")
        assert app.sees("Score of Ann: not entered")
        app.tap("Bring the answers back")
        assert app.sees("2. Ann: -2 VP, −6 on the track + 4 Soldier tokens")


def test_digits_that_come_before_the_next_drawing_are_not_lost(tmp_path):
    with scoring(tmp_path) as app:
        app.tap("Next")
        keys = [app.buttons()[f"Digit {digit}"].on_click for digit in "4132257"]
        app.do(lambda: [press() for press in keys])
        assert app.sees("Score of Brian: 32") and app.sees("Score of Cindy: 25")


def test_a_failed_save_says_so_and_is_tried_again(tmp_path):
    with scoring(tmp_path) as app:
        (tmp_path / "games").write_text("in the way")
        taps(app, "Next; Digit 3; Next; Digit 2; Next; Digit 1; Next; Nobody; Save")
        assert app.sees("cannot be saved") and not app.sees("Saved to past games")
        (tmp_path / "games").unlink()
        app.tap("Save")
        assert app.sees("Saved to past games") and len(read_archive(Games(tmp_path)).games) == 1


def test_inside_a_game_it_starts_from_that_game_and_leaves_it_alone(tmp_path):
    text = record(f"start: year 4 phase 2; red has: vp 20, gold 5; blue has: vp 21; red owns: {ROW_B}")
    game = Games(tmp_path).add(read_record(text, BOX))
    before = game.path.read_bytes()
    with scoring(tmp_path, f"/game/{game.id}/score") as app:
        assert app.sees("As if the game ended now") and app.sees(
            "1. Ann: 22 VP, 20 on the track + 2 Cathedral"
        )
        taps(app, "2. Brian; Digit 3; Digit 0; Save; Done")
        assert app.page.route == f"/game/{game.id}" and game.path.read_bytes() == before
        assert sorted(one.over for one in read_archive(Games(tmp_path)).games) == [False, True]


def test_a_finished_game_is_not_saved_twice(tmp_path):
    game = Games(tmp_path).add(read_record(sample("two-players"), BOX))
    before = game.path.read_bytes()
    with scoring(tmp_path, f"/game/{game.id}/score") as app:
        assert app.sees("Saved to past games") and not app.sees("Save to")
        app.tap("Done")
    assert game.path.read_bytes() == before


def keys(digits):
    return "; ".join(f"Digit {digit}" for digit in digits)


def results(folder):
    return [[(one.name, one.vp) for one in game.results] for game in read_archive(Games(folder)).finished]


@pytest.mark.parametrize(
    ("typed", "ann"),
    [(keys("105"), 105), (keys("199"), 199), (f"{keys('10')}; Next", 10), (f"Minus; {keys('12')}", -12)],
)
def test_a_score_goes_to_one_player_whatever_its_length(tmp_path, typed, ann):
    with scoring(tmp_path) as app:
        taps(app, f"Next; {typed}; {keys('4039')}; Nobody; Save")
    assert dict(*results(tmp_path)) == {"Ann": ann, "Brian": 40, "Cindy": 39}


def test_starting_afresh_and_bringing_the_answers_back_stores_one_game(tmp_path):
    with scoring(tmp_path) as app:
        taps(app, f"Next; {keys('504030')}; Nobody; Save; Start afresh; Bring the answers back")
        assert app.sees("Ann wins") and "Save to past games" not in app.buttons()
        assert len(results(tmp_path)) == 1
        taps(app, f"Start afresh; {keys('203040')}; Nobody; Save; Done")
        assert app.page.route == "/"
    assert sorted(game[0] for game in results(tmp_path)) == [("Ann", 50), ("Cindy", 40)]


@pytest.mark.parametrize("typed", ["29", "7"])
@pytest.mark.parametrize("route", ["", "/games", "/score/board"])
def test_a_change_after_saving_outlasts_any_way_back(tmp_path, typed, route):
    with scoring(tmp_path) as app:
        taps(app, f"Next; {keys('504030')}; Nobody; Save; 1. Ann; {keys(typed)}")
        app.go(route) if route else app.tap("Back")
        assert results(tmp_path) == [[("Brian", 40), ("Cindy", 30), ("Ann", int(typed))]]


def test_a_change_that_leaves_a_question_open_says_that_it_waits(tmp_path):
    with scoring(tmp_path) as app:
        taps(app, f"Next; {keys('504030')}; Nobody; Save; 1. Ann; {keys('40')}")
        assert app.sees("Not saved until") and results(tmp_path)[0][0] == ("Ann", 50)
        route = app.page.route
        app.go("/")
        app.go(route)
        taps(app, "2 goods; 3 goods")
        assert results(tmp_path)[0][:2] == [("Brian", 40), ("Ann", 40)]


def test_a_played_games_score_is_fixed_from_the_finale_and_its_log_stays(tmp_path):
    game_id = store(tmp_path, sample("four-players"))
    before = Games(tmp_path).read(game_id)
    with App(tmp_path, f"/game/{game_id}/finale") as app:
        taps(app, f"Menu; Change the scores; 1. Brian; {keys('21')}; 1.; {keys('20')}; Take back the changes")
        assert Games(tmp_path).read(game_id).record == before.record
        taps(app, f"1. Brian; {keys('77')}; 1. Brian; {keys('70')}; Done")
        assert app.page.route.endswith("/finale") and app.still_sees("1. Brian: 70 VP")
    after = Games(tmp_path).read(game_id)
    assert after.entries == [*before.entries, "black adjust vp +45"] and after.started == before.started


def test_a_new_tie_in_a_light_game_has_the_goods_counted(tmp_path):
    game_id = store(tmp_path, KNOWN["light"])
    with App(tmp_path, "/games") as app:
        taps(app, "Change or delete; Change the scores; 3. Brian; Digit 4; Next")
        assert app.sees("Brian: how many goods?") and Games(tmp_path).read(game_id).over
        app.tap("5 goods")
    assert results(tmp_path) == [[("Brian", 4), ("Ann", 4), ("Cindy", 4)]]


def test_a_correction_that_no_record_can_hold_is_refused(tmp_path):
    game_id = store(tmp_path, record("start: end; red has: vp 999; blue has: vp 2; green has: vp 1"))
    with App(tmp_path, f"/game/{game_id}/score") as app:
        taps(app, f"1. Ann; Minus; {keys('20')}")
        assert app.sees("changes a score by 999 at most") and app.sees("1. Ann: 999 VP")
        assert results(tmp_path)[0][0] == ("Ann", 999)


def test_fixing_a_scored_game_keeps_what_else_it_knew_and_guesses_no_count(tmp_path):
    text = record(
        "modules: governors strips; tracking: score; start: end; red governor: thief; red strips: C;"
        "red owns: cathedral brewery; red has: vp 40, goods 0, buildings 12; blue has: vp 30, goods 0;"
        "green has: vp 20, goods 5"
    )
    game_id = store(tmp_path, text)
    before = {*Games(tmp_path).read(game_id).header}
    with App(tmp_path, f"/game/{game_id}/score") as app:
        taps(app, f"2. Brian; {keys('40')}")
        assert app.sees("Brian: how many buildings?")
        app.tap("13 buildings")
    assert {*Games(tmp_path).read(game_id).header} ^ before == {
        "blue has: vp 30, goods 0",
        "blue has: vp 40, goods 0, buildings 13",
    }


def feats(folder):
    return {one.feat for one in Statistics(read_archive(Games(folder)).games).records()}


def test_a_game_scored_in_year_two_ends_there_and_is_stored_once(tmp_path):
    text = record("start: year 2 phase 4; red has: vp 9; blue has: vp 8; green has: vp 7")
    game_id = store(tmp_path, text)
    with App(tmp_path, f"/game/{game_id}/score") as app:
        taps(app, "Save; Done")
        app.go(f"/game/{game_id}/score")
        taps(app, f"1. Ann; {keys('22')}; Replace the saved scores")
    (game,) = read_archive(Games(tmp_path)).finished
    assert (game.year, game.phase, game.results[0].vp) == (2, 4, 22)
    assert Feat.HIGHEST_SCORE in feats(tmp_path) and Feat.LOWEST_WIN not in feats(tmp_path)


def test_a_scored_game_can_be_said_to_have_ended_early(tmp_path):
    with scoring(tmp_path) as app:
        taps(app, f"Next; {keys('252423')}; Nobody; Save")
        assert Feat.LOWEST_WIN in feats(tmp_path)
        taps(app, "Change After year V; Ended early, in year II")
        assert Feat.LOWEST_WIN not in feats(tmp_path)
        app.go("/games")
        assert app.sees("Ended early, in year II")


def test_unsaved_scores_go_with_the_player_and_not_with_the_seat(tmp_path):
    with scoring(tmp_path) as app:
        taps(app, f"Next; {keys('504030')}; Ann has it; Next; 4 goods; Back")
        app.type("Player 1", "brian")
        app.type("Player 2", "Ann")
        taps(app, "Colour of player 3; Black; Next")
        assert app.sees("1. Ann: 52 VP") and app.sees("2. brian: 40 VP") and app.sees("3. Cindy: 30 VP")
        app.tap("Back")
        app.type("Player 2", "Dora")
        app.tap("Next")
        assert app.sees("Score of Dora: not entered") and app.sees("Score of brian: 40")
        taps(app, keys("20"))
        assert app.sees("Who has the Cathedral?")


def test_a_name_keeps_its_small_letters_and_replaces_its_old_spelling(tmp_path):
    save_settings(tmp_path, Settings({"red": "", "blue": "\u200b"}, ("Von Stein",)))
    with App(tmp_path, "/score") as app:
        assert [one.capitalization for one in app.controls() if hasattr(one, "capitalization")] == [None] * 2
        app.type("Player 1", "von Stein")
        taps(app, f"Next; {keys('5040')}; Nobody; Save")
    assert results(tmp_path) == [[("von Stein", 50), ("Blue", 40)]]
    assert load_settings(tmp_path).names == ("von Stein",)
