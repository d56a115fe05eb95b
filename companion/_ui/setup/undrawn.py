"""What set-up says of a name that the screen cannot show."""

import flet as ft

from companion._history.names import colour_name
from companion._i18n import N_, _
from companion._ui.setup.lineup import Chair
from companion._ui.widgets.letters import letters
from companion._ui.widgets.words import faint, live

_NOTES = {
    "font": N_("The app cannot draw all of this name. It is saved whole, and shown as {shown}."),
    "network": N_("This name needs a font from the network. Until that comes, it is shown as {shown}."),
}


def undrawn_note(chair: Chair) -> list[ft.Control]:
    if (hindrance := letters().hindrance(chair.name)) is None:
        return []
    shown = letters().stand_in(chair.name, colour_name(chair.seat))
    return [live(faint(_(_NOTES[hindrance], shown=shown)), key=f"undrawn-{id(chair)}")]
