"""The network's inputs: a position as named numbers.

No card is named. A card counts by its cost and its effects, and a row by its letter. Features come in parts
that recur from position to position, so that the network can cache each part's sum.
"""

from collections.abc import Iterator
from functools import lru_cache

from companion._engine.model.box import Row
from companion._engine.model.cards import Card, Reward
from companion._engine.model.effects import Bonus, Effect, Income, Offer, Reroll, Timed
from companion._engine.model.rules import Rule
from companion._engine.model.stock import GOODS, Stock
from companion._rival.holding import unpacked
from companion._rival.valuation import Stage, Valuation, Viewpoint

Features = tuple[tuple[str, float], ...]
ODDS, ODDS_AT_MOST = (tuple(f"{when}{n}" for n in ("victory", "defeat", "points")) for when in ("", "most "))
"""Feature names for a `BattleEstimate`: with the soldiers at hand, and with the most that could come."""
_COUNTED_TO = {"gold": 8, "wood": 5, "stone": 5, "tokens": 3, "goods": 12}


def head_of(view: Viewpoint) -> int:
    """Which of the network's sets of output weights to use: there is one for each stage of each year."""
    return (view.year - 1) * len(Stage) + view.stage


def of_the_view(view: Viewpoint) -> list[Features]:
    """The features that depend neither on the player's buildings nor on their counts."""
    state, player = view.state, view.player
    return [
        of_the_date(head_of(view)),
        of_the_table(len(state.position.players), favoured=state.position.favoured == player.seat),
        of_the_modules(state.setup.modules),
        of_the_soldier_tokens(player.soldier_tokens),
        *(of_a_card(card) for card in (player.governor, state.setup.scenario) if card),
        *(of_a_card(card, this_year=True) for card in (player.patron, state.position.destiny) if card),
    ]


def of_the_province(valuation: Valuation) -> list[Features]:
    """The features of the player's buildings and of the envoy."""
    view, count = valuation.view, len(valuation.buildings)
    strips, opponents = view.state.box.strips, view.opponents
    return [
        *(
            of_the_row(row, row in strips, tuple([one in valuation.buildings for one in row]))
            for row in view.player.sheet
        ),
        of_the_rank(
            count - opponents.most_buildings, count - opponents.fewest_buildings, envoy=valuation.envoy
        ),
    ]


def of_the_date(head: int) -> Features:
    year, stage = divmod(head, len(Stage))
    return _flags(f"year {year + 1}", f"stage {stage}", f"head {head}")


def of_the_table(players: int, *, favoured: bool) -> Features:
    return _flags(f"players {players}") + (_flags("favoured") if favoured else ())


def of_the_modules(modules: tuple[Rule, ...]) -> Features:
    return _flags(*(module.id for module in modules))


def of_the_soldier_tokens(tokens: tuple[int, ...]) -> Features:
    return _flags(*(f"soldier token {token}" for token in tokens))


@lru_cache(maxsize=1024)
def of_the_rank(over_most: int, over_fewest: int, *, envoy: bool) -> Features:
    """How many more buildings the player has than the opponents with the most and with the fewest."""
    most, fewest = _within(over_most, -3, 2), _within(over_fewest, -2, 3)
    return _flags(f"over the most {most}", f"over the fewest {fewest}") + (_flags("envoy") if envoy else ())


def of_the_lead(lead: int, best: int) -> Features:
    """The player's lead over the average enemy, and how it compares with the `best` opponent's."""
    return _flags(f"lead {_within(lead, -7, 3)}", f"over the strongest {_within(lead - best, -3, 2)}")


def of_the_most_lead(lead: int) -> Features:
    """The lead over the average enemy if all goods were spent on soldiers."""
    return _flags(f"lead at most {_within(lead, -7, 3)}")


@lru_cache(maxsize=4096)
def of_the_goods(holding: int) -> Features:
    stock = unpacked(holding)
    return tuple(
        feature
        for count, most in _COUNTED_TO.items()
        for feature in (
            *((f"{count} {n + 1}", 0.5) for n in range(min(stock[count], most))),
            (count, min(stock[count], 2 * most) / 4),
        )
    )


@lru_cache(maxsize=1024)
def _flags(*names: str) -> Features:
    return tuple((name, 1) for name in names)


def _within(number: int, least: int, most: int) -> int:
    return max(least, min(most, number))


def name_of_row(row: Row, strip: bool) -> str:
    return f"{'strip' if strip else 'row'} {row[0].row}"


@lru_cache(maxsize=1024)
def of_the_row(row: Row, strip: bool, standing: tuple[bool, ...]) -> Features:
    """The effects of the buildings that stand, and the cost and VP of those that lie ahead."""
    place = name_of_row(row, strip)
    # A strip has a feature even while it is empty, which tells that it was laid.
    lengths = range(0 if strip else 1, sum(standing) + 1)
    found: list[tuple[str, float]] = [(f"{place} {n}", 1) for n in lengths]
    ahead = 0
    for building, stands in zip(row, standing, strict=True):
        if stands:
            found += (*of_a_card(building), ("buildings", 0.2))
        else:
            ahead += 1
            found += ((f"ahead {ahead} {good}", min(building.cost[good], 6) / 6) for good in GOODS)
            found.append((f"ahead {ahead} vp", min(building.vp, 10) / 8))
    return tuple(found)


@lru_cache(maxsize=1024)
def of_a_card(card: Card, *, this_year: bool = False) -> Features:
    prefix = "this year " if this_year else ""
    return tuple((prefix + name, n) for effect in card.effects for name, n in _of_effect(effect))


def _of_effect(effect: Effect) -> Iterator[tuple[str, float]]:
    """Named after the effect's class and hook, with "?" if it has a condition."""
    name = type(effect).__name__ + (f" {effect.hook.name}" if effect.hook else "")
    if effect.when or (isinstance(effect, Timed) and effect.seasons):
        name += "?"
    match effect:
        case Bonus(amount=int(amount)):
            yield name, amount / 2
        case Income(gain=Stock() as gain):
            yield from ((f"{name} {count}", n / 2) for count, n in gain.items())
        case Income(gain=Reward() as reward):
            yield f"{name} goods", reward.any_goods / 2
        case Offer():
            gains = (*effect.deals[0][1].items(), ("strength", effect.strength)) if effect.deals else ()
            yield from ((f"{name} {count}", n / 2) for count, n in gains if n)
        case Reroll(one_die=True):
            yield f"{name} one die", 0.5
        case _:
            yield name, 0.5
