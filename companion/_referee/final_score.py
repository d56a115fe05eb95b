"""Final scoring from a draft: which facts can still change the result, and the game that follows from them.

No card is named here. Those that score at the end are found by their effects, and a count is asked for only
if trying it low and high changes what the engine pays.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from companion._engine.match import Match
from companion._engine.model import rules
from companion._engine.model.cards import Building, Card
from companion._engine.model.effects import Quantity, Trait
from companion._engine.model.entries import Adjust, Count, Counted
from companion._engine.model.header import Header
from companion._engine.model.position import YEARS, Phase, Player, Position, Tracking
from companion._engine.model.refusals import illegal
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.model.stock import MOST, Stock
from companion._engine.phases.scoring import Decider, paid_at_the_end, standings
from companion._engine.phases.year import sudden_death
from companion._referee.draft import Draft, PlayerDraft, plot_of


class Topic(StrEnum):
    """What a fact is about. The first three are the names of a draft's counts."""

    SCORE = "vp"
    GOODS = "goods"
    BUILDINGS = "buildings"
    SOLDIER_TOKENS = "soldier tokens"
    HOLDERS = "holders"
    EARLY_END = "early end"


@dataclass(frozen=True)
class Fact:
    """Something that final scoring may ask."""

    topic: Topic
    about: str = ""
    """A seat, or for HOLDERS a card's address."""
    for_a_tie: bool = field(default=False, compare=False)


_FULL_TIME = (YEARS, Phase.WINTER)


def scoring_draft_of(match: Match) -> Draft:
    """The answers that a game gives, as if it ended where it stands."""
    position = match.state.position
    draft = Draft(
        ended_in=position.year if (position.year, position.phase) < _FULL_TIME else 0,
        settled_cards={card.address for card in _scoring_cards(match.header)},
    )
    for seat, player in position.players.items():
        score = position.known_score(seat)
        counts = {
            "vp": None if score is None else score - sum(_last_points(match, seat).values()),
            "goods": player.stock.goods if player.goods_known else None,
            "buildings": building_count(player, match.header.tracking),
        }
        known = {count: n for count, n in counts.items() if n is not None}
        draft.players[seat] = replace(PlayerDraft.of(player, match.state.box), counts=known)
    return draft


def _last_points(match: Match, seat: str) -> dict[Rule, int]:
    return {event.rule: event.change.vp for event in paid_at_the_end(match.state) if event.seat == seat}


def names_all_buildings(player: Player) -> bool:
    """Whether a game that was only scored lists this whole province, and not just what scores at the end."""
    rows = {one.row for one in player.buildings if one.has(Quantity.FINAL_VP)}
    others = any(one.row not in rows for one in player.buildings)
    return others and not (player.unnamed_buildings or player.unexplained_gap())


def building_count(player: Player, tracking: Tracking) -> int | None:
    """None if nobody counted them."""
    known = tracking is not Tracking.SCORE or player.unnamed_buildings or names_all_buildings(player)
    return player.building_count if known else None


def _scoring_cards(header: Header) -> list[Card]:
    """The buildings and governors in play that score at the end."""
    setup = header.setup
    buildings = [building for row in (*setup.sheet(), *setup.strips.values()) for building in row]
    cards: list[Card] = [*buildings, *setup.governors_for(len(header.position.players))]
    return [card for card in cards if card.has(Quantity.FINAL_VP, Quantity.LAST_VP)]


