"""The court as it lies: pick a player and tap their advisors, in any order, then confirm it all once."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

import flet as ft

from companion._engine import (
    OWN_DICE,
    Block,
    CourtDraft,
    Dice,
    IllegalMove,
    Player,
    Spot,
    Visit,
    Visits,
    WhichBlocked,
    WhichVisits,
    rule_behind,
    rules,
)
from companion._i18n import _, listed, ngettext
from companion._ui.shell.controller import Controller, Notice
from companion._ui.shell.draft import CourtStep
from companion._ui.table.dock import corner_key, frame, note
from companion._ui.table.keys import covered, key
from companion._ui.table.layout import GAP, KEY_ROW, Layout, Shape
from companion._ui.table.questions.placing import AdvisorAction, taken_by, why_closed
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import CENTRE, card, column, glow, row
from companion._ui.widgets.buttons import TARGET, Action, said_chosen
from companion._ui.widgets.court import Highlight, Look
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.words import clipped, faint, muted, title

_BAND = 17


class _Court:
    """The court as far as it has been tapped, and what the keys do to it."""

    def __init__(self, controller: Controller, question: WhichVisits) -> None:
        self.controller, self.question, self.state = controller, question, question.state
        self.player = question.player
        steps = controller.draft.court
        self.step = steps[-1] if steps else CourtStep(self._taken_back())
        self.draft = self.step.court
        self.lines = self.draft.lines(self.state)

    def _taken_back(self) -> CourtDraft:
        """A court that Undo has just taken back is there to be put right, and need not be tapped anew."""
        lines = [one.plain for one in self.controller.changes.undone if isinstance(one.plain, Visits)]
        return CourtDraft(
            tuple((line.seat, spot) for line in lines for spot in self.question.new_spots(line)),
            tuple((line.seat, line.tokens) for line in lines),
            any(line.envoy for line in lines),
        )

    def on_tap(self, change: Callable[["_Court"], object]) -> Action:
        """A key's action. It starts from the court as it then is, since taps can outrun the drawing."""

        def action() -> None:
            if isinstance(question := self.controller.question, WhichVisits):
                change(_Court(self.controller, question))

        return action

    def change_to(self, draft: CourtDraft, overruled: Iterable[str] = ()) -> None:
        """Make this the court, as one step for Undo. The lines of the `overruled` seats may break a rule."""
        self.controller.draft.court.append(
            CourtStep(draft, self.step.seen | {self.player.seat}, self.step.overruled.union(overruled))
        )
        self.controller.tell(None)

    def pick(self, seat: str) -> None:
        """Switch to another player. One who was picked and given no advisor counts as having passed."""
        if seat != self.player.seat:
            self.controller.draft.court.append(self.step._replace(seen=self.step.seen | {seat}))
            self.controller.pick(seat)

    def answer(self, spot: Spot) -> AdvisorAction:
        """How an advisor looks to the picked player, and what a tap on it does."""
        state, seat = self.state, self.player.seat
        chosen = [Visit(spot, one, Dice()) for one, place in self.draft.chosen if place == spot]
        visits = (*state.position.visits(spot), *chosen)
        toggled = self.draft.toggled(state, seat, spot)
        if any(visit.seat == seat for visit in visits):
            if self.draft.envoy and state.position.envoy == seat and not self._shares_an_advisor():
                doubled = partial(self.change_to, self.draft.doubled(state, spot))
                return AdvisorAction(
                    Look(visits, Highlight.MARKED, (rules.ENVOY,)), _uses_the_envoy(), doubled
                )
            if toggled == self.draft:
                words = _("{name}'s dice already lie there.", name=self.player.name)
                return AdvisorAction(
                    Look(visits), taken_by(state, visits), partial(self.controller.tell, Notice(words))
                )
            return AdvisorAction(
                Look(visits, Highlight.MARKED), _("chosen"), partial(self.change_to, toggled)
            )
        if refusal := self.draft.objection_to(state, seat, spot):
            status = why_closed(state, self.player, spot, visits)
            return AdvisorAction(
                Look(visits, Highlight.DIMMED), status, partial(self._refuse, refusal, spot, toggled)
            )
        if visits:
            return AdvisorAction(
                Look(visits, Highlight.OPEN, (rules.ENVOY,)),
                _uses_the_envoy(),
                partial(self.change_to, toggled),
            )
        return AdvisorAction(Look(highlight=Highlight.OPEN), _("open"), partial(self.change_to, toggled))

    def tap_advisor(self, spot: Spot) -> None:
        if spot in self.question.spots(self.player):
            self.answer(spot).tap()

    def toggle_envoy(self) -> None:
        self.change_to(self.draft.with_envoy(not self.draft.envoy))

    def _shares_an_advisor(self) -> bool:
        return replace(self.draft, envoy=False).lines(self.state)[self.player.seat].envoy

    def _refuse(self, refusal: IllegalMove, spot: Spot, draft: CourtDraft) -> None:
        def overrule() -> None:
            self.change_to(draft, [self.player.seat, *draft.objections(self.state)])

        advisor = self.state.advisor(spot)
        self.controller.tell(Notice(refusal.reason, rule_behind(refusal), card=advisor, overrule=overrule))

    def _most_tokens(self, player: Player) -> int:
        return min(OWN_DICE, self.question.most_tokens(player, self.question.spots(player)))

    def spare_tokens(self, player: Player) -> bool:
        """Whether the player may have spent a token that the app has not heard of."""
        return self._most_tokens(player) > self.question.so_far(player).tokens

    def count_token(self, player: Player) -> None:
        """One token more, or none again after the most. It also picks the player."""
        tokens = (self.lines[player.seat].tokens + 1) % (self._most_tokens(player) + 1)
        step = self.step._replace(
            court=self.draft.with_tokens(player.seat, tokens), seen=self.step.seen | {player.seat}
        )
        self.controller.draft.court.append(step)
        self.controller.pick(player.seat)

    def seats(self) -> list[str]:
        """Those that Confirm enters. A guest's phone enters its own, unless the host has picked it."""
        controller = self.controller
        if controller.session.in_the_past:
            return [self.player.seat]  # the others' lines are replayed
        touched = self._touched()
        return [
            one.seat for one in controller.answering if one.seat in touched or not controller.has_a_phone(one)
        ]

    def _touched(self) -> set[str]:
        return {self.player.seat, *self.step.seen, *dict(self.draft.chosen), *dict(self.draft.tokens)}

    def left_out(self) -> list[str]:
        """The seats that nobody has looked at yet."""
        return [seat for seat in self.seats() if seat not in self._touched()]

    def pick_next(self) -> None:
        if seat := next(iter(self.left_out()), None):
            seen = self.step.seen | {self.player.seat, seat}
            self.controller.draft.court.append(self.step._replace(seen=seen))
            self.controller.pick(seat)

    def confirm(self) -> None:
        enter = partial(self.controller.play, *self.draft.entries(self.state, self.seats()))
        for seat, refusal in self.draft.objections(self.state, self.seats()).items():
            if seat not in self.step.overruled:
                self.controller.tell(Notice(refusal.reason, rule_behind(refusal), overrule=enter))
                return
        enter()


