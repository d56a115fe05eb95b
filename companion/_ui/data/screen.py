"""Export and import: one game's record, a backup of all, the deleted games and the damaged files."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import NamedTuple

import flet as ft

from companion._history import read_archive
from companion._i18n import _, calendar_day, day_and_time, ngettext
from companion._storage import SavedGame, Stored, Unreadable, cause_of, now
from companion._storage.exchange import (
    Incoming,
    Preview,
    Report,
    Rollback,
    back_up,
    exported_record,
    import_games,
    last_import,
    open_file,
    undo_import,
)
from companion._ui.data.files import offer_file, offer_record, pick_button
from companion._ui.data.preview import preview_view, progress_view
from companion._ui.data.trouble import glance
from companion._ui.history.parts import first_few, result_exports
from companion._ui.shell.window import Window
from companion._ui.widgets import theme
from companion._ui.widgets.boxes import card, column, row
from companion._ui.widgets.buttons import TARGET, Action, button, tile
from companion._ui.widgets.components import screen
from companion._ui.widgets.forms import form, text_field
from companion._ui.widgets.panels import section
from companion._ui.widgets.words import faint, live, shortened, text, warning

_PAGE = 10
_UNDO_OFFERED = timedelta(days=1)
"""Later, the imported file may be gone, and one wrong tap would remove its games for good."""
_AT_ONCE = 60
"""So many games take too short a time to show any progress."""
_TIME_TO_DRAW = 0.02
_MOST_DETAILS = 200
_LINE = 40
"""About the characters in a line on a phone."""


@dataclass(frozen=True)
class _News:
    """What the foot of the screen says about the last action."""

    message: str
    bad: bool = False
    details: Sequence[str] = ()
    next_step: tuple[str, Action] | None = None
    """The label and the action of a button."""
    rollback: Rollback | None = None
    """If an import can be undone."""
    copied: bool = False


class _Progress(NamedTuple):
    words: str
    share: float
    may_cancel: bool = False


class _DataState:
    """What the screen shows, and the actions that change it."""

    def __init__(self, window: Window) -> None:
        self._window, self._games = window, window.games
        self.news: _News | None = None
        self.pasted: str | None = None
        """None while the field for a pasted record is closed."""
        self.preview: Preview | None = None
        self.progress: _Progress | None = None
        self._steps: Iterator[_Progress] | None = None
        """What is left of the import that is under way."""
        self._read_folder()

    def _read_folder(self) -> None:
        """Not at each drawing, because it looks at every file."""
        self.archive, self.deleted = read_archive(self._games), self._games.deleted()
        self.last_import = last_import(self._games)

    def tell(self, news: _News) -> None:
        self.news = news
        self._window.redraw()

    def fail(self, message: str) -> None:
        self.tell(_News(message, bad=True))

    def paste(self, words: str) -> None:
        self.pasted = words

    def export(self, offer: Callable[[], object]) -> None:
        """Clears the news first, so that an earlier failure is not taken for this export's."""
        self.news = None
        offer()
        self._window.redraw()

    def back_up(self) -> None:
        def no_backup(cause: str) -> None:
            self.fail(f"{_('No backup was made.')} {cause}")

        backup, name = back_up(self._games), f"kingsburg-backup-{now().astimezone():%Y-%m-%d}.json"
        offer_file(self._window.page, name, backup.encoded(), no_backup)
        left_out = [
            _("{file} is left out. {cause}", file=f"{game_id}.json", cause=cause)
            for game_id, cause in backup.left_out.items()
        ]
        if left_out:
            self.fail(" ".join(left_out))

    def import_file(self, content: bytes | str) -> None:
        self._work(self._read(content))

    def store_preview(self) -> None:
        if self.preview and not self.progress and self._window.guard.admits():
            self._work(self._store(self.preview.incoming, self.preview.names))

    def cancel(self) -> None:
        self.preview = self.progress = self._steps = None

    def _read(self, content: bytes | str) -> Iterator[_Progress]:
        incoming = open_file(content)
        total = len(incoming.unread)
        while len(incoming.unread) > _AT_ONCE:
            done = total - len(incoming.unread)
            words = _("Reading play {n} of {total}", n=done + 1, total=total)
            yield _Progress(words, done / total, may_cancel=True)
            incoming.read_on(_AT_ONCE)
        incoming.finish()
        if incoming.old_plays:
            self.news, self.preview = None, Preview(self._games, incoming, self._known_players())
        elif incoming.partly_damaged:
            n = len(incoming.games)
            label = ngettext("Import the other game", "Import the other {n} games", n)
            message = _("Nothing was imported. Part of the backup is damaged.")
            go_on = label, lambda: self._work(self._store(incoming))
            self.news = _News(message, bad=True, details=incoming.left_out, next_step=go_on)
        else:
            yield from self._store(incoming)

    def _known_players(self) -> Counter[str]:
        """Each with their number of games."""
        known = Counter(one.name for game in read_archive(self._games).with_practice for one in game.named)
        known.update(dict.fromkeys(self._window.settings.names, 0))
        return known

    def _store(self, incoming: Incoming, names: Mapping[str, str] | None = None) -> Iterator[_Progress]:
        n = len(incoming.games)
        if n > _AT_ONCE:
            yield _Progress(ngettext("Saving {n} game", "Saving {n} games", n), 0.15)
        report = import_games(self._games, incoming, names)
        self.pasted = self.preview = None
        self._catch_up()
        if n > _AT_ONCE:
            yield _Progress(_("Counting wins and records"), 0.7)
        self._read_folder()
        # Undo comes up where the finger has just been.
        self._window.guard.arm()
        self.news = _News(
            " ".join(report.summary),
            # The preview has shown the rest.
            details=[] if incoming.old_plays else report.details,
            next_step=self._way_on(incoming, report),
            rollback=report.rollback,
        )

    def _way_on(self, incoming: Incoming, report: Report) -> tuple[str, Action] | None:
        live_games = [game.id for game in report.games if not game.deleted]
        if report.with_a_new_version:
            return self._way(_("Compare them"), f"/games/{report.with_a_new_version[0].id}/versions")
        if incoming.old_plays:
            return self._way(_("Past games"), "/games")
        return self._way(_("Open the game"), f"/game/{live_games[0]}") if len(live_games) == 1 else None

    def _work(self, steps: Iterator[_Progress]) -> None:
        """Runs an import's steps, and lets the screen be drawn between them."""

        def advance() -> None:
            try:
                self.progress = next(steps, None)
            except (Unreadable, OSError) as error:
                self.cancel()
                self.news = _failure(_("Nothing was imported."), error)
            self._window.redraw()

        async def go_on() -> None:
            while self.progress and self._steps is steps:
                await asyncio.sleep(_TIME_TO_DRAW)
                if self._steps is steps:
                    advance()

        self._steps = steps
        advance()
        if self.progress:
            self._window.page.run_task(go_on)

    def undo_import(self, rollback: Rollback) -> None:
        if self._window.guard.admits():
            with self._changing(_("The import was not taken back.")):
                report = undo_import(self._games, rollback)
                self._catch_up()
                self.news = _News(" ".join(report.summary), details=report.details)

    def _catch_up(self) -> None:
        """An import or its undoing may have changed the settings, and changed or removed the open game."""
        window = self._window
        window.preferences.reload()
        if window.controller and not window.controller.game.path.exists() and window.controller.game.revision:
            window.controller = None
            window.page.navigate("/data")
        elif window.controller:
            window.controller.session.catch_up()

    def restore(self, game_id: str) -> None:
        # The next game's button moves into this one's place, where a double tap would hit it.
        if self._window.guard.admits():
            with self._changing(_("The game was not restored.")):
                self._games.restore(game_id)
                way_on = self._way(_("Open the game"), f"/game/{game_id}")
                self.news = _News(_("The game is restored."), next_step=way_on)
            self._window.guard.arm()

    def delete(self, game_id: str) -> None:
        with self._changing(_("The game was not deleted.")):
            self._games.delete(game_id)
            self._window.controller = self.news = None
            self._window.page.navigate(f"/game/{game_id}")

    def _way(self, label: str, address: str) -> tuple[str, Action]:
        return label, partial(self._window.page.navigate, address)

    @contextmanager
    def _changing(self, otherwise: str) -> Iterator[None]:
        """Shows the folder as it is after the change inside, or says `otherwise` and why."""
        try:
            yield
            self._read_folder()
        except (Unreadable, OSError) as error:
            self.news = _failure(otherwise, error)
        self._window.redraw()


