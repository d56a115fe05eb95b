"""The one screen that plays the game."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion import _story
from companion._engine.cards import Box
from companion._engine.position import Phase, Position
from companion._i18n import _
from companion._ui import art, theme
from companion._ui.components import memo, screen
from companion._ui.finale import final_standings
from companion._ui.layout import Layout, lay_out
from companion._ui.log import latest, recent_log
from companion._ui.notices import notices
from companion._ui.players import players
from companion._ui.province import miniature
from companion._ui.questions import question_panel
from companion._ui.questions.frame import key, panel
from companion._ui.sheets import log_sheet, player_sheet
from companion._ui.sitting import Sitting
from companion._ui.widgets import TARGET, banner, button_face, clipped, column, icon_button, row, title, view

_LOG = "log"
_PHASE_PICTURES = {
    Phase.AID: "counts/good",
    Phase.SPRING: "seasons/spring",
    Phase.REWARD: "counts/vp",
    Phase.SUMMER: "seasons/summer",
    Phase.ENVOY: "counts/envoy",
    Phase.AUTUMN: "seasons/autumn",
    Phase.RECRUITING: "counts/soldiers",
    Phase.WINTER: "seasons/winter",
}


@screen
def table_screen(sitting: Sitting) -> ft.View:
    page = ft.context.page
    sheet, open_sheet = ft.use_state("")
    layout = lay_out(page.width or 390, page.height or 844, len(sitting.match.table.position.players))
    body = column([_top_bar(sitting, partial(open_sheet, _LOG)), _body(sitting, layout, open_sheet)], 0)
    layers: list[ft.Control] = [
        _preloaded(sitting.match.table.box),
        ft.Semantics(content=body, exclude_semantics=bool(sheet)),
    ]
    if sheet:

        def close() -> None:
            sitting.guard.arm()
            open_sheet("")

        layers.append(
            log_sheet(sitting, close) if sheet == _LOG else player_sheet(sitting, sheet, layout, close)
        )
    return view(page.route, ft.Stack(layers, fit=ft.StackFit.EXPAND))


@memo
def _preloaded(box: Box) -> ft.Control:
    """Unseen, so that the pictures are there when a panel first needs them."""
    kinds = {"advisors": box.advisors.values(), "buildings": box.buildings.values(), "enemies": box.enemies}
    names = dict.fromkeys(f"{kind}/{card.id}" for kind, cards in kinds.items() for card in cards)
    return ft.Stack([art.picture(name, 1) for name in names], opacity=0)


def _top_bar(sitting: Sitting, open_log: Callable[[], None]) -> ft.Control:
    position = sitting.match.table.position
    return banner(
        [
            icon_button(_("Home"), ft.Icons.CASTLE, partial(ft.context.page.navigate, "/"), theme.CREAM),
            ft.Container(_calendar(position.year, position.phase, position.over), expand=True),
            icon_button(_("Log"), ft.Icons.HISTORY_EDU, open_log, theme.CREAM),
            icon_button(_("Redo"), ft.Icons.REDO, sitting.redo if sitting.game.undone else None, theme.CREAM),
            icon_button(_("Undo"), ft.Icons.UNDO, sitting.undo if sitting.can_undo else None, theme.CREAM),
        ]
    )


@memo
def _calendar(year: int, now: Phase, over: bool) -> ft.Control:
    track = [
        ft.Container(art.picture(picture, 18 if phase is now else 14), opacity=1 if phase is now else 0.4)
        for phase, picture in _PHASE_PICTURES.items()
    ]
    words = _("Final standings") if over else _story.date_in_game(year, now)
    lines = [
        clipped(title(words, 19 if len(words) < 19 else 16, theme.CREAM)),
        *([] if over else [row(track)]),
    ]
    return column(lines, 1, alignment=ft.MainAxisAlignment.CENTER)


def _body(sitting: Sitting, layout: Layout, open_sheet: Callable[[str], None]) -> ft.Control:
    match, page = sitting.match, ft.context.page
    if match.question:
        scores, question = (
            players(match.table.position, sitting.asked, layout, open_sheet),
            question_panel(sitting, match.question, layout),
        )
    else:
        scores = final_standings(match.table.position, layout, open_sheet)
        question = panel(
            [
                key(
                    sitting,
                    _("New game"),
                    button_face(_("New game"), main=True),
                    partial(page.navigate, "/new"),
                    height=TARGET + 4,
                )
            ]
        )
    upper = ft.Stack(
        [column([scores, latest(match)], 0), *notices(sitting)], fit=ft.StackFit.EXPAND, expand=True
    )
    across = ft.CrossAxisAlignment.STRETCH
    if layout.sideways:
        beside = column([question], width=layout.play, alignment=ft.MainAxisAlignment.END)
        return row([upper, beside], 0, expand=True, vertical_alignment=across)
    columns: list[ft.Control] = [column([upper, question], 0, width=layout.play)]
    if layout.sides:
        provinces = _provinces(sitting, match.table.position, layout, open_sheet)
        log = [title(_("Log"), 18, theme.ACCENT), recent_log(match)]
        if layout.sides == 2:
            columns = [_side([provinces], scroll=True), *columns, _side(log)]
        else:
            columns.append(_side([provinces, *log]))
    return row(columns, 0, expand=True, vertical_alignment=across)


def _side(controls: list[ft.Control], *, scroll: bool = False) -> ft.Control:
    edge = ft.BorderSide(1, theme.LINE)
    content = column(controls, 6, scroll=ft.ScrollMode.AUTO if scroll else None)
    return ft.Container(content, expand=True, padding=8, border=ft.Border.symmetric(horizontal=edge))


def _provinces(
    sitting: Sitting, position: Position, layout: Layout, open_sheet: Callable[[str], None]
) -> ft.Control:
    width = (layout.side - 18 - 6) / 2
    cell = min(36, (width - 12 - 6) / 4)
    sheet = sitting.match.table.box.sheet
    cards = [
        ft.Container(
            miniature(seat, player.name, sheet, player.buildings, cell),
            width=width,
            on_click=lambda _e, seat=seat: open_sheet(seat),
        )
        for seat, player in position.players.items()
    ]
    return column([title(_("Provinces"), 18, theme.ACCENT), row(cards, 6, wrap=True, run_spacing=6)], 6)
