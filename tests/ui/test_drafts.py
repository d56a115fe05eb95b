"""The position that the forms share: it is entered in the same way in each, and it outlasts a restart."""

import random
import shutil
from pathlib import Path

import pytest

from companion import Game
from companion._content import BOX
from companion._engine import COUNTS, Phase
from companion._record import read_record
from companion._referee import Draft, JoinedStart
from companion._storage import Games, Settings
from tests.support.harness import App, GameApp
from tests.support.helpers import record
from tests.support.random_play import random_header, random_line
from tests.support.shorthand import save_settings

pytestmark = pytest.mark.usefixtures("unhurried")
SAMPLES = Path(__file__).parents[1] / "stored" / "drafts-1"
TABLE = {"red": "Ann", "blue": "Brian"}
EXPANSION = ("rows", "strips", "governors", "destiny", "tiles")


def run(folder, route, taps=""):
    """Start the app, tap, and close it. Returns the names of the buttons that were left on the screen."""
    with App(folder, route) as app:
        app.taps(*filter(None, taps.split("; ")))
        return list(app.buttons())


def built(buttons):
    return [name.removesuffix(", built") for name in buttons if name.endswith(", built")]


def newest_header(folder):
    games = Games(folder)
    return games.open(games.current().id).match.header.lines()


@pytest.mark.parametrize("route", ["/join/player/red", "/battle/red"])
@pytest.mark.parametrize(
    ("taps", "standing"),
    [
        ("Basilica; Bridge", "Altar Monastery Basilica"),
        ("Basilica; Bridge; Bridge", "Bridge Altar Monastery Basilica"),
        ("Altar; Bridge", "Bridge"),
    ],
)
def test_left_of_the_basilica_a_building_goes_singly_in_every_form(tmp_path, route, taps, standing):
    save_settings(tmp_path, Settings(TABLE, chosen=("strips",)))
    assert built(run(tmp_path, route, f"Swap row B; {taps}")) == standing.split()


@pytest.mark.parametrize("route", ["/join/player/red", "/battle/red"])
def test_nobody_gets_a_third_strip(tmp_path, route):
    save_settings(tmp_path, Settings(TABLE, chosen=("strips",)))
    with App(tmp_path, route) as app:
        app.taps("Swap row B", "Swap row C", "Swap row E")
        assert app.sees("Ann already has two strips.") and "Palisade" in app.buttons()


def test_a_governor_who_is_picked_again_changes_hands(tmp_path):
    save_settings(tmp_path, Settings(TABLE, chosen=("governors",)))
    run(tmp_path, "/join/player/red", "Governor of; Paladin; Next; Governor of; Paladin; Join the game")
    assert [line for line in newest_header(tmp_path) if "governor:" in line] == ["blue governor: paladin"]


@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 80), marks=pytest.mark.long)])
def test_the_draft_of_any_position_changes_nothing(seeds):
    for seed in seeds:
        rng = random.Random(seed)
        played = Game.from_record(random_header(rng))
        while not played.summary()["over"]:
            played.play(random_line(played, rng))
        match = read_record(played.record(), BOX)
        for entries in range(0, len(match.entries), 11):
            state = match.at(entries).state
            assert Draft.of(state).applied_to(state).position == state.position, (seed, entries)


def random_start(rng):
    """Anything that the form's keys can enter, whether or not the date and the modules have a use for it."""
    header = read_record(
        random_header(rng) + "\ntracking: " + rng.choice(["full", "court", "light"]), BOX
    ).header
    seats, cards = list(header.position.players), rng.sample(list(BOX.destiny), 3)
    draft = Draft(
        year=rng.randint(1, 5), phase=rng.choice(list(Phase)), destiny=cards[0], past_destiny=cards[1:]
    )
    draft.envoy, draft.favoured = rng.choice(seats), rng.choice(seats)
    draft.tiles = set(rng.sample(list(BOX.tiles), rng.randint(0, 16)))
    for seat in seats:
        player = draft[seat]
        player.counts = {count: rng.randint(0, 9) for count in COUNTS}
        player.strips = set(rng.sample("ABCDEFG", 2))
        player.toggle_soldier_token(rng.randrange(6))
        draft.give_governor(seat, rng.choice(list(BOX.governors)))
        draft.give_patron(seat, rng.choice(BOX.scenarios["wheel-and-deal"].patrons).id)
        sheet = JoinedStart(header, draft).state.position.players[seat].sheet
        for row in sheet:
            player.build_up_to(rng.choice(row), sheet)
    start = JoinedStart(header, draft)
    for question in start.piece_questions:
        for _tap in range(rng.randint(0, 3)):
            kind = rng.randrange(len(question.kinds))
            start.give_answer(question, question.with_one_more(start.answer(question), kind))
    return JoinedStart(header, draft)


