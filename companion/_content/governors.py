"""The governors. The names Mercenary, Noble and Schemer are translated from Italian."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations

from companion._content.common import in_summer, power, strength, total_at_most
from companion._engine.model.cards import Advisor, Building, Effects, Reward, Spot
from companion._engine.model.dice import Dice
from companion._engine.model.effects import (
    Bonus,
    DiceFact,
    Has,
    Income,
    Moment,
    Payments,
    PrivateAdvisor,
    Quantity,
    Reroll,
    Scene,
    Script,
    TokenValues,
    Trait,
)
from companion._engine.model.events import Built, EnvoyGiven
from companion._engine.model.position import Piece
from companion._engine.model.stock import Stock, bundles
from companion._engine.phases.court import place_dice
from companion._engine.phases.placement import barred_by
from companion._engine.phases.province import put_up
from companion._engine.phases.rolling import add_white_dice, set_dice
from companion._engine.play.options import Option, choose, choose_deal, deal
from companion._engine.play.questions import Flow
from companion._i18n import N_, NP_

BLESSED = "blessed"
"""Marks a player whose only white die came from the Priest."""
_DUCHESS = Spot(12)


def _is_behind_in_buildings(scene: Scene) -> bool:
    return any(len(other.buildings) > len(scene.player.buildings) for other in scene.opponents)


def _craftsman(good: str, amount: int) -> Effects:
    """The Carpenter and the Sculptor: a yearly income of a good, which may stand in for gold."""

    def ways(_building: Building, cost: Stock) -> Iterator[Stock]:
        return (cost + Stock(**{"gold": -n, good: n}) for n in range(cost.gold + 1))

    return Income(Moment.YEAR_END, Stock(**{good: amount})), Payments(ways)


def _duke(scene: Scene) -> Flow[None]:
    position, player = scene.position, scene.player
    own = [visit for visit in position.court if visit.seat == player.seat]
    if not own or position.visits(_DUCHESS) or barred_by(scene.state, player, _DUCHESS):
        return
    highest = max(own, key=lambda visit: visit.spot.rank)
    move = Option(scene.card, "", highest.dice or scene.state.advisor(highest.spot))
    message = N_("{name}: move these dice to the Duchess ({card})")
    if (yield from choose(scene, message, [move], optional=True)):
        place = position.court.index(highest)
        position.court = position.court[:place] + position.court[place + 1 :]
        yield from place_dice(scene.state, player, replace(highest, spot=_DUCHESS), (scene.card,))


def _heiress(gold: int = 2, wood: int = 1, stone: int = 1, tokens: int = 2, vp: int = 1) -> Effects:
    def fill(scene: Scene) -> None:
        scene.position.lay(Piece(scene.card, stock=Stock(gold, wood, stone, tokens)))

    def inherit(scene: Scene) -> Flow[None]:
        fortune = scene.position.pieces_of(scene.card)[0]
        items = [deal(scene.card, gain=Stock.of([count])) for count, _n in fortune.stock.items()]
        if scene.dice_question and not items:
            yield from choose_deal(scene, [deal(scene.card, gain=Stock(vp=vp))])
        elif taken := (yield from choose_deal(scene, items)):
            scene.position.lift(fortune)
            scene.position.lay(replace(fortune, stock=fortune.stock - taken.gain))
        elif not items:
            scene.give(Stock(vp=vp))

    a_one = DiceFact(
        N_("{name}: did a coloured die show 1? If not, pass ({card})"), lambda dice: 1 in dice.own
    )
    return Script(Moment.LAY_OUT, fill), Script(Moment.DICE_FINAL, inherit, when=a_one)


def _minstrel(behind: int = 1, last: int = 1) -> Effects:
    def points(scene: Scene) -> int:
        own, others = scene.player.stock.vp, [other.stock.vp for other in scene.opponents]
        return (behind if max(others) > own else 0) + (last if min(others) >= own else 0)

    return Bonus(Quantity.LAST_VP, points)


def _philosopher(total: int = 10, vp: int = 1) -> Effects:
    question = N_("{name}: did you reroll, and end low enough to score? If not, pass ({card})")
    low = DiceFact(question, lambda dice: dice.total <= max(10, total), _philosopher_was_right)
    return Reroll(when=total_at_most(total)), Income(Moment.DICE_FINAL, Stock(vp=vp), when=low)


def _philosopher_was_right(scene: Scene) -> bool:
    """Whether the last reroll was the Philosopher's, and came out low enough for the edition."""
    *earlier, (card, dice) = scene.player.rolls
    if card is not scene.card:
        return False
    _card, old = earlier[-1]
    limit_by_edition = {1: old.total, 2: 10, 3: 11}
    return dice.total < limit_by_edition[scene.state.setup.edition.number]


