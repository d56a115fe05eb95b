"""The log: a year's events, those of one player or one count, and one event with the rules behind it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, groupby

import flet as ft

from companion import _story
from companion._engine import Ended, Event, Match, OrderSet, Phase, PhaseBegan, Position, rivals_behind, rules
from companion._i18n import _, signed
from companion._referee import entries_behind, rules_behind
from companion._story import entry_in_words
from companion._ui.table.sheets.parts import heading, page, rule_tile
from companion._ui.table.state import Sheet, TableState
from companion._ui.widgets import art, theme
from companion._ui.widgets.amounts import change_row
from companion._ui.widgets.boxes import column, row
from companion._ui.widgets.buttons import TARGET, tappable, tile, year_keys
from companion._ui.widgets.words import spoken, text, title

_FLAGS = {rules.OVERRULE: ft.Icons.GAVEL, rules.CORRECTION: ft.Icons.EDIT}
_EDGE = ft.Border.only(bottom=ft.BorderSide(1, theme.DIMMED))


@dataclass(eq=False)
class LogSheet(Sheet):
    tall = True
    year: int | None = None

    def draw(self, ui: TableState) -> ft.Control:
        def show(year: int) -> None:
            self.year = year
            ui.window.redraw()

        match, dates = ui.controller.match, _dates(ui.controller.match)
        played = sorted({year for year, _phase in dates}) or [match.state.position.year]
        year = self.year if self.year in played else match.state.position.year
        rows = [_row(ui, number) for number, date in enumerate(dates) if date[0] == year]
        # Each year has a list of its own, which opens at its end.
        lines = ft.ListView(rows[::-1], reverse=True, expand=True, padding=ft.Padding(10, 4, 10, 4), key=year)
        years = [year_keys(year, show, played)] if len(played) > 1 else []
        return column([heading(_("Log")), lines, *years], 6)


def history_of_count(ui: TableState, seat: str, count: str) -> list[ft.Control]:
    """Each event that changed the count, newest first, with what it then came to."""
    events = ui.controller.match.state.events
    numbers = [number for number, event in enumerate(events) if event.seat == seat and event.change[count]]
    totals = accumulate(events[number].change[count] for number in numbers)
    return _by_phase(ui, [*zip(numbers, map(signed, totals), strict=True)])


def this_year_of(ui: TableState, seat: str) -> list[ft.Control]:
    """The events that explain a player's dice, their place in the order and the envoy."""
    state, dates = ui.controller.match.state, _dates(ui.controller.match)
    theirs = (n for n, event in enumerate(state.events) if event.seat == seat or isinstance(event, OrderSet))
    return _by_phase(ui, [(number, "") for number in theirs if dates[number][0] == state.position.year])


@dataclass(eq=False)
class EventSheet(Sheet):
    """The events in full, the rules behind them, and the ways to mend the entries that caused them."""

    events: dict[int, Event]
    """By their numbers."""

    def draw(self, ui: TableState) -> ft.Control:
        match, events = ui.controller.match, self.events.values()
        position, dates = match.state.position, _dates(match)
        body: list[ft.Control] = [
            spoken(_story.explain(event, position), _face(event, position, 15)) for event in events
        ]
        body += [
            rule_tile(ui, rule)
            for rule in dict.fromkeys(rule for one in events for rule in rules_behind(one))
        ]
        body += _ways_to_mend(ui, self) if ui.leads_to_mending else []
        first = min(self.events)
        date = dates[first] if first < len(dates) else (position.year, position.phase)
        return page(heading(_story.date_in_game(*date)), body)


def explain_events(ui: TableState, *numbers: int) -> None:
    """Open the sheet for these events, unless another phone has just taken them back."""
    events = ui.controller.match.state.events
    if max(numbers) < len(events):
        ui.open(EventSheet({number: events[number] for number in numbers}))


def _ways_to_mend(ui: TableState, sheet: EventSheet) -> list[ft.Control]:
    match, happened = ui.controller.match, ui.controller.match.state.events
    if any(happened[number : number + 1] != [event] for number, event in sheet.events.items()):
        return []  # another phone has taken it back

    def way(label: str, icon: ft.IconData, path: str) -> ft.Control:
        return tile(label, icon, ui.guarded(partial(ui.leave_for, path)))

    ways = [
        way(_("See the table as it stood"), ft.Icons.HISTORY, f"mend/at/{match.entry_of(max(sheet.events))}")
    ]
    rivals = rivals_behind(match.header, match.entries)
    for played in sorted({played for number in sheet.events for played in entries_behind(match, number)}):
        if not rivals[played - 1]:
            label = _("Change: {entry}", entry=entry_in_words(match.entries[played - 1], match.state))
            ways.append(way(label, ft.Icons.EDIT, f"mend/change/{played}"))
    return ways


def _dates(match: Match) -> list[tuple[int, Phase]]:
    """The year and the phase of each event."""
    dates, now = [], (match.header.position.year, match.header.position.phase)
    for event in match.state.events:
        now = (event.year, event.phase) if isinstance(event, PhaseBegan) else now
        dates.append(now)
    return dates


def _by_phase(ui: TableState, events: Sequence[tuple[int, str]]) -> list[ft.Control]:
    """Rows for these numbers of events and their totals, newest first, under the date of each phase."""
    dates, rows = _dates(ui.controller.match), []
    for date, run in groupby(reversed(events), lambda one: dates[one[0]]):
        rows += [_date(_story.date_in_game(*date)), *(_row(ui, number, total) for number, total in run)]
    return [column(rows, 0)] if rows else []


def _row(ui: TableState, number: int, total: str = "") -> ft.Control:
    state = ui.controller.match.state
    event = state.events[number]
    label = _story.explain(event, state.position)
    cells: list[ft.Control] = [
        ft.Container(height=TARGET),
        ft.Container(_face(event, state.position, 14), expand=True),
    ]
    if total:
        cells.append(title(total, 20, theme.ACCENT, width=40, text_align=ft.TextAlign.RIGHT))
        label = _("{line}. That makes {total}", line=label, total=total)
    return tappable(label, row(cells, 0), partial(explain_events, ui, number), border=_EDGE, border_radius=0)


def _date(words: str) -> ft.Control:
    rule = ft.Container(height=1, bgcolor=theme.LINE, expand=True)
    return row([title(words, 15, theme.ACCENT), rule], 8, margin=ft.Margin.symmetric(vertical=3))


def _face(event: Event, position: Position, size: float) -> ft.Control:
    words = _story.sentence(event, position)
    if isinstance(event, PhaseBegan | Ended):
        return _date(words)
    mark = art.shield(event.seat, size + 2) if event.seat else ft.Container(width=size + 2)
    flag = [ft.Icon(_FLAGS[event.rule], size=size + 3, color=theme.BAD)] if event.rule in _FLAGS else []
    change = [change_row(event.change, size + 2)] if event.change else []
    return row([mark, *flag, text(words, size, expand=True), *change], 5, margin=2)
