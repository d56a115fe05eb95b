"""A session whose game is saved nowhere."""

from collections.abc import Callable
from pathlib import Path

from companion._engine import Match
from companion._rival import decide
from companion._session.rivals import Mind
from companion._session.session import Session
from companion._storage.games import Games, SavedGame
from companion._storage.stored import now


class _Unsaved(Games):
    def save(self, game: SavedGame) -> None:
        self.behind[game.id] = game


class Scratch(Session):
    def __init__(
        self,
        match: Match,
        game_id: str,
        folder: Path,
        on_change: Callable[[], None] = lambda: None,
        mind: Mind = decide,
    ) -> None:
        """On a copy of the match."""
        games = _Unsaved(folder)
        games.save(SavedGame(games.paths, game_id, match.copy(), now()))
        super().__init__(games, game_id, on_change, mind)
