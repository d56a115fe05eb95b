"""Flet's entry point: sets up a page, and draws the screen that its window has open."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import flet as ft
from flet.utils import get_bool_env_var, is_linux_server

from companion._engine import Player, colour_name
from companion._i18n import _, follow
from companion._setup import Chair, Lineup
from companion._storage import Score
from companion._ui.flet_patches import differ, overhead
from companion._ui.shell.client import listen
from companion._ui.shell.faults import FaultHandler
from companion._ui.shell.preferences import SettingsFile, language_of_the_page
from companion._ui.shell.routes import UNREADABLE_GAME
from companion._ui.shell.window import Window
from companion._ui.widgets import theme
from companion._ui.widgets.buttons import button
from companion._ui.widgets.components import Signal
from companion._ui.widgets.forms import form, view
from companion._ui.widgets.letters import install_letters
from companion._ui.widgets.text_size import measure_text
from companion._ui.widgets.words import warning


def app_main(folder: Path, *, by_command: bool = False) -> Callable[[ft.Page], None]:
    """Flet's `main`, for the games in this folder."""
    return lambda page: show(Window(page, folder, SettingsFile(folder), by_command=by_command))


def insist_on_a_window() -> None:
    """Exit if there is no display. Flet would fall back on its own web server, which lets any website in."""
    if is_linux_server() or get_bool_env_var("FLET_FORCE_WEB_SERVER"):
        raise SystemExit(_("There is no display for a window. Run kingsburg without --desktop."))


def show(window: Window) -> None:
    """Put the app on the window's page."""
    page = window.page
    differ.install()
    overhead.install()
    follow(language_of_the_page)
    page.fonts = theme.FONTS
    page.theme, page.dark_theme = theme.light(), theme.dark()
    install_letters(page, partial(_colours_by_name, window), window.redraw)
    measure_text(page, window.redraw)
    window.preferences.apply()
    listen(window)
    faults = FaultHandler(window, lambda: page.render_views(_views, window, window.signal))
    page.on_route_change = lambda: faults.follow_route()
    window.follow_route()
    faults.draw()


def _colours_by_name(window: Window) -> dict[str, str]:
    """The colour of each player on the screen. In the history a name has no one colour, and so none."""
    players: Iterable[Player | Chair | Score] = ()
    if window.controller:
        players = window.controller.match.state.position.players.values()
    elif lineup := window.state.get(Lineup):
        players = lineup.chairs
    elif not window.guest and not window.path and (game := window.games.current()):
        players = game.scores
    return {player.name: colour_name(player.seat) for player in players}


@ft.component
def _views(window: Window, _signal: Signal) -> list[ft.Control]:
    if not window.preferences.language:
        # A moment's blank screen is better than a flash of the wrong language.
        return [view(ft.Container())]
    if cause := window.preferences.failure:
        words = _("Your settings were not saved: {cause}. They hold until you close the app.", cause=cause)
        ok = button(_("Understood"), window.preferences.acknowledge_failure, main=True)
        shown: ft.Control = form(_("Settings"), window.preferences.acknowledge_failure, [warning(words), ok])
    elif window.open_error:
        shown = UNREADABLE_GAME.load()(window)
    else:
        route = window.location.route
        game = [window.controller] if route.in_game else []
        shown = route.load()(window, *game, **window.location.parameters)
    # Something must lie beneath, or a phone's Back would leave the app.
    return [shown] if window.page.route == "/" else [ft.View(route="/"), shown]
