"""Who may keep which strip at set-up.

A record is not held to these limits: it tells what a table did, and the format has always accepted more.
"""

from collections.abc import Iterable

from companion._engine.model import rules
from companion._engine.model.messages import Message
from companion._engine.model.refusals import IllegalMove

_FOR_EACH_PLAYER = _COPIES = 2


def against_strip(letter: str, name: str, own: Iterable[str], kept: Iterable[str]) -> IllegalMove | None:
    """For a player who has the letters `own`, at a table where everyone's together are `kept`."""
    if len(list(own)) >= _FOR_EACH_PLAYER:
        return IllegalMove(Message("{name} already has two strips.", name=name), rules.STRIPS)
    if list(kept).count(letter) >= _COPIES:
        return IllegalMove(Message("Both copies of strip {letter} are taken.", letter=letter), rules.STRIPS)
    return None
