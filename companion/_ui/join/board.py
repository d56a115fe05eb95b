"""Joining: the date, the turn order, and what belongs to the whole table."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion import _story
from companion._engine import YEARS, Card, Phase, roman, rules
from companion._i18n import _, ngettext
from companion._referee.position import tiles_due
from companion._ui.join.frame import changes, open_step, step_form
from companion._ui.join.pieces import pieces
from companion._ui.join.start import Start
from companion._ui.setup.board import turn_order
from companion._ui.setup.cards import listing
from companion._ui.setup.lineup import Chair
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.basics import (
    Action,
    button,
    clipped,
    column,
    form,
    grid,
    icon_button,
    option,
    row,
    text,
    title,
)
from companion._ui.widgets.card_list import search_field
from companion._ui.widgets.components import screen
from companion._ui.widgets.form_parts import Change, badge, section, shared_out


@screen
def board_screen(window: Window, start: Start) -> ft.View:
    lineup, change = start.lineup, partial(changes, window, start)

    def sets(name: str, value: object) -> Action:
        return change(partial(setattr, start, name, value))

    def holder(name: str, now: Chair | None, label: Callable[[str], str]) -> ft.Control:
        keys = [
            option(
                label(chair.name),
                badge(chair.seat, chair.name),
                sets(name, None if now is chair else chair),
                chosen=now is chair,
                height=58,
            )
            for chair in lineup.chairs
        ]
        return shared_out(keys)

    years = [
        option(
            _("Year {year}", year=roman(year)),
            title(roman(year)),
            sets("year", year),
            chosen=year == start.year,
        )
        for year in range(1, YEARS + 1)
    ]
    phases = [
        option(
            _("Phase {n}, {phase}", n=phase.value, phase=_story.phase_name(phase)),
            column(
                [
                    row([title(phase.value, 18), art.phase(phase, 22)], centred=True),
                    clipped(text(_story.phase_name(phase), 11)),
                ],
                1,
                centred=True,
            ),
            sets("phase", phase),
            chosen=phase is start.phase,
            height=56,
        )
        for phase in Phase
    ]
    optional = _("Leave it if nobody has it.")
    ways = [
        option(name, title(name, 17), sets("light", light), chosen=light == start.light)
        for light, name in ((False, _("Full tracking")), (True, _("Light tracking")))
    ]
    tracked = (
        _("Only buildings, points and soldiers are entered.")
        if start.light
        else _("Every die and good is entered.")
    )
    body = [
        column([shared_out(ways), text(tracked, 13, theme.FAINT)]),
        section(
            _("Year and phase"),
            shared_out(years),
            *grid(phases, 4, 4),
            hint=_("The app joins as a phase begins. If you are in the middle of one, finish it first."),
        ),
        section(_("Turn order"), turn_order(window, lineup), hint=_("Tap the players from first to last.")),
        section(
            rules.ENVOY.name,
            holder("envoy", start.envoy, lambda name: _("{name} has the envoy", name=name)),
            hint=optional,
        ),
    ]
    if start.phase is Phase.SPRING:
        keys = holder(
            "favoured", start.favoured, lambda name: _("{name} has the King's white die", name=name)
        )
        body.append(section(_("The King's white die"), keys, hint=optional))
    if rules.DESTINY in lineup.chosen and (lines := _destiny(window, start, change)):
        body.append(section(rules.DESTINY.name, *lines))
    if rules.TILES in lineup.chosen and not start.light:
        body.append(_tiles(start, change))
    body += pieces(start, None, change)
    return step_form(window, start, "board", _("The board"), body)


def _destiny(window: Window, start: Start, change: Change) -> list[ft.Control]:
    deck, past = start.lineup.box().destiny, start.past_destiny

    def name(card: str) -> str:
        return deck[card].name if card in deck else card

    lines: list[ft.Control] = []
    if start.phase is not Phase.AID:
        label = (
            _("This year: {card}", card=name(start.destiny)) if start.destiny else _("Pick this year's card")
        )
        lines.append(button(label, partial(open_step, window, "destiny")))
    if start.year > 1:
        for place, card in enumerate(past):
            forget = change(partial(setattr, start, "past_destiny", past[:place] + past[place + 1 :]))
            cross = icon_button(_("Remove {card}", card=name(card)), ft.Icons.CLOSE, forget)
            lines.append(row([text(_("Earlier: {card}", card=name(card)), 15, expand=True), cross]))
        lines += [
            button(_("Add an earlier year's card"), partial(open_step, window, "past-destiny")),
            text(
                _("Oldest first. They can be left out, unless this or a later card looks back at them."),
                13,
                theme.FAINT,
            ),
        ]
    return lines


def _tiles(start: Start, change: Change) -> ft.Control:
    setup = start.lineup.header(dealt=False).setup
    keys = [
        option(
            _("Tile {rank}, {name}", rank=rank, name=tile.name),
            row(
                [
                    title(rank, 18),
                    ft.Icon(ft.Icons.BOOKMARK, color=theme.ACCENT, size=20)
                    if start.has_tile(rank)
                    else art.advisor(tile, 20),
                ],
                1,
                centred=True,
            ),
            change(partial(start.tiles.symmetric_difference_update, {rank})),
            chosen=start.has_tile(rank),
        )
        for rank, tile in setup.box.tiles.items()
    ]
    hint = ngettext(
        "Mark those on the court. By now that is {n} tile.",
        "Mark those on the court. By now that is {n} tiles.",
        tiles_due(setup, start.year, start.phase),
    )
    return section(rules.TILES.name, *grid(keys, 6, 4), hint=hint)


@screen
def destiny_screen(window: Window, start: Start, *, past: bool) -> ft.View:
    query, search = ft.use_state("")
    back = partial(open_step, window, "board")

    def pick(card: Card) -> None:
        if not window.guard.admits():
            return
        window.guard.arm()
        if past:
            start.past_destiny.append(card.id)
        else:
            start.destiny = card.id
        problem = start.check()
        start.problem = None if problem and problem.may_stand else problem
        back()

    body = [search_field(query, search), *listing(start.lineup.box().destiny.values(), query, pick)]
    return form(window.page.route, rules.DESTINY.name, back, body)
