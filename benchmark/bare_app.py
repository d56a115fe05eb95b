"""The least that a Flet app can be: one button, which counts its taps. Ours is measured against it."""

import os
import sys

import flet as ft


def main(page):
    def tapped():
        button.data += 1
        button.content = f"Tapped {button.data}"

    button = ft.Button("Tapped 0", data=0, on_click=tapped, height=48)
    page.add(button)


def prepare():
    """For the site's snapshot, so that this app has the same head start as ours."""
    return ft.run, ft.Button


def start(_folder, _flush):
    ft.run(main)


if __name__ == "__main__":
    # With a port it is served, as ours is. In a browser's Python it has no arguments.
    if port := sys.argv[1:]:
        os.environ.update(FLET_FORCE_WEB_SERVER="1", FLET_SERVER_IP="127.0.0.1", FLET_SERVER_PORT=port[0])
    ft.run(main, host="127.0.0.1", no_cdn=True)
