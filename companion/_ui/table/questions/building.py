"""The province as a question: one tap builds."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion._engine import Build, Building, WhichBuilding
from companion._i18n import _
from companion._ui.shell.controller import Controller
from companion._ui.table.layout import Layout
from companion._ui.table.links import powers_button
from companion._ui.table.province import Plot, footnote, plot, plot_face
from companion._ui.table.questions.boards import Boards
from companion._ui.table.questions.frame import frame, one_at_a_time
from companion._ui.table.questions.keys import GAP, Key, clear_key
from companion._ui.widgets import art
from companion._ui.widgets.basics import clipped, column, option, row, text
from companion._ui.widgets.components import Kept

_NOTE = 17


def province(controller: Controller, question: WhichBuilding, layout: Layout, boards: Boards) -> ft.Control:
    others = _others(controller, question)
    question, _picks = one_at_a_time(controller, question)
    player, note = question.player, footnote(question.player)
    height = (layout.province - _NOTE * len(note)) / len(player.sheet) - GAP
    sites = [[plot(question.state, player, building) for building in line] for line in player.sheet]

    def face(kept: Kept, site: Plot) -> ft.Control:
        return kept(plot_face, kept, site, height, layout.roomy)

    def key(site: Plot) -> Key:
        describe = partial(controller.describe, site.building)
        build = partial(
            _build, controller, Build(player.seat, site.building.id, question.envoy), site.building
        )
        return clear_key(controller, site.label, describe if site.owner else build, describe)

    faces = [
        [face(boards.kept["province", y, x], site) for x, site in enumerate(line)]
        for y, line in enumerate(sites)
    ]
    keys = boards.show("province", faces, [[key(site) for site in line] for line in sites], height)
    envoy = [art.icon("envoy", 32)] if question.envoy else []
    beside = [*envoy, *others, powers_button(controller, player.seat)]
    return frame(controller, question, [*note, *keys], beside=beside)


def _others(controller: Controller, question: WhichBuilding) -> list[ft.Control]:
    """Whoever may build first. They stand in the heading, since a row of names would cover the payouts."""
    keys = [
        option(
            _("Enter for {name}", name=player.name),
            column([art.shield(player.seat, 20), clipped(text(player.name, 9))], 1, centred=True),
            partial(controller.pick, player.seat),
            chosen=False,
            width=42,
        )
        for player in question.players
        if player is not controller.asked and player in controller.answering
    ]
    return [row(keys, 2, tight=True)] if keys else []


def _build(controller: Controller, entry: Build, building: Building) -> None:
    controller.play(entry)
    if controller.notice and controller.notice.refused:
        controller.tell(replace(controller.notice, card=building))
