"""Flet components that survive a fault: an exception in a plain one freezes the session without a word."""

import logging
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, cast

import flet as ft

from companion._i18n import _
from companion._ui.widgets import button, column, view, warning

P = ParamSpec("P")


def _guarded(render: Callable[P, ft.Control], fallback: Callable[[], ft.Control]) -> Callable[P, ft.Control]:
    @wraps(render)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> ft.Control:
        try:
            return render(*args, **kwargs)
        except Exception:
            logging.exception("Drawing %s failed", render.__name__)
            return fallback()

    return ft.component(guarded)


def _apology() -> ft.Control:
    return warning(_("This could not be drawn. Your saved games are untouched."))


def screen(render: Callable[P, ft.View]) -> Callable[P, ft.Control]:
    def fallback() -> ft.View:
        page = ft.context.page
        return view(page.route, column([_apology(), button(_("Home"), lambda: page.navigate("/"))]))

    return _guarded(render, fallback)


def part(render: Callable[P, ft.Control]) -> Callable[P, ft.Control]:
    return _guarded(render, _apology)


def memo(render: Callable[P, ft.Control]) -> Callable[P, ft.Control]:
    """Drawn again only when an argument differs, so give it values, not objects that change."""
    untyped_memo: Any = ft.memo
    return cast(Callable[P, ft.Control], untyped_memo(part(render)))


def keyed(key: str, control: ft.Control) -> ft.Control:
    """Lets a memoised row be recognised after it has moved in its list."""
    return ft.Container(control, key=key)


class Signal(ft.Observable):
    """A component that is given one is drawn again on `send`."""

    def send(self) -> None:
        ft.Observable.notify(self)