def _uses_the_envoy() -> str:
    return _("uses {aids}", aids=rules.ENVOY.name)


def answers(controller: Controller, question: WhichVisits) -> dict[Spot, AdvisorAction]:
    court = _Court(controller, question)
    return {
        spot: court.answer(spot)._replace(tap=court.on_tap(partial(_Court.tap_advisor, spot=spot)))
        for spot in question.spots(question.player)
    }


def dock(controller: Controller, question: WhichVisits, layout: Layout) -> ft.Control:
    court, everyone = _Court(controller, question), question.state.position.playing()
    # A token's key lies beside its owner's shield, or below it where both would be too narrow.
    narrow = layout.shape is Shape.PHONE and layout.keys_width / len(everyone) - GAP < 2 * TARGET
    stacked = narrow and any(map(court.spare_tokens, everyone))
    cards = [_player_keys(court, one, stacked=stacked) for one in everyone]
    if court.left_out():
        corner = corner_key(controller, _("Next"), court.on_tap(_Court.pick_next), "ENTER")
    else:
        corner = corner_key(controller, _("Confirm"), court.on_tap(_Court.confirm), "ENTER", main=True)
    keys = row(cards, GAP, height=2 * TARGET if stacked else KEY_ROW)
    return frame(controller, question, [keys], beside=[*_envoy_key(court), corner])


