"""The board's step of joining: the date, the turn order, and what belongs to the whole table."""

from functools import partial

import flet as ft

from companion._engine import Phase, Spot, State, rules, tiles_due
from companion._i18n import _, ngettext
from companion._ui.drafting.editors import date_editor
from companion._ui.join.form import JoinForm, step_view
from companion._ui.join.pieces import piece_fields
from companion._ui.setup.board import turn_order
from companion._ui.setup.tracking import tracking
from companion._ui.widgets import art
from companion._ui.widgets.boxes import column, row
from companion._ui.widgets.buttons import button, icon_button, said_chosen
from companion._ui.widgets.choices import player_keys
from companion._ui.widgets.components import screen
from companion._ui.widgets.court import Highlight, Look
from companion._ui.widgets.panels import court_in_a_form, section
from companion._ui.widgets.tiles import TileKey
from companion._ui.widgets.words import faint, text


@screen
def board_step(joining: JoinForm) -> ft.View:
    window, draft, start = joining.window, joining.draft, joining.start()
    state, players = start.state, start.state.position.players.values()

    @joining.editing
    def set_year(year: int) -> None:
        draft.year = year

    @joining.editing
    def set_phase(phase: Phase) -> None:
        draft.phase = phase

    @joining.editing
    def give_envoy(seat: str) -> None:
        draft.envoy = None if seat == draft.envoy else seat

    @joining.editing
    def give_white_die(seat: str) -> None:
        draft.favoured = None if seat == draft.favoured else seat

    when = _("The app joins as a phase begins. If you are in the middle of one, finish it first.")
    order, tap_them = turn_order(window, joining.lineup), _("Tap the players from first to last.")
    optional = _("Leave it if nobody has it.")
    envoy = player_keys(players, draft.envoy, give_envoy, lambda name: _("{name} has the envoy", name=name))
    fields = {
        "start": column([date_editor(draft.year, draft.phase, set_year, set_phase), faint(when)]),
        "order": section(_("Turn order"), order, hint=tap_them, picture="counts/crown"),
        "envoy": section(rules.ENVOY.name, envoy, hint=optional, picture="counts/envoy"),
    }
    if draft.phase.has_favour:
        keys = player_keys(
            players,
            draft.favoured,
            give_white_die,
            lambda name: _("{name} has the King's white die", name=name),
        )
        die = art.die(art.WHITE, 5, 30)
        fields["favour"] = section(_("The King's white die"), keys, hint=optional, picture=die)
    if state.plays_with(rules.DESTINY) and (lines := _destiny(joining, state)):
        fields["destiny"] = section(rules.DESTINY.name, *lines, picture="advisors/astronomer")
    if state.follows_tiles:
        fields["tiles"] = _tiles(joining, state)
    fields |= piece_fields(joining, start, None)
    fields["tracking"] = tracking(window, joining.lineup)
    fields["afresh"] = column(joining.afresh_button())
    return step_view(joining, None, _("The board"), fields, split=2)


def _destiny(joining: JoinForm, state: State) -> list[ft.Control]:
    draft, go = joining.draft, joining.window.go
    names = {card.id: card.name for card in state.box.destiny.values()}

    @joining.editing
    def keep_only(cards: list[str]) -> None:
        draft.past_destiny = cards

    lines: list[ft.Control] = []
    if draft.phase.cards_drawn:
        card = names.get(draft.destiny)
        label = _("This year: {card}", card=card) if card else _("Pick this year's card")
        lines.append(button(label, partial(go, "join/destiny")))
    if draft.year > 1:
        past = [card for card in draft.past_destiny if card in names]
        for place, card in enumerate(past):
            forget = partial(keep_only, past[:place] + past[place + 1 :])
            cross = icon_button(_("Remove {card}", card=names[card]), ft.Icons.CLOSE, forget)
            lines.append(row([text(_("Earlier: {card}", card=names[card]), 15, expand=True), cross]))
        lines += [
            button(_("Add an earlier year's card"), partial(go, "join/past-destiny")),
            faint(_("Oldest first. They can be left out, unless this or a later card looks back at them.")),
        ]
    return lines


def _tiles(joining: JoinForm, state: State) -> ft.Control:
    draft, laid = joining.draft, {tile.rank for tile in state.position.tiles}

    @joining.editing
    def toggle(rank: int) -> None:
        draft.tiles = (laid if draft.tiles is None else draft.tiles) ^ {rank}

    def key(spot: Spot) -> TileKey:
        tile = None if spot.host else state.box.tiles.get(spot.rank)
        if tile is None:
            return TileKey(state.advisor(spot).name, None)
        label = _("Tile {rank}, {name}", rank=spot.rank, name=tile.name)
        return TileKey(said_chosen(label, spot.rank in laid), partial(toggle, spot.rank))

    court = court_in_a_form(
        state,
        lambda spot: Look(highlight=Highlight.OPEN if state.advisor(spot).tile else Highlight.PLAIN),
        key,
    )
    hint = ngettext(
        "Mark those on the court. By now that is {n} tile.",
        "Mark those on the court. By now that is {n} tiles.",
        tiles_due(state.setup, draft.year, draft.phase),
    )
    return section(rules.TILES.name, court, hint=hint, picture="signs/advisor")
