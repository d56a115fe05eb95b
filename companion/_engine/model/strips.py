"""Who may keep which strip at set-up.

A record is not held to these limits: it tells what a table did, and the format has always accepted more.
"""

from collections.abc import Iterable

from companion._engine.model import rules
from companion._engine.model.refusals import IllegalMove, illegal

STRIPS_EACH = STRIP_COPIES = 2


def against_strip(letter: str, name: str, own: Iterable[str], kept: Iterable[str]) -> IllegalMove | None:
    """For a player who has the letters `own`, at a table where everyone's together are `kept`."""
    if len(list(own)) >= STRIPS_EACH:
        return illegal("{name} already has two strips.", rules.STRIPS, name=name)
    if list(kept).count(letter) >= STRIP_COPIES:
        return illegal("Both copies of strip {letter} are taken.", rules.STRIPS, letter=letter)
    return None
