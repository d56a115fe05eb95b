"""The parts of the bar above the table: the date, and the range of this year's enemies."""

from functools import partial

import flet as ft

from companion import _story
from companion._engine import Enemy, Phase
from companion._i18n import _
from companion._referee import Span
from companion._rulebook import phase_address
from companion._ui.table import in_force
from companion._ui.table.sheets.forecast import ForecastSheet, span_in_figures
from companion._ui.table.state import TableState
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import CENTRE, UNCLIPPED, column, row
from companion._ui.widgets.buttons import TARGET, tappable
from companion._ui.widgets.components import memo
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.words import clipped, muted, text, title

_WIDE = 600
"""The least width of a bar that shows all the phases of the year."""


def calendar(ui: TableState) -> ft.Control:
    """The year and the phase, over the cards in force. A tap opens the phase's rule."""
    state, wide = ui.controller.match.state, (ui.window.page.width or 0) >= _WIDE
    position = state.position
    if ui.winter:
        return _calendar(ui, _story.date_in_game(ui.winter.year, Phase.WINTER), Phase.WINTER, "", wide)
    if position.over:
        return _calendar(ui, _("Final standings"), None, "", wide)
    date = _story.date_in_game(position.year, position.phase)
    return _calendar(ui, date, position.phase, in_force.facts(state), wide)


@memo
def _calendar(ui: TableState, date: str, now: Phase | None, cards: str, wide: bool) -> ft.Control:
    short = len(date) < 18
    name = clipped(title(date, 22 if wide else 18 if short else 15, theme.CREAM), 1 if wide or cards else 2)
    lines = [name, *([clipped(text(cards, 12, theme.BRASS))] if cards else [])]
    parts: list[ft.Control] = [column(lines, 0, alignment=ft.MainAxisAlignment.CENTER, expand=True)]
    if now and wide:
        parts += [muted(art.phase(phase, 30 if phase is now else 20), phase is not now) for phase in Phase]
    opens_rule = partial(ui.window.go, f"rules/{phase_address(now)}")
    face = capped(row(parts, 6), 1)
    return tappable(
        date, face, opens_rule, expand=True, height=TARGET, padding=ft.Padding.only(right=16 if wide else 0)
    )


def enemy_chip(ui: TableState) -> ft.Control:
    """The strength of this year's enemies. A tap opens the forecast."""
    past = ui.shows_winter or ui.controller.match.state.position.over
    return _enemy_chip(ui, None if past else ui.enemy_range(), ui.seen)


@memo
def _enemy_chip(ui: TableState, enemy: Span | None, seen: Enemy | None) -> ft.Control:
    if enemy is None:
        return ft.Container(width=0)
    figures = span_in_figures(enemy)
    mark = art.picture(f"enemies/{seen.id}", 22) if seen else art.icon("strength", 18)
    chip = ft.Container(
        row([mark, title(figures, 17, theme.CREAM)], 3, tight=True),
        bgcolor=theme.BANNER,
        border=ft.Border.all(1, theme.BRASS),
        border_radius=16,
        clip_behavior=UNCLIPPED,
        padding=ft.Padding.symmetric(horizontal=7, vertical=3),
    )
    label = _("Forecast: this year's enemy has {strength}", strength=figures)
    return tappable(
        label, capped(chip, 1), partial(ui.open, ForecastSheet()), height=TARGET, alignment=CENTRE
    )
