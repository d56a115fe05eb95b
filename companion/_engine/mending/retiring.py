"""A player leaves, and the rest play on."""

from companion._engine.model import rules
from companion._engine.model.dice import NO_DICE
from companion._engine.model.header import FEWEST_PLAYERS
from companion._engine.model.position import Position
from companion._engine.model.refusals import IllegalMove, illegal


def absent(position: Position, seat: str) -> IllegalMove | None:
    if seat not in position.players:
        return illegal("Nobody plays {seat} in this game.", rules.RECORD, seat=seat)
    if seat in position.retired:
        return illegal("{name} has left the game.", rules.RETIRING, name=position.players[seat].name)
    return None


def against_retiring(position: Position, seat: str) -> IllegalMove | None:
    if len(position.order) == FEWEST_PLAYERS and seat in position.order:
        return illegal("Two players must remain. End the game instead.", rules.RETIRING)
    return absent(position, seat)


def retire(position: Position, seat: str) -> None:
    """Their dice stay on the court until the season is over, and earn nothing."""
    position.retired += (seat,)
    position.order = tuple(other for other in position.order if other != seat)
    position.envoy = None if position.envoy == seat else position.envoy
    position.favoured = None if position.favoured == seat else position.favoured
    position.players[seat].dice, position.players[seat].patron = NO_DICE, None
    position.lift(*(piece for piece in position.pieces if piece.seat == seat))
