"""What is laid out before a game. Each step has the name of a picture, and its words."""

from collections.abc import Collection

from companion._engine.model import rules
from companion._engine.model.rules import Rule
from companion._i18n import N_

_SUPPLY = (
    ("counts/gold", N_("Gold, wood, stone, +2 tokens and the white dice lie ready as the supply.")),
    ("seasons/spring", N_("Markers stand on year I and phase 1, the envoy on phase 5.")),
)
_WHITE_DICE = ("signs/dice", N_("The white dice lie ready."))
_ENEMIES = ("enemies/goblins", N_("One unseen enemy card of each year lies on phase 8, year I on top."))
_TURN_ORDER = N_("Everyone has one marker in the turn order.")
_DISCS = N_("Everyone's three discs stand on 0 points, on 0 soldiers and in the turn order.")
# By edition: the sheet with five rows, the one with seven, a player's pieces, and their markers.
_BY_EDITION = {
    1: (
        N_("Everyone has the base game's province sheet, with five rows."),
        N_("Everyone has the expansion's province sheet, with seven rows."),
        N_("Everyone has three dice and 17 building tokens in their colour."),
        _DISCS,
    ),
    2: (
        N_("Everyone's province sheet lies blue side up, with five rows."),
        N_("Everyone's province sheet lies red side up, with seven rows."),
        N_("Everyone has three dice and 24 building tokens in their colour."),
        _DISCS,
    ),
    3: (
        N_("Everyone's province sheet shows the side with five rows."),
        N_("Everyone's province sheet shows its back, with seven rows."),
        N_("Everyone has three dice and 24 building tokens in their colour."),
        N_("Everyone's two markers stand on 0 points and in the turn order. The soldiers lie in the supply."),
    ),
}
_TWO_PLAYERS = ("shields/neutral", N_("Five dice in unused colours are at hand for blocking advisors."))
_RIVALS = ("counts/strength", N_("A rival needs only its dice. The app keeps its province."))
_BY_CHOICE = {
    "strips": ("buildings/bridge", N_("Each strip that is used covers the row with its letter.")),
    "governors": ("advisors/duchess", N_("Everyone's governor lies face up beside their sheet.")),
    "destiny": ("seasons/summer", N_("The destiny cards are shuffled, face down.")),
    "soldier-tokens": ("counts/soldiers", N_("Everyone has their six soldier tokens: 0, 1, 1, 2, 3 and 4.")),
    "tiles": ("advisors/jester", N_("The 16 advisor tiles are shuffled, face down.")),
    "inverted-tiles": ("advisors/jester", N_("All 16 advisor tiles lie on their advisors.")),
    "goblin-valley": ("enemies/orcs", N_("A second enemy deck, made the same way, lies on the valley.")),
    "demanding-capital": ("counts/crown", N_("Three growth tokens for each player lie on the capital.")),
    "shifting-alliances": ("counts/crown", N_("The scenario's sheet lies beside the board.")),
    "wheel-and-deal": ("counts/crown", N_("The scenario's sheet lies beside the board.")),
}


def checklist_for(
    edition: int, players: int, chosen: Collection[Rule], *, rivals: bool, bank: bool
) -> list[tuple[str, str]]:
    """The steps for these modules, options and scenario. With the app as `bank`, they lay out no goods."""
    small, large, pieces, markers = _BY_EDITION[edition]
    own = [
        ("buildings/inn", large if rules.EXTRA_ROWS in chosen else small),
        ("shields/red", pieces),
        ("counts/vp", _TURN_ORDER if bank else markers),
    ]
    if rivals:
        own.append(_RIVALS)
    if players == 2:
        own.append(_TWO_PLAYERS)
    # An option's step has its module's picture, and so replaces that step.
    extras = dict(_BY_CHOICE[choice.id] for choice in chosen if choice.id in _BY_CHOICE)
    supply = [_WHITE_DICE] if bank else _SUPPLY
    return [*supply, _ENEMIES, *own, *extras.items()]
