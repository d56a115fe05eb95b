"""Undo and Redo in a session, where a person's step comes and goes with the app's moves after it.

`kept` is always the number of entries up to and including the last one that a person made.
"""

from collections.abc import Sequence
from contextlib import suppress

from companion._engine import Correction, Entry, IllegalMove, rival_asked
from companion._session.commands import Accepted
from companion._storage import UndoableGame


def undo(game: UndoableGame, kept: int) -> Accepted:
    """Take back the last step by a person, with all that the app has entered since."""
    if not (kept or game.rewrites):
        return Accepted()
    while len(game.match.entries) > kept and not game.undoes_rewrite:
        game.undo()
    later_games = game.rewrites[-1].cards if game.undoes_rewrite else None
    game.undo()
    return Accepted(later_games=later_games)


def redo(game: UndoableGame) -> Accepted:
    """Bring back one step, and the rivals' moves after it as far as they still hold."""
    replayed = game.redo()
    with suppress(IllegalMove):
        while rival_asked(game.match.question) and (entry := game.next_redo):
            if isinstance(entry, Correction):
                break
            game.redo()
    return Accepted(replayed)


def last_step_by_a_person(game: UndoableGame, kept: int) -> Sequence[Entry]:
    """The person's entries that `undo` would take back. Empty if there are none, or if that is a rewrite."""
    if not kept or (game.rewrites and game.rewrites[-1].entries >= kept):
        return ()
    first = kept - 1
    while first in game.joined:
        first -= 1
    return game.match.entries[first:kept]
