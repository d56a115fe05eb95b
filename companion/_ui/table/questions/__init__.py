"""The panel under the thumb: one widget for each kind of question."""

from typing import Any

import flet as ft

from companion._engine import (
    Choice,
    HowMany,
    Question,
    Spot,
    WhatIsHeld,
    WhichAdvisor,
    WhichBlocked,
    WhichBuilding,
    WhichDestiny,
    WhichDice,
    WhichEnemy,
    WhichKingsDie,
    WhichNeutralDice,
    WhichOption,
    WhichRecruits,
    WhichReroll,
    WhichRoll,
    WhichSoldierToken,
    WhichTile,
    WhichVisits,
)
from companion._ui.shell.controller import Controller
from companion._ui.table.layout import Layout
from companion._ui.table.questions import building, court, dice, draws, goods, light, options, visits, winter
from companion._ui.table.questions.boards import Boards
from companion._ui.table.questions.frame import panel
from companion._ui.table.questions.keys import Keypad
from companion._ui.table.questions.waiting import waiting
from companion._ui.widgets.basics import column
from companion._ui.widgets.components import part


@part
def question_panel(controller: Controller, question: Question[Any], layout: Layout) -> ft.Control:
    """Each kind of panel is hidden after its turn, since mending it is much quicker than sending it anew."""
    panels: dict[str, ft.Column] = ft.use_memo(dict, [])
    boards, keypad = ft.use_memo(Boards, []), ft.use_memo(Keypad, [])
    now = "waiting" if controller.waits else type(question).__name__
    now += " way" * isinstance(controller.focus, Spot)
    for kind, one in panels.items():
        if one.visible and kind != now:
            panels[kind] = column(one.controls, 0, tight=True, key=kind, visible=False)
    controller.shortcuts.clear()
    with keypad.drawing(now):
        panels[now] = column([_panel(controller, question, layout, boards)], 0, tight=True, key=now)
    return panel([boards.beneath(column([*panels.values()], 0, tight=True))])


def _panel(controller: Controller, question: Question[Any], layout: Layout, boards: Boards) -> ft.Control:
    if controller.waits:
        return waiting(controller, question)
    match question:
        case WhichRoll():
            return dice.roll(controller, question)
        case WhichReroll():
            return dice.reroll(controller, question)
        case WhichNeutralDice():
            return dice.neutral(controller, question)
        case WhichAdvisor():
            return court.court(controller, question, layout, boards)
        case WhichVisits():
            return visits.visits(controller, question, layout, boards)
        case WhichBlocked():
            return visits.blocked(controller, question, layout, boards)
        case WhatIsHeld():
            return light.what_is_held(controller, question)
        case WhichBuilding() if question.state.position.light:
            return light.next_buildings(controller, question, layout)
        case HowMany():
            return light.how_many(controller, question, layout)
        case WhichBuilding():
            return building.province(controller, question, layout, boards)
        case WhichRecruits():
            return goods.recruit(controller, question)
        case Choice():
            return goods.choice(controller, question, layout)
        case WhichOption():
            return options.options(controller, question, layout)
        case WhichDice():
            return dice.for_a_card(controller, question)
        case WhichDestiny():
            return draws.destiny(controller, question, layout)
        case WhichTile():
            return draws.tile(controller, question, layout)
        case WhichSoldierToken():
            return draws.soldier_token(controller, question)
        case WhichKingsDie() | WhichEnemy():
            return winter.invasion(controller, question, layout)
    raise TypeError(f"No widget asks {type(question).__name__}")
