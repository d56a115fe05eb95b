"""The province sheet. A cost is `Stock(gold, wood, stone)`."""

from companion._engine.cards import Building, card_id
from companion._engine.effects import (
    Bonus,
    Discount,
    Effect,
    Income,
    Moment,
    Offer,
    Quantity,
    Reroll,
    Scene,
    Shift,
    WinsDraws,
)
from companion._engine.position import Phase
from companion._engine.stock import GOODS, NOTHING, Stock
from companion._i18n import N_


def _building(place: str, name: str, cost: Stock, vp: int, wording: str, *effects: Effect) -> Building:
    return Building(card_id(name), name, wording, effects, place[0], int(place[1]), cost, vp)


def _strength(amount: int) -> Bonus:
    return Bonus(Quantity.STRENGTH, amount)


def _strength_against(kind: str, amount: int, otherwise: int = 0) -> Bonus:
    def strength(scene: Scene) -> int:
        enemy = scene.position.enemy
        return amount if enemy and enemy.id == kind else otherwise

    return Bonus(Quantity.STRENGTH, strength)


_ROW_B = (
    _building(
        "B1", N_("Statue"), Stock(2, 0, 0), 3,
        N_("Once a season, when all your dice match, you may reroll one."),
        Reroll(one_die=True, when=lambda scene: scene.player.dice.all_alike),
    ),
    _building(
        "B2", N_("Chapel"), Stock(3, 0, 1), 5,
        N_("Once a season, on a total of 7 or less, you may reroll all dice."),
        Reroll(when=lambda scene: scene.player.dice.total <= 7),
    ),
    _building(
        "B3", N_("Church"), Stock(3, 1, 2), 7,
        N_("Strength +1 against Demons only."),
        _strength_against("demons", 1),
    ),
    _building(
        "B4", N_("Cathedral"), Stock(5, 0, 3), 9,
        N_("When the game ends, each pair of goods is worth 1 VP."),
        Bonus(Quantity.FINAL_VP, lambda scene: scene.player.stock.goods // 2),
    ),
)  # fmt: skip

_ROW_C = (
    _building(
        "C1", N_("Inn"), Stock(1, 1, 0), 0,
        N_("A +2 token as each summer ends."),
        Income(Moment.SEASON_END, Stock(tokens=1), when=lambda scene: scene.position.phase is Phase.SUMMER),
    ),
    _building(
        "C2", N_("Market"), Stock(2, 2, 0), 1,
        N_("Once a season, a group of dice may count as 1 more or 1 less."),
        Shift((-1, 1)),
    ),
    _building(
        "C3", N_("Farms"), Stock(2, 3, 1), 2,
        N_("A white die every season. Strength −1."),
        Bonus(Quantity.WHITE_DICE, 1),
        _strength(-1),
    ),
    _building(
        "C4", N_("Merchants' Guild"), Stock(3, 1, 2), 4,
        N_("1 gold every season, before the roll."),
        Income(Moment.SEASON_START, Stock(gold=1)),
    ),
)  # fmt: skip

_ROW_D = (
    _building("D1", N_("Guard Tower"), Stock(1, 0, 1), 1, N_("Strength +1."), _strength(1)),
    _building("D2", N_("Blacksmith"), Stock(1, 2, 0), 2, N_("Strength +1."), _strength(1)),
    _building(
        "D3", N_("Barracks"), Stock(2, 2, 1), 4,
        N_("Recruiting costs one good a soldier."),
        Bonus(Quantity.SOLDIER_PRICE, -1),
    ),
    _building("D4", N_("Wizards' Guild"), Stock(3, 2, 2), 6, N_("Strength +2."), _strength(2)),
)  # fmt: skip

_ROW_E = (
    _building(
        "E1", N_("Palisade"), Stock(0, 2, 0), 0,
        N_("Strength +1, or +2 against Zombies."),
        _strength_against("zombies", 2, otherwise=1),
    ),
    _building(
        "E2", N_("Stables"), Stock(1, 1, 1), 2,
        N_("An advisor who gives soldiers gives one more."),
        Bonus(Quantity.ADVISOR_SOLDIERS, 1),
    ),
    _building(
        "E3", N_("Stone Wall"), Stock(2, 0, 2), 2,
        N_("Strength +1, and a draw is a victory."),
        _strength(1),
        WinsDraws(),
    ),
    _building(
        "E4", N_("Fortress"), Stock(3, 0, 2), 4,
        N_("Strength +1, and 1 more VP for a victory."),
        _strength(1),
        Income(Moment.VICTORY, Stock(vp=1)),
    ),
)  # fmt: skip

_ROW_F = (
    _building(
        "F1", N_("Barricade"), Stock(0, 1, 0), 0,
        N_("Strength +1 against Goblins only."),
        _strength_against("goblins", 1),
    ),
    _building(
        "F2", N_("Crane"), Stock(0, 1, 1), 1,
        N_("Columns III and IV cost 1 gold less."),
        Discount(lambda building: Stock(gold=1) if building.column >= 3 else NOTHING),
    ),
    _building(
        "F3", N_("Town Hall"), Stock(2, 1, 1), 2,
        N_("As each season ends, one good or token may buy 1 VP."),
        Offer(Moment.SEASON_END, (*GOODS, "tokens"), Stock(vp=1)),
    ),
    _building(
        "F4", N_("Embassy"), Stock(2, 2, 2), 4,
        N_("1 VP as each season ends."),
        Income(Moment.SEASON_END, Stock(vp=1)),
    ),
)  # fmt: skip

SHEET = (_ROW_B, _ROW_C, _ROW_D, _ROW_E, _ROW_F)
