"""The panel under the thumb: one widget for each kind of question."""

from typing import Any

import flet as ft

from companion._engine.choices import Choice
from companion._engine.court import WhichAdvisor
from companion._engine.province import WhichBuilding
from companion._engine.questions import Question
from companion._engine.recruiting import WhichRecruits
from companion._engine.rolling import WhichNeutralDice, WhichReroll, WhichRoll
from companion._engine.winter import WhichInvasion
from companion._ui.layout import Layout
from companion._ui.questions import building, court, dice, goods, winter
from companion._ui.sitting import Sitting


def question_panel(sitting: Sitting, question: Question[Any], layout: Layout) -> ft.Control:
    match question:
        case WhichRoll():
            return dice.roll(sitting, question)
        case WhichReroll():
            return dice.reroll(sitting, question)
        case WhichNeutralDice():
            return dice.neutral(sitting, question)
        case WhichAdvisor():
            return court.court(sitting, question, layout)
        case WhichBuilding():
            return building.province(sitting, question, layout)
        case WhichRecruits():
            return goods.recruit(sitting, question)
        case Choice():
            return goods.choice(sitting, question)
        case WhichInvasion():
            return winter.invasion(sitting, question, layout)
    raise TypeError(f"No widget asks {type(question).__name__}")
