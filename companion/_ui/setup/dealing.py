"""The screen on which the app deals strips and governors, runs a draft, or holds an auction."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import flet as ft

from companion._engine import rules
from companion._i18n import _, listed
from companion._setup import Chore, Deal, Dealing, DealTurn, Lineup, Share
from companion._ui.setup.strips import strip_in_full, strip_in_words, strip_name
from companion._ui.shell.window import Window
from companion._ui.widgets import art
from companion._ui.widgets.boxes import card, column, row
from companion._ui.widgets.buttons import Action, button, icon_button, word_keys
from companion._ui.widgets.card_list import card_face, described
from companion._ui.widgets.choices import choice
from companion._ui.widgets.components import screen
from companion._ui.widgets.counts import number_line
from companion._ui.widgets.forms import form
from companion._ui.widgets.panels import player_line, section
from companion._ui.widgets.words import faint, live, shortened, text, title

Controls = list[ft.Control]
_LOG_LINES = 6


def dealing_of(window: Window, lineup: Lineup) -> Dealing:
    """The window's dealing. It outlasts a look at the board, but no change to the players or the box."""
    kept = window.state.get(Dealing)
    return kept if kept and kept.fits(lineup) else window.state.put(Dealing(lineup))


@screen
def dealing_screen(window: Window, lineup: Lineup) -> ft.View:
    back = partial(window.page.navigate, "/new/board")
    return deal_view(window, dealing_of(window, lineup), back, back)


def deal_view(window: Window, dealing: Dealing, back: Action, done: Action) -> ft.View:
    if dealing.deal is None:
        body, foot = _ways(window, dealing)
    else:
        body, foot = _TurnForm(window, dealing, dealing.deal).drawn(done)
    turn = (len(dealing.deal.played), dealing.looking) if dealing.deal else None
    return form(_("Dealing"), back, body, foot, key=str(turn))


def _ways(window: Window, dealing: Dealing) -> tuple[Controls, Controls]:
    """The choice between dealing, drafting and bidding, before the shuffle."""
    lineup, body, choose = dealing.lineup, [], window.redrawing(partial(setattr, dealing))
    first = next(chair.name for chair in lineup.chairs if chair.seat == lineup.turn_order()[0])
    if rules.STRIPS in lineup.choices.chosen:
        hint = (
            _("All lie face up. {name} picks first, and the second round runs backwards.", name=first)
            if dealing.draft
            else _("Everyone gets two at random, and lays both, one or neither.")
        )
        ways = {False: _("Deal strips"), True: _("Draft strips")}
        keys = word_keys(ways, dealing.draft, partial(choose, "draft"))
        body.append(section(rules.STRIPS.name, keys, faint(hint)))
    if rules.GOVERNORS in lineup.choices.chosen:
        dealing.auction &= lineup.choices.offers(rules.BIDDING)
        hint = (
            _("One card more than there are players lies face up. {name} bids first, in VP.", name=first)
            if dealing.auction
            else _("Everyone gets three, and keeps one in secret. The phone goes round.")
        )
        ways = {False: _("Deal governors"), True: _("Auction")}
        keys = word_keys(ways, dealing.auction, partial(choose, "auction"))
        other = faint(_("To auction the governors, choose the 1st edition, or mix boxes under Modules."))
        lines = [keys, faint(hint)] if lineup.choices.offers(rules.BIDDING) else [text(hint), other]
        body.append(section(rules.GOVERNORS.name, *lines))

    def guarded(change: Action) -> None:
        if dealing.deal is None and window.guard.admits():
            change()
            window.guard.arm()
            window.redraw()

    keys_below = [button(_("Shuffle and begin"), partial(guarded, dealing.shuffle), main=True, expand=True)]
    if dealing.discarded:
        body.append(faint(_("Undo brings the last deal back."), 15))
        keys_below.insert(0, icon_button(_("Undo"), ft.Icons.UNDO, partial(guarded, dealing.undo)))
    return body, [row(keys_below, 6)]


