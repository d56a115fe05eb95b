"""The engine's verdict on a case, in words."""

from collections.abc import Iterable
from typing import NamedTuple

from companion._engine import Card, Player
from companion._i18n import _
from companion._referee import AskedDice


class Verdict(NamedTuple):
    address: str
    """Of the article that backs it."""
    words: str
    notes: tuple[str, ...] = ()
    hand: AskedDice | None = None
    """For a placement, what "Can I?" is to be filled in with."""

    def for_player(self, player: Player) -> "Verdict":
        return self._replace(words=_("For {name}: {verdict}", name=player.name, verdict=self.words))


def card_texts(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(f"{card.name}: {card.text}" for card in dict.fromkeys(cards))
