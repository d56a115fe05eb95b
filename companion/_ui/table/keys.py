"""The keys with which a question is answered.

A key is a clear control over a face that is drawn apart from it. It knows only its label, and looks up what
that does when it is tapped. So a key whose label stays is not sent again for the next question.
"""

from typing import Any, NamedTuple

import flet as ft

from companion._ui.shell.controller import Controller
from companion._ui.shell.keypad import Keypad
from companion._ui.widgets.buttons import Action, ripples
from companion._ui.widgets.components import memo
from companion._ui.widgets.text_size import capped


class Key(NamedTuple):
    keypad: Keypad
    label: str
    can_be_held: bool

    def draw(self) -> ft.Control:
        taps, holds, label = self.keypad.taps, self.keypad.holds, self.label
        surface = ft.Container(
            ink=ripples(),
            border_radius=10,
            on_click=lambda: taps[label](),
            on_long_press=(lambda: holds[label]()) if self.can_be_held else None,
        )
        return ft.Semantics(content=surface, label=label, button=True, container=True)


def bind(
    controller: Controller,
    label: str,
    action: Action,
    *,
    hold: Action | None = None,
    shortcut: str | int | None = None,
    die: int | None = None,
) -> Key:
    """Register what the key with this label does now.

    `shortcut` is what to type for it on a keyboard. A key of the dice pad gives its `die` instead.
    """
    keypad = controller.keypad
    keypad.taps[label] = keypad.guarded(action, die)
    if hold:
        keypad.holds[label] = hold
    if typed := shortcut or die:
        keypad.shortcuts[str(typed)] = keypad.stamp, action
    return Key(keypad, label, hold is not None)


@memo
def clear_key(bound: Key) -> ft.Control:
    return bound.draw()


def key(
    controller: Controller,
    label: str,
    face: ft.Control,
    action: Action,
    *,
    hold: Action | None = None,
    shortcut: str | int | None = None,
    **size: Any,
) -> ft.Control:
    """A face with its key over it."""
    return covered(
        capped(face), clear_key(bind(controller, label, action, hold=hold, shortcut=shortcut)), **size
    )


def covered(face: ft.Control, keys: ft.Control, **size: Any) -> ft.Control:
    """Screen readers get the keys, and not the face beneath them."""
    return ft.Stack(
        [ft.Semantics(content=face, exclude_semantics=True), keys], fit=ft.StackFit.EXPAND, **size
    )
