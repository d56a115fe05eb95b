"""The one game that all windows of a shared table hold together."""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from companion._engine.position import SEATS
from companion._sharing.party import Party, Phone
from companion._sharing.tokens import FaceDown
from companion._storage.document import Unreadable
from companion._storage.games import Games
from companion._storage.settings import load_settings
from companion._ui.data.keeper import Keeper


class Attendee(Protocol):
    @property
    def phone(self) -> Phone | None: ...

    def attend(self) -> None: ...

    def within(self, action: Callable[[], object]) -> None: ...


class LiveTable:
    def __init__(self, party: Party) -> None:
        self.party = party
        self.keeper: Keeper | None = None
        self.face_down = FaceDown()
        self.roll_for_me = load_settings(party.folder).roll_for_me
        self._windows: list[Attendee] = []
        """Those that are connected."""
        if party.game_id:
            with suppress(Unreadable):
                self.keeper = self.keep(Games(party.folder), party.game_id)

    def keep(self, games: Games, game_id: str) -> Keeper:
        if self.keeper and self.keeper.game.id == game_id:
            return self.keeper
        return Keeper(games, game_id, self.changed)

    def lay(self, keeper: Keeper | None, *, new_key: bool = False) -> None:
        """Puts a game on the table. A phone keeps its seat if the same person sits there again."""
        before, after = _names(self.keeper), _names(keeper)
        self.keeper, self.party.game_id = keeper, keeper.game.id if keeper else None
        if new_key:
            self.party.change_key()
        self.party.free(*(seat for seat in SEATS if before.get(seat) != after.get(seat)))
        self.changed()

    def look_at_the_file(self) -> None:
        """The host's other screens rename players and delete games behind the keeper's back."""
        if keeper := self.keeper:
            if not keeper.unsaved and not keeper.game.path.exists():
                self.lay(None, new_key=bool(self.party.phones))
            elif keeper.catch_up():
                self.changed()

    def is_present(self, phone: Phone | None) -> bool:
        return phone is not None and any(window.phone is phone for window in self._windows)

    def join(self, window: Attendee) -> None:
        if window not in self._windows:
            self._windows.append(window)
        self.changed()

    def leave(self, window: Attendee) -> None:
        if window in self._windows:
            self._windows.remove(window)
            self.changed()

    def changed(self) -> None:
        for window in [*self._windows]:
            try:
                window.within(window.attend)
            except Exception:
                # One phone's fault must not keep the news from the others.
                logging.exception("A window could not follow the table")


def _names(keeper: Keeper | None) -> dict[str, str]:
    players = keeper.game.match.table.position.players if keeper else {}
    return {seat: player.name for seat, player in players.items()}
