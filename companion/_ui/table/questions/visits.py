"""The court as it lies: a tap for each of a player's advisors. The last that dice allow enters them all."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion._engine import (
    ENVOY,
    OWN_DICE,
    Block,
    Dice,
    Spot,
    Visit,
    Visits,
    WhichBlocked,
    WhichVisits,
    barred_by,
    entries,
    rules,
)
from companion._i18n import _, ngettext
from companion._ui.shell.controller import Controller, Notice
from companion._ui.table.layout import Layout
from companion._ui.table.questions.boards import Boards
from companion._ui.table.questions.court import Cell, board
from companion._ui.table.questions.frame import frame, one_at_a_time
from companion._ui.table.questions.keys import key
from companion._ui.widgets import art, theme
from companion._ui.widgets.basics import CENTRE, TARGET, Action, button_face, card, column, row, text, title


def _word(spot: Spot) -> str:
    """How a half-entered answer names the advisor."""
    return f"{spot.rank} {spot.host}"


class _Draft:
    """One player's line so far. Its pieces lie with the controller, where undo takes them back one by one."""

    def __init__(self, controller: Controller, question: WhichVisits) -> None:
        self.controller, self.question, self.player = controller, question, question.player
        self.words = controller.goods
        self.placed = question.so_far(self.player)
        self.spots = question.spots(self.player)
        self.spare_tokens = question.most_tokens(self.player, self.spots) - self.placed.tokens

    def entry(self, *more: Spot) -> Visits:
        tapped = [spot for spot in self.spots for _time in range(self.words.count(_word(spot)))]
        spots, tokens = (*self.placed.spots, *tapped, *more), self.words.count(entries.TOKEN)
        envoy = self.placed.envoy or ENVOY in self.words
        return self.question.with_any_envoy(
            Visits.of(self.player.seat, spots, self.placed.tokens + tokens, envoy)
        )

    def cell(self, spot: Spot) -> Cell:
        state, mine = self.question.state, self.words.count(_word(spot))
        visits = (*state.position.visits(spot), *[Visit(spot, self.player.seat, Dice())] * mine)
        if mine:
            return Cell(visits, (), _("chosen"), partial(self.tap_again, spot), chosen=True)
        entry = self.entry(spot)
        if refusal := self.question.against_going_on(entry):
            closed = barred_by(state, self.player, spot)
            status = _("closed") if closed else _("taken") if visits else _("out of reach")
            return Cell(visits, None, status, partial(self.controller.refuse, refusal, entry))
        if entry.envoy and visits:
            return Cell(
                visits, (rules.ENVOY,), _("uses {aids}", aids=rules.ENVOY.name), partial(self.add, spot)
            )
        return Cell(visits, (), _("open"), partial(self.add, spot))

    def add(self, spot: Spot) -> None:
        self.words.append(_word(spot))
        if self.question.is_complete(entry := self.entry()):
            self.controller.play(entry)

    def tap_again(self, spot: Spot) -> None:
        """With the envoy's key pressed, he joins the player's own dice."""
        if ENVOY in self.words and not self.question.against_going_on(self.entry(spot)):
            self.add(spot)
        else:
            self.words[:] = [word for word in self.words if word != _word(spot)]

    def finish(self, tokens: int = 0) -> None:
        entry = self.entry()
        if tokens and not entry.spots:
            self.controller.tell(
                Notice(_("First tap the advisors. This key then enters them with the token."))
            )
        else:
            self.controller.play(replace(entry, tokens=entry.tokens + tokens))

    def count(self, word: str, most: int) -> None:
        """One more, or past the most, none."""
        if self.words.count(word) < most:
            self.words.append(word)
        else:
            self.words[:] = [other for other in self.words if other != word]


def visits(controller: Controller, question: WhichVisits, layout: Layout, boards: Boards) -> ft.Control:
    question, picks = one_at_a_time(controller, question)
    draft = _Draft(controller, question)
    keys = board(controller, question.state, question.player, layout, boards, draft.cell)
    entry = draft.entry()
    done = _done(controller, _("Done") if entry.spots else _("Nobody"), draft.finish, main=bool(entry.spots))
    return frame(controller, question, [*picks, *keys], beside=[*_aids(controller, draft, entry), done])


def _aids(controller: Controller, draft: _Draft, entry: Visits) -> list[ft.Control]:
    def aid(
        label: str, content: ft.Control, action: Action, shortcut: str, chosen: bool = False
    ) -> ft.Control:
        face = card(content, theme.GLOW if chosen else theme.CARD, theme.GOOD, alignment=CENTRE, padding=0)
        return key(controller, label, face, action, shortcut=shortcut, width=TARGET + 4, height=TARGET)

    keys = []
    if draft.question.state.position.envoy == entry.seat:
        label = _("Envoy, spent") if entry.envoy else _("Envoy, not spent")
        tick = [ft.Icon(ft.Icons.CHECK, size=16, color=theme.GOOD)] * entry.envoy
        face = row([art.icon("envoy", 28), *tick], 0, centred=True)
        keys.append(aid(label, face, partial(draft.count, ENVOY, 1), "E", entry.envoy))
    if draft.spare_tokens == 1:
        both = column([art.icon("tokens", 24), text(_("Done"), 11)], 0, centred=True)
        keys.append(aid(_("With a token: done"), both, partial(draft.finish, 1), "T"))
    elif draft.spare_tokens > 1:
        face = row([title(entry.tokens, 20), art.icon("tokens", 22)], 2, centred=True)
        label = ngettext("{n} token spent", "{n} tokens spent", entry.tokens)
        more = partial(draft.count, entries.TOKEN, min(draft.spare_tokens, OWN_DICE))
        keys.append(aid(label, face, more, "T", bool(entry.tokens)))
    return keys


def _done(controller: Controller, label: str, action: Action, *, main: bool) -> ft.Control:
    face = button_face(label, main=main, side=0)
    return key(controller, label, face, action, shortcut="ENTER", width=84, height=TARGET)


def blocked(controller: Controller, question: WhichBlocked, layout: Layout, boards: Boards) -> ft.Control:
    position, words = question.state.position, controller.goods

    def cell(spot: Spot) -> Cell:
        visits, word = tuple(position.visits(spot)), str(spot.rank)
        if spot.host:
            return Cell(visits, None, _("out of reach"), lambda: None)
        if word in words:
            return Cell(
                (*visits, Visit(spot, None, Dice())), (), _("chosen"), partial(words.remove, word), True
            )
        return Cell(visits, (), _("taken") if visits else _("open"), partial(words.append, word))

    def finish() -> None:
        if words:
            controller.play(Block(tuple(sorted(map(int, words)))))
        else:
            controller.tell(Notice(_("First tap the advisors under the blocking dice.")))

    keys = board(controller, question.state, position.in_turn_order()[0], layout, boards, cell)
    return frame(
        controller, question, keys, beside=[_done(controller, _("Done"), finish, main=len(words) > 1)]
    )
