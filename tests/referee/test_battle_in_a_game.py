"""The calculator agrees with the game, whatever was corrected during the winter."""

import random
from contextlib import suppress

import pytest

from companion import IllegalMove
from companion._content import BOX
from companion._engine.model import rules
from companion._engine.model.entries import Reveal
from companion._engine.model.events import Destroyed, Disbanded, Fought
from companion._engine.model.stock import Stock
from companion._record.notation import read_entry
from companion._record.text import read_record
from companion._referee.battle import Battle
from tests.referee.winters import battle_of, match_of, random_position
from tests.support.helpers import fault

ACADEMIES = pytest.mark.parametrize(("name", "sent"), [("academy-added", 1), ("academy-removed", 6)])


@ACADEMIES
def test_an_academy_counts_as_it_did_when_the_die_was_rolled(name, sent):
    match = read_record(fault(name), BOX)
    fought = battle_of(match, "red")
    assert fought.reinforcements == sent
    assert Battle.last_winter(match).fight().results["red"].battle == fought
    battle = Battle.of(match.at(len(match.entries) - 1))
    assert battle.fight().missing == ["Reveal the enemy card"]
    battle.cards[0] = Reveal("zombies", 6)
    assert battle.fight().results["red"].battle == fought


@ACADEMIES
def test_one_more_soldier_is_one_more_strength_there_too(name, sent):
    match = read_record(fault(name), BOX)
    battle = Battle.last_winter(match)
    battle.add_soldiers(battle.state.position.players["red"], 1)
    fought = battle.fight().results["red"].battle
    assert (fought.reinforcements, fought.strength) == (sent, battle_of(match, "red").strength + 1)


def test_another_die_takes_the_place_of_the_one_in_the_game():
    battle = Battle.last_winter(read_record(fault("academy-removed"), BOX))
    battle.throw(3)
    assert [one.battle.reinforcements for one in battle.fight().results.values()] == [3, 3]


def test_a_power_that_was_declined_can_be_tried():
    lines = "modules: strips; red strips: E; start: year 1 phase 7; red has: stone 1; blue has: gold 2"
    match = match_of(f"{lines}; red add ramparts; blue pass; reinforce 1; red pass; enemy orcs 3")
    battle = Battle.last_winter(match)
    battle.use(battle.state.position.players["red"], BOX.buildings["ramparts"], "")
    assert battle.fight().results["red"].battle.strength == battle_of(match, "red").strength + 1


def test_light_tracking_still_tells_the_goods_to_pick():
    match = match_of("tracking: light; start: year 4 phase 8; red has: soldiers 9; reinforce 1; enemy orcs 7")
    results, enemy = Battle.last_winter(match).fight().results, BOX.enemies_of(4)
    orcs = next(one for one in enemy if one.id == "orcs")
    assert (results["red"].any_goods, results["blue"].any_goods) == (orcs.reward.any_goods, -2)


def random_correction(match, rng):
    players = match.state.position.players
    one = rng.choice([*players.values()])
    building = rng.choice([*(rng.choice(one.sheet)), *one.buildings, BOX.buildings["military-academy"]]).id
    count = rng.choice(["soldiers", "soldiers", "gold", "stone", "vp"])
    lines = [
        *[f"{one.seat} add {building}", f"{one.seat} remove {building}"] * 4,
        *[f"{one.seat} adjust {count} {rng.choice([-3, -1, 1, 2]):+}"] * 4,
        " ".join(["order", *rng.sample([*players], len(players))]),
        rng.choice(["light", f"overrule {one.seat} deploy 4", f"overrule {one.seat} use ramparts stone"]),
    ]
    return read_entry(rng.choice(lines))


@pytest.mark.parametrize("count", [80, pytest.param(2000, marks=pytest.mark.long)])
def test_random_corrections_at_any_moment_of_a_winter(count):
    for seed in range(count):
        rng = random.Random(seed)
        match = random_position(rng)

        while not any(isinstance(one, Disbanded) for one in match.state.events):
            if match.state.position.phase == 8 and rng.random() < 0.5:
                with suppress(IllegalMove):
                    match.play(random_correction(match, rng))
            else:
                match.play(rng.choice(list(match.question.answers())))
        results = Battle.last_winter(match).fight().results
        for seat in match.state.position.players:
            own = [one for one in match.state.events if one.seat == seat and one.rule is not rules.CORRECTION]
            kinds = [*map(type, own)]
            since = own[kinds.index(Fought) : kinds.index(Disbanded)]
            assert results[seat].battle == since[0], seed
            assert results[seat].fallen == [one for one in since if isinstance(one, Destroyed)], seed
            change = sum((one.change for one in since), Stock())
            assert (results[seat].change.vp, results[seat].change.goods) == (change.vp, change.goods), seed
