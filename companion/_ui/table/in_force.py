"""The cards in force and what lies on them, in a few words and as a list."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion._engine import Card, Piece, Player, State, in_words, rules
from companion._i18n import _, listed, ngettext
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import row
from companion._ui.widgets.buttons import tappable
from companion._ui.widgets.card_list import card_face, described
from companion._ui.widgets.court import piece_icons
from companion._ui.widgets.words import clipped, faint, text, title


def _contents(state: State, piece: Piece) -> str:
    parts = [state.position.players[piece.seat].name] if piece.seat else []
    parts += [in_words(piece.stock)] if piece.stock else []
    parts += [_(piece.label, n=piece.number)] if piece.label else []
    return " ".join(parts)


def piece_in_words(state: State, piece: Piece) -> str:
    words = _contents(state, piece) or _("nothing")
    return _("{what} on rank {rank}", what=words, rank=piece.spot.rank) if piece.spot else words


def facts(state: State) -> str:
    """The destiny card, the scenario and the tiles in a few words."""
    position, scenario = state.position, state.setup.scenario
    parts = [position.destiny.name] if position.destiny else []
    if scenario:
        on_it = [piece for piece in position.pieces_of(scenario) if not piece.spot]
        parts.append(", ".join(piece_in_words(state, piece) for piece in on_it) or scenario.name)
    parts += [ngettext("{n} tile", "{n} tiles", len(position.tiles))] if position.tiles else []
    return " · ".join(parts)


def summary(state: State) -> str:
    """What the sheet holds. Empty in a game that has no such cards."""
    modules = (rules.GOVERNORS, rules.DESTINY, rules.SOLDIER_TOKENS, rules.TILES)
    return facts(state) or (_("Cards and tokens") if any(map(state.plays_with, modules)) else "")


def everything_in_force(state: State, tapped: Callable[[Card], None]) -> list[ft.Control]:
    position = state.position
    controls = [_entry(state, one, tapped) for one in state.shared_cards()]
    for player in position.in_turn_order():
        if own := cards_of(state, player, tapped):
            controls += [
                row([art.shield(player.seat, 20), clipped(title(player.name, 17, expand=True))]),
                *own,
            ]
    for tile in sorted(position.tiles, key=lambda tile: tile.rank):
        controls += [title(_("Tile {rank}", rank=tile.rank), 15, theme.ACCENT), _entry(state, tile, tapped)]
    return controls or [faint(_("Nothing yet."), 14)]


def cards_of(state: State, player: Player, tapped: Callable[[Card], None]) -> list[ft.Control]:
    controls = [_entry(state, one, tapped) for one in (player.governor, player.patron) if one]
    if player.soldier_tokens:
        controls.append(text(_("Soldier tokens left: {tokens}", tokens=listed(player.soldier_tokens))))
    return controls


def _entry(state: State, one: Card, tapped: Callable[[Card], None]) -> ft.Control:
    pieces = [(piece, _lying(state, piece)) for piece in state.position.pieces_of(one)]
    lines = [row([*piece_icons(piece, 16), text(words, 13, expand=True)], 3) for piece, words in pieces]
    label = " ".join([described(one), *(words for _piece, words in pieces)])
    return tappable(label, card_face(one, extra=lines), partial(tapped, one))


def _lying(state: State, piece: Piece) -> str:
    if piece.spot or _contents(state, piece):
        return piece_in_words(state, piece)
    return _("Nothing is left on the card.")
