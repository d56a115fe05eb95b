"""Opens the game that an address names: one of the group's, a practice game, or the lesson."""

from functools import partial
from typing import TYPE_CHECKING

from companion._i18n import _
from companion._session import LESSON, Actor, Lesson, Practice
from companion._storage import Unreadable
from companion._ui.shell.controller import Controller, Notice

if TYPE_CHECKING:
    from companion._ui.shell.window import Window


def open_game(window: "Window", game_id: str) -> Controller:
    """Raises `Unreadable` if the game's file cannot be opened."""
    if game_id == LESSON:
        return _open_lesson(window)
    return (
        _open_practice(window, game_id) if _is_practice(window, game_id) else window.open_saved_game(game_id)
    )


def _is_practice(window: "Window", game_id: str) -> bool:
    try:
        return window.games.read(game_id).practice
    except Unreadable:
        return False  # a shared table may still have the game in memory


def _open_practice(window: "Window", game_id: str) -> Controller:
    session = Practice(window.games, game_id, window.game_changed)
    controller = window.controller_for(session, Actor())
    if session.reshuffled:
        controller.notice = Notice(_("This game was imported, so all that lies face down is shuffled anew."))
    elif session.what_if and not controller.can_undo:
        name = session.match.state.position.players[session.what_if.seat].name
        words = _(
            "What if: you play {name} against rivals, with the real dice and cards where they fit.", name=name
        )
        controller.notice = Notice(words)
    return controller


def _open_lesson(window: "Window") -> Controller:
    def keep_the_place() -> None:
        window.game_changed()
        window.run_here(partial(window.save_settings, lesson=lesson.progress))

    lesson = Lesson(window.settings.lesson, keep_the_place)
    return window.controller_for(lesson, Actor())
