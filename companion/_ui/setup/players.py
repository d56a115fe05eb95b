"""Set-up's first screen: the players and rivals, and the edition of the box."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion._engine import FEWEST_PLAYERS, SEATS, colour_name, person_of
from companion._i18n import N_, _
from companion._setup import Chair, Lineup
from companion._ui.setup.box import box_choices, corrected_cards
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import column, row, wrapped
from companion._ui.widgets.buttons import TARGET, Action, button, icon_button, one_of, tappable
from companion._ui.widgets.characters import character_keys, level_keys, plan_in_words, table_dice_box
from companion._ui.widgets.choices import chip, tick_box
from companion._ui.widgets.components import keyed, screen
from companion._ui.widgets.forms import form, text_field
from companion._ui.widgets.letters import letters
from companion._ui.widgets.panels import section
from companion._ui.widgets.words import faint, live, warned

_SUGGESTIONS = 8
_FONT_NOTES = {
    "font": N_("The app cannot draw all of this name. It is saved whole, and shown as {shown}."),
    "network": N_("This name needs a font from the network. Until that comes, it is shown as {shown}."),
}
_Apply = Callable[..., None]
"""Calls a function that changes the line-up with the further arguments, and draws the screen afresh."""


@screen
def players_screen(window: Window, lineup: Lineup, name: str, onward: str) -> ft.View:
    """`name` is the screen's title, and `onward` the label of the button to the next step."""
    recolouring, recolour = ft.use_state(-1)
    problem, complain = ft.use_state("")

    def rename(chair: Chair, typed: str) -> None:
        chair.typed = typed
        if problem:
            complain(lineup.problem() or "")

    def apply(change: Callable[..., object], *args: object) -> None:
        change(*args)
        recolour(-1)
        complain("")
        window.redraw()

    def go_on() -> None:
        if found := lineup.problem():
            complain(found)
        else:
            window.go_to_step("board")

    body = [
        *corrected_cards(window, lineup.choices),
        section(
            _("Players"), hint=_("Clockwise. Tap a shield to change its colour."), picture="signs/advisor"
        ),
    ]
    for index, chair in enumerate(lineup.chairs):
        show_colours = partial(recolour, -1 if recolouring == index else index)
        line = _shield_and_name(index + 1, chair, show_colours, partial(rename, chair))
        body.append(row([*line, *_chair_keys(window, lineup, chair, apply)], key=f"chair-{id(chair)}"))
        if recolouring == index:
            names, give = {seat: colour_name(seat) for seat in SEATS}, partial(apply, lineup.recolour, chair)
            body.append(keyed("colours", one_of(names, lambda seat: art.shield(seat, 32), chair.seat, give)))
        body += [*_rival_keys(lineup, chair, apply), *font_note(chair)]
    body += _ways_to_add(window, lineup, apply)
    if lineup.rivals:
        note = _("The app plays a rival. It needs its dice on the board, but no province.")
        switch = partial(apply, setattr, lineup, "table_dice", not lineup.table_dice)
        body += [faint(note), table_dice_box(switch, ticked=lineup.table_dice)]
    split = len(body)
    body.append(keyed("box", box_choices(window, lineup.choices)))
    if lineup.played:
        note = _("On request, from the menu, with full tracking. The log marks each.")
        switch = partial(apply, setattr, lineup, "hints", not lineup.hints)
        body.append(tick_box(_("Allow hints"), switch, ticked=lineup.hints, note=note))
    foot = [*warned(problem), button(onward, go_on, main=True)]
    return form(name, partial(window.page.navigate, "/"), body, foot, split=split)


def _shield_and_name(
    number: int, chair: Chair, recolour: Action, typed: Callable[[str], None]
) -> list[ft.Control]:
    colour = colour_name(chair.seat)
    label = _("Colour of player {n}: {colour}", n=number, colour=colour)
    return [
        tappable(label, art.shield(chair.seat, 36), recolour, width=TARGET, height=TARGET, padding=4),
        text_field(_("Player {n}", n=number), chair.typed, typed, hint_text=colour, expand=True),
    ]


def _chair_keys(window: Window, lineup: Lineup, chair: Chair, apply: _Apply) -> list[ft.Control]:
    """The switch between a person and a rival, and the cross that removes the player."""
    number, toggle = lineup.chairs.index(chair) + 1, partial(apply, lineup.toggle_rival, chair)

    def unseat() -> None:
        # The next player's cross moves up under the finger.
        if window.guard.admits():
            lineup.remove(chair)
            window.guard.arm()

    if chair.level:
        switch = icon_button(_("Make player {n} a person", n=number), art.RIVAL, toggle, theme.ACCENT)
    else:
        switch = icon_button(
            _("Make player {n} a rival", n=number), ft.Icons.PERSON_OUTLINE, toggle, theme.FAINT
        )
    remove = partial(apply, unseat) if len(lineup.chairs) > FEWEST_PLAYERS else None
    cross = icon_button(_("Remove player {n}", n=number), ft.Icons.CLOSE, remove)
    return [switch, cross] if lineup.played else [cross]


def _rival_keys(lineup: Lineup, chair: Chair, apply: _Apply) -> list[ft.Control]:
    if not chair.level:
        return []
    keys = [
        character_keys(chair.name, chair.character, partial(apply, lineup.give_character, chair)),
        faint(plan_in_words(chair.character)),
        level_keys(chair.name, chair.level, partial(apply, setattr, chair, "level")),
    ]
    return [ft.Container(column(keys), padding=ft.Padding.only(left=TARGET + 4), key=f"rival-{id(chair)}")]


def _ways_to_add(window: Window, lineup: Lineup, apply: _Apply) -> list[ft.Control]:
    """Keys for a new player, a new rival, and the names from earlier games."""
    ways: list[ft.Control] = []
    if not lineup.full:
        person = button(_("Add a player"), partial(apply, lineup.add), leading=ft.Icons.ADD, expand=True)
        rival = button(_("Add a rival"), partial(apply, lineup.add_rival), leading=art.RIVAL, expand=True)
        ways.append(row([person, rival] if lineup.played else [person], 6, key="add"))
    seated = {"", *(person_of(chair.name) for chair in lineup.chairs)}
    names = [name for name in window.settings.names if person_of(name) not in seated][:_SUGGESTIONS]
    if names and not (lineup.full and all(chair.named for chair in lineup.chairs)):
        seat = partial(apply, lineup.add_name)
        chips = [chip(_("Seat {name}", name=name), partial(seat, name), words=f"+ {name}") for name in names]
        ways.append(keyed("names", wrapped(chips)))
    return ways


def font_note(chair: Chair) -> list[ft.Control]:
    """Says how a name is shown if the fonts lack some of its letters."""
    if (hindrance := letters().hindrance(chair.name)) is None:
        return []
    shown = letters().stand_in(chair.name, colour_name(chair.seat))
    return [live(faint(_(_FONT_NOTES[hindrance], shown=shown)), key=f"undrawn-{id(chair)}")]
