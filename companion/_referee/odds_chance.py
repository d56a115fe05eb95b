"""What chance has yet to decide this winter: who attacks, and how many soldiers are sent."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from companion._engine.model import rules
from companion._engine.model.cards import Enemy
from companion._engine.model.effects import Moment, Trait
from companion._engine.model.position import Player
from companion._engine.model.state import State
from companion._engine.phases.reinforcements import (
    WhichKingsDie,
    is_reinforced,
    kings_dice,
    kings_help,
    own_die_adds,
    playable_tokens,
    token_brings,
)
from companion._engine.phases.winter import WhichEnemy
from companion._engine.play.moments import happen
from companion._engine.play.questions import Flow, Question, advance


@dataclass(frozen=True, eq=False)
class Attack:
    ways: int
    """In how many of the equally likely deals it comes about."""
    state: State
    """With the cards revealed, and with any soldiers that they bring."""


def attacks(state: State, seen: Enemy | None = None) -> list[Attack]:
    position = state.position
    found: dict[tuple[str, ...], Attack] = {}
    first = WhichEnemy(state, rules.BATTLE, ())
    drawn = [(first.find(entry), ways) for entry, ways in first.chance(seen).outcomes()]
    for attacker, ways in [(position.enemies[0], 1)] if position.enemies else drawn:
        assert attacker is not None
        for trial, times in _after_revealing(state, attacker, ways, seen):
            cards = tuple(enemy.key for enemy in trial.position.enemies)
            found[cards] = Attack(times + (found[cards].ways if cards in found else 0), trial)
    return list(found.values())


def _after_revealing(
    state: State, attacker: Enemy, ways: int, seen: Enemy | None
) -> Iterator[tuple[State, int]]:
    """A card may have a second enemy drawn."""

    def revealed() -> tuple[State, Flow[None], Question[Any] | None]:
        trial = state.trial(enemies=(attacker,))
        flow = happen(trial, Moment.ENEMY_REVEALED)
        return trial, flow, advance(flow, None)

    trial, flow, question = revealed()
    second = question.chance(seen) if isinstance(question, WhichEnemy) else question and question.chance()
    if not second:
        yield trial, ways
        return
    for entry, times in second.outcomes():
        trial, flow, question = revealed()
        advance(flow, entry)
        yield trial, times


def help_to_come(state: State, player: Player, token: int | None) -> Counter[int]:
    """In how many equally likely ways each number of soldiers is still sent.

    Which soldier token a player will pick is no public fact: unless one is given, all count alike.
    """
    if is_reinforced(player):
        sent = Counter([0])
    elif state.plays_with(rules.SOLDIER_TOKENS):
        tokens = playable_tokens(state, player) if token is None else [token]
        sent = Counter([token_brings(state, player, one) for one in tokens] or [0])
    else:
        better = state.trait(player, Trait.BETTER_OF_TWO_DICE)
        sent, question = Counter(), WhichKingsDie(state, rules.REINFORCEMENTS, (), kings_dice(state))
        for throw, ways in question.chance().outcomes():
            low, high, _withheld = kings_help(state, throw.dice.own)
            sent[high if better else low] += ways

    card = state.trait(player, Trait.OWN_REINFORCEMENTS)
    if card is None or card.id in player.used:
        return sent
    with_own_die: Counter[int] = Counter()
    for soldiers, ways in sent.items():
        for more in own_die_adds(state, player.reinforcements + soldiers).values():
            with_own_die[soldiers + more] += ways
    return with_own_die
