"""A seat that the app plays. The rules treat it like any other."""

from typing import NamedTuple

from companion._engine.model.box import Row
from companion._engine.model.cards import Building
from companion._engine.model.messages import Message
from companion._i18n import NP_

LEVELS = {
    "easy": Message(NP_("level", "Easy")),
    "normal": Message(NP_("level", "Normal")),
    "strong": Message(NP_("level", "Strong")),
}
TABLE_DICE = "table-dice"


class Character(NamedTuple):
    """A way to play that the table can see coming."""

    title: Message
    plan: tuple[tuple[str, int], ...]
    """The row and the column of each building that it aims at, its main aim first."""

    def aims(self, sheet: tuple[Row, ...]) -> list[Building]:
        """The plan's buildings on this sheet. A strip's building stands in for the one that it covers."""
        rows = {row[0].row: row for row in sheet}
        return [rows[letter][column - 1] for letter, column in self.plan]


CHARACTERS = {
    "diplomat": Character(Message(NP_("character", "Diplomat")), (("F", 4),)),
    "farmer": Character(Message(NP_("character", "Farmer")), (("C", 3), ("C", 4))),
    "bishop": Character(Message(NP_("character", "Bishop")), (("B", 4),)),
    "warlord": Character(Message(NP_("character", "Warlord")), (("E", 4), ("D", 4))),
}


class Rival(NamedTuple):
    level: str
    table_dice: bool = False
    """Whether a person rolls its dice."""
    character: str | None = None
    """One of `CHARACTERS`. Without one it plays freely."""

    def __str__(self) -> str:
        words = (self.level, self.character, TABLE_DICE if self.table_dice else None)
        return " ".join(word for word in words if word)


def level_name(level: str) -> str:
    return str(LEVELS[level])
