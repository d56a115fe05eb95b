"""The one screen that plays the game."""

from collections.abc import Callable, Iterable
from functools import partial

import flet as ft

from companion import _story
from companion._engine.box import Box, Row
from companion._engine.cards import Card
from companion._engine.position import Phase, Position
from companion._i18n import _
from companion._ui import art, in_force, theme
from companion._ui.components import memo, part, screen
from companion._ui.finale import final_standings
from companion._ui.layout import Layout, lay_out
from companion._ui.links import go
from companion._ui.log import latest, recent_log
from companion._ui.notices import notices
from companion._ui.players import players
from companion._ui.province import miniature
from companion._ui.questions import question_panel
from companion._ui.questions.frame import key, panel
from companion._ui.sheets import card_sheet, cards_sheet, log_sheet, menu_sheet, player_sheet
from companion._ui.sitting import Sitting
from companion._ui.widgets import TARGET, banner, button_face, clipped, column, icon_button, row, title, view
from companion._ui.window import Window

_LOG, _CARDS, _MENU = "log", "cards", "menu"


@screen
def table_screen(window: Window) -> ft.View:
    page, sitting = window.page, window.sitting
    if sitting is None:
        return ft.View(route=page.route)  # on the way to another route
    sheet, open_sheet = ft.use_state("")
    table = sitting.match.table
    everyone = table.position.in_turn_order()
    strip_height = in_force.HEIGHT * in_force.has_cards(table)
    layout = lay_out(
        page.width or 390, page.height or 844, len(everyone), len(everyone[0].sheet), strip_height
    )
    body = column([_top_bar(sitting, open_sheet), _body(sitting, layout, open_sheet)], 0)
    layers: list[ft.Control] = [
        _preloaded(table.box, tuple(player.sheet for player in table.position.players.values())),
        ft.Semantics(content=body, exclude_semantics=bool(sheet)),
    ]
    if sheet:

        def close() -> None:
            sitting.guard.arm()
            open_sheet("")

        if sheet == _MENU:
            layers.append(menu_sheet(window, sitting, close))
        elif sheet in table.position.players:
            layers.append(player_sheet(sitting, sheet, layout, open_sheet, close))
        elif printed := next((card for card in table.box.correctable() if card.key == sheet), None):
            layers.append(card_sheet(sitting, printed, window.remember_card, close))
        else:
            layers.append(
                log_sheet(sitting, close) if sheet == _LOG else cards_sheet(sitting, open_sheet, close)
            )
    return view(page.route, ft.Stack(layers, fit=ft.StackFit.EXPAND))


@memo
def _preloaded(box: Box, sheets: tuple[tuple[Row, ...], ...]) -> ft.Control:
    """Unseen, so that the pictures are there when a panel first needs them."""
    buildings = [building for sheet in sheets for one in sheet for building in one]
    kinds: dict[str, Iterable[Card]] = {
        "advisors": box.advisors.values(),
        "buildings": buildings,
        "enemies": box.enemies,
    }
    names = dict.fromkeys(f"{kind}/{card.id}" for kind, cards in kinds.items() for card in cards)
    return ft.Stack([art.picture(name, 1) for name in names], opacity=0)


def _top_bar(sitting: Sitting, open_sheet: Callable[[str], None]) -> ft.Control:
    position = sitting.match.table.position
    return banner(
        [
            icon_button(_("Menu"), ft.Icons.MENU, partial(open_sheet, _MENU), theme.CREAM),
            ft.Container(_calendar(position.year, position.phase, position.over), expand=True),
            icon_button(_("Log"), ft.Icons.HISTORY_EDU, partial(open_sheet, _LOG), theme.CREAM),
            icon_button(_("Redo"), ft.Icons.REDO, sitting.redo if sitting.game.undone else None, theme.CREAM),
            icon_button(_("Undo"), ft.Icons.UNDO, sitting.undo if sitting.can_undo else None, theme.CREAM),
        ]
    )


@memo
def _calendar(year: int, now: Phase, over: bool) -> ft.Control:
    track = [
        ft.Container(art.phase(phase, 18 if phase is now else 14), opacity=1 if phase is now else 0.4)
        for phase in Phase
    ]
    words = _("Final standings") if over else _story.date_in_game(year, now)
    lines = [
        clipped(title(words, 19 if len(words) < 19 else 16, theme.CREAM)),
        *([] if over else [row(track)]),
    ]
    return column(lines, 1, alignment=ft.MainAxisAlignment.CENTER)


@part
def _body(sitting: Sitting, layout: Layout, open_sheet: Callable[[str], None]) -> ft.Control:
    match, page = sitting.match, ft.context.page
    if match.question:
        scores, question = (
            players(match.table.position, sitting.asked, layout, open_sheet),
            question_panel(sitting, match.question, layout),
        )
    else:
        scores = final_standings(match.table.position, layout, open_sheet)
        ways = [
            (_("New game"), partial(page.navigate, "/new"), False),
            (_("Finale"), partial(go, sitting, "finale"), True),
        ]
        keys = [
            key(sitting, label, button_face(label, main=main), way, expand=True) for label, way, main in ways
        ]
        question = panel([row(keys, 6, height=TARGET + 4)])
    cards = (
        [in_force.strip(match.table, partial(open_sheet, _CARDS))]
        if match.question and in_force.has_cards(match.table)
        else []
    )
    upper = ft.Stack(
        [column([scores, *cards, latest(match)], 0), *notices(sitting, open_sheet)],
        fit=ft.StackFit.EXPAND,
        expand=True,
    )
    across = ft.CrossAxisAlignment.STRETCH
    if layout.sideways:
        beside = column([question], width=layout.play, alignment=ft.MainAxisAlignment.END)
        return row([upper, beside], 0, expand=True, vertical_alignment=across)
    columns: list[ft.Control] = [column([upper, question], 0, width=layout.play)]
    if layout.sides:
        provinces = _provinces(match.table.position, layout, open_sheet)
        log = [title(_("Log"), 18, theme.ACCENT), recent_log(match)]
        if layout.sides == 2:
            columns = [_side([provinces], scroll=True), *columns, _side(log)]
        else:
            columns.append(
                _side([column([provinces], expand=3, scroll=ft.ScrollMode.AUTO), column(log, expand=2)])
            )
    return row(columns, 0, expand=True, vertical_alignment=across)


def _side(controls: list[ft.Control], *, scroll: bool = False) -> ft.Control:
    edge = ft.BorderSide(1, theme.LINE)
    content = column(controls, 6, scroll=ft.ScrollMode.AUTO if scroll else None)
    return ft.Container(content, expand=True, padding=8, border=ft.Border.symmetric(horizontal=edge))


def _provinces(position: Position, layout: Layout, open_sheet: Callable[[str], None]) -> ft.Control:
    width = (layout.side - 18 - 6) / 2
    cell = min(36, (width - 12 - 6) / 4)
    cards = [
        ft.Container(
            miniature(seat, player.name, player.sheet, player.buildings, cell),
            width=width,
            on_click=lambda _e, seat=seat: open_sheet(seat),
        )
        for seat, player in position.players.items()
    ]
    return column([title(_("Provinces"), 18, theme.ACCENT), row(cards, 6, wrap=True, run_spacing=6)], 6)
