"""The form that joins a game under way, drawn without a browser."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from companion._content import BOX
from companion._engine import State
from companion._record import read_record
from companion._referee import Draft, JoinedStart
from companion._storage import Games, Settings, load_settings
from tests.support.harness import App
from tests.support.helpers import game, record
from tests.support.random_play import random_answer
from tests.support.shorthand import save_settings

pytestmark = pytest.mark.usefixtures("unhurried")


def joining(folder, *chosen):
    save_settings(folder, Settings({"red": "Ann", "blue": "Brian"}, chosen=chosen))
    return App(folder, "/join")


def taps(app, names):
    for name in names.split(";"):
        app.tap(name.strip())


def joined(app, folder):
    return Games(folder).open(app.page.route.removeprefix("/game/")).match.header.lines()


def header(lines):
    return read_record(record(lines, players=2), BOX).header.lines()


def test_the_form_gives_the_records_start(tmp_path):
    with joining(tmp_path) as app:
        app.type("Player 2", "Bea")
        taps(
            app,
            "Next; Year III; Phase 2; Bea, place; Ann has the envoy; Bea has the King's white die; Next: Ann",
        )
        taps(app, "Digit 6; Digit 3; 0 gold; Digit 1; Digit 2; Delete; Church; Market; Market; Next: Bea")
        taps(app, "Minus; Digit 2; 0 soldiers; Digit 4; Fortress; Stables; Join the game")
        wanted = header(
            "order: blue red; start: year 3 phase 2; red has: vp 63, gold 1, envoy;"
            "red owns: statue chapel church inn; blue has: vp -2, soldiers 4, favour;"
            "blue owns: palisade stables"
        )
        assert joined(app, tmp_path) == [line.replace("Brian", "Bea") for line in wanted]
        assert load_settings(tmp_path).players == {"red": "Ann", "blue": "Bea"}
        app.go("/join/player/red")
        assert app.sees("0 VP") and not app.sees("Church, built")


def test_the_form_stays_until_the_table_is_there_and_joins_once(tmp_path):
    with App(tmp_path, "/join/player/blue") as app:
        asked, before = [], app.words()
        app.page.navigate = asked.append
        app.taps("Join the game", "Join the game")
        (game_id,) = Games(tmp_path).stamps()
        assert asked == [f"/game/{game_id}"] and app.words() == before


@pytest.mark.parametrize(
    ("red", "blue", "seat"), [("Brian", "Ann", "blue"), ("Dora", "ann", "blue"), ("Anne", "Brian", "red")]
)
def test_what_was_entered_follows_a_name_that_moves_and_outlasts_a_typo(tmp_path, red, blue, seat):
    with joining(tmp_path) as app:
        taps(app, "Next; Year III; Phase 4; Ann has the envoy; Next: Ann; Digit 7; Statue")
        app.go("/join")
        app.type("Player 1", red)
        app.type("Player 2", blue)
        taps(app, "Next; Next; Next; Join the game")
        lines = joined(app, tmp_path)
        assert lines[2:4] == [f"red: {red}", f"blue: {blue}"]
        assert lines[-2:] == [f"{seat} has: vp 7, envoy", f"{seat} owns: statue"]


def test_every_module_is_joined(tmp_path):
    with joining(tmp_path, "rows", "strips", "governors", "destiny", "soldier-tokens", "tiles") as app:
        taps(app, "Next; Year II; Phase 2; Pick this year's; Lasting Situation; Add an earlier; Famine")
        taps(
            app,
            "Tile 2,; Tile 7,; Tile 16,; Next; Governor of Ann; Paladin; Market; Swap row C; Soldier token 4",
        )
        taps(app, "Next; Sawmill; Soldier token 1; Join the game")
        assert joined(app, tmp_path) == header(
            "modules: rows strips governors destiny soldier-tokens tiles; start: year 2 phase 2;"
            "past-destiny: famine; destiny: lasting-situation; tiles: 2 7 16; red governor: paladin;"
            "red strips: C; red owns: brewery bazaar; red soldier-tokens: 0 1 1 2 3;"
            "blue owns: sawmill; blue soldier-tokens: 0 1 2 3 4"
        )


def test_a_gap_is_named_where_it_can_be_filled_and_nothing_is_lost(tmp_path):
    with joining(tmp_path, "strips") as app:
        taps(app, "Next; Next; Digit 9; Swap row B; Basilica; Altar; Basilica; Next; Digit 7; Join the game")
        assert app.page.route == "/join/player/red" and app.sees("cannot stand without the Altar")
        assert not app.sees("It is right") and app.asked.count("scroll_to") == 1
        taps(app, "Basilica; Monastery; Next; Join the game")
        lines = joined(app, tmp_path)
        assert {"red has: vp 9", "blue has: vp 7"} <= set(lines)
        assert "red owns: bridge altar basilica" in lines


def test_a_card_drawn_twice_is_refused_at_once(tmp_path):
    with joining(tmp_path, "destiny") as app:
        taps(app, "Next; Year II; Pick this year's; Famine; Add an earlier; Famine")
        assert app.sees("Famine has been drawn")
        taps(app, "Remove Famine; Next; Next; Join the game")
        assert "destiny: famine" in joined(app, tmp_path)


@pytest.mark.parametrize(
    ("chosen", "board", "cause"),
    [
        ("", "Phase 5; Ann has the envoy", "Nobody has the envoy before the first summer"),
        ("destiny", "Phase 4", "This year's destiny card is missing"),
        ("destiny", "Year II; Pick this year's; Lasting Situation", "repeats last year's card"),
        ("destiny", "Year II; Phase 1; Add an earlier; Famine; Add an earlier; Flood", "more destiny cards"),
        ("tiles", "Phase 5; Tile 3,", "2 tiles should lie on the court, not 1"),
        ("tiles inverted-tiles", "Phase 3", "15 tiles should lie on the court"),
    ],
)
def test_what_play_cannot_have_led_to_is_named_and_may_stand(tmp_path, chosen, board, cause):
    with joining(tmp_path, *chosen.split()) as app:
        taps(app, f"Next; {board}; Next; Next; Join the game")
        assert app.page.route == "/join/board" and app.sees(cause)
        app.tap("It is right: join")
        assert app.page.route.startswith("/game/")


@pytest.mark.parametrize(("holder", "joins"), [("Ann", True), ("Brian", False)])
def test_only_the_princess_holds_the_envoy_in_the_first_summer(tmp_path, holder, joins):
    with joining(tmp_path, "governors") as app:
        taps(app, f"Next; Phase 4; {holder} has the envoy; Next; Governor of Ann; Princess; Next; Join the")
        assert app.page.route.startswith("/game/") == joins


def test_the_table_may_insist(tmp_path):
    with joining(tmp_path, "soldier-tokens") as app:
        taps(app, "Next; Year II; Next; Soldier token 0; Next; Join the game")
        assert app.sees("In year II, Brian should have 5 soldier tokens left, not 6.")
        app.tap("It is right")
        assert "blue soldier-tokens: 0 1 1 2 3 4" in joined(app, tmp_path)


def test_answers_follow_a_player_to_another_colour_and_outlast_the_home_screen(tmp_path):
    with joining(tmp_path) as app:
        taps(
            app,
            "Next; Ann has the King's; Phase 4; Next; Digit 5; Back; Back; Colour of player 1; Black; Back",
        )
        app.go("/join")
        taps(app, "Next; Next; Next; Join the game")
        assert "black has: vp 5" in joined(app, tmp_path)


def test_light_tracking_asks_for_no_goods_and_no_tiles(tmp_path):
    with joining(tmp_path, "tiles") as app:
        taps(app, "Next; Next; 0 gold; Digit 4; Back; Light tracking")
        assert not app.sees("Tile 1")
        taps(app, "Next; Digit 8")
        assert not app.sees("gold")
        taps(app, "Next; Join the game")
        assert {"tracking: light", "red has: vp 8"} <= set(joined(app, tmp_path))


def test_what_lies_on_cards_is_joined_too(tmp_path):
    with joining(tmp_path, "governors", "demanding-capital") as app:
        taps(app, "Next; Phase 4; One less on The; Next; Next; Join the game")
        assert app.sees("The Demanding Capital is not complete. Which two needs")
        taps(app, "1 gold (; 1 wood (; a die in autumn; Next")
        taps(app, "Governor of Ann; Heiress; 1 wood (; Next; Join the game")
        assert [line for line in joined(app, tmp_path) if line.startswith("piece")] == [
            "piece 1: demanding-capital, number 5, label 1",
            "piece 2: demanding-capital, wood 1",
            "piece 3: demanding-capital, label 2",
            "piece 4: heiress, gold 2, stone 1, tokens 2",
        ]


def lying(pieces):
    """A good that has been taken from a tile is replaced before it is next used."""
    return Counter(
        (one.card.address, one.spot, one.seat, one.stock, one.number, one.label)
        for one in pieces
        if not (one.spot and one.number)
    )


def test_whatever_play_leaves_lying_can_be_entered():
    rng, cards = random.Random(5), set()
    for lines in (
        "modules: governors tiles; red governor: heiress; scenario: demanding-capital",
        "modules: tiles; options: inverted-tiles; scenario: shifting-alliances",
        "modules: destiny; scenario: wheel-and-deal; destiny secret-deals;"
        "red use wheel-and-deal secret-society",
        "modules: destiny; destiny rising-stars",
    ):
        played = game(lines, players=2)
        while not played.summary()["over"] and played.summary()["year"] < 3:
            played.play(random_answer(played, rng))
        for _entries, start in read_record(played.record(), BOX).phase_starts():
            position, entered = start.position, []
            for asked in JoinedStart(start, Draft.of(State(start.setup, position))).piece_questions:
                entered += asked.pieces(answer_for(asked, position.pieces))
            assert lying(entered) == lying(position.pieces), start.lines()
            cards |= {piece.card.id for piece in position.pieces}
    assert cards >= {"heiress", "merchant", "sergeant", "secret-deals", "secret-society", "rising-stars"}


def answer_for(asked, pieces):
    """By the taps that the form allows."""
    answer = []
    for place, kind in enumerate(asked.kinds):
        for piece in pieces:
            if replace(piece, stock=kind.stock, number=kind.number) != kind:
                continue
            heap = (
                piece.number if kind.number else sum(piece.stock[count] for count, _n in kind.stock.items())
            )
            for _tap in range(heap if asked.heaped else piece == kind):
                answer = asked.with_one_more(answer, place)
    return answer
