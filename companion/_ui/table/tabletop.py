"""The frame of the table: a bar, the players, the stage, the line and the dock.

Play, the lesson, practice, looking back and changing an entry are all drawn by `tabletop`.
"""

from collections.abc import Callable
from dataclasses import replace

import flet as ft

from companion._engine import Phase
from companion._ui.table.guide import guide_card
from companion._ui.table.layout import GAP, KEY_ROW, MARGIN, Layout, Shape, lay_out, space_below_the_bar
from companion._ui.table.line import line
from companion._ui.table.notices import alerts, notice
from companion._ui.table.players import players
from companion._ui.table.sheets.pile import under_sheets
from companion._ui.table.stage import AnsweredAtCourt, stage
from companion._ui.table.state import TableState
from companion._ui.widgets.boxes import column
from companion._ui.widgets.buttons import TARGET
from companion._ui.widgets.components import part
from companion._ui.widgets.forms import view
from companion._ui.widgets.scenery import scenery

Dock = Callable[[TableState, Layout], ft.Control]


def tabletop(
    ui: TableState, bar: ft.Control, dock: Dock, *beneath: ft.Control, extra: float = 0, asking: bool = True
) -> ft.View:
    """Draw a game with this bar and this dock, which is `extra` higher than a question's.

    Unless the dock is `asking` the open question, the stage offers no answers to it.
    """
    everyone = ui.controller.match.state.position.in_turn_order()
    width, height = space_below_the_bar(ui.window.page)
    layout = lay_out(width, height, len(everyone), len(everyone[0].sheet), extra)
    body = column([bar, _body(ui, layout, dock, asking)], 0)
    return view(under_sheets(ui, *beneath, body), ui.back)


@part
def _body(ui: TableState, layout: Layout, dock: Dock, asking: bool) -> ft.Control:
    ui.controller.keypad.shortcuts.clear()
    area, below = layout.stage, layout.dock
    card, card_height = guide_card(ui, area.width) or (None, 0)
    # The dock may rise over the stage, but not over the card.
    layout_below = replace(layout, stage=area.without_top(card_height))
    probe, rise = _dock_probe(ui, layout_below)
    foot = ft.Stack([column([line(ui, layout), dock(ui, layout_below)], 0, tight=True), probe])
    rounded = ft.BorderRadius(14, 14, 0, 0) if layout.tablet else None
    covered = 0 if layout.shape is Shape.PHONE_SIDEWAYS else rise
    # A notice lies over the line, near the finger. To keep the court clear, it may reach down to the heading.
    at_court = isinstance(ui.controller.question, AnsweredAtCourt) and not ui.controller.draft.choice
    usual_top = below.height - layout.line_height
    notice_bottom = usual_top - MARGIN - KEY_ROW if at_court else usual_top + rise
    above_the_dock = {"left": below.left + MARGIN, "width": layout.keys_width}
    layers = [
        _backdrop(ui, layout),
        players(ui, layout),
        stage(ui, layout, layout_below.stage, covered, asking),
        ft.Container(card, left=area.left, top=area.top, width=area.width, height=card_height),
        ft.Container(foot, left=below.left, width=below.width, bottom=0, border_radius=rounded),
        # In a layer of their own, or Flutter would rebuild the whole table whenever one comes or goes.
        ft.Stack(
            [*alerts(ui, top=GAP, **above_the_dock), *notice(ui, bottom=notice_bottom, **above_the_dock)]
        ),
    ]
    return ft.Stack(layers, fit=ft.StackFit.EXPAND, expand=True)


def _backdrop(ui: TableState, layout: Layout) -> ft.Control:
    """The season's landscape, behind the stage and any panels beside it."""
    phase = Phase.WINTER if ui.winter else ui.controller.match.state.position.phase
    left, top = (0, 0) if layout.shape is Shape.TABLET_SIDEWAYS else layout.stage[:2]
    upright = layout.shape in (Shape.PHONE, Shape.TABLET_UPRIGHT)
    height = layout.height - top - (TARGET + layout.line_height if upright else 0)
    return ft.Stack([scenery(phase, layout.width - left, height)], left=left, top=top)


def _dock_probe(ui: TableState, layout: Layout) -> tuple[ft.Control, float]:
    """Return an invisible strip that measures the dock, and by how much this kind of dock exceeds the usual.

    The strip is new for each question and sheet, and a new control reports its size once it is laid out.
    A client's messages come in order, so the double-tap guard knows that any tap before this report was
    meant for an earlier screen.
    """
    controller, guard = ui.controller, ui.window.guard
    rises: dict[object, float] = ft.use_memo(dict, [layout.dock])
    question = controller.question
    kind = (
        type(question).__name__,
        question.rule if question else None,
        bool(controller.draft.choice),
        ui.shows_winter,
        layout.keys_height,
    )
    number = guard.draws((controller, controller.keypad.stamp, kind))

    def laid_out(size: ft.LayoutSizeChangeEvent[ft.LayoutControl] | None = None) -> None:
        guard.shows(number)
        if size and abs((rise := size.height - layout.dock.height) - rises.get(kind, 0)) > GAP:
            rises[kind] = rise
            ui.window.redraw()

    strip = ft.Container(key=f"shown-{number}", on_size_change=laid_out)
    # Flutter rebuilds all that lies in the parent of a new control, so it has a parent to itself.
    return ft.Container(strip, left=0, top=0, bottom=0, width=1), rises.get(kind, 0)
