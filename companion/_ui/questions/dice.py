"""The dice pad: a roll, a reroll, the blocking dice. The last die enters the whole roll."""

from functools import partial
from random import SystemRandom

import flet as ft

from companion._engine.chance import Throw
from companion._engine.dice import FACES
from companion._engine.entries import Entry
from companion._engine.options import WhichDice
from companion._engine.rolling import WhichNeutralDice, WhichReroll, WhichRoll
from companion._i18n import _, listed
from companion._ui import art
from companion._ui.components import memo
from companion._ui.questions.frame import GAP, frame, key, one_at_a_time
from companion._ui.sitting import Notice, Sitting
from companion._ui.widgets import CENTRE, TARGET, button_face, column, named, option, row, text


def roll(sitting: Sitting, question: WhichRoll) -> ft.Control:
    question, picks = one_at_a_time(sitting, question)
    throw = question.chance()
    return frame(sitting, question, [*picks, pad(sitting, throw)], beside=[tray(sitting, throw)])


def neutral(sitting: Sitting, question: WhichNeutralDice) -> ft.Control:
    throw = question.chance()
    beside = tray(sitting, throw, gap_after=throw.handfuls[0][1])
    return frame(sitting, question, [table_pad(sitting, throw)], beside=[beside])


def for_a_card(sitting: Sitting, question: WhichDice) -> ft.Control:
    throw = question.chance()
    return frame(sitting, question, [pad(sitting, throw)], beside=[tray(sitting, throw)])


def reroll(sitting: Sitting, question: WhichReroll) -> ft.Control:
    seat, ways = question.player.seat, question.decisions()
    way = ways[0] if len(ways) == 1 else next((way for way in ways if way == sitting.focus), None)
    picks = [
        option(
            _("{card}: reroll {dice}", card=one.card.name, dice=one.thrown.in_words()),
            column(
                [text(one.card.name, 13), row(art.dice(one.thrown, seat, 18), 2, centred=True)],
                2,
                centred=True,
            ),
            partial(sitting.pick, one),
            chosen=one == way,
            expand=True,
        )
        for one in ways
    ]
    if way is None:
        return frame(sitting, question, [row(picks, GAP)])

    throw = way.chance()
    dice = row(
        [text(_("Tap what you rolled:")), *art.dice(way.kept, seat, 28), tray(sitting, throw)],
        centred=True,
        height=36,
    )
    return frame(
        sitting, question, [*([row(picks, GAP)] if len(ways) > 1 else []), dice, pad(sitting, throw)]
    )


def pad(sitting: Sitting, throw: Throw[Entry]) -> ft.Control:
    colours = throw.colours

    def enter(face: int) -> None:
        faces = [*sitting.faces, face]
        if len(faces) < len(colours):
            sitting.faces = faces
        else:
            sitting.play(throw.entry(faces))

    colour = colours[len(sitting.faces)]
    keys = [
        key(
            sitting,
            _("Die {n}", n=face),
            _key_face(colour, face),
            partial(enter, face),
            die=face,
            expand=True,
        )
        for face in FACES
    ]
    return row(keys, GAP, height=68)


def table_pad(sitting: Sitting, throw: Throw[Entry]) -> ft.Control:
    """For dice that are nobody's own, which the app may roll."""
    keys = pad(sitting, throw)
    if not sitting.rolls_for_me:
        return keys

    def roll_for_me() -> None:
        faces = throw.roll(SystemRandom())
        sitting.play(throw.entry(faces))
        if not sitting.notice:
            sitting.tell(Notice(_("The app rolled {dice}.", dice=listed(faces))))

    label = _("Roll for me")
    face = button_face(label, leading=art.die(throw.colours[0], 5, 26))
    return column([key(sitting, label, face, roll_for_me, height=TARGET), keys], GAP)


@memo
def _key_face(colour: str, face: int) -> ft.Control:
    return ft.Container(art.die(colour, face, 62), alignment=CENTRE)


def tray(sitting: Sitting, throw: Throw[Entry], gap_after: int | None = None) -> ft.Control:
    """The dice entered so far, and a place for each still to come."""
    colours = throw.colours
    faces = [*sitting.faces, *[None] * (len(colours) - len(sitting.faces))]
    slots: list[ft.Control] = [art.die(colour, face, 28) for colour, face in zip(colours, faces, strict=True)]
    if gap_after:
        slots.insert(gap_after, ft.Container(width=8))
    label = _("{n} of {all} dice entered", n=len(sitting.faces), all=len(colours))
    return named(label, row(slots, 2, tight=True), container=True)
