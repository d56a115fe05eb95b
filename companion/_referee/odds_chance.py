"""What chance has yet to decide this winter: who attacks, and how many soldiers are sent."""

from collections import Counter
from dataclasses import dataclass
from itertools import permutations, product

from companion._engine import rules
from companion._engine.cards import Enemy
from companion._engine.dice import FACES
from companion._engine.effects import Knack, Moment
from companion._engine.entries import Deploy, Reveal
from companion._engine.moments import happen
from companion._engine.position import Player
from companion._engine.questions import advance
from companion._engine.reinforcements import (
    WhichSoldierToken,
    is_reinforced,
    kings_dice,
    kings_help,
    own_die_adds,
    token_brings,
)
from companion._engine.table import Table


@dataclass(frozen=True, eq=False)
class Attack:
    ways: int
    """In how many of the equally likely deals it comes about."""
    table: Table
    """With the cards revealed, and with any soldiers that they bring."""


def attacks(table: Table) -> list[Attack]:
    position = table.position
    deck = table.box.enemies_of(position.year)
    rivals = 2 if table.knack(position.in_turn_order()[0], Knack.STRONGER_OF_TWO_ENEMIES) else 1
    # For each attacker, the cards that a further draw can show.
    further: dict[Enemy, Counter[Enemy]] = {}
    for *dealt, spare in permutations(deck, rivals + 1):
        attacker = max(dealt, key=lambda enemy: enemy.strength)
        further.setdefault(attacker, Counter())[spare] += 1
    for shown in position.enemies[:1]:
        # The table is right, even about a card too weak to be the stronger of two.
        further = {shown: further.get(shown) or Counter(other for other in deck if other is not shown)}

    ways: Counter[tuple[str, ...]] = Counter()
    tables: dict[tuple[str, ...], Table] = {}
    for attacker in filter(further.__contains__, deck):
        left = further[attacker].total()
        for spare, times in further[attacker].items():
            trial = Table(table.setup, position.copy())
            trial.position.enemies = (attacker,)
            flow = happen(trial, Moment.ENEMY_REVEALED)
            drawn = advance(flow, None)
            if drawn:
                advance(flow, Reveal(spare.id, spare.strength))
            cards = tuple(enemy.key for enemy in trial.position.enemies)
            tables[cards] = trial
            ways[cards] += times if drawn else left
            if not drawn:
                break
    return [Attack(ways[cards], trial) for cards, trial in tables.items()]


def playable_tokens(table: Table, player: Player) -> list[int]:
    """With their twins. None once the player has revealed one."""
    if not table.plays_with(rules.SOLDIER_TOKENS) or is_reinforced(player):
        return []
    question = WhichSoldierToken(table, rules.SOLDIER_TOKENS, (player,))
    return [token for token in player.soldier_tokens if question.admits(Deploy(player.seat, token))]


def help_to_come(table: Table, player: Player, token: int | None) -> Counter[int]:
    """In how many equally likely ways each number of soldiers is still sent.

    Which soldier token a player will pick is no public fact: unless one is given, all count alike.
    """
    if is_reinforced(player):
        sent = Counter([0])
    elif table.plays_with(rules.SOLDIER_TOKENS):
        tokens = playable_tokens(table, player) if token is None else [token]
        sent = Counter([token_brings(table, player, one) for one in tokens] or [0])
    else:
        better = table.knack(player, Knack.BETTER_OF_TWO_DICE)
        throws = Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=kings_dice(table)))
        sent = Counter()
        for dice, ways in throws.items():
            low, high, _withheld = kings_help(table, dice)
            sent[high if better else low] += ways

    card = table.knack(player, Knack.OWN_REINFORCEMENTS)
    if card is None or card.id in player.used:
        return sent
    with_own_die: Counter[int] = Counter()
    for soldiers, ways in sent.items():
        for more in own_die_adds(table, player.reinforcements + soldiers).values():
            with_own_die[soldiers + more] += ways
    return with_own_die