def _politician(
    low_goods: int = 1, low_tokens: int = 2, goods: int = 1, tokens: int = 1, vp: int = 1
) -> Effects:
    values = {"low_goods": low_goods, "low_tokens": low_tokens, "goods": goods, "tokens": tokens, "vp": vp}
    private = partial(Advisor, "politician", N_("Politician"), values=values, host="politician")
    sides = tuple(filter(None, (*bundles(low_goods), Stock(tokens=low_tokens))))
    low = private(
        N_("Gives any {low_goods} good, or {low_tokens} tokens."), rank=5, reward=Reward(sides=sides)
    )
    reward = Reward(Stock(tokens=tokens, vp=vp), goods)
    high = private(N_("Gives any {goods} good, {tokens} token and {vp} VP."), rank=10, reward=reward)
    return PrivateAdvisor(low), PrivateAdvisor(high)


def _priest(vp: int = 1, blessing: int = 1) -> Effects:
    def bless(scene: Scene) -> Flow[None]:
        message = N_("{name}: give the blessing ({card})")
        if (yield from choose(scene, message, [Option(scene.card, "", None)], optional=True)):
            for player in scene.position.in_turn_order():
                if player.white:
                    scene.give(Stock(vp=blessing), player)
                else:
                    add_white_dice(scene.state, player, scene.card)
                    player.used |= {BLESSED}

    question = N_("{name}: did your white die show 1 or 2? If not, pass ({card})")
    low_white = DiceFact(question, lambda dice: {1, 2} & set(dice.white))
    return Income(Moment.DICE_FINAL, Stock(vp=vp), when=low_white), Script(Moment.WHITE_DICE_OUT, bless)


def _prince(scene: Scene) -> Flow[None]:
    hand = scene.player.dice
    sets = [Dice(own) for own in combinations((3, 4, 6), len(hand.own))]
    options = [Option(scene.card, str(dice) if len(sets) > 1 else "", dice) for dice in sets]
    if chosen := (yield from choose(scene, N_("{name}: turn the dice ({card})"), options, optional=True)):
        set_dice(scene.state, scene.player, Dice(chosen.value.own, hand.white), scene.card)


def _send_the_envoy(scene: Scene) -> None:
    scene.position.envoy = scene.player.seat
    scene.state.log(EnvoyGiven(scene.card, scene.player.seat))


def _opponent_reached(scene: Scene, rank: int) -> bool:
    return any(spot.rank >= rank for other in scene.opponents for spot in scene.position.influenced_by(other))


def _sorcerer(buildings: int = 3) -> Effects:
    def conjure(scene: Scene) -> Flow[None]:
        player = scene.player
        for _each in range(buildings):
            free = [
                Option(scene.card, row[0].id, row[0])
                for row in player.sheet
                if row[0] not in player.buildings
            ]
            chosen = yield from choose(
                scene, N_("{name}: take a building for free ({card})"), free, optional=True
            )
            if chosen is None:
                return
            put_up(player, chosen.value)
            scene.state.note(scene.card, player, N_("{name} conjures the {building}"), building=chosen.value)

    return Script(Moment.YEAR_START, conjure, when=lambda scene: scene.position.year == 3)


def _opponent_built_in_column_four(scene: Scene) -> bool:
    built = scene.cause
    return isinstance(built, Built) and built.seat != scene.player.seat and built.building.column == 4


