"""The destiny deck. Many of its names are translated from Italian."""

from collections.abc import Callable
from itertools import permutations

from companion._content.common import AUTUMN, has_most_soldiers, in_autumn, power
from companion._content.governors import BLESSED
from companion._engine.model.cards import Advisor, Building, Effects, Reward, Spot
from companion._engine.model.effects import (
    Bar,
    Bonus,
    Discount,
    Faces,
    FixedReinforcements,
    Has,
    Income,
    Moment,
    Offer,
    Payments,
    Quantity,
    Scene,
    Script,
    SharedScript,
    Trait,
)
from companion._engine.model.events import Placed
from companion._engine.model.position import Piece
from companion._engine.model.stock import GOODS, NOTHING, Stock, bundles
from companion._engine.phases.province import destroy_building
from companion._engine.phases.rolling import add_white_dice
from companion._engine.play.choices import grant
from companion._engine.play.options import choose_deal, deal, mark, roll_for
from companion._engine.play.pieces import PieceQuestion, markers
from companion._engine.play.questions import Flow
from companion._i18n import N_

_KING = Spot(18)
_VP_SELLERS = ("town-hall", "exchange-office")
_STARS = {1: "gold", 10: "gold", 4: "wood", 15: "wood", 5: "stone", 16: "stone", 6: "tokens", 13: "tokens"}


def _good_year(goods: int = 1) -> Effects:
    def harvest(scene: Scene) -> Flow[None]:
        player = scene.player
        if BLESSED in player.used:
            # One die from the two cards, and what the other gives to those who have a die.
            priest = next(
                one.governor
                for one in scene.position.players.values()
                if one.governor and one.governor.id == "priest"
            )
            gains = (*bundles(goods), Stock(vp=priest.amounts["blessing"]))
            yield from choose_deal(scene, [deal(scene.card, gain=gain) for gain in gains if gain])
        elif player.white:
            yield from grant(scene.state, player, Reward(any_goods=goods), scene.card)
        else:
            add_white_dice(scene.state, player, scene.card)

    return Script(Moment.BEFORE_ROLL, harvest)


def _was_sick_before(scene: Scene) -> bool:
    return scene.card in scene.position.drawn[:-1]


def _diplomatic_moves(vp: int = 1, more: int = 1) -> Effects:
    def owns_neither(scene: Scene) -> bool:
        return not scene.owns(*_VP_SELLERS)

    def has_used_one(scene: Scene) -> bool:
        return scene.cause is not None and scene.cause.rule.id in _VP_SELLERS

    return (
        Offer.at(Moment.SEASON_END, (*GOODS, "tokens"), Stock(vp=vp), when=owns_neither),
        Income(Moment.POWER_USED, Stock(vp=more), when=has_used_one),
    )


def _new_ground(good: str) -> Callable[..., Effects]:
    """New Forest, New Mine and New Quarry: each season, a die may give everyone this good."""

    def make(least: int = 4, amount: int = 1) -> Effects:
        def prospect(scene: Scene) -> Flow[None]:
            (die,) = yield from roll_for(scene)
            if die < least:
                return
            for player in scene.position.in_turn_order():
                scene.give(Stock(**{good: amount}), player)

        return SharedScript(Moment.SEASON_START, prospect, by_hand=True)

    return make


def _lay_stars(scene: Scene) -> None:
    scene.position.lay(
        *(Piece(scene.card, Spot(rank), stock=Stock.of([count])) for rank, count in _STARS.items())
    )


def _take_star(scene: Scene) -> None:
    for star in scene.position.pieces_of(scene.card):
        if isinstance(scene.cause, Placed) and star.spot == scene.cause.advisor.spot:
            scene.position.lift(star)
            scene.give(star.stock)


def _markable(scene: Scene) -> list[Advisor]:
    """The advisors that Secret Deals lets a player mark."""
    state = scene.state
    # A card with advisors on it is marked as a whole, by its lowest.
    private = [one for player in scene.position.playing() for one in state.private_advisors(player)[:1]]
    return [*state.court(), *private]


def _make_a_deal(scene: Scene) -> Flow[None]:
    yield from mark(scene, _markable(scene))


def _deals(scene: Scene) -> list[PieceQuestion]:
    """The markers of Secret Deals, which a joined game must ask for."""
    return [markers(scene.card, player, _markable(scene)) for player in scene.position.playing()]


def _promised_to_another(scene: Scene, spot: Spot) -> bool:
    marks = [
        piece.seat
        for piece in scene.position.pieces_of(scene.card)
        if piece.spot and (piece.spot == spot or (spot.host and piece.spot.host == spot.host))
    ]
    return bool(marks) and scene.player.seat not in marks


