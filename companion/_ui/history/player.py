"""One player's statistics."""

from collections.abc import Iterator
from functools import partial

import flet as ft

from companion._content import BOX
from companion._history import Career, HeadToHead, Statistics, games_with, read_archive
from companion._i18n import _, ngettext
from companion._ui.history.filters import Filter, filter_bar
from companion._ui.history.parts import figures, first_few, person_in, route_to_player, share_line
from companion._ui.history.records import governors, openings
from companion._ui.history.rename import nobody_view
from companion._ui.review.habits import habit_over_time
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import card, column, row
from companion._ui.widgets.buttons import button
from companion._ui.widgets.components import screen
from companion._ui.widgets.forms import form
from companion._ui.widgets.panels import bar, nothing_yet, titled_card
from companion._ui.widgets.words import clipped, faint, shortened, spoken, title

_ADVISORS_SHOWN = 5
_OPPONENTS_SHOWN = 8


@screen
def player_screen(window: Window, code: str) -> ft.View:
    person, page, choice = person_in(code), window.page, window.state.of(Filter)
    theirs = games_with(read_archive(window.games).games, [person])
    if not theirs or (latest := theirs[0].result_of(person)) is None:
        return nobody_view(window)
    games = [game for game in choice.apply(theirs) if game.counts]
    body = [filter_bar(window, theirs, ngettext("{n} finished game", "{n} finished games", len(games)))]
    statistics = Statistics(games)
    if career := next((one for one in statistics.careers() if one.person == person), None):
        lines = [first_few(statistics.head_to_head(person), _against, _OPPONENTS_SHOWN)]
        basis = _("How often {name} finished ahead, level and behind.", name=career.name)
        body += [_figures(career), titled_card(_("Head to head"), "counts/soldiers", lines, basis)]
        body += [habit_over_time(window, games, person), *_favourites(statistics, person)]
        if any(result.governor for game in games if (result := game.result_of(person))):
            body.append(governors(_("Governors played"), statistics, person))
        best = partial(page.navigate, f"/game/{career.best_game}/finale")
        body += [button(_("Best game"), best, leading=art.icon("crown", 24))] if career.best_game else []
    else:
        body.append(nothing_yet(_("No statistics yet"), _("Only finished games are counted.")))

    def list_games() -> None:
        choice.people[person] = latest.name
        page.navigate("/games")

    rename = partial(page.navigate, f"{route_to_player(person)}/rename")
    foot = [button(_("Their games"), list_games, expand=4), button(_("Rename or merge"), rename, expand=5)]
    back = partial(page.navigate, "/players")
    return form(shortened(latest.name, 20), back, body, [row(foot, 8)], split=4)


def _figures(career: Career) -> ft.Control:
    numbers = {
        _("Games"): career.games,
        _("Wins"): career.wins,
        _("Average"): career.average,
        _("Best"): career.best,
    }
    cells = ft.Container(figures(numbers), expand=True)
    return card(row([art.shield(career.seat, 44), cells], 2), theme.BANNER, theme.BRASS, padding=12)


def _against(one: HeadToHead) -> ft.Control:
    facts = ngettext(
        "{ahead} ahead, {level} level, {behind} behind in {n} game",
        "{ahead} ahead, {level} level, {behind} behind in {n} games",
        one.games,
        ahead=one.ahead,
        level=one.level,
        behind=one.behind,
    )
    top = row(
        [clipped(title(one.opponent.name, 17, expand=True)), title(f"{one.ahead} : {one.behind}", 19)], 8
    )
    shares = bar([(one.ahead, theme.GOOD), (one.level, theme.LINE), (one.behind, None)], 8)
    lines = column([top, shares, faint(facts, 12)], 3, expand=True)
    return spoken(f"{one.opponent.name}: {facts}", row([art.shield(one.opponent.seat, 30), lines], 10))


def _favourites(statistics: Statistics, person: str) -> Iterator[ft.Control]:
    yield openings(_("Favourite openings"), statistics, person)
    visits, games = statistics.favourite_advisors(person)
    lines = [
        share_line(
            art.advisor(BOX.advisors[rank], 34),
            f"{BOX.advisors[rank].name} ({rank})",
            ngettext("{n} visit", "{n} visits", n),
            n / visits[0][1],
        )
        for rank, n in visits[:_ADVISORS_SHOWN]
    ]
    basis = ngettext("From {n} game with dice entered.", "From {n} games with dice entered.", games)
    none = _("No finished game has had its dice entered.")
    yield titled_card(_("Favourite advisors"), "advisors/king", lines, basis if visits else none)
