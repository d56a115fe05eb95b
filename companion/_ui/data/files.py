"""Files into and out of the app: the same served, in a browser alone and in a native window."""

import logging
from collections.abc import Callable

import flet as ft

from companion._storage.games import SavedGame
from companion._ui.widgets.basics import tile
from companion._ui.widgets.components import part


def offer_file(page: ft.Page, name: str, content: bytes) -> None:
    """Downloads it, or in a native window asks where to save it. Call it from a tap."""

    async def offer() -> None:
        try:
            await ft.FilePicker().save_file(file_name=name, src_bytes=content)
        except (RuntimeError, TimeoutError) as error:
            logging.warning("%s could not be handed over: %s", name, error)

    page.run_task(offer)


def offer_record(page: ft.Page, game: SavedGame) -> None:
    from companion._storage.exchange.record_file import exported_record

    offer_file(page, f"kingsburg-{game.id}.txt", exported_record(game).encode())


@part
def pick_button(label: str, picked: Callable[[bytes], object], note: str = "") -> ft.Control:
    """Calls `picked` with the content of the file that was chosen."""

    def chosen(event: ft.FilePickerResultEvent) -> None:
        for file in event.files:
            latest[0](bytes(file.bytes or b""))

    # The picker outlives this drawing, and must call the newest function.
    latest = ft.use_memo(lambda: [picked], [])
    latest[0] = picked
    picker = ft.use_memo(lambda: ft.FilePicker(on_result=chosen), [])
    key = tile(label, ft.Icons.FILE_OPEN_OUTLINED, lambda: None, note)
    # An action opens the picker within the tap itself, which is the only way that Safari allows.
    # A file arrives whole, so films and the like are kept out of the choice.
    key.action = ft.PickFiles(
        picker,
        file_type=ft.FilePickerFileType.CUSTOM,
        allowed_extensions=["txt", "json", "eml"],
        with_data=True,
        cancel_upload_on_window_blur=False,
    )
    return key
