"""Starts the app, served on loopback or in a native window. Flet is imported only once it is needed."""

import os
import socket
import threading
import webbrowser
from argparse import Namespace
from pathlib import Path

from companion._assets import ASSETS
from companion._commands.extras import require
from companion._i18n import _
from companion._storage.folder import default_folder

_LOOPBACK = "127.0.0.1"


def run(args: Namespace) -> None:
    if args.desktop:
        open_window(args.data_dir)
    else:
        serve(args.data_dir, args.port, args.default_port, open_browser=not args.no_browser)


def serve(data_dir: Path | None, port: int | None, default_port: int, *, open_browser: bool) -> None:
    require("flet_web", extra="web", package="flet-web==1.0.5")
    folder = _usable(data_dir)
    listener = _listen(port, default_port)

    import uvicorn
    from flet_web.fastapi import app

    from companion._ui.app import companion

    site = app(
        companion(folder),
        assets_dir=str(ASSETS),
        app_name="Kingsburg Companion",
        app_short_name="Kingsburg",
        app_description=_("An unofficial companion for the board game Kingsburg."),
        no_cdn=True,
    )
    url = f"http://{_LOOPBACK}:{listener.getsockname()[1]}"
    print(_("Kingsburg Companion is at {url} (Ctrl+C stops it).", url=url))
    print(_("Games are saved in {folder}", folder=folder), flush=True)
    if open_browser:
        # In a thread, because a console browser would block the server that it waits for.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    uvicorn.Server(uvicorn.Config(site, log_level="warning", timeout_graceful_shutdown=2)).run([listener])


def open_window(data_dir: Path | None) -> None:
    require("flet_desktop", extra="desktop", package="flet-desktop==1.0.5")

    import flet as ft
    from flet.utils import is_linux_server

    from companion._ui.app import companion

    # Flet would fall back on serving every network interface.
    if is_linux_server():
        raise SystemExit(_("There is no display for a window. Run without --desktop."))
    ft.run(companion(_usable(data_dir)), host=_LOOPBACK, assets_dir=str(ASSETS))


def _usable(data_dir: Path | None) -> Path:
    folder = (data_dir or default_folder()).expanduser().absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        message = _("Cannot keep games in {folder}: {cause}.", folder=folder, cause=error.strerror)
        raise SystemExit(message) from None
    return folder


def _listen(port: int | None, default: int) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, default if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0, default)
        cause = os.strerror(error.errno) if error.errno else error
        raise SystemExit(_("Cannot use port {port}: {cause}.", port=port, cause=cause)) from None
