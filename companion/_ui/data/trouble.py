"""The screen for a game that cannot be opened, with the way to get it back."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion._history import scores_in_words
from companion._i18n import _, day_and_time
from companion._storage import Damaged, Games, NoSuchGame, Stored, Unreadable
from companion._ui.history.undoing import attempt
from companion._ui.shell.navigation import Address
from companion._ui.shell.window import Window
from companion._ui.widgets import theme
from companion._ui.widgets.boxes import card, column, row
from companion._ui.widgets.buttons import Action, button
from companion._ui.widgets.components import screen
from companion._ui.widgets.forms import form
from companion._ui.widgets.game_card import score_line, state_in_words
from companion._ui.widgets.words import faint, shortened, spoken, title, warned, warning


@screen
def trouble_screen(window: Window) -> ft.View:
    failure, fail = ft.use_state("")
    games, game_id = window.games, Address.parse(window.page.route).game_id

    def mend(change: Callable[[str], None], then: Action) -> None:
        fail(reason := attempt(partial(change, game_id)))
        if not reason:
            then()

    home, fault = partial(window.page.navigate, "/"), _fault(games, game_id)
    body: list[ft.Control] = [warning(_("This game cannot be opened. {cause}", cause=window.open_error))]
    if isinstance(fault, NoSuchGame) and (copy := games.deleted_copy(game_id)):
        restore = partial(mend, games.restore, window.follow_route)
        body = [
            faint(_("This game was deleted."), 14),
            glance(copy),
            button(_("Restore"), restore, main=True),
        ]
    elif isinstance(fault, Damaged | NoSuchGame) and (copy := games.last_good_copy(game_id)):
        body += [
            faint(_("This is its last good copy. A damaged file is set aside, and never overwritten."), 14),
            glance(copy),
            button(_("Use the last good copy"), partial(mend, games.recover, window.follow_route), main=True),
        ]
    elif isinstance(fault, Damaged):
        body += [
            faint(_("There is no good copy here. If you have a backup or its record, import that."), 14),
            button(_("Export and import"), partial(window.page.navigate, "/data"), main=True),
            button(_("Set the file aside"), partial(mend, games.recover, home)),
        ]
    elif not isinstance(fault, NoSuchGame):
        body += [faint(_("The file is left as it is."), 14), button(_("Try again"), window.follow_route)]
    body += warned(failure)
    return form(_("Kingsburg Companion"), home, body)


def _fault(games: Games, game_id: str) -> Unreadable | None:
    try:
        games.read(game_id)
    except Unreadable as error:
        return error
    return None


def glance(game: Stored, *keys: ft.Control, when: str = "") -> ft.Control:
    """A card with the standings of a game that cannot be opened, and buttons beside them."""
    state, when = state_in_words(game, shortened), when or day_and_time(game.updated.astimezone())
    facts = column([title(state, 18), faint(when), score_line(game.scores, theme.INK)])
    label = f"{state}. {when}. {scores_in_words(game.scores)}"
    return card(row([spoken(label, facts, expand=True), *keys], 8), padding=12)
