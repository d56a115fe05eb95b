"""Finds what a battle brings and costs, by letting the engine play it on a copy of the state."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from companion._engine.model import rules
from companion._engine.model.entries import Entry, Lose, Pass, Take
from companion._engine.model.events import Destroyed, Disbanded, Event, Fought, GoodsToChoose, Passed
from companion._engine.model.position import Phase, Tracking
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.model.stock import MOST, NOTHING, Stock
from companion._engine.play.choices import WhichGoods, WhichLoss
from companion._engine.play.questions import Flow, Question, advance

Answerer = Callable[[Question[Any]], Entry | None]
"""Answers a question of the battle, or gives None for the default."""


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


def in_winter(state: State) -> State:
    """A fully tracked copy in winter. Unknown goods become plenty, so that a penalty shows in full."""
    winter = state.trial(phase=Phase.WINTER, over=False, season_tracking=Tracking.FULL)
    for player in winter.position.players.values():
        if not player.goods_known:
            player.stock, player.goods_known = player.stock.without_goods() + Stock(MOST, MOST, MOST), True
    return winter


def play_out(
    state: State,
    flow: Flow[None],
    answer: Answerer = lambda _question: None,
    events: Callable[[], list[Event]] | None = None,
) -> dict[str, Aftermath]:
    """Run a battle's flow to its end, and give each seat's aftermath.

    A choice of goods is counted in `any_goods`, and an offer that gets no answer is declined. `events` picks
    the battle's events, if the log has others too.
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

    first = next((n for n, event in enumerate(state.events) if isinstance(event, Fought)), 0)
    for event in events() if events else state.events[first:]:
        if event.seat is None or isinstance(event, Disbanded) or event.rule in rules.ENTERED_BY_HAND:
            continue
        own = after[event.seat]
        own.change += event.change
        if isinstance(event, Fought):
            own.battle = event
        elif isinstance(event, Passed):
            own.escape = event.rule
        elif event.rule not in own.causes:
            own.causes.append(event.rule)
        if isinstance(event, GoodsToChoose):
            own.any_goods += event.number
        if isinstance(event, Destroyed):
            own.fallen.append(event)
    return after
