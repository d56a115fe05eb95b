"""The learned part of a position's value: a network with one hidden layer, in plain Python."""

import json
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from pathlib import Path

from companion._assets import ASSETS
from companion._rival import features
from companion._rival.features import Features
from companion._rival.holding import SOLDIER, goods_in, soldiers_in
from companion._rival.outlook import Odds, Outlook

WEIGHTS = ASSETS / "rival.json"
UNIT = 1000
"""The file holds whole thousandths."""
LARGEST_ARMY = 14
Vector = list[float]


def levy(outlook: Outlook, holding: int) -> int:
    return min(LARGEST_ARMY, soldiers_in(holding) + goods_in(holding) // outlook.soldier_price)


class Network:
    """The hidden layer's input is a sum over parts of the position, and each part's sum is kept."""

    def __init__(self, path: Path) -> None:
        stored = json.loads(path.read_text(encoding="utf-8"))
        self._inputs: dict[str, Vector] = {
            name: [n / UNIT for n in row] for name, row in stored["inputs"].items()
        }
        self._heads: list[Vector] = [[n / UNIT for n in row] for row in stored["heads"]]
        """Each ends with its bias."""
        self._zero = [0.0] * (len(self._heads[0]) - 1)
        self._part = lru_cache(maxsize=2048)(lambda part: self._plus(self._zero, part))
        self._goods: dict[int, Vector] = {}

    def appraiser(self, outlook: Outlook) -> Callable[[int], float]:
        view = outlook.view
        if self not in view.kept:
            view.kept[self] = self._sum(self._zero, features.of_the_view(view))
        province = self._sum(view.kept[self], features.of_the_province(outlook))
        head = self._heads[features.head_of(view)]
        armies: dict[int, Vector] = {}
        levies: dict[int, Vector] = {}

        def value(holding: int) -> float:
            soldiers, most = min(LARGEST_ARMY, soldiers_in(holding)), levy(outlook, holding)
            if soldiers not in armies:
                odds = outlook.odds(soldiers)
                lead = self._part(features.of_the_lead(odds.lead, view.opponents.best_lead))
                armies[soldiers] = self._with_odds(province, lead, features.ODDS, odds)
            if most not in levies:
                odds = outlook.odds(most)
                lead = self._part(features.of_the_levy(odds.lead))
                levies[most] = self._with_odds(self._zero, lead, features.ODDS_AT_MOST, odds)
            army, levied, goods = armies[soldiers], levies[most], self._of_goods(holding % SOLDIER)
            total = head[-1]
            for a, b, c, weight in zip(army, levied, goods, head, strict=False):
                if (unit := a + b + c) > 0.0:
                    total += unit * weight
            return total

        return value

    def _with_odds(self, start: Vector, lead: Vector, names: tuple[str, ...], odds: Odds) -> Vector:
        victory, defeat, points, _lead = odds
        won, lost, worth = (self._inputs[name] for name in names)
        return [
            a + b + victory * c + defeat * d + points * e
            for a, b, c, d, e in zip(start, lead, won, lost, worth, strict=True)
        ]

    def _of_goods(self, goods: int) -> Vector:
        if (found := self._goods.get(goods)) is None:
            if len(self._goods) > 2048:
                self._goods = {}
            found = self._goods[goods] = self._plus(self._zero, features.of_the_goods(goods))
        return found

    def _sum(self, start: Vector, parts: Iterable[Features]) -> Vector:
        return list(map(sum, zip(start, *map(self._part, parts), strict=True)))

    def _plus(self, start: Vector, part: Features) -> Vector:
        total = start
        for name, amount in part:
            # A feature that training never met counts for nothing.
            if amount and (weights := self._inputs.get(name)):
                total = [a + amount * weight for a, weight in zip(total, weights, strict=True)]
        return total


@cache
def trained() -> Network:
    return Network(WEIGHTS)
