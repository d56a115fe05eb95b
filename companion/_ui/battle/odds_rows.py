"""The pieces of the odds: keys for the enemy cards, three chances over a bar, and what a card would cost."""

from collections.abc import Callable, Sequence

import flet as ft

from companion._engine import Enemy
from companion._i18n import NP_, _
from companion._referee import Chances, Stake, percent
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import card, column, row
from companion._ui.widgets.buttons import Action, one_of, option, tappable
from companion._ui.widgets.components import memo
from companion._ui.widgets.panels import bar
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.words import clipped, faint, text, title

_INKS = (theme.GOOD, theme.FAINT, theme.BAD)
_FILLS = (theme.GOOD, theme.LINE, theme.BAD)
_FIGURES = 186
"""The width of the three percentages together."""


def enemy_keys(
    enemies: Sequence[Enemy], chosen: Enemy | None, pick: Callable[[Enemy], object], label: str
) -> ft.Control:
    """A key for each card. `label` is an untranslated text with places for `enemy` and `n`."""
    labels = {one: _(label, enemy=one.name, n=one.strength) for one in enemies}
    return one_of(labels, _enemy_face, chosen, pick, height=64)


@memo
def _enemy_face(enemy: Enemy) -> ft.Control:
    head = row([title(enemy.strength, 22), art.picture(f"enemies/{enemy.id}", 30)], 2, centred=True)
    return capped(column([head, clipped(text(enemy.name, 11))], 0, centred=True))


def column_heads() -> ft.Control:
    names = [
        clipped(text(name, 13, ink, expand=True, centred=True))
        for name, ink in zip((_("Win"), _(NP_("column", "Draw")), _("Lose")), _INKS, strict=True)
    ]
    heads = row([row(names, 0, width=_FIGURES)], alignment=ft.MainAxisAlignment.END)
    return ft.Container(heads, padding=ft.Padding.only(right=8))


def chances_row(
    label: str, subject: Sequence[ft.Control], chances: Chances, pick: Action, *, chosen: bool
) -> ft.Control:
    """A key with the chances to win, draw and lose, in figures and as a bar."""
    figures = [
        title(percent(chance), 17, ink, expand=True, centred=True, no_wrap=True)
        for chance, ink in zip(chances, _INKS, strict=True)
    ]
    shares = bar([*zip(map(float, chances), _FILLS, strict=True)], 6)
    content = row(
        [row(subject, 4, expand=True), column([row(figures, 0), shares], 2, width=_FIGURES, tight=True)]
    )
    return option(label, content, pick, chosen=chosen, inset=6 if chosen else 7)


def stake_row(stake: Stake, explain: Action | None) -> ft.Control:
    """One attack: how likely it is, the chance to lose to it, and what that would cost."""
    lose = stake.chances.lose
    risk = _("{chance} to lose", chance=percent(lose)) if lose else _("safe")
    comes = _("{chance} likely", chance=percent(stake.likelihood))
    loss = stake.loss_in_words()
    heading = row([title(stake.enemies_in_words(), 16), faint(comes, 12)], 6, wrap=True, run_spacing=0)
    content = [
        ft.Container(
            column([art.picture(f"enemies/{one.id}", 36 // len(stake.enemies)) for one in stake.enemies], 0),
            width=36,
        ),
        column([heading, *([text(loss, 14)] if lose else [])], 0, expand=True),
        title(risk, 15, theme.BAD if lose else theme.GOOD),
    ]
    face = card(row(content, 8), theme.CARD if lose else theme.DIMMED, padding=ft.Padding(8, 6, 8, 6))
    label = f"{stake.enemies_in_words()}, {comes}: {risk}"
    return tappable(f"{label}: {loss}" if lose else label, face, explain)
