"""A game as its file holds it, checked against a schema but not replayed."""

import re
import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any

from companion._engine import SEATS, YEARS, Phase, illegal, rules, storable
from companion._record import as_record
from companion._storage.changes import DATE, NOTE, PLAY, Changes, Facts, fingerprint, read_lineage
from companion._storage.disk.schema import CONVERTER, between, clamped_time, from_json, to_json, written_time
from companion._storage.ids import NAMELESS, Log, log_of, original_id, uuid_for
from companion._storage.undoing import Snapshot, Undone, UndoneEntry

TABLE = "game"
LONGEST_NOTE = 20_000
_NAME_LINE = re.compile(rf"^({'|'.join(SEATS)}):(.*)", re.MULTILINE)


class Dated(StrEnum):
    """How much of a game's start is known."""

    BY_TIME = "time"
    BY_DAY = "day"
    BY_IMPORT = "import"
    """Its record had no date, so the time of the import stands in."""


@dataclass
class _PlayerSummarySchema:
    """Light tracking leaves goods and tokens unknown."""

    name: str
    vp: int | None
    gold: int | None
    wood: int | None
    stone: int | None
    tokens: int | None
    soldiers: int | None
    envoy: bool
    buildings: list[str]
    goods: int | None = None
    governor: str | None = None
    rival: str | None = None
    rank: Annotated[int, between(1, len(SEATS))] | None = None
    character: str | None = None


@dataclass
class _SummarySchema:
    """The keys of a summary that the app reads back."""

    year: Annotated[int, between(1, YEARS)]
    phase: Annotated[int, between(1, len(Phase))]
    over: bool
    order: list[str]
    winners: list[str]
    players: dict[str, _PlayerSummarySchema]
    abandoned: bool = False


def _checked_summary(summary: dict[str, Any]) -> dict[str, Any]:
    """Checks it against the schema, and keeps it as the JSON that `Game.summary` gives."""
    known = CONVERTER.structure(summary, _SummarySchema)
    if not known.players or not {*known.winners} <= {*known.players} == {*known.order} <= {*SEATS}:
        raise ValueError(known.players)
    if known.over and known.year == 1:
        # Older files name winners for a game that ended before its first winter.
        return {**summary, "winners": [], "abandoned": True}
    if bool(known.winners) != (known.over and not known.abandoned):
        raise ValueError(known.winners)
    return summary


@dataclass(frozen=True)
class Score:
    """One player's standing, as the game's summary has it."""

    seat: str
    name: str
    vp: int | None
    won: bool
    rival: bool = False


@dataclass(frozen=True)
class WhatIf:
    """Where a practice game has branched off a finished game."""

    real_id: str
    seat: str
    """The one that the person plays."""
    entries: Annotated[int, between(0)]
    """How many it began with. Undo stops there."""