def _urban_expansion(more: int = 1, less: int = 1) -> Effects:
    def has_tools(scene: Scene) -> bool:
        return scene.owns("crane", "woodshop")

    def cheaper(building: Building, cost: Stock) -> list[Stock]:
        return (
            [cost - off for off in bundles(min(less, cost.goods), cost)] if building.column <= 2 else [cost]
        )

    dearer = Discount(
        lambda one: Stock(gold=-more) if one.column >= 3 else NOTHING, when=lambda scene: not has_tools(scene)
    )
    return dearer, Payments(cheaper, when=has_tools)


def _call_to_arms(more: int = 1, soldiers: int = 1, rank: int = 11) -> Effects:
    def rides_high(scene: Scene) -> bool:
        advisor = scene.cause and scene.cause.rule
        return scene.owns("stables") and isinstance(advisor, Advisor) and advisor.rank >= rank

    return (
        Bonus(Quantity.ADVISOR_SOLDIERS, more, when=lambda scene: not scene.owns("stables")),
        Income(Moment.ADVISOR_PAID, Stock(soldiers=soldiers), when=rides_high),
    )


def _remind(scene: Scene) -> None:
    scene.state.note(scene.card, None, N_("{rule}: {text}"))


def _tax(gold: int = 2, penalty: int = 2) -> Effects:
    def due(scene: Scene) -> Stock:
        paid = min(gold, scene.player.stock.gold)
        return -Stock(gold=paid, vp=penalty * (gold - paid))

    return Income(Moment.SEASON_OVER, due, seasons=AUTUMN, by_hand=True)


def _flood(stone: int = 2, penalty: int = 2) -> Effects:
    def flood(scene: Scene) -> None:
        paid = min(stone, scene.player.stock.stone)
        scene.give(-Stock(stone=paid, vp=penalty if 0 < paid < stone else 0))
        if stone and not paid:
            scene.state.note(scene.card, scene.player, N_("{name} has no stone against the {rule}"))
            destroy_building(scene.state, scene.player)

    return Script(Moment.SEASON_OVER, flood, seasons=AUTUMN, by_hand=True)


def _green_cards(scene: Scene) -> int:
    return sum(enemy.id in ("goblins", "orcs") for enemy in scene.position.enemies)