def _failure(outcome: str, error: Exception) -> _News:
    cause = f"{cause_of(error)}." if isinstance(error, OSError) else error
    return _News(f"{outcome} {cause}", bad=True)


@screen
def data_screen(window: Window) -> ft.View:
    state = ft.use_memo(lambda: _DataState(window), [])
    cancel = window.redrawing(state.cancel)
    if progress := state.progress:
        return progress_view(progress.words, progress.share, cancel if progress.may_cancel else None)
    if state.preview:
        return preview_view(window, state.preview, state.store_preview, cancel)
    body = _this_game(window, state, window.controller.game) if window.controller else []
    body += [
        *_all_games(window, state),
        *_import(window, state),
        *_undecided(window, state),
        *_damaged(window, state),
        *_deleted(state),
    ]
    return form(_("Export and import"), window.back, body, _foot(window, state))


def _this_game(window: Window, state: _DataState, game: SavedGame) -> list[ft.Control]:
    copied = partial(state.tell, _News(_("The record is on the clipboard."), copied=True))
    copy = tile(_("Copy the record"), ft.Icons.CONTENT_COPY, copied, _("To paste into a message"))
    copy.action = ft.CopyToClipboard(exported_record(game.stored()))
    export = partial(state.export, partial(offer_record, window.page, game, state.fail))
    keys = [
        section(_("This game")),
        tile(_("Export this game"), ft.Icons.DOWNLOAD, export, _("Its record, as a text file")),
        copy,
    ]
    if game.former:
        name, record = f"kingsburg-{game.id}-former.txt", game.former[-1].encode()
        former = partial(state.export, partial(offer_file, window.page, name, record, state.fail))
        keys.append(tile(_("Export the former record"), ft.Icons.HISTORY, former, _("It no longer replays")))
    delete = partial(state.delete, game.id)
    return [*keys, tile(_("Delete this game"), ft.Icons.DELETE_OUTLINE, delete, _("It can be restored"))]


