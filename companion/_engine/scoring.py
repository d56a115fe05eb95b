"""The end of the game: last points, ranks and tie-breaks."""

from dataclasses import dataclass
from enum import Enum, auto

from companion._engine.effects import Quantity
from companion._engine.events import Ended
from companion._engine.position import Player, Position
from companion._engine.stock import Stock
from companion._engine.table import Table


class Decider(Enum):
    POINTS = auto()
    GOODS = auto()
    BUILDINGS = auto()
    NOTHING = auto()


@dataclass(frozen=True)
class Standing:
    rank: int
    player: Player
    decider: Decider
    """The last thing that had to be compared to fix this rank."""


def score_the_end(table: Table) -> None:
    """Pays what is due and not yet paid, so a correction after the last winter is scored too."""
    ended = next(i for i, event in enumerate(table.events) if isinstance(event, Ended))
    for player in table.position.in_turn_order():
        due = dict(table.bonuses(player, Quantity.FINAL_VP))
        for card in table.cards_of(player):
            paid = sum(e.change.vp for e in table.events[ended:] if e.seat == player.seat and e.rule is card)
            table.give(player, Stock(vp=due.get(card, 0) - paid), card)


def standings(position: Position) -> list[Standing]:
    """Best first; players who share a rank stay in seat order."""
    merit = {seat: (p.stock.vp, p.stock.goods, len(p.buildings)) for seat, p in position.players.items()}
    result = []
    for seat in sorted(merit, key=merit.__getitem__, reverse=True):
        others = [other for rival, other in merit.items() if rival != seat]
        level = sum(any(other[:depth] == merit[seat][:depth] for other in others) for depth in (1, 2, 3))
        rank = 1 + sum(other > merit[seat] for other in others)
        result.append(Standing(rank, position.players[seat], list(Decider)[level]))
    return result


def winners(position: Position) -> list[Player]:
    return (
        [standing.player for standing in standings(position) if standing.rank == 1] if position.over else []
    )
