"""What an answer leads to. The engine plays it on a copy, and then the rest of the player's season."""

from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from companion._engine.match import Match
from companion._engine.model import rules
from companion._engine.model.cards import Advisor, Building
from companion._engine.model.entries import Entry, Pass
from companion._engine.model.events import Built, Destroyed, Event, PhaseBegan, Placed
from companion._engine.model.position import SEASONS
from companion._engine.model.state import State
from companion._engine.model.stock import NOTHING, Stock
from companion._engine.phases.placement import WhichAdvisor
from companion._engine.phases.province import WhichBuilding, is_a_payment, pull_down, put_up
from companion._engine.phases.reinforcements import WhichSoldierToken
from companion._engine.phases.rolling import WhichReroll
from companion._engine.play.choices import Choice
from companion._engine.play.options import WhichDice, WhichOption
from companion._engine.play.questions import Question
from companion._rival.judging import judge
from companion._rival.network import STRATEGIES

DECISIONS = (WhichReroll, WhichAdvisor, WhichBuilding, WhichSoldierToken, WhichOption, Choice)
"""The questions that leave a player a choice. The others ask for dice, cards or facts of the table."""
_ALONE = replace(STRATEGIES["strong"], blocking=None)


@dataclass(frozen=True)
class Consequences:
    """What follows for one player, if they go on as well as they can and the others pass."""

    at_once: list[Event]
    """Everyone's events up to the next question."""
    events: list[Event]
    """The player's own, up to the end of the phase at the most."""
    after: State
    """The position as it stood, with the player's counts and buildings changed by those events."""
    up_to_others: list[Advisor]
    """The player's advisors whose reward an opponent's choice or placement decides."""

    @property
    def certain(self) -> bool:
        return not self.up_to_others

    @property
    def visits(self) -> list[Placed]:
        return [event for event in self.events if isinstance(event, Placed)]

    @property
    def built(self) -> list[Building]:
        return [event.building for event in self.events if isinstance(event, Built)]

    @property
    def income(self) -> Stock:
        """All that is gained and spent before building."""
        before = takewhile(lambda event: event.rule is not rules.BUILDING, self.events)
        return sum((event.change for event in before), NOTHING)

    @property
    def outlay(self) -> Stock:
        """The price and the VP of all that is built."""
        return sum((event.change for event in self.events if isinstance(event, Built)), NOTHING)

    @property
    def reaches_building(self) -> bool:
        return any(event.rule is rules.BUILDING for event in self.events)


def consequences_of(match: Match, question: Question[Any], answer: Entry) -> Consequences:
    trial, seat, first = match.copy(), question.player.seat, len(match.state.events)
    phase, picked_by_others = match.state.position.phase, set[object]()

    def events() -> list[Event]:
        new = takewhile(lambda event: not isinstance(event, PhaseBegan), trial.state.events[first:])
        return [event for event in new if event.seat == seat]

    trial.play(answer, ask_order=False)
    at_once = trial.state.events[first:]
    while (asking := trial.question) and trial.state.position.phase is phase and phase in SEASONS:
        if not (entry := _next_entry(trial, asking, seat)):
            break
        if isinstance(asking, WhichOption) and asking.player.seat != seat:
            picked_by_others.add(asking.rule)
        trial.play(entry, ask_order=False)
    after = match.state.trial()
    player = after.position.players[seat]
    for event in events():
        player.stock += event.change
        if isinstance(event, Built):
            put_up(player, event.building)
        elif isinstance(event, Destroyed):
            pull_down(player, event.building)
    paying = dict.fromkeys(event.rule for event in events() if isinstance(event.rule, Advisor))
    paying |= dict.fromkeys(event.advisor for event in events() if isinstance(event, Placed))
    up_to_others = [one for one in paying if one in picked_by_others or one.reads_blocked]
    return Consequences(at_once, events(), after, up_to_others)


def _next_entry(trial: Match, question: Question[Any], seat: str) -> Entry | None:
    """The seat's best answer, or an opponent's pass. None once the seat has built, or dice are to come."""
    if not isinstance(question, (*DECISIONS, WhichDice)):
        return None
    own = next((one for one in question.players if one.seat == seat), None)
    has_built = any(
        one.rule is rules.BUILDING and one.seat == seat for one in trial.state.events_of_the_phase()
    )
    if has_built and not (own and (isinstance(question, WhichBuilding) or is_a_payment(question))):
        return None
    if own and not isinstance(question, WhichReroll):
        best = next(iter(judge(_ALONE, trial, question.put_to(own), seat)))
        assert isinstance(best, Entry)
        return best
    return Pass(question.player.seat) if question.optional else next(question.answers())
