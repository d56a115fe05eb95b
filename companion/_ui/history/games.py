"""The list of all games."""

from functools import partial

import flet as ft

from companion import _story
from companion._engine import Phase
from companion._history import Digest, day_and_duration, read_archive, scores_in_words, set_up_in_words
from companion._i18n import _, ngettext
from companion._ui.history.filters import Filter, filter_bar
from companion._ui.history.parts import first_few, result_exports, tabs, versions_key
from companion._ui.history.undoing import undo_bar
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import card, column, row
from companion._ui.widgets.buttons import button, icon_button, tappable, tile
from companion._ui.widgets.components import memo, screen
from companion._ui.widgets.forms import form
from companion._ui.widgets.game_card import score_line
from companion._ui.widgets.panels import nothing_yet
from companion._ui.widgets.words import clipped, faint, text, title, warning

_PAGE = 10
_MOST_WARNINGS = 3


@screen
def games_screen(window: Window) -> ft.View:
    page, stored = window.page, read_archive(window.games)
    games = window.state.of(Filter).apply(stored.games)
    body = [tabs(window)]
    if stored.games:
        body.append(filter_bar(window, stored.games, ngettext("{n} game", "{n} games", len(games))))
        cards = first_few(games, past_game, _PAGE, _("Show older games"))
        body.append(cards if games else faint(_("No game fits this filter."), 15))
    else:
        hint = _(
            "Every game that you start is kept here, finished or not. "
            "Finished games add up to each player's statistics and the group's records."
        )
        body += [
            nothing_yet(_("No games yet"), hint),
            button(_("New game"), partial(page.navigate, "/new"), main=True),
        ]
    for game_id, cause in sorted(stored.unreadable.items())[:_MOST_WARNINGS]:
        message = _(
            "{file} cannot be opened. {cause} It is left as it is.", file=f"{game_id}.json", cause=cause
        )
        body.append(tappable(message, warning(message), partial(page.navigate, f"/game/{game_id}")))
    if (more := len(stored.unreadable) - _MOST_WARNINGS) > 0:
        body.append(
            warning(ngettext("{n} more file cannot be opened.", "{n} more files cannot be opened.", more))
        )
    if stored.finished:
        body.append(result_exports(window.games, games))
    note = _("Backups, old plays from other apps, and deleted games")
    body.append(tile(_("Export and import"), ft.Icons.IMPORT_EXPORT, partial(page.navigate, "/data"), note))
    return form(_("Past games"), partial(page.navigate, "/"), body, undo_bar(window))


@memo
def past_game(game: Digest) -> ft.Control:
    """One game's card in the list."""
    page = ft.context.page
    if game.over:
        state = _story.announce([winner.name for winner in game.winners])
        mark = art.icon("crown" if game.counts else "ruin", 22)
    else:
        state = _("Unfinished: {date}", date=_story.date_in_game(game.year, Phase(game.phase)))
        mark = art.phase(Phase(game.phase), 22)
    facts = f"{day_and_duration(game)} · {set_up_in_words(game)}"
    lines = [
        row([mark, clipped(title(state, 19, expand=True), 2)], 6),
        score_line(game.results, theme.INK),
        faint(facts, 12),
        *([clipped(text(game.note, 14, italic=True), 2)] if game.note else []),
    ]
    opener = tappable(
        ". ".join(filter(None, (state, scores_in_words(game.results), facts, game.note))),
        column(lines, 6),
        partial(page.navigate, f"/game/{game.id}/finale" if game.over else f"/game/{game.id}"),
        padding=ft.Padding(12, 12, 0, 12),
        expand=True,
    )
    label = _("Change or delete: {game}", game=f"{state}, {day_and_duration(game)}")
    more = icon_button(label, ft.Icons.MORE_VERT, partial(page.navigate, f"/games/{game.id}"), theme.FAINT)
    top = row([opener, more], 0, vertical_alignment=ft.CrossAxisAlignment.START)
    if not game.other_versions:
        return card(top)
    compare = versions_key(partial(page.navigate, f"/games/{game.id}/versions"))
    return card(column([top, ft.Container(compare, padding=ft.Padding(12, 0, 12, 12))], 0))
