"""The host's side of a shared table: which seats are played here, the code to scan, and who sits where."""

from functools import partial

import flet as ft

from companion._engine import Player
from companion._i18n import _, listed, ngettext
from companion._session import Session
from companion._ui.share.windows import HostWindow
from companion._ui.widgets.boxes import card
from companion._ui.widgets.buttons import Action, button, icon_button, tile
from companion._ui.widgets.choices import tick_box
from companion._ui.widgets.components import screen
from companion._ui.widgets.forms import form
from companion._ui.widgets.panels import landscape, player_line, section
from companion._ui.widgets.qr_code import qr_card
from companion._ui.widgets.words import faint, text


@screen
def held_seats(window: HostWindow, session: Session) -> ft.View:
    """Ask which seats are played at the computer. No phone is offered any until it is answered."""
    room = window.room
    people = [one for one in session.match.state.position.players.values() if not one.rival]
    held, set_held = ft.use_state(frozenset(one.seat for one in people) & room.party.held)

    def box(player: Player) -> ft.Control:
        if player.seat in held:
            note = _("At this computer")
        else:
            note = _("On their own phone") if room.party.holder(player.seat) else _("Offered to the phones")
        toggle, shield = partial(set_held, held ^ {player.seat}), f"shields/{player.seat}"
        return tick_box(player.name, toggle, ticked=player.seat in held, note=note, picture=shield)

    offer = partial(_change, window, partial(room.offer_seats, held))
    label = _("Offer the other seats") if held else _("Nobody: offer every seat")
    body = [
        landscape(session.match.state.position.phase, _("Who plays at this computer?"), [*map(box, people)]),
        faint(_("No phone can take a seat that you tick."), 14),
    ]
    home = partial(window.page.navigate, "/")
    return form(_("Share the table"), home, body, [button(label, offer, main=bool(held))])


@screen
def invitation(window: HostWindow) -> ft.View:
    """The host's screen "Share the table"."""
    room, controller = window.room, window.controller
    if controller and controller.session is not room.session:
        return form(_("Share the table"), window.back, _ways_to_share(window, controller.session))
    body = [qr_card(_("Scan this with a phone on the same Wi-Fi."), room.party.link), *_seats(window)]
    note = _("Shuts out every phone. Those who scan again come back.")
    renew = partial(_share, window, room.session, new_key=True)
    body.append(tile(_("Make a new code"), ft.Icons.KEY, renew, note))
    if room.party.former:
        back = partial(_change, window, room.take_key_back)
        note = _("Its phones come back to their seats. The code above stops working.")
        body.append(tile(_("Go back to the previous code"), ft.Icons.UNDO, back, note))
    return form(_("Share the table"), window.back, body, split=1)


def _change(window: HostWindow, change: Action) -> None:
    """Make a change, unless this is the second half of a double tap: each one moves the buttons."""
    if window.guard.admits():
        window.guard.arm()
        change()
        window.room.changed()


def _share(window: HostWindow, session: Session | None, *, new_key: bool) -> None:
    _change(window, partial(window.room.set_game, session, new_key=new_key))


def _ways_to_share(window: HostWindow, session: Session) -> list[ft.Control]:
    bring, share = (partial(_share, window, session, new_key=new) for new in (False, True))
    others = _("For other company. The old code stops working.")
    return [
        section(_("No phone sees this game")),
        tile(_("Bring the phones to this game"), ft.Icons.GROUPS, bring, _("Nobody has to scan again.")),
        tile(_("Share it under a new code"), ft.Icons.QR_CODE_2, share, others),
    ]


def _seats(window: HostWindow) -> list[ft.Control]:
    room = window.room
    seatless = sum(not phone.seat and room.is_present(phone) for phone in room.party.phones.values())
    others = ngettext("{n} phone is here without a seat.", "{n} phones are here without a seat.", seatless)
    counted: list[ft.Control] = [text(others, 15)] if seatless else []
    if room.session is None:
        return [text(_("The first unfinished game that you open is the one that they see."), 15), *counted]
    players = room.session.match.state.position.players.values()
    game = _("The game of {names}", names=listed(one.name for one in players))
    advice = _("Lock the seats that you play at this screen, so that no phone takes them.")
    return [section(game, *(_seat(window, player) for player in players), *counted, hint=advice)]


def _seat(window: HostWindow, player: Player) -> ft.Control:
    room, seat, name = window.room, player.seat, player.name
    if player.rival:
        return card(player_line(seat, name, notes=[_("A rival plays this seat.")]), padding=8)
    label, change = _("Free the seat of {name}", name=name), partial(room.party.free, seat)
    if holder := room.party.holder(seat):
        note = _("On their own phone") if room.is_present(holder) else _("Their phone is away.")
        icon = ft.Icons.PERSON_REMOVE
    elif seat in room.party.held:
        note, icon = _("Locked: played at this screen."), ft.Icons.LOCK
    else:
        note, icon = _("No phone: you enter for them."), ft.Icons.LOCK_OPEN
        label, change = _("Lock the seat of {name}", name=name), partial(room.party.hold, seat)
    key = icon_button(label, icon, partial(_change, window, change))
    return card(player_line(seat, name, key, notes=[note]), padding=ft.Padding(8, 2, 2, 2))
