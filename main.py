"""The entry point that `flet build` asks for. On a computer, use the `kingsburg` command."""

import flet as ft

from companion._storage import data_folder
from companion._ui import app_main, insist_on_a_window

if __name__ == "__main__":
    insist_on_a_window()
    ft.run(app_main(data_folder()), host="127.0.0.1", no_cdn=True)
