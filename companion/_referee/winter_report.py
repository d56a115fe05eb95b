"""The winter that has just been fought, read from a game's events."""

from dataclasses import dataclass

from companion._engine.match import Match
from companion._engine.model import rules
from companion._engine.model.cards import Card, Enemy
from companion._engine.model.effects import Quantity
from companion._engine.model.events import (
    Built,
    CalendarTurned,
    Disbanded,
    Ended,
    Event,
    Fought,
    OrderSet,
    PhaseBegan,
    Placed,
    Revealed,
    Visited,
)
from companion._engine.model.position import Phase
from companion._engine.model.stock import NOTHING, Stock


@dataclass(frozen=True)
class BattleResult:
    """One player's battle, and what has come of it."""

    seat: str
    battle: Fought
    events: dict[int, Event]
    """The battle and its consequences so far, by their numbers in the log."""
    vp: int
    """The player's score after these events."""

    @property
    def change(self) -> Stock:
        return sum((event.change for event in self.events.values()), NOTHING)


@dataclass(frozen=True)
class WinterReport:
    """A winter from its battles on."""

    year: int
    span: range
    """The numbers of its events."""
    enemies: tuple[Enemy, ...]
    stronger_by: tuple[tuple[Card, int], ...]
    """The cards that changed the enemy's strength, and by how much."""
    results: tuple[BattleResult, ...]
    years_end: dict[int, Event]
    """What cards have paid after the soldiers went home, by the events' numbers."""
    through: bool
    """Whether nothing of it is left to enter."""


def winter_report_of(match: Match) -> WinterReport | None:
    """The report on the latest winter, from its battles until the next spring's court. Otherwise None."""
    events, position = match.state.events, match.state.position
    if not (span := _span(events)):
        return None
    began, winter = events[span.start], {n: events[n] for n in span}
    assert isinstance(began, PhaseBegan)
    battles = {n: one for n, one in winter.items() if isinstance(one, Fought)}
    home = next((n for n, one in winter.items() if isinstance(one, Disbanded)), span.stop)
    moves = {
        n: one
        for n, one in winter.items()
        if n >= min(battles) and not isinstance(one, Disbanded) and one.rule not in rules.ENTERED_BY_HAND
    }

    def result(seat: str, battle: Fought) -> BattleResult:
        later = sum(one.change.vp for one in events[home:] if one.seat == seat)
        own = {n: one for n, one in moves.items() if n < home and one.seat == seat}
        return BattleResult(seat, battle, own, position.players[seat].stock.vp - later)

    enemies = tuple(one.enemy for one in winter.values() if isinstance(one, Revealed))
    return WinterReport(
        began.year,
        span,
        enemies,
        _stronger_by(match, enemies, min(battles)),
        tuple(result(one.seat, one) for one in battles.values() if one.seat),
        {n: one for n, one in moves.items() if n > home},
        position.over or position.year > began.year,
    )


def _span(events: list[Event]) -> range | None:
    """The numbers of the latest winter's events, unless it is unfought or play has moved on."""
    stop, fought = len(events), False
    for number in reversed(range(stop)):
        match events[number]:
            case Fought():
                fought = True
            case PhaseBegan(phase=Phase.WINTER):
                return range(number, stop) if fought else None
            case PhaseBegan(phase=Phase.AID | Phase.SPRING) | Ended():
                stop = number
            case PhaseBegan() | CalendarTurned():
                return None
            case OrderSet() | Placed() | Visited() | Built() if (
                events[number].rule not in rules.ENTERED_BY_HAND
            ):
                return None
    return None


def _stronger_by(match: Match, enemies: tuple[Enemy, ...], number: int) -> tuple[tuple[Card, int], ...]:
    """The cards that changed the enemy's strength, from the game as it was then: they may have left since."""
    battle = match.state.events[number]
    assert isinstance(battle, Fought) and battle.seat
    if battle.against == sum(enemy.strength for enemy in enemies):
        return ()
    then = match.at(match.entry_of(number) - 1).state.trial(enemies=enemies)
    return tuple(then.bonuses(then.position.players[battle.seat], Quantity.ENEMY_STRENGTH))
