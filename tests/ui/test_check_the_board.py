"""Check the board, drawn without a browser."""

import random
import re

import pytest

from companion import Game
from companion._content import BOX
from companion._record import read_record
from companion._storage import Games
from tests.support.harness import App
from tests.support.helpers import record, sample
from tests.support.random_play import random_header, random_line


def checking(folder, text):
    game = Games(folder).add(read_record(text, BOX))
    return App(folder, f"/game/{game.id}/check")


def test_the_score_track_wraps_after_space_59(tmp_path):
    text = record("start: year 5 phase 2; blue has: vp 59; green has: vp 60")
    with checking(tmp_path, text) as app:
        for name, space, vp in (("Ann", 0, 0), ("Brian", 59, 59), ("Cindy", 0, 60)):
            assert app.sees(f"{name}: space {space} of the score track, {vp} VP")


def test_it_shows_every_track_and_pile(tmp_path):
    text = record(
        "start: year 3 phase 4; red has: vp 73, gold 2, tokens 1, soldiers 3; blue has: vp -2, envoy;"
        "red owns: statue chapel; red roll 1 3 5; blue roll 6 6 6; green roll 2 4 6;"
        "red place 10 with 3 5 token"
    )
    with checking(tmp_path, text) as app:
        assert {
            "Year III · Summer, phase 4",
            "Turn order: Ann, Cindy, Brian",
            "Ann: space 13 of the score track, 73 VP. 2 gold, 0 wood, 0 stone, 0 tokens, 3 soldiers. "
            "Dice left: 1. Ann has built Statue and Chapel",
            "Brian: space 58 of the score track, -2 VP. 0 gold, 0 wood, 0 stone, 0 tokens, 0 soldiers. "
            "Dice left: 6 6 6. Brian has built nothing",
            "Brian has the envoy",
            "10 General: Ann with 3 5",
            "9 Master Hunter: nothing",
            "Enemy deck: 3 face down. Year III on top",
        } <= set(app.buttons())


def test_it_shows_what_the_modules_put_on_the_table(tmp_path):
    text = record(
        "modules: strips governors destiny tiles; scenario: demanding-capital; start: year 2 phase 7;"
        "red governor: heiress; red strips: C; tiles: 2 5 7 9 11 16; past-destiny: famine;"
        "destiny: fierce-enemies; red has: gold 2"
    )
    with checking(tmp_path, text) as app:
        for words in (
            "The Demanding Capital. 9 growth tokens",
            "Heiress. 2 gold, 1 wood, 1 stone and 2 tokens",
            "Heiress. Strip C",
            "Fierce Enemies. In force",
            "Destiny cards: 27 face down. Drawn: Famine and Fierce Enemies",
            "Advisor tiles: 10 face down",
            "7 Astronomer: a tile",
        ):
            assert app.sees(words), (words, list(app.buttons()))


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        ("", [5]),
        ("edition: 1; start: year 4 phase 8", [2]),
        ("edition: 1; start: year 1 phase 8; enemy orcs 3", [4]),
        ("scenario: goblin-valley; start: year 1 phase 8; reinforce 6; enemy orcs 3", [4, 5]),
        ("start: end", [0]),
    ],
)
def test_a_revealed_enemy_has_left_its_deck(tmp_path, lines, left):
    with checking(tmp_path, record(lines)) as app:
        assert [int(n) for name in app.buttons() for n in re.findall(r"(\d+) face down", name)] == left


@pytest.mark.parametrize(
    ("number", "correction"),
    [
        ("Year ", "date"),
        ("Turn order", "order"),
        ("Brian: space", "player/blue"),
        ("Nobody has the envoy", "envoy"),
        ("Cindy: space", "player/green"),
        ("Enemy deck", "log"),
    ],
)
def test_a_wrong_number_leads_to_its_correction(tmp_path, number, correction):
    with checking(tmp_path, record()) as app:
        routes = []
        app.page.navigate = routes.append
        app.tap(number)
        assert routes == [app.page.route.replace("/check", f"/mend/{correction}")]


def test_a_finished_game_and_no_game(tmp_path):
    with checking(tmp_path, sample("five-players")) as app:
        assert app.sees("The game is over")
        app.go("/check")
        assert app.sees("New game")


def test_light_tracking_claims_nothing_about_goods_or_dice(tmp_path):
    with checking(tmp_path, record("tracking: light; start: year 2 phase 4; red has: vp 7")) as app:
        assert app.sees("Ann: space 7") and app.sees("are not followed")
        assert not app.sees("gold") and not app.sees("Turn order:")


@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 25), marks=pytest.mark.long)])
def test_it_is_drawn_at_any_point_of_any_game(tmp_path, seeds):
    for seed in seeds:
        rng = random.Random(seed)
        played = Game.from_record(random_header(rng))
        for _stop in range(3):
            for _line in range(rng.randint(5, 90)):
                if not played.summary()["over"]:
                    played.play(random_line(played, rng))
            with checking(tmp_path, played.record()) as app:
                for player in played.summary()["players"].values():
                    assert app.sees(f"{player['name']}: space {player['vp'] % 60} of the score track")