DESTINY = (
    power(
        N_("Good Year"),
        N_("Each season, a white die for everyone without one, and any {goods} good for the rest."),
        _good_year,
        doubtful=False,
    ),
    power(
        N_("The King Is Sick"),
        N_("Rank 18 is closed. The second time, the King dies and the game ends."),
        lambda: (Bar(lambda _scene, spot: spot == _KING), Has(Trait.ENDS_THE_GAME, when=_was_sick_before)),
        copies=2,
    ),
    power(
        N_("Diplomatic Moves"),
        N_(
            "Using the Town Hall or the Exchange Office earns {more} more VP. "
            "Whoever has neither may buy {vp} VP for a good or a token as each season ends."
        ),
        _diplomatic_moves,
        doubtful=False,
    ),
    power(
        N_("New Forest"),
        N_("Each season, a die of {least} or more gives everyone {amount} wood."),
        _new_ground("wood"),
        doubtful=False,
    ),
    power(
        N_("New Mine"),
        N_("Each season, a die of {least} or more gives everyone {amount} gold."),
        _new_ground("gold"),
    ),
    power(
        N_("New Quarry"),
        N_("Each season, a die of {least} or more gives everyone {amount} stone."),
        _new_ground("stone"),
        doubtful=False,
    ),
    power(
        N_("Famine"),
        N_("In autumn everyone rolls one coloured die fewer."),
        lambda: Bonus(Quantity.OWN_DICE, -1, when=in_autumn),
    ),
    power(
        N_("Fierce Enemies"),
        N_("The enemy has strength +{bonus}."),
        lambda bonus=1: Bonus(Quantity.ENEMY_STRENGTH, bonus),
        doubtful=False,
    ),
    power(
        N_("Green Power"),
        N_("Goblins and Orcs have strength +{bonus}."),
        lambda bonus=1: Bonus(Quantity.ENEMY_STRENGTH, lambda scene: bonus * _green_cards(scene)),
    ),
    power(
        N_("Heavy Snow"),
        N_(
            "The King sends {soldiers} soldiers, with no roll. A soldier token brings {fewer} fewer, so no 0."
        ),
        lambda soldiers=2, fewer=1: FixedReinforcements(soldiers, fewer),
    ),
    power(
        N_("Rising Stars"),
        N_(
            "Gold lies on ranks 1 and 10, wood on 4 and 15, stone on 5 and 16, a token on 6 and 13. "
            "The first to place dice there takes it at once."
        ),
        lambda: (
            SharedScript(Moment.YEAR_START, _lay_stars, by_hand=True),
            Script(Moment.PLACED, _take_star),
        ),
    ),
    power(
        N_("Secret Deals"),
        N_("Everyone marks an advisor. A marked advisor is open only to whoever marked it."),
        lambda: (Script(Moment.YEAR_START, _make_a_deal), Bar(_promised_to_another)),
        piece_questions=_deals,
    ),
    power(
        N_("Urban Expansion"),
        N_(
            "With a Crane or Woodshop, columns I and II cost any {less} good less. "
            "With neither, columns III and IV cost {more} gold more."
        ),
        _urban_expansion,
    ),
    power(
        N_("Military Funds"),
        N_("Recruiting costs one good a soldier. Whoever has the Barracks gets {gold} gold first."),
        lambda gold=1: (
            Bonus(Quantity.SOLDIER_PRICE, -1, when=lambda scene: not scene.owns("barracks")),
            Income(Moment.BEFORE_RECRUITING, Stock(gold=gold), when=lambda scene: scene.owns("barracks")),
        ),
    ),
    power(
        N_("Call to Arms"),
        N_(
            "Without Stables, an advisor who gives soldiers gives {more} more. "
            "With Stables, each of rank {rank} or higher gives {soldiers} soldier."
        ),
        _call_to_arms,
    ),
    power(
        N_("Lasting Situation"),
        N_("Last year's card holds again. In year I, draw another."),
        lambda: (),
        repeats_last_year=True,
    ),
    power(
        N_("Fog of War"),
        N_("Each peek at the enemy becomes {tokens} token."),
        lambda tokens=1: Bonus(Quantity.TOKENS_FOR_A_PEEK, tokens),
    ),
    power(
        N_("Pincer Movement"),
        N_(
            "Add a second enemy of this year. "
            "Only the stronger attacks, or the first if they are level: enter that one."
        ),
        lambda: (SharedScript(Moment.BEFORE_ENEMY, _remind), Has(Trait.STRONGER_OF_TWO_ENEMIES)),
    ),
    power(
        N_("Tax Increase"),
        N_("As autumn ends, pay {gold} gold. Each that you lack costs {penalty} VP."),
        _tax,
    ),
    power(
        N_("Royal Fleet"),
        N_("As autumn ends, you may sell up to {wood} wood for {vp} VP each."),
        lambda wood=2, vp=2: Offer(
            Moment.SEASON_END,
            tuple((Stock(wood=n), Stock(vp=vp * n)) for n in range(1, wood + 1)),
            when=in_autumn,
        ),
    ),
    power(
        N_("Military Parade"),
        N_("As autumn ends, the most soldiers earn {vp} VP, shared or not."),
        lambda vp=1: Income(
            Moment.SEASON_OVER, Stock(vp=vp), when=has_most_soldiers, seasons=AUTUMN, by_hand=True
        ),
    ),
    power(
        N_("Sworn Enemies"),
        N_("The strongest victor earns {vp} VP."),
        lambda vp=2: Bonus(Quantity.BEST_ARMY_VP, vp - 1),
    ),
    power(
        N_("Flood"),
        N_(
            "As autumn ends, pay {stone} stone. "
            "Paying only part costs {penalty} VP, and paying none a building."
        ),
        _flood,
    ),
    power(
        N_("Snobbish Advisors"),
        N_("In the seasons, a rolled 6 becomes a 4 and a 5 becomes a 3."),
        lambda: Faces(lambda face: face - 2 if face >= 5 else face),
    ),
    power(
        N_("Unruly Workers"),
        N_("Every building costs {gold} gold more."),
        lambda gold=1: Discount(lambda _building: Stock(gold=-gold)),
    ),
    power(
        N_("The King Is in a Good Mood"),
        N_("The King's reward is {vp} VP."),
        lambda vp=2: Bonus(Quantity.KINGS_REWARD, vp - 1),
    ),
    power(
        N_("The King Is in a Bad Mood"),
        N_("There is no King's reward."),
        lambda: Bonus(Quantity.KINGS_REWARD, -1),
    ),
    power(
        N_("Trade with Neighbouring Realms"),
        N_("As each season ends, you may swap one good for another."),
        lambda: Offer(Moment.SEASON_END, tuple((give, get) for give, get in permutations(bundles(1), 2))),
    ),
)
