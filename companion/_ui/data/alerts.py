"""What the table screen must say about its game's file."""

import flet as ft

from companion._i18n import _
from companion._ui import theme
from companion._ui.data.keeper import Keeper
from companion._ui.widgets import TARGET, button, card, row, text


def save_alerts(keeper: Keeper) -> list[ft.Control]:
    if not keeper.unsaved:
        return []
    message = _("Not saved: {cause}. Play on, and each entry will try again.", cause=keeper.unsaved)
    content = row([text(message, 14, expand=True), button(_("Retry"), keeper.save, height=TARGET)], 8)
    return [card(content, theme.BAD_WASH, theme.BAD, padding=8)]
