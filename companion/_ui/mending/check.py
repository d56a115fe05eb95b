"""Check and mend: what the real table should look like. A tap on whatever differs opens its correction."""

from functools import partial

import flet as ft

from companion import _story
from companion._engine import Card, Phase, Player, Position, Spot, State, amount_in_words
from companion._i18n import _, listed, ngettext
from companion._referee import TRACK, decks
from companion._ui.shell.controller import Controller
from companion._ui.shell.window import Window
from companion._ui.table.in_force import piece_in_words
from companion._ui.table.state import OpenPast
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import card, column, glow, grid, row, side_by_side
from companion._ui.widgets.buttons import Action, button, tappable, tile
from companion._ui.widgets.card_list import name_of
from companion._ui.widgets.choices import badge
from companion._ui.widgets.components import screen
from companion._ui.widgets.counts import count_face, known_counts
from companion._ui.widgets.court import Look
from companion._ui.widgets.forms import form, has_two_columns
from companion._ui.widgets.panels import court_in_a_form, landscape, player_line, section
from companion._ui.widgets.province import miniature_grid
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.tiles import TileKey
from companion._ui.widgets.words import caption, faint, muted, text, title


@screen
def check_screen(window: Window, controller: Controller) -> ft.View:
    window.state.pop(OpenPast)  # so that looking back starts at the present again

    def mend(step: str) -> Action:
        return partial(window.go, f"mend/{step}")

    match = controller.match
    state, position = match.state, match.state.position
    now = (
        _("Next up - {prompt}.", prompt=match.question.prompt()) if match.question else _("The game is over")
    )
    others = [
        tile(_("Look back"), ft.Icons.HISTORY, mend(f"at/{len(match.entries)}")),
        tile(_("Names"), ft.Icons.BADGE, mend("names")),
    ]
    order = []
    if position.light:
        # The app does not follow the turn order, but it settles who is asked first.
        others.append(tile(_("Turn order"), ft.Icons.SWAP_VERT, mend("order")))
    else:
        order.append(_turn_order(position, mend("order")))
    change = tile(_("Change an old entry"), ft.Icons.EDIT, mend("log"), _("All that came after it is kept."))
    board = [
        column([change, *grid(others, 2)], 6),
        text(_("The board should look like this. Tap whatever differs to correct it."), 15),
        _calendar(position, now, mend("date")),
        column([*order, _envoy(position, mend("envoy"))], 6),
    ]
    seats = (*position.order, *position.retired)
    players = [_player(state, position.players[seat], mend(f"player/{seat}")) for seat in seats]
    untracked = _("With light tracking, dice, goods, +2 tokens and the advisors are not followed.")
    rest = [
        faint(untracked, 14) if position.light else _advisors(state, mend("log")),
        _cards_and_decks(state, mend("log")),
    ]
    first, last = ([*board, *rest], []) if has_two_columns() else (board, rest)
    back = button(_("Back to the table"), partial(window.go, ""), main=True)
    return form(
        _("Check and mend"), window.back, [*first, column(players, 6), *last], [back], split=len(first)
    )


def _calendar(position: Position, now: str, mend: Action) -> ft.Control:
    def space(phase: Phase) -> ft.Control:
        face = column([art.phase(phase, 24), title(phase.value, 15)], 0, centred=True)
        marked = phase is position.phase
        return card(muted(face, not marked), *glow(marked), padding=3)

    date = _story.date_in_game(position.year, position.phase)
    face = landscape(position.phase, date, [side_by_side([*map(space, Phase)], 3)])
    return column(
        [tappable(_("{date}, phase {n}", date=date, n=position.phase.value), face, mend), faint(now)]
    )


def _turn_order(position: Position, mend: Action) -> ft.Control:
    everyone = position.in_turn_order()
    places = [badge(player.seat, f"{place}. {player.name}") for place, player in enumerate(everyone, 1)]
    label = _("Turn order: {names}", names=", ".join(player.name for player in everyone))
    face = column([caption(_("Turn order")), side_by_side(places)], 2)
    return tappable(label, card(face, padding=ft.Padding(10, 5, 10, 6)), mend)


