"""Values the answers to a card's or an advisor's question, by what is left of the season or the winter."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any

from companion._engine.match import Match
from companion._engine.model import rules
from companion._engine.model.entries import Entry
from companion._engine.model.events import Fought
from companion._engine.model.position import SEASONS, Phase
from companion._engine.model.state import State
from companion._engine.model.stock import Stock
from companion._engine.phases.advisors import unpaid_visits
from companion._engine.phases.court import dice_are_final, influence_advisors
from companion._engine.phases.province import construct_buildings, is_a_payment
from companion._engine.play.choices import Choice
from companion._engine.play.options import WhichOption
from companion._engine.play.questions import Question, advance
from companion._rival.holding import held, rough_worth
from companion._rival.last_year import winter_search
from companion._rival.network import STRATEGIES
from companion._rival.placing import season_of
from companion._rival.splits import SeasonSearch
from companion._rival.valuation import (
    STAGE_AFTER_BUILDING,
    STAGE_AT_START,
    Stage,
    Strategy,
    Valuation,
    valuation_of,
)
from companion._rival.win_chances import expected_scores, threats_to
from companion._rival.winter import WinterSearch, after_winter

A_DIE = 1.1
"""What one more die for a season is worth, in VP."""
_FURTHER_ANSWERS = 9


def winter_of(strategy: Strategy, match: Match, state: State, seat: str) -> WinterSearch:
    """The winter's search with the opponents as winter began, so that their soldier tokens stay unseen."""
    position = match.start_of_the_phase()
    position.players[seat] = replace(state.position.players[seat])
    return winter_search(strategy, State(state.setup, position), seat)


class Lookahead:
    """Values positions from wherever in the year the open question stands."""

    def __init__(self, strategy: Strategy, match: Match, question: Question[Any], seat: str) -> None:
        self._strategy, self._match, self._question, self._seat = strategy, match, question, seat
        self._to_come = match.steps_to_come
        events = list(match.state.events_of_the_phase())
        self._fought = any(isinstance(event, Fought) for event in events)
        self._have_built = {event.seat for event in events if event.rule is rules.BUILDING}
        if is_a_payment(question):
            self._have_built.add(seat)

    def after(self, entries: tuple[Entry, ...]) -> float:
        """Value these answers by playing them on a copy, and the best further one if the card asks again."""
        (state, turn), seat, question = self._match.fork_the_turn(), self._seat, None
        for entry in entries:
            question = advance(turn, entry)
        while isinstance(question, Choice | WhichOption) and question.rule is self._question.rule:
            if question.player.seat == seat and len(entries) < 2:
                return max(
                    self.after((*entries, one)) for one in islice(question.answers(), _FURTHER_ANSWERS)
                )
            entries += (next(question.answers()),)
            question = advance(turn, entries[-1])
        before, players = self._match.state.position.players, state.position.players
        dice = {one: A_DIE * (players[one].white - before[one].white) for one in players}
        own = players[seat].stock.vp - before[seat].stock.vp + dice[seat]
        others = sum(
            self._threat(one) * (self._gain_of(one, state) + dice[one])
            for one in players
            if one != seat and (dice[one] or players[one].stock != before[one].stock)
        )
        return own + self.of(state)(players[seat].stock) - others

    def _gain_of(self, opponent: str, state: State) -> float:
        """What an answer has brought an opponent, in VP. Only a strategy that blocks looks at their needs."""
        before, now = (one.position.players[opponent].stock for one in (self._match.state, state))
        if not self._strategy.blocking or state.position.phase not in SEASONS:
            return rough_worth(now - before)
        worth = Lookahead(STRATEGIES["strong"], self._match, self._question, opponent).of(state)
        return now.vp - before.vp + worth(now) - worth(before)

    def _threat(self, opponent: str) -> float:
        """What an opponent's gain counts against one's own."""
        others = len(self._match.state.position.order) - 1
        return self._threats.get(opponent, 0.0) if self._strategy.blocking else 1 / others

    @cached_property
    def _threats(self) -> dict[str, float]:
        setup, position = self._match.state.setup, self._match.start_of_the_phase()
        return threats_to(self._seat, setup, position, expected_scores(setup, position))

    def of(self, state: State) -> Callable[[Stock], float]:
        """Give a function from the seat's stock to the VP that are still to come."""
        strategy, seat, player = self._strategy, self._seat, state.position.players[self._seat]
        if state.position.phase is Phase.WINTER:
            if self._fought or state.position.enemies:
                return after_winter(strategy, state, seat)
            winter = winter_of(strategy, self._match, state, seat)
            return lambda stock: winter.value(stock, winter.tokens, may_boost=False)
        if influence_advisors in self._to_come and player.dice.own and not player.passed:
            placing = season_of(strategy, state, player)
            return lambda stock: placing.best(
                player.dice, (held(stock) - held(player.stock), 0.0), aids=False
            )
        if season := self._season(state):
            return lambda stock: season.after(held(stock), season.unpaid)
        valuation = self._valuation(state)
        return lambda stock: valuation.value(held(stock))

    def _season(self, state: State) -> SeasonSearch | None:
        """The season's search, if all dice are placed and the seat has yet to build."""
        waiting = self._have_built and self._seat not in self._have_built
        if dice_are_final in self._to_come or not (waiting or construct_buildings in self._to_come):
            return None
        unpaid = [one.spot for one in unpaid_visits(state, self._to_come) if one.seat == self._seat]
        return SeasonSearch(self._strategy, state, state.position.players[self._seat], unpaid)

    def _valuation(self, state: State) -> Valuation:
        """The valuation for the stage that comes next."""
        position = state.position
        stage = Stage.SPRING if position.phase is Phase.AID else STAGE_AT_START[position.phase]
        if position.phase in SEASONS and self._have_built:
            stage = STAGE_AFTER_BUILDING[position.phase]
            if self._have_built.issuperset(position.order):
                stage = Stage(stage + 1)
        return valuation_of(self._strategy, state, self._seat, stage)
