"""What screens keep while they are not shown: a half-filled form, a filter, a search."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


class _Slot(NamedTuple):
    state: Any
    made_for: object = None
    section: str | None = None


class ScreenState:
    """One window's state objects, at most one of each class.

    A screen declares a class beside itself, and asks for it with `window.state.of(ThatClass)`. Unlike
    `ft.use_state`, the object outlasts a visit to another screen, and code outside a component can reach it.
    """

    def __init__(self) -> None:
        self._slots: dict[type, _Slot] = {}

    def of(self, kind: type[T], make: Callable[[], T] | None = None, *, made_for: object = None) -> T:
        """Return the object of this class. It is made at first use, and again whenever `made_for` changes."""
        if kind not in self._slots or self._slots[kind].made_for != made_for:
            self._slots[kind] = _Slot((make or kind)(), made_for)
        state: T = self._slots[kind].state
        return state

    def get(self, kind: type[T]) -> T | None:
        return self._slots[kind].state if kind in self._slots else None

    def put(self, state: T, *, section: str | None = None) -> T:
        """Keep `state` in place of any other object of its class, and return it.

        With a `section`, such as "new", it is dropped when the window goes to a screen outside that section.
        """
        self._slots[type(state)] = _Slot(state, section=section)
        return state

    def pop(self, kind: type[T]) -> T | None:
        """Forget the object of this class, and return it if there was one."""
        return self._slots.pop(kind).state if kind in self._slots else None

    def enter(self, section: str) -> None:
        """Drop what was kept for another section only."""
        self._slots = {kind: slot for kind, slot in self._slots.items() if slot.section in (None, section)}
