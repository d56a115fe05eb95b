"""The cards and the network's features as arrays, read off the engine for the simulator.

A province is a set of bits, four for each row that can be built: first the printed rows A to G, then the
strips A to G. Governors and destiny cards are numbered from 1, and 0 stands for none.
"""

from collections import namedtuple
from dataclasses import replace
from itertools import compress, product
from random import Random

import numpy as np

from companion._content import BOX
from companion._engine import COUNTS, GOODS, Offer, Player, Stock, rules
from companion._engine.model.position import ALL_SOLDIER_TOKENS
from companion._referee import BattleOdds, reinforcements_to_come
from companion._rival import features
from companion._rival.holding import GUARD, change_of, held
from companion._rival.payouts import rewards
from companion._rival.threat import threat_of
from tools.rival.games import new_game

LETTERS, COLUMNS, HEADS = "ABCDEFG", 4, 40
ROWS = (*BOX.sheet(extra_rows=True, strips=""), *BOX.sheet(extra_rows=True, strips=LETTERS))
BUILDINGS = [one for row in ROWS for one in row]
GOVERNORS, DESTINY = (None, *BOX.governors.values()), (None, *BOX.destiny.values())
_STATE = new_game(Random(0), "base").state


def _named(cards, numbers):
    return namedtuple("Cards", [card.id.replace("-", "_") for card in cards])(*numbers)


B = _named(BUILDINGS, [1 << n for n in range(len(BUILDINGS))])
G, D = (_named(deck[1:], range(1, len(deck))) for deck in (GOVERNORS, DESTINY))
M = _named(rules.MODULES, [1 << n for n in range(len(rules.MODULES))])
"""By name: a building's bit, a governor's and a destiny card's number, and a module's bit."""
SOLDIER_TOKENS = np.array(ALL_SOLDIER_TOKENS)
"""A hand of soldier tokens has a bit for each of these."""
_HANDS, _YEARS = range(1 << len(ALL_SOLDIER_TOKENS)), range(1, 6)


def members(bits, things):
    """The things whose bits are set."""
    return tuple(compress(things, (bits >> n & 1 for n in range(len(things)))))


def _leads(soldiers, destiny=None, **cards):
    """By year and enemy card: the strength of these cards less the enemy's."""
    forces = (threat_of(_STATE.setup, year, destiny).forces(Player("red", "", **cards)) for year in _YEARS)
    return np.array([one.manned if soldiers else one.alone for one in forces])


def _attacks(year, destiny):
    """For each enemy card: how likely it is, and its strength."""
    winter = _STATE.trial(year=year, destiny=destiny)
    player = winter.position.players["red"]
    found = {one.enemies[0]: (float(one.likelihood), -one.lead(player)) for one in BattleOdds(winter).attacks}
    return [found.get(enemy, (0, 0)) for enemy in BOX.enemies_of(year)]


ROW_STRENGTH = np.array(
    [[[_leads(manned, buildings=row[:n]) - _leads(0) for n in range(5)] for row in ROWS] for manned in (0, 1)]
)
"""By whether there is a soldier, row, number of buildings, year and enemy card."""
GOVERNOR_STRENGTH = np.array([(_leads(0, governor=one) - _leads(0))[0, 0] for one in GOVERNORS])
_ATTACKS = np.array([[_attacks(year, one) for year in _YEARS] for one in DESTINY])
LIKELIHOOD, ENEMY_STRENGTH = _ATTACKS[..., 0].copy(), _ATTACKS[..., 1].astype(int)
"""By destiny card, year and enemy card."""
ENEMIES = np.array(
    [
        [
            *(enemy.penalty.fixed[good] for good in GOODS),
            *(enemy.reward.fixed[good] for good in GOODS),
            *(enemy.penalty.any_goods, enemy.penalty.buildings, enemy.penalty.fixed.vp),
            *(enemy.reward.any_goods, enemy.reward.fixed.vp),
        ]
        for enemy in BOX.enemies
    ]
).reshape(5, 5, -1)
LOSE, GAIN, LOSE_ANY, LOSE_BUILDING, LOSE_VP, GAIN_ANY, GAIN_VP = 0, 3, *range(6, 11)


def _at_least(hand, academy, snow):
    """The chance that winter sends at least 0, 1, ... 7 soldiers. Without a hand, the King's die does."""
    state = _STATE.trial(destiny=DESTINY[D.heavy_snow * snow])
    state.setup = replace(state.setup, modules=(rules.SOLDIER_TOKENS,) * bool(hand))
    player = state.position.players["red"]
    player.soldier_tokens = members(hand, ALL_SOLDIER_TOKENS)
    player.buildings = members(B.military_academy * academy, BUILDINGS)
    soldiers, ways = np.transpose(reinforcements_to_come(state, player))
    return [ways[soldiers >= n].sum() / ways.sum() for n in range(8)]


AT_LEAST = np.array([[[_at_least(hand, a, snow) for snow in (0, 1)] for a in (0, 1)] for hand in _HANDS])


