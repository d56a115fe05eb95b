"""The answers of the form that joins a game, before they become a record's `start`."""

from collections import defaultdict
from dataclasses import dataclass, field

from companion._engine import (
    ALL_SOLDIER_TOKENS,
    COUNTS,
    Building,
    Card,
    Header,
    IllegalMove,
    Phase,
    PieceQuestion,
    Row,
    State,
    Tracking,
    piece_questions,
    rules,
)
from companion._history.names import person_of
from companion._referee.position import built_up_to, doubts, missing, patrons_due
from companion._ui.setup.lineup import Chair, Lineup, header_of
from companion._ui.widgets.counts import known_counts
from companion._ui.widgets.form_parts import Keying


@dataclass
class Holding:
    counts: dict[str, int] = field(default_factory=lambda: dict.fromkeys(COUNTS, 0))
    plots: set[tuple[str, int]] = field(default_factory=set)
    """By row and column, so that they stay when a strip is laid over the row."""
    spent: set[int] = field(default_factory=set)
    """The places in the set of soldier tokens that are empty."""
    patron: str = ""
    focus: str = "vp"
    keying: Keying = field(default_factory=Keying)

    def owns(self, building: Building) -> bool:
        return (building.row, building.column) in self.plots

    def toggle(self, line: Row, building: Building) -> None:
        built = built_up_to(line, {one for one in line if self.owns(one)}, building)
        self.plots -= {(one.row, one.column) for one in line}
        self.plots |= {(one.row, one.column) for one in built}


@dataclass(frozen=True)
class Problem:
    message: str
    step: str
    """The screen on which it can be put right."""
    field: str = ""
    may_stand: bool = False


class Start:
    """Whatever does not apply at the chosen date, or without its module, is kept but not used."""

    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.year, self.phase = 1, Phase.SPRING

        self.envoy: Chair | None = None
        self.favoured: Chair | None = None
        self.destiny = ""
        self.past_destiny: list[str] = []
        self.tiles: set[int] = set()
        """The ranks that differ from how the game was set up: laid, or if inverted, gone."""
        self.holdings: dict[Chair, Holding] = defaultdict(Holding)
        self._laid: dict[tuple[str, Chair | None], list[int]] = {}
        self.problem: Problem | None = None
        self.game_id = ""
        """Once the game has been joined."""
        self.insisted: set[Problem] = set()
        self._people: dict[str, Chair] = {}

    def follow_names(self) -> None:
        """A name that moves to another line takes its chair along, and so all that was said of it."""
        chairs = self.lineup.chairs
        for n, now in enumerate(chairs):
            if (own := self._people.get(person_of(now.name))) and own in chairs:
                chairs[chairs.index(own)], chairs[n] = now, own
                own.seat, own.typed, now.seat, now.typed = now.seat, now.typed, own.seat, own.typed
        self._people = {person_of(chair.name): chair for chair in chairs if chair.named}

    @property
    def counts(self) -> tuple[str, ...]:
        return known_counts(self.lineup.header(dealt=False).position)

    def has_tile(self, rank: int) -> bool:
        return (rank in self.tiles) != (rules.INVERTED_TILES in self.lineup.chosen)

    def header(self) -> Header:
        header = header_of(self._fields())
        for asked in piece_questions(State(header.setup, header.position)):
            header.position.lay(*asked.pieces(self.answer(asked)))
        return header

    def piece_questions(self) -> tuple[State, list[PieceQuestion]]:
        """The questions about pieces, of which there are none while the position contradicts itself."""
        try:
            header = header_of(self._fields())
        except IllegalMove:
            header = self.lineup.header(dealt=False)
            return State(header.setup, header.position), []
        state = State(header.setup, header.position)
        return state, piece_questions(state)

    def answer(self, asked: PieceQuestion) -> list[int]:
        given = self._laid.get(self._key(asked), asked.usual)
        return [kind for kind in given if kind < len(asked.kinds)][-asked.most :]

    def lay(self, asked: PieceQuestion, answer: list[int]) -> None:
        self._laid[self._key(asked)] = answer

    def patrons(self) -> tuple[Card, ...]:

        return patrons_due(self.lineup.header(dealt=False).setup, self.phase)

    def _key(self, asked: PieceQuestion) -> tuple[str, Chair | None]:
        chair = next((one for one in self.lineup.chairs if one.seat == asked.seat), None)
        return asked.field, chair

    def check(self) -> Problem | None:
        """The first thing that speaks against this position."""
        if message := self.lineup.problem():
            return Problem(message, "")
        fields = self._fields()
        try:
            header = self.header()
        except IllegalMove as refusal:
            seat, _space, key = list(fields)[(refusal.line or 1) - 1].rpartition(" ")
            return Problem(refusal.reason, self._step(seat), key.removeprefix("past-"))
        found = list(doubts(header.setup, header.position))
        found += [
            doubt for asked in self.piece_questions()[1] for doubt in missing(asked, self.answer(asked))
        ]
        problems = (Problem(one.message, self._step(one.seat), one.field, may_stand=True) for one in found)
        return next((problem for problem in problems if problem not in self.insisted), None)

    def _step(self, seat: str | None) -> str:
        return f"player/{seat}" if any(chair.seat == seat for chair in self.lineup.chairs) else "board"

    def _fields(self) -> dict[str, str]:
        lineup, counts = self.lineup, self.counts
        fields = lineup.fields() | {"start": f"year {self.year} phase {self.phase.value}"}
        if rules.DESTINY in lineup.chosen:
            fields["past-destiny"] = " ".join(self.past_destiny) if self.year > 1 else ""
            fields["destiny"] = self.destiny if self.phase.cards_drawn else ""
        if rules.TILES in lineup.chosen and lineup.tracking is not Tracking.LIGHT:
            fields["tiles"] = " ".join(str(rank) for rank in lineup.box().tiles if self.has_tile(rank))
        for chair in lineup.chairs:
            held = self.holdings[chair]
            has = [f"{count} {n}" for count, n in held.counts.items() if count in counts]
            has += ["envoy"] * (self.envoy is chair)
            has += ["favour"] * (self.favoured is chair and self.phase.has_favour)
            fields[f"{chair.seat} has"] = ", ".join(has)
            fields[f"{chair.seat} owns"] = " ".join(
                one.id for line in lineup.sheet(chair) for one in line if held.owns(one)
            )
            fields[f"{chair.seat} patron"] = held.patron if held.patron and self.patrons() else ""
            if rules.SOLDIER_TOKENS in lineup.chosen:
                left = (token for place, token in enumerate(ALL_SOLDIER_TOKENS) if place not in held.spent)
                fields[f"{chair.seat} soldier-tokens"] = " ".join(map(str, left))
        return fields
