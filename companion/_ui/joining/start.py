"""The answers of the form that joins a game, before they become a record's `start`."""

from collections import defaultdict
from dataclasses import dataclass, field

from companion._engine import rules
from companion._engine.box import Row
from companion._engine.cards import Building
from companion._engine.effects import Knack
from companion._engine.header import Header
from companion._engine.position import ALL_SOLDIER_TOKENS, Phase
from companion._engine.refusals import IllegalMove
from companion._engine.stock import COUNTS
from companion._referee.position import doubts
from companion._ui.joining.parts import Keying
from companion._ui.setup.lineup import Chair, Lineup, header_of


@dataclass
class Holding:
    counts: dict[str, int] = field(default_factory=lambda: dict.fromkeys(COUNTS, 0))
    plots: set[tuple[str, int]] = field(default_factory=set)
    """By row and column, so that they stay when a strip is laid over the row."""
    spent: set[int] = field(default_factory=set)
    """The places in the set of soldier tokens that are empty."""
    focus: str = "vp"
    keying: Keying = field(default_factory=Keying)

    def owns(self, building: Building) -> bool:
        return (building.row, building.column) in self.plots

    def toggle(self, line: Row, building: Building) -> None:
        """One tap says how far a row is built. Only left of what cannot fall does a plot go singly."""
        plot, rest = (building.row, building.column), line[building.column :]
        standing = [one for one in rest if self.owns(one)]
        if any(one.has(Knack.INDESTRUCTIBLE) for one in standing) or (self.owns(building) and not standing):
            self.plots ^= {plot}
        else:
            self.plots -= {(one.row, one.column) for one in rest}
            self.plots |= {(one.row, one.column) for one in line[: building.column]}


@dataclass(frozen=True)
class Problem:
    message: str
    step: str
    """The screen on which it can be put right."""
    may_stand: bool = False


class Start:
    """Whatever does not apply at the chosen date, or without its module, is kept but not used."""

    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.year, self.phase = 1, Phase.SPRING
        self.light = False
        self.envoy: Chair | None = None
        self.favoured: Chair | None = None
        self.destiny = ""
        self.past_destiny: list[str] = []
        self.tiles: set[int] = set()
        """The ranks that differ from how the game was set up: laid, or if inverted, gone."""
        self.holdings: dict[Chair, Holding] = defaultdict(Holding)
        self.problem: Problem | None = None
        self.insisted: set[Problem] = set()

    def has_tile(self, rank: int) -> bool:
        return (rank in self.tiles) != (rules.INVERTED_TILES in self.lineup.chosen)

    def header(self) -> Header:
        return header_of(self._fields())

    def check(self) -> Problem | None:
        """The first thing that speaks against this position."""
        if message := self.lineup.problem():
            return Problem(message, "")
        fields = self._fields()
        try:
            header = header_of(fields)
        except IllegalMove as refusal:
            seat = list(fields)[(refusal.line or 1) - 1].partition(" ")[0]
            return Problem(refusal.reason, self._step(seat))
        found = (
            Problem(one.message, self._step(one.seat), True) for one in doubts(header.setup, header.position)
        )
        return next((problem for problem in found if problem not in self.insisted), None)

    def _step(self, seat: str | None) -> str:
        return f"player/{seat}" if any(chair.seat == seat for chair in self.lineup.chairs) else "board"

    def _fields(self) -> dict[str, str]:
        lineup = self.lineup
        fields = lineup.fields() | {"start": f"year {self.year} phase {self.phase.value}"}
        if rules.DESTINY in lineup.chosen:
            fields["past-destiny"] = " ".join(self.past_destiny) if self.year > 1 else ""
            fields["destiny"] = self.destiny if self.phase is not Phase.AID else ""
        if rules.TILES in lineup.chosen:
            fields["tiles"] = " ".join(str(rank) for rank in lineup.box().tiles if self.has_tile(rank))
        for chair in lineup.chairs:
            held = self.holdings[chair]
            has = [f"{count} {n}" for count, n in held.counts.items()]
            has += ["envoy"] * (self.envoy is chair)
            has += ["favour"] * (self.favoured is chair and self.phase is Phase.SPRING)
            fields[f"{chair.seat} has"] = ", ".join(has)
            fields[f"{chair.seat} owns"] = " ".join(
                one.id for line in lineup.sheet(chair) for one in line if held.owns(one)
            )
            if rules.SOLDIER_TOKENS in lineup.chosen:
                left = (token for place, token in enumerate(ALL_SOLDIER_TOKENS) if place not in held.spent)
                fields[f"{chair.seat} soldier-tokens"] = " ".join(map(str, left))
        return fields