class _TurnForm:
    """One turn of a deal, or its result."""

    def __init__(self, window: Window, dealing: Dealing, deal: Deal) -> None:
        self.window, self.dealing, self.deal = window, dealing, deal
        self.box, self.picked = deal.header.setup.box, dealing.picked
        self.names = {seat: shortened(one.name) for seat, one in deal.header.position.players.items()}
        self.strips, self._turn = self.box.strips_on_offer(extra_rows=True), deal.turn

    def drawn(self, done: Action) -> tuple[Controls, Controls]:
        """The form's body and its foot."""
        turn, practice = self.deal.turn, self.deal.header.practice
        if turn is None:
            hint = _("These are in play.") if practice else _("Take these from the box.")
            body = [section(_("All is dealt"), hint=hint), *self._shares(in_full=True), *self._log()]
            label = _("Start the game") if practice else _("Done")
            keys = [button(label, self._guarded(done), main=True, expand=True)]
        else:
            prompt, cards, keys = self._asked(turn)
            whose = row([art.shield(turn.seat, 34), live(title(prompt, 20), expand=True)], 8)
            body = [whose, *self._log(), *cards, *self._shares(in_full=False)]
        # In practice the cards are shuffled only once.
        anew = [] if practice else [button(_("Deal anew"), self._advancing(self.dealing.discard))]
        undo = self._advancing(self.dealing.undo) if self.deal.can_undo or not practice else None
        foot: Controls = [row([icon_button(_("Undo"), ft.Icons.UNDO, undo), *keys], 6)]
        if turn and self.deal.asks_for_a_bid:
            foot.insert(
                0, number_line(_("Your bid in VP"), self.picked.bid, self._change_bid, turn.least_bid)
            )
        return [*body, *anew], foot

    def _asked(self, turn: DealTurn) -> tuple[str, Controls, Controls]:
        """The prompt, the cards, and the keys that answer."""
        name, picked = self.names[turn.seat], self.picked
        match turn.chore:
            case Chore.SWAP:
                (letter,) = turn.choices
                keys = [
                    self._key(_("Keep both"), Share(), main=False),
                    self._key(_("Swap one"), Share(letter)),
                ]
                prompt = _("{name} got strip {letter} twice", name=name, letter=letter)
                return prompt, self._hand(letter), keys
            case Chore.DRAFT:
                cards = [self._strip(one, Share(one), turn) for one in dict.fromkeys(turn.choices)]
                keys = self._confirm(picked.strips, _("Take strip {letter}", letter=picked.strips))
                return _("{name}: take a strip", name=name), cards, keys
            case Chore.LAY:
                toggled = {one: "".join(sorted({*picked.strips} ^ {one})) for one in turn.choices}
                cards = [self._strip(one, Share(toggled[one]), turn) for one in turn.choices]
                label = _("Lay {strips}", strips=listed(picked.strips)) if picked.strips else _("Lay none")
                return _("{name}: tap the strips to lay", name=name), cards, [self._key(label, picked)]
            case Chore.KEEP if len(self.deal.people) > 1 and not self.dealing.looking:
                show = self._guarded(self._look)
                keys = [button(_("Show my cards"), show, main=True, expand=True)]
                return _("Pass the phone to {name}", name=name), [], keys
            case Chore.RAISE:
                lot = self.box.governors[turn.offer.governor]
                others = [card_face(self.box.governors[one]) for one in turn.choices if one != lot.id]
                cards = [card_face(lot), section(_("Still to be sold"), *others)]
                keys = [
                    self._key(_("Pass"), Share(), main=False),
                    self._key(_("Bid {n}", n=picked.bid), picked),
                ]
                leader, n = self.names[turn.leader], turn.offer.bid
                return _("{name}: outbid {leader}'s {n} VP?", name=name, leader=leader, n=n), cards, keys
        cards = [*map(self._governor, turn.choices)]
        if hand := self.deal.hands[turn.seat]:
            cards.append(section(_("Your strips, to be laid afterwards"), *self._hand(hand)))
        if self.deal.asks_for_a_bid:
            keys = self._confirm(picked.governor, _("Bid {n}", n=picked.bid))
            return _("{name}: pick a governor to bid for", name=name), cards, keys
        return _("{name}: keep one governor", name=name), cards, self._confirm(picked.governor, _("Keep it"))

    def _change_bid(self, step: int) -> None:
        self._pick(replace(self.picked, bid=self.picked.bid + step))

    def _hand(self, letters: str) -> Controls:
        return [card(strip_in_full(self.strips[one], self.box), padding=10) for one in dict.fromkeys(letters)]

    def _strip(self, letter: str, picks: Share, turn: DealTurn) -> ft.Control:
        strip = self.strips[letter]
        face = strip_in_full(strip, self.box)
        if turn.chore is Chore.DRAFT:
            face = column([face, faint(_("Copies left: {n}", n=turn.choices.count(letter)), 12)])
        return choice(
            strip_in_words(strip), face, partial(self._pick, picks), chosen=letter in self.picked.strips
        )

    def _governor(self, governor: str) -> ft.Control:
        one, picks = self.box.governors[governor], replace(self.picked, governor=governor)
        face = column([title(one.name, 17), faint(one.text)], 1)
        return choice(
            described(one), face, partial(self._pick, picks), chosen=governor == self.picked.governor
        )

    def _log(self) -> Controls:
        lines = [*self._public_moves()][-_LOG_LINES:]
        return [column([faint(line) for line in lines], 1)] if lines else []

    def _public_moves(self) -> Iterator[str]:
        """The picks and bids that everyone could see."""
        for turn, share in self.deal.played:
            name = self.names[turn.seat]
            if turn.chore is Chore.DRAFT:
                yield _("{name} takes strip {strip}", name=name, strip=strip_name(self.strips[share.strips]))
            elif turn.chore in (Chore.OPEN, Chore.RAISE) and share.governor:
                governor = self.box.governors[share.governor].name
                yield _("{name} bids {n} VP: {governor}", name=name, n=share.bid, governor=governor)
            elif turn.chore is Chore.RAISE:
                yield _("{name} passes", name=name)

    def _shares(self, *, in_full: bool) -> Controls:
        found: Controls = []
        for seat, share in self.deal.shares.items():
            notes = []
            if governor := self.box.governors.get(share.governor):
                paid = _("{governor}, for {n} VP", governor=governor.name, n=share.bid)
                notes.append(paid if self.dealing.auction else governor.name)
                if in_full:
                    notes.append(governor.text)
            # Drafted strips lie face up.
            strips = share.strips or (self.deal.hands[seat] if self.dealing.draft else "")
            notes += [_("Strip {strip}", strip=strip_name(self.strips[one])) for one in strips]
            if in_full and rules.STRIPS in self.deal.header.setup.modules and not strips:
                notes.append(_("No strip"))
            if notes:
                found.append(card(player_line(seat, self.names[seat], notes=notes), padding=8))
        return [section(_("So far"), *found)] if found and not in_full else found

    def _confirm(self, picked: str, label: str) -> Controls:
        """The key that confirms a pick, or a hint while nothing is picked."""
        return [self._key(label, self.picked) if picked else faint(_("Tap one first."), 15, expand=True)]

    def _key(self, label: str, answer: Share, *, main: bool = True) -> ft.Control:
        return button(label, self._advancing(partial(self.dealing.answer, answer)), main=main, expand=True)

    def _look(self) -> None:
        self.dealing.looking = True
        self.window.redraw()

    def _pick(self, share: Share) -> None:
        if self._current():
            self.dealing.picked = share
            self.window.redraw()

    def _advancing(self, change: Action) -> Action:
        """The action of a key that makes this change and then shows the next turn."""

        def move() -> None:
            change()
            self.window.guard.arm()
            self.window.redraw()

        return self._guarded(move)

    def _guarded(self, action: Action) -> Action:
        """Guard against a double tap, whose second half would hit the next player's keys."""
        return lambda: self._current() and self.window.guard.admits() and action()

    def _current(self) -> bool:
        """Whether this page still shows the open turn. A tap may arrive after it has been answered."""
        return self.dealing.deal is self.deal and self.deal.turn is self._turn
