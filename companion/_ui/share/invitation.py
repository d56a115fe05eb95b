"""The host's view of a shared table: the code to scan, and who sits where."""

from functools import lru_cache, partial

import flet as ft

from companion._engine import Player
from companion._i18n import _, listed, ngettext
from companion._session.session import Session
from companion._sharing.network import code_as_png
from companion._sharing.room import Room
from companion._ui.share.seats import seat_face
from companion._ui.share.windows import HostWindow
from companion._ui.widgets import theme
from companion._ui.widgets.basics import CENTRE, card, form, icon_button, named, text, tile, title
from companion._ui.widgets.words import caption, faint

_picture = lru_cache(1)(code_as_png)


def invitation(window: HostWindow) -> ft.View:
    room, controller = window.room, window.controller
    if controller and controller.session is not room.session:
        body = _offer(window, controller.session)
    else:
        body = [*_code(window), *_company(room)]
        note = _("Shuts out every phone. Those who scan again come back.")
        renew = partial(_lay, window, room.session, new_key=True)
        body.append(tile(_("Make a new code"), ft.Icons.KEY, renew, note))
    return form(window.page.route, _("Share the table"), window.back, body)


def _lay(window: HostWindow, session: Session | None, *, new_key: bool) -> None:
    if window.guard.admits():
        window.guard.arm()
        window.room.lay(session, new_key=new_key)


def _offer(window: HostWindow, session: Session) -> list[ft.Control]:
    bring, share = (partial(_lay, window, session, new_key=new) for new in (False, True))
    others = _("For other company. The old code stops working.")
    return [
        caption(_("No phone sees this game"), 20),
        tile(_("Bring the phones to this game"), ft.Icons.GROUPS, bring, _("Nobody has to scan again.")),
        tile(_("Share it under a new code"), ft.Icons.QR_CODE_2, share, others),
    ]


def _code(window: HostWindow) -> list[ft.Control]:
    link, size = window.room.party.link, min(300, (window.page.height or 844) * 0.4)
    picture = ft.Image(src=_picture(link), width=size, height=size, border_radius=10)
    return [
        ft.Container(named(_("The code to scan"), picture, container=True, image=True), alignment=CENTRE),
        text(_("Scan this with a phone on the same Wi-Fi."), 16, text_align=ft.TextAlign.CENTER),
        faint(link, text_align=ft.TextAlign.CENTER, selectable=True, semantics_label=link),
    ]


def _company(room: Room) -> list[ft.Control]:
    seatless = sum(not phone.seat and room.is_present(phone) for phone in room.party.phones.values())
    others = ngettext("{n} phone is here without a seat.", "{n} phones are here without a seat.", seatless)
    counted: list[ft.Control] = [text(others, 15)] if seatless else []
    if room.session is None:
        return [text(_("The first unfinished game that you open is the one that they see."), 15), *counted]
    players = room.session.match.state.position.players.values()
    heading = title(_("The game of {names}", names=listed(one.name for one in players)), 18, theme.ACCENT)
    return [heading, *(_seat(room, player) for player in players), *counted]


def _seat(room: Room, player: Player) -> ft.Control:
    holder = room.party.holder(player.seat)
    if player.rival:
        return card(seat_face(player, _("A rival plays this seat.")), padding=8)
    if holder is None:
        return card(seat_face(player, _("No phone: you enter for them.")), padding=8)
    note = _("On their own phone") if room.is_present(holder) else _("Their phone is away.")
    label = _("Free the seat of {name}", name=player.name)
    free = icon_button(label, ft.Icons.PERSON_REMOVE, partial(_free, room, player.seat))
    return card(seat_face(player, note, free), padding=8)


def _free(room: Room, seat: str) -> None:
    room.party.free(seat)
    room.changed()
