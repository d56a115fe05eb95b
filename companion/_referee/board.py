"""What a position looks like on the real board: the score track and the decks."""

from dataclasses import dataclass

from companion._engine.model import rules
from companion._engine.model.position import YEARS, Phase, roman
from companion._engine.model.state import State
from companion._i18n import _, listed

TRACK = 60
"""The spaces of the score track. `divmod(vp, TRACK)` gives a disc's laps and its space, below zero too."""


@dataclass(frozen=True)
class Deck:
    name: str
    face_down: int
    note: str = ""


def decks(state: State) -> list[Deck]:
    """The enemy cards, destiny cards and advisor tiles that are still to be drawn."""
    position, scenario = state.position, state.setup.scenario
    fought = position.over and position.phase is Phase.WINTER
    names = [_("Enemy deck"), scenario.name] if scenario and scenario.own_enemy_deck else [_("Enemy deck")]
    found = []
    for number, name in enumerate(names):
        revealed = fought or len(position.enemies) > number
        top = position.year + 1 if revealed else position.year
        note = _("Year {year} on top", year=roman(top)) if top <= YEARS else ""
        found.append(Deck(name, YEARS + 1 - top, note))
    if state.plays_with(rules.DESTINY):
        names = [card.name for card in position.drawn]
        # A joined game may not have been told of the earlier years' cards.
        still_to_draw = position.phase is Phase.AID and not position.destiny
        gone = max(len(names), position.year - 1 if still_to_draw else position.year)
        cards = sum(card.copies for card in state.box.destiny.values())
        note = _("Drawn: {cards}", cards=listed(names)) if names else ""
        found.append(Deck(rules.DESTINY.name, cards - gone, note))
    if state.follows_tiles and not state.plays_with(rules.INVERTED_TILES):
        found.append(Deck(rules.TILES.name, len(state.box.tiles) - len(position.tiles)))
    return found
