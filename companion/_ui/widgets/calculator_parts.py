"""What the calculator, the odds and "Can I?" share."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

import flet as ft

from companion._engine import FACES, Player, Rule
from companion._i18n import _
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.basics import (
    TARGET,
    Action,
    card,
    clipped,
    column,
    option,
    row,
    tappable,
    text,
    title,
)
from companion._ui.widgets.components import memo

T = TypeVar("T")
GAP = 4


def draft(window: Window, name: str, make: Callable[[], T]) -> T:
    """What has been set out lasts until the game moves on, or another is opened.

    Without a game the players are named after their colours, so it lasts until the language changes.
    """
    match = window.controller and window.controller.match
    about = (match.header, tuple(match.entries)) if match else window.preferences.language
    if name not in window.drafts or window.drafts[name][0] != about:
        window.drafts[name] = (about, make())
    made: T = window.drafts[name][1]
    return made


def caption(words: str) -> ft.Control:
    return title(words, 16, theme.ACCENT)


def small_print(words: str) -> ft.Control:
    return text(words, 13, theme.FAINT)


def seats(players: Iterable[Player], chosen: str, pick: Callable[[str], object]) -> ft.Control:
    return row(
        [
            option(
                player.name,
                column([art.shield(player.seat, 20), clipped(text(player.name, 11))], 1, centred=True),
                partial(pick, player.seat),
                chosen=player.seat == chosen,
                expand=True,
            )
            for player in players
        ],
        GAP,
    )


def chip(label: str, action: Action, *, chosen: bool, picture: ft.Control | None = None) -> ft.Control:
    """On or off, and as wide as its words."""
    mark = ft.Icon(ft.Icons.CHECK, size=16, color=theme.INK) if chosen else None
    return _key(label, [picture, text(label, 14), mark], action, chosen=chosen)


def tick(
    label: str, action: Action, *, ticked: bool, picture: ft.Control | None = None, words: str = ""
) -> ft.Control:
    """For words that would read as a fact without their box. `words` are shown in place of the label."""
    box = ft.Icon(
        ft.Icons.CHECK_BOX if ticked else ft.Icons.CHECK_BOX_OUTLINE_BLANK, size=20, color=theme.INK
    )
    return _key(label, [box, picture, text(words or label, 14)], action, chosen=ticked)


def _key(label: str, content: list[ft.Control | None], action: Action, *, chosen: bool) -> ft.Control:
    face = card(
        row([one for one in content if one], GAP, tight=True),
        *((theme.GLOW, theme.GOLD) if chosen else (theme.CARD, theme.LINE)),
        padding=ft.Padding.symmetric(horizontal=9),
    )
    return tappable(_("{label}, chosen", label=label) if chosen else label, face, action, height=TARGET)


def chips(controls: Iterable[ft.Control]) -> ft.Control:
    return row(list(controls), GAP, wrap=True, run_spacing=GAP)


def die_keys(
    colour: str, label: Callable[[int], str], throw: Callable[[int], object], chosen: Iterable[int] = ()
) -> list[ft.Control]:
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


def rule_link(window: Window, rule: Rule, **more: Any) -> ft.Control:
    label = _("Rule: {rule}", rule=rule.name)
    face = row(
        [
            clipped(title(label, 16, theme.ACCENT, expand=True, expand_loose=True), 2),
            ft.Icon(ft.Icons.CHEVRON_RIGHT, color=theme.ACCENT),
        ],
        0,
    )
    return tappable(label, face, partial(window.go, f"rules/{rule.address}"), height=TARGET, **more)
