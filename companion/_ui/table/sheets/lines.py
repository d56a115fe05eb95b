"""The log by year, and one line of it with the rules behind it."""

from functools import partial

import flet as ft

from companion import _story
from companion._engine import Advisor, Match, Rule, events
from companion._i18n import _
from companion._ui.table.log import date_of, line_face, log_of_year
from companion._ui.table.news import line_for, phase_starts_before
from companion._ui.table.sheets.parts import heading, page, rule_tile, year_keys
from companion._ui.table.ui_state import Log, OfLine, UiState
from companion._ui.widgets.basics import column, tile
from companion._ui.widgets.entry_words import entry_in_words


def log(ui: UiState, sheet: Log) -> ft.Control:
    match = ui.controller.match
    played = sorted({event.year for event in match.state.events if isinstance(event, events.PhaseBegan)})
    played = played or [match.state.position.year]
    year = sheet.year if sheet.year in played else match.state.position.year
    years = year_keys(played, year, lambda one: ui.sets(sheet, year=one)())
    # A list of its own for each year, so that it opens at that year's end.
    lines = column([log_of_year(ui, year)], expand=True, key=f"year-{year}")
    return column([heading(_("Log")), lines, *[years] * (len(played) > 1)], 6)


def line(ui: UiState, sheet: OfLine) -> ft.Control:
    match = ui.controller.match
    body = [line_face(line_for(n, event, match.state.position)) for n, event in sheet.events.items()]
    rules = dict.fromkeys(rule for event in sheet.events.values() for rule in rules_behind(event))
    body += [rule_tile(ui, rule) for rule in rules]
    body += _ways_to_mend(ui, sheet) if ui.leads_to_mending else []
    return page(heading(_story.date_in_game(*date_of(match, min(sheet.events)))), body)


def _ways_to_mend(ui: UiState, sheet: OfLine) -> list[ft.Control]:
    match, happened = ui.controller.match, ui.controller.match.state.events
    if any(happened[number : number + 1] != [event] for number, event in sheet.events.items()):
        return []  # another phone has taken it back

    def way(label: str, icon: ft.IconData, path: str) -> ft.Control:
        return tile(label, icon, ui.deliberate(partial(ui.leave, path)))

    causes = dict.fromkeys(played for number in sheet.events for played in _entries_behind(match, number))
    return [
        way(_("See the table as it stood"), ft.Icons.HISTORY, f"mend/at/{match.entry_of(max(sheet.events))}"),
        *(
            way(
                _("Change: {entry}", entry=entry_in_words(match.entries[played - 1], match.state)),
                ft.Icons.EDIT,
                f"mend/change/{played}",
            )
            for played in sorted(causes)
        ),
    ]


def _entries_behind(match: Match, number: int) -> list[int]:
    """An advisor pays after somebody else's last move, but it was the placing that earned it."""
    happened, played = match.state.events, match.entry_of(number)
    event = happened[number]
    if isinstance(event.rule, Advisor):
        began = next(phase_starts_before(happened, number), 0)
        placings = [
            match.entry_of(earlier)
            for earlier, one in enumerate(happened[began:number], began)
            if isinstance(one, events.Placed) and one.seat == event.seat and one.advisor is event.rule
        ]
        if placings:
            chose = match.entry_of(number - 1) < played
            return [*placings, *[played] * chose]
    return [played] if played else []


def rules_behind(event: events.Event) -> list[Rule]:
    """The cards that it is about, then the rule by which it happened."""
    cards: list[Rule] = []
    match event:
        case events.Placed(advisor=advisor, aids=aids):
            cards = [advisor, *aids]
        case events.Built(building=card) | events.Destroyed(building=card) | events.Revealed(enemy=card):
            cards = [card]
        case events.Blocked(advisors=advisors):
            cards = [*advisors]
        case events.Fought(bonuses=bonuses, draw_won_by=winner):
            return [event.rule, *(card for card, _n in bonuses), *filter(None, [winner])]
        case events.Overruled(broken=broken):
            cards = [broken]
        case events.Noted(values=values):
            return [event.rule, *(value for _name, value in values if isinstance(value, Rule))]
    return [*cards, event.rule]
