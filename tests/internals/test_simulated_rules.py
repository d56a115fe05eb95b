"""The training simulator repeats the rules. Each is played here on it and on the engine.

Training and the app must also agree on the network's inputs and on its sums, which no move shows. So these
tests, unlike all others of the rival, look inside it.
"""

import json
import sys
from collections import Counter
from importlib import import_module
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import numpy as np
import pytest

from companion._content import BOX
from companion._engine import rules as rulebook
from companion._rival import WEIGHTS, features
from companion._rival.holding import goods_in, held, soldiers_in
from companion._rival.network import STRATEGIES, UNIT, by_the_network
from companion._rival.valuation import Stage, valuation_of
from tests.support.helpers import NAMES, ROW_B, engine, game, others_pass, play
from tools.rival import tables
from tools.rival.tables import B, D, G, M

# Compiling takes a minute, so the functions run here as plain Python.
with patch.dict(sys.modules, numba=SimpleNamespace(njit=lambda code=None, **_options: code or (lambda f: f))):
    simulator = import_module("tools.rival.simulator")
rules, minds = simulator.rules, simulator.minds

COUNTS = ("gold", "wood", "stone", "tokens", "soldiers", "vp")
SEATS = [*NAMES]
SHEETS = M.rows | M.strips
"""The modules that change the province."""


def trials(number):
    return map(Random, range(number))


def plain_views(seats=3):
    views = np.zeros((seats, rules.VIEW_SIZE), int)
    views[:, rules.PLAYERS], views[:, rules.HEAD] = seats, 8
    return views


def random_table(source, modules=0, governors=G, destiny=D, seats=3):
    """Random players and their views, with some of these governors and one of these destiny cards."""
    views, table = plain_views(seats), []
    views[:, rules.MODULES] = modules
    views[:, rules.DESTINY] = source.choice(destiny) * bool(modules & M.destiny)
    views[:, rules.GOVERNOR] = np.array(source.sample(governors, seats)) * bool(modules & M.governors)
    for view in views:
        view[rules.STRIPS] = source.getrandbits(7) * bool(modules & M.strips)
        view[rules.HAND] = (source.getrandbits(6) | 20 << source.randrange(2)) * bool(
            modules & M.soldier_tokens
        )
        rows = [row for letter in range(7) if (row := rules.row_of(view, letter)) >= 0]
        province = sum(2 ** source.choice([0, 0, 1, 2, 3, 4]) - 1 << 4 * row for row in rows)
        table.append([*(source.choice([0, 1, 2, 5]) for _count in COUNTS), province, 0])
    return np.array(table), views


