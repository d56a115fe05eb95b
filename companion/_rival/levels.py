"""The three levels. They differ in how far they see past a rule of thumb."""

from collections.abc import Callable
from dataclasses import dataclass

from companion._engine.model.position import YEARS
from companion._rival.features import head_of
from companion._rival.holding import goods_in, soldiers_in
from companion._rival.network import LARGEST_ARMY, Network, levy, trained
from companion._rival.outlook import POINTS, Outlook, Stage


def rule_of_thumb(outlook: Outlook) -> Callable[[int], float]:
    """Goods and buildings are good while there is time to use them, and winter matters as it nears."""
    view = outlook.view
    left = 1 - (head_of(view) + 2) / (YEARS * len(Stage) + 1)
    autumn = view.stage >= Stage.AUTUMN_BUILT
    good = 0.1 if autumn and view.year == YEARS else 0.7
    fear = 1.0 if autumn else 0.1 * (view.stage // 2 + 1)
    powers = sum(max(0.5, 1.3 * one.cost.goods - one.vp) for one in outlook.standing) * min(1, 1.5 * left)
    battles: dict[int, float] = {}

    def value(holding: int) -> float:
        soldiers, most = min(LARGEST_ARMY, soldiers_in(holding)), levy(outlook, holding)
        if (key := soldiers * 16 + most) not in battles:
            price = good * outlook.soldier_price
            battles[key] = max(
                fear * POINTS * outlook.odds(n).points - price * (n - soldiers)
                for n in range(soldiers, most + 1)
            )
        means = goods_in(holding) + 0.5 * (holding >> 24 & 127) + 0.2 * soldiers + outlook.envoy
        return powers + battles[key] + good * means

    return value


@dataclass(frozen=True)
class Level:
    foresight: float
    """How much of its judgement is the network's. The rest is the rule of thumb's."""
    spite: float = 0.0
    network: Callable[[], Network] = trained

    def appraiser(self, outlook: Outlook) -> Callable[[int], float]:
        foresight, learned = self.foresight, self.network().appraiser(outlook)
        if foresight == 1:
            return learned
        thumb = rule_of_thumb(outlook)
        return lambda holding: (1 - foresight) * thumb(holding) + foresight * learned(holding)


LEVELS = {"easy": Level(0.2), "normal": Level(0.6), "strong": Level(1.0, spite=0.7)}
