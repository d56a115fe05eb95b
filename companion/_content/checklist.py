"""What is laid out before a game. Each step has the name of a picture, and its words."""

from collections.abc import Iterable

from companion._engine.model.rules import Rule
from companion._i18n import N_

_ALWAYS = (
    ("counts/gold", N_("Goods, +2 tokens and white dice lie ready as the supply.")),
    ("seasons/spring", N_("Markers stand on year I and phase 1, the envoy on phase 5.")),
    ("enemies/goblins", N_("One unseen enemy card of each year lies on phase 8, year I on top.")),
    ("buildings/inn", N_("Everyone has a province sheet, three dice and building tokens.")),
    ("counts/vp", N_("Everyone starts with 0 points and 0 soldiers, and has a disc in the turn order.")),
)
_TWO_PLAYERS = ("shields/neutral", N_("Five dice in unused colours are at hand for blocking advisors."))
_BY_CHOICE = {
    "rows": ("buildings/sawmill", N_("Everyone uses the province sheet with seven rows.")),
    "destiny": ("seasons/summer", N_("The destiny cards are shuffled, face down.")),
    "soldier-tokens": ("counts/soldiers", N_("Everyone has their six soldier tokens.")),
    "tiles": ("advisors/jester", N_("The advisor tiles are shuffled, or all on the court if inverted.")),
    "goblin-valley": ("enemies/orcs", N_("A second enemy deck, made the same way, lies on the valley.")),
    "demanding-capital": ("counts/crown", N_("Three growth tokens for each player lie on the capital.")),
}


def checklist(players: int, chosen: Iterable[Rule]) -> list[tuple[str, str]]:
    """`chosen` are the modules, the options and the scenario."""
    extras = [_BY_CHOICE[choice.id] for choice in chosen if choice.id in _BY_CHOICE]
    return [*_ALWAYS, *[_TWO_PLAYERS] * (players == 2), *extras]
