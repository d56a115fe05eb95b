"""Runs the effects of a moment.

The rules let a player order their own effects. The engine takes an order that is never worse than another:
free gains first, then compulsory trades, then the offers, in any order that the player likes. After each
effect, the conditions of the others are checked again.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from companion._engine.model import rules
from companion._engine.model.cards import Card, Reward
from companion._engine.model.effects import Income, Moment, Offer, Scene, Script, SharedScript, Timed
from companion._engine.model.entries import spelled
from companion._engine.model.events import Event, Reminded
from companion._engine.model.position import Player
from companion._engine.model.state import State
from companion._engine.model.stock import NOTHING, Stock
from companion._engine.play.choices import grant
from companion._engine.play.options import Option, WhichOption, deal
from companion._engine.play.questions import Flow, offer
from companion._engine.play.steps import Step, Steps, run, step, turn_by_turn
from companion._engine.play.turn_order import ask_order_for
from companion._i18n import N_

_Effects = list[tuple[Card, Timed]]


def at(moment: Moment) -> Step:
    """The step in which all cards act that belong to this moment."""
    return step(_effects_of, moment, None)


def happen(state: State, moment: Moment, cause: Event | None = None) -> Flow[None]:
    """Run the moment for everyone, inside a turn."""
    return run(state, *_effects_of(state, moment, cause))


def happen_to(state: State, player: Player, moment: Moment, cause: Event | None = None) -> Flow[None]:
    """Run the moment for one player."""
    if moment in state.hooks(player):
        yield from _run_own_effects(state, player, moment, cause)


def _effects_of(state: State, moment: Moment, cause: Event | None) -> Steps:
    position = state.position
    scripts = [
        step(_run_shared, card, script, cause)
        for card in (*state.shared_cards(), *position.tiles)
        for script in card.effects
        if isinstance(script, SharedScript) and script.moment is moment
    ]
    return *scripts, step(_players_effects, moment, cause)


def _players_effects(state: State, moment: Moment, cause: Event | None) -> Steps:
    seats = [player.seat for player in state.position.in_turn_order() if moment in state.hooks(player)]
    turn = partial(happen_to, moment=moment, cause=cause)
    return (*ask_order_for(turn, seats), step(turn_by_turn, turn)) if seats else ()


def _run_shared(state: State, card: Card, script: SharedScript, cause: Event | None) -> Flow[None]:
    scene = Scene(state, state.position.in_turn_order()[0], card, cause)
    if script.by_hand and state.position.light:
        state.log(Reminded(card))
    elif script.when is None or script.when(scene):
        yield from script.run(scene) or ()


def _run_own_effects(state: State, player: Player, moment: Moment, cause: Event | None) -> Flow[None]:
    """Run each of the player's effects of this moment at most once."""
    left: _Effects = [
        (card, effect)
        for card, effect in state.hooks(player)[moment]
        if not effect.seasons or state.position.phase in effect.seasons
    ]

    def due() -> _Effects:
        return [
            (card, one)
            for card, one in left
            if (card, one) in state.hooks(player).get(moment, ())
            and (one.when is None or one.when(Scene(state, player, card, cause)))
        ]

    def offers() -> list[Option[Timed]]:
        listing = _options if state.position.follows_goods else _unpriced_options
        return [option for card, one in due() if isinstance(one, Offer) for option in listing(card, one)]

    if state.position.light:
        _remind_of_the_unfollowed(state, player, due(), left)
        left[:] = [pair for pair in left if not pair[1].by_hand]
    while now := due():
        if unasked := [pair for pair in now if not isinstance(pair[1], Offer)]:
            card, effect = min(unasked, key=lambda pair: _takes_something(pair[1]))
            left.remove((card, effect))
            yield from run_effect(Scene(state, player, card, cause), effect)
        elif taken := (yield from _offer_powers(state, player, offers)):
            left[:] = [pair for pair in left if pair[1] is not taken.value]
            player.used |= {taken.card.id}
            used = Event(taken.card, player.seat, taken.change)
            state.log(used)
            yield from happen_to(state, player, Moment.POWER_USED, used)
        else:
            return


def _offer_powers(
    state: State, player: Player, offers: Callable[[], list[Option[Timed]]]
) -> Flow[Option[Timed] | None]:
    """Ask which of the offers the player takes next. None after a pass, or if there are none."""
    if not (open_now := offers()):
        return None
    cards = {option.card for option in open_now if not player.lacks(option.price)}
    rule = cards.pop() if len(cards) == 1 else rules.POWERS
    message = N_("{name}: use a power") if rule is rules.POWERS else N_("{name}: use {card}")
    question = WhichOption(state, rule, (player,), message, offers, may_pass=True)
    return question.find((yield from offer(question)))


def _options(card: Card, effect: Offer) -> list[Option[Any]]:
    """An offer's deals as options. The price alone names one, unless several have the same price."""
    ambiguous = len({price for price, _gain in effect.deals}) < len(effect.deals)
    words = {pair: deal(card, *pair).words if ambiguous else spelled(pair[0]) for pair in effect.deals}
    return [Option(card, words[price, gain], effect, price, gain, effect.strength) for price, gain in words]


def _unpriced_options(card: Card, effect: Offer) -> list[Option[Any]]:
    """Where goods are not counted: only the deals that bring points, soldiers or strength, each gain once."""
    gains = dict.fromkeys(gain.without_goods() for _price, gain in effect.deals)
    return [
        Option(card, spelled(gain) if len(gains) > 1 else "", effect, NOTHING, gain, effect.strength)
        for gain in gains
        if gain or effect.strength
    ]


def _remind_of_the_unfollowed(state: State, player: Player, due: _Effects, printed: _Effects) -> None:
    """Log the cards that the table must apply by hand. A card that holds for all is logged once."""
    only_goods = [card for card, one in due if isinstance(one, Offer) and not _unpriced_options(card, one)]
    by_hand = [card for card, one in printed if one.by_hand]
    for card in only_goods + by_hand:
        if card not in state.shared_cards():
            state.log(Reminded(card, player.seat))
        elif player.seat == state.position.order[0]:
            state.log(Reminded(card))


def _takes_something(effect: Timed) -> bool:
    return isinstance(effect, Income) and isinstance(effect.gain, Stock) and not effect.gain.covers(NOTHING)


def run_effect(scene: Scene, effect: Timed) -> Flow[None]:
    if isinstance(effect, Script):
        yield from effect.run(scene) or ()
    elif isinstance(effect, Income):
        gain = effect.gain(scene) if callable(effect.gain) else effect.gain
        if isinstance(gain, Reward):
            yield from grant(scene.state, scene.player, gain, scene.card)
        else:
            scene.give(gain)
