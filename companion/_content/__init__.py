"""The cards: their facts and effects, collected in `BOX`. The engine itself names no card.

There is a module for each kind of card. `buildings.py` has the simplest, and `common.py` the helpers that
declare them. What an effect can do is in the engine's `model/effects.py`.
"""

from companion._content.advisors import ADVISORS, COURT_ROWS
from companion._content.buildings import EXTRA_ROWS, SHEET, STRIPS
from companion._content.checklist import checklist_for
from companion._content.common import Pictured
from companion._content.destiny import DESTINY
from companion._content.editions import EDITIONS, OPTIONS
from companion._content.enemies import ENEMIES
from companion._content.governors import GOVERNORS
from companion._content.scenarios import GROUPS, SCENARIOS
from companion._content.tiles import TILES
from companion._engine.model.box import Box

BOX = Box(
    editions={edition.number: edition for edition in EDITIONS},
    advisors={advisor.rank: advisor for advisor in ADVISORS},
    rows=SHEET,
    extra_rows=EXTRA_ROWS,
    strips=STRIPS,
    enemies=ENEMIES,
    governors={card.id: card for card in GOVERNORS},
    destiny={card.id: card for card in DESTINY},
    tiles={tile.rank: tile for tile in TILES},
    scenarios={scenario.id: scenario for scenario in SCENARIOS},
    options=OPTIONS,
)