@dataclass(frozen=True)
class Stored:
    """The fields of a game's file. docs/saving.md explains them."""

    id: str
    revision: str
    """Empty for a game that has never been saved."""
    started: datetime
    updated: datetime
    finished: datetime | None
    seconds: Annotated[float, between(0)] | None
    note: str
    header: list[str]
    entries: list[str]
    summary: Annotated[dict[str, Any], _checked_summary]
    positions: list[tuple[Annotated[int, between(0)], str]]
    rewrites: list[Snapshot]
    undone: list[Undone]
    former: list[str]
    passes: list[str] = field(default_factory=list)
    joined: list[int] = field(default_factory=list)
    dated: Dated = Dated.BY_TIME
    changes: Changes = field(default_factory=Changes)
    versions: list["Stored"] = field(default_factory=list)
    """Imported copies that contradict this one. They count for nothing until the user chooses."""
    seed: str = ""
    """The secret from which a practice game's dice and cards follow. No export holds it."""
    recorded: str = ""
    """For a practice game that was imported or is a what-if: the record whose dice and cards come again."""
    what_if: WhatIf | None = None
    deleted: bool = False
    """Not written to the file: the folder that holds the file tells it."""

    @property
    def record(self) -> str:
        return as_record(self.header, self.entries)

    @property
    def over(self) -> bool:
        return bool(self.summary["over"])

    @property
    def year(self) -> int:
        return int(self.summary["year"])

    @property
    def phase(self) -> Phase:
        return Phase(self.summary["phase"])

    @property
    def scores(self) -> list[Score]:
        """Winners first."""
        scores = (
            Score(seat, player["name"], player["vp"], seat in self.summary["winners"], "rival" in player)
            for seat, player in self.summary["players"].items()
        )
        return sorted(scores, key=lambda score: (score.won, score.vp or 0), reverse=True)

    @property
    def practice(self) -> bool:
        return "practice: yes" in self.header

    @property
    def on_the_table(self) -> bool:
        """Whether it is one of the group's unfinished games, which the home screen may offer."""
        return not (self.over or self.practice)

    @property
    def day(self) -> date:
        return self.started.astimezone().date()

    @property
    def nameless(self) -> bool:
        """Whether it came from a record without an id, so that its id is made up."""
        return self.id.startswith(f"{NAMELESS}-")

    @cached_property
    def log(self) -> Log | None:
        """Where it was imported from, if it is an old play."""
        return log_of(self.id)

    @property
    def only_scored(self) -> bool:
        return "tracking: score" in self.header

    @cached_property
    def uuid(self) -> str:
        return uuid_for(self.id)

    @cached_property
    def original_id(self) -> str:
        return original_id(self.id)

    @cached_property
    def names(self) -> dict[str, str]:
        """By seat. The header decides, as it does when the game is opened."""
        written = dict(_NAME_LINE.findall("\n".join(self.header)))
        players = self.summary["players"]
        return {seat: " ".join(written.get(seat, player["name"]).split()) for seat, player in players.items()}

    @cached_property
    def facts(self) -> Facts:
        """What an import compares two copies of a game by."""
        dates = {Dated.BY_TIME: written_time(self.started), Dated.BY_DAY: str(self.day)}
        # Mail programs change white space, so a note's does not count.
        note = " ".join(self.note.split())
        return {PLAY: play_of(self.record), **self.names, NOTE: note, DATE: dates.get(self.dated, "")}

    def seeded(self, seed: str) -> "Stored":
        """A practice game that goes on from this seed, and keeps the dice and cards that it has had."""
        return replace(self, seed=seed, recorded=self.recorded if self.what_if else self.record)

    def revised(self) -> "Stored":
        """With a new revision, by which other windows notice that the file has been written."""
        return replace(self, revision=secrets.token_hex(6))

    def without_secrets(self) -> "Stored":
        return replace(self, seed="", versions=[*map(Stored.without_secrets, self.versions)])

    def changed_to(self, new: "Stored") -> "Stored":
        """`new`, with this game's values noted in its changes wherever it has others."""
        return replace(new, changes=self.changes.after(self.facts, new.facts))

    def renamed(self, names: Mapping[str, str]) -> "Stored":
        """With other names in some seats. No rule reads a name, so nothing is replayed.

        A record on the undo stack that has an even older name keeps it, for undo to bring back.
        """
        new = {
            (seat, old): f"{seat}: {names[seat]}"
            for seat, old in self.names.items()
            if names.get(seat, old) != old
        }
        if not new:
            return self

        def rename(record: str) -> str:
            return _NAME_LINE.sub(lambda line: new.get((line[1], " ".join(line[2].split())), line[0]), record)

        players = {
            seat: player | {"name": names.get(seat, player["name"])}
            for seat, player in self.summary["players"].items()
        }
        return replace(
            self,
            header=[*map(rename, self.header)],
            summary=self.summary | {"players": players},
            positions=[(played, rename(header)) for played, header in self.positions],
            rewrites=[replace(step, record=rename(step.record)) for step in self.rewrites],
            undone=[
                step if isinstance(step, UndoneEntry) else replace(step, record=rename(step.record))
                for step in self.undone
            ],
        )

    def moved_to(self, started: datetime) -> "Stored":
        """The game with another start, and with its end moved by as much."""
        if not self.finished or started == self.started:
            return replace(self, started=started)
        finished = clamped_time(started + max(self.finished - self.started, timedelta()))
        return replace(
            self, started=started, finished=finished, updated=finished if self.over else self.updated
        )

    def fields(self) -> dict[str, Any]:
        """As JSON values."""
        return {name: value for name, value in to_json(self).items() if name != "deleted"}


# cattrs does not resolve the forward reference by itself.
_VERSIONS = list["Stored"]
CONVERTER.register_structure_hook_func(
    lambda kind: kind == _VERSIONS, lambda games, _kind: CONVERTER.structure(games, list[Stored])
)
CONVERTER.register_unstructure_hook_func(
    lambda kind: kind == _VERSIONS, lambda games: [*map(Stored.fields, games)]
)


def read_stored(game_id: str, fields: Mapping[str, Any]) -> Stored:
    """Raises Damaged unless the fields fit the schema."""
    game = from_json(Stored, {**fields, "id": game_id, "deleted": False})
    return game if "changes" in fields else _upgraded(game, str(fields.get("lineage", "")))


def _upgraded(game: Stored, lineage: str) -> Stored:
    """Fills in `dated` and `changes` for a file from an older release, which has a lineage or nothing."""
    if lineage_is_undated(lineage, game) if lineage else game.nameless and game.started == game.updated:
        game = replace(game, dated=Dated.BY_IMPORT)
    elif game.nameless and game.started.astimezone(UTC).time() == datetime.min.time():
        game = replace(game, dated=Dated.BY_DAY)
    return replace(game, changes=Changes(read_lineage(lineage, game.facts))) if lineage else game


def lineage_is_undated(lineage: str, game: Stored) -> bool:
    """Whether an older release's lineage says that the game's start is only the time of its import."""
    return bool(re.search(rf"\bdate=\d+\.{fingerprint(written_time(game.started))} @0(?! \w*@)", lineage))


def checked_note(note: str) -> str:
    """A note from a file. Raises IllegalMove if it is too long, because a note is never cut."""
    if len(note) > LONGEST_NOTE:
        raise illegal("A note can have up to {most} characters.", rules.RECORD, most=LONGEST_NOTE)
    return storable(note)


def play_of(record: str) -> str:
    """A record without its names."""
    header, _blank, entries = record.partition("\n\n")
    return _NAME_LINE.sub(r"\1", header.strip()) + "\n\n" + entries


def now() -> datetime:
    """To the millisecond, as a file holds it."""
    moment = datetime.fromtimestamp(time.time(), UTC)
    return moment.replace(microsecond=moment.microsecond // 1000 * 1000)
