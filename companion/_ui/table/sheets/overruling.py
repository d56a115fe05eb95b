"""Explains the rule that a move breaks, and then lets the move stand."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import flet as ft

from companion._engine import (
    Dice,
    Entry,
    Overrule,
    Place,
    Reach,
    State,
    WhichAdvisor,
    objection,
    rule_behind,
    rules,
)
from companion._i18n import _
from companion._story import entry_in_words
from companion._ui.table.sheets.entering import entering
from companion._ui.table.sheets.parts import heading, page, rule_tile
from companion._ui.table.state import Sheet, TableState
from companion._ui.widgets import art
from companion._ui.widgets.boxes import card, grid, row
from companion._ui.widgets.buttons import button, option
from companion._ui.widgets.counts import stepper
from companion._ui.widgets.words import caption, clipped, faint, text, title, warning


@dataclass(eq=False)
class OverruleSheet(Sheet):
    entry: Entry
    guessed: bool = False
    """Whether the app made up the details of the entry, which can then be set."""

    def draw(self, ui: TableState) -> ft.Control:
        controller, entry = ui.controller, self.entry
        match, state = controller.match, controller.match.state
        refusal = objection(state, match.question, entry)

        def become(place: Place) -> None:
            self.entry = place
            ui.window.redraw()

        body: list[ft.Control] = [title(entry_in_words(entry, state), 17)]
        if refusal:
            body += [warning(refusal.reason), rule_tile(ui, rule_behind(refusal))]
        if isinstance(entry, Place) and self.guessed:
            body += [
                caption(_("What lies there?"), 15),
                *_placement(state, entry, lambda new: partial(become, new)),
            ]
        if refusal and not match.may_overrule(entry):
            body.append(
                text(_("The game is not at a point where this can stand. Correct the counts instead."))
            )
        else:
            label = _("Let it stand") if refusal else _("That is within the rules: enter it")
            body += [faint(rules.OVERRULE.text)] if refusal else []
            body.append(button(label, entering(ui, Overrule(entry) if refusal else entry), main=True))
        return page(heading(_("Overrule")), body)


def _placement(
    state: State, place: Place, becomes: Callable[[Place], Callable[[], None]]
) -> list[ft.Control]:
    """Keys to set the advisor, the dice and the aids, which a refused tap on an advisor does not tell."""
    player = state.position.players[place.seat]
    dice, left = [], place.dice
    for colour, faces in ((place.seat, player.dice.own), (art.WHITE, player.dice.white)):
        for face in faces:
            die = Dice(white=(face,)) if colour == art.WHITE else Dice((face,))
            chosen, left = not die - left, left - die
            more = Dice.of(place.dice.own + die.own, place.dice.white + die.white)
            toggle = becomes(replace(place, dice=(place.dice - die or place.dice) if chosen else more))
            label = _("Die {n}", n=die.in_words())
            dice.append(option(label, art.die(colour, face, 32), toggle, chosen=chosen, expand=True))
    aids = [(rules.TOKENS.name, place.token, replace(place, token=not place.token))]
    for one, _reach in state.effects(player, Reach):
        cards = tuple(sorted(set(place.cards) ^ {one.id}))
        aids.append((one.name, one.id in place.cards, replace(place, cards=cards)))
    if state.position.envoy == place.seat:
        aids.append((rules.ENVOY.name, place.envoy, replace(place, envoy=not place.envoy)))
    keys = [option(name, clipped(title(name, 15)), becomes(new), chosen=used) for name, used, new in aids]
    return [_rank(state, place, becomes), row(dice, 4), *grid(keys, min(3, len(keys)), 4)]


def _rank(state: State, place: Place, becomes: Callable[[Place], Callable[[], None]]) -> ft.Control:
    lower, higher = (
        becomes(replace(place, rank=rank)) if rank in state.box.advisors else None
        for rank in (place.rank - 1, place.rank + 1)
    )
    spot = WhichAdvisor(state, rules.PLACING, (state.position.players[place.seat],)).spot(place)
    advisor = state.advisor(spot)
    name = [art.advisor(advisor, 28), title(f"{advisor.rank} {advisor.name}", 17)]
    keys = {
        _("Lower advisor"): None if spot.host else lower,
        _("Higher advisor"): None if spot.host else higher,
    }
    return card(stepper(row(name, 6, centred=True), keys))
