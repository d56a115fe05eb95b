"""The stage: the court, a province, the winter or the final standings, whichever the game is about now."""

from functools import partial
from typing import Any

import flet as ft

from companion._engine import (
    Advisor,
    Phase,
    Question,
    Spot,
    WhichAdvisor,
    WhichBlocked,
    WhichBuilding,
    WhichTile,
    WhichVisits,
)
from companion._ui.table.keys import Key, bind
from companion._ui.table.layout import Area, Layout
from companion._ui.table.questions import building, draws, placing, visits
from companion._ui.table.standings import final_standings
from companion._ui.table.state import TableState
from companion._ui.table.winter.stage import winter_stage
from companion._ui.widgets.components import part
from companion._ui.widgets.court import Highlight, Look, court

AnsweredAtCourt = WhichAdvisor | WhichBlocked | WhichTile | WhichVisits
"""The questions that are answered by tapping an advisor."""
_LEAST_SCALE = 0.6
"""Of a court that is still worth showing above a tall dock."""


@part
def stage(ui: TableState, layout: Layout, area: Area, covered: float, asking: bool) -> ft.Control:
    """Draw the stage in `area`. `covered` is how far the dock rises into it, and is negative for a low dock.

    Flutter takes far longer to build the court or a province than to change it. So each stays when its turn
    is over, in a box of no height, and the court is only scaled down to clear a tall dock. All the boxes are
    there from the start, because Flutter would rebuild the others when one is added.
    """
    pictures: dict[str, list[ft.Control]] = ft.use_memo(lambda: {"court": [], "province": []}, [])
    controller, position = ui.controller, ui.controller.match.state.position
    question = controller.question if asking and not controller.waits else None
    width, height, scale = area.width, area.height, 1.0
    picture: ft.Control
    if ui.winter or (position.phase >= Phase.RECRUITING and not position.over):
        height = max(0, height - covered)
        now, picture = "other", winter_stage(ui, width, height)
    elif position.over:
        now, picture = "other", final_standings(ui, width, height)
    elif isinstance(question, WhichBuilding):
        height += building.room_gained(question, layout) - max(0, covered)
        now, picture = "province", building.stage(ui, question, width, height)
    elif isinstance(question, WhichVisits):
        height -= max(0, covered)  # scaled down, the advisors would be too narrow to tap
        now, picture = "court", _court(ui, question, width, height)
    else:
        now, picture = "court", _court(ui, question, width, height)
        if height - covered < _LEAST_SCALE * height:
            now = "nothing"
        elif covered > 0:
            scale = 1 - covered / height
    pictures["other"] = []
    if now != "nothing":
        pictures[now] = [
            ft.Stack([picture], fit=ft.StackFit.EXPAND, left=0, top=0, width=width, height=height)
        ]
    boxes = [
        # The blank gives the stack its height. With none, Flutter neither paints it nor reads it out.
        ft.Stack(
            [ft.Container(width=width, height=height if name == now else 0), *one],
            scale=ft.Scale(scale if name == now else 1, alignment=ft.Alignment.TOP_CENTER),
        )
        for name, one in pictures.items()
    ]
    return ft.Stack(list(boxes), left=area.left, top=area.top)


def _court(ui: TableState, question: Question[Any] | None, width: float, height: float) -> ft.Control:
    """The court with the answers that this question has on it, the last move, and any reach or undo."""
    controller, state, changes = ui.controller, ui.controller.match.state, ui.controller.changes
    match question:
        case WhichAdvisor():
            answers = placing.answers(controller, question)
        case WhichVisits():
            answers = visits.answers(controller, question)
        case WhichBlocked():
            answers = visits.blocking_answers(controller, question)
        case WhichTile():
            answers = draws.tile_answers(controller, question)
        case _:
            answers = {}
    reach = placing.reach(state, ui.reach_of) if ui.reach_of else set()
    paying = question.rule if question and isinstance(question.rule, Advisor) else None
    marked = {paying.spot} if paying else {visit.spot for visit in changes.laid}

    def look(spot: Spot) -> Look:
        plain = Look(tuple(state.position.visits(spot)), Highlight.DIMMED if answers else Highlight.PLAIN)
        shown = answers[spot].look if spot in answers else plain
        return shown._replace(
            highlight=Highlight.MARKED if spot in marked else shown.highlight,
            within_reach_of=ui.reach_of if spot in reach else None,
            lifted=tuple(visit for visit in changes.lifted if visit.spot == spot and visit.dice),
            verdict=ui.verdicts.get(spot),
        )

    def key(spot: Spot) -> Key:
        advisor = state.advisor(spot)
        describe = partial(controller.describe, advisor)
        name = f"{spot.rank} {advisor.name}"
        if answer := answers.get(spot):
            typed = None if spot.host else spot.rank
            label = ui.with_verdict(f"{name}, {answer.status}", spot)
            return bind(controller, label, answer.tap, hold=describe, shortcut=typed)
        taken = placing.taken_by(state, state.position.visits(spot))
        label = ui.with_verdict(f"{name}, {taken}" if taken else name, spot)
        return bind(controller, label, describe, hold=describe)

    return court(state, width, height, look, key)
