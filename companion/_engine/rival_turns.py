"""Which entries a rival made by itself, and which it is due to make."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Any

from companion._engine.match import Match
from companion._engine.model.box import Box
from companion._engine.model.effects import Trait
from companion._engine.model.entries import Correction, Entry, HandOver, Move, Roll, RollAgain, Use
from companion._engine.model.header import Header
from companion._engine.model.position import Player
from companion._engine.model.rivals import Rival
from companion._engine.play.questions import Question


def people_asked(question: Question[Any] | None) -> tuple[Player, ...]:
    """The players for whom a person must answer, including rivals whose dice the table rolls."""
    if question is None:
        return ()
    return tuple(
        one for one in question.players if not one.rival or (one.rival.table_dice and question.chance())
    )


def rival_asked(question: Question[Any] | None) -> Player | None:
    """The rival that is due. Rivals answer after the people, so that undo stops at a person's question."""
    return question.player if question and question.players and not people_asked(question) else None


def rivals_behind(header: Header, entries: Iterable[Entry]) -> list[Rival | None]:
    """For each entry, the rival that made it. Corrections, and dice that the table rolls, are people's."""
    seated = {seat: player.rival for seat, player in header.position.players.items()}
    found = []
    for entry in entries:
        if isinstance(entry.plain, HandOver):
            seated[entry.plain.seat] = entry.plain.rival
        rival = seated.get(entry.seat) if isinstance(entry, Move) else None
        rolled_by_the_table = rival and rival.table_dice and _is_a_roll(header.setup.box, entry)
        found.append(None if rolled_by_the_table or isinstance(entry, Correction) else rival)
    return found


def rivals_last_moves(match: Match) -> int:
    """How many entries rivals have made since the last one by a person."""
    last = match.entries[-1] if match.entries else None
    if not (isinstance(last, Move) and match.state.position.players[last.seat].rival):
        return 0
    latest_first = reversed(rivals_behind(match.header, match.entries))
    return len(list(takewhile(bool, latest_first)))


def _is_a_roll(box: Box, entry: Entry) -> bool:
    if isinstance(entry, Use):
        return entry.card in box.buildings and box.buildings[entry.card].has(Trait.OWN_REINFORCEMENTS)
    return isinstance(entry, Roll | RollAgain)
