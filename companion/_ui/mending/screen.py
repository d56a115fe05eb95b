"""The screens under the route "mend"."""

from functools import partial

import flet as ft

from companion._engine import Match, Revision, reopened, rivals_behind
from companion._i18n import _
from companion._ui.check.screen import check_screen
from companion._ui.mending import corrections
from companion._ui.mending.change_screen import change_screen
from companion._ui.mending.entry_list import entry_list
from companion._ui.mending.looking_back import looking_back
from companion._ui.mending.pending_change import CARD, with_the_card
from companion._ui.shell.controller import Controller
from companion._ui.shell.window import Window
from companion._ui.table.ui_state import REHEARSAL
from companion._ui.widgets.basics import form, warning
from companion._ui.widgets.components import screen


def mend_screen(window: Window) -> ft.Control:
    controller = window.controller
    if controller is None or controller.guest:
        return _nothing_to_mend(window)
    played = len(controller.match.entries)
    match window.steps[1:]:
        case ["at", number] if _is_number(number):
            return looking_back(window, controller, min(int(number), played))
        case ["change", number] if _is_number(number) and _is_a_persons(controller.match, int(number)):
            return change_screen(window, controller, partial(reopened, controller.match, int(number) - 1))
        case ["card"]:
            return change_screen(window, controller, partial(_card_in_conflict, window, controller))
    window.drafts.pop(REHEARSAL, None)
    match window.steps[1:]:
        case ["log"]:
            return entry_list(window, controller)
        case ["player", seat] if seat in controller.match.state.position.players:
            return corrections.player(window, controller, seat)
        case [step] if step in corrections.FORMS:
            return corrections.FORMS[step](window, controller)
    return check_screen(window)


def _card_in_conflict(window: Window, controller: Controller) -> Revision | None:
    card = window.drafts.pop(CARD, None)
    revision = with_the_card(controller, *card) if card else None
    return revision if revision and revision.conflict else None


def _is_a_persons(match: Match, number: int) -> bool:
    return 0 < number <= len(match.entries) and not rivals_behind(match.header, match.entries)[number - 1]


def _is_number(step: str) -> bool:
    return step.isascii() and step.isdigit() and len(step) < 10


@screen
def _nothing_to_mend(window: Window) -> ft.View:
    message = _("Mistakes are mended inside a game, on the phone that keeps it.")
    return form(window.page.route, _("Check and mend"), window.back, [warning(message)])
