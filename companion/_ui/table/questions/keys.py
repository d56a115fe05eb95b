"""The clear keys that lie over a question's pictures. They stay from question to question."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any, NamedTuple

import flet as ft

from companion._ui.shell.controller import Controller
from companion._ui.widgets.basics import Action, column, ripples, row
from companion._ui.widgets.components import Kept, memo
from companion._ui.widgets.text_size import held

GAP = 4
_drawing: ContextVar["Keypad"] = ContextVar("keypad")


class _Deeds(NamedTuple):
    tap: Action
    hold: Action | None


class Place(NamedTuple):
    """Where a key finds what it does now."""

    keypad: "Keypad"
    panel: str
    number: int

    def tap(self) -> None:
        if deeds := self._deeds():
            deeds.tap()

    def hold(self) -> None:
        if (deeds := self._deeds()) and deeds.hold:
            deeds.hold()

    def _deeds(self) -> _Deeds | None:
        return self.keypad.deeds.get((self.panel, self.number))


class Key(NamedTuple):
    place: Place
    label: str
    holds: bool
    width: float | None


class Keypad:
    def __init__(self) -> None:
        self.deeds: dict[tuple[str, int], _Deeds] = {}
        self._panel, self._count = "", 0

    @contextmanager
    def drawing(self, panel: str) -> Iterator[None]:
        self._panel, self._count, token = panel, 0, _drawing.set(self)
        try:
            yield
        finally:
            _drawing.reset(token)

    def add(self, deeds: _Deeds) -> Place:
        self._count += 1
        self.deeds[self._panel, self._count] = deeds
        return Place(self, self._panel, self._count)


def clear_key(
    controller: Controller,
    label: str,
    action: Action,
    hold: Action | None = None,
    die: int | None = None,
    width: float | None = None,
    shortcut: str | int | None = None,
) -> Key:
    """`shortcut` is what a keyboard types for it. A die's is its face."""
    stamp = controller.stamp
    if shortcut := shortcut or die:
        controller.shortcuts[str(shortcut)] = stamp, action
    deeds = _Deeds(partial(controller.tap, stamp, action, die), hold)
    return Key(_drawing.get().add(deeds), label, hold is not None, width)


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
    """Something to tap in answer, with a face of its own."""
    return covered(
        held(face), _lone_key(clear_key(controller, label, action, hold, shortcut=shortcut)), **size
    )


def covered(faces: ft.Control, keys: ft.Control, **size: Any) -> ft.Control:
    return ft.Stack(
        [ft.Semantics(content=faces, exclude_semantics=True), keys], fit=ft.StackFit.EXPAND, **size
    )


@memo
def key_grid(rows: Sequence[Sequence[Key]], height: float) -> ft.Control:
    """Those without a width share their row."""
    kept = ft.use_memo(Kept, [])
    return column([kept[y](_row, kept[y], keys, height) for y, keys in enumerate(rows)], GAP, tight=True)


@memo
def _lone_key(one: Key) -> ft.Control:
    return _named(one)


def _row(kept: Kept, keys: Sequence[Key], height: float) -> ft.Control:
    named = [kept[x](_named, one, expand=not one.width) for x, one in enumerate(keys)]
    return row(named, GAP, centred=True, height=height)


def _named(one: Key, **more: Any) -> ft.Control:
    tap, hold = one.place.tap, one.place.hold if one.holds else None
    ink = ft.Container(ink=ripples(), border_radius=10, on_click=tap, on_long_press=hold, width=one.width)
    return ft.Semantics(content=ink, label=one.label, button=True, container=True, **more)
