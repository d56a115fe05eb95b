"""The count-up after the last winter: all scores rise together, and each stops at its final value."""

import asyncio
from collections.abc import Callable

import flet as ft

from companion._i18n import _, signed
from companion._ui.table.state import TableState
from companion._ui.table.winter.showing import go_on
from companion._ui.widgets import art, theme
from companion._ui.widgets.armies import battlefield
from companion._ui.widgets.boxes import CENTRE, column, row
from companion._ui.widgets.components import part
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.words import clipped, spoken, title

STEP_SECONDS = 0.2
_STEPS = 14
_LAST_STEP = 4
"""The final scores stay for this many steps."""


@part
def count_up(ui: TableState, width: float, height: float) -> ft.Control:
    step, set_step = ft.use_state(0)

    def next_step() -> None:
        if step < _STEPS:
            set_step(step + 1)
        elif ui.counting:
            go_on(ui)

    def wait() -> Callable[[], None]:
        seconds = STEP_SECONDS * (_LAST_STEP if step == _STEPS else 1)
        return asyncio.get_running_loop().call_later(seconds, ui.window.run_here, next_step).cancel

    ft.use_effect(wait, [step])
    players = ui.controller.match.state.position.playing()
    best = max(1, *(player.stock.vp for player in players))
    # It slows down towards the end, where the scores lie.
    level = round(best * (1 - (1 - step / _STEPS) ** 1.6))
    size = min(36, width / 13, (height - 30) / (2.3 * len(players) + 2.6))
    lanes = [
        _lane(one.seat, one.name, min(level, one.stock.vp), best, size, running=one.stock.vp >= level)
        for one in players
    ]
    words = _("And the winner is…")
    heading = title(words, size + 4, theme.BRASS, centred=True)
    content = capped(column([heading, *lanes], size * 0.6, tight=True), 1)
    field = battlefield(spoken(words, content), padding=size * 0.6, width=min(width - 12, 640))
    return ft.Container(field, width=width, height=height, alignment=CENTRE)


def _lane(seat: str, name: str, vp: int, best: int, size: float, *, running: bool) -> ft.Control:
    ink = theme.BRASS if running else theme.CREAM
    done = ft.Container(bgcolor=ink, height=size * 0.35, border_radius=size, expand=max(0, vp) * 50 + 1)
    bar = row([done, ft.Container(expand=(best - max(0, vp)) * 50 + 1)], 0)
    score = title(signed(vp), size * 1.4, ink, width=size * 2.3, text_align=ft.TextAlign.RIGHT, no_wrap=True)
    words = column([clipped(title(name, size * 0.8, theme.CREAM)), bar], 2, expand=True)
    return row([art.shield(seat, size * 1.4), words, score], 8)
