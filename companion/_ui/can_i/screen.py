"""The "Can I?" screen: set out dice and aids, and ask about any advisor."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion._engine import OWN_DICE, Building, Dice, Rule, Spot, colour_name, rule_behind, rules
from companion._i18n import _
from companion._referee import AskedDice, DiceCheck, against_placing_now
from companion._setup import Lineup
from companion._ui.can_i.answers import all_answers, court, one_answer
from companion._ui.drafting.form import DraftForm, source_of
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import CENTRE, column, row, wrapped
from companion._ui.widgets.buttons import TARGET, icon_button, option, rule_link, tappable
from companion._ui.widgets.choices import chip, die_keys, player_keys, tick
from companion._ui.widgets.components import screen
from companion._ui.widgets.forms import form
from companion._ui.widgets.words import faint, text

_PICTURES = {rules.TOKENS: "tokens", rules.ENVOY: "envoy"}


class _CanIForm(DraftForm):
    """Its `subject` is the seat that asks."""

    name = "can-i"

    def __init__(self, window: Window, hand: AskedDice | None = None) -> None:
        start = _filled_in(window)
        super().__init__(window, start.draft, source=source_of(window))
        if hand:
            self.subject = hand.seat or ""
        else:
            self.resume()
        seat = self.subject if self.subject in start.base.position.order else start.seat
        self.check = replace(start, draft=self.draft, seat=seat)
        if hand:
            self.check.set_out(hand)
        self.spot = hand.spot if hand else None
        """The advisor who is asked about."""
        self.white = False
        """Whether the keys were switched to white dice."""
        self.all_cards = self.check.in_a_game

    @property
    def adds_white(self) -> bool:
        return self.white or len(self.draft[self.check.seat].dice) >= OWN_DICE


def _filled_in(window: Window) -> DiceCheck:
    """From the open game for whoever is asked. Without one, the players are named after their colours."""
    if controller := window.controller:
        state = controller.match.state
        return DiceCheck.of(state, controller.asked.seat if controller.asked else state.position.order[0])
    header = Lineup(window.settings).header(dealt=False)
    return DiceCheck.without_a_game(header.renamed({one: colour_name(one) for one in header.position.order}))


def _form(window: Window, hand: AskedDice | None = None) -> _CanIForm:
    # The names of the colours depend on the language.
    made_for = source_of(window), window.preferences.language
    return window.state.of(_CanIForm, partial(_CanIForm, window, hand), made_for=made_for)


def open_can_i(window: Window, hand: AskedDice | None = None) -> None:
    """Open the screen: with a hand set out afresh, or else as it was left."""
    if hand:
        window.state.pop(_CanIForm)
        _form(window, hand)
    window.go("can-i")


@screen
def can_i_screen(window: Window) -> ft.View:
    asking = _form(window)
    asking.save()
    check, answers = asking.check, asking.check.answers()

    @window.redrawing
    def ask_for(seat: str) -> None:
        check.seat, asking.subject, asking.white = seat, seat, False

    @window.redrawing
    def ask_about(spot: Spot) -> None:
        asking.spot = spot

    body = [player_keys(check.base.position.in_turn_order(), check.seat, ask_for)] if check.in_a_game else []
    body += [
        _dice(window, asking),
        _aids(window, asking),
        court(window, check, answers, asking.spot, ask_about),
    ]
    split = len(body)
    if window.controller and (untimely := against_placing_now(window.controller.match, check.seat)):
        body.append(column([text(untimely.reason, 15), rule_link(window.go, rule_behind(untimely))], 0))
    # Even an empty list keeps the second column, or on a tablet the keys would jump aside with the first die.
    body.append(all_answers(window, check, answers) if check.dice else ft.Container())
    if check.in_a_game:
        body.append(faint(_("Nothing here changes the game.")))
    if answer := next((one for one in answers if one.advisor.spot == asking.spot), None):
        foot = one_answer(window, check, answer)
    else:
        foot = text(_("Tap an advisor for the answer. Hold one to mark it as taken."), 14)
    return form(_("Can I?"), window.back, body, [*asking.warnings(), foot], split=split)


def _dice(window: Window, asking: _CanIForm) -> ft.Control:
    check, white = asking.check, asking.adds_white

    @window.redrawing
    def take_away(die: Dice) -> None:
        check.remove_die(die.total, white=bool(die.white))
        asking.white = False

    @window.redrawing
    def switch_colour() -> None:
        asking.white = not asking.white

    singles = [*(Dice((face,)) for face in check.dice.own), *(Dice((), (face,)) for face in check.dice.white)]
    held: list[ft.Control] = [
        tappable(
            _("Take away {dice}", dice=die.in_words()),
            ft.Container(art.dice(die, check.seat, 40)[0], alignment=CENTRE),
            partial(take_away, die),
            width=TARGET,
            height=TARGET,
        )
        for die in singles
    ]
    invitation = ft.Container(text(_("Tap the dice that are left to place."), 15), padding=6, expand=True)
    reset = icon_button(_("Reset"), ft.Icons.RESTART_ALT, window.redrawing(asking.reset))
    hand = row([row(held or [invitation], 0, expand=True), reset], 0)
    keys = die_keys(
        art.WHITE if white else check.seat,
        lambda face: _("White die {n}", n=face) if white else _("Die {n}", n=face),
        window.redrawing(lambda face: check.add_die(face, white=asking.adds_white)),
    )
    switch = column([art.die(art.WHITE, 1, 20), text(_("white"), 11, no_wrap=True)], 0, centred=True)
    keys.append(option(_("White dice"), switch, switch_colour, chosen=white, expand=True))
    return ft.Container(column([hand, row(keys, 0)], 2), bgcolor=theme.BOARD, border_radius=10)


def _aids(window: Window, asking: _CanIForm) -> ft.Control:
    check = asking.check

    @window.redrawing
    def show_all() -> None:
        asking.all_cards = True

    base_game = {building for buildings in check.base.box.rows for building in buildings}
    cards = [card for card in check.cards() if asking.all_cards or card in base_game or check.holds(card)]
    aids: list[Rule] = [rules.TOKENS, rules.ENVOY, *cards]
    names, toggle = {rules.TOKENS: _("Token"), rules.ENVOY: _("Envoy")}, window.redrawing(check.toggle)
    keys = [
        chip(names.get(aid, aid.name), partial(toggle, aid), chosen=check.holds(aid), picture=_picture(aid))
        for aid in aids
    ]
    if not asking.all_cards:
        keys.append(icon_button(_("Cards of the expansion"), ft.Icons.MORE_HORIZ, show_all))
    keys += [
        tick(
            _("Used this season: {aid}", aid=aid.name),
            window.redrawing(partial(check.toggle_used, aid)),
            ticked=check.has_used(aid),
            picture=_picture(aid),
            words=_("already used"),
        )
        for aid in aids
        if check.can_be_used_up(aid)
    ]
    return wrapped(keys)


def _picture(aid: Rule) -> ft.Control | None:
    if isinstance(aid, Building):
        return art.card(aid, 22)
    return art.icon(_PICTURES[aid], 20) if aid in _PICTURES else None
