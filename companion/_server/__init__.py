"""The web server, an ASGI app. It needs the `web` extra, so it is never imported on a phone or in the site.

`gate.py` checks each request, and `client.py` then serves Flet's files or its socket.
"""

from companion._server.gate import Gate
