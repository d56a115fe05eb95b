"""The end of the game: last points, ranks and tie-breaks."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from companion._engine.model import rules
from companion._engine.model.cards import Card
from companion._engine.model.effects import Quantity
from companion._engine.model.events import Event
from companion._engine.model.position import Phase, Player, Position
from companion._engine.model.rules import Rule
from companion._engine.model.state import State
from companion._engine.model.stock import Stock


class Decider(Enum):
    """What separates a player from the others: points, then goods, then buildings, or nothing."""

    POINTS = auto()
    GOODS = auto()
    BUILDINGS = auto()
    NOTHING = auto()


@dataclass(frozen=True)
class Standing:
    """A player's place in the ranking."""

    rank: int
    player: Player
    decider: Decider
    """The last thing that had to be compared to fix this rank."""
    retired: bool = False


def score_the_year(state: State) -> None:
    """Pay the cards that score as the very last thing of a year."""
    for player in state.position.in_turn_order():
        for card, points in state.bonuses(player, Quantity.LAST_VP):
            state.give(player, Stock(vp=points), card)


def paid_at_the_end(state: State) -> list[Event]:
    """The points that cards and soldier tokens have paid as the game ended."""
    paid = state.position.final_points or {}
    return [Event(rule, seat, Stock(vp=points)) for (seat, rule), points in paid.items() if points]


def take_back_the_end(state: State) -> None:
    """Undo the end-of-game scoring, because a correction has reopened the game."""
    for event in paid_at_the_end(state):
        state.log(Event(event.rule, event.seat, -event.change))
        state.position.final_points = {}


def end_of_game_points(state: State, player: Player) -> dict[Rule, int]:
    """What the player's cards and unused soldier tokens are worth if the game ends now."""
    return {
        **dict(state.bonuses(player, Quantity.FINAL_VP)),
        rules.SOLDIER_TOKENS: sum(player.soldier_tokens),
    }


def score_the_end(state: State) -> None:
    """Pay the end-of-game points. Called again after a correction, it pays only the difference."""
    state.position.final_points = paid = dict(state.position.final_points or {})
    if state.position.abandoned:
        return

    def settle(player: Player, rule: Rule, due: int) -> None:
        if more := due - paid.get((player.seat, rule), 0):
            state.give(player, Stock(vp=more), rule)
            paid[player.seat, rule] = due

    def cards(player: Player, quantity: Quantity) -> list[Card]:
        """The player's cards that score this way, and any that have paid and were then corrected away."""
        gone = (rule for seat, rule in paid if seat == player.seat and isinstance(rule, Card))
        held = (card for card, _bonus in state.hooks(player).get(quantity, ()))
        return [card for card in dict.fromkeys((*held, *gone)) if card.has(quantity)]

    players = state.position.in_turn_order()
    for player in players:
        due = end_of_game_points(state, player)
        for rule in (*cards(player, Quantity.FINAL_VP), rules.SOLDIER_TOKENS):
            settle(player, rule, due.get(rule, 0))
    # Cards that score as a year ends do so only if the game ends with a winter, and opponents remain.
    if state.position.phase is not Phase.WINTER or state.position.conceded_by:
        return
    for player in players:
        for card in cards(player, Quantity.LAST_VP):
            # Judged on the score without what it paid before a correction.
            earlier = Stock(vp=paid.get((player.seat, card), 0))
            player.stock -= earlier
            points = dict(state.bonuses(player, Quantity.LAST_VP)).get(card, 0)
            player.stock += earlier
            settle(player, card, points)


def standings(position: Position) -> list[Standing]:
    """Best first; players who share a rank stay in seat order. Whoever has retired comes after the rest."""
    if logged := position.logged:
        given = [Standing(logged.ranks[seat], one, Decider.POINTS) for seat, one in position.players.items()]
        return sorted(given, key=lambda standing: standing.rank)
    playing = position.playing()
    retired = [player for seat, player in position.players.items() if seat in position.retired]
    return _ranked(playing, 1) + [replace(one, retired=True) for one in _ranked(retired, 1 + len(playing))]


def _ranked(players: list[Player], first: int) -> list[Standing]:
    """Rank by points, then goods, then buildings, starting at the rank `first`."""
    result = []
    for player in sorted(players, key=_merit, reverse=True):
        own, others = _merit(player), [_merit(other) for other in players if other is not player]
        ties = sum(any(other[:depth] == own[:depth] for other in others) for depth in (1, 2, 3))
        rank = first + sum(other > own for other in others)
        result.append(Standing(rank, player, list(Decider)[ties]))
    return result


def _merit(player: Player) -> tuple[int, int, int]:
    return player.stock.vp, player.stock.goods, player.building_count


def winners(position: Position) -> list[Player]:
    """Those who share the first place. Nobody wins a game that is unfinished or counts for nothing."""
    return [one.player for one in standings(position) if one.rank == 1] if position.has_result else []
