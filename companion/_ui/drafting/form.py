"""The state behind a screen in which a position is entered: its draft, its players, and its file."""

from collections.abc import Callable
from copy import deepcopy
from typing import ClassVar, ParamSpec
from zlib import crc32

import flet as ft

from companion._engine import person_of
from companion._i18n import _
from companion._record import write_record
from companion._referee import Draft
from companion._setup import Chair, Lineup
from companion._storage import StoredDraft, cause_of, load_draft, save_draft
from companion._ui.shell.controller import Controller
from companion._ui.shell.window import Window
from companion._ui.widgets.buttons import button
from companion._ui.widgets.words import warned

P = ParamSpec("P")


class DraftForm:
    """A position that is being entered, kept in a file so that it survives a restart.

    A subclass calls `resume` once it is set up, and its screen calls `save` before each drawing.
    Without a game, `lineup` says who plays and with what. A form that nobody has changed leaves no file.
    """

    name: ClassVar[str]
    """The name of its file."""
    keeps_renamed: ClassVar[bool] = True
    """Whether a player's entries are kept when their name is replaced by another."""

    def __init__(self, window: Window, draft: Draft, lineup: Lineup | None = None, source: str = "") -> None:
        self.window, self.draft, self.lineup, self.source = window, draft, lineup, source
        self.subject = ""
        """Stored with the draft, for a subclass to use."""
        self.cleared: Draft | None = None
        """What "Start afresh" took away, so that it can be brought back."""
        game = window.controller
        boardless = game and not game.session.at_a_real_board
        self._folder = None if window.guest or boardless else window.folder
        self._failure = ""
        self._seating = self._seats_and_people()
        self._stored = self._snapshot()

    def resume(self) -> None:
        """Take up the stored draft, unless it was filled in from something else."""
        stored = self._folder and load_draft(self._folder, self.name)
        if not stored or stored.source != self.source:
            return
        self.draft, self.subject = deepcopy(stored.draft), stored.subject
        if self.lineup and (header := stored.header()):
            fresh, self.lineup = self.lineup, Lineup.of(header)
            self.lineup.played = fresh.played
            # The table's own cards are kept in the settings, and may have changed since.
            self.lineup.choices.corrections = fresh.choices.corrections
            self.lineup.choices.blanks = fresh.choices.blanks
        self._seating, self._stored = self._seats_and_people(), stored

    def save(self) -> None:
        """Write the draft if it has changed. A failure shows in `warnings`, and the next call tries again."""
        if (snapshot := self._snapshot()) != self._stored and self._write(snapshot):
            self._stored = snapshot

    def discard(self) -> None:
        """Delete the file, once the form has done its job."""
        self._write(None)
        self._stored = self._snapshot()

    def reset(self) -> None:
        """Forget the form, so that its screen fills in a new one."""
        self.discard()
        self.window.state.pop(type(self))

    def editing(self, change: Callable[P, object]) -> Callable[P, None]:
        """Wrap a change to the form as the action of a key."""
        return self.window.redrawing(change)

    def warnings(self) -> list[ft.Control]:
        words = _("This form is lost if you close the app: {cause}.", cause=self._failure)
        return warned(words if self._failure else "")

    def follow_names(self) -> set[str]:
        """Move entries to the seat that their player has in the lineup. Return the seats that got none."""
        before, now = self._seating, self._seats_and_people()
        seat_of = {person: seat for seat, person in now.values() if person}
        moves = {seat: seat_of[person] for seat, person in before.values() if person in seat_of}
        # Whoever was not found by name keeps their chair's entries, unless another player has taken them.
        for chair in before.keys() & now.keys():
            (old_seat, person), (seat, _person) = before[chair], now[chair]
            if (self.keeps_renamed or not person) and old_seat not in moves and seat not in moves.values():
                moves[old_seat] = seat
        for draft in filter(None, (self.draft, self.cleared)):
            draft.reseat(moves)
        self._seating = now
        return {seat for seat, _person in now.values()} - set(moves.values())

    def afresh_button(self) -> list[ft.Control]:
        """The key that empties the form, or brings all back while it is still empty."""
        if not self.draft.is_empty:
            return [button(_("Start afresh"), self.editing(self.clear))]
        return [button(_("Bring the answers back"), self.editing(self.bring_back))] if self.cleared else []

    def clear(self) -> None:
        self.cleared, self.draft = self.draft, Draft()

    def bring_back(self) -> None:
        self.draft, self.cleared = self.cleared or self.draft, None

    def _seats_and_people(self) -> dict[Chair, tuple[str, str]]:
        chairs = self.lineup.chairs if self.lineup else ()
        return {chair: (chair.seat, person_of(chair.name) if chair.named else "") for chair in chairs}

    def _snapshot(self) -> StoredDraft:
        set_up = self.lineup.header(dealt=False).lines() if self.lineup else []
        return StoredDraft(self.draft.entered(), set_up, self.source, self.subject)

    def _write(self, stored: StoredDraft | None) -> bool:
        try:
            if self._folder:
                save_draft(self._folder, self.name, stored)
            self._failure = ""
        except OSError as error:
            self._failure = cause_of(error)
        return not self._failure


def source_of(window: Window) -> str:
    """A checksum of what a calculator starts from: the open game as it stands, or else the last table."""
    if window.controller:
        return game_checksum(window.controller)
    settings = window.settings
    return _checksum(repr((settings.players, settings.edition, settings.chosen, settings.corrections)))


def game_checksum(controller: Controller) -> str:
    return _checksum(controller.session.id + write_record(controller.match))


def _checksum(words: str) -> str:
    return f"{crc32(words.encode()):08x}"
