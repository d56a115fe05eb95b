"""The province as a question: one tap builds."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion._engine.cards import Building
from companion._engine.entries import Build
from companion._engine.province import WhichBuilding
from companion._ui import art
from companion._ui.layout import Layout
from companion._ui.province import plot, plot_face
from companion._ui.questions.frame import GAP, frame, key
from companion._ui.sitting import Sitting
from companion._ui.widgets import row


def province(sitting: Sitting, question: WhichBuilding, layout: Layout) -> ft.Control:
    table, player = question.table, question.player
    height = layout.province / len(player.sheet) - GAP
    rows = []
    for buildings in player.sheet:
        keys = []
        for building in buildings:
            site = plot(table, player, building)
            describe = partial(sitting.describe, building)
            build = partial(_build, sitting, Build(player.seat, building.id, question.envoy), building)
            face = plot_face(site, height, layout.roomy)
            keys.append(
                key(sitting, site.label, face, describe if site.owner else build, hold=describe, expand=True)
            )
        rows.append(row(keys, GAP, height=height))
    return frame(sitting, question, rows, beside=[art.icon("envoy", 32)] if question.envoy else [])


def _build(sitting: Sitting, entry: Build, building: Building) -> None:
    sitting.play(entry)
    if sitting.notice and sitting.notice.refused:
        sitting.tell(replace(sitting.notice, card=building))
