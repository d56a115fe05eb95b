"""The levels. `easy` prefers points today to more of them later, and only `strong` reads others' plans."""

from collections.abc import Callable
from dataclasses import dataclass, field

from companion._rival.network import Network, trained
from companion._rival.outlook import Outlook


@dataclass(frozen=True)
class Level:
    patience: float
    """What a VP that is still to come counts, against one in hand."""
    spite: float | None = field(default=None, compare=False)
    """Levels that differ only in this value all positions alike, and share what they have worked out."""
    network: Callable[[], Network] = trained

    def appraiser(self, outlook: Outlook) -> Callable[[int], float]:
        return self.network().appraiser(outlook, self.patience)


LEVELS = {"easy": Level(0.65), "normal": Level(1.0), "strong": Level(1.0, spite=0.7)}
