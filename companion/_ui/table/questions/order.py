"""The turn order, where court tracking needs it: a tap for each player, first to last."""

from functools import partial

import flet as ft

from companion._engine import Reorder, WhichOrder
from companion._i18n import _
from companion._ui.shell.controller import Controller
from companion._ui.table.dock import frame, key_face
from companion._ui.table.keys import key
from companion._ui.table.layout import GAP, KEY_ROW
from companion._ui.widgets import art
from companion._ui.widgets.boxes import row
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.words import clipped, faint, text, title


def dock(controller: Controller, question: WhichOrder) -> ft.Control:
    """The keys stand in seat order and never move. The last player needs no tap."""
    players, chosen = question.state.position.playing(), controller.draft.numbers

    def toggle(index: int) -> None:
        if index in chosen:
            chosen.remove(index)
            return
        chosen.append(index)
        left = [other for other in range(len(players)) if other not in chosen]
        if len(left) == 1:
            controller.play(Reorder(tuple(players[one].seat for one in chosen + left)))

    keys = []
    for index, player in enumerate(players):
        name, place = player.name, chosen.index(index) + 1 if index in chosen else None
        label = _("{name}, place {n}", name=name, n=place) if place else _("{name} is next", name=name)
        top = row([art.shield(player.seat, 26), *([title(place, 22)] if place else [])], 4, centred=True)
        face = key_face([top, clipped(text(name, 12))], available=not place)
        keys.append(key(controller, label, face, partial(toggle, index), shortcut=index + 1, expand=True))
    hint = capped(clipped(faint(_("Tap the players from first to last."), 12)), 1)
    return frame(controller, question, [row(keys, GAP, height=KEY_ROW)], below=hint)
