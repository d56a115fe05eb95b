"""The log by year, and one line of it with the rules behind it."""

from functools import partial

import flet as ft

from companion import _story
from companion._engine import events, rivals_behind
from companion._i18n import _
from companion._referee.causes import entries_behind, rules_behind
from companion._ui.table.log import date_of, line_face, log_of_year
from companion._ui.table.news import line_for
from companion._ui.table.sheets.parts import heading, page, rule_tile
from companion._ui.table.ui_state import Log, OfLine, UiState
from companion._ui.widgets.basics import column, tile
from companion._ui.widgets.choices import year_keys
from companion._ui.widgets.entry_words import entry_in_words


def log(ui: UiState, sheet: Log) -> ft.Control:
    match = ui.controller.match
    played = sorted({event.year for event in match.state.events if isinstance(event, events.PhaseBegan)})
    played = played or [match.state.position.year]
    year = sheet.year if sheet.year in played else match.state.position.year
    years = year_keys(year, lambda one: ui.sets(sheet, year=one)(), played)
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

    causes = dict.fromkeys(played for number in sheet.events for played in entries_behind(match, number))
    rivals = rivals_behind(match.header, match.entries)
    return [
        way(_("See the table as it stood"), ft.Icons.HISTORY, f"mend/at/{match.entry_of(max(sheet.events))}"),
        *(
            way(
                _("Change: {entry}", entry=entry_in_words(match.entries[played - 1], match.state)),
                ft.Icons.EDIT,
                f"mend/change/{played}",
            )
            for played in sorted(causes)
            if not rivals[played - 1]
        ),
    ]
