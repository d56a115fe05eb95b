"""The screen on which the app deals strips and governors, runs a draft, or holds an auction."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion._engine import Card, Phase, rules
from companion._i18n import _, listed
from companion._setup import Chore, Deal, Dealing, DealTurn, Lineup, Share
from companion._ui.setup.cards import strip_in_full, strip_in_words, strip_name
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import card, column, glow, row
from companion._ui.widgets.buttons import Action, button, icon_button, word_keys
from companion._ui.widgets.card_list import card_face, described
from companion._ui.widgets.choices import choice
from companion._ui.widgets.components import screen
from companion._ui.widgets.counts import number_line
from companion._ui.widgets.forms import form
from companion._ui.widgets.panels import landscape, pictured, player_line, section
from companion._ui.widgets.words import faint, live, shortened, text, title

Controls = list[ft.Control]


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
    lineup, body = dealing.lineup, []
    first = next(chair.name for chair in lineup.chairs if chair.seat == lineup.turn_order()[0])
    if rules.STRIPS in lineup.choices.chosen:
        body.append(landscape(Phase.SPRING, rules.STRIPS.name, _ways_for_strips(window, dealing, first)))
    if rules.GOVERNORS in lineup.choices.chosen:
        body.append(
            landscape(Phase.AUTUMN, rules.GOVERNORS.name, _ways_for_governors(window, dealing, first))
        )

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


def _ways_for_strips(window: Window, dealing: Dealing, first: str) -> Controls:
    ways = {False: _("Deal strips"), True: _("Draft strips")}
    keys = word_keys(ways, dealing.draft, window.redrawing(partial(setattr, dealing, "draft")))
    if dealing.draft:
        hint = _("All lie face up. {name} picks first, and the second round runs backwards.", name=first)
    else:
        hint = _("Everyone gets two at random, and lays both, one or neither.")
    return [keys, _hint(hint)]


def _ways_for_governors(window: Window, dealing: Dealing, first: str) -> Controls:
    hint = _("Everyone gets three, and keeps one in secret. The phone goes round.")
    if not dealing.lineup.choices.offers(rules.BIDDING):
        other = _("To auction the governors, choose the 1st edition, or mix boxes under Modules.")
        return [_hint(hint), _hint(other)]
    ways = {False: _("Deal governors"), True: _("Auction")}
    keys = word_keys(ways, dealing.auction, window.redrawing(partial(setattr, dealing, "auction")))
    if dealing.auction:
        hint = _("One card more than there are players lies face up. {name} bids first, in VP.", name=first)
    return [keys, _hint(hint)]


def _hint(words: str) -> ft.Control:
    return ft.Container(text(words, 14), padding=ft.Padding(5, 0, 5, 3))


class _TurnForm:
    """One turn of a deal, or its result."""

    def __init__(self, window: Window, dealing: Dealing, deal: Deal) -> None:
        self.window, self.dealing, self.deal = window, dealing, deal
        self.box, self.picked = deal.header.setup.box, dealing.picked
        self.names = {seat: shortened(one.name) for seat, one in deal.header.position.players.items()}
        self.strips, self._turn = deal.header.setup.strips, deal.turn

    def drawn(self, done: Action) -> tuple[Controls, Controls]:
        """The form's body and its foot."""
        turn, practice = self.deal.turn, self.deal.header.practice
        if turn is None:
            hint = _("These are in play.") if practice else _("Take these from the box.")
            body = [section(_("All is dealt"), hint=hint), *self._shares(in_full=True)]
            label = _("Start the game") if practice else _("Done")
            keys = [button(label, self._guarded(done), main=True, expand=True)]
        else:
            prompt, cards, keys = self._asked(turn)
            whose = row([art.shield(turn.seat, 34), live(title(prompt, 20), expand=True)], 8)
            body = [whose, *self._news(turn), *cards, *self._shares(in_full=False)]
        # In practice the cards are shuffled only once.
        anew = [] if practice else [button(_("Deal anew"), self._advancing(self.dealing.discard))]
        undo = self._advancing(self.dealing.undo) if self.deal.can_undo or not practice else None
        foot: Controls = [row([icon_button(_("Undo"), ft.Icons.UNDO, undo), *keys], 6)]
        if turn and self.deal.asks_for_a_bid:
            bid = number_line(_("Your bid in VP"), self.picked.bid, self._change_bid, turn.least_bid)
            foot.insert(0, bid)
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
                cards = [
                    card(_governor_face(lot), *glow(True), padding=10),
                    section(_("Still to be sold"), *others),
                ]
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
        chosen = governor == self.picked.governor
        return choice(described(one), _governor_face(one), partial(self._pick, picks), chosen=chosen)

    def _news(self, turn: DealTurn) -> Controls:
        """What the others have picked or bid since this player's last turn in the draft or the auction."""
        chores = (Chore.DRAFT,) if turn.chore is Chore.DRAFT else (Chore.OPEN, Chore.RAISE)
        lines: Controls = []
        for earlier, share in reversed(self.deal.played) if turn.chore in chores else ():
            if earlier.seat == turn.seat or earlier.chore not in chores:
                break
            lines.insert(0, pictured(f"shields/{earlier.seat}", self._move_in_words(earlier, share), 20))
        return [card(column(lines, 2), theme.DIMMED, padding=8)] if lines else []

    def _move_in_words(self, turn: DealTurn, share: Share) -> str:
        name = self.names[turn.seat]
        if turn.chore is Chore.DRAFT:
            return _("{name} takes strip {strip}", name=name, strip=strip_name(self.strips[share.strips]))
        if governor := self.box.governors.get(share.governor):
            return _("{name} bids {n} VP: {governor}", name=name, n=share.bid, governor=governor.name)
        return _("{name} passes", name=name)

    def _shares(self, *, in_full: bool) -> Controls:
        found: Controls = []
        for seat, share in self.deal.shares.items():
            notes = []
            if governor := self.box.governors.get(share.governor):
                paid = _("{governor}, for {n} VP", governor=governor.name, n=share.bid)
                notes.append(paid if self.deal.auctions else governor.name)
                if in_full:
                    notes.append(governor.text)
            # Drafted strips lie face up.
            strips = share.strips or (self.deal.hands[seat] if self.deal.drafts else "")
            notes += [_("Strip {strip}", strip=strip_name(self.strips[one])) for one in strips]
            if in_full and rules.STRIPS in self.deal.header.setup.modules and not strips:
                notes.append(_("No strip"))
            if notes:
                pictures = [art.card(self.strips[one][0], 30) for one in strips]
                found.append(card(player_line(seat, self.names[seat], *pictures, notes=notes), padding=8))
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


def _governor_face(governor: Card) -> ft.Control:
    return column([title(governor.name, 17), faint(governor.text)], 1)
