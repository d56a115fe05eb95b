"""A battle in pictures: the enemy on a plaque, and each army as a bar against the enemy's strength.

All of it is drawn for the dark ground of `battlefield`, by day as by night.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import flet as ft

from companion._engine import Enemy, Fought, Outcome
from companion._ui.widgets import art, theme
from companion._ui.widgets.amounts import penalty_amounts, reward_amounts, signed_amounts
from companion._ui.widgets.boxes import CENTRE, UNCLIPPED, row
from companion._ui.widgets.components import memo
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.words import clipped, title

GAIN, LOSS = "#8fdcb9", "#ffab9e"
OUTCOME_INKS = {Outcome.VICTORY: GAIN, Outcome.DRAW: theme.CREAM, Outcome.DEFEAT: LOSS}
_GROUND, _TRACK, _IN_RANGE, _ROYAL = "#ed131f33", "#26ffffff", "#59f2c14e", "#7d62b8"
_BRONZE = "#a0701a"
_NARROWEST_CELL = 13
"""With less width for a point of strength, each part of an army is one block with its number."""


class Army(NamedTuple):
    """A player's strength by its source. Buildings and cards are in `bonus`, which may be negative."""

    seat: str
    soldiers: int
    bonus: int
    by_token: int
    by_the_king: int

    @classmethod
    def of(cls, battle: Fought) -> "Army":
        assert battle.seat
        bonus = sum(amount for _card, amount in battle.bonuses)
        return cls(battle.seat, battle.soldiers, bonus, battle.by_token or 0, battle.by_the_king or 0)

    @property
    def strength(self) -> int:
        return self.soldiers + self.bonus + self.by_token + self.by_the_king

    def parts(self) -> list[tuple[str, str, int]]:
        """The picture, colour and length of each part of its bar. A negative bonus shortens the others."""
        own, left = theme.SEAT_COLOURS[self.seat], self.strength
        parts = []
        for picture, colour, length in (
            ("signs/soldier-token", _ROYAL, self.by_token),
            ("counts/crown", _ROYAL, self.by_the_king),
            ("counts/soldiers", own, self.soldiers),
            ("counts/strength", own, self.bonus),
        ):
            if (shown := min(length, left)) > 0:
                parts.append((picture, colour, shown))
                left -= shown
        return parts[::-1]


def battlefield(content: ft.Control, **more: Any) -> ft.Container:
    """The dark ground on which armies and enemies are drawn."""
    return ft.Container(content, bgcolor=_GROUND, border_radius=14, clip_behavior=UNCLIPPED, **more)


@memo
def army_bar(army: Army, least: int, most: int, points: int, width: float, height: float) -> ft.Control:
    """An army against an enemy of strength `least` to `most`, on a scale of so many `points` in `width`."""
    cell = width / points

    def block(picture: str, colour: str, length: int) -> ft.Control:
        icon = art.picture(picture, min(height * 0.82, cell * length - 3) if cell * length > 9 else 0)
        ink = theme.CREAM if colour == _ROYAL else theme.ink_on(army.seat)
        face = icon if length == 1 else row([icon, title(length, height * 0.7, ink)], 2, centred=True)
        return ft.Container(
            face,
            bgcolor=colour,
            border=ft.Border.all(1, "#80fdf3dc"),
            width=max(1, cell * length - 1),
            height=height,
            alignment=CENTRE,
            border_radius=min(4, height / 5),
            clip_behavior=UNCLIPPED,
        )

    def stretch(start: float, length: float, colour: str, overhang: float = 0) -> ft.Control:
        return ft.Container(bgcolor=colour, left=start, width=length, top=-overhang, bottom=-overhang)

    lengths = [
        (picture, colour, length)
        for picture, colour, total in army.parts()
        for length in ([1] * total if cell >= _NARROWEST_CELL else [total])
    ]
    layers = [
        stretch(0, least * cell, _TRACK),
        stretch(least * cell, (most - least) * cell, _IN_RANGE),
        capped(row([block(*one) for one in lengths], 1, height=height), 1),
        *(stretch(edge * cell - 2, 3, theme.BRASS, 3) for edge in sorted({least, most})),
    ]
    return ft.Stack(layers, width=width, height=height, clip_behavior=UNCLIPPED)


def enemy_plaque(enemy: Enemy, height: float) -> ft.Control:
    """An enemy card: its picture, name and strength, and what a defeat costs and a victory brings."""
    stakes = [*((count, -n) for count, n in penalty_amounts(enemy.penalty)), *reward_amounts(enemy.reward)]
    below = signed_amounts(stakes, min(20, max(12, height * 0.17)), GAIN, LOSS)
    return plaque(f"enemies/{enemy.id}", enemy.name, str(enemy.strength), below, height)


def plaque(picture: str, name: str, strength: str, below: Sequence[ft.Control], height: float) -> ft.Control:
    """A medal with a picture, and beside it a name, a strength and a line `below` them."""
    medal = ft.Container(
        art.picture(picture, height * 0.72),
        bgcolor=theme.CREAM,
        border=ft.Border.all(height / 36, _BRONZE),
        shape=ft.BoxShape.CIRCLE,
        width=height,
        height=height,
        alignment=CENTRE,
    )
    size = min(34, max(15, height * 0.25))
    heading = [clipped(title(name, size, theme.CREAM)), title(strength, size * 1.5, theme.BRASS)]
    lines = [row(heading, size * 0.4, tight=True), *([row(below, 0, tight=True)] if below else [])]
    words = ft.Column(list(lines), spacing=0, tight=True)
    ground = battlefield(capped(words, 1), padding=ft.Padding(height / 2 + 8, 1, 12, size * 0.2))
    ground.margin = ft.Margin.only(left=height / 2)
    return ft.Stack([ground, medal], alignment=ft.Alignment.CENTER_LEFT)
