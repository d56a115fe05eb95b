"""What slides over the table: a player's sheet with its corrections, the cards in force, and the log."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from companion._engine.cards import Card
from companion._engine.entries import Adjust
from companion._engine.position import roman
from companion._engine.stock import COUNTS, NOTHING, Stock, amount_in_words, change_in_words
from companion._i18n import _
from companion._ui import art, theme
from companion._ui.card_editor import card_editor
from companion._ui.card_list import described
from companion._ui.components import part
from companion._ui.in_force import cards_of, everything_in_force
from companion._ui.layout import Layout
from companion._ui.log import log_of_year
from companion._ui.menu import menu
from companion._ui.province import plot, plot_face
from companion._ui.sitting import Notice, Sitting
from companion._ui.widgets import (
    TARGET,
    Action,
    button,
    card,
    clipped,
    column,
    icon_button,
    named,
    option,
    row,
    tappable,
    text,
    title,
)
from companion._ui.window import Window


@part
def player_sheet(
    sitting: Sitting, seat: str, layout: Layout, open_sheet: Callable[[str], None], close: Action
) -> ft.Control:
    """Corrections are gathered and entered as one, so that no half-made one can skip the open question."""
    change, set_change = ft.use_state(NOTHING)
    caption, set_caption = ft.use_state(_("Tap a building to see what it does, or hold it to correct it."))
    table = sitting.match.table
    player = table.position.players[seat]

    stamp = sitting.stamp

    def correct() -> None:
        sitting.tap(stamp, partial(sitting.play, Adjust(seat, change)))
        close()

    def cancel() -> None:
        if change:
            sitting.tell(Notice(_("Not corrected: {change}.", change=change_in_words(change))))
        close()

    def nudge(step: Stock) -> None:
        # From the latest value: a quick second tap can arrive before the first has been drawn.
        set_change(lambda now: now if (player.stock + now).lacks(-step) else now + step)

    steppers = [_stepper(count, player.stock, change, nudge) for count in COUNTS]
    body: list[ft.Control] = [row(steppers[i : i + 2], 6) for i in range(0, len(steppers), 2)]
    own = cards_of(table, player, open_sheet)
    body += own
    body.append(ft.Container(text(caption, 13, theme.FAINT), height=36, alignment=ft.Alignment.CENTER_LEFT))
    height = max(56, layout.grid / len(player.sheet) - 4)
    for buildings in player.sheet:
        sites = [plot(table, player, building) for building in buildings]
        keys = [
            tappable(
                site.label,
                plot_face(site, height, layout.roomy),
                partial(set_caption, described(site.building)),
                hold=partial(open_sheet, site.building.key),
                expand=True,
                height=height,
            )
            for site in sites
        ]
        body.append(row(keys))
    foot = (
        button(_("Correct: {change}", change=change_in_words(change)), correct, main=True)
        if change
        else button(_("Done"), close)
    )
    heading = [art.shield(seat, 30), clipped(title(player.name, 22, expand=True))]
    needed = 3 * (TARGET + 6) + 36 + 70 * len(own) + len(player.sheet) * (height + 4)
    room = (ft.context.page.height or needed) - 24 - 3 * TARGET
    scrolled = column(body, 4, scroll=ft.ScrollMode.AUTO, height=min(needed, room))
    return _sheet(heading, [scrolled, foot], cancel, tight=True)


def _stepper(count: str, stock: Stock, change: Stock, nudge: Callable[[Stock], None]) -> ft.Control:
    value, one = stock[count] + change[count], amount_in_words(count, 1)
    number = title(str(value).replace("-", "−"), 22, theme.ACCENT if change[count] else theme.INK)
    shown = named(
        amount_in_words(count, value),
        row([art.icon(count, 24), number], centred=True),
        container=True,
        expand=True,
    )
    less = partial(nudge, Stock(**{count: -1})) if value > 0 or count == "vp" else None
    controls = [
        icon_button(_("Remove {one}", one=one), ft.Icons.REMOVE, less),
        shown,
        icon_button(_("Add {one}", one=one), ft.Icons.ADD, partial(nudge, Stock(**{count: 1}))),
    ]
    return card(row(controls, 0), theme.GLOW if change[count] else theme.CARD, expand=True)


@part
def menu_sheet(window: Window, sitting: Sitting, close: Action) -> ft.Control:
    body = column([menu(window, sitting, close)], scroll=ft.ScrollMode.AUTO, expand=True, expand_loose=True)
    return _sheet([title(_("Menu"), 22, expand=True)], [body], close, tight=True)


@part
def cards_sheet(sitting: Sitting, open_sheet: Callable[[str], None], close: Action) -> ft.Control:
    cards = column(
        everything_in_force(sitting.match.table, open_sheet), 6, scroll=ft.ScrollMode.AUTO, expand=True
    )
    return _sheet([title(_("In force"), 22, expand=True)], [cards], close, tight=False)


@part
def card_sheet(sitting: Sitting, printed: Card, remember: Callable[[str], None], close: Action) -> ft.Control:
    amounts, set_amounts = ft.use_state(dict[str, int]())
    stamp = sitting.stamp

    def nudge(name: str, step: int) -> None:
        set_amounts(lambda now: {**now, name: max(0, now.get(name, printed.amounts[name]) + step)})

    def correct() -> None:
        sitting.tap(stamp, partial(sitting.correct_card, printed.key, amounts))
        remember(printed.key)
        close()

    body = column(card_editor(printed.corrected(amounts), nudge), 6, scroll=ft.ScrollMode.AUTO, expand=True)
    foot = (
        button(_("Use in this and later games"), correct, main=True) if amounts else button(_("Done"), close)
    )
    return _sheet([title(_("Correct a card"), 22, expand=True)], [body, foot], close, tight=False)


@part
def log_sheet(sitting: Sitting, close: Action) -> ft.Control:
    match = sitting.match
    this_year = match.table.position.year
    year, set_year = ft.use_state(this_year)
    years = [
        option(
            _("Year {year}", year=roman(one)),
            title(roman(one)),
            partial(set_year, one),
            chosen=one == year,
            expand=True,
        )
        for one in range(match.header.position.year, this_year + 1)
    ]
    # A list of its own for each year, so that it opens at that year's end.
    lines = column([log_of_year(match, year)], expand=True, key=f"year-{year}")
    return _sheet([title(_("Log"), 22, expand=True)], [lines, row(years)], close, tight=False)


def _sheet(
    heading: Sequence[ft.Control], body: Sequence[ft.Control], close: Action, *, tight: bool
) -> ft.Control:
    top = row([*heading, icon_button(_("Close"), ft.Icons.CLOSE, close)], 8, height=TARGET)
    paper = ft.Container(
        column([top, *body], 6, tight=tight),
        bgcolor=theme.PAPER,
        width=560,
        padding=ft.Padding(8, 4, 8, 8),
        margin=ft.Margin.only(top=24),
        border_radius=ft.BorderRadius(16, 16, 0, 0),
    )
    shade = ft.Container(bgcolor="#99000000", on_click=lambda: close())
    return ft.Stack(
        [
            ft.Semantics(content=shade, exclude_semantics=True),
            ft.Container(paper, alignment=ft.Alignment.BOTTOM_CENTER),
        ],
        fit=ft.StackFit.EXPAND,
    )