def _all_games(window: Window, state: _DataState) -> list[ft.Control]:
    note = ngettext(
        "{n} game and the settings, in one file",
        "{n} games and the settings, in one file",
        len(state.archive.with_practice),
    )
    export = partial(state.export, state.back_up)
    keys = [section(_("All games")), tile(_("Export a backup"), ft.Icons.SAVE_ALT, export, note)]
    if state.archive.finished:
        keys.append(result_exports(window.games, state.archive.games))
    if window.games.behind:
        keys.append(warning(_("The last entries of a game could not be saved. A backup includes them.")))
    return keys


def _import(window: Window, state: _DataState) -> list[ft.Control]:
    kinds = _("Records, a backup, or old plays from BG Stats, BoardGameGeek or a spreadsheet")
    keys = [
        section(_("Import")),
        faint(_("What you import is added to your games. None is lost, and none comes twice."), 14),
        pick_button(_("Import a file"), kinds, state.import_file, state.fail),
    ]
    if state.pasted is None:
        show_field = window.redrawing(partial(state.paste, ""))
        keys.append(tile(_("Paste a record"), ft.Icons.CONTENT_PASTE, show_field, _("From a message")))
    else:
        keys += [
            text_field(
                _("Record"),
                state.pasted,
                state.paste,
                multiline=True,
                min_lines=3,
                max_lines=5,
                autofocus=True,
            ),
            button(_("Import this record"), lambda: state.import_file(state.pasted or ""), main=True),
        ]
    # The news has its own Undo. This one is for after a reload.
    if (
        (last := state.last_import)
        and now() - last.time < _UNDO_OFFERED
        and not (state.news and state.news.rollback)
    ):
        when = day_and_time(last.time.astimezone())
        keys.append(tile(_("Undo the last import"), ft.Icons.UNDO, partial(state.undo_import, last), when))
    return keys


def _undecided(window: Window, state: _DataState) -> list[ft.Control]:
    keys = [
        tile(
            ", ".join(shortened(one.name) for one in game.results),
            ft.Icons.CALL_SPLIT,
            partial(window.page.navigate, f"/games/{game.id}/versions"),
            calendar_day(game.date),
        )
        for game in [game for game in state.archive.with_practice if game.other_versions][:_PAGE]
    ]
    return [section(_("Games with two versions")), *keys] if keys else []


def _damaged(window: Window, state: _DataState) -> list[ft.Control]:
    keys = [
        tile(
            f"{game_id}.json", ft.Icons.WARNING_AMBER, partial(window.page.navigate, f"/game/{game_id}"), why
        )
        for game_id, why in sorted(state.archive.unreadable.items())[:_PAGE]
    ]
    return [section(_("Files that cannot be opened")), *keys] if keys else []


def _deleted(state: _DataState) -> list[ft.Control]:
    def restorable(game: Stored) -> ft.Control:
        return glance(game, button(_("Restore"), partial(state.restore, game.id), main=True, height=TARGET))

    cards = first_few(state.deleted, restorable, _PAGE, _("Show older games"))
    hint = faint(_("A game that you delete can be restored here."), 14)
    return [section(_("Deleted games")), cards if state.deleted else hint]


def _foot(window: Window, state: _DataState) -> Sequence[ft.Control]:
    if not (news := state.news):
        return []
    if news.copied and not window.device.copy_worked:
        news = _News(_("This browser would not copy it. Export the game instead."), bad=True)
    lines: list[ft.Control] = [live(text(news.message, 15))]
    if news.details:
        lines.append(_details(news.details))
    keys = [button(_("Undo"), partial(state.undo_import, news.rollback), expand=2)] if news.rollback else []
    keys += [button(*news.next_step, main=True, expand=3)] if news.next_step else []
    colours = (theme.BAD_WASH, theme.BAD) if news.bad else (theme.GOOD_WASH, theme.GOOD)
    return [card(column([*lines, row(keys, 8)] if keys else lines, 8), *colours, padding=12)]


def _details(lines: Sequence[str]) -> ft.Control:
    """A long report scrolls, so that it leaves room for the screen."""
    shown = [*lines[:_MOST_DETAILS]]
    if n := len(lines) - len(shown):
        shown.append(ngettext("And {n} more game.", "And {n} more games.", n))
    words = ft.Container(text("\n\n".join(shown), 14), padding=ft.Padding.only(right=14))
    long = sum(len(line) + _LINE for line in lines) > 7 * _LINE
    return column([words], height=170, scroll=ft.ScrollMode.ALWAYS) if long else words