def test_whatever_the_form_joins_is_a_record_that_reads_back_the_same():
    for seed in range(60):
        start = random_start(random.Random(seed))
        assert all(problem.may_stand for problem in start.problems()), seed
        assert read_record("\n".join(start.header.lines()), BOX).header.position == start.header.position, (
            seed
        )


JOINING = (
    "Next; Year II; Phase 4; Brian, place; Brian has the envoy; Pick this year's; Famine; Add an earlier; "
    "Flood; Tile 2,; Tile 5,; Tile 9,; Tile 13,; Court tracking; Next; Digit 1; Digit 7; 0 wood; Digit 3; "
    "Governor of; Heiress; Swap row C; Bazaar; Soldier token 3; Next; Digit 9; Soldier token 0"
)
SCORING = "Next; Digit 4; Digit 1; Digit 3; Digit 8; Brian has it; Next"
BATTLE = "Year II; Zombies 5; Die 2; Ann: one soldier more; Province of Ann; Stone Wall; Done"
CAN_I = "Die 2; Die 3; White dice; White die 4; Market; Token; Used this season: +2; 9 Master Hunter; Taken"


def fill_in_every_form(folder):
    save_settings(folder, Settings(TABLE, chosen=(*EXPANSION, "soldier-tokens")))
    run(folder, "/join", JOINING)
    save_settings(folder, Settings(TABLE))
    for route, taps in (("/score", SCORING), ("/battle", BATTLE), ("/can-i", CAN_I)):
        run(folder, route, taps)


@pytest.mark.parametrize("stored_by", ["this version", "the first version with drafts"])
def test_every_form_goes_on_after_a_restart(tmp_path, stored_by):
    if stored_by == "this version":
        fill_in_every_form(tmp_path)
    else:
        shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)

    with App(tmp_path, "/battle") as app:
        assert app.sees("Ann: 1 soldier + 2 King + 2 Palisade + 1 Stone Wall = 6 against 5. Victory")
    answers = {"4 Merchant: yes", "7 Astronomer: yes", "9 Master Hunter: no, taken", "11 Swordsmith: no"}
    assert answers <= set(run(tmp_path, "/can-i"))
    with App(tmp_path, "/score") as app:
        app.taps("Next", "8 goods")
        assert app.sees("1. Brian: 42 VP, 38 on the track + 4 Cathedral") and app.sees("2. Ann: 41 VP")

    run(tmp_path, "/join/player/blue", "Join the game")
    wanted = (
        f"modules: {' '.join(EXPANSION)} soldier-tokens; order: blue red; tracking: court; "
        "start: year 2 phase 4; past-destiny: flood; destiny: famine; tiles: 2 5 9 13; "
        "red has: vp 17, wood 3; red governor: heiress; red strips: C; red owns: brewery bazaar; "
        "red soldier-tokens: 0 1 1 2 4; blue has: vp 9, envoy; blue soldier-tokens: 1 1 2 3 4"
    )
    lines = [line for line in newest_header(tmp_path) if not line.startswith("piece")]
    assert lines == read_record(record(wanted, players=2), BOX).header.lines()


def test_holders_who_were_ticked_come_back_and_are_still_asked_for(tmp_path):
    save_settings(tmp_path, Settings(TABLE))
    run(tmp_path, "/score", SCORING.removesuffix("; Next"))
    assert {"Ann has it", "Brian has it, chosen"} <= set(run(tmp_path, "/score", "Next"))
    assert "Change Cathedral: Brian" in run(tmp_path, "/score", "Next; Next")


def test_ticks_that_change_an_earlier_answer_come_back(tmp_path):
    save_settings(tmp_path, Settings(TABLE))
    run(tmp_path, "/score", f"{SCORING}; Change Cathedral; Brian has it")
    assert {"Ann has it", "Brian has it", "Nobody"} <= set(run(tmp_path, "/score", "Next"))
    assert "Change Cathedral: nobody" in run(tmp_path, "/score", "Next; Nobody")
    assert "Save to past games" in run(tmp_path, "/score", "Next")


def test_soldier_tokens_that_were_ticked_come_back(tmp_path):
    save_settings(tmp_path, Settings(TABLE, chosen=("destiny", "soldier-tokens")))
    scores = "Next; Digit 4; Digit 1; Digit 3; Digit 8"
    run(tmp_path, "/score", f"{scores}; Ended early, in year II; Nobody; Token 0; Token 4")
    assert "Change Ann: soldier tokens 0 and 4" in run(tmp_path, "/score", "Next; Next")


