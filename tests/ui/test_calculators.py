"""The calculator, the odds and "Can I?", tapped without a browser."""

import random

import pytest
from hypothesis import given

from companion._content import BOX
from companion._record import read_record
from companion._storage import Games, Settings
from tests.referee.winters import battle_of, match_of, random_position
from tests.support.fuzzing import picked, taps, walks
from tests.support.harness import App
from tests.support.helpers import fault, sample
from tests.support.shorthand import save_settings

pytestmark = pytest.mark.usefixtures("unhurried")
RECRUITING = "start: year 2 phase 7; red has: gold 4, soldiers 1; red owns: statue palisade; blue has: wood 2"
SPRING = "start: year 2 phase 2; red owns: inn market; neutral 1 1 2 / 6 6; red roll 1 3 5; blue roll 6 6 5"


def opened(folder, match, step):
    return App(folder, f"/game/{Games(folder).add(match).id}/{step}")


def tap(app, *names):
    for name in names:
        app.tap(name)


def test_a_battle_with_no_game(tmp_path):
    with App(tmp_path, "/battle") as app:
        assert app.sees("Roll the King's die")
        tap(app, "Year II", "Zombies 5", "Die 2", "Red: one soldier more", "Province of Red", "Stone Wall")
        tap(app, "Blue", "Chapel", "Done")
        assert app.sees("Red: 1 soldier + 2 King + 2 Palisade + 1 Stone Wall = 6 against 5. Victory. +2 VP")
        assert app.sees("Blue: 0 soldiers + 2 King = 2 against 5. Defeat. -2 VP")
        tap(app, "Add a player", "Orcs 4")
        assert (
            app.sees("Destroyed: Chapel")
            and app.sees("Loses any 2 goods.")
            and app.sees("Green: 0 soldiers + 2 King = 2 against 4")
        )
        tap(app, "Province of Green", "Remove Green", "Odds")
        assert app.sees("Red: win 97%") and not app.sees("Green")


def test_modules_with_no_game(tmp_path):
    with App(tmp_path, "/battle") as app:
        tap(app, "Modules", "Alternate buildings", "Governors", "Destiny cards", "Goblin Valley", "Done")
        tap(app, "Province of Red", "Swap row E", "Ramparts", "Mercenary", "Done")
        tap(app, "Green Power", "Orcs 3", "Die 4", "Ramparts: paid 1 stone")
        assert app.still_sees("Reveal the second card (Goblin Valley)")
        app.tap("Second card: Goblins 3")
        assert app.sees("+ 5 King + 2 Mercenary + 1 Ramparts = 8 against 8. Victory (Ramparts)")


def test_a_question_can_follow_both_enemy_cards(tmp_path):
    with without_a_game(tmp_path, "goblin-valley") as app:
        tap(app, "Year IV", "Die 1", "Orcs 7", "Second card")
        assert app.sees("Loses any")


def test_the_calculator_begins_with_the_game_and_leaves_it_alone(tmp_path):
    with opened(tmp_path, match_of(RECRUITING), "battle") as app:
        tap(app, "Goblins 4", "Die 1")
        assert app.sees("Ann: 1 soldier + 1 King + 1 Palisade = 3 against 4. Defeat")
        app.tap("Ann: one soldier more")
        assert app.sees("= 4 against 4. Draw")
        app.tap("Reset")
        assert app.sees("Ann: 1 soldier") and app.sees("Roll the King's die")
    assert Games(tmp_path).open(Games(tmp_path).current().id).match.entries == []


def without_a_game(folder, *chosen, edition=2):
    save_settings(folder, Settings({"red": "Ann", "blue": "Brian"}, chosen=chosen, edition=edition))
    return App(folder, "/battle")


def built(app):
    return [name.removesuffix(", built") for name in app.buttons() if name.endswith(", built")]


@pytest.mark.parametrize(
    ("taps", "standing"),
    [("Farms", "Inn Market Farms"), ("Farms Farms", "Inn Market"), ("Farms Inn", "Inn"), ("Inn Inn", "")],
)
def test_one_tap_sets_a_row(tmp_path, taps, standing):
    with without_a_game(tmp_path) as app:
        tap(app, "Province of Ann", *taps.split())
        assert built(app) == standing.split()


def test_with_no_game_a_penalty_shows_in_full(tmp_path):
    with without_a_game(tmp_path) as app:
        tap(app, "Year IV", "Province of Ann", "Chapel", "Done", "Die 2", "Orcs 7")
        assert app.sees("Ann: 0 soldiers + 2 King = 2 against 7. Defeat. -5 VP. Destroyed: Chapel")
        assert app.sees("Loses any 2 goods.")


def test_other_modules_and_another_player_keep_the_armies(tmp_path):
    with without_a_game(tmp_path, "strips", "governors", edition=1) as app:
        tap(app, "Ann: one soldier more", "Ann: one soldier more", "Province of Ann", "Blacksmith")
        tap(app, "Swap row E", "Small Palisade", "General", "Done", "Modules", "More buildings", "Done")
        tap(app, "Add a player")
        assert "Ann: 2 soldiers" in app.words()
        app.tap("Province of Ann")
        assert built(app) == ["Guard Tower", "Blacksmith", "Small Palisade"]
        assert {"General, chosen", "Sawmill"} <= set(app.buttons())


