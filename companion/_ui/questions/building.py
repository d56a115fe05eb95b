"""The province as a question: one tap builds."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion._engine.cards import Building
from companion._engine.entries import Build
from companion._engine.province import WhichBuilding
from companion._ui import art
from companion._ui.components import Kept
from companion._ui.layout import Layout
from companion._ui.province import Plot, plot, plot_face
from companion._ui.questions.boards import Boards
from companion._ui.questions.frame import GAP, clear_key, frame
from companion._ui.sitting import Sitting


def province(sitting: Sitting, question: WhichBuilding, layout: Layout, boards: Boards) -> ft.Control:
    player, height = question.player, layout.province / len(question.player.sheet) - GAP
    sites = [[plot(question.table, player, building) for building in line] for line in player.sheet]

    def face(kept: Kept, site: Plot) -> ft.Control:
        return kept(plot_face, kept, site, height, layout.roomy)

    def key(site: Plot) -> ft.Control:
        describe = partial(sitting.describe, site.building)
        build = partial(_build, sitting, Build(player.seat, site.building.id, question.envoy), site.building)
        return clear_key(sitting, site.label, describe if site.owner else build, describe, expand=True)

    faces = [
        [face(boards.kept["province", y, x], site) for x, site in enumerate(line)]
        for y, line in enumerate(sites)
    ]
    keys = boards.show("province", faces, [[key(site) for site in line] for line in sites], height)
    return frame(sitting, question, keys, beside=[art.icon("envoy", 32)] if question.envoy else [])


def _build(sitting: Sitting, entry: Build, building: Building) -> None:
    sitting.play(entry)
    if sitting.notice and sitting.notice.refused:
        sitting.tell(replace(sitting.notice, card=building))
