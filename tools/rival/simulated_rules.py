"""The game's rules on plain numbers, so that Numba can compile them for the training simulator.

This is the only place that repeats rules of the engine, and tests/internals/test_simulated_rules.py holds
it to the engine. The base game is exact. The modules are near enough to learn what each card is worth, and a
comment says where they differ. Peeks, markers on advisors, the King's death and the scenarios are left out.

A player is a tuple of eight numbers, and a table is an array of such rows. A view is an array with all else
that matters to one player.
"""

import numpy as np
from numba import njit

from tools.rival import tables as t
from tools.rival.tables import OFFERS, B, D, G

compiled = njit(
    fastmath=True, error_model="numpy", _nrt=False, no_cpython_wrapper=True, no_cfunc_wrapper=True
)
"""For functions that make no array, and that only compiled code calls.

Without Numba's reference counting they run much faster, and without its wrappers they compile sooner.
"""
GOLD, WOOD, STONE, TOKENS, SOLDIERS, VP, PROVINCE, ENVOY = range(8)
PRINT, MODULES, STRIPS, GOVERNOR, HAND, DESTINY, TILES, PLAYERS, FAVOURED, BUILDS_TWICE = range(10)
HEAD, FEWEST, MOST, BEST_LEAD, SPARS, STAMP, VIEW_SIZE = range(10, 17)
"""The places of a view. STRIPS has a bit for each letter, and TILES for each rank."""
SPRING, SUMMER, AUTUMN = range(3)
USES_TOKEN, USES_REACH, USES_ENVOY = 1 << 8, 1 << 9, 1 << 10
"""What a placement uses up, as bits. Each die has one of the five lowest, the coloured dice first."""
_FIRST_COLUMN = sum(1 << n for n in range(0, len(B), t.COLUMNS))


@compiled
def player_at(players, seat):
    p = players[seat]
    return p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7]


@compiled
def put(players, seat, player):
    for n in range(8):
        players[seat, n] = player[n]


@compiled
def plus(p, gold, wood, stone, tokens, soldiers, vp):
    return p[0] + gold, p[1] + wood, p[2] + stone, p[3] + tokens, p[4] + soldiers, p[5] + vp, p[6], p[7]


@compiled
def plus_one_kind(player, kind, n):
    """Add `n` of GOLD, WOOD, STONE, TOKENS, SOLDIERS or VP."""
    gold, wood, stone = n * (kind == GOLD), n * (kind == WOOD), n * (kind == STONE)
    return plus(player, gold, wood, stone, n * (kind == TOKENS), n * (kind == SOLDIERS), n * (kind == VP))


@compiled
def replaced(p, province, envoy):
    return p[0], p[1], p[2], p[3], p[4], p[5], province, envoy


@compiled
def goods_of(player):
    return player[GOLD] + player[WOOD] + player[STONE]


@compiled
def solvent(player):
    return min(player[GOLD], player[WOOD], player[STONE], player[TOKENS], player[SOLDIERS]) >= 0


@compiled
def clamp(number, least, most):
    return max(least, min(most, number))


@compiled
def owns(player, buildings):
    """1 if the player has any of these buildings, or else 0."""
    return min(1, player[PROVINCE] & buildings)


@compiled
def count(bits):
    found = 0
    while bits:
        found, bits = found + 1, bits & bits - 1
    return found


@compiled
def row_of(view, letter):
    """The row that lies at this letter of the player's sheet, or -1 if there is none."""
    if (letter == 0 or letter == 6) and not view[MODULES] & t.M.rows:
        return -1
    return letter + 7 * (view[STRIPS] >> letter & 1)


@compiled
def level(player, row):
    """How many buildings of the row stand."""
    bits = player[PROVINCE] >> t.COLUMNS * row
    return (bits & 1) + (bits >> 1 & 1) + (bits >> 2 & 1) + (bits >> 3 & 1)


