"""What a page's session lets pass without a word."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import flet as ft
from flet.components.public_utils import unwrap_component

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


def watch_events(
    page: ft.Page,
    touched: Callable[[Any], object],
    able: Callable[[Any], object],
    missed: Callable[[], object],
) -> None:
    """Hears `assets/page/link.js`: before each event `touched` gets its finger or None, and `able` gets
    what the browser can do. `missed` is told of a tap on a key that is no longer drawn, which Flet drops.
    """
    session: Any = page.session
    dispatch = session.dispatch_event
    finger = None

    async def watched(control: int, event: str, data: object) -> None:
        nonlocal finger
        if event == "finger":
            finger = data
        elif event == "can":
            able(data)
        else:
            tap = event in ("click", "tap")
            touched(finger if tap else None)
            finger = None
            if tap and control not in session.index:
                missed()
            await dispatch(control, event, data)

    session.dispatch_event = watched


def top_view(page: ft.Page) -> ft.View:
    view: ft.View = unwrap_component(unwrap_component(page.views)[-1])
    return view
