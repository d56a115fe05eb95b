"""The screen of a shared table: the code for the host, the seats for a guest."""

import flet as ft

from companion._i18n import _
from companion._ui.shell.window import Window
from companion._ui.widgets import theme
from companion._ui.widgets.basics import card, form, text, title
from companion._ui.widgets.components import screen


@screen
def share_screen(window: Window) -> ft.View:
    if not window.sharing:
        return form(window.page.route, _("Share the table"), window.back, _how_to_begin())
    # These need packages that only a computer has.
    from companion._ui.share.invitation import invitation
    from companion._ui.share.seats import seats
    from companion._ui.share.windows import GuestWindow, HostWindow

    assert isinstance(window, GuestWindow | HostWindow)
    return seats(window) if isinstance(window, GuestWindow) else invitation(window)


def _how_to_begin() -> list[ft.Control]:
    return [
        title(_("One table, several phones"), 20, theme.ACCENT),
        text(_("Each player can follow the game and enter their own dice on their own phone."), 16),
        text(_("That needs a computer on the same Wi-Fi. Start the app there with this command:"), 16),
        card(text("kingsburg --share", 18, selectable=True), padding=12),
        text(
            _("It shows a code to scan. To move a game to that computer, export it and import it there."), 16
        ),
    ]
