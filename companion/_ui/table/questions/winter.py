"""Winter's two questions: which enemy card was turned over, and what the King's die shows."""

from functools import partial

import flet as ft

from companion._engine import Enemy, Reveal, WhichEnemy, WhichKingsDie
from companion._i18n import _
from companion._ui.shell.controller import Controller
from companion._ui.table.dock import frame
from companion._ui.table.keys import key
from companion._ui.table.layout import GAP, Layout
from companion._ui.table.questions.dice import table_pad, tray
from companion._ui.widgets import art, theme
from companion._ui.widgets.amounts import Amounts, amounts_in_words, penalty_amounts, reward_amounts
from companion._ui.widgets.boxes import card, column, row
from companion._ui.widgets.components import keyed, memo
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.words import clipped, text, title


def invasion(controller: Controller, question: WhichKingsDie | WhichEnemy, layout: Layout) -> ft.Control:
    """Offer both until each is entered. The one that this edition asks for first is on top."""
    asked = [one for one in (question, *question.also_open) if isinstance(one, WhichKingsDie | WhichEnemy)]
    dice = [one.chance() for one in asked if isinstance(one, WhichKingsDie) and one.number > 1]
    keys = [keyed(type(one).__name__, _keys(controller, one, layout)) for one in asked]
    return frame(controller, question, keys, beside=[tray(controller, throw) for throw in dice])


def _keys(controller: Controller, question: WhichKingsDie | WhichEnemy, layout: Layout) -> ft.Control:
    if isinstance(question, WhichKingsDie):
        return table_pad(controller, question.chance())
    height = 148 if layout.tablet else 120 if layout.height > 700 else 100
    return row([_enemy_key(controller, enemy, height) for enemy in question.enemies()], GAP, height=height)


def _enemy_key(controller: Controller, enemy: Enemy, height: float) -> ft.Control:
    label = _(
        "{enemy} {n}: lose {lose}, or gain {gain}",
        enemy=enemy.name,
        n=enemy.strength,
        lose=amounts_in_words(penalty_amounts(enemy.penalty)),
        gain=amounts_in_words(reward_amounts(enemy.reward)),
    )
    reveal = partial(controller.play, Reveal(enemy.id, enemy.strength))
    describe = partial(controller.describe, enemy)
    return key(controller, label, _enemy_face(enemy, height), reveal, hold=describe, expand=True)


@memo
def _enemy_face(enemy: Enemy, height: float) -> ft.Control:
    size = 8 + height / 24
    head = [title(enemy.strength, size * 1.9), art.picture(f"enemies/{enemy.id}", min(48, height * 0.3))]
    content = [
        row(head, 2, centred=True, expand=True),
        clipped(text(enemy.name, size - 1.5, centred=True)),
        _stakes("−", penalty_amounts(enemy.penalty), size, theme.BAD, theme.BAD_WASH, lines=2),
        _stakes("+", reward_amounts(enemy.reward), size, theme.GOOD, theme.GOOD_WASH, lines=1),
    ]
    return card(capped(column(content, 1), 1), rim=theme.GOLD, padding=1)


def _stakes(sign: str, amounts: Amounts, size: float, ink: str, wash: str, lines: int) -> ft.Control:
    pieces = [
        row([title(f"{sign}{n}", size - 1, ink), art.icon(count, size)], 0, tight=True)
        for count, n in amounts
    ]
    pairs = [row(pieces[i : i + 2], 2, centred=True) for i in range(0, len(pieces), 2)]
    height = lines * size * 1.15 + 2
    return ft.Container(column(pairs, 0, centred=True), bgcolor=wash, border_radius=6, height=height)