def test_the_cards_on_offer_are_those_that_bear_on_a_battle(tmp_path):
    with without_a_game(tmp_path, "governors", "destiny") as app:
        offered = [card.name for card in BOX.destiny.values() if card.name in app.buttons()]
        assert offered == ["Fierce Enemies", "Green Power", "Heavy Snow", "Pincer Movement", "Sworn Enemies"]
        app.tap("Province of Ann")
        offered = [card.name for card in BOX.governors.values() if card.name in app.buttons()]
        assert offered == ["General", "Mercenary", "Paladin"]


def test_half_a_winter_is_filled_in_and_the_kings_soldiers_count_once(tmp_path):
    match = match_of("start: year 2 phase 8; red has: soldiers 1; reinforce 3; red adjust soldiers +1")
    with opened(tmp_path, match, "battle") as app:
        assert "Die 3, chosen" in app.buttons() and "Reveal the enemy card" in app.words()
        app.tap("Orcs 4")
        assert app.sees("Ann: 2 soldiers + 3 King = 5 against 4")


@pytest.mark.parametrize(
    ("lines", "strength"),
    [
        ("reinforce 3; red adjust soldiers -2", 2),
        ("edition: 1; reinforce 3; red adjust soldiers -4; red adjust soldiers +1", 1),
        ("modules: destiny; destiny: heavy-snow; red adjust soldiers -3", 0),
        ("modules: soldier-tokens; red deploy 4; red adjust soldiers -3; blue deploy 0", 2),
    ],
)
def test_a_correction_can_take_away_the_kings_soldiers(tmp_path, lines, strength):
    with opened(tmp_path, match_of(f"start: year 1 phase 8; red has: soldiers 1; {lines}"), "battle") as app:
        app.tap("Orcs 3")
        assert strength_of(app, "Ann") == strength


def strength_of(app, name):
    (said,) = (words for words in app.words() if words.startswith(f"{name}: ") and " against " in words)
    return int(said.partition(" against ")[0].rpartition("= ")[2])


@pytest.mark.parametrize(("name", "sent"), [("academy-added", 1), ("academy-removed", 6)])
def test_an_academy_counts_as_it_did_when_the_die_was_rolled(tmp_path, name, sent):
    match = read_record(fault(name), BOX)
    fought = battle_of(match, "red")
    assert fought.reinforcements == sent
    with opened(tmp_path, match.at(len(match.entries) - 1), "battle") as app:
        app.tap("Zombies 6")
        assert strength_of(app, "Ann") == fought.strength
        app.tap("Ann: one soldier more")
        assert strength_of(app, "Ann") == fought.strength + 1


def test_another_die_takes_the_place_of_the_one_in_the_game(tmp_path):
    with opened(tmp_path, read_record(fault("academy-removed"), BOX), "battle") as app:
        tap(app, "Show the winter of year", "Die 3")
        assert sum(": " in words and " + 3 King" in words for words in app.words()) == 2


def test_a_power_that_was_declined_can_be_tried(tmp_path):
    lines = "modules: strips; red strips: E; start: year 1 phase 7; red has: stone 1; blue has: gold 2"
    match = match_of(f"{lines}; red add ramparts; blue pass; reinforce 1; red pass; enemy orcs 3")
    with opened(tmp_path, match, "battle") as app:
        tap(app, "Show the winter of year I", "Ramparts: paid 1 stone")
        assert strength_of(app, "Ann") == battle_of(match, "red").strength + 1


def test_light_tracking_still_tells_the_goods_to_pick(tmp_path):
    match = match_of("tracking: light; start: year 4 phase 8; red has: soldiers 9; reinforce 1; enemy orcs 7")
    with opened(tmp_path, match, "battle") as app:
        app.tap("Show the winter of year IV")
        assert app.sees("Takes any 1 good.") and app.sees("Loses any 2 goods.")


def test_a_finished_game_shows_its_last_winter(tmp_path):
    with opened(tmp_path, read_record(sample("four-players"), BOX), "battle") as app:
        assert [strength_of(app, name) for name in ("Brian", "David", "Ann", "Cindy")] == [9, 11, 5, 6]


def test_the_odds_for_each_further_soldier(tmp_path):
    with opened(tmp_path, match_of(RECRUITING), "odds") as app:
        assert app.sees("1 soldier (now): win 67%, draw 17%, lose 17%")
        assert app.sees("Goblins 4, 20% likely: 17% to lose: Statue, 2 gold and 3 VP")
        app.tap("3 soldiers (4 goods)")
        assert app.sees("After paying 4 gold.") and app.sees("Goblins 4, 20% likely: safe")
        tap(app, "Brian:", "Show more soldiers")
        assert app.still_sees("Brian can afford 1 more soldier.") and app.sees(
            "5 soldiers (out of reach): win 100%"
        )


