"""Connects a window to the events of Flet's client, and to those that the scripts in `assets/page` add."""

from typing import Any

import flet as ft

from companion._ui.flet_patches.session import top_view, watch_events
from companion._ui.shell.device import first_translated
from companion._ui.shell.double_tap import Finger
from companion._ui.shell.window import Window
from companion._ui.widgets.display import display, set_display


def listen(window: Window) -> None:
    """Handle every event of the page's except a change of route, which `app.show` takes."""
    page, device, set_language = window.page, window.device, window.preferences.set_device_language

    def key_pressed(event: ft.KeyboardEvent) -> None:
        # Imported late like the screens, which keeps the start quick.
        from companion._ui.table.keyboard import pressed

        pressed(window, event)

    def touched(finger: dict[str, Any] | None) -> None:
        window.guard.touched(Finger(**finger) if finger else None)

    def missed() -> None:
        if window.controller:
            window.run_here(window.controller.keypad.missed)

    def browser_can(abilities: dict[str, bool]) -> None:
        device.shares_text = abilities.get("share", device.shares_text)
        device.copy_worked = abilities.get("copy", device.copy_worked)
        set_display(page, display(page)._replace(ripple=abilities.get("ripple", display(page).ripple)))
        window.redraw()

    def set_visible(visible: bool) -> None:
        device.visible = visible
        window.tell_rivals(shown=visible)
        if visible:
            device.renew_wakelock()
            window.redraw()

    def set_connected(connected: bool) -> None:
        window.set_connected(connected)
        # A page that has been loaded never says that it is visible. One that is hidden says so next.
        set_visible(connected)

    def set_brightness(event: ft.Event[ft.Page]) -> None:
        # The scenery reads it from the page, which hears of the change later than this event.
        page.platform_brightness = ft.Brightness(event.data)
        window.redraw()

    device.introduce(set_language)
    page.on_platform_brightness_change = set_brightness
    page.on_locale_change = lambda event: set_language(first_translated(event.locales))
    page.on_app_lifecycle_state_change = lambda: set_visible(page.app_visible)
    page.on_connect = lambda: set_connected(True)
    page.on_disconnect = page.on_close = lambda: set_connected(False)
    page.on_view_pop = lambda: (top_view(page).data or window.back)()
    page.on_resize = lambda: window.redraw()
    page.on_keyboard_event = key_pressed
    watch_events(page, touched, browser_can, missed)