GOVERNORS = (
    power(
        NP_("governor", "Architect"),
        N_(
            "You may build once more while an opponent has more buildings. "
            "At the end, {vp} VP for {buildings} or more."
        ),
        lambda vp=5, buildings=15: (
            Has(Trait.EXTRA_BUILDING, when=_is_behind_in_buildings),
            Bonus(Quantity.FINAL_VP, vp, when=lambda scene: scene.player.building_count >= buildings),
        ),
    ),
    power(
        N_("Carpenter"),
        N_("{wood} wood as each year ends. When you build, wood may stand in for gold."),
        lambda wood=1: _craftsman("wood", wood),
    ),
    power(
        N_("Damsel"),
        N_("{tokens} token as each year begins. You may place several tokens a season, one to an advisor."),
        lambda tokens=1: (Income(Moment.YEAR_START, Stock(tokens=tokens)), Has(Trait.MANY_TOKENS)),
    ),
    power(
        N_("Duke"),
        N_("If the Duchess is free when all dice are placed, you may move there from your highest advisor."),
        lambda: Script(Moment.ALL_PLACED, _duke),
        fewest_players=3,
        reads_blocked=True,
    ),
    power(
        N_("Fairy"),
        N_("A white die in summer."),
        lambda: Bonus(Quantity.WHITE_DICE, 1, when=in_summer),
        doubtful=False,
    ),
    power(NP_("governor", "General"), N_("Strength +{bonus} in battle."), lambda bonus=1: strength(bonus)),
    power(
        N_("Heiress"),
        N_(
            "The card holds {gold} gold, {wood} wood, {stone} stone and {tokens} tokens. "
            "In a season in which a coloured die shows 1, take one of them, or {vp} VP once it is empty."
        ),
        _heiress,
    ),
    power(
        N_("Mercenary"),
        N_("Strength +{bonus} in battle, but no reward from the enemy card."),
        lambda bonus=2: (strength(bonus), Has(Trait.FORGOES_REWARDS)),
    ),
    power(
        N_("Miner"),
        N_("{gold} gold as each year ends, but {fourth_year} as year IV ends."),
        lambda gold=1, fourth_year=2: Income(
            Moment.YEAR_END, lambda scene: Stock(gold=fourth_year if scene.position.year == 4 else gold)
        ),
    ),
    power(
        N_("Minstrel"),
        N_(
            "Last thing each year: {behind} VP if someone is ahead of you, and {last} VP if nobody is behind."
        ),
        _minstrel,
    ),
    power(N_("Noble"), N_("Start with {vp} VP."), lambda vp=6: Income(Moment.SET_UP, Stock(vp=vp))),
    power(
        N_("Paladin"),
        N_("Discard this card to escape the penalties of a defeat. Kept to the end, it is worth {vp} VP."),
        lambda vp=3: (Has(Trait.DISCARD_TO_ESCAPE), Bonus(Quantity.FINAL_VP, vp)),
    ),
    power(
        N_("Philosopher"),
        N_(
            "Once a season, on a total of {total} or less, you may reroll all dice. "
            "If you stop there, {vp} VP for "
            "a total below the old one (1st edition), below 10 (2nd) or of 10 at most (3rd)."
        ),
        _philosopher,
    ),
    power(
        N_("Politician"),
        N_(
            "Two advisors of your own. Rank 5: {low_goods} good or {low_tokens} tokens. "
            "Rank 10: {goods} good, {tokens} token and {vp} VP."
        ),
        _politician,
    ),
    power(
        N_("Preacher"),
        N_("{vp} VP for each season in which anyone, you too, builds nothing."),
        lambda vp=1: Income(
            Moment.SEASON_END,
            Stock(vp=vp),
            when=lambda scene: not all(player.built for player in scene.position.playing()),
        ),
        doubtful=False,
    ),
    power(
        N_("Priest"),
        N_(
            "{vp} VP when your white die shows 1 or 2. "
            "Before each roll you may bless: a white die for everyone "
            "without one, {blessing} VP for the rest."
        ),
        _priest,
    ),
    power(
        N_("Prince"),
        N_("On a total of {total} or less, you may turn your coloured dice to 3, 4 and 6."),
        lambda total=8: Script(Moment.REROLLS_DONE, _prince, when=total_at_most(total)),
        doubtful=False,
    ),
    power(
        N_("Princess"),
        N_(
            "Start with the envoy, {gold} gold and {vp} VP. "
            "The first King's aid is yours alone: the white die."
        ),
        lambda gold=1, vp=1: (
            Income(Moment.SET_UP, Stock(gold=gold, vp=vp)),
            Script(Moment.SET_UP, _send_the_envoy),
            Has(Trait.FAVOURED, when=lambda scene: scene.position.year == 1),
        ),
    ),
    power(
        N_("Schemer"),
        N_("{vp} VP for each season in which an opponent influences rank {rank} or higher."),
        lambda vp=1, rank=14: Income(
            Moment.ALL_PAID, Stock(vp=vp), when=lambda scene: _opponent_reached(scene, rank)
        ),
    ),
    power(
        N_("Sculptor"),
        N_("{stone} stone as each year ends. When you build, stone may stand in for gold."),
        lambda stone=1: _craftsman("stone", stone),
    ),
    power(
        N_("Sorcerer"),
        N_("As year III begins, up to {buildings} buildings of column I are free, without their VP."),
        _sorcerer,
        doubtful=False,
    ),
    power(
        N_("Tax Collector"),
        N_("Any {goods} good, at once, each time that an opponent builds in column IV."),
        lambda goods=1: Income(Moment.BUILT, Reward(any_goods=goods), when=_opponent_built_in_column_four),
        doubtful=False,
    ),
    power(
        N_("Thief"),
        N_("Start with {gold} gold and −{penalty} VP."),
        lambda gold=4, penalty=3: Income(Moment.SET_UP, Stock(gold=gold, vp=-penalty)),
    ),
    power(
        N_("Trickster"),
        N_("Your token may also count as +{low} or +{high}."),
        lambda low=1, high=3: TokenValues((low, high)),
        doubtful=False,
    ),
)
