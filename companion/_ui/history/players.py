"""The statistics' screens: everyone's standing, and the group's records."""

from functools import partial

import flet as ft

from companion._history import Career, PlayerResult, Statistics, latest_results, read_archive
from companion._i18n import _, ngettext, signed
from companion._ui.history.filters import Filter, filter_bar
from companion._ui.history.parts import first_few, result_exports, route_to_player, tabs
from companion._ui.history.records import group_sections
from companion._ui.history.undoing import undo_bar
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import card, column, row
from companion._ui.widgets.buttons import tappable
from companion._ui.widgets.components import screen
from companion._ui.widgets.forms import form
from companion._ui.widgets.panels import bar, nothing_yet
from companion._ui.widgets.words import clipped, faint, title

_PAGE = 20


@screen
def players_screen(window: Window, tab: str = "") -> ft.View:
    stored, choice, of_records = read_archive(window.games), window.state.of(Filter), tab == "records"
    games = choice.apply(stored.finished)
    body = [tabs(window)]
    if stored.finished:
        count = ngettext("{n} finished game", "{n} finished games", len(games))
        body.append(filter_bar(window, stored.games, count))
        if not games:
            body.append(faint(_("No game fits this filter."), 15))
    elif of_records:
        hint = _(
            "Finish a game, and the group's records and its wins by first building and by governor begin."
        )
        body.append(nothing_yet(_("No records yet"), hint))
    else:
        hint = _("Finish a game, and each player's wins, scores, rivals and favourites are counted here.")
        body.append(nothing_yet(_("No statistics yet"), hint))
    if of_records:
        body += group_sections(window, Statistics(games)) if games else ()
    else:
        standing = Statistics(games).careers()
        known = {career.person for career in standing}
        newcomers = [one for one in latest_results(choice.apply(stored.games)) if one.person not in known]
        everyone: list[Career | PlayerResult] = [*standing, *newcomers]
        body.append(first_few(everyone, partial(_player_card, window), _PAGE, _("Show more players")))
    if stored.finished:
        body.append(result_exports(window.games, games))
    heading = _("Records") if of_records else _("Players")
    return form(heading, partial(window.page.navigate, "/"), body, undo_bar(window))


def _player_card(window: Window, player: Career | PlayerResult) -> ft.Control:
    name = clipped(title(player.name, 20, expand=True))
    if isinstance(player, Career):
        wins = ngettext("won {wins} of {n} game", "won {wins} of {n} games", player.games, wins=player.wins)
        scores = _(
            "Average {average} VP, best {best}", average=signed(player.average), best=signed(player.best)
        )
        if player.average is None:
            scores = _("No score was logged")
        share = bar([(player.wins, theme.GOLD), (player.games - player.wins, None)], 8)
        facts = f"{wins}. {scores}"
        lines = [row([name, title(wins, 16, theme.ACCENT)], 8), share, faint(scores)]
    else:
        facts = _("No finished game yet")
        lines = [row([name]), faint(facts)]
    face = card(row([art.shield(player.seat, 38), column(lines, 4, expand=True)], 10), padding=12)
    return tappable(
        f"{player.name}: {facts}", face, partial(window.page.navigate, route_to_player(player.person))
    )
