"""Files into and out of the app: the same served, in a browser alone and in a native window."""

import logging
from collections.abc import Callable
from typing import Any

import flet as ft

from companion._ui.components import part
from companion._ui.widgets import TARGET, button_face, tappable


def offer_file(page: ft.Page, name: str, content: bytes) -> None:
    """Downloads it, or in a native window asks where to save it. Call it from a tap."""

    async def offer() -> None:
        try:
            await ft.FilePicker().save_file(file_name=name, src_bytes=content)
        except (RuntimeError, TimeoutError) as error:
            logging.warning("%s could not be handed over: %s", name, error)

    page.run_task(offer)


@part
def pick_button(label: str, picked: Callable[[str, bytes], object], **more: Any) -> ft.Control:
    """Calls `picked` with the name and content of the file that was chosen."""

    def chosen(event: ft.FilePickerResultEvent) -> None:
        for file in event.files:
            latest[0](file.name, bytes(file.bytes or b""))

    # The picker outlives this drawing, and must call the newest function.
    latest = ft.use_memo(lambda: [picked], [])
    latest[0] = picked
    picker = ft.use_memo(lambda: ft.FilePicker(on_result=chosen), [])
    face = button_face(label, leading=ft.Icon(ft.Icons.FILE_OPEN_OUTLINED, size=22))
    more.setdefault("height", TARGET + 4)
    # An action opens the picker within the tap itself, which is the only way that Safari allows.
    action = ft.PickFiles(picker, with_data=True, cancel_upload_on_window_blur=False)
    key = tappable(label, face, lambda: None, **more)
    key.action = action
    return key
