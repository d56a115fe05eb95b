"""The log by year, and one line of it with the rules behind it."""

import flet as ft

from companion import _story
from companion._engine import events
from companion._engine.position import roman
from companion._engine.rules import Rule
from companion._i18n import _
from companion._ui.desk import Desk, Log, OfLine
from companion._ui.log import date_of, line_face, log_of_year
from companion._ui.news import line_for
from companion._ui.sheets.parts import heading, page, rule_tile
from companion._ui.widgets import column, option, row, title


def log(desk: Desk, sheet: Log) -> ft.Control:
    match = desk.sitting.match
    played = sorted({event.year for event in match.table.events if isinstance(event, events.PhaseBegan)})
    played = played or [match.table.position.year]
    year = sheet.year if sheet.year in played else match.table.position.year
    years = [
        option(
            _("Year {year}", year=roman(one)),
            title(roman(one)),
            desk.sets(sheet, year=one),
            chosen=one == year,
            expand=True,
        )
        for one in played
    ]
    # A list of its own for each year, so that it opens at that year's end.
    lines = column([log_of_year(desk, year)], expand=True, key=f"year-{year}")
    return column([heading(_("Log")), lines, row(years)], 6)


def line(desk: Desk, sheet: OfLine) -> ft.Control:
    match = desk.sitting.match
    body = [line_face(line_for(n, event, match.table.position)) for n, event in sheet.events.items()]
    rules = dict.fromkeys(rule for event in sheet.events.values() for rule in rules_behind(event))
    body += [rule_tile(desk, rule) for rule in rules]
    return page(heading(_story.date_in_game(*date_of(match, min(sheet.events)))), body)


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
        case events.Noted(values=values):
            return [event.rule, *(value for _name, value in values if isinstance(value, Rule))]
    return [*cards, event.rule]
