"""The screens and the widgets that they share. It holds no rule of the game.

Start at `app.py`, which puts the app on a page, and `shell/routes.py`, which lists the screens. A screen is
imported when it is first opened.
"""

from companion._ui.app import app_main, insist_on_a_window
from companion._ui.share.windows import shared_main
from companion._ui.shell.routes import SECTIONS
from companion._ui.widgets.letters import Letters
