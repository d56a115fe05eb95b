"""The three levels. A weaker one prefers points today to what would bring more of them later."""

from collections.abc import Callable
from dataclasses import dataclass

from companion._rival.network import Network, trained
from companion._rival.outlook import Outlook


@dataclass(frozen=True, eq=False)
class Level:
    patience: float
    """What a VP that is still to come counts, against one in hand."""
    spite: float = 0.0
    network: Callable[[], Network] = trained

    def appraiser(self, outlook: Outlook) -> Callable[[int], float]:
        return self.network().appraiser(outlook, self.patience)


LEVELS = {"easy": Level(0.6), "normal": Level(0.8), "strong": Level(1.0, spite=0.7)}