def _player_keys(court: _Court, player: Player, *, stacked: bool) -> ft.Control:
    """A player's card: a key that picks them, and one that counts the tokens they spent if they have any."""
    controller, seat, chosen = court.controller, player.seat, player is court.player
    if player not in controller.answering:
        return ft.Container(muted(art.shield(seat, 24)), alignment=CENTRE, expand=True)
    label = said_chosen(_("Enter for {name}", name=player.name), chosen)
    shield = _under_the_name(art.shield(seat, 28))
    keys = [key(controller, label, shield, court.on_tap(lambda now: now.pick(seat)), expand=True)]
    if court.spare_tokens(player):
        tokens = court.lines[seat].tokens
        label = ngettext("{name}: {n} token spent", "{name}: {n} tokens spent", tokens, name=player.name)
        spent = [title(f"−{tokens}", 17, theme.BAD)] if tokens else []
        token = row([*spent, muted(art.icon("tokens", 26), not tokens)], 1, centred=True)
        face = token if stacked else _under_the_name(token)
        count = court.on_tap(lambda now: now.count_token(player))
        keys.append(key(controller, label, face, count, shortcut="T" if chosen else None, expand=True))
    name = capped(clipped(title(player.name, 13, theme.ink_on(seat), centred=True)), 1)
    band = ft.Container(name, bgcolor=theme.SEAT_COLOURS[seat], height=_BAND)
    ground = card(column([band], 0), *glow(chosen))
    return covered(ground, (column if stacked else row)(keys, 0), expand=True)


def _under_the_name(content: ft.Control) -> ft.Control:
    return column([content], 0, centred=True, margin=ft.Margin.only(top=_BAND + 1))


def _envoy_key(court: _Court) -> list[ft.Control]:
    """A shared advisor spends the envoy by itself. The key is for one's own advisor, or a blocked one."""
    holder = court.state.position.envoy
    if not holder or holder not in [player.seat for player in court.controller.answering]:
        return []
    spent = court.lines[holder].envoy
    tick = [ft.Icon(ft.Icons.CHECK, size=16, color=theme.GOOD)] if spent else []
    content = row([art.icon("envoy", 28), *tick], 0, centred=True)
    face = card(content, *((theme.GOOD_WASH, theme.GOOD) if spent else ()), alignment=CENTRE)
    toggle = court.on_tap(_Court.toggle_envoy)
    label = _("Envoy, spent") if spent else _("Envoy, not spent")
    return [key(court.controller, label, face, toggle, shortcut="E", width=TARGET + 2, height=TARGET)]


def blocking_answers(controller: Controller, question: WhichBlocked) -> dict[Spot, AdvisorAction]:
    state, ranks = question.state, controller.draft.numbers

    def toggle(rank: int) -> None:
        (ranks.remove if rank in ranks else ranks.append)(rank)

    def answer(spot: Spot) -> AdvisorAction:
        visits, tap = tuple(state.position.visits(spot)), partial(toggle, spot.rank)
        if spot.rank in ranks:
            look = Look((*visits, Visit(spot, None, Dice())), Highlight.MARKED)
            return AdvisorAction(look, _("chosen"), tap)
        return AdvisorAction(Look(visits, Highlight.OPEN), taken_by(state, visits) or _("open"), tap)

    return {spot: answer(spot) for spot in map(Spot, state.box.advisors)}


def blocking_dock(controller: Controller, question: WhichBlocked) -> ft.Control:
    ranks, hint = sorted(controller.draft.numbers), _("First tap the advisors under the blocking dice.")

    def enter() -> None:
        if tapped := controller.draft.numbers:
            controller.play(Block(tuple(sorted(tapped))))
        else:
            controller.tell(Notice(hint))

    confirm = corner_key(controller, _("Confirm"), enter, "ENTER", main=len(ranks) > 1)
    words = title(listed(ranks), 22) if ranks else faint(hint, 14, expand=True)
    return frame(controller, question, [note([art.shield(None, 26), words])], beside=[confirm])
