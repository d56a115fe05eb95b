"""The learned network that values a position, with one hidden layer, and the three levels that use it.

The hidden units are packed side by side into one long integer, so that adding a feature to the whole layer is
a single addition. That is ten times as fast as a list, and gives the same result on every device.
"""

import json
from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

from companion._assets import ASSETS
from companion._rival import features
from companion._rival.features import Features
from companion._rival.holding import SOLDIER, goods_in
from companion._rival.threat import BattleEstimate
from companion._rival.valuation import Strategy, Valuation

WEIGHTS = ASSETS / "rival.json"
UNIT = 1000
"""The file's weights are whole thousandths."""
_BITS, _PER_WEIGHT, _PER_AMOUNT = 30, 4096, 128
"""A unit's width, and the steps in which a weight and an amount are counted. A unit holds up to 1,024 VP."""
_HALF, _FULL = 1 << _BITS - 1, (1 << _BITS) - 1


class _Head:
    """The network for one stage of one year.

    Each unit is already multiplied by the size of its output weight, so the output is the sum of the active
    units, with those of negative weight subtracted.
    """

    def __init__(self, inputs: dict[str, list[int]], output: list[int]) -> None:
        *weights, bias = output
        self._inputs, self._sizes = inputs, [abs(one) * _PER_WEIGHT / UNIT**2 for one in weights]
        self._bias = bias / UNIT
        self._tops = sum(_HALF << _BITS * n for n in range(len(weights)))
        self._against = sum(_FULL << _BITS * n for n, one in enumerate(weights) if one < 0)
        self._feature = cache(self._packed)
        self.part = lru_cache(maxsize=512)(self._sum)
        self._goods = lru_cache(maxsize=512)(lambda goods: self._sum(features.of_the_goods(goods)))
        self._army = lru_cache(maxsize=256)(self._with_soldiers)
        self._recruited = lru_cache(maxsize=256)(self._with_recruits)

    def value_function(self, valuation: Valuation, province: int, scale: float) -> Callable[[int], float]:
        tops, against, of_goods, price = self._tops, self._against, self._goods, valuation.soldier_price
        best_lead = valuation.view.opponents.best_lead
        bias, step = self._bias, 1 / (_PER_WEIGHT * _PER_AMOUNT)
        armies: dict[int, int] = {}

        def value(holding: int) -> float:
            soldiers, recruits = holding >> 32 & 127, goods_in(holding) // price
            army = armies.get(key := soldiers << 8 | recruits)
            if army is None:
                now = valuation.battle(soldiers)
                most = valuation.battle(soldiers + recruits, highest_token=True)
                army = armies[key] = tops + province + self._army(now, best_lead) + self._recruited(most)
            units = army + of_goods(holding % SOLDIER)
            # A unit that is below zero has lost its top bit, and is masked out.
            active = units & tops
            units &= active - (active >> _BITS - 1)
            # The remainder by 2**_BITS - 1 is the sum of the units, as that by 9 is the sum of digits.
            total = (units - 2 * (units & against) + _HALF) % _FULL - _HALF
            return scale * (bias + total * step)

        return value

    def _with_soldiers(self, odds: BattleEstimate, best_lead: int) -> int:
        lead = self.part(features.of_the_lead(odds.lead, best_lead))
        return lead + self._sum(tuple(zip(features.ODDS, odds, strict=False)))

    def _with_recruits(self, odds: BattleEstimate) -> int:
        lead = self.part(features.of_the_most_lead(odds.lead))
        return lead + self._sum(tuple(zip(features.ODDS_AT_MOST, odds, strict=False)))

    def _sum(self, part: Features) -> int:
        return sum([round(amount * _PER_AMOUNT) * self._feature(name) for name, amount in part])

    def _packed(self, name: str) -> int:
        """A feature that training never met counts for nothing."""
        weights = zip(self._inputs.get(name, ()), self._sizes, strict=False)
        return sum(round(weight * size) << _BITS * n for n, (weight, size) in enumerate(weights))


def weights_of(character: str | None) -> Path:
    """The file of a character's own network, or of the one that plays freely."""
    return WEIGHTS.with_stem(f"rival-{character}") if character else WEIGHTS


@cache
def _stored(character: str | None) -> dict[str, Any]:
    return dict(json.loads(weights_of(character).read_text(encoding="utf-8")))


@cache
def _head(character: str | None, number: int) -> _Head:
    return _Head(_stored(character)["inputs"], _stored(character)["heads"][number])


def by_the_network(
    valuation: Valuation, patience: float = 1.0, character: str | None = None
) -> Callable[[int], float]:
    """The `Values` of a network, times `patience`."""
    view = valuation.view
    head = _head(character, features.head_of(view))
    if head not in view.cache:
        view.cache[head] = sum(map(head.part, features.of_the_view(view)))
    province = sum(map(head.part, features.of_the_province(valuation)), view.cache[head])
    return head.value_function(valuation, province, patience)


PATIENCE = {"easy": 0.5, "normal": 1.0, "strong": 1.0}
"""What a VP that is still to come counts at each level, against one in hand."""
STRATEGIES = {
    "easy": Strategy(partial(by_the_network, patience=PATIENCE["easy"]), breadth=2),
    "normal": Strategy(by_the_network, breadth=12),
    "strong": Strategy(by_the_network, blocking=0.7),
}
