"""The least that a Flet app can be: one button, which counts its taps. Ours is measured against it."""

import sys

import flet as ft


def main(page):
    def tapped():
        button.data += 1
        button.content = f"Tapped {button.data}"

    button = ft.Button("Tapped 0", data=0, on_click=tapped, height=48)
    page.add(button)


def load():
    """For the site's snapshot, so that this app has the same head start as ours."""
    return ft.run, ft.Button


prepare = load


def start(_folder, _flush):
    ft.run(main)


def serve(port):
    """Flet's server isolates the page, which gives Flutter a second thread. Our app has only one."""
    import uvicorn

    app = ft.run(main, export_asgi_app=True, no_cdn=True)

    @app.middleware("http")
    async def on_one_thread(request, respond):
        response = await respond(request)
        del response.headers["Cross-Origin-Embedder-Policy"]
        return response

    uvicorn.run(app, host="127.0.0.1", port=port, log_level="warning")


if __name__ == "__main__":
    # With a port it is served, as ours is. In a browser's Python it has no arguments.
    if port := sys.argv[1:]:
        serve(int(port[0]))
    else:
        ft.run(main)
