"""Starts the app, on loopback, shared with phones, or in a native window. Flet is imported when needed."""

import errno
import gc
import os
import socket
import sys
import threading
import webbrowser
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from companion._assets import ASSETS
from companion._commands.console import require
from companion._i18n import _
from companion._sharing import LOOPBACK, Party, Room
from companion._storage import cause_of, data_folder

# A backup that is picked for import arrives as one message.
_LARGEST_MESSAGE = 128 * 2**20


def run(args: Namespace) -> None:
    if args.address and not args.share:
        raise SystemExit(_("--address goes with --share."))
    if args.desktop and args.share:
        raise SystemExit(_("A shared table runs in the browser. Run --share without --desktop."))
    if args.desktop:
        open_window(args.data_dir)
    else:
        serve(args)


def serve(args: Namespace) -> None:
    """Run the web server until it is stopped."""
    require("flet_web", extra="web", package="flet-web==1.0.5")
    folder = _usable(args.data_dir)
    address, *others = _addresses(args.address) if args.share else [LOOPBACK]
    listeners = _listen([*dict.fromkeys([LOOPBACK, address])], args.port, args.default_port)
    port = listeners[0].getsockname()[1]

    import uvicorn

    from companion._server import Gate
    from companion._ui import app_main, shared_main

    url = f"http://{LOOPBACK}:{port}"
    if args.share:
        party = Party.load(folder)
        party.address = f"http://{address}:{port}"
        party.on_new_key = lambda: _invite(party.link)
        gate = Gate(partial(shared_main, Room(party)), party, [address])
        url += f"/?key={party.host_key}"
    else:
        gate = Gate(lambda _ticket: app_main(folder, by_command=True))
    print(_("Kingsburg Companion is at {url} (Ctrl+C stops it).", url=url))
    print(_("Games are saved in {folder}", folder=folder), flush=True)
    if args.share:
        _invite(party.link, others)
    if not args.no_browser:
        # In a thread, because a console browser would block the server that it waits for.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    config = uvicorn.Config(
        gate,
        log_level="warning",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
        ws_max_size=_LARGEST_MESSAGE,
    )
    # Otherwise the collector goes through all that was imported, in the middle of some tap.
    gc.freeze()
    uvicorn.Server(config).run(listeners)


def _addresses(given: str | None) -> list[str]:
    """This computer's addresses on local networks. The table is shared on the first."""
    require("ifaddr", extra="web", package="ifaddr")
    from companion._commands.network import local_addresses

    if found := [given] if given else local_addresses():
        return found
    print(_("This computer is on no local network. Join the Wi-Fi, then start again."), file=sys.stderr)
    return [LOOPBACK]


def _invite(link: str, other_addresses: Sequence[str] = ()) -> None:
    from companion._commands.network import print_code

    # The game goes on if the terminal has gone.
    with suppress(OSError):
        print(_("Phones on the same Wi-Fi scan this code, or open {link}", link=link))
        print_code(link, sys.stdout)
        for address in other_addresses:
            print(_("If the phones are on another network, try --address {address}", address=address))
        sys.stdout.flush()


def open_window(data_dir: Path | None) -> None:
    require("flet_desktop", extra="desktop", package="flet-desktop==1.0.5")

    import flet as ft

    from companion._ui import app_main, insist_on_a_window

    insist_on_a_window()
    ft.run(app_main(_usable(data_dir), by_command=True), host=LOOPBACK, assets_dir=str(ASSETS))


def _usable(data_dir: Path | None) -> Path:
    """Create the data folder, or exit with the cause."""
    folder = data_folder(data_dir)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        message = _("Cannot keep games in {folder}: {cause}.", folder=folder, cause=cause_of(error))
        raise SystemExit(message) from None
    return folder


def _listen(addresses: Sequence[str], port: int | None, default: int) -> list[socket.socket]:
    """A socket for each address, all on one port. If the default port is taken, any free one will do."""
    listeners: list[socket.socket] = []
    number = default if port is None else port
    try:
        for address in addresses:
            listeners.append(socket.create_server((address, number)))
            number = listeners[0].getsockname()[1]
    except OSError as error:
        for listener in listeners:
            listener.close()
        if error.errno == errno.EADDRNOTAVAIL:
            raise SystemExit(
                _("This computer does not have the address {address}.", address=address)
            ) from None
        if port is None and default:
            return _listen(addresses, None, 0)
        cause = os.strerror(error.errno) if error.errno else error
        raise SystemExit(_("Cannot use port {port}: {cause}.", port=number, cause=cause)) from None
    return listeners