@compiled
def set_up(view):
    """A player as the game begins."""
    noble, thief, princess = (
        view[GOVERNOR] == G.noble,
        view[GOVERNOR] == G.thief,
        view[GOVERNOR] == G.princess,
    )
    return 4 * thief + princess, 0, 0, 0, 0, 6 * noble - 3 * thief + princess, 0, 1 * princess


@compiled
def poorest(players):
    """A bit for each seat with the fewest buildings and, among those, the fewest goods."""
    least, seats = 9999, 0
    for seat in range(len(players)):
        means = count(players[seat, PROVINCE]) * 100 + goods_of(player_at(players, seat))
        least, seats = (means, 1 << seat) if means < least else (least, seats | (means == least) << seat)
    return seats


@compiled
def begin_season(view, player, season):
    """The player after the income that comes before the roll, and the white dice from their own cards."""
    white = owns(player, B.farms | B.vineyard * (season == AUTUMN))
    white += view[GOVERNOR] == G.fairy and season == SUMMER
    return plus_one_kind(player, GOLD, owns(player, B.merchants_guild)), white


@compiled
def may_reroll_one(player, dice):
    """`dice` has five places, with 0 where no die was rolled."""
    alike = True
    for face in dice:
        alike &= face == 0 or face == dice[0]
    return alike and owns(player, B.statue) > 0


@compiled
def rerolls_up_to(player):
    """The highest total at which a building lets the player reroll all dice."""
    return 7 * owns(player, B.chapel) + 9 * owns(player, B.altar)


@compiled
def for_the_dice(view, player, dice, year):
    """The player after what their final dice bring. The Heiress's card is taken to last three years."""
    low = dice[0] + dice[1] + dice[2] + dice[3] + dice[4] <= 9
    points = 2 * low * owns(player, B.university)
    points += view[GOVERNOR] == G.priest and (0 < dice[3] < 3 or 0 < dice[4] < 3)
    if view[GOVERNOR] == G.heiress and (dice[0] == 1 or dice[1] == 1 or dice[2] == 1):
        player = plus_one_kind(player, np.random.randint(0, 4) if year < 3 else VP, 1)
    return plus(player, 0, 0, 0, 0, low * owns(player, B.griffin_ranch), points)


@compiled
def blocked(dice):
    """A bit for each rank that the five blocking dice of a two-player game take."""
    three, two = dice[0] + dice[1] + dice[2], dice[3] + dice[4]
    return 1 << three | (1 << two if two != three else 1 << dice[3] | 1 << dice[4])


@njit
def turn_order(order, dice):
    """The lowest total goes first, and equal totals keep their order. `dice` is by seat."""
    order = order.copy()
    for place in range(1, len(order)):
        while place and dice[order[place - 1]].sum() > dice[order[place]].sum():
            order[place - 1], order[place], place = order[place], order[place - 1], place - 1
    return order


@compiled
def means_to_place(player, dice):
    """The bits of all that the player can use at court this season. The Damsel too has one token."""
    means = USES_TOKEN * (player[TOKENS] > 0) | USES_REACH * owns(player, B.market | B.bazaar)
    for die in range(5):
        means |= (dice[die] > 0) << die
    return means | USES_ENVOY * player[ENVOY]


