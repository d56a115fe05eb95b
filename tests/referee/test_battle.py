"""The battle calculator agrees with the game, whatever was corrected during the winter."""

import random
from contextlib import suppress

import pytest

from companion import IllegalMove
from companion._content import BOX
from companion._engine import Adjust, Destroyed, Fought, Stock, events, rules
from companion._referee import BattleCalculator
from tests.referee.winters import battle_of, random_position
from tests.support.helpers import read_entry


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
        for seat, result in BattleCalculator.last_winter(match).fight().by_seat.items() or [(None, None)]:
            battle = battle_of(match, seat)
            since = [
                one for one in match.state.events[match.state.events.index(battle) :] if one.seat == seat
            ]
            assert result.battle == battle, seed
            if not result.escape:
                assert result.fallen == [one for one in since if isinstance(one, Destroyed)], seed
                paid = since[: [type(one) for one in since].index(events.Disbanded)]
                change = sum((one.change for one in paid), Stock())
                assert (result.change.vp, result.change.goods + result.any_goods) == (change.vp, change.goods)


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

        while not any(isinstance(one, events.Disbanded) for one in match.state.events):
            if match.state.position.phase == 8 and rng.random() < 0.5:
                with suppress(IllegalMove):
                    match.play(random_correction(match, rng))
            else:
                match.play(rng.choice(list(match.question.answers())))
        results = BattleCalculator.last_winter(match).fight().by_seat
        for seat in match.state.position.players:
            own = [one for one in match.state.events if one.seat == seat and one.rule is not rules.CORRECTION]
            kinds = [*map(type, own)]
            since = own[kinds.index(Fought) : kinds.index(events.Disbanded)]
            assert results[seat].battle == since[0], seed
            assert results[seat].fallen == [one for one in since if isinstance(one, Destroyed)], seed
            change = sum((one.change for one in since), Stock())
            assert (results[seat].change.vp, results[seat].change.goods) == (change.vp, change.goods), seed
