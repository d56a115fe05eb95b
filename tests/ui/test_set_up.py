"""The chores of set-up, by taps."""

import pytest

from companion._content import BOX
from companion._record import read_record
from companion._storage import Games, Settings, load_settings
from tests.support.accessibility import violations
from tests.support.harness import App
from tests.support.helpers import record, sample
from tests.support.shorthand import save_settings

pytestmark = pytest.mark.usefixtures("unhurried")
ASKS = "is yours the same?"


def set_up(folder, *chosen, **more):
    save_settings(folder, Settings({"red": "Ann", "blue": "Brian"}, chosen=chosen, **more))
    return App(folder, "/new")


def taps(app, *labels):
    for label in labels:
        app.tap(label)


def pick_a_governor(app):
    card = next(card for card in BOX.governors.values() if f"{card.name}: {card.text}" in app.buttons())
    app.tap(f"{card.name}:")
    return card.id


def started(app, folder):
    app.tap("Start the game")
    return Games(folder).open(Games(folder).current().id).match.header


def test_the_phone_goes_round_for_governors(tmp_path):
    with set_up(tmp_path, "governors") as app:
        taps(app, "Lay out the board", "Let the app deal", "Shuffle and begin", "Show my cards")
        anns = pick_a_governor(app)
        app.tap("Keep it")
        assert app.sees("Pass the phone to Brian") and not app.sees(BOX.governors[anns].name)
        app.tap("Show my cards")
        brians = pick_a_governor(app)
        taps(app, "Keep it", "Done")
        players = started(app, tmp_path).position.players
    assert [player.governor.id for player in players.values()] == [anns, brians]


def test_a_draft_and_an_auction_reach_the_header(tmp_path):
    with set_up(tmp_path, "strips", "governors", edition=1) as app:
        taps(app, "Lay out the board", "Let the app deal", "Draft strips", "Auction", "Shuffle and begin")
        taps(app, "F:", "Take strip F", "Undo")
        for letter in "BBCD":
            taps(app, f"{letter}:", f"Take strip {letter}")
        lot = pick_a_governor(app)
        taps(app, "Bid 0", "Raise: Your bid", "Bid 2", "Pass")
        pick_a_governor(app)
        taps(app, "Keep it", "B:", "D:", "Lay B and D", "Lay none", "Done")
        lines = started(app, tmp_path).lines()
    assert "red strips: B D" in lines and lines[-2:] == [f"blue governor: {lot}", "blue bid: 2"]


def test_a_player_is_told_what_the_others_did_since_their_own_turn(tmp_path):
    with set_up(tmp_path, "strips", "governors", edition=1) as app:
        taps(app, "Lay out the board", "Let the app deal", "Draft strips", "Auction", "Shuffle and begin")
        taps(app, "B:", "Take strip B")
        assert app.sees("Ann takes strip B")
        taps(app, "C:", "Take strip C", "D:", "Take strip D")
        assert (
            app.sees("Brian takes strip C") and app.sees("Brian takes strip D") and not app.sees("Ann takes")
        )
        taps(app, "E:", "Take strip E")
        pick_a_governor(app)
        app.tap("Bid 0")
        assert app.sees("Ann bids 0 VP") and not app.sees("takes strip")


def test_undo_brings_back_a_draft_after_deal_anew_and_even_after_the_next_shuffle(tmp_path):
    with set_up(tmp_path, "strips") as app:
        taps(app, "Lay out the board", "Let the app deal", "Draft strips", "Shuffle and begin")
        taps(app, "F:", "Take strip F", "B:", "Take strip B")
        before = app.words()
        taps(app, "Deal anew", "Undo")
        assert app.words() == before
        taps(app, "Deal anew", "Deal strips", "Shuffle and begin", "Undo", "Undo")
        assert app.words() == before


def test_a_rival_is_dealt_its_share_when_the_table_deals_by_hand(tmp_path):
    with set_up(tmp_path, "governors", "strips", rivals={"blue": "normal"}) as app:
        taps(app, "Lay out the board", "Governor of Ann", "Thief:", "Back")
        players = started(app, tmp_path).position.players
    assert players["red"].governor.id == "thief" and players["blue"].governor.id != "thief"


def test_a_rival_whose_dealt_governor_was_taken_away_is_dealt_another(tmp_path):
    with set_up(tmp_path, "governors", rivals={"blue": "normal"}) as app:
        taps(app, "Lay out the board", "Let the app deal", "Shuffle and begin")
        pick_a_governor(app)
        taps(app, "Keep it", "Deal anew", "Back", "Governor of Brian", "No governor")
        assert started(app, tmp_path).position.players["blue"].governor


