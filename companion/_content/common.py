"""What cards of several kinds have in common."""

from collections.abc import Callable
from dataclasses import replace
from inspect import signature
from typing import Any

from companion._engine.model.cards import Building, Effects, Power, Reward, card_id
from companion._engine.model.effects import Bonus, Condition, DiceFact, Effect, Quantity, Scene
from companion._engine.model.position import Phase
from companion._engine.model.stock import Stock
from companion._i18n import N_

SUMMER, AUTUMN = (Phase.SUMMER,), (Phase.AUTUMN,)
LOW_TOTAL = DiceFact(
    N_("{name}: was your final total 9 or less? If not, pass ({card})"), lambda dice: dice.total <= 9
)


def building(place: str, name: str, cost: Stock, vp: int, wording: str, *effects: Effect) -> Building:
    """`place` is like "B1", and a cost is `Stock(gold, wood, stone)`."""
    row, column = place[0], int(place[1])
    return Building(card_id(name), name, wording, effects=effects, row=row, column=column, cost=cost, vp=vp)


def from_one_source(*rows: tuple[Building, ...]) -> tuple[tuple[Building, ...], ...]:
    return tuple(tuple(replace(one, doubtful=True) for one in row) for row in rows)


def power(name: str, wording: str, make: Callable[..., Effects], doubtful: bool = True, **more: Any) -> Power:
    """A governor or a destiny card. The defaults of `make` are its amounts, which a table may correct."""
    printed = {key: parameter.default for key, parameter in signature(make).parameters.items()}
    return Power(card_id(name), name, wording, make=make, doubtful=doubtful, **more).corrected(printed)


def gives(any_goods: int = 0, *, peek: bool = False, **fixed: int) -> Reward:
    return Reward(Stock(**fixed), any_goods, peek=peek)


def strength(amount: int, when: Condition | None = None) -> Bonus:
    return Bonus(Quantity.STRENGTH, amount, when=when)


def in_summer(scene: Scene) -> bool:
    return scene.position.phase is Phase.SUMMER


def in_autumn(scene: Scene) -> bool:
    return scene.position.phase is Phase.AUTUMN


def total_at_most(limit: int) -> Condition:
    return lambda scene: scene.player.rolled.total <= limit


def has_most_soldiers(scene: Scene) -> bool:
    return all(other.stock.soldiers <= scene.player.stock.soldiers for other in scene.opponents)


def has_no_goods(scene: Scene) -> bool:
    return not scene.player.stock.goods
