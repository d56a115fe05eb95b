"""The two parts of Flet's server that the app needs: the web client's files, and its socket."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from flet_web.fastapi import FletApp, FletStaticFiles, app_manager
from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, Response
from starlette.types import Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from companion._assets import ASSETS
from companion._i18n import _, language, start_page
from companion._sharing import Ticket, new_key
from companion._ui import SECTIONS

Main = Callable[[Any], None]
_FILES = re.compile(
    r"/(main\.dart\.(js|mjs|wasm)|flutter(_bootstrap|_service_worker)?\.js|manifest\.json"
    r"|favicon\.png|icon\.(png|svg)|(art|assets|canvaskit|fonts|icons|page)(/[\w-][\w.-]*)+\.\w+)",
    re.ASCII,
)
_SCREENS = {"", "game", *SECTIONS}
_FIRST_REPLY_SECONDS = 30
_HOST_SESSION_SECONDS = 3600


class Client:
    def __init__(self, main_for: Callable[[Ticket | None], Main]) -> None:
        self._main_for = main_for
        self._files = FletStaticFiles(
            assets_dir=str(ASSETS),
            app_name="Kingsburg Companion",
            app_short_name="Kingsburg",
            app_description=_("An unofficial companion for the board game Kingsburg."),
            no_cdn=True,
        )

    def has(self, path: str) -> bool:
        """Whether this path is one of the client's files or one of the app's screens."""
        return bool(_FILES.fullmatch(path)) or path.removeprefix("/").split("/")[0] in _SCREENS

    async def send_file(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Every screen is the same page, which holds nothing of any game.
        answer = self._files if _FILES.fullmatch(scope["path"]) else HTMLResponse(_page(language()))
        try:
            await answer(scope, receive, send)
        except HTTPException as error:
            await Response(status_code=error.status_code)(scope, receive, send)

    async def serve_socket(self, ticket: Ticket | None, scope: Scope, receive: Receive, send: Send) -> None:
        """Serve one window's socket until it closes.

        Flet looks sessions up by their socket's path, so each guest gets a random one. No guest can then
        resume the host's session, and a phone that slept starts afresh, which is quicker than a reload.
        """
        connection: Any = FletApp(
            asyncio.get_running_loop(),
            app_manager.executor,
            _begin,
            None,
            session_timeout_seconds=0 if ticket else _HOST_SESSION_SECONDS,
        )
        connection.begin = self._main_for(ticket)
        path = f"/{new_key()}/ws" if ticket else "/ws"

        async def receive_message() -> Message:
            # An empty frame is the page asking whether the connection is alive.
            while (message := await receive()).get("bytes") == b"":
                with suppress(OSError, RuntimeError):
                    await send({"type": "websocket.send", "text": ""})
            if message["type"] == "websocket.disconnect":
                connection.send_message = lambda _message: None
            return message

        async def send_message(message: Message) -> None:
            if message["type"] == "websocket.send":
                first_reply.reschedule(None)
            # Flet would never end a session whose phone left while a message was being sent.
            with suppress(OSError, RuntimeError):
                await send(message)

        # It would also wait for ever for a client that left before its first message.
        with suppress(TimeoutError):
            async with asyncio.timeout(_FIRST_REPLY_SECONDS) as first_reply:
                await connection.handle(WebSocket({**scope, "path": path}, receive_message, send_message))

    async def lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        await app_manager.start()
        await send({"type": "lifespan.startup.complete"})
        with suppress(asyncio.CancelledError):
            await receive()
        await app_manager.shutdown()
        await send({"type": "lifespan.shutdown.complete"})


@cache
def _page(code: str) -> str:
    unreached = _("The app's computer does not answer. Is the app still running there, on the same network?")
    words = start_page(code) | {
        "name": _("Kingsburg Companion"),
        "unreached": unreached,
        "lost": _("No connection"),
        "whileLost": _(
            "The app's computer does not answer, so this screen may be out of date. "
            "It comes back by itself. Is this device still on the same network?"
        ),
        "shutOut": _("Scan the code again"),
        "whileShutOut": _(
            "The table has a new code, which is on the host's screen. "
            "If you are the host, open the link that the command printed."
        ),
        "language": code,
    }
    template = Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
    style = (ASSETS / "splash.css").read_text(encoding="utf-8")
    return template.substitute({key: escape(text) for key, text in words.items()}, style=style)


def _begin(page: Any) -> None:
    """The `main` of every connection. Flet never frees a `main`, so they all share this one."""
    if connection := page.session.connection:
        connection.begin(page)
