"""What gives a rival its character: a liking for the buildings of its plan."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from companion._rival.features import name_of_row
from companion._rival.network import by_the_network
from companion._rival.valuation import Valuation, Values


class Taste(NamedTuple):
    rows: dict[str, tuple[float, ...]]
    """By letter and column, the VP that a building is worth to the character beyond its true value."""
    similar_row: str
    """The row of the expansion that is most like the plan."""
    own_network: bool = False
    """A plan far from free play needs a network that was trained with these likings, to prepare for it."""


TASTES = {
    "diplomat": Taste({"F": (0.5, 1, 1.5, 2)}, "strip A"),
    "farmer": Taste({"C": (1, 2, 3, 2)}, "row A", own_network=True),
    "bishop": Taste({"B": (0, 0, 1, 7)}, "strip G", own_network=True),
    "warlord": Taste({"E": (0.3, 0.5, 1, 2.5), "D": (0, 0.3, 0.7, 2.5)}, "row G", own_network=True),
}
_SIMILAR_LIKINGS = (0.7,) * 4


@cache
def in_character(character: str, patience: float) -> Values:
    """The network's values with the character's likings. `patience` is that of its level."""
    taste = TASTES[character]

    def with_likings(valuation: Valuation) -> Callable[[int], float]:
        view, liked = valuation.view, 0.0
        for row in view.player.sheet:
            similar = name_of_row(row, row in view.state.box.strips) == taste.similar_row
            likings = zip(row, _SIMILAR_LIKINGS if similar else taste.rows.get(row[0].row, ()), strict=False)
            liked += sum(liking for building, liking in likings if building in valuation.buildings)
        value = by_the_network(valuation, patience, character if taste.own_network else None)
        return lambda holding: value(holding) + liked

    return with_likings
