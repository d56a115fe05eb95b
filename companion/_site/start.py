"""The app's entry point in the browser. `web/python.mjs` and `web/worker.js` call these functions."""

import json
import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from importlib import import_module
from pathlib import Path

import flet as ft

from companion._i18n import LANGUAGES
from companion._rulebook import book
from companion._storage.disk.flushing import FLUSHER
from companion._storage.games import Games
from companion._storage.settings import load_settings
from companion._ui.app import companion

_PACKAGE = Path(__file__).parent.parent
_NEED_A_COMPUTER = ("__main__", "_cli", "_commands", "_site", "_sharing", "_ui.share")
# An unfinished game that has lain for longer does not hold up a new version.
_EVENING = timedelta(hours=12)


def prepare() -> None:
    """Imports every screen, and the parts of Flet that it names, so that the snapshot holds them compiled."""
    for path in sorted(_PACKAGE.rglob("*.py")):
        module = ".".join(path.relative_to(_PACKAGE).with_suffix("").parts)
        if not module.startswith(_NEED_A_COMPUTER):
            import_module(f"companion.{module}".removesuffix(".__init__"))
            for name in re.findall(r"\bft\.(\w+)", path.read_text(encoding="utf-8")):
                getattr(ft, name, None)
    # Flet reads its table of icons at the first use.
    dir(ft.Icons)
    for language in LANGUAGES:
        book.index(language)


def start(folder: str, flush: Callable[[], object] | None) -> None:
    """With no `flush`, the user has gone on without the browser's store."""
    FLUSHER.flush, FLUSHER.given_up = flush, flush is None
    ft.run(companion(Path(folder)))


def stored(failure: str | None) -> None:
    FLUSHER.report(failure)


def status(folder: str) -> str:
    """What the page around the app needs to know, as JSON."""
    game = Games(Path(folder)).current()
    playing = game is not None and datetime.now(UTC) - game.updated < _EVENING
    return json.dumps({"playing": playing, "language": load_settings(Path(folder)).language})
