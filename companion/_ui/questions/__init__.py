"""The panel under the thumb: one widget for each kind of question."""

from typing import Any

import flet as ft

from companion._engine.audience import WhichTile
from companion._engine.choices import Choice
from companion._engine.destiny import WhichDestiny
from companion._engine.light import HowMany
from companion._engine.options import WhichDice, WhichOption
from companion._engine.placement import WhichAdvisor
from companion._engine.province import WhichBuilding
from companion._engine.questions import Question
from companion._engine.recruiting import WhichRecruits
from companion._engine.reinforcements import WhichKingsDie, WhichSoldierToken
from companion._engine.rolling import WhichNeutralDice, WhichReroll, WhichRoll
from companion._engine.winter import WhichEnemy
from companion._ui.components import part
from companion._ui.layout import Layout
from companion._ui.questions import building, court, dice, draws, goods, light, options, winter
from companion._ui.questions.boards import Boards
from companion._ui.questions.frame import panel
from companion._ui.questions.waiting import waiting
from companion._ui.sitting import Sitting
from companion._ui.widgets import column


@part
def question_panel(sitting: Sitting, question: Question[Any], layout: Layout) -> ft.Control:
    """Each kind of panel is hidden after its turn, since mending it is much quicker than sending it anew."""
    panels: dict[str, ft.Control] = ft.use_memo(dict, [])
    boards = ft.use_memo(Boards, [])
    now = "waiting" if sitting.waits else f"{type(question).__name__} {type(sitting.focus).__name__}"
    panels[now] = _panel(sitting, question, layout, boards)
    slots = [column([one], 0, tight=True, key=kind, visible=kind == now) for kind, one in panels.items()]
    return panel([boards.beneath(column(slots, 0, tight=True))])


def _panel(sitting: Sitting, question: Question[Any], layout: Layout, boards: Boards) -> ft.Control:
    if sitting.waits:
        return waiting(sitting, question)
    match question:
        case WhichRoll():
            return dice.roll(sitting, question)
        case WhichReroll():
            return dice.reroll(sitting, question)
        case WhichNeutralDice():
            return dice.neutral(sitting, question)
        case WhichAdvisor():
            return court.court(sitting, question, layout, boards)
        case WhichBuilding() if question.table.position.light:
            return light.next_buildings(sitting, question, layout)
        case HowMany():
            return light.how_many(sitting, question, layout)
        case WhichBuilding():
            return building.province(sitting, question, layout, boards)
        case WhichRecruits():
            return goods.recruit(sitting, question)
        case Choice():
            return goods.choice(sitting, question, layout)
        case WhichOption():
            return options.options(sitting, question, layout)
        case WhichDice():
            return dice.for_a_card(sitting, question)
        case WhichDestiny():
            return draws.destiny(sitting, question, layout)
        case WhichTile():
            return draws.tile(sitting, question, layout)
        case WhichSoldierToken():
            return draws.soldier_token(sitting, question)
        case WhichKingsDie() | WhichEnemy():
            return winter.invasion(sitting, question, layout)
    raise TypeError(f"No widget asks {type(question).__name__}")
