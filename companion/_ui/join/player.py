"""Joining: what one player has."""

from functools import partial

import flet as ft

from companion._engine import ALL_SOLDIER_TOKENS, Building, amount_in_words, rules
from companion._i18n import _, ngettext
from companion._referee.position import soldier_tokens_due
from companion._ui.join.frame import changes, open_step, step_form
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
from companion._ui.widgets.components import memo, screen
from companion._ui.widgets.counts import signed
from companion._ui.widgets.form_parts import Change, Keying, badge, keypad, section, shared_out
from companion._ui.widgets.text_size import held


@screen
def player_screen(window: Window, start: Start, chair: Chair) -> ft.View:
    lineup, held, change = start.lineup, start.holdings[chair], partial(changes, window, start)
    step = f"player/{chair.seat}"

    def complain(message: str) -> None:
        start.problem = Problem(message, step) if message else None

    tabs = [
        option(
            _("Enter for {name}", name=one.name),
            badge(one.seat, one.name, 22),
            partial(open_step, window, f"player/{one.seat}"),
            chosen=one is chair,
        )
        for one in lineup.chairs
    ]
    body = [shared_out(tabs), _counts(held, start.counts, change)]
    if {rules.STRIPS, rules.GOVERNORS} & set(lineup.chosen):
        body.append(section(_("Dealt or drafted"), dealt_to(window, lineup, chair, complain, bids=False)))
    if rules.SOLDIER_TOKENS in lineup.chosen:
        body.append(_soldier_tokens(held, start.year, change))
    province = [
        shared_out([_plot(chair, held, one, change(partial(held.toggle, line, one))) for one in line])
        for line in lineup.sheet(chair)
    ]
    body.append(section(_("Buildings"), *province, hint=_("Tap the last one built in each row.")))
    if groups := start.patrons():
        keys = [
            option(
                one.name,
                clipped(title(one.name, 16)),
                change(partial(setattr, held, "patron", "" if held.patron == one.id else one.id)),
                chosen=held.patron == one.id,
            )
            for one in groups
        ]
        body.append(section(_("This year's group"), *grid(keys, 2, 4)))
    body += pieces(start, chair.seat, change)
    return step_form(window, start, step, shortened(chair.name, 20), body)


def _counts(held: Holding, counts: tuple[str, ...], change: Change) -> ft.Control:
    now = held.focus if held.focus in counts else counts[0]

    def focus(count: str) -> None:
        held.focus, held.keying = count, Keying()

    def press(key: str) -> None:
        if now != held.focus:
            focus(now)
        held.counts[now] = held.keying.press(key, held.counts[now])

    cells = [
        option(
            amount_in_words(count, held.counts[count]),
            column(
                [art.icon(count, 22), title(signed(held.counts[count]), 22, no_wrap=True)], 0, centred=True
            ),
            change(partial(focus, count)),
            chosen=count == now,
            height=62,
        )
        for count in counts
    ]
    hint = _("Tap a count, then its number. For the score, read the track and add 60 for each lap.")
    pad = keypad(lambda key: change(partial(press, key))(), minus=now == "vp")
    board = ft.Container(pad, bgcolor=theme.BOARD, padding=4, border_radius=12)
    return column([text(hint, 13, theme.FAINT), shared_out(cells), board], 4)


def _soldier_tokens(held: Holding, year: int, change: Change) -> ft.Control:
    keys = []
    for place, token in enumerate(ALL_SOLDIER_TOKENS):
        spent = place in held.spent
        mark = ft.Icon(ft.Icons.CLOSE, color=theme.INK, size=18) if spent else art.icon("soldiers", 18)
        face = card(
            muted(row([title(token, 22), mark], 1, centred=True), spent),
            theme.DIMMED if spent else theme.CARD,
        )
        label = _("Soldier token {n}, spent", n=token) if spent else _("Soldier token {n}, unused", n=token)
        keys.append(
            tappable(
                label, face, change(partial(held.spent.symmetric_difference_update, {place})), height=TARGET
            )
        )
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
