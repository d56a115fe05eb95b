"""The one screen that plays the game."""

from functools import partial

import flet as ft

from companion._engine import COUNTS, FACES, Box, Row
from companion._i18n import _
from companion._session import Attention, Lesson, Practice
from companion._ui.practice import table as practice
from companion._ui.shell.controller import Controller
from companion._ui.shell.window import Window
from companion._ui.table.bar import calendar, enemy_chip
from companion._ui.table.dock import panel
from companion._ui.table.layout import Layout
from companion._ui.table.questions import question_panel
from companion._ui.table.sheets.menu import MenuSheet
from companion._ui.table.state import TableState
from companion._ui.table.tabletop import tabletop
from companion._ui.table.winter.showing import follow_winter, winter_dock
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import column, row
from companion._ui.widgets.buttons import button, icon_button
from companion._ui.widgets.components import memo, screen
from companion._ui.widgets.forms import banner

_SYMBOLS = ("crown", "good", "peek", "ruin")


@screen
def table_screen(window: Window, controller: Controller) -> ft.View:
    ui, state = TableState.of(window, controller), controller.match.state
    follow_winter(ui)
    _let_rivals_move(ui)
    sheets = tuple((seat, player.sheet) for seat, player in state.position.players.items())
    bar = banner(
        [_menu(ui), calendar(ui), enemy_chip(ui), _tools(ui, controller.can_redo, controller.can_undo)],
        practice.BANNER if controller.match.header.practice else theme.BANNER,
    )
    return tabletop(ui, bar, _dock, _preloaded(state.box, sheets), asking=not ui.shows_winter)


def _let_rivals_move(ui: TableState) -> None:
    """Pause the rivals unless the table is visible."""
    window, pacer = ui.window, ui.controller.session.pacer
    if not window.guest:
        pacer.pace = window.settings.pace
    hidden = ui.sheets or ui.shows_winter or not window.device.visible
    pacer.attend(window, Attention.AWAY if hidden else Attention.WATCHING)


@memo
def _preloaded(box: Box, sheets: tuple[tuple[str, tuple[Row, ...]], ...]) -> ft.Control:
    """Unseen, so that the pictures are there when a panel first needs them."""
    buildings = [building for _seat, sheet in sheets for one in sheet for building in one]
    # Each at about the size at which a phone shows it, since that decides which bitmap it is.
    pictures = [art.advisor(advisor, 27) for advisor in box.advisors.values()]
    pictures += [art.card(building, 23) for building in buildings]
    pictures += [art.picture(f"enemies/{enemy.id}", 38) for enemy in box.enemies]
    pictures += [art.icon(name, size) for name in (*COUNTS, *_SYMBOLS) for size in (14, 30)]
    pictures += [art.die(colour, face, 16) for colour in (art.WHITE, *dict(sheets)) for face in FACES]
    return ft.Stack(list({picture.src: picture for picture in pictures}.values()), opacity=0)


@memo
def _menu(ui: TableState) -> ft.Control:
    return icon_button(_("Menu"), ft.Icons.MENU, partial(ui.open, MenuSheet()), theme.CREAM)


@memo
def _tools(ui: TableState, can_redo: bool, can_undo: bool) -> ft.Control:
    buttons = [
        icon_button(_("Redo"), ft.Icons.REDO, ui.controller.redo if can_redo else None, theme.CREAM),
        icon_button(_("Undo"), ft.Icons.UNDO, ui.controller.undo if can_undo else None, theme.CREAM),
    ]
    return row(buttons, 0, tight=True)


def _dock(ui: TableState, layout: Layout) -> ft.Control:
    """The open question, or the key that leaves a finished winter, or the keys of a finished game."""
    session, question = ui.controller.session, ui.controller.question
    if isinstance(session, Lesson) and session.over and not ui.shows_winter:
        return panel([button(_("Finish"), ui.guarded(partial(ui.window.page.navigate, "/learn")), main=True)])
    if question:
        # It stays beneath the winter, so that its keys need not be sent again.
        asking = question_panel(ui.controller, question, layout)
        docks: list[ft.Control] = [column([asking], 0, tight=True, visible=not ui.shows_winter)]
        return column([*docks, winter_dock(ui)] if ui.shows_winter else docks, 0, tight=True)
    if ui.shows_winter:
        return winter_dock(ui)
    return practice.closing_dock(ui, session) if isinstance(session, Practice) else _closing_dock(ui)


def _closing_dock(ui: TableState) -> ft.Control:
    guarded = ui.controller.keypad.guarded
    again = button(_("New game"), guarded(partial(ui.window.page.navigate, "/new")), expand=True)
    finale = button(_("Finale"), guarded(partial(ui.window.go, "finale")), main=True, expand=True)
    return panel([row([finale] if ui.controller.actor.guest else [again, finale], 6)])
