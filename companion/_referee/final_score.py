"""Scoring a game that was played without the app: which facts can still matter, and what follows from them.

No card is named here. Those that score at the end are found by their effects, and a count is asked for only
if trying it low and high changes what the engine pays.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from companion._content import BOX
from companion._engine import rules
from companion._engine.cards import Building, Card
from companion._engine.effects import Knack, Quantity
from companion._engine.events import Event
from companion._engine.header import Header
from companion._engine.header_reader import read_header
from companion._engine.match import Match
from companion._engine.position import YEARS, Phase, Player, Position
from companion._engine.scoring import Decider, paid_at_the_end, standings
from companion._engine.stock import MOST
from companion._engine.table import Table
from companion._engine.year import sudden_death


class Kind(Enum):
    SCORE = auto()
    EARLY_END = auto()
    HOLDERS = auto()
    TOKENS = auto()
    GOODS = auto()
    BUILDINGS = auto()


@dataclass(frozen=True)
class Fact:
    kind: Kind
    about: str = ""
    """A seat, or for HOLDERS a card's address."""
    for_a_tie: bool = field(default=False, compare=False)


EARLY_END = Fact(Kind.EARLY_END)


@dataclass
class Answers:
    """One that no longer matters is kept, but not used."""

    numbers: dict[Fact, int] = field(default_factory=dict)
    """Scores, counts, and 1 for an early end."""
    holders: dict[str, tuple[str, ...]] = field(default_factory=dict)
    tokens: dict[str, tuple[int, ...]] = field(default_factory=dict)

    def __contains__(self, fact: Fact) -> bool:
        if fact.kind is Kind.HOLDERS:
            return fact.about in self.holders
        return fact.about in self.tokens if fact.kind is Kind.TOKENS else fact in self.numbers

    @classmethod
    def of(cls, match: Match) -> "Answers":
        """As if that game ended now."""
        answers, position = cls(), match.table.position
        answers.numbers[EARLY_END] = position.over and (position.year, position.phase) < (YEARS, Phase.WINTER)
        for seat, player in position.players.items():
            paid = sum(event.change.vp for event in last_points(match, seat))
            answers.numbers[Fact(Kind.SCORE, seat)] = player.stock.vp - paid
            answers.numbers[Fact(Kind.BUILDINGS, seat)] = player.building_count
            if player.goods_known:
                answers.numbers[Fact(Kind.GOODS, seat)] = player.stock.goods
            answers.tokens[seat] = player.soldier_tokens
        for card in Tally(match.header, answers).cards():
            answers.holders[card.address] = tuple(
                seat for seat, player in position.players.items() if card in match.table.cards_of(player)
            )
        return answers


def last_points(match: Match, seat: str) -> list[Event]:
    """What the end of the game paid this player."""
    return [event for event in paid_at_the_end(match.table) if event.seat == seat and event.change.vp]


