"""Folds events into a short list of what to move on the board: a line for each player's payout or battle."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice

from companion import _story
from companion._engine import (
    NOTHING,
    Advisor,
    Destroyed,
    Disbanded,
    Ended,
    Event,
    Fought,
    Match,
    PhaseBegan,
    Position,
    Rule,
    Stock,
    events,
    rules,
)
from companion._i18n import _

_PHASES_TOLD = 4
_MERGED = (Event, Fought, Destroyed)


@dataclass(frozen=True)
class Line:
    numbers: tuple[int, ...]
    """Those of its events."""
    words: str
    seat: str | None = None
    change: Stock = NOTHING
    heading: bool = False
    battle: Fought | None = None
    fallen: tuple[Destroyed, ...] = ()
    mended: Rule | None = None
    """Correcting or overruling, if the table and not the rules made it so."""


def line_for(number: int, event: Event, position: Position) -> Line:
    if isinstance(event, Fought) and event.seat:
        return Line((number,), position.players[event.seat].name, event.seat, battle=event)
    mended = event.rule if event.rule in (rules.CORRECTION, rules.OVERRULE) else None
    heading = isinstance(event, PhaseBegan | Ended)
    return Line((number,), _story.sentence(event, position), event.seat, event.change, heading, mended=mended)


def phase_starts_before(events: Sequence[Event], stop: int) -> Iterator[int]:
    """The latest first, so that looking a few phases back costs the same however long the game is."""
    return (number for number in reversed(range(stop)) if isinstance(events[number], PhaseBegan))


def news(match: Match) -> list[Line]:
    events = match.state.events
    starts = [*islice(phase_starts_before(events, len(events)), _PHASES_TOLD), 0]
    lines: list[Line] = []
    # While advisors pay or battles resolve: where each seat's line is.
    gathering: dict[str | None, int] | None = None
    for number, event in _without_repeats(events, starts[:_PHASES_TOLD][-1]):
        if _says_nothing(event):
            continue
        line = _told_once(number, event) or line_for(number, event, match.state.position)
        if line.heading and lines and lines[-1].heading:
            lines.pop()  # a phase without news
        if line.heading or event.rule is rules.BUILDING or isinstance(event, Disbanded):
            gathering = None
        elif gathering is None and ((isinstance(event.rule, Advisor) and event.seat) or line.battle):
            gathering = {}
        elif gathering and number == match.first_new_event:
            # New payouts get new lines, or the cubes of the old ones would be taken twice.
            gathering = {seat: index for seat, index in gathering.items() if lines[index].battle}
        moves_something = line.change or line.battle or isinstance(event, Destroyed)
        if (
            gathering is not None
            and moves_something
            and event.rule is not rules.CORRECTION
            and type(event) in _MERGED
        ):
            if (index := gathering.get(event.seat)) is not None:
                lines[index] = _joined(lines[index], number, event)
                continue
            gathering[event.seat] = len(lines)
        lines.append(line)
    return lines


def _says_nothing(event: Event) -> bool:
    """That nothing was bought or used. A skipped turn at the court or the province needs its reason."""
    if not isinstance(event, events.Passed) or event.rule is rules.PLACING:
        return False
    return event.rule is rules.RECRUITING or not event.forced


def _told_once(number: int, event: Event) -> Line | None:
    """The one line for something that happens to everyone."""
    if event.rule is rules.REINFORCEMENTS:
        return Line((number,), _("The King sends everyone"), change=event.change)
    return Line((number,), _("All soldiers go home")) if isinstance(event, Disbanded) else None


def _without_repeats(events: Sequence[Event], start: int) -> Iterator[tuple[int, Event]]:
    def alike(numbered: tuple[int, Event]) -> object:
        return numbered[1].rule if _told_once(*numbered) else numbered[0]

    return (next(run) for _key, run in groupby(enumerate(events[start:], start), alike))


def _joined(line: Line, number: int, event: Event) -> Line:
    words = (
        line.words
        if line.battle or line.words.endswith(event.rule.name)
        else f"{line.words}, {event.rule.name}"
    )
    fallen = (*line.fallen, event) if isinstance(event, Destroyed) else line.fallen
    return replace(
        line, numbers=(*line.numbers, number), words=words, change=line.change + event.change, fallen=fallen
    )