def test_a_strip_explains_itself_when_held(tmp_path):
    with set_up(tmp_path, "strips") as app:
        app.tap("Lay out the board")
        app.do(app.buttons()["Strip B for Ann: Bridge"].on_long_press)
        assert app.sees("B: Bridge to Basilica") and app.sees(BOX.buildings["altar"].text)


@pytest.mark.parametrize(
    ("edition", "side"), [(1, "expansion's province sheet"), (2, "red side"), (3, "its back")]
)
def test_the_checklist_names_the_sheets_side(tmp_path, edition, side):
    with set_up(tmp_path, "rows", edition=edition) as app:
        app.tap("Which edition is mine?")
        assert app.sees(BOX.editions[edition].marks)
        app.tap("Lay out the board")
        assert app.sees("Start the game") and app.still_sees(side)


def test_a_random_mix_is_named_and_played(tmp_path):
    with set_up(tmp_path, edition=3) as app:
        taps(app, "Modules", "Draw a random mix")
        ticked = {name.removesuffix(", ticked") for name in app.buttons() if name.endswith(", ticked")}
        taps(app, "Done", "Lay out the board")
        assert {module.name for module in started(app, tmp_path).setup.modules} == ticked != set()


def test_the_warning_about_twins_goes_as_one_is_renamed(tmp_path):
    with set_up(tmp_path) as app:
        app.type("Player 2", "Ann")
        app.tap("Lay out the board")
        assert app.sees("Two players are called Ann")
        app.type("Player 2", "Anna")
        assert not app.sees("Two players are called")


def test_a_doubtful_card_is_asked_about_once_for_all_games(tmp_path):
    def new_game():
        lines = "modules: governors destiny; red governor: thief; blue governor: fairy; destiny famine"
        return f"/game/{Games(tmp_path).add(read_record(record(lines, players=2), BOX)).id}"

    with App(tmp_path, new_game()) as app:
        assert app.sees(ASKS) and app.sees(BOX.governors["thief"].text)
        app.tap("Mine differs")
        assert app.sees("Correct a card")
        app.tap("Done")
        assert app.sees(ASKS) and app.sees(BOX.destiny["famine"].text)
        app.tap("It matches")
        assert load_settings(tmp_path).checked == ("thief", "famine")
    with App(tmp_path, new_game()) as app:
        assert app.sees("In force") and not app.sees(ASKS)


def test_the_app_is_the_bank_unless_tracking_is_light(tmp_path):
    with set_up(tmp_path) as app:
        app.tap("Lay out the board")
        assert app.sees("The app is the bank") and app.sees("Leave in the box: goods, +2 tokens, score")
        assert app.sees("Court tracking: about 70 taps each. Enter only the advisors.")
        assert not app.sees("lie ready as the supply") and not app.sees("stand on 0 points")
        app.tap("Light tracking")
        assert app.sees("You are the bank") and app.sees("lie ready as the supply")
        assert not app.sees("Leave in the box")


@pytest.mark.parametrize(
    ("size", "lists_games"), [((390, 844), False), ((1180, 820), True), ((820, 1180), True)]
)
def test_home_leads_to_past_games_and_a_tablet_lists_the_latest(tmp_path, size, lists_games):
    Games(tmp_path).add(read_record(sample("two-players"), BOX))
    with App(tmp_path, size=size) as app:
        assert app.sees("Brian wins") == lists_games and not violations(app)
        app.tap("Past games")
        assert app.page.route == "/games"


def test_every_number_that_can_be_corrected_has_a_name(tmp_path):
    cards = {name: card for card in BOX.correctable() for name in card.amounts}
    with App(tmp_path, "/new") as app:
        for card in cards.values():
            app.go(f"/new/cards/{card.key}")
            assert sum(name.startswith("Raise: ") for name in app.buttons()) == len(card.amounts)


def test_cards_are_found_by_name_or_by_effect(tmp_path):
    def found(query):
        app.type("Search", query)
        shown = [name.partition(":")[0] for name in app.buttons()]
        return [ids[name] for name in shown if name in ids]

    ids = {card.name: card.id for card in BOX.destiny.values()}
    with set_up(tmp_path, "destiny") as app:
        app.go("/join/destiny")
        assert found("FAM") == ["famine"]
        assert found("peek token") == ["fog-of-war"]
        moods = ["the-king-is-in-a-bad-mood", "the-king-is-in-a-good-mood"]
        assert found("king")[:3] == ["the-king-is-sick", *moods]
        assert found("zeppelin") == []