@compiled
def placements(view, player, dice, free, taken, ways):
    """Fill `ways` from row 1 on with the rank and the uses of each placement, and give the rows filled."""
    filled, highest = 1, 17 if view[DESTINY] == D.the_king_is_sick else 18
    for group in range(1, 32):
        if group & ~free or not group & 7:
            continue
        pips = 0
        for die in range(5):
            pips += dice[die] * (group >> die & 1)
        for token in range(4):
            if token & 1 and view[GOVERNOR] != G.trickster:
                continue
            total, low, high = pips + token, pips + token, pips + token
            if owns(player, B.market):
                low, high = total - 1, total + 1
            elif owns(player, B.bazaar) and count(group) == 1 and not token:
                low, high = 1, 6
            for rank in range(max(1, low), min(highest, high) + 1):
                uses = group | (token > 0) * USES_TOKEN | (rank != total) * USES_REACH
                own = view[GOVERNOR] == G.politician and (rank == 5 or rank == 10)
                for spot in (rank, t.PRIVATE[rank // 10] if own else 0):
                    needs = uses | (taken >> spot & 1) * USES_ENVOY
                    if spot and not needs & ~free:
                        ways[filled, 0], ways[filled, 1] = spot, needs
                        filled += 1
    return filled


@compiled
def advisor_at(view, rank):
    """The advisor's place in the tables of rewards. A tile pays as the rival's search expects it to."""
    return rank + t.RANKS * (view[TILES] >> rank & 1)


@compiled
def paid(view, player, advisor, choice):
    """The player after one of an advisor's rewards. They are not `solvent` if they cannot pay for it."""
    gain, more = t.REWARDS[advisor, choice], owns(player, B.stables) | (view[DESTINY] == D.call_to_arms)
    return plus(player, gain[0], gain[1], gain[2], gain[3], gain[4] + (gain[4] > 0) * more, gain[5])


@compiled
def cost(view, player, plot):
    """The gold, wood, stone and VP of a building. Urban Expansion makes nothing cheaper."""
    printed, late, destiny = t.PLOTS[view[PRINT], plot], plot % t.COLUMNS > 1, view[DESTINY]
    more = destiny == D.unruly_workers or (
        destiny == D.urban_expansion and late and not owns(player, B.crane | B.woodshop)
    )
    gold = max(0, printed[0] + more - late * owns(player, B.crane))
    return gold, max(0, printed[1] - late * owns(player, B.woodshop)), printed[2], printed[3]


@compiled
def built(view, player, letter, envoy):
    """The player after building at that letter. They are not `solvent` if it cannot be done."""
    row = row_of(view, letter)
    if row < 0 or level(player, row) == t.COLUMNS:
        return plus_one_kind(player, GOLD, -99)
    plot = row * t.COLUMNS + level(player, row)
    gold, wood, stone, vp = cost(view, player, plot)
    # Wood or stone stands in only for gold that is lacking.
    lacking = max(0, gold - player[GOLD])
    if view[GOVERNOR] == G.carpenter:
        gold, wood = gold - lacking, wood + lacking
    elif view[GOVERNOR] == G.sculptor:
        gold, stone = gold - lacking, stone + lacking
    vp += owns(player, B.architects_guild) + (1 << plot == B.fountain) * max(0, 3 - view[HEAD] // 8)
    return replaced(plus(player, -gold, -wood, -stone, 0, 0, vp), player[PROVINCE] | 1 << plot, envoy)


@compiled
def end_season(player, season, advisors, most_soldiers):
    """The player after their buildings' income. `advisors` is how many they influenced."""
    vp = owns(player, B.embassy) + owns(player, B.colosseum) * most_soldiers
    vp += owns(player, B.park) * (advisors >= 3)
    if season == SUMMER:
        brewed = owns(player, B.brewery) * (player[SOLDIERS] > 0)
        vp += brewed + owns(player, B.tiltyard) + owns(player, B.circus_arena)
        vp += owns(player, B.monastery) * (goods_of(player) == 0)
        return plus(player, 0, 0, 0, brewed + owns(player, B.inn), -brewed, vp)
    trained = owns(player, B.training_camp) * (season == AUTUMN and player[SOLDIERS] < 2)
    return plus(player, 0, 0, 0, 0, trained, vp)


@compiled
def open_offers(view, player, season):
    """A bit for each of the `OFFERS` that the player has as this season ends."""
    works, destiny = season == SUMMER or owns(player, B.mint) > 0, view[DESTINY]
    return (
        works * owns(player, B.sawmill) << OFFERS.sawmill
        | works * owns(player, B.quarry) << OFFERS.quarry
        | works * owns(player, B.goldsmith) << OFFERS.goldsmith
        | owns(player, B.town_hall) << OFFERS.town_hall
        | (season == AUTUMN) * owns(player, B.exchange_office) << OFFERS.exchange_office
        | (destiny == D.diplomatic_moves and not owns(player, B.town_hall | B.exchange_office))
        << OFFERS.diplomatic_moves
        | (destiny == D.royal_fleet and season == AUTUMN) << OFFERS.royal_fleet
        | (destiny == D.trade_with_neighbouring_realms) << OFFERS.trade_with_neighbouring_realms
    )


@compiled
def dealt(view, player, offer, deal):
    """The player after one of an offer's deals. They are not `solvent` if they cannot pay for it."""
    change = t.DEAL_CHANGES[offer, deal]
    more = view[DESTINY] == D.diplomatic_moves and (
        offer == OFFERS.town_hall or offer == OFFERS.exchange_office
    )
    return plus(player, change[0], change[1], change[2], change[3], change[4], change[5] + more)


@compiled
def falling_plot(player):
    """The building that a defeat destroys, or -1 if there is none."""
    for column in range(t.COLUMNS - 1, -1, -1):
        standing = player[PROVINCE] & ~B.basilica & _FIRST_COLUMN << column
        for letter in range(7 if standing else 0):
            for row in (letter, letter + 7):
                if standing >> t.COLUMNS * row & 15:
                    return t.COLUMNS * row + column
    return -1


@compiled
def _ruined(view, player):
    plot = falling_plot(player)
    if plot < 0:
        return player
    player = plus_one_kind(player, VP, -t.PLOTS[view[PRINT], plot, 3])
    return replaced(player, player[PROVINCE] & ~(1 << plot), player[ENVOY])


@compiled
def end_autumn(view, player, most_soldiers):
    """The player after what the destiny card does as autumn ends."""
    gold, stone = min(2, player[GOLD]), min(2, player[STONE])
    if view[DESTINY] == D.tax_increase:
        return plus(player, -gold, 0, 0, 0, 0, 2 * gold - 4)
    if view[DESTINY] == D.flood:
        return plus(player, 0, 0, -stone, 0, 0, -2 * (stone == 1)) if stone else _ruined(view, player)
    return plus_one_kind(player, VP, 1 * (view[DESTINY] == D.military_parade and most_soldiers))


@compiled
def kings_phase(players, season, destiny):
    """Give the King's reward after spring, and his envoy after summer."""
    most, last = 0, poorest(players)
    reward = 1 + (destiny == D.the_king_is_in_a_good_mood) - (destiny == D.the_king_is_in_a_bad_mood)
    for seat in range(len(players)):
        most = max(most, count(players[seat, PROVINCE]))
    for seat in range(len(players)):
        players[seat, VP] += reward * (season == SPRING and count(players[seat, PROVINCE]) == most)
        if season == SUMMER:
            players[seat, ENVOY] = last == 1 << seat


@compiled
def soldier_price(view, player):
    return 1 if owns(player, B.barracks) or view[DESTINY] == D.military_funds else 2


@compiled
def lead(view, player, year, card):
    """The player's strength less that of one of the year's five cards, before reinforcements. Year I is 0."""
    found = (
        player[SOLDIERS] + t.GOVERNOR_STRENGTH[view[GOVERNOR]] - t.ENEMY_STRENGTH[view[DESTINY], year, card]
    )
    for letter in range(7):
        row = letter + 7 * (view[STRIPS] >> letter & 1)
        found += t.ROW_STRENGTH[min(1, player[SOLDIERS]), row, level(player, row), year, card]
    return found


@compiled
def chances(view, player, ahead, hand):
    """The chances of victory and of defeat for a `lead`, with any soldier token of this hand or the die."""
    at_least = t.AT_LEAST[hand, owns(player, B.military_academy), 1 * (view[DESTINY] == D.heavy_snow)]
    to_win = 1 - ahead - owns(player, B.stone_wall | B.ramparts)
    return at_least[clamp(to_win, 0, 7)], 1 - at_least[clamp(-ahead, 0, 7)]


@compiled
def playable(view):
    """The bits of the soldier tokens that can be played this winter."""
    return view[HAND] & ~(1 * (view[DESTINY] == D.heavy_snow))


@compiled
def reinforcements(view, player, token, die, own_die):
    """The soldiers that winter sends, by the soldier token at that place of the hand or else by the `die`."""
    snow, sent = view[DESTINY] == D.heavy_snow, die
    if view[HAND]:
        sent, own_die = t.SOLDIER_TOKENS[token] - snow, (own_die + 1) // 2
    elif snow:
        sent = 2
    return max(sent, own_die * owns(player, B.military_academy))


@compiled
def aftermath(view, player, enemy, won):
    """The player after a victory or a defeat. Chosen goods come as gold, and go from the largest pile."""
    if won:
        n = (view[GOVERNOR] != G.mercenary) * (1 + owns(player, B.manor))
        gold, wood, stone = enemy[t.GAIN] + enemy[t.GAIN_ANY], enemy[t.GAIN + 1], enemy[t.GAIN + 2]
        points = n * enemy[t.GAIN_VP] + owns(player, B.fortress)
        return plus(player, n * gold, n * wood, n * stone, 0, 0, points)
    p = plus_one_kind(player, VP, -enemy[t.LOSE_VP] * (1 - owns(player, B.hidden_refuge)))
    for good in range(3):
        p = plus_one_kind(p, good, -min(p[good], enemy[t.LOSE + good]))
    for _good in range(min(enemy[t.LOSE_ANY], goods_of(p))):
        p = plus_one_kind(p, 0 if p[0] >= max(p[1], p[2]) else 1 if p[1] >= p[2] else 2, -1)
    return _ruined(view, p) if enemy[t.LOSE_BUILDING] else p


@compiled
def fight(views, players, year, card, sent):
    """Play everyone's battle against that card, with the soldiers that each was `sent`.

    The Paladin is discarded whenever that saves a building or more VP than it is worth.
    """
    enemy, best = t.ENEMIES[year, card], -99
    for seat in range(len(players)):
        best = max(best, lead(views[seat], player_at(players, seat), year, card) + sent[seat])
    for seat in range(len(players)):
        view, player = views[seat], player_at(players, seat)
        ahead = lead(view, player, year, card) + sent[seat]
        won = ahead + owns(player, B.stone_wall | B.ramparts) > 0
        if ahead < 0 and view[GOVERNOR] == G.paladin and (enemy[t.LOSE_BUILDING] or enemy[t.LOSE_VP] > 3):
            view[GOVERNOR] = 0
        elif won or ahead < 0:
            put(players, seat, aftermath(view, player, enemy, won))
        strongest = won and ahead == best
        players[seat, VP] += strongest * (1 + (view[DESTINY] == D.sworn_enemies))
        players[seat, SOLDIERS] = (
            strongest * owns(player, B.troop_quarters) * (player[SOLDIERS] + sent[seat] > 0)
        )


@compiled
def end_year(views, players, year):
    """Pay the governors' income and points."""
    for seat in range(len(players)):
        governor, ahead, behind = views[seat, GOVERNOR], False, False
        players[seat, WOOD] += governor == G.carpenter
        players[seat, STONE] += governor == G.sculptor
        players[seat, GOLD] += (governor == G.miner) * (1 + (year == 3))
        for other in range(len(players) * (governor == G.minstrel)):
            ahead |= players[other, VP] > players[seat, VP]
            behind |= players[other, VP] < players[seat, VP]
        players[seat, VP] += (governor == G.minstrel) * (1 * ahead + 1 * (not behind))


@compiled
def final_score(view, player):
    buildings = count(player[PROVINCE])
    score = player[VP] + owns(player, B.cathedral) * (goods_of(player) // 2)
    score += 3 * owns(player, B.architects_guild) * (buildings >= view[MOST])
    score += 5 * (view[GOVERNOR] == G.architect and buildings >= 15) + 3 * (view[GOVERNOR] == G.paladin)
    for token in range(len(t.SOLDIER_TOKENS)):
        score += t.SOLDIER_TOKENS[token] * (view[HAND] >> token & 1)
    return score
