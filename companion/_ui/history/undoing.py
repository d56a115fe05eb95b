"""The bar that offers to undo the last change to the history, so that nothing asks "Are you sure?"."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import flet as ft

from companion._i18n import _
from companion._storage import Unreadable, cause_of
from companion._ui.shell.window import Window
from companion._ui.widgets.boxes import row
from companion._ui.widgets.buttons import TARGET, button, icon_button
from companion._ui.widgets.words import live, text


@dataclass(frozen=True)
class _UndoOffer:
    news: str
    undo: Callable[[], object]
    still_true: Callable[[], bool]


def attempt(change: Callable[[], object]) -> str:
    """Makes a change to the games' files. Returns why it failed, or an empty text."""
    try:
        change()
    except OSError as error:
        return _("That could not be saved: {cause}.", cause=cause_of(error))
    except Unreadable as error:
        return _("A game cannot be opened. {cause}", cause=error)
    return ""


def offer_undo(window: Window, news: str, undo: Callable[[], object], still_true: Callable[[], bool]) -> None:
    """The offer ends once `still_true` fails, as when the change is taken back on another screen."""
    window.state.put(_UndoOffer(news, undo, still_true))


def undo_bar(window: Window) -> list[ft.Control]:
    """The foot of a screen: the bar, or nothing if there is no offer."""
    offer = window.state.get(_UndoOffer)
    if offer is None or not offer.still_true():
        window.state.pop(_UndoOffer)
        return []

    def take_back() -> None:
        # The bar comes up where the finger has just been, so a double tap would hit it.
        if window.guard.admits() and window.state.get(_UndoOffer) is offer:
            window.state.pop(_UndoOffer)
            if failure := attempt(offer.undo):
                window.state.put(replace(offer, news=failure))

    news = live(text(offer.news, 14), expand=True)
    close = icon_button(_("Close"), ft.Icons.CLOSE, window.redrawing(lambda: window.state.pop(_UndoOffer)))
    return [row([news, button(_("Undo"), window.redrawing(take_back), height=TARGET), close], 4)]
