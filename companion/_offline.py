"""The app's entry point in the offline site. The scripts in `_site/` call these functions."""

import json
from collections.abc import Callable, Iterator
from datetime import timedelta
from importlib import import_module
from pathlib import Path
from types import CodeType
from typing import Any

import flet as ft

from companion._i18n import LANGUAGES
from companion._rulebook import prepare_search
from companion._storage import FLUSHER, Games, load_settings, now
from companion._ui import Letters, app_main

_PACKAGE = Path(__file__).parent
_NEED_A_COMPUTER = ("__main__", "_cli", "_commands", "_site", "_server", "_ui.share")
# An unfinished game that has been left alone for longer does not hold up a new version.
_EVENING = timedelta(hours=12)


def load() -> None:
    """Import every module, and the parts of Flet that they use, so that a snapshot holds them."""
    for path in sorted(_PACKAGE.rglob("*.py*")):
        name = ".".join(path.relative_to(_PACKAGE).with_suffix("").parts)
        if not name.startswith(_NEED_A_COMPUTER) and path.parent.name != "__pycache__":
            module = import_module(f"companion.{name}".removesuffix(".__init__"))
            if hasattr(module, "ft"):
                loader: Any = module.__loader__
                for word in _names(loader.get_code(module.__name__)):
                    getattr(ft, word, None)
    # Flet reads its table of icons at the first use.
    dir(ft.Icons)


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)


def prepare() -> None:
    """Build the indexes of the rules search. The first start does not wait for this."""
    for language in LANGUAGES:
        prepare_search(language)


def start(folder: str, flush: Callable[[], object] | None) -> None:
    """Run the app. `flush` copies `folder` to the browser's store, or is None if there is no store."""
    FLUSHER.flush, FLUSHER.given_up = flush, flush is None
    Letters.fetch = _fetch_font
    ft.run(app_main(Path(folder)))


async def _fetch_font(path: str) -> bool:
    """Download a font. The service worker keeps it, so the client then gets it at once."""
    from pyodide.http import pyfetch

    try:
        response = await pyfetch(path)
        await response.buffer()
    except OSError:
        return False
    return bool(response.ok)


def stored(failure: str | None) -> None:
    """Take note of whether the last `flush` worked, or why it did not."""
    FLUSHER.report(failure)


def status(folder: str) -> str:
    """What the page around the app needs to know, as JSON."""
    games = Games(Path(folder))
    game = games.current()
    playing = game is not None and now() - game.updated < _EVENING
    language = load_settings(Path(folder)).language
    return json.dumps({"playing": playing, "hasGames": bool(game or games.stamps()), "language": language})