def _choices(lists):
    """Lists of changes as arrays: how many each has, and their gold, wood, stone, tokens, soldiers and VP."""
    changes = np.zeros((len(lists), max(map(len, lists)), len(COUNTS)), int)
    for n, some in enumerate(lists):
        for choice, change in enumerate(some):
            changes[n, choice] = (*(change[count] for count in COUNTS[1:]), change.vp)
    return np.array(list(map(len, lists))), changes


def _rewards(advisors):
    state = _STATE.trial()
    state.position.players["red"].governor = BOX.governors["politician"]
    player = state.position.players["red"]
    gains = rewards(state, player, [*advisors, *state.private_advisors(player)])
    return [[Stock()], *([change_of(gain) for gain in some] for some in gains)]


PRIVATE, RANKS = (19, 20), 21
"""The Politician's own advisors count as ranks 19 and 20. Rank 0 stands for no advisor."""
# The Merchant and the Sergeant give what lies on their tiles, so they stay as printed.
_TILES = [one if one.rank in (4, 5) else BOX.tiles.get(one.rank, one) for one in _STATE.court()]
CHOICES, REWARDS = _choices(_rewards(_STATE.court()) + _rewards(_TILES))
"""By rank, and from `RANKS` on by the rank of a tile."""

_SELLING = [
    *(BOX.buildings[one] for one in ("sawmill", "quarry", "goldsmith", "town-hall", "exchange-office")),
    *(BOX.destiny[one] for one in ("diplomatic-moves", "royal-fleet", "trade-with-neighbouring-realms")),
]
OFFERS = _named(_SELLING, range(len(_SELLING)))
_DEALS = (next(one.deals for one in card.effects if isinstance(one, Offer)) for card in _SELLING)
DEALS, DEAL_CHANGES = _choices([[gain - price for price, gain in deals] for deals in _DEALS])
"""By each of the `OFFERS` of a season's end."""


def _corrected(seed):
    """The printed rows for seed 0, or else some with other numbers, so that the network learns costs."""
    source = Random(seed)

    def correct(building):
        count, printed = source.choice(list(building.amounts.items()))
        other = building.corrected({count: max(0, printed + source.choice([-2, -1, 1, 2]))})
        return other if seed and source.random() < 0.3 else building

    return [tuple(map(correct, row)) for row in ROWS]


_PRINTS = list(map(_corrected, range(24)))
PLOTS = np.array(
    [[[*(one.cost[good] for good in GOODS), one.vp] for row in rows for one in row] for rows in _PRINTS]
)
"""By print and building: gold, wood, stone and VP."""

PARTS = {(): 0}
"""The features of each part that a position can have, and its number. The tables below hold those numbers."""


def _parts(make, *ranges):
    """Add the features for all combinations of these values to `PARTS`, and give their numbers."""
    numbers = [PARTS.setdefault(tuple(make(*values)), len(PARTS)) for values in product(*ranges)]
    return np.reshape(numbers, [len(one) for one in ranges])


def _counted(count, n):
    """The features of one count of goods or tokens."""
    stock = Stock(gold=n) if count == "goods" else Stock(**{count: n})
    return (one for one in features.of_the_goods(held(stock) - GUARD) if one[0].split()[0] == count)


OF_DATE = _parts(features.of_the_date, range(HEADS))
OF_TABLE = _parts(lambda n, favoured: features.of_the_table(max(2, n), favoured=favoured), range(6), (0, 1))
OF_MODULES = _parts(lambda bits: features.of_the_modules(members(bits, rules.MODULES)), range(1 << len(M)))
OF_HAND = _parts(lambda hand: features.of_the_soldier_tokens(members(hand, ALL_SOLDIER_TOKENS)), _HANDS)
OF_GOVERNOR = _parts(lambda card: features.of_a_card(card) if card else (), GOVERNORS)
OF_DESTINY = _parts(lambda card: features.of_a_card(card, this_year=True) if card else (), DESTINY)
OF_ROW = _parts(
    lambda rows, row, n: features.of_the_row(
        rows[row], row >= len(LETTERS), tuple(k < n for k in range(COLUMNS))
    ),
    _PRINTS,
    range(len(ROWS)),
    range(COLUMNS + 1),
)
OF_RANK = _parts(
    lambda most, fewest, envoy: features.of_the_rank(most, fewest, envoy=envoy),
    range(-3, 4),
    range(-3, 4),
    (0, 1),
)
OF_LEAD = _parts(lambda lead, over: features.of_the_lead(lead, lead - over), range(-7, 4), range(-3, 4))
OF_MOST_LEAD = _parts(features.of_the_most_lead, range(-7, 4))
OF_ODDS = _parts(lambda name: [(name, 1)], features.ODDS + features.ODDS_AT_MOST)
OF_COUNT = _parts(_counted, (*GOODS, "tokens", "goods"), range(25))
