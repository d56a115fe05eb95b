"""The parts of a position that several forms let people set: the date, and a province."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion import _story
from companion._engine import Building, Phase, Player, Row, State, rules
from companion._i18n import _
from companion._referee import Draft
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import column, grid, row
from companion._ui.widgets.buttons import TARGET, option, year_keys
from companion._ui.widgets.forms import column_width
from companion._ui.widgets.panels import landscape
from companion._ui.widgets.province import plain_plots, province
from companion._ui.widgets.words import clipped, text, title


def date_editor(
    year: int, phase: Phase, set_year: Callable[[int], object], set_phase: Callable[[Phase], object]
) -> ft.Control:
    """The five years and eight phases, on the landscape of the chosen season."""

    def key(one: Phase) -> ft.Control:
        name = _story.phase_name(one)
        top = row([title(one.value, 18), art.phase(one, 22)], centred=True)
        face = column([top, clipped(text(name, 11))], 1, centred=True)
        label = _("Phase {n}, {phase}", n=one.value, phase=name)
        return option(label, face, partial(set_phase, one), chosen=one is phase, height=52)

    keys = [year_keys(year, set_year), *grid([key(one) for one in Phase], 4, 4)]
    return landscape(phase, _story.date_in_game(year, phase), keys)


def province_editor(
    window: Window,
    draft: Draft,
    state: State,
    seat: str,
    changed: Callable[[str], object],
    *,
    strips: bool = True,
) -> ft.Control:
    """A province in which one tap sets a row. `state` is the draft's.

    `changed` is called after each tap, with the reason if it was refused. With `strips`, a key beside each
    row lays its strip or takes it off.
    """
    player = state.position.players[seat]

    def build(building: Building) -> None:
        draft[seat].build_up_to(building, player.sheet)
        changed("")

    def swap(letter: str) -> None:
        refusal = draft.toggle_strip(state, seat, letter)
        changed(refusal.reason if refusal else "")

    def strip_key(buildings: Row) -> ft.Control:
        letter, arrows = buildings[0].row, ft.Icon(ft.Icons.SWAP_VERT, size=22, color=theme.ACCENT)
        return option(
            _("Swap row {letter} and its strip", letter=letter),
            column([title(letter, 18), arrows], 0, centred=True),
            partial(swap, letter),
            chosen=buildings in state.box.strips,
            width=TARGET,
            height=_row_height(),
        )

    beside = strip_key if strips and state.plays_with(rules.STRIPS) else None
    return province_keys(player, build, lambda building: window.go(f"rules/{building.address}"), beside)


def province_keys(
    player: Player,
    tapped: Callable[[Building], object],
    hold: Callable[[Building], object] | None = None,
    beside: Callable[[Row], ft.Control] | None = None,
) -> ft.Control:
    """A player's province as wide as a form. `beside` may give a key for the end of each row."""
    plots = plain_plots(player.seat, player.sheet, player.buildings)
    return province(plots, column_width(), tapped, hold, _row_height(), beside)


def _row_height() -> float:
    return max(70, column_width() * 0.15)