class Tally:
    """`facts` are those that matter, up to the first that is `open`. With none open, `match` is final."""

    def __init__(self, header: Header, answers: Answers) -> None:
        self.setup, self.answers = header.setup, answers
        self.players = {seat: Player(seat, one.name) for seat, one in header.position.players.items()}
        self._seated = Position(self.players, tuple(self.players))
        bare = Header(self.setup, self._seated, corrections=header.corrections)
        self._lines = [*bare.lines()[1:], "start: end", "tracking: score"]
        self.facts: list[Fact] = []
        self.open: Fact | None = None
        for fact in self._what_matters():
            if fact not in answers:
                self.open = fact
                break
            self.facts.append(fact)

    @property
    def match(self) -> Match:
        return self._played(self._known())

    @property
    def ended_early(self) -> bool:
        return EARLY_END in self.facts and bool(self.answers.numbers[EARLY_END])

    def cards(self) -> list[Card]:
        """Those in play that score at the end."""
        box, modules = self.setup.box, self.setup.modules
        rows = box.sheet(extra_rows=rules.EXTRA_ROWS in modules, strips="")
        if rules.STRIPS in modules:
            rows += tuple(strip for strip in box.strips if any(row[0].row == strip[0].row for row in rows))
        cards: list[Card] = [building for row in rows for building in row]
        if rules.GOVERNORS in modules:
            cards += [one for one in box.governors.values() if one.fewest_players <= len(self.players)]
        return [card for card in cards if card.has(Quantity.FINAL_VP, Quantity.LAST_VP)]

    def card(self, fact: Fact) -> Card:
        return next(card for card in self.cards() if card.address == fact.about)

    def holders(self, fact: Fact) -> tuple[str, ...]:
        return tuple(seat for seat in self.players if seat in self.answers.holders.get(fact.about, ()))

    def held_by(self, seat: str) -> list[Card]:
        asked = (fact for fact in self.facts if fact.kind is Kind.HOLDERS)
        return [self.card(fact) for fact in asked if seat in self.holders(fact)]

    def give(self, fact: Fact, seats: tuple[str, ...]) -> None:
        """Nobody has two governors, so a new one takes the place of the old."""
        if not isinstance(self.card(fact), Building):
            for other in (card.address for card in self.cards() if not isinstance(card, Building)):
                if set(seats) & set(self.answers.holders.get(other, ())):
                    self.answers.holders[other] = ()
        self.answers.holders[fact.about] = seats

    def choices(self, fact: Fact) -> range:
        """Of a count. A building stands on all those to its left."""
        if fact.kind is Kind.GOODS:
            return range(MOST + 1)
        sheet = self.setup.box.sheet(extra_rows=rules.EXTRA_ROWS in self.setup.modules, strips="")
        least = sum(card.column for card in self.held_by(fact.about) if isinstance(card, Building))
        return range(least, sum(map(len, sheet)) + 1)

    def _what_matters(self) -> Iterator[Fact]:
        """Each fact has been answered by the time that the next is worked out."""
        seats, setup = list(self.players), self.setup
        yield from (Fact(Kind.SCORE, seat) for seat in seats)
        cards = self.cards()
        # A game that ends as a year begins has had that year's last word already.
        sudden = sudden_death(Table(setup, self._seated))
        forfeit = [one for one in cards if sudden and not one.has(Quantity.FINAL_VP)]
        with_tokens = rules.SOLDIER_TOKENS in setup.modules
        may_end = rules.DESTINY in setup.modules and any(
            one.has(Knack.ENDS_THE_GAME) for one in setup.box.destiny.values()
        )
        if may_end and (with_tokens or forfeit):
            yield EARLY_END
        yield from (
            Fact(Kind.HOLDERS, one.address) for one in cards if not (self.ended_early and one in forfeit)
        )
        yield from (Fact(Kind.TOKENS, seat) for seat in seats if with_tokens)
        holders = [seat for seat in seats if self.held_by(seat)]
        # Holders first: their own count may settle the matter for everyone else.
        counts = [
            Fact(kind, seat)
            for seat in dict.fromkeys(holders + seats if holders else ())
            for kind in (Kind.GOODS, Kind.BUILDINGS)
        ]
        for fact in counts:
            if self._changes_the_score(fact, counts):
                yield from self._asking(fact)
        for kind, settled in (
            (Kind.GOODS, {Decider.POINTS}),
            (Kind.BUILDINGS, {Decider.POINTS, Decider.GOODS}),
        ):
            for standing in standings(self.match.table.position):
                fact = Fact(kind, standing.player.seat, for_a_tie=True)
                if standing.decider not in settled and fact not in self.facts:
                    yield from self._asking(fact)

    def _asking(self, fact: Fact) -> Iterator[Fact]:
        """A count that a later answer has made impossible is asked again."""
        if self.answers.numbers.get(fact) not in self.choices(fact):
            self.answers.numbers.pop(fact, None)
        yield fact

    def _changes_the_score(self, fact: Fact, counts: list[Fact]) -> bool:
        def paid(own: int, others: int) -> list[list[int]]:
            numbers = {one: self.choices(one)[own if one == fact else others] for one in counts}
            match = self._played(numbers | self._known())
            return [[event.change.vp for event in last_points(match, seat)] for seat in self.players]

        return any(paid(0, others) != paid(-1, others) for others in (0, -1))

    def _known(self) -> dict[Fact, int]:
        return {fact: n for fact, n in self.answers.numbers.items() if fact in self.facts}

    def _played(self, numbers: Mapping[Fact, int]) -> Match:
        lines = list(self._lines)
        words = {Kind.SCORE: "vp", Kind.GOODS: "goods", Kind.BUILDINGS: "buildings"}
        for seat in self.players:
            held = self.held_by(seat)
            owned = [card for card in held if isinstance(card, Building)]
            strips = [strip[0].row for strip in self.setup.box.strips if set(strip) & set(owned)]
            has = (f"{words[fact.kind]} {n}" for fact, n in numbers.items() if fact.about == seat)
            lines += [
                f"{seat} has: {', '.join(has)}",
                f"{seat} owns: {' '.join(card.id for card in owned)}",
                f"{seat} strips: {' '.join(strips)}",
                f"{seat} governor: {' '.join(card.id for card in held if card not in owned)}",
            ]
            if rules.SOLDIER_TOKENS in self.setup.modules:
                lines.append(
                    f"{seat} soldier-tokens: {' '.join(map(str, self.answers.tokens.get(seat, ())))}"
                )
        return Match(read_header(enumerate(lines, 1), 1, BOX))
