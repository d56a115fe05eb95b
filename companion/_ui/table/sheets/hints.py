"""The best answers to a person's question, for whoever asks."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import flet as ft

from companion._engine import Entry, Question, RerollChoice, TakeHint, WhichReroll
from companion._i18n import _
from companion._rival import Hint, hints_on
from companion._session import reroll_behind
from companion._story import entry_in_words
from companion._ui.shell.controller import Notice
from companion._ui.table.sheets.entering import entering
from companion._ui.table.sheets.parts import heading, page
from companion._ui.table.state import Sheet, TableState
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import card, column, row
from companion._ui.widgets.buttons import tappable
from companion._ui.widgets.words import faint, shortened, text, title


def ask_for_hints(ui: TableState) -> None:
    controller = ui.controller
    match, player = controller.match, controller.asked if controller.answering else None
    ui.close()
    if not (match.question and player) or player.rival or match.question.chance():
        controller.tell(Notice(_("A hint needs a choice of your own, and you have none to make now.")))
        return
    mark, found = TakeHint(player.seat), hints_on(match, player.seat)
    if match.entries[-1:] == [mark] or controller.play(mark):
        # Of several who are asked, the panel stays with this one.
        controller.pick(player.seat if len(controller.answering) > 1 else None)
        ui.open(HintSheet(player.seat, match.question, found))


@dataclass(eq=False)
class HintSheet(Sheet):
    seat: str
    question: Question[Any]
    hints: list[Hint]

    def draw(self, ui: TableState) -> ft.Control:
        controller = ui.controller
        name = shortened(controller.match.state.position.players[self.seat].name)
        top = heading(_("Hint for {name}", name=name), art.shield(self.seat, 30))
        if controller.match.question is not self.question:
            return page(top, [text(_("The game has moved on since."), 15)])
        answers = [_answer(ui, self.question, rank, hint) for rank, hint in enumerate(self.hints, 1)]
        return page(
            top, [*answers, faint(_("The best comes first. Tap one to play it, or close this and choose."))]
        )


def _to_the_pad(ui: TableState, choice: RerollChoice) -> None:
    ui.controller.pick(None, choice)
    ui.close()


def _answer(ui: TableState, question: Question[Any], rank: int, hint: Hint) -> ft.Control:
    if isinstance(hint.answer, Entry):
        words, play = entry_in_words(hint.answer, question.state), entering(ui, hint.answer)
    else:
        assert isinstance(question, WhichReroll)
        choice = reroll_behind(question, hint.answer)
        words = _("{card}: reroll {dice}", card=choice.card.name, dice=choice.thrown.in_words())
        play = ui.guarded(partial(_to_the_pad, ui, choice))
    lines = column([title(words, 18), text(hint.reason, 14)], 2, expand=True)
    rim = theme.GOLD if rank == 1 else theme.LINE
    face = card(row([title(rank, 26, theme.ACCENT), lines], 12), rim=rim, padding=10)
    return tappable(f"{rank}. {words}. {hint.reason}", face, play)
