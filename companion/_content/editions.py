"""What each edition's box holds, and where it differs."""

from companion._content.scenarios import SCENARIOS
from companion._content.tiles import FIVE_PICKS
from companion._engine.model import rules
from companion._engine.model.box import Edition
from companion._i18n import N_

OPTIONS = {
    rules.INVERTED_TILES: rules.TILES,
    FIVE_PICKS: rules.TILES,
    rules.SUDDEN_DEATH: rules.DESTINY,
    rules.SLOW_DEATH: rules.DESTINY,
}

EDITIONS = (
    Edition(
        1,
        enemy_first=True,
        sudden_death=True,
        offers=(*rules.MODULES[:5], rules.BIDDING),
        marks=N_(
            "No governor cards in the box, and 17 building tokens a colour. Its expansion came separately."
        ),
        strips_after_governors=True,
        titles={
            "stables": N_("Stable"),
            "makeshift-defenses": N_("Improvised Defenses"),
            "recruiting-office": N_("Recruiting Center"),
            "bazaar": N_("Traveling Market"),
            "stakewall": N_("Small Palisade"),
        },
    ),
    Edition(
        2,
        enemy_first=False,
        sudden_death=False,
        offers=(*rules.MODULES, *SCENARIOS, rules.INVERTED_TILES, FIVE_PICKS, rules.SUDDEN_DEATH),
        marks=N_("Province sheets with a blue and a red side. The box has destiny cards and advisor tiles."),
    ),
    Edition(
        3,
        enemy_first=False,
        sudden_death=False,
        offers=(rules.EXTRA_ROWS, rules.GOVERNORS, rules.SOLDIER_TOKENS),
        marks=N_("Soldiers are pieces worth 1, 3 and 5. The box has governor cards, but no destiny cards."),
    ),
)
