"""The odds: everyone's at a glance, then one player's for each further soldier, and what is at stake."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import cast

import flet as ft

from companion import _story
from companion._engine import (
    Enemy,
    IllegalMove,
    Phase,
    Player,
    Position,
    amount_in_words,
    goods_in_words,
    in_words,
    roman,
    rules,
)
from companion._i18n import N_, _, ngettext
from companion._referee import BattlePlan, Forecast, may_have_peeked
from companion._ui.battle.form import BattleForm, tabs
from companion._ui.battle.odds_rows import chances_row, column_heads, enemy_keys, stake_row
from companion._ui.drafting.form import source_of
from companion._ui.shell.controller import Controller
from companion._ui.shell.window import Window
from companion._ui.widgets import art
from companion._ui.widgets.boxes import wrapped
from companion._ui.widgets.buttons import one_of, rule_link
from companion._ui.widgets.choices import chip, tick
from companion._ui.widgets.components import screen
from companion._ui.widgets.forms import form
from companion._ui.widgets.panels import landscape, section
from companion._ui.widgets.words import clipped, faint, text, title


@dataclass
class _OddsView:
    """Whose odds are shown, and with which plan. It lasts until the game moves on."""

    seat: str = ""
    plans: dict[str, BattlePlan] = field(default_factory=dict)
    beyond_means: bool = False
    """Whether the list goes on to soldiers that the player cannot afford."""

    @classmethod
    def of(cls, window: Window) -> "_OddsView":
        return window.state.of(cls, made_for=source_of(window))

    def show_more(self) -> None:
        self.beyond_means = True


@dataclass(frozen=True)
class _Peek:
    """The card that a player saw, with a plan that would give it away. Both are forgotten with the screen."""

    seat: str
    card: Enemy
    plan: BattlePlan


def ask_about(window: Window, seat: str) -> None:
    """Make the odds open with this player's."""
    _OddsView.of(window).seat = seat


@screen
def odds_screen(window: Window) -> ft.View:
    """The odds in the open game, or else for what has been set out in the battle calculator."""
    peek, set_peek = ft.use_state(cast(_Peek | None, None))
    controller = window.controller if window.path == "odds" else None
    try:
        forecast = _forecast(window, controller)
    except IllegalMove as refusal:
        return form(_("Battle and odds"), window.back, [tabs(window), text(refusal.reason, 16)])

    position, view = forecast.state.position, _OddsView.of(window)
    if peek and not (_may_peek(controller, peek.seat) and peek.card in _years_cards(forecast)):
        peek = None
    player = _shown_player(position, controller, peek.seat if peek else view.seat)
    plan = forecast.feasible(player.seat, peek.plan if peek else view.plans.get(player.seat, BattlePlan()))

    def choose(chosen: BattlePlan) -> None:
        if peek:
            set_peek(replace(peek, plan=chosen))
        else:
            view.plans[player.seat] = chosen
        window.redraw()

    def pick(seat: str) -> None:
        view.seat = seat
        set_peek(None)
        window.redraw()

    body = [tabs(window), _everyone(forecast, player, pick)]
    if battle := forecast.fought.get(player.seat):
        body.append(text(f"{player.name}: {_story.battle_sum(battle)}. {_story.verdict(battle)}", 15))
    else:
        if _may_peek(controller, player.seat):
            body.append(_peeking(forecast, player, peek, set_peek))
        if controller and (seen := peek.card if peek else _seen_in_practice(controller, player)):
            forecast = Forecast.of(controller.match, seen)
        body += _choices(forecast, player, plan, choose)
        body += [_recruits(window, forecast, player, plan, choose), _stakes(window, forecast, player, plan)]
    body += [faint(" ".join(forecast.assumptions())), rule_link(window.go, rules.BATTLE)]
    return form(_("Odds in year {year}", year=roman(position.year)), window.back, body, split=2)


def _forecast(window: Window, controller: Controller | None) -> Forecast:
    if controller:
        return window.state.of(Forecast, partial(Forecast.of, controller.match), made_for=source_of(window))
    state = BattleForm.of(window).battle.state
    return Forecast(state, state.position.order, state.position.order)


def _shown_player(position: Position, controller: Controller | None, picked: str) -> Player:
    """The one who was picked, or else this phone's player, or whoever is asked, or the first."""
    seats: list[str | None] = [picked]
    if controller:
        seats += [controller.actor.seat, controller.asked.seat if controller.asked else None]
    return position.players[next((seat for seat in seats if seat in position.order), position.order[0])]


def _may_peek(controller: Controller | None, seat: str) -> bool:
    if controller is None or not controller.session.may_answer_for(controller.actor, seat):
        return False
    return not controller.match.header.practice and may_have_peeked(controller.match, seat)


def _seen_in_practice(controller: Controller, player: Player) -> Enemy | None:
    """The enemy card at which a person has peeked in a practice game. A rival's stays secret."""
    return None if player.rival else controller.session.seen_by(player.seat)


def _years_cards(forecast: Forecast) -> Sequence[Enemy]:
    return forecast.state.box.enemies_of(forecast.state.position.year)