def test_a_form_that_has_done_its_job_starts_empty(tmp_path):
    save_settings(tmp_path, Settings(TABLE))
    run(tmp_path, "/join", "Next; Next; Digit 7; Next; Join the game")
    run(tmp_path, "/score", f"{SCORING}; 8 goods; Save to past games")
    run(tmp_path, "/battle", f"{BATTLE}; Reset")
    run(tmp_path, "/can-i", f"{CAN_I}; Reset")
    assert list((tmp_path / "drafts").iterdir()) == []


def test_a_form_that_was_only_looked_at_follows_the_last_table(tmp_path):
    save_settings(tmp_path, Settings(TABLE))
    run(tmp_path, "/score", "Next")
    save_settings(tmp_path, Settings({"green": "Cindy", "black": "Eve"}))
    assert "Score of Eve: not entered" in run(tmp_path, "/score", "Next")


def test_the_names_that_were_typed_come_back_with_their_scores(tmp_path):
    with App(tmp_path, "/score") as app:
        app.type("Player 2", "Zoë: #1")
        app.taps("Next", "Digit 4", "Digit 1", "Digit 3")
    assert {"Score of Red: 41", "Score of Zoë: #1: 3"} <= set(run(tmp_path, "/score", "Next"))


def test_joining_can_be_started_afresh_and_brought_back(tmp_path):
    run(tmp_path, "/join", "Next; Year III")
    with App(tmp_path, "/join/board") as app:
        app.tap("Start afresh")
        assert "Year I, chosen" in app.buttons()
        app.tap("Bring the answers back")
        assert "Year III, chosen" in app.buttons()


def test_a_calculator_in_a_game_is_kept_until_the_game_moves_on(tmp_path):
    with GameApp(tmp_path, record("start: year 2 phase 7; red has: gold 2"), "battle") as app:
        app.taps("Goblins 4", "Die 1")
    assert "Goblins 4, chosen" in run(tmp_path, f"/game/{app.id}/battle")
    run(tmp_path, f"/game/{app.id}/mend/envoy", "Envoy: Ann")
    assert "Goblins 4" in run(tmp_path, f"/game/{app.id}/battle")


def test_a_change_to_a_past_game_that_waits_for_an_answer_is_kept(tmp_path):
    text = record("tracking: score; start: end; red has: vp 50; blue has: vp 40", players=2)
    with GameApp(tmp_path, text, "score") as app:
        app.taps("1. Ann", "Digit 4", "Digit 0", "2 goods")
    run(tmp_path, f"/game/{app.id}/score", "3 goods")
    assert {"red has: vp 40, goods 2", "blue has: vp 40, goods 3"} <= set(app.saved().header.lines())


def test_the_last_winter_is_still_shown_after_a_restart(tmp_path):
    lines = "start: year 1 phase 8; red has: soldiers 2; reinforce 1; enemy goblins 3"
    with GameApp(tmp_path, record(lines), "battle") as app:
        app.taps("Show the winter of year I", "Ann: one soldier more")
    with App(tmp_path, f"/game/{app.id}/battle") as app:
        assert app.sees("Ann: 3 soldiers + 1 King = 4 against 3. Victory")


@pytest.mark.parametrize(
    "damage",
    [('"year":3', '"year":9'), ('"year":3', '"year":"3"'), ("edition: 2", "edition: 7"), ("}}}", "")],
)
def test_a_damaged_draft_leaves_an_empty_form(tmp_path, damage):
    run(tmp_path, "/join", "Next; Year III")
    path = tmp_path / "drafts" / "join.json"
    path.write_text(path.read_text().replace(*damage))
    assert "Year I, chosen" in run(tmp_path, "/join/board")


def test_a_draft_that_cannot_be_saved_says_so_and_is_tried_again(tmp_path):
    (tmp_path / "drafts").write_text("in the way")
    with App(tmp_path, "/join/board") as app:
        app.tap("Year III")
        assert app.sees("This form is lost if you close the app")
        (tmp_path / "drafts").unlink()
        app.tap("Phase 4")
        assert not app.sees("This form is lost")
    assert "Year III, chosen" in run(tmp_path, "/join/board")


@pytest.mark.parametrize("way_out", ["Correct: ", "Back"])
def test_a_half_made_correction_outlasts_a_restart_but_not_its_form(tmp_path, way_out):
    game = Games(tmp_path).add(read_record(record("start: year 1 phase 2"), BOX))
    table = f"/game/{game.id}"
    run(tmp_path, f"{table}/mend/player/red", "Add 1 gold; Inn")
    assert "Done" in run(tmp_path, f"{table}/mend/player/blue")
    assert "Correct: +Inn, +1 gold" in run(tmp_path, f"{table}/mend/player/red")
    run(tmp_path, f"{table}/mend/player/red", way_out)
    if way_out != "Back":
        run(tmp_path, table, "Undo")
    assert Games(tmp_path).open(game.id).match.entries == []
    assert "Done" in run(tmp_path, f"{table}/mend/player/red")
