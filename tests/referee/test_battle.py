import random

import pytest

from companion._content import BOX
from companion._engine.model.entries import Adjust, Reveal
from companion._engine.model.events import Destroyed, Disbanded, Fought
from companion._engine.model.stock import Stock
from companion._record.text import read_record
from companion._referee.battle import Battle, that_count_in_battle
from tests.referee.winters import battle_of, match_of, random_position
from tests.support.helpers import sample


def set_out(lines=""):
    battle = Battle.without_a_game(match_of(lines).header)
    return battle, battle.state.position.players["red"]


def test_the_calculator_gives_what_random_real_winters_gave():
    for seed in range(80):
        rng = random.Random(seed)
        match = random_position(rng)
        year = match.state.position.year
        while match.question and match.state.position.year == year:
            one = rng.choice(match.state.position.in_turn_order())
            if one.stock.soldiers and not battle_of(match, one.seat) and rng.random() < 0.1:
                match.play(Adjust(one.seat, Stock(soldiers=-rng.randint(1, one.stock.soldiers))))
            else:
                match.play(rng.choice(list(match.question.answers())))
        for seat, result in Battle.last_winter(match).fight().results.items() or [(None, None)]:
            battle = battle_of(match, seat)
            since = [
                one for one in match.state.events[match.state.events.index(battle) :] if one.seat == seat
            ]
            assert result.battle == battle, seed
            if not result.escape:
                assert result.fallen == [one for one in since if isinstance(one, Destroyed)], seed
                paid = since[: [type(one) for one in since].index(Disbanded)]
                change = sum((one.change for one in paid), Stock())
                assert (result.change.vp, result.change.goods + result.any_goods) == (change.vp, change.goods)


def test_a_finished_game_shows_its_last_winter():
    match = read_record(sample("four-players"), BOX)
    fought = [event for event in match.state.events if isinstance(event, Fought)][-4:]
    results = Battle.of(match).fight().results
    assert [results[battle.seat].battle for battle in fought] == fought


def test_half_a_winter_is_filled_in_and_the_kings_soldiers_count_once():
    match = match_of("start: year 2 phase 8; red has: soldiers 1; reinforce 3; red adjust soldiers +1")
    battle = Battle.of(match)
    assert (battle.dice, battle.fight().missing) == ([3], ["Reveal the enemy card"])
    battle.cards[0] = Reveal("orcs", 4)
    assert battle.fight().results["red"].battle.strength == 5
    assert match.state.position.enemies == ()


@pytest.mark.parametrize(
    ("lines", "strength"),
    [
        ("reinforce 3; red adjust soldiers -2", 2),
        ("edition: 1; reinforce 3; red adjust soldiers -4; red adjust soldiers +1", 1),
        ("modules: destiny; destiny: heavy-snow; red adjust soldiers -3", 0),
        ("modules: soldier-tokens; red deploy 4; red adjust soldiers -3; blue deploy 0", 2),
    ],
)
def test_a_correction_can_take_away_the_kings_soldiers(lines, strength):
    battle = Battle.of(match_of(f"start: year 1 phase 8; red has: soldiers 1; {lines}"))
    battle.cards[0] = Reveal("orcs", 3)
    assert battle.fight().results["red"].battle.strength == strength


def test_with_no_game_a_penalty_shows_in_full():
    battle, red = set_out()
    battle.set_year(4)
    battle.build_up_to(red, BOX.buildings["chapel"])
    battle.throw(2)
    battle.cards[0] = Reveal("orcs", 7)
    result = battle.fight().results["red"]
    assert (result.change, result.any_goods) == (Stock(vp=-5), -2)
    assert [one.building.id for one in result.fallen] == ["chapel"]


@pytest.mark.parametrize(
    ("taps", "owned"),
    [("farms", "inn market farms"), ("farms farms", "inn market"), ("farms inn", "inn"), ("inn inn", "")],
)
def test_one_tap_sets_a_row(taps, owned):
    battle, red = set_out()
    for word in taps.split():
        battle.build_up_to(red, BOX.buildings[word])
    assert [one.id for one in red.buildings] == owned.split()


def test_other_modules_keep_the_armies():
    battle, red = set_out()
    battle.add_soldiers(red, 2)
    battle.build_up_to(red, BOX.buildings["blacksmith"])
    red = Battle.without_a_game(match_of("modules: rows").header, battle).state.position.players["red"]
    assert (red.stock.soldiers, len(red.buildings), len(red.sheet)) == (2, 2, 7)


def test_another_player_changes_nothing_for_the_others():
    lines = "edition: 1; modules: strips governors"
    battle, red = set_out(lines)
    battle.turn_row(red, "E")
    battle.build_up_to(red, battle.state.box.buildings["stakewall"])
    red.governor = battle.state.box.governors["general"]
    battle = Battle.without_a_game(match_of(lines, 3).header, battle)
    red, box = battle.state.position.players["red"], battle.state.box
    assert (red.buildings, red.governor) == ((box.buildings["stakewall"],), box.governors["general"])
    battle.turn_row(red, "E")
    assert (red.buildings, red.sheet) == ((), box.rows)


def test_the_cards_on_offer_are_those_that_bear_on_a_battle():
    assert [card.id for card in that_count_in_battle([*BOX.governors.values(), *BOX.destiny.values()])] == [
        *("general", "mercenary", "paladin"),
        *("fierce-enemies", "green-power", "heavy-snow", "pincer-movement", "sworn-enemies"),
    ]
