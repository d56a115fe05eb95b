"""The ASGI app in front of Flet. It checks every request's host, origin, key and path.

Flet's own server takes any Host and any Origin, and has routes for uploads, OAuth and API docs.
"""

import re
from collections.abc import Callable, Collection
from html import escape

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import Message, Receive, Scope, Send

from companion._i18n import ENGLISH, LANGUAGES, _, speaking
from companion._server.client import Client, Main
from companion._sharing import EVENING, LOOPBACK, Party, Ticket, new_key, same_key

_HEADERS = {
    # No Cross-Origin-Embedder-Policy: with it Flutter draws on a second thread, which can freeze the tab.
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # The client asks a CDN for an animation player that the app does not use.
    "Content-Security-Policy": (
        "frame-ancestors 'none'; script-src 'self' blob: 'unsafe-inline' 'unsafe-eval'"
    ),
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "private, no-cache",
}


class _HttpError(Exception):
    def __init__(self, status: int, words: str) -> None:
        self.status, self.words = status, words


class Gate:
    """Without a party, the server listens on loopback alone and whoever reaches it is the host."""

    def __init__(
        self,
        main_for: Callable[[Ticket | None], Main],
        party: Party | None = None,
        addresses: Collection[str] = (),
    ) -> None:
        """`main_for` gives Flet's `main` for a guest's ticket, or with None for the host."""
        self._client, self._party = Client(main_for), party
        self._names = {LOOPBACK, "localhost", *addresses}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._client.lifespan(receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        request = HTTPConnection(scope)
        try:
            with speaking(_language(request)):
                self._check_names(request)
                sign_in = self._sign_in(request)
                ticket = None if sign_in else self._ticket(request)
                self._check_route(request)
        except _HttpError as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            return await _page(refusal)(scope, receive, send_with_headers)
        if scope["type"] == "websocket":
            return await self._client.serve_socket(ticket, scope, receive, send)
        with speaking(_language(request)):
            return await (sign_in or self._client.send_file)(scope, receive, send_with_headers)

    def _check_names(self, request: HTTPConnection) -> None:
        """Refuse other websites: by their Origin, or by their Host if they use DNS rebinding."""
        hosts, origins = request.headers.getlist("host"), request.headers.getlist("origin")
        host = re.fullmatch(r"([^:]+)(:[0-9]+)?", hosts[0].lower()) if len(hosts) == 1 else None
        if not host or host[1] not in self._names:
            raise _HttpError(403, _("The app does not answer under this name. Use the link that it printed."))
        if any(origin.lower() != f"http://{host[0]}" for origin in origins):
            raise _HttpError(403, _("The app does not answer other websites."))

    def _check_route(self, request: HTTPConnection) -> None:
        scope = request.scope
        if scope["type"] == "websocket":
            known = scope["path"] == "/ws"
        else:
            known = scope["method"] in ("GET", "HEAD") and self._client.has(scope["path"])
        if not known:
            raise _HttpError(404, _("There is nothing here."))

    def _sign_in(self, request: HTTPConnection) -> Response | None:
        """If the link has a key, answer with a cookie and a redirect, which takes the key off the screen."""
        party, key = self._party, request.query_params.get("key")
        if party is None or key is None or request.scope["type"] != "http":
            return None
        if same_key(key, party.key):
            # A phone that scans again keeps its name, and so its seat.
            held = _ticket_in_cookie(request)
            value = f"{key}.{held.phone if party.accepts(held) and held.phone else new_key()}"
        elif _is_host(request, party, key):
            value = key
        else:
            raise _no_key()
        response = RedirectResponse("/", 303)
        response.set_cookie(_cookie(request), value, 2 * int(EVENING.total_seconds()), httponly=True)
        return response

    def _ticket(self, request: HTTPConnection) -> Ticket | None:
        """The guest's ticket, or None for the host. Anyone else is refused."""
        held = _ticket_in_cookie(request)
        if self._party is None or _is_host(request, self._party, held.key):
            return None
        if self._party.accepts(held) and held.phone:
            return held
        raise _no_key()


def _is_host(request: HTTPConnection, party: Party, key: str) -> bool:
    """The host's key works only on this computer, so a glimpse of its link is worth nothing."""
    return same_key(key, party.host_key) and request.client is not None and request.client.host == LOOPBACK


def _cookie(request: HTTPConnection) -> str:
    # Browsers do not keep the cookies of two ports apart.
    return f"kingsburg-{request.scope['server'][1]}"


def _ticket_in_cookie(request: HTTPConnection) -> Ticket:
    key, _dot, phone = request.cookies.get(_cookie(request), "").partition(".")
    return Ticket(key, phone if re.fullmatch(r"[\w-]{22}", phone, re.ASCII) else "")


def _no_key() -> _HttpError:
    words = _(
        "This table opens only with its key. Scan the code on the host's screen. "
        "If you are the host, open the link that the command printed."
    )
    return _HttpError(403, words)


def _language(request: HTTPConnection) -> str:
    wanted = (one.strip()[:2].lower() for one in request.headers.get("accept-language", "").split(","))
    return next((code for code in wanted if code in LANGUAGES), ENGLISH)


def _page(refusal: _HttpError) -> Response:
    return HTMLResponse(
        '<!doctype html><meta name="viewport" content="width=device-width"><title>Kingsburg Companion</title>'
        '<body style="font:1.2rem/1.4 sans-serif;background:#f6ecd6;color:#2f2010;max-width:30em;'
        f'margin:3em auto;padding:1em"><h1>Kingsburg Companion</h1><p>{escape(refusal.words)}',
        refusal.status,
    )