def _envoy(position: Position, mend: Action) -> ft.Control:
    holder, favoured = (position.players.get(seat or "") for seat in (position.envoy, position.favoured))
    words = _("{name} has the envoy", name=holder.name) if holder else _("Nobody has the envoy")
    white = (
        _("{name} has the King's white die", name=favoured.name) if favoured and not favoured.rolls else ""
    )
    return tile(words, "counts/envoy", mend, white)


def _player(state: State, player: Player, mend: Action) -> ft.Control:
    """All that a player has: their counts, province, dice and cards."""
    position, vp = state.position, player.stock.vp
    on_the_track = _("space {space} of the score track, {vp} VP", space=vp % TRACK, vp=vp)
    notes = [one.name for one in (player.governor, player.patron) if one]
    if sent := min(player.stock.soldiers, player.reinforcements):
        notes.append(_("Reinforcements among the soldiers: {n}", n=sent))
    if player.soldier_tokens:
        notes.append(_("Soldier tokens left: {tokens}", tokens=listed(player.soldier_tokens)))
    if strips := state.box.strips_in(player.sheet):
        notes.append(ngettext("Strip {letters}", "Strips {letters}", len(strips), letters=listed(strips)))

    heading = player_line(player.seat, player.name, *art.dice(player.dice, player.seat, 24))
    faces = [
        column(count_face(count, player.stock[count]), 0, centred=True) for count in known_counts(position)
    ]
    counts = column(
        grid([card(capped(face), theme.PAPER, height=58) for face in faces], min(3, len(faces)), 4),
        expand=True,
    )
    province = ft.Container(miniature_grid(player.sheet, player.buildings, 23), width=4 * 25)
    lines = [heading, row([counts, province], 8)]
    if shown := [on_the_track, *notes] if vp // TRACK else notes:
        lines.append(faint(" · ".join(shown)))

    built = listed(one.name for one in player.buildings) if player.buildings else _("nothing")
    said = [
        on_the_track,
        ", ".join(amount_in_words(count, player.stock[count]) for count in known_counts(position)[1:]),
        *notes,
        *([_("Dice left: {dice}", dice=player.dice.in_words())] if player.dice else []),
        _("{name} has built {buildings}", name=player.name, buildings=built),
    ]
    return tappable(f"{player.name}: {'. '.join(said)}", card(column(lines), padding=8), mend)


def _advisors(state: State, mend: Action) -> ft.Control:
    position = state.position
    if not (position.court or position.tiles or any(piece.spot for piece in position.pieces)):
        return tile(_("Nothing lies on the advisors"), "counts/crown", mend)

    def key(spot: Spot) -> TileKey:
        advisor = state.advisor(spot)
        facts = [_("a tile")] if advisor.tile else []
        for visit in position.visits(spot):
            who = position.players[visit.seat].name if visit.seat else _("Blocking dice")
            facts.append(_("{name} with {dice}", name=who, dice=visit.dice.in_words()) if visit.dice else who)
        facts += [piece_in_words(state, piece) for piece in position.pieces if piece.spot == spot]
        return TileKey(f"{advisor.rank} {advisor.name}: {listed(facts) if facts else _('nothing')}", mend)

    court = court_in_a_form(state, lambda spot: Look(tuple(position.visits(spot))), key)
    hint = _("A ribbon marks a tile.") if position.tiles else ""
    return section(_("Advisors"), court, hint=hint, picture="counts/crown")


def _cards_and_decks(state: State, mend: Action) -> ft.Control:
    def in_force(one: Card) -> ft.Control:
        lying = ", ".join(piece_in_words(state, piece) for piece in position.pieces_of(one))
        return tile(one.name, art.card(one, 28), mend, lying or _("In force"))

    position = state.position
    lines: list[ft.Control] = [
        tile(name_of(enemy), f"enemies/{enemy.id}", mend, _("Face up")) for enemy in position.enemies
    ]
    with_pieces = (piece.card for piece in position.pieces if not piece.spot)
    lines += map(in_force, dict.fromkeys((*state.shared_cards(), *with_pieces)))
    for deck in decks(state):
        words = ngettext("{deck}: {n} face down", "{deck}: {n} face down", deck.face_down, deck=deck.name)
        lines.append(tile(words, ft.Icons.STYLE, mend, deck.note))
    return section(_("Cards and decks"), *lines, picture="signs/enemy")
