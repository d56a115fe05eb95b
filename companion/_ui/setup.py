"""Set-up in two steps: who plays, then the turn order and the board."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion._content import BOX
from companion._engine.header import FEWEST_PLAYERS
from companion._engine.position import SEATS
from companion._i18n import N_, _
from companion._ui import art, theme
from companion._ui.components import screen
from companion._ui.lineup import Chair, Lineup, colour_name
from companion._ui.widgets import (
    TARGET,
    Action,
    button,
    card,
    clipped,
    column,
    form,
    icon_button,
    option,
    row,
    tappable,
    text,
    title,
    warning,
)
from companion._ui.window import Window

_EDITIONS = {1: N_("1st edition"), 2: N_("2nd edition"), 3: N_("3rd edition")}
_CHECKLIST = (
    ("counts/gold", N_("Goods, +2 tokens and white dice lie ready as the supply.")),
    ("seasons/spring", N_("Markers stand on year I and phase 1, the envoy on phase 5.")),
    ("enemies/goblins", N_("One unseen enemy card of each year lies on phase 8, year I on top.")),
    ("buildings/inn", N_("Everyone has a province sheet, three dice and building tokens.")),
    ("counts/vp", N_("Everyone starts with 0 points and 0 soldiers, and has a disc in the turn order.")),
)
_TWO_PLAYERS = ("shields/neutral", N_("Five dice in unused colours are at hand for blocking advisors."))
_SUGGESTIONS = 8


@screen
def players_screen(window: Window, lineup: Lineup) -> ft.View:
    recolouring, recolour = ft.use_state(-1)
    problem, complain = ft.use_state("")

    def does(change: Action) -> Action:
        def action() -> None:
            change()
            recolour(-1)
            complain("")
            window.redraw()

        return action

    def unseat(chair: Chair) -> None:
        # The next player's cross moves up under the finger.
        if window.guard.admits():
            lineup.remove(chair)
            window.guard.arm()

    def go_on() -> None:
        if found := lineup.problem():
            complain(found)
        else:
            window.page.navigate("/new/board")

    body: list[ft.Control] = [_heading(_("Players"), _("Clockwise. Tap a shield to change its colour."))]
    for number, chair in enumerate(lineup.chairs):
        toggle = partial(recolour, -1 if recolouring == number else number)
        remove = does(partial(unseat, chair)) if len(lineup.chairs) > FEWEST_PLAYERS else None
        body.append(_chair(number + 1, chair, toggle, remove))
        if recolouring == number:
            colours = [
                option(
                    colour_name(seat),
                    art.shield(seat, 32),
                    does(partial(lineup.recolour, chair, seat)),
                    chosen=seat == chair.seat,
                    expand=True,
                )
                for seat in SEATS
            ]
            body.append(row(colours, key="colours"))
    if not lineup.full:
        body.append(
            button(
                _("Add a player"), does(lineup.add), leading=ft.Icon(ft.Icons.ADD, color=theme.INK), key="add"
            )
        )
    seated = {chair.name.casefold() for chair in lineup.chairs}
    guests = [name for name in window.settings.names if name.casefold() not in seated][:_SUGGESTIONS]
    if guests and not (lineup.full and all(chair.typed.strip() for chair in lineup.chairs)):
        chips = [_guest(name, does(partial(lineup.seat_guest, name))) for name in guests]
        body.append(row(chips, 6, wrap=True, run_spacing=6, key="guests"))
    editions = [
        option(
            _(_EDITIONS[number]),
            title(_(_EDITIONS[number]), 17),
            does(partial(setattr, lineup, "edition", number)),
            chosen=number == lineup.edition,
            expand=True,
        )
        for number in BOX.editions
    ]
    body += [_heading(_("Your box"), _("The base game of any edition.")), row(editions, 6)]
    foot = [*([warning(problem)] if problem else []), button(_("Lay out the board"), go_on, main=True)]
    return form("/new", _("New game"), partial(window.page.navigate, "/"), body, foot)


def _heading(words: str, hint: str) -> ft.Control:
    return column([title(words, 22, theme.ACCENT), text(hint, 13, theme.FAINT)], 0)


def _chair(number: int, chair: Chair, recolour: Action, remove: Action | None) -> ft.Control:
    def typed(event: ft.Event[ft.TextField]) -> None:
        chair.typed = event.control.value

    label = _("Colour of player {n}: {colour}", n=number, colour=colour_name(chair.seat))
    shield = tappable(label, art.shield(chair.seat, 36), recolour, width=TARGET, height=TARGET, padding=4)
    name = ft.TextField(
        chair.typed,
        label=_("Player {n}", n=number),
        hint_text=colour_name(chair.seat),
        on_change=typed,
        capitalization=ft.TextCapitalization.WORDS,
        autocorrect=False,
        filled=True,
        fill_color=theme.CARD,
        border_color=theme.LINE,
        border_radius=10,
        expand=True,
    )
    cross = icon_button(_("Remove player {n}", n=number), ft.Icons.CLOSE, remove)
    return row([shield, name, cross], key=f"chair-{id(chair)}")


def _guest(name: str, seat: Action) -> ft.Control:
    face = card(
        row([ft.Icon(ft.Icons.ADD, size=16, color=theme.FAINT), text(name, 15)], tight=True),
        padding=ft.Padding.symmetric(horizontal=12),
    )
    return tappable(_("Seat {name}", name=name), face, seat, height=TARGET)


@screen
def board_screen(window: Window, lineup: Lineup) -> ft.View:
    ticked, tick = ft.use_state(frozenset[str]())
    problem, complain = ft.use_state("")

    def then_redraw(change: Action) -> None:
        change()
        window.redraw()

    def start() -> None:
        try:
            window.start(lineup)
        except OSError as error:
            complain(_("The game cannot be saved: {cause}.", cause=error.strerror))

    places = [
        _place(lineup, chair, partial(then_redraw, partial(lineup.put_next, chair.seat)))
        for chair in lineup.chairs
    ]
    steps = [*_CHECKLIST, *[_TWO_PLAYERS] * (len(lineup.chairs) == 2)]
    body = [
        _heading(_("Turn order"), _("Tap the players from first to last, or have it drawn.")),
        row(places, 6),
        button(
            _("Draw the order"), partial(then_redraw, lineup.draw_order), leading=art.die(art.WHITE, 5, 24)
        ),
        _heading(_("On the table"), _("Tick these off if it helps.")),
        column(
            [
                _step(picture, _(words), picture in ticked, partial(tick, ticked ^ {picture}))
                for picture, words in steps
            ]
        ),
    ]
    foot = [*([warning(problem)] if problem else []), button(_("Start the game"), start, main=True)]
    return form("/new/board", _("Lay out the board"), partial(window.page.navigate, "/new"), body, foot)


def _place(lineup: Lineup, chair: Chair, put_next: Action) -> ft.Control:
    placed = chair.seat in lineup.order
    place = lineup.turn_order().index(chair.seat) + 1
    content = [
        title(place, 24, theme.ACCENT, opacity=1 if placed else 0.45),
        art.shield(chair.seat, 30),
        clipped(text(chair.name, 13)),
    ]
    label = _("{name}, place {n}", name=chair.name, n=place)
    return option(label, column(content, 2, centred=True), put_next, chosen=placed, expand=True, height=92)


def _step(picture: str, words: str, ticked: bool, toggle: Callable[[], None]) -> ft.Control:
    box = ft.Icon(
        ft.Icons.CHECK_BOX if ticked else ft.Icons.CHECK_BOX_OUTLINE_BLANK,
        color=theme.GOOD if ticked else theme.FAINT,
    )
    face = card(
        row([art.picture(picture, 30), text(words, 14, expand=True), box], 10),
        theme.GOOD_WASH if ticked else theme.CARD,
        padding=9,
    )
    return tappable(_("Done: {step}", step=words) if ticked else words, face, toggle)
