"""A player's step of joining: their counts, province, cards and soldier tokens."""

from functools import partial

import flet as ft

from companion._engine import ALL_SOLDIER_TOKENS, Position, rules
from companion._i18n import _, ngettext
from companion._referee import JoinedStart, Problem
from companion._ui.drafting.editors import province_editor
from companion._ui.join.form import JoinForm, step_view
from companion._ui.join.pieces import piece_fields
from companion._ui.setup.cards import governor_key
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import card, column, row, side_by_side
from companion._ui.widgets.buttons import TARGET, tappable
from companion._ui.widgets.choices import card_chips, player_keys
from companion._ui.widgets.components import screen
from companion._ui.widgets.counts import TypedNumber, count_keys, known_counts, number_pad
from companion._ui.widgets.panels import section
from companion._ui.widgets.words import faint, muted, shortened, title


@screen
def player_step(joining: JoinForm, seat: str) -> ft.View:
    window, draft, start = joining.window, joining.draft, joining.start()
    state, position = start.state, start.state.position
    player = position.players[seat]

    @joining.editing
    def province_changed(refusal: str) -> None:
        if refusal:
            joining.problem = Problem(refusal, seat=seat, may_stand=False)

    tabs = player_keys(
        position.players.values(), seat, joining.open_step, lambda name: _("Enter for {name}", name=name)
    )
    fields = {"tabs": tabs, "has": _counts(joining, position, seat)}
    if state.plays_with(rules.GOVERNORS):
        fields["governor"] = governor_key(
            player.name, player.governor, partial(window.go, f"join/governor/{seat}")
        )
    if state.plays_with(rules.SOLDIER_TOKENS):
        fields["soldier-tokens"] = _soldier_tokens(joining, start, seat)
    split = len(fields)
    fields["owns"] = section(
        _("Buildings"),
        province_editor(window, draft, state, seat, province_changed),
        hint=_("Tap the last one built in each row."),
        picture="signs/build",
    )
    if start.patrons:
        groups = card_chips(start.patrons, player.patron, joining.editing(partial(draft.give_patron, seat)))
        fields["patron"] = section(_("This year's group"), groups, picture="advisors/merchant")
    fields |= piece_fields(joining, start, seat)
    return step_view(joining, seat, shortened(player.name, 20), fields, split)


def _counts(joining: JoinForm, position: Position, seat: str) -> ft.Control:
    def picked() -> str:
        count = joining.picked_count.get(seat, "")
        return count if count in known_counts(position) else "vp"

    @joining.editing
    def pick(count: str) -> None:
        joining.picked_count[seat], joining.typed = count, TypedNumber()

    @joining.editing
    def press(key: str) -> None:
        counts, count = joining.draft[seat].counts, picked()
        number = joining.typed.press(key, counts.get(count, 0))
        counts[count] = number if count == "vp" else abs(number)

    counts = count_keys(position, position.players[seat].stock, pick, picked())
    tray = column([counts, number_pad(press, minus=picked() == "vp")], 8)
    hint = _("Tap a count, then its number. For the score, read the track and add 60 for each lap.")
    return column([ft.Container(tray, bgcolor=theme.BOARD, padding=5, border_radius=12), faint(hint)])


def _soldier_tokens(joining: JoinForm, start: JoinedStart, seat: str) -> ft.Control:
    player, keys = joining.draft[seat], []
    for index, token in enumerate(ALL_SOLDIER_TOKENS):
        spent = player.unused_tokens is not None and index not in player.unused_tokens
        mark = ft.Icon(ft.Icons.CLOSE, color=theme.INK, size=18) if spent else art.icon("soldiers", 18)
        face = muted(row([title(token, 22), mark], 1, centred=True), spent)
        label = _("Soldier token {n}, spent", n=token) if spent else _("Soldier token {n}, unused", n=token)
        toggle = joining.editing(partial(player.toggle_soldier_token, index))
        keys.append(tappable(label, card(face, theme.DIMMED if spent else theme.CARD), toggle, height=TARGET))
    hint = ngettext(
        "Cross out those that are spent: {n} by now.",
        "Cross out those that are spent: {n} by now.",
        start.spent_tokens_due,
    )
    return section(rules.SOLDIER_TOKENS.name, side_by_side(keys), hint=hint, picture="signs/soldier-token")
