"""The dice pad: a roll, a reroll, the blocking dice. The last die enters the whole roll."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from companion._engine.dice import FACES, Dice
from companion._engine.entries import CardDice, Entry, Neutral, Roll, RollAgain
from companion._engine.options import WhichDice
from companion._engine.rolling import WhichNeutralDice, WhichReroll, WhichRoll, own_dice
from companion._i18n import _, listed
from companion._ui import art
from companion._ui.components import memo
from companion._ui.questions.frame import GAP, frame, key, one_at_a_time
from companion._ui.sitting import Notice, Sitting
from companion._ui.widgets import CENTRE, TARGET, button_face, column, named, option, row, text


def roll(sitting: Sitting, question: WhichRoll) -> ft.Control:
    question, picks = one_at_a_time(sitting, question)
    seat, own = question.player.seat, own_dice(question.table, question.player)
    colours = [seat] * own + [art.WHITE] * question.player.white
    keys = pad(sitting, colours, lambda faces: Roll(seat, Dice.of(faces[:own], faces[own:])))
    return frame(sitting, question, [*picks, keys], beside=[tray(sitting, colours)])


def neutral(sitting: Sitting, question: WhichNeutralDice) -> ft.Control:
    colours = [art.NEUTRAL] * 5
    keys = table_pad(sitting, colours, lambda faces: Neutral(Dice.of(faces[:3]), Dice.of(faces[3:])))
    return frame(sitting, question, [keys], beside=[tray(sitting, colours, gap_after=3)])


def for_a_card(sitting: Sitting, question: WhichDice) -> ft.Control:
    colours = [art.WHITE] * question.number
    keys = pad(sitting, colours, lambda faces: CardDice(question.rule.id, Dice.of(faces)))
    return frame(sitting, question, [keys], beside=[tray(sitting, colours)])


def reroll(sitting: Sitting, question: WhichReroll) -> ft.Control:
    seat, hand = question.player.seat, question.player.dice
    ways = [
        (card, thrown)
        for card, power in question.powers()
        for thrown in (hand.singles() if power.one_die else [hand])
    ]
    way = ways[0] if len(ways) == 1 else next((way for way in ways if way == sitting.focus), None)
    picks = [
        option(
            _("{card}: reroll {dice}", card=card.name, dice=thrown.in_words()),
            column([text(card.name, 13), row(art.dice(thrown, seat, 18), 2, centred=True)], 2, centred=True),
            partial(sitting.pick, (card, thrown)),
            chosen=(card, thrown) == way,
            expand=True,
        )
        for card, thrown in ways
    ]
    if way is None:
        return frame(sitting, question, [row(picks, GAP)])

    card, thrown = way
    kept, own = hand - thrown, len(thrown.own)
    colours = [seat] * own + [art.WHITE] * len(thrown.white)

    def entry(faces: list[int]) -> Entry:
        return RollAgain(seat, card.id, Dice.of((*kept.own, *faces[:own]), (*kept.white, *faces[own:])))

    dice = row(
        [text(_("Tap what you rolled:")), *art.dice(kept, seat, 28), tray(sitting, colours)],
        centred=True,
        height=36,
    )
    return frame(
        sitting, question, [*([row(picks, GAP)] if len(ways) > 1 else []), dice, pad(sitting, colours, entry)]
    )


def pad(sitting: Sitting, colours: Sequence[str], entry: Callable[[list[int]], Entry]) -> ft.Control:
    def enter(face: int) -> None:
        faces = [*sitting.faces, face]
        if len(faces) < len(colours):
            sitting.faces = faces
        else:
            sitting.play(entry(faces))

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


def table_pad(sitting: Sitting, colours: Sequence[str], entry: Callable[[list[int]], Entry]) -> ft.Control:
    """For dice that are nobody's own, which the app may roll."""
    keys = pad(sitting, colours, entry)
    if not sitting.rolls_for_me:
        return keys

    def throw() -> None:
        faces = [secrets.choice(FACES) for _die in colours]
        sitting.play(entry(faces))
        if not sitting.notice:
            sitting.tell(Notice(_("The app rolled {dice}.", dice=listed(faces))))

    label = _("Roll for me")
    face = button_face(label, leading=art.die(colours[0], 5, 26))
    return column([key(sitting, label, face, throw, height=TARGET), keys], GAP)


@memo
def _key_face(colour: str, face: int) -> ft.Control:
    return ft.Container(art.die(colour, face, 62), alignment=CENTRE)


def tray(sitting: Sitting, colours: Sequence[str], gap_after: int | None = None) -> ft.Control:
    """The dice entered so far, and a place for each still to come."""
    faces = [*sitting.faces, *[None] * (len(colours) - len(sitting.faces))]
    slots: list[ft.Control] = [art.die(colour, face, 28) for colour, face in zip(colours, faces, strict=True)]
    if gap_after:
        slots.insert(gap_after, ft.Container(width=8))
    label = _("{n} of {all} dice entered", n=len(sitting.faces), all=len(colours))
    return named(label, row(slots, 2, tight=True), container=True)
