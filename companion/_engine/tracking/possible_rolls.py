"""Works out which rolls could have taken a player's advisors, since court tracking takes no dice."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from companion._engine.model.dice import NO_DICE, Dice, outcomes
from companion._engine.phases.placement import PlacingPowers


class DicePool(NamedTuple):
    """How many dice a player has, the faces that they can show, and the player's powers."""

    own: int
    white: int
    faces: tuple[int, ...]
    powers: PlacingPowers


class _Spent(NamedTuple):
    dice: Dice = NO_DICE
    tokens: int = 0
    reaches: frozenset[str] = frozenset()


_Groups = Mapping[int, Collection[_Spent]]
"""What one placement can use, by the rank that it takes."""


@lru_cache(maxsize=4096)
def can_make(pool: DicePool, ranks: tuple[int, ...], tokens: int) -> bool:
    """Whether some roll can be placed on exactly these ranks, with so many tokens."""
    return bool(_placed_dice(_group_sizes(pool), pool, ranks, tokens))


@lru_cache(maxsize=64)
def reachable(pool: DicePool, most_tokens: int) -> list[tuple[tuple[int, ...], int]]:
    """Each set of ranks that some roll can take, and with how many tokens."""
    found: list[tuple[tuple[int, ...], int]] = [((), 0)]
    for ranks, tokens in found:  # The list grows on the way, so that each set is extended in its turn.
        if len(ranks) == pool.own:
            continue
        for rank in range(max(ranks, default=1), pool.powers.highest + 1):
            for more in range(tokens, min(tokens + 1, most_tokens) + 1):
                if can_make(pool, (*ranks, rank), more) and ((*ranks, rank), more) not in found:
                    found.append(((*ranks, rank), more))
    return found


def hands(pool: DicePool, ranks: tuple[int, ...], tokens: int) -> Iterator[Dice]:
    """Each roll that can be placed on exactly these ranks, with any dice that are left over."""
    for placed in _placed_dice(_groups(pool), pool, ranks, tokens):
        for rest in outcomes(pool.own - len(placed.own), pool.white - len(placed.white), pool.faces):
            yield _together(placed, rest)


def _placed_dice(groups: _Groups, pool: DicePool, ranks: tuple[int, ...], tokens: int) -> set[Dice]:
    """Each set of dice that takes exactly these ranks, with one of the groups for each."""
    found = {_Spent()}
    for place, rank in enumerate(ranks, 1):
        own = pool.own - (len(ranks) - place)  # Each later rank needs a coloured die too.
        found = {
            _Spent(_together(spent.dice, more.dice), spent.tokens + more.tokens, spent.reaches | more.reaches)
            for spent, more in product(found, groups.get(rank, ()))
            if len(spent.dice.own) + len(more.dice.own) <= own
            and len(spent.dice.white) + len(more.dice.white) <= pool.white
            and spent.tokens + more.tokens <= tokens
            and spent.reaches.isdisjoint(more.reaches)
        }
    return {spent.dice for spent in found if spent.tokens == tokens}


@lru_cache(maxsize=32)
def _groups(pool: DicePool) -> _Groups:
    groups, powers = defaultdict(list), pool.powers
    reaches = [(frozenset[str](), None), *((frozenset([card.id]), reach) for card, reach in powers.reaches)]
    for own, white in product(range(1, pool.own + 1), range(pool.white + 1)):
        for dice, token, (cards, reach) in product(outcomes(own, white, pool.faces), (False, True), reaches):
            for rank in powers.ranks(dice, token, reach):
                groups[rank].append(_Spent(dice, token, cards))
    return groups


@lru_cache(maxsize=32)
def _group_sizes(pool: DicePool) -> _Groups:
    """The same groups with blank dice. They are far fewer, and tell just as well whether a roll exists."""

    def blank(dice: Dice) -> Dice:
        return Dice((0,) * len(dice.own), (0,) * len(dice.white))

    return {
        rank: {group._replace(dice=blank(group.dice)) for group in groups}
        for rank, groups in _groups(pool).items()
    }


def _together(some: Dice, more: Dice) -> Dice:
    return Dice.of(some.own + more.own, some.white + more.white)
