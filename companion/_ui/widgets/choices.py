"""The ways to choose in a form: cards, tick boxes, chips, and keys for a player or a die."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import flet as ft

from companion._engine import FACES, Card, Player
from companion._i18n import _
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import card, column, glow, row, wrapped
from companion._ui.widgets.buttons import TARGET, Action, glyph, one_of, option, said_chosen, tappable
from companion._ui.widgets.components import memo
from companion._ui.widgets.words import clipped, faint, text, title


def choice(label: str, content: ft.Control, action: Action, *, chosen: bool) -> ft.Control:
    """Like `option`, but a card that is as high as its content."""
    return tappable(said_chosen(label, chosen), _choice_face(content, chosen), action)


def _choice_face(content: ft.Control, chosen: bool) -> ft.Control:
    return card(content, *glow(chosen), padding=7 if chosen else 8)  # a chosen card's rim is thicker


def tick_box(
    label: str, toggle: Action, *, ticked: bool, note: str = "", picture: art.Picture | None = None
) -> ft.Control:
    """A line that is ticked or not, with an optional `note` below its label."""
    words = column([title(label, 17), faint(note, 12)] if note else [text(label, 15)], 0, expand=True)
    box = ft.Container(tick_mark(ticked), height=TARGET - 16)
    content = row([box, *([art.drawn(picture, 30)] if picture else []), words], 8)
    return tappable(
        _("{label}, ticked", label=label) if ticked else label, _choice_face(content, ticked), toggle
    )


def tick_mark(ticked: bool) -> ft.Control:
    return glyph(ft.Icons.CHECK_BOX if ticked else ft.Icons.CHECK_BOX_OUTLINE_BLANK, theme.ACCENT)


def badge(seat: str | None, name: str, **more: Any) -> ft.Control:
    """A player's shield above their name."""
    return column([art.shield(seat, 26), clipped(text(name, 12))], 1, centred=True, **more)


def player_keys(
    players: Iterable[Player],
    chosen: str | None,
    pick: Callable[[str], object],
    label: Callable[[str], str] = str,
) -> ft.Control:
    """A key for each player. `pick` is given the seat, and `label` the name."""
    names = {player.seat: player.name for player in players}
    labels = {seat: label(name) for seat, name in names.items()}
    return one_of(labels, lambda seat: badge(seat, names[seat]), chosen, pick, height=52)


def die_keys(
    colour: str, label: Callable[[int], str], throw: Callable[[int], object], chosen: Iterable[int] = ()
) -> list[ft.Control]:
    """A key for each face of a die."""
    shown = set(chosen)
    return [
        option(
            label(face),
            _die(colour, face, dimmed=bool(shown) and face not in shown),
            partial(throw, face),
            chosen=face in shown,
            expand=True,
        )
        for face in FACES
    ]


@memo
def _die(colour: str, face: int, *, dimmed: bool) -> ft.Control:
    return ft.Container(art.die(colour, face, 38), opacity=0.75 if dimmed else 1)


def chip(
    label: str, action: Action, *, chosen: bool = False, picture: ft.Control | None = None, words: str = ""
) -> ft.Control:
    """A key that is as wide as its words. They are its label, unless `words` are given."""
    mark = ft.Icon(ft.Icons.CHECK, size=16, color=theme.INK) if chosen else None
    return _chip(label, [picture, text(words or label, 14), mark], action, chosen=chosen)


def card_chips(cards: Iterable[Card], chosen: Card | None, pick: Callable[[str], object]) -> ft.Control:
    """Chips to choose one card or none. `pick` is given its id, or "" for a tap on the chosen card."""
    chips = [
        chip(one.name, partial(pick, "" if one is chosen else one.id), chosen=one is chosen) for one in cards
    ]
    return wrapped(chips)


def tick(
    label: str, action: Action, *, ticked: bool, picture: ft.Control | None = None, words: str = ""
) -> ft.Control:
    """A chip with a tick box, for words that would otherwise read as a fact."""
    return _chip(label, [tick_mark(ticked), picture, text(words or label, 14)], action, chosen=ticked)


def _chip(label: str, content: list[ft.Control | None], action: Action, *, chosen: bool) -> ft.Control:
    face = row([one for one in content if one], 4, tight=True)
    return option(label, face, action, chosen=chosen, inset=9)