def _peeking(
    forecast: Forecast, player: Player, peek: _Peek | None, tell: Callable[[_Peek | None], None]
) -> ft.Control:
    """Lets a player who has peeked say which card they saw. A second tap on it takes that back."""
    seen = peek.card if peek else None
    keys = enemy_keys(
        _years_cards(forecast),
        seen,
        lambda card: tell(None if card is seen else _Peek(player.seat, card, BattlePlan())),
        N_("Saw {enemy} {n}"),
    )
    heading = _("{name}, which card did you see?", name=player.name)
    note = _("Hide the screen from the others. The card is not saved, and is forgotten when you leave.")
    return section(heading, keys, hint=note, picture="counts/peek")


def _everyone(forecast: Forecast, shown: Player, pick: Callable[[str], None]) -> ft.Control:
    rows = []
    for player in forecast.state.position.in_turn_order():
        chances = forecast.chances(player.seat)
        label = f"{player.name}: {chances.in_words()}"
        who = (art.shield(player.seat, 22), clipped(title(player.name, 16, expand=True)))
        rows.append(chances_row(label, who, chances, partial(pick, player.seat), chosen=player is shown))
    return landscape(Phase.WINTER, _("As it stands"), [column_heads(), *rows])


def _choices(
    forecast: Forecast, player: Player, plan: BattlePlan, choose: Callable[[BattlePlan], None]
) -> list[ft.Control]:
    """The soldier token to plan with, and the cards that add strength for a price."""
    shown: list[ft.Control] = []
    if len(tokens := forecast.tokens(player.seat)) > 1:
        labels: dict[int | None, str] = {None: _("Any soldier token")}
        labels |= {token: _("Soldier token {n}", n=token) for token in tokens}
        keys = one_of(
            labels,
            lambda n: title("?" if n is None else n),
            plan.token,
            lambda n: choose(replace(plan, token=n)),
        )
        shown.append(section(_("With which soldier token?"), keys, picture="signs/soldier-token"))
    boosts = [
        tick(
            _("{card}: pay {price}", card=card.name, price=in_words(offer.price)),
            partial(choose, replace(plan, boosts=plan.boosts ^ {card})),
            ticked=card in plan.boosts,
            picture=art.card(card, 22),
        )
        for card, offer in forecast.boosts(player.seat).items()
    ]
    return [*shown, wrapped(boosts)] if boosts else shown


def _recruits(
    window: Window, forecast: Forecast, player: Player, plan: BattlePlan, choose: Callable[[BattlePlan], None]
) -> ft.Control:
    """A row of chances for each number of soldiers."""
    view, seat, most = _OddsView.of(window), player.seat, forecast.most_recruits(player.seat, plan)
    by_recruits = forecast.by_recruits(seat, plan, beyond_means=view.beyond_means)
    rows = []
    for recruits, chances in enumerate(by_recruits):
        soldiers = player.stock.soldiers + recruits
        note = _price_tag(forecast, seat, recruits, most)
        army = amount_in_words("soldiers", soldiers) + (f" ({note})" if note else "")
        label = f"{army}: {chances.in_words()}"
        words = (title(soldiers, 19), art.icon("soldiers", 20), clipped(faint(note, 12, expand=True), 2))
        pick = partial(choose, replace(plan, recruits=recruits))
        rows.append(chances_row(label, words, chances, pick, chosen=recruits == plan.recruits))
    if not forecast.may_recruit(seat):
        rows.append(faint(_("{name} can recruit no more this year.", name=player.name)))
    elif most is not None:
        means = ngettext(
            "{name} can afford {n} more soldier.",
            "{name} can afford {n} more soldiers.",
            most,
            name=player.name,
        )
        rows.append(faint(means))
    else:
        rows.append(faint(_("A soldier costs {goods}.", goods=goods_in_words(forecast.soldier_price(seat)))))
    if by_recruits[-1].win < 1 and not view.beyond_means and forecast.may_recruit(seat):
        more = window.redrawing(view.show_more)
        rows.append(wrapped([chip(_("Show more soldiers"), more)]))
    return section(player.name, column_heads(), *rows, picture=art.shield(seat, 30))


def _price_tag(forecast: Forecast, seat: str, recruits: int, most: int | None) -> str:
    if forecast.soldiers_unknown(seat):
        return ""
    if most is not None and recruits > most:
        return _("out of reach")
    return goods_in_words(recruits * forecast.soldier_price(seat)) if recruits else _("now")


def _stakes(window: Window, forecast: Forecast, player: Player, plan: BattlePlan) -> ft.Control:
    stakes = forecast.stakes(player.seat, plan)
    soldiers = amount_in_words("soldiers", player.stock.soldiers + plan.recruits)
    cost = forecast.cost(player.seat, plan)
    lines = [
        # The browser's history would keep the card that was seen.
        stake_row(stake, None if forecast.seen else partial(window.go, f"rules/{stake.enemies[0].address}"))
        for stake in sorted(stakes, key=lambda stake: -stake.chances.lose * stake.likelihood)
    ]
    if escape := next((stake.loss.escape for stake in stakes if stake.chances.lose), None):
        lines.append(faint(_("May discard the {card} to lose nothing.", card=escape.name)))
    heading = _("At stake with {soldiers}", soldiers=soldiers)
    hint = _("After paying {goods}.", goods=in_words(cost)) if cost else ""
    return section(heading, *lines, hint=hint, picture="counts/ruin")