def without(table, buildings):
    """Empty the rows of these buildings."""
    table[:, rules.PROVINCE] &= ~sum(15 << n // 4 * 4 for n in range(len(B)) if buildings >> n & 1)


def buildings(province):
    standing = sorted(tables.members(province, tables.BUILDINGS), key=lambda one: (one.row, one.column))
    return [one.id for one in standing]


def joined(table, views, year, phase):
    chosen = tables.members(views[0, rules.MODULES], rulebook.MODULES)
    lines = [f"start: year {year} phase {phase}", f"modules: {' '.join(one.id for one in chosen)}"]
    if destiny := tables.DESTINY[views[0, rules.DESTINY]]:
        lines.append(f"destiny: {destiny.id}")
    for seat, player, view in zip(SEATS, table, views, strict=False):
        has = [f"{count} {n}" for count, n in zip(COUNTS, player, strict=False)] + ["envoy"] * player[-1]
        lines += [f"{seat} has: {', '.join(has)}", f"{seat} owns: {' '.join(buildings(player[-2]))}"]
        lines.append(f"{seat} strips: {' '.join(tables.members(view[rules.STRIPS], tables.LETTERS))}")
        if governor := tables.GOVERNORS[view[rules.GOVERNOR]]:
            lines.append(f"{seat} governor: {governor.id}")
        if hand := tables.members(view[rules.HAND], tables.SOLDIER_TOKENS):
            lines.append(f"{seat} soldier-tokens: {' '.join(map(str, hand))}")
    return game(";".join(lines), len(table))


def facts(player):
    return (*player[:6], *buildings(player[-2]), bool(player[-1]))


def on_the_engine(played):
    players = played.summary()["players"].values()
    return [(*(one[count] for count in COUNTS), *one["buildings"], one["envoy"]) for one in players]


def begin_season(source, table, views, phase, dice=None):
    """Bring both to the end of the rolling, with nobody who chooses an income. Give the game and the dice."""
    table[:, rules.PROVINCE] &= ~B.port
    played, rolled = joined(table, views, 2, phase), np.zeros((len(table), 5), int)
    for seat, view in enumerate(views):
        player, white = rules.begin_season(view, tuple(table[seat]), phase // 2 - 1)
        rolled[seat, : 3 + white] = [source.choice(dice or range(1, 7)) for _die in range(3 + white)]
        own, extra = (" ".join(map(str, one)) for one in (rolled[seat, :3], rolled[seat, 3 : 3 + white]))
        played.play(f"{SEATS[seat]} roll {own}" + f" + {extra}" * white)
        table[seat] = rules.for_the_dice(view, player, rolled[seat], 1)
    return played, rolled


def pass_on(played, *verbs):
    while any(line.split()[1] in verbs for line in played.options()):
        played.play(played.options()[-1])


def test_rerolls():
    seen = set()
    for source in trials(60):
        table, views = random_table(source, SHEETS)
        played, dice = begin_season(source, table, views, 4, source.choice([(1, 2), (2, 3), (4,)]))
        offered = {line.split()[2] for line in played.options() if line.startswith("red reroll")}
        assert ("statue" in offered) == rules.may_reroll_one(table[0], dice[0])
        assert bool(offered - {"statue"}) == (dice[0].sum() <= rules.rerolls_up_to(table[0]))
        seen |= offered
    assert seen == {"statue", "chapel", "altar"}


def test_the_turn_order_and_the_placements():
    def line(seat, dice, rank, uses):
        used = [dice[die] if uses >> die & 1 else 0 for die in range(5)]
        own, white = (" ".join(str(face) for face in sorted(some) if face) for some in (used[:3], used[3:]))
        aids = {"token": rules.USES_TOKEN, "market": rules.USES_REACH, "envoy": rules.USES_ENVOY}
        words = [f"{SEATS[seat]} place {rank} with {own}", *[f"+ {white}"] * bool(white)]
        return " ".join(words + [aid for aid, bit in aids.items() if uses & bit])

    for source in trials(40):
        (table, views), taken, ways = random_table(source), 0, np.zeros((200, 2), int)
        table[source.randrange(3), rules.ENVOY] = 1
        played, dice = begin_season(source, table, views, 6)
        pass_on(played, "reroll")
        order = rules.turn_order(np.arange(3), dice)
        assert [SEATS[seat] for seat in order] == played.summary()["order"]
        for seat in order:
            free = rules.means_to_place(table[seat], dice[seat])
            count = rules.placements(views[seat], table[seat], dice[seat], free, taken, ways)
            lines = {line(seat, dice[seat], *way) for way in ways[1:count]}
            assert lines == {one for one in played.options() if one.startswith(f"{SEATS[seat]} place")}
            if lines:
                played.play(chosen := source.choice(sorted(lines)))
                taken |= 1 << int(chosen.split()[2])


@pytest.mark.parametrize("dice", [(1, 2, 3, 4, 5), (1, 2, 3, 2, 4), (1, 2, 3, 3, 3)])
def test_the_blocking_dice(dice):
    played = game("start: year 1 phase 2; neutral {} {} {} / {} {}".format(*dice), 2)
    assert rules.blocked(dice) == sum({1 << visit.spot.rank for visit in engine(played).state.position.court})


@pytest.mark.parametrize("rank", range(1, 19))
def test_an_advisors_rewards(rank):
    def endings(played):
        answers = played.options() if played.options()[0].split()[1] in ("take", "trade") else []
        return {on_the_engine(one)[0] for one in [play(played.copy(), line) for line in answers] or [played]}

    for stables in (0, B.palisade | B.stables):
        # With enough to build, the game stops before the season's end.
        player = (4, 4, 4, 1, 0, 3, stables, 0)
        played = joined(np.array([player] * 3), plain_views(), 2, 4)
        play(played, f"red visits {rank}; blue visits nobody; green visits nobody")
        rewards = {
            facts(rules.paid(plain_views()[0], player, rank, choice))
            for choice in range(tables.CHOICES[rank])
        }
        assert rewards == endings(played)


@pytest.mark.parametrize("modules", [0, SHEETS | M.destiny])
def test_building(modules):
    built = 0
    for source in trials(40):
        table, views = random_table(source, modules, destiny=(D.unruly_workers, D.fog_of_war))
        played, _dice = begin_season(source, table, views, 6)
        pass_on(played, "reroll", "place")
        seat = SEATS.index(played.options()[0].split()[0]) if " build " in played.options()[0] else None
        if seat is not None:
            after = [rules.built(views[seat], tuple(table[seat]), letter, 0) for letter in range(7)]
            for line, player in zip(played.options()[:-1], filter(rules.solvent, after), strict=True):
                trial = play(played.copy(), line)
                if " build " in trial.options()[0]:
                    assert on_the_engine(trial)[seat] == facts(player)
                    built += 1
    assert built > 30


@pytest.mark.parametrize("modules", [0, SHEETS | M.destiny])
@pytest.mark.parametrize("season", range(3))
def test_a_seasons_end_and_the_kings_reward_and_envoy(season, modules):
    destiny = D.tax_increase, D.flood, D.royal_fleet, D.diplomatic_moves, D.the_king_is_in_a_good_mood
    for source in trials(15):
        table, views = random_table(source, modules, destiny=destiny)
        # These depend on the order in which powers are used.
        without(table, B.colosseum | B.brewery | B.school)
        played, _dice = begin_season(source, table, views, 2 + 2 * season)
        pass_on(played, "reroll", "place", "build")
        table[:] = [rules.end_season(tuple(player), season, 0, False) for player in table]
        for name in played.summary()["order"]:
            seat = SEATS.index(name)
            offers = tables.members(
                rules.open_offers(views[seat], table[seat], season), range(len(tables.DEALS))
            )
            deals = [
                after
                for offer in offers
                for deal in range(tables.DEALS[offer])
                if rules.solvent(after := rules.dealt(views[seat], table[seat], offer, deal))
            ]
            lines = [one for one in played.options() if one.startswith(f"{name} use")]
            assert len(lines) == len(deals)
            if deals:
                table[seat] = deals[0]
                played.play(lines[0])
            if f"{name} pass" in played.options() and played.summary()["phase"] == 2 + 2 * season:
                played.play(f"{name} pass")
        if season == rules.AUTUMN:
            table[:] = [
                rules.end_autumn(view, tuple(one), False) for view, one in zip(views, table, strict=True)
            ]
        rules.kings_phase(table, season, views[0, rules.DESTINY])
        if season < 2:
            table[:] = [rules.begin_season(views[0], tuple(player), season + 1)[0] for player in table]
        if played.summary()["phase"] < 8:
            assert on_the_engine(played) == [*map(facts, table)]


def test_the_kings_aid():
    for source in trials(20):
        table, views = random_table(source)
        table[1] = table[source.randrange(2)]
        played = joined(table, views, 2, 1)
        helped = {line.split()[0] for line in played.options()} or {engine(played).state.position.favoured}
        assert rules.poorest(table) == sum(1 << SEATS.index(seat) for seat in helped)


def test_the_price_of_a_soldier():
    for barracks in (0, B.guard_tower | B.blacksmith | B.barracks):
        table, views = np.array([(4, 0, 0, 0, 0, 0, barracks, 0)] * 3), plain_views()
        played = others_pass(joined(table, views, 2, 7), "red")
        assert played.options()[0] == "red recruit" + " gold" * rules.soldier_price(views[0], table[0])


@pytest.mark.parametrize("modules", [0, SHEETS | M.destiny | M.governors])
@pytest.mark.parametrize("year", range(5))
def test_the_battles_and_the_final_score(year, modules):
    def merged(player):
        """Which goods a player chooses is no rule."""
        return sum(player[:3]), *player[3:]

    governors = G.general, G.mercenary, G.miner, G.carpenter, G.architect
    for source in trials(20):
        table, views = random_table(source, modules, governors, (D.green_power, D.sworn_enemies, D.famine))
        table[:, rules.PROVINCE] &= ~B.military_academy
        card, die = source.randrange(5), source.randint(1, 6)
        enemy, played = BOX.enemies_of(year + 1)[card], joined(table, views, year + 1, 8)
        played.play(f"reinforce {die}")
        pass_on(played, "use")
        played.play(f"enemy {enemy.id} {enemy.strength}")
        while played.summary()["phase"] == 8 and played.options():
            played.play(played.options()[0])
        rules.fight(views, table, year, card, [die] * 3)
        rules.end_year(views, table, year)
        for seat, view in enumerate(views):
            if played.summary()["over"]:
                simulator.look(views, table, seat, tables.HEADS, 0)
                table[seat, rules.VP] = rules.final_score(view, table[seat])
            elif played.summary()["phase"] == 2:
                table[seat] = rules.begin_season(view, tuple(table[seat]), rules.SPRING)[0]
        assert [*map(merged, on_the_engine(played))] == [merged(facts(player)) for player in table]


def inputs_for(valuation, holding):
    """The network's inputs by name, as the app works them out."""
    soldiers, recruits = soldiers_in(holding), goods_in(holding) // valuation.soldier_price
    now, most = valuation.battle(soldiers), valuation.battle(soldiers + recruits, highest_token=True)
    found = Counter()
    for part in (
        *features.of_the_view(valuation.view),
        *features.of_the_province(valuation),
        features.of_the_lead(now.lead, valuation.view.opponents.best_lead),
        features.of_the_most_lead(most.lead),
        zip(features.ODDS + features.ODDS_AT_MOST, now[:3] + most[:3], strict=True),
        features.of_the_goods(holding),
    ):
        for name, amount in part:
            found[name] += amount
    return found


@pytest.mark.parametrize("modules", [0, sum(M) - M.tiles])
def test_a_position_has_the_same_features_as_in_the_app(modules):
    # A joined game would need more lines for these.
    destiny = [one for one in D if one not in (D.lasting_situation, D.secret_deals)]
    for source in trials(30):
        table, views = random_table(source, modules, destiny=destiny, seats=4)
        year, stage = source.randrange(5), Stage(source.randint(2, 7))
        state = engine(joined(table, views, year + 1, 8)).state
        valuation = valuation_of(STRATEGIES["strong"], state, "red", stage)
        expected, found = inputs_for(valuation, held(state.position.players["red"].stock)), Counter()

        parts, amounts = np.zeros(minds.WIDTH, int), np.ones(minds.WIDTH)
        simulator.look(views, table, 0, 8 * year + stage, 0)
        minds.describe(views[0], tuple(table[0]), parts, amounts)
        for part, times in zip(parts, amounts, strict=True):
            for name, amount in [*tables.PARTS][part]:
                found[name] += times * amount
        assert found == pytest.approx(expected, abs=1e-5)


def test_the_packed_network_gives_what_its_weights_say():
    stored = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    has = "gold 3, stone 1, tokens 1, soldiers 2"
    state = engine(game(f"start: year 3 phase 2; red owns: {ROW_B} inn; red has: {has}")).state
    for stage in Stage:
        view = valuation_of(STRATEGIES["strong"], state, "red", stage)
        holding, units = held(state.position.players["red"].stock), Counter()
        for name, amount in inputs_for(view, holding).items():
            units.update({n: amount * one / UNIT for n, one in enumerate(stored["inputs"][name])})
        *weights, bias = stored["heads"][features.head_of(view.view)]
        plain = (bias + sum(max(0, units[n]) * weight for n, weight in enumerate(weights))) / UNIT
        assert by_the_network(view)(holding) == pytest.approx(plain, abs=0.15)
