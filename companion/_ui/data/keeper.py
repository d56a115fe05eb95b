"""Keeps one open game and its file in step."""

from collections.abc import Callable

from companion._i18n import _
from companion._storage.document import Unreadable
from companion._storage.games import Games


class Keeper:
    def __init__(self, games: Games, game_id: str, redraw: Callable[[], None]) -> None:
        self._games, self._redraw = games, redraw
        self.game = games.open(game_id)
        self.unsaved: str | None = None
        """Why the last save failed."""

    def change(self, change: Callable[[], object]) -> str | None:
        """Makes the change and saves it. If another window was first, takes up its game and says so."""
        try:
            if self.game.is_outdated():
                self.game = self._games.open(self.game.id)
                return _("This game has moved on in another window. Here it is as it stands now.")
        except Unreadable:
            # The game in memory is then the only good copy. Play goes on, and it is saved anew.
            pass
        change()
        self.save()
        return None

    def save(self) -> None:
        try:
            self.game.save()
            self.unsaved = None
        except OSError as error:
            self.unsaved = error.strerror or str(error)
        self._redraw()
