"""What a page's session lets pass without a word."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import flet as ft

Attempt = Callable[[Callable[[], object]], None]


@dataclass(frozen=True)
class _Update:
    """Stands in for a component in Flet's queue of what is to be drawn again."""

    control: ft.BaseControl
    attempt: Attempt = field(compare=False)

    def update(self) -> None:
        self.attempt(self.control.update)


def catch_faults(page: ft.Page, attempt: Attempt, crashed: Callable[[str], None]) -> None:
    """Each redrawing goes through `attempt`, and `crashed` is told of an exception in a tap's handler."""
    session: Any = page.session
    schedule, reply = session.schedule_update, session.handle_invoke_method_results
    # Flet cuts the connection if the client replies for a control that has left the page meanwhile.
    session.handle_invoke_method_results = lambda _control, *call: reply(page._i, *call)
    session.schedule_update = lambda control: schedule(_Update(control, attempt))
    session.error = crashed


def catch_late_taps(page: ft.Page, missed: Callable[[], object]) -> None:
    """Flet drops a tap on a key that is no longer drawn."""
    session: Any = page.session
    dispatch = session.dispatch_event

    async def watched(control: int, event: str, data: object) -> None:
        if event in ("click", "tap") and control not in session.index:
            missed()
        await dispatch(control, event, data)

    session.dispatch_event = watched