class Tally:
    """Works out, once, what a draft has settled. Make a new one after each answer.

    `facts` are the answered ones that matter, up to the first that is `open`. With none open, `match` is the
    finished game. `game` is the position from which the draft was filled in, if any: the finished game then
    also keeps the counts that were not asked for.
    """

    def __init__(self, header: Header, draft: Draft, game: Position | None = None) -> None:
        self.draft, self.cards, self._game = draft, _scoring_cards(header), game
        self.players = {one.seat: Player(one.seat, one.name, rival=one.rival) for one in self._scored(header)}
        position = Position(self.players, tuple(self.players), over=True)
        position.track(Tracking.SCORE)
        position.abandoned = bool(game and game.abandoned)
        self._blank = State(header.setup, position)
        self._header = Header(header.setup, position, True, {}, header.corrections, Tracking.SCORE)
        self.facts: list[Fact] = []
        self.open: Fact | None = None
        for fact in self._what_matters():
            if not self.is_answered(fact):
                self.open = fact
                break
            self.facts.append(fact)

    @cached_property
    def match(self) -> Match:
        return self._played({})

    def last_points(self, seat: str) -> dict[Rule, int]:
        """What the end of the game pays this player, by card."""
        return _last_points(self.match, seat)

    # Reading and changing the answers

    def is_answered(self, fact: Fact) -> bool:
        match fact.topic:
            case Topic.EARLY_END:
                return self.draft.ended_in is not None
            case Topic.HOLDERS:
                return fact.about in self.draft.settled_cards
            case Topic.SOLDIER_TOKENS:
                return self.draft[fact.about].unused_tokens is not None
        return self.count(fact) is not None

    def count(self, fact: Fact) -> int | None:
        """A player's score, goods or buildings, if they have been entered."""
        return self.draft[fact.about].counts.get(fact.topic)

    def set_count(self, fact: Fact, number: int | None) -> None:
        counts = self.draft[fact.about].counts
        if number is None:
            counts.pop(fact.topic, None)
        else:
            counts[fact.topic.value] = number

    def choices(self, fact: Fact) -> range:
        """What a count of goods or buildings can be. A building stands on all those to its left."""
        if fact.topic is Topic.GOODS:
            return range(MOST + 1)
        least = sum(card.column for card in self._held_by(fact.about) if isinstance(card, Building))
        return range(least, sum(map(len, self._blank.setup.sheet())) + 1)

    def card(self, fact: Fact) -> Card:
        return next(card for card in self.cards if card.address == fact.about)

    def holders(self, fact: Fact) -> list[str]:
        return [seat for seat in self.players if self.card(fact) in self._held_by(seat)]

    def set_holders(self, fact: Fact, seats: Collection[str]) -> None:
        card = self.card(fact)
        for seat in set(self.holders(fact)).symmetric_difference(seats):
            player = self.draft[seat]
            if not isinstance(card, Building):
                player.governor = card.id if seat in seats else ""
                continue
            player.toggle_building(card, self._blank.box)
            if not any(plot.startswith(card.row) for plot in player.plots):
                player.strips.discard(card.row)
        self.draft.settled_cards.add(fact.about)

    def set_end(self, year: int) -> None:
        """Enter an early end, or with 0 a full game. Another year leaves other soldier tokens unused."""
        if year != (self.draft.ended_in or 0):
            for player in self.draft.players.values():
                player.unused_tokens = None
        self.draft.ended_in = year

    @property
    def ended_early(self) -> bool:
        return self.end_date(self.draft.ended_in) != _FULL_TIME

    def end_date(self, year: int | None) -> tuple[int, Phase]:
        """The year and phase of an early end in that year, or without one those of a full game."""
        if not year:
            return _FULL_TIME
        if self._game and self._game.year == year and self._game.phase is not Phase.WINTER:
            return year, self._game.phase
        return year, Phase.AID if self._king_dies_at_once else Phase.WINTER

    # Finding what matters

    def _scored(self, header: Header) -> list[Player]:
        return (self._game or header.position).playing()

    @property
    def _king_may_die(self) -> bool:
        cards = self._blank.box.destiny.values()
        return self._blank.plays_with(rules.DESTINY) and any(one.has(Trait.ENDS_THE_GAME) for one in cards)

    @property
    def _king_dies_at_once(self) -> bool:
        return self._king_may_die and sudden_death(self._blank)

    def _held_by(self, seat: str) -> list[Card]:
        player, box = self.draft[seat], self._blank.box
        return [
            card
            for card in self.cards
            if (player.owns(card, box) if isinstance(card, Building) else player.governor == card.id)
        ]

    def _what_matters(self) -> Iterator[Fact]:
        """Yield the facts to ask for. It is lazy, since each depends on the answers to those before it."""
        seats, with_tokens = list(self.players), self._blank.plays_with(rules.SOLDIER_TOKENS)
        yield from (Fact(Topic.SCORE, seat) for seat in seats)
        # These score as a year ends, so they do not in a game that ends before its year does.
        at_years_end = [one for one in self.cards if not one.has(Quantity.FINAL_VP)]
        end_matters = (self._king_may_die and with_tokens) or (self._king_dies_at_once and at_years_end)
        if end_matters or self.draft.ended_in is not None:
            yield Fact(Topic.EARLY_END)
        in_winter = self.end_date(self.draft.ended_in)[1] is Phase.WINTER
        yield from (
            Fact(Topic.HOLDERS, one.address) for one in self.cards if in_winter or one not in at_years_end
        )
        yield from (Fact(Topic.SOLDIER_TOKENS, seat) for seat in seats if with_tokens)

        # Holders first: their own count may settle the matter for everyone else.
        holders = [seat for seat in seats if self._held_by(seat)]
        counted = dict.fromkeys(holders + seats if holders else ())
        counts = [Fact(topic, seat) for seat in counted for topic in (Topic.GOODS, Topic.BUILDINGS)]
        for fact in counts:
            if self._changes_the_score(fact, counts):
                yield self._checked(fact)

        tie_breaks = {Topic.GOODS: {Decider.POINTS}, Topic.BUILDINGS: {Decider.POINTS, Decider.GOODS}}
        for topic, settled_before in tie_breaks.items():
            for standing in standings(self._played({}).state.position):
                fact = Fact(topic, standing.player.seat, for_a_tie=True)
                if standing.decider not in settled_before and fact not in self.facts:
                    yield self._checked(fact)

    def _checked(self, fact: Fact) -> Fact:
        """Forget a count that a later answer has made impossible, so that it is asked again."""
        if self.count(fact) not in self.choices(fact):
            self.set_count(fact, None)
        return fact

    def _changes_the_score(self, fact: Fact, counts: list[Fact]) -> bool:
        """Try this count at its lowest and highest, with the other open ones all low and then all high."""
        others = [one for one in counts if one not in (fact, *self.facts)]

        def paid(own: Callable[[range], int], rest: Callable[[range], int]) -> list[dict[Rule, int]]:
            tried = {one: rest(self.choices(one)) for one in others} | {fact: own(self.choices(fact))}
            match = self._played(tried)
            return [_last_points(match, seat) for seat in self.players]

        return any(paid(min, rest) != paid(max, rest) for rest in (min, max))

    def _played(self, tried: Mapping[Fact, int]) -> Match:
        """The finished game by the answers that matter, and by the counts that are `tried`."""
        players = {seat: self._answers_of(seat, tried) for seat in self.players}
        state = Draft(players, *self.end_date(self.draft.ended_in)).applied_to(self._blank)
        return Match(replace(self._header, position=state.position))

    def _answers_of(self, seat: str, tried: Mapping[Fact, int]) -> PlayerDraft:
        player = self.draft[seat]
        counts = {"vp": player.counts.get("vp", 0)}
        for fact in (Fact(Topic.GOODS, seat), Fact(Topic.BUILDINGS, seat)):
            known = self.count(fact) if self._game or fact in self.facts else None
            if (n := tried.get(fact, known)) is not None and n in self.choices(fact):
                counts[fact.topic.value] = n
        plots = player.plots
        if counts.get("buildings", MOST) < len(plots):
            # The count was entered after the province, so where they disagree, the count holds.
            plots = {plot_of(card) for card in self._held_by(seat) if isinstance(card, Building)}
        return PlayerDraft(counts, plots, player.strips, player.governor, unused_tokens=player.unused_tokens)


class Amendment(Tally):
    """Other scores for a game that the app followed to its end. They go into its log as corrections."""

    def __init__(self, played: Match, draft: Draft) -> None:
        self.match, self._before = played.copy(), scoring_draft_of(played)
        super().__init__(played.header, draft, played.state.position)

    def _scored(self, header: Header) -> list[Player]:
        """Those who have left too, since their score stands in the result."""
        return list(self.match.state.position.players.values())

    def _what_matters(self) -> Iterator[Fact]:
        for seat in self.players:
            yield Fact(Topic.SCORE, seat)
            change = self.draft[seat].counts["vp"] - self._before[seat].counts["vp"]
            if abs(change) > MOST:
                raise illegal(
                    "One correction changes a score by {most} at most.", rules.CORRECTION, most=MOST
                )
            if change:
                self.match.play(Adjust(seat, Stock(vp=change)))
        # With light tracking, a new tie has the goods counted.
        while self.match.question:
            seat = self.match.question.players[0].seat
            yield Fact(Topic.GOODS, seat, for_a_tie=True)
            self.match.play(Count(seat, Counted.GOODS, self.draft[seat].counts["goods"]))
