"""Hands files to the user and takes them in: served, in the offline site and in a native window."""

import logging
from collections.abc import Callable
from typing import Any

import flet as ft

from companion._i18n import _
from companion._storage import SavedGame
from companion._ui.widgets.buttons import tile
from companion._ui.widgets.components import part

Failed = Callable[[str], object]
"""Shows the user a sentence that says what went wrong."""
# Any file may be chosen: a phone's picker filters by the types that it knows, and .bgsplay is none of them.
_PICK: dict[str, Any] = {"with_data": True, "cancel_upload_on_window_blur": False}


def offer_file(page: ft.Page, name: str, content: bytes, failed: Failed) -> None:
    """Downloads the file, or in a native window asks where to save it. Call it from a tap."""

    async def offer() -> None:
        try:
            path = await ft.FilePicker().save_file(file_name=name, src_bytes=content)
        except (RuntimeError, TimeoutError) as error:
            logging.warning("%s could not be handed over: %s", name, error)
            failed(_("{file} was not saved: {cause}.", file=name, cause=_cause(error)))
            return
        # A browser never names a path. A native dialog names none if it was closed.
        if not (path or page.web):
            failed(_("{file} was not saved, because no place was chosen for it.", file=name))

    page.run_task(offer)


def offer_record(page: ft.Page, game: SavedGame, failed: Failed) -> None:
    # Imported late, because the table offers this only after a failed save.
    from companion._storage.exchange import exported_record

    offer_file(page, f"kingsburg-{game.id}.txt", exported_record(game.stored()).encode(), failed)


@part
def pick_button(label: str, note: str, picked: Callable[[bytes], object], failed: Failed) -> ft.Control:
    """Lets the user choose a file, and calls `picked` with its content."""
    page = ft.context.page
    # The picker outlives this drawing, and must call the newest functions.
    latest = ft.use_memo(lambda: [(picked, failed)], [])
    latest[0] = picked, failed

    def take(files: list[ft.FilePickerFile]) -> None:
        on_content, on_failure = latest[0]
        for file in files:
            if file.bytes is None:
                on_failure(_("{file} could not be read.", file=file.name))
            else:
                on_content(bytes(file.bytes))

    picker = ft.use_memo(lambda: ft.FilePicker(on_result=lambda event: take(event.files)), [])

    async def pick() -> None:
        try:
            files = await picker.pick_files(**_PICK)
        except (RuntimeError, TimeoutError) as error:
            logging.warning("No file could be chosen: %s", error)
            failed(_("No file could be chosen: {cause}.", cause=_cause(error)))
        else:
            take(files)

    if not page.web:
        return tile(label, ft.Icons.FILE_OPEN_OUTLINED, lambda: page.run_task(pick), note)
    # Safari opens a picker only within the tap itself. That takes an action, which reports no failure.
    key = tile(label, ft.Icons.FILE_OPEN_OUTLINED, lambda: None, note)
    key.action = ft.PickFiles(picker, **_PICK)
    return key


def _cause(error: Exception) -> str:
    words = " ".join(str(error).split())[:200].rstrip(".")
    return _("the device did not answer") if isinstance(error, TimeoutError) or not words else words
