"""The position as the JSON that the record format promises."""

from typing import Any

from companion._engine.model import rules
from companion._engine.model.position import Player, Tracking
from companion._engine.model.state import State
from companion._engine.model.stock import COUNTS, GOODS
from companion._engine.phases.scoring import winners


def summarise(state: State) -> dict[str, Any]:
    position = state.position
    summary: dict[str, Any] = {
        "year": position.year,
        "phase": position.phase.value,
        "over": position.over,
        "order": [*position.order, *position.retired],
        "winners": [player.seat for player in winners(position)],
        "players": {seat: _of_player(state, player) for seat, player in position.players.items()},
    }
    if position.over and not position.has_result:
        summary["abandoned"] = True
    if state.plays_with(rules.DESTINY):
        summary["destiny"] = position.destiny and position.destiny.id
    if state.plays_with(rules.TILES):
        summary["tiles"] = sorted(tile.rank for tile in position.tiles)
    if position.recorded_tracking is not Tracking.FULL:
        summary["tracking"] = position.recorded_tracking.value
    return summary


def _of_player(state: State, player: Player) -> dict[str, Any]:
    position, seat = state.position, player.seat
    summary: dict[str, Any] = {
        "name": player.name,
        **{count: player.stock[count] for count in COUNTS},
        "envoy": position.envoy == seat,
        "buildings": [building.id for building in player.buildings],
    }
    if player.rival:
        summary["rival"] = player.rival.level
    if player.rival and player.rival.character:
        summary["character"] = player.rival.character
    if seat in position.retired:
        summary["retired"] = True
    if position.logged:
        summary |= {"vp": position.known_score(seat), "rank": position.logged.ranks[seat]}
    if not position.follows_goods:
        summary |= dict.fromkeys((*GOODS, "tokens"))
        summary["goods"] = player.stock.goods if player.goods_known else None
    if state.plays_with(rules.GOVERNORS):
        summary["governor"] = player.governor and player.governor.id
    if state.plays_with(rules.SOLDIER_TOKENS):
        summary["soldier-tokens"] = list(player.soldier_tokens)
    return summary
