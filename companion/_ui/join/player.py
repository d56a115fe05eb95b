"""Joining: what one player has."""

from functools import partial

import flet as ft

from companion._engine import ALL_SOLDIER_TOKENS, NOTHING, Building, Stock, amount_in_words, rules
from companion._i18n import _, ngettext
from companion._referee.position import soldier_tokens_due
from companion._ui.join.frame import Edit, edit, open_step, step_form
from companion._ui.join.pieces import pieces
from companion._ui.join.start import Holding, Problem, Start
from companion._ui.setup.board import dealt_to
from companion._ui.setup.lineup import Chair
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.basics import (
    TARGET,
    Action,
    card,
    clipped,
    column,
    grid,
    muted,
    option,
    row,
    shortened,
    tappable,
    text,
    title,
)
from companion._ui.widgets.choices import one_of
from companion._ui.widgets.components import memo, screen
from companion._ui.widgets.counts import signed
from companion._ui.widgets.form_parts import Keying, badge, keypad, shared_out
from companion._ui.widgets.text_size import held
from companion._ui.widgets.words import faint, section


@screen
def player_screen(window: Window, start: Start, chair: Chair) -> ft.View:
    lineup, held, change = start.lineup, start.holdings[chair], partial(edit, window, start)
    step = f"player/{chair.seat}"

    def complain(message: str) -> None:
        start.problem = Problem(message, step) if message else None

    labels = {one: _("Enter for {name}", name=one.name) for one in lineup.chairs}
    tabs = one_of(
        labels,
        lambda one: badge(one.seat, one.name, 22),
        chair,
        lambda one: open_step(window, f"player/{one.seat}"),
    )
    body = {"tabs": tabs, "has": _counts(held, start.counts, change)}
    if lineup.deals:
        body["governor"] = section(
            _("Dealt or drafted"), dealt_to(window, lineup, chair, complain, bids=False)
        )
    if rules.SOLDIER_TOKENS in lineup.chosen:
        body["soldier-tokens"] = _soldier_tokens(held, start.year, change)
    province = [
        shared_out([_plot(chair, held, one, partial(change, held.toggle, line, one)) for one in line])
        for line in lineup.sheet(chair)
    ]
    body["owns"] = section(_("Buildings"), *province, hint=_("Tap the last one built in each row."))
    if groups := start.patrons():
        keys = []
        for one in groups:
            chosen = held.patron == one.id
            pick = partial(change, setattr, held, "patron", "" if chosen else one.id)
            keys.append(option(one.name, clipped(title(one.name, 16)), pick, chosen=chosen))
        body["patron"] = section(_("This year's group"), *grid(keys, 2, 4))
    body |= pieces(start, chair.seat, change)
    return step_form(window, start, step, shortened(chair.name, 20), body)


def _counts(held: Holding, counts: tuple[str, ...], change: Edit) -> ft.Control:
    now = held.focus if held.focus in counts else counts[0]

    def focus(count: str) -> None:
        held.focus, held.keying = count, Keying()

    def press(key: str) -> None:
        if now != held.focus:
            focus(now)
        held.counts[now] = held.keying.press(key, held.counts[now])

    def face(count: str) -> ft.Control:
        number = title(signed(held.counts[count]), 22, no_wrap=True)
        return column([art.icon(count, 22), number], 0, centred=True)

    labels = {count: amount_in_words(count, held.counts[count]) for count in counts}
    cells = one_of(labels, face, now, partial(change, focus), height=62)
    hint = _("Tap a count, then its number. For the score, read the track and add 60 for each lap.")
    pad = keypad(partial(change, press), minus=not NOTHING.lacks(Stock(**{now: 1})))
    board = ft.Container(pad, bgcolor=theme.BOARD, padding=4, border_radius=12)
    return column([faint(hint), cells, board], 4)


def _soldier_tokens(held: Holding, year: int, change: Edit) -> ft.Control:
    keys = []
    for place, token in enumerate(ALL_SOLDIER_TOKENS):
        spent = place in held.spent
        mark = ft.Icon(ft.Icons.CLOSE, color=theme.INK, size=18) if spent else art.icon("soldiers", 18)
        face = card(
            muted(row([title(token, 22), mark], 1, centred=True), spent),
            theme.DIMMED if spent else theme.CARD,
        )
        label = _("Soldier token {n}, spent", n=token) if spent else _("Soldier token {n}, unused", n=token)
        cross_out = partial(change, held.spent.symmetric_difference_update, {place})
        keys.append(tappable(label, face, cross_out, height=TARGET))
    hint = ngettext(
        "Cross out those that are spent: {n} by now.",
        "Cross out those that are spent: {n} by now.",
        len(ALL_SOLDIER_TOKENS) - soldier_tokens_due(year),
    )
    return section(rules.SOLDIER_TOKENS.name, shared_out(keys), hint=hint)


def _plot(chair: Chair, held: Holding, building: Building, toggle: Action) -> ft.Control:
    built = held.owns(building)
    label = _("{building}, built", building=building.name) if built else building.name
    return tappable(
        label, _plot_face(building, building.name, chair.seat if built else None), toggle, height=52
    )


@memo
def _plot_face(building: Building, name: str, owner: str | None) -> ft.Control:
    top = [art.picture(f"buildings/{building.id}", 26), *([art.shield(owner, 20)] if owner else [])]
    lines = [row(top, 2, centred=True), clipped(text(name, min(11, 150 / len(name))))]
    content = held(column(lines, 1, centred=True), 1)
    return card(content, theme.GOOD_WASH, theme.GOOD) if owner else card(content)
