"""The dice pad: a roll, a reroll, the blocking dice. The last die enters the whole roll."""

from functools import partial

import flet as ft

from companion._engine import FACES, Entry, Throw, WhichDice, WhichNeutralDice, WhichReroll, WhichRoll
from companion._i18n import _, listed
from companion._ui.shell.controller import Controller, Notice
from companion._ui.table.dock import frame, player_picker
from companion._ui.table.keys import Key, bind, covered, key
from companion._ui.table.layout import GAP, KEY_ROW, Layout
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import CENTRE, card, column, row
from companion._ui.widgets.buttons import TARGET, option
from companion._ui.widgets.components import memo
from companion._ui.widgets.words import clipped, faint, spoken, text, title


def roll(controller: Controller, question: WhichRoll, layout: Layout) -> ft.Control:
    throw, players = question.chance(), len(question.state.position.order)
    if controller.actor.guest:
        return frame(controller, question, [pad(controller, throw)], beside=[tray(controller, throw)])
    width = min(TARGET, (layout.keys_width - 150) / players - 2)
    picker = player_picker(controller, controller.answering, question.player, width)
    if layout.keys_width >= 560:
        return frame(controller, question, [pad(controller, throw)], beside=[tray(controller, throw), picker])
    return frame(
        controller, question, [pad(controller, throw)], beside=[picker], below=tray(controller, throw, 24)
    )


def neutral(controller: Controller, question: WhichNeutralDice) -> ft.Control:
    throw = question.chance()
    below = tray(controller, throw, 24, gap_after=throw.handfuls[0][1])
    return frame(
        controller, question, [pad(controller, throw)], beside=[_roll_for_me(controller, throw)], below=below
    )


def for_a_card(controller: Controller, question: WhichDice) -> ft.Control:
    throw = question.chance()
    return frame(controller, question, [pad(controller, throw)], beside=[tray(controller, throw)])


def reroll(controller: Controller, question: WhichReroll) -> ft.Control:
    """First the dice to reroll, if there is a choice, and then what they show."""
    decided = controller.session.reroll
    seat, ways = question.player.seat, [decided] if decided else question.decisions()
    # In practice the app rolls, so even the only choice needs its tap.
    implied = len(ways) == 1 and not controller.match.header.practice
    way = ways[0] if implied else next((way for way in ways if way == controller.draft.choice), None)
    again = partial(ft.Icon, ft.Icons.REFRESH, size=20, color=theme.GOOD)
    choices = [
        option(
            _("{card}: reroll {dice}", card=one.card.name, dice=one.thrown.in_words()),
            column(
                [
                    clipped(text(one.card.name, 13)),
                    row([again(), *art.dice(one.thrown, seat, 20)], 1, centred=True),
                ],
                2,
                centred=True,
            ),
            controller.keypad.guarded(partial(controller.pick, seat, one)),
            chosen=one == way,
            expand=True,
            height=KEY_ROW,
        )
        for one in ways
    ]
    if way is None:
        return frame(controller, question, [row(choices, GAP)])
    throw, prompt = way.chance(), None
    if decided:
        name, thrown = question.player.name, way.thrown.in_words()
        prompt = _("{name} rerolls {dice} ({card})", name=name, dice=thrown, card=way.card.name)
    hint = clipped(faint(_("Tap what you rolled:"), 12, expand=True, expand_loose=True))
    dice = row([hint, *art.dice(way.kept, seat, 22), tray(controller, throw, 22)], 2)
    # The choices stay where they were tapped, and the pad opens above them.
    keys = [pad(controller, throw), *([row(choices, GAP)] if len(ways) > 1 else [])]
    return frame(controller, question, keys, prompt=prompt, below=dice, passable=not decided)


def pad(controller: Controller, throw: Throw[Entry]) -> ft.Control:
    """Six keys, in the colour of the next die."""
    keys = [
        bind(controller, _("Die {n}", n=face), partial(_add_die, controller, throw, face), die=face)
        for face in FACES
    ]
    return covered(_pad_faces(throw.colours[len(controller.draft.numbers)]), _pad_keys(keys), height=KEY_ROW)


def _add_die(controller: Controller, throw: Throw[Entry], face: int) -> None:
    """Put a die in the tray. The last one enters the whole throw, and a refusal empties the tray."""
    faces, controller.draft.numbers = [*controller.draft.numbers, face], []
    if reason := controller.session.objection_to_dice(faces):
        controller.tell(Notice(reason))
    elif len(faces) < len(throw.colours):
        controller.draft.numbers = faces
    else:
        controller.play(throw.entry(faces))


def table_pad(controller: Controller, throw: Throw[Entry]) -> ft.Control:
    """A pad for dice that are nobody's own, which the app may roll."""
    if controller.session.in_the_past or not controller.window.table_settings.roll_for_me:
        return pad(controller, throw)
    return row([ft.Stack([pad(controller, throw)], expand=True), _roll_for_me(controller, throw)], GAP)


def _roll_for_me(controller: Controller, throw: Throw[Entry]) -> ft.Control:
    def roll_them() -> None:
        faces = controller.session.chance.roll(controller.match, throw)
        if controller.play(throw.entry(faces)) and not controller.notice:
            controller.tell(Notice(_("The app rolled {dice}.", dice=listed(faces))))

    label = _("Roll for me")
    face = card(clipped(title(label, 14, centred=True), 2), alignment=CENTRE, padding=2)
    return key(controller, label, face, roll_them, width=76, height=TARGET)


@memo
def _pad_faces(colour: str) -> ft.Control:
    faces = [
        ft.Container(art.die(colour, face, KEY_ROW - 2), alignment=CENTRE, expand=True) for face in FACES
    ]
    return row(faces, GAP)


@memo
def _pad_keys(keys: list[Key]) -> ft.Control:
    return row([ft.Stack([one.draw()], fit=ft.StackFit.EXPAND, expand=True) for one in keys], GAP)


def tray(controller: Controller, throw: Throw[Entry], size: float = 32, gap_after: int = 0) -> ft.Control:
    """The dice entered so far, and a place for each still to come."""
    colours = throw.colours
    faces = [*controller.draft.numbers, *[None] * (len(colours) - len(controller.draft.numbers))]
    size = min(size, size * 5.4 / len(colours))
    slots: list[ft.Control] = [
        art.die(colour, face, size) for colour, face in zip(colours, faces, strict=True)
    ]
    if gap_after:
        slots.insert(gap_after, ft.Container(width=8))
    label = _("{n} of {all} dice entered", n=len(controller.draft.numbers), all=len(colours))
    return spoken(label, row(slots, 2, tight=True))
