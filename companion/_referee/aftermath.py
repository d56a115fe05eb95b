"""Finds what a battle brings and costs, by letting the engine play it on a copy of the state."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from companion._engine.model import rules
from companion._engine.model.cards import Card
from companion._engine.model.effects import Quantity
from companion._engine.model.entries import Entry, Lose, Pass, Take
from companion._engine.model.events import (
    Destroyed,
    Disbanded,
    Event,
    Fought,
    GoodsToChoose,
    Passed,
    PhaseBegan,
)
from companion._engine.model.position import Phase, Tracking
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.model.stock import MOST, NOTHING, Stock
from companion._engine.play.choices import WhichGoods, WhichLoss
from companion._engine.play.questions import Flow, Question, advance


@dataclass
class Aftermath:
    """What a battle has done to one player."""

    battle: Fought | None = None
    change: Stock = NOTHING
    any_goods: int = 0
    """Goods of the player's own choice. Below zero, they are lost."""
    fallen: list[Destroyed] = field(default_factory=list)
    causes: list[Rule] = field(default_factory=list)
    """The cards and rules that changed anything."""
    escape: Rule | None = None
    """A card that could be given up to lose nothing."""

    def add(self, event: Event) -> None:
        self.change += event.change
        if isinstance(event, Fought):
            self.battle = event
        elif isinstance(event, Passed):
            self.escape = event.rule
        elif event.rule not in self.causes:
            self.causes.append(event.rule)
        if isinstance(event, GoodsToChoose):
            self.any_goods += event.number
        if isinstance(event, Destroyed):
            self.fallen.append(event)


def in_winter(state: State) -> State:
    """A fully tracked copy in winter. Unknown goods become plenty, so that a penalty shows in full."""
    winter = state.trial(phase=Phase.WINTER, over=False, season_tracking=Tracking.FULL)
    for player in winter.position.players.values():
        if not player.goods_known:
            player.stock, player.goods_known = player.stock.without_goods() + Stock(MOST, MOST, MOST), True
    return winter


def play_out(
    state: State, flow: Flow[None], answer: Callable[[Question[Any]], Entry | None] = lambda _question: None
) -> dict[str, Aftermath]:
    """Run a battle's flow to its end, and give each seat's aftermath.

    Where `answer` gives None, an offer is declined, and a choice of goods is counted in `any_goods`.
    """
    after: dict[str, Aftermath] = defaultdict(Aftermath)
    question = advance(flow, None)
    while question:
        entry = answer(question) or (
            Pass(question.player.seat) if question.optional else next(question.answers())
        )
        if isinstance(question, WhichGoods | WhichLoss) and isinstance(entry, Take | Lose):
            goods = entry.goods if isinstance(entry, Take) else -entry.goods
            after[entry.seat].change -= goods
            after[entry.seat].any_goods += goods.goods
        question = advance(flow, entry)
    for event in _without_the_years_end(since_the_battles(state.events) or state.events):
        if event.seat and not isinstance(event, Disbanded) and event.rule not in rules.ENTERED_BY_HAND:
            after[event.seat].add(event)
    return after


def since_the_battles(events: list[Event]) -> list[Event]:
    """The latest winter's events from its first battle on. Empty if that is still to come."""
    first = len(events)
    for number in reversed(range(len(events))):
        match events[number]:
            case Fought():
                first = number
            case PhaseBegan(phase=Phase.WINTER):
                break
    return events[first:]


def _without_the_years_end(events: list[Event]) -> list[Event]:
    """The events up to the disbanding of the armies, and then the soldiers that the victors keep."""
    end = max((n for n, one in enumerate(events, 1) if isinstance(one, Disbanded)), default=len(events))
    kept = takewhile(
        lambda one: isinstance(one.rule, Card) and one.rule.has(Quantity.SOLDIERS_KEPT), events[end:]
    )
    return [*events[:end], *kept]
