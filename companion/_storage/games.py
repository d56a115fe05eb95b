"""The saved games: each is its record, with what was undone and a summary for the lists."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from companion._content import BOX
from companion._engine.entries import Adjust, Entry
from companion._engine.header import Header
from companion._engine.match import Match
from companion._engine.notation import read_entry
from companion._engine.position import SEATS, YEARS, Phase
from companion._engine.record import read_record, write_record
from companion._engine.refusals import IllegalMove
from companion._engine.summary import summarise
from companion._i18n import _
from companion._storage.document import Unreadable, damaged, read_document, write_document

_TABLE = "game"


@dataclass(frozen=True)
class Score:
    seat: str
    name: str
    vp: int
    won: bool


@dataclass(frozen=True)
class Listing:
    """What a list shows of a game, without replaying it."""

    id: str
    updated: datetime
    year: int
    phase: Phase
    over: bool
    scores: tuple[Score, ...]


@dataclass
class SavedGame:
    """A game and its file. Call `save` after each change."""

    path: Path
    match: Match
    started: str
    undone: list[Entry] = field(default_factory=list)
    """What redo would play, the next one last."""
    revision: str = ""

    @property
    def id(self) -> str:
        return self.path.stem

    def play(self, entry: Entry) -> None:
        self.match.play(entry)
        if self.undone[-1:] == [entry]:
            self.undone.pop()
        # People undo in order to correct a count, and then want the later entries back.
        elif not isinstance(entry, Adjust):
            self.undone.clear()

    def undo(self) -> None:
        if entry := self.match.undo():
            self.undone.append(entry)

    def redo(self) -> None:
        if self.undone:
            self.play(self.undone[-1])

    def rewrite(self, match: Match) -> None:
        self.match = match
        self.undone.clear()

    def correct_card(self, key: str, amounts: Mapping[str, int]) -> None:
        """Replays the game with the card as it really is, or raises if an entry would then not stand."""
        header = self.match.header
        corrections = {**header.corrections, key: {**header.corrections.get(key, {}), **amounts}}
        lines = [*replace(header, corrections=corrections).lines(), *map(str, self.match.entries)]
        self.match = read_record("\n".join(lines), BOX)

    def is_outdated(self) -> bool:
        """Whether another window has saved this game since this one did."""
        document = read_document(self.path, _TABLE)
        return document is not None and document.get("revision") != self.revision

    def save(self) -> None:
        revision = secrets.token_hex(4)
        fields = {
            "revision": revision,
            "started": self.started,
            "updated": _now(),
            "record": write_record(self.match).split("\n")[:-1],
            "undone": [str(entry) for entry in self.undone],
            "summary": summarise(self.match.table),
        }
        write_document(self.path, _TABLE, fields)
        self.revision = revision


class Games:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "games"

    def start(self, header: Header) -> SavedGame:
        game_id = f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"
        game = SavedGame(self._folder / f"{game_id}.json", Match(header), started=_now())
        game.save()
        return game

    def open(self, game_id: str) -> SavedGame:
        # The id comes from the address bar, so it must not be able to name another folder.
        path = self._folder / f"{game_id}.json"
        document = read_document(path, _TABLE) if re.fullmatch(r"[\w\- ()]{1,100}", game_id) else None
        if document is None:
            raise Unreadable(_("There is no such game."))
        try:
            match = read_record("\n".join(document["record"]), BOX)
            undone = [read_entry(line) for line in document["undone"]]
            return SavedGame(path, match, document["started"], undone, document["revision"])
        except IllegalMove as refusal:
            raise Unreadable(str(refusal)) from refusal
        except (KeyError, TypeError, AttributeError) as error:
            raise damaged() from error

    def list(self) -> tuple[list[Listing], dict[str, str]]:
        """The games, last played first, and for each file that cannot be read, why."""
        listings, unreadable = [], {}
        for path in self._folder.glob("*.json"):
            try:
                if document := read_document(path, _TABLE):
                    listings.append(_listing(path.stem, document))
            except Unreadable as error:
                unreadable[path.name] = str(error)
        return sorted(listings, key=lambda listing: listing.updated, reverse=True), unreadable


def _listing(game_id: str, document: dict[str, Any]) -> Listing:
    try:
        summary = document["summary"]
        scores = [
            Score(seat, str(player["name"]), int(player["vp"]), seat in summary["winners"])
            for seat, player in summary["players"].items()
        ]
        scores.sort(key=lambda score: (score.won, score.vp), reverse=True)
        if not 1 <= summary["year"] <= YEARS or any(score.seat not in SEATS for score in scores):
            raise damaged()
        updated = datetime.fromisoformat(document["updated"]).astimezone()
        return Listing(
            game_id, updated, summary["year"], Phase(summary["phase"]), summary["over"], tuple(scores)
        )
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise damaged() from error


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")
