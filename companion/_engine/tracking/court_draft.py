"""A whole court that is put together in any order, and then entered at once as `visits` lines."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from companion._engine.model.cards import Spot
from companion._engine.model.entries import Entry, Overrule, Visits
from companion._engine.model.position import Player
from companion._engine.model.refusals import IllegalMove
from companion._engine.model.state import State
from companion._engine.tracking.visits import WhichVisits, enter_visits


@dataclass(frozen=True)
class CourtDraft:
    """What has been chosen so far. It may break rules, which `objections` lists and `entries` overrules."""

    chosen: tuple[tuple[str, Spot], ...] = ()
    """Seats and their advisors, in the order of choosing. Dice that already lie there are not in it."""
    tokens: tuple[tuple[str, int], ...] = ()
    """Seats and the tokens that they are said to have spent in the whole season."""
    envoy: bool = False
    """Whether the envoy is said to be spent, even if no shared advisor shows it."""

    def toggled(self, state: State, seat: str, spot: Spot) -> Self:
        """Add the advisor for this seat, or take it away. This never makes a second visit."""
        if (seat, spot) in self.chosen:
            return replace(self, chosen=tuple(one for one in self.chosen if one != (seat, spot)))
        if spot in state.position.influenced_by(state.position.players[seat]):
            return self
        return replace(self, chosen=(*self.chosen, (seat, spot)))

    def doubled(self, state: State, spot: Spot) -> Self:
        """Add a second visit by the envoy's holder to an advisor of their own."""
        holder = state.position.envoy
        return replace(self, chosen=(*self.chosen, (holder, spot))) if holder else self

    def with_tokens(self, seat: str, tokens: int) -> Self:
        return replace(self, tokens=tuple((dict(self.tokens) | {seat: tokens}).items()))

    def with_envoy(self, spent: bool) -> Self:
        return replace(self, envoy=spent)

    def lines(self, state: State, seats: Collection[str] | None = None) -> dict[str, Visits]:
        """The line of each player who is asked, or of these seats, in the order of their first choice."""
        question = WhichVisits.of(state)
        asked = {one.seat: one for one in question.players if seats is None or one.seat in seats}
        ordered = dict.fromkeys((*(seat for seat, _spot in self.chosen), *asked))
        return {seat: self._line(question, asked[seat]) for seat in ordered if seat in asked}

    def objections(self, state: State, seats: Collection[str] | None = None) -> dict[str, IllegalMove]:
        """Why each line that breaks a rule would be refused, if they were entered in their order."""
        trial, found = state.trial(), {}
        for seat, line in self.lines(state, seats).items():
            if refusal := WhichVisits.of(trial).objection(line):
                found[seat] = refusal
            enter_visits(trial, line)
        return found

    def entries(self, state: State, seats: Collection[str] | None = None) -> list[Entry]:
        """The lines as they can be played. Those that break a rule are overruled."""
        refused = self.objections(state, seats)
        return [
            Overrule(line) if seat in refused else line for seat, line in self.lines(state, seats).items()
        ]

    def objection_to(self, state: State, seat: str, spot: Spot) -> IllegalMove | None:
        """Why this advisor cannot be added for the seat. An earlier breach is not held against it."""
        longer = self.toggled(state, seat, spot)
        if len(longer.chosen) <= len(self.chosen) or not (refusal := longer._against_line(state, seat)):
            return None
        if not self._against_line(state, seat):
            return refusal
        of_others = tuple(one for one in self.chosen if one[0] != seat)
        return CourtDraft((*of_others, (seat, spot)))._against_line(state, seat)

    def _against_line(self, state: State, seat: str) -> IllegalMove | None:
        """Judge the seat's line after those of the others. Only lines with a shared advisor can matter."""
        visitors = Counter(spot for _seat, spot in self.chosen)
        lines = self.lines(state, {seat, *(one for one, spot in self.chosen if visitors[spot] > 1)})
        line = lines.pop(seat)
        if lines:
            state = state.trial()
        for other in lines.values():
            enter_visits(state, other)
        return WhichVisits.of(state).against_the_line(line)

    def _line(self, question: WhichVisits, player: Player) -> Visits:
        position, placed = question.state.position, question.so_far(player)
        new = [spot for seat, spot in self.chosen if seat == player.seat]
        everyones = [*(visit.spot for visit in position.court), *(spot for _seat, spot in self.chosen)]
        shares = any(everyones.count(spot) > 1 for spot in new)
        envoy = placed.envoy or (position.envoy == player.seat and (self.envoy or shares))
        tokens = max(placed.tokens, dict(self.tokens).get(player.seat, 0))
        return question.with_tokens_needed(Visits.of(player.seat, (*placed.spots, *new), tokens, envoy))
