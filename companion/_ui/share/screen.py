"""The screen of a shared table: the code for the host, the seats for a guest."""

import flet as ft

from companion._engine import Phase
from companion._i18n import _
from companion._ui.share.invitation import held_seats, invitation
from companion._ui.share.seats import seats
from companion._ui.share.windows import GuestWindow, HostWindow
from companion._ui.shell.window import Window
from companion._ui.widgets.boxes import card
from companion._ui.widgets.components import screen
from companion._ui.widgets.forms import form
from companion._ui.widgets.panels import landscape
from companion._ui.widgets.words import text


def share_screen(window: Window) -> ft.Control:
    if isinstance(window, GuestWindow):
        return seats(window)
    if not isinstance(window, HostWindow):
        return _how_to_begin(window)
    if window.must_choose_seats and window.room.session:
        return held_seats(window, window.room.session)
    return invitation(window)


@screen
def _how_to_begin(window: Window) -> ft.View:
    """Explains how to share a table, in an app that was not started with --share."""
    words = text(_("Each player can follow the game and enter their own dice on their own phone."), 16)
    body = [landscape(Phase.SUMMER, _("One table, several phones"), [ft.Container(words, padding=5)])]
    if window.by_command:
        body += [
            text(_("Stop the app in its terminal, and start it again with this command:"), 16),
            card(text("kingsburg --share", 18, selectable=True), padding=12),
            text(
                _("It shows a code to scan with any phone on the same Wi-Fi. Your games stay as they are."),
                16,
            ),
        ]
    else:
        body.append(text(_("Only the app for computers can host such a table."), 16))
    return form(_("Share the table"), window.back, body)
