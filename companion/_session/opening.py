"""Gives a stored game the session that it needs."""

from companion._rival import decide
from companion._session.autosave import Autosave
from companion._session.chance import ChanceSource
from companion._session.practice import Practice
from companion._session.rivals import Mind
from companion._session.session import Session
from companion._storage import Games


def open_session(games: Games, game_id: str, mind: Mind = decide) -> Session:
    """Open a stored game, which is then saved after each change. Raises Unreadable."""
    autosave = Autosave(games, game_id)
    if autosave.game.match.header.practice:
        return Practice(autosave, mind)
    # The id is random and survives restarts, exports and imports, which makes it a good seed.
    return Session(game_id, autosave.game, ChanceSource(game_id), autosave, mind)
