"""What is in the box: each card's facts and effect, in one place."""

from companion._content.advisors import ADVISORS
from companion._content.buildings import SHEET
from companion._content.enemies import ENEMIES
from companion._engine.cards import Box, Edition

_EDITIONS = (Edition(1, enemy_first=True), Edition(2, enemy_first=False), Edition(3, enemy_first=False))

BOX = Box(
    editions={edition.number: edition for edition in _EDITIONS},
    advisors={advisor.rank: advisor for advisor in ADVISORS},
    sheet=SHEET,
    enemies=ENEMIES,
)
