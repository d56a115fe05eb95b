"""Lines of the log as they are drawn: the news under the players, and the whole log by year."""

from collections.abc import Sequence

import flet as ft

from companion import _story
from companion._engine.events import Fought, Outcome, PhaseBegan
from companion._engine.match import Match
from companion._engine.stock import change_in_words
from companion._i18n import _
from companion._ui import art, theme
from companion._ui.amounts import change_row
from companion._ui.components import keyed, memo
from companion._ui.news import Line, line_for, news
from companion._ui.widgets import card, clipped, column, named, row, text, title

_OUTCOMES = {
    Outcome.VICTORY: (theme.GOOD, theme.GOOD_WASH),
    Outcome.DRAW: (theme.FAINT, theme.CARD),
    Outcome.DEFEAT: (theme.BAD, theme.BAD_WASH),
}
_NEWS_LINES = 28
_LOG_LINES = 40


def latest(match: Match) -> ft.Control:
    """What the last entry caused stands out from what went before."""
    lines = news(match)[-_NEWS_LINES:]
    if lines[-1].heading:
        lines.pop()  # the banner says it
    return _upwards(lines, match.first_new_event)


def recent_log(match: Match) -> ft.Control:
    return _log(match, len(match.table.events), len(match.table.events))


def log_of_year(match: Match, year: int) -> ft.Control:
    events = match.table.events
    starts = [(number, event.year) for number, event in enumerate(events) if isinstance(event, PhaseBegan)]
    start = next((number for number, its_year in starts if its_year == year), 0)
    return _log(match, start, next((number for number, its_year in starts if its_year > year), len(events)))


def _log(match: Match, start: int, stop: int) -> ft.Control:
    """Reaches further back than `start` if that would not fill a screen."""
    numbers = range(max(0, min(start, stop - _LOG_LINES)), stop)
    return _upwards([line_for(n, match.table.events[n], match.table.position) for n in numbers], 0)


def _upwards(lines: Sequence[Line], fresh_from: int) -> ft.Control:
    """The newest line is at the bottom, and that is where the list opens."""
    rows = [keyed(f"line-{line.number}", _line(line, line.number >= fresh_from)) for line in reversed(lines)]
    return ft.ListView(rows, reverse=True, expand=True, padding=ft.Padding(10, 4, 10, 4))


@memo
def _line(line: Line, fresh: bool) -> ft.Control:
    if line.heading:
        rule = ft.Container(height=1, bgcolor=theme.LINE, expand=True)
        return row([title(line.words, 15, theme.ACCENT), rule], 8, height=24)
    if line.battle:
        return _battle(line, line.battle)
    mark = art.shield(line.seat, 15) if line.seat else ft.Container(width=15)
    words = text(line.words, 13, theme.INK if fresh else theme.FAINT, expand=True)
    content = row([mark, words, *([change_row(line.change, 15)] if line.change else [])], 5)
    label = f"{line.words}: {change_in_words(line.change)}" if line.change else line.words
    fill = theme.CARD if fresh and line.change else None
    return named(label, ft.Container(content, padding=2, bgcolor=fill, border_radius=5), container=True)


def _battle(line: Line, battle: Fought) -> ft.Control:
    ink, wash = _OUTCOMES[battle.outcome]
    terms: list[ft.Control] = [row([title(battle.soldiers, 15), art.icon("soldiers", 17)], 1, tight=True)]
    addends = [
        (art.icon("crown", 17), battle.reinforcements),
        *((art.card(one, 17), n) for one, n in battle.bonuses),
    ]
    for picture, n in addends:
        terms.append(row([title(f"{'−' if n < 0 else '+'} {abs(n)}", 15), picture], 1, tight=True))
    terms.append(title(_("= {sum} against {enemy}", sum=battle.strength, enemy=battle.against), 15, ink))
    heading = [
        art.shield(line.seat, 17),
        clipped(title(line.words, 16, expand=True, expand_loose=True)),
        title(_story.verdict(battle), 16, ink),
    ]
    lines: list[ft.Control] = [
        row([row(heading, 6, expand=True), change_row(line.change, 16)]),
        row(terms, 4, wrap=True, run_spacing=0),
    ]
    said = [
        f"{line.words}: {_story.battle_sum(battle)}",
        _story.verdict(battle),
        change_in_words(line.change),
    ]
    for destroyed in line.fallen:
        said.append(_("Destroyed: {building}", building=destroyed.building.name))
        lines.append(row([art.icon("ruin", 17), title(said[-1], 15, ink)]))
    face = card(
        column(lines, 1), wash, padding=ft.Padding(8, 3, 8, 3), margin=ft.Margin.symmetric(vertical=1.5)
    )
    return named(". ".join(filter(None, said)), face, container=True)
