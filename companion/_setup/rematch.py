"""The header of a rematch: a new game with the players and the set-up of an earlier one."""

import random
from dataclasses import replace

from companion._content import BOX
from companion._engine import EXPANSION, Header, Player, Position, Tracking, rules
from companion._record import read_header


def knows_the_deal(header: Header) -> bool:
    """Whether the header names all governors and strips. A scored or joined game may lack some."""
    modules, players = header.setup.modules, header.position.players.values()
    if rules.GOVERNORS in modules and not all(player.governor for player in players):
        return False
    return not ({rules.STRIPS, EXPANSION} & {*modules} and header.tracking is Tracking.SCORE)


def rematch_of(header: Header) -> Header:
    """The same people, seats, box and cards, from set-up and in a turn order that is drawn anew."""
    players = {
        seat: Player(seat, player.name, sheet=player.sheet, governor=player.governor, rival=player.rival)
        for seat, player in header.position.players.items()
    }
    order = tuple(random.sample(list(players), len(players)))
    tracking = Tracking.FULL if header.tracking is Tracking.SCORE else header.tracking
    setup = replace(header.setup, modules=tuple(one for one in header.setup.modules if one is not EXPANSION))
    fresh = replace(header, setup=setup, position=Position(players, order), joined=False, tracking=tracking)
    # The reader hands out what set-up gives, such as the soldier tokens.
    return read_header(enumerate(fresh.lines()[1:], 1), 1, BOX)