def test_the_odds_of_a_lightly_tracked_game_go_by_the_number_of_soldiers(tmp_path):
    with opened(tmp_path, match_of("tracking: light; start: year 2 phase 7"), "odds") as app:
        app.tap("2 soldiers: win 63%, draw 17%, lose 20%")
        assert app.sees("Zombies 5, 20% likely: 33% to lose: 2 VP") and app.still_sees(
            "A soldier costs 2 goods."
        )


def test_a_finished_game_has_no_odds(tmp_path):
    with opened(tmp_path, match_of("start: end"), "odds") as app:
        assert app.sees("The game is over")


def test_can_i_with_no_game(tmp_path):
    with App(tmp_path, "/can-i") as app:
        tap(app, "Die 3", "White dice", "White die 4", "4 Merchant:")
        assert app.sees("No. White dice cannot go alone")
        app.tap("Market")
        assert app.sees("Yes: 3 and Market.")
        app.tap("Taken")
        assert app.sees("No. The Merchant is taken by another player.")
        app.tap("Rule: Influencing advisors")
        assert app.page.route == "/rules/rule-placing"


def open_ranks(app):
    return sorted(int(name.split()[0]) for name in app.buttons() if name.endswith((": yes", ": yes, taken")))


@pytest.mark.parametrize(
    ("taps", "ranks"),
    [
        ("Die 2; Die 6", [2, 6, 8]),
        ("Die 2; Die 6; Token", [2, 4, 6, 8, 10]),
        ("Die 6; Token; Market", [5, 6, 7, 8, 9]),
        ("Die 6; Bazaar", [1, 2, 3, 4, 5, 6]),
        ("Die 5; Token; Trickster", [5, 6, 7, 8]),
        ("Die 5; Politician", [5, 5]),
    ],
)
def test_aids_widen_the_choice(tmp_path, taps, ranks):
    with App(tmp_path, "/can-i") as app:
        tap(app, "Cards of the expansion", *taps.split("; "))
        assert open_ranks(app) == ranks


def test_each_refusal_has_its_own_rule(tmp_path):
    def refusal(rank):
        return next(name for name in app.buttons() if name.startswith(f"{rank} ") and "(Rule: " in name)

    with App(tmp_path, "/can-i") as app:
        tap(app, "Die 6", "Die 6", "Die 6", "White die 1", "Token", "Market", "Cards of", "The King Is Sick")
        tap(app, "Used this season: +2 token", "Used this season: Market", "12 Duchess:", "Taken")
        rules = [refusal(rank).partition("(Rule: ")[2][:-1] for rank in (1, 3, 5, 18)]
        assert rules == ["White dice", "Influencing advisors", "Market", "The King Is Sick"]
        assert "That takes a +2 token, and Red has already placed one this season." in refusal(9)
        assert "The Duchess is taken by another player. Only the envoy gets in." in refusal(12)
        app.tap("Envoy")
        assert app.sees("12 Duchess. Yes: 6 6 and King's envoy.")


def test_freeing_an_advisor_does_not_give_the_token_back(tmp_path):
    played = "red roll 1 2 3; blue roll 6 6 6; red place 3 with 1 token"
    match = match_of(f"start: year 1 phase 2; red has: tokens 2; neutral 6 6 5 / 6 6; {played}")
    with opened(tmp_path, match, "can-i") as app:
        assert not app.sees("turn")
        app.tap("Ann")
        assert open_ranks(app) == [2, 5] and app.sees("It is not Ann's turn")
        tap(app, "3 Architect:", "Taken")
        assert open_ranks(app) == [2, 3, 5]


def test_a_token_can_be_tried_in_a_game_that_does_not_follow_tokens(tmp_path):
    with opened(tmp_path, match_of("tracking: light; start: year 2 phase 2"), "can-i") as app:
        tap(app, "Die 2", "Token")
        assert open_ranks(app) == [2, 4]


def test_can_i_begins_with_the_game(tmp_path):
    with opened(tmp_path, match_of(SPRING), "can-i") as app:
        assert "10 General: yes" in app.buttons() and "4 Merchant: no, taken" in app.buttons()
        app.tap("Brian")
        assert app.sees("It is not Brian's turn") and "17 Queen: yes" in app.buttons()
        app.tap("12 Duchess. The Duchess is taken by the blocking dice")
        assert app.page.route.endswith("/rules/rule-neutral-dice") and app.page.route.startswith("/game/")


@pytest.mark.parametrize("step", ["battle", "odds", "can-i"])
@pytest.mark.parametrize("seed", [None, 4])
@walks(1, 10)
@given(walk=taps(12))
def test_any_taps_leave_the_screens_standing(tmp_path_factory, step, seed, walk):
    folder = tmp_path_factory.mktemp("games")
    with (
        opened(folder, random_position(random.Random(seed)), step) if seed else App(folder, f"/{step}") as app
    ):
        start = app.page.route
        for number in walk:
            app.tap(
                picked(
                    [name for name in app.buttons() if "Rule" not in name and "likely" not in name], number
                )
            )
            if not app.page.route.startswith(start):
                app.go(start)
            assert not app.sees("could not be drawn")
