"""One of several options that a card offers. What an option is about decides how its key looks."""

from functools import partial
from math import ceil
from typing import Any

import flet as ft

from companion._engine import (
    Advisor,
    Building,
    Card,
    Dice,
    Forgone,
    Offer,
    Option,
    Player,
    WhichOption,
)
from companion._i18n import _, ngettext
from companion._story import option_in_words
from companion._ui.shell.controller import Controller
from companion._ui.table.dock import frame, in_rows, key_face, others_to_pick
from companion._ui.table.keys import key
from companion._ui.table.layout import GAP, KEY_ROW, Layout
from companion._ui.widgets import art, theme
from companion._ui.widgets.amounts import exchange
from companion._ui.widgets.boxes import row
from companion._ui.widgets.buttons import TARGET
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.words import clipped, faint, shortened, text, title

_TALL_KEY = 66
_REMINDER_LINE = 17
"""The height of a line of the words that say what the card does."""
_SHORT_REMINDER = 84
"""So many letters fit in two lines beside Pass, on a small phone."""


def options(controller: Controller, question: WhichOption, layout: Layout) -> ft.Control:
    """A key for each option, with a reminder of what the card does."""
    offered, reminder = list(question.options()), _reminder(question)
    across = _keys_across(offered)
    rows = ceil(len(offered) / across)
    above, below = others_to_pick(controller), None
    room, tallest = layout.keys_height - (KEY_ROW + GAP) * len(above), _TALL_KEY
    if len(reminder) > _SHORT_REMINDER:
        lines = 2 if rows > 2 else 4
        above.append(_small_print(reminder, lines))
        room -= lines * _REMINDER_LINE
    else:
        # Under the prompt, it lets the dock keep its height, so that the stage need not move.
        below = _small_print(reminder, 2) if reminder else None
        tallest = KEY_ROW if rows == 1 else _TALL_KEY
    width, height = layout.keys_width / across - 16, max(TARGET, min(tallest, (room + GAP) / rows - GAP))
    several_cards = len({option.card for option in offered}) > 1

    def option_key(option: Option[Any]) -> ft.Control:
        entry = question.entry(option)
        content = _content(option, question.player.seat, width, height, named=several_cards)
        face = key_face(content, available=question.objection(entry) is None)
        about = option.value if isinstance(option.value, Card) else option.card
        play, describe = partial(controller.play, entry), partial(controller.describe, about)
        return key(controller, option_in_words(option), face, play, hold=describe, expand=True)

    keys = in_rows([*map(option_key, offered)], across, height, room)
    return frame(controller, question, [*above, *keys], below=below)


def _reminder(question: WhichOption) -> str:
    """The card's text. A building's is left out where the question is only how to pay for it."""
    is_an_offer = isinstance(next(iter(question.options())).value, Offer)
    return question.rule.text if is_an_offer or not isinstance(question.rule, Building) else ""


def _small_print(words: str, lines: int) -> ft.Control:
    return capped(clipped(faint(words, 12), lines), 1)


def _keys_across(offered: list[Option[Any]]) -> int:
    """How many keys share a row. Advisors and dice need little width, and a card with its text needs much."""
    value, number = offered[0].value, len(offered)
    if isinstance(value, Advisor | Dice) and number > 4:
        return 6
    if isinstance(value, Card) and not isinstance(value, Advisor | Building):
        return 2
    return 3 if number in (5, 6, 9) else min(number, 4)


def _content(option: Option[Any], seat: str, width: float, height: float, *, named: bool) -> list[ft.Control]:
    value, size = option.value, min(34, height * 0.42)
    content: list[ft.Control] = [clipped(faint(option.card.name, 11))] if named else []
    match value:
        case Advisor():
            content.append(row([title(value.rank, 20), art.advisor(value, 26)], 2, centred=True))
            content.append(clipped(faint(value.name, min(9.5, 1.9 * width / len(value.name)))))
        case Building():
            content += [art.picture(f"buildings/{value.id}", size), clipped(text(value.name, 11))]
        case Card():
            content += [
                title(value.name, 15),
                clipped(
                    faint(value.text, 10.5, centred=True),
                    3 if height > 60 else 2,
                ),
            ]
        case Player():
            content.append(
                row([art.shield(value.seat, 20), text(shortened(value.name, 8), 13)], centred=True)
            )
        case Dice():
            content.append(row(art.dice(value, seat, min(36, width)), 2, centred=True))
        case True:
            content.append(title(_("Yes"), 20))
        case Forgone(dice) if dice:
            content.append(text(ngettext("{n} die fewer", "{n} dice fewer", dice), 12, theme.BAD))
    if option.change:
        content.append(exchange(option.price, option.gain, width, 18 if isinstance(value, Dice) else size))
    if option.strength:
        content.append(
            row([title(f"+{option.strength}", 18, theme.GOOD), art.icon("strength", 20)], 2, centred=True)
        )
    return content or [title(_("Yes"), 20)]
