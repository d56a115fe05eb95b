"""A seat that the app plays. The rules treat it like any other."""

from typing import NamedTuple

from companion._engine.model.messages import Message
from companion._i18n import NP_

LEVELS = {
    "easy": Message(NP_("level", "Easy")),
    "normal": Message(NP_("level", "Normal")),
    "strong": Message(NP_("level", "Strong")),
}
TABLE_DICE = "table-dice"


class Rival(NamedTuple):
    level: str
    table_dice: bool = False
    """Whether a person rolls its dice."""

    def __str__(self) -> str:
        return f"{self.level} {TABLE_DICE}" if self.table_dice else self.level


def level_name(level: str) -> str:
    return str(LEVELS[level])
