"""The rivals' characters on the screen: their titles, portraits and plans, and keys to choose them."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

import flet as ft

from companion._content import BOX
from companion._engine import CHARACTERS, LEVELS, Building, Player, Row, level_name
from companion._i18n import _, listed
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import UNCLIPPED, card, column, row, wrapped
from companion._ui.widgets.buttons import Action, one_of
from companion._ui.widgets.choices import tick_box
from companion._ui.widgets.words import clipped, faint, shortened, spoken, text, title


def title_of(character: str | None) -> str:
    return str(CHARACTERS[character].title) if character else _("No plan")


def plan_of(character: str, sheet: tuple[Row, ...] = BOX.rows) -> list[Building]:
    """The buildings that a character aims for. On a strip, they are those in the same places."""
    return CHARACTERS[character].aims(sheet)


def plan_in_words(character: str | None, sheet: tuple[Row, ...] = BOX.rows) -> str:
    if not character:
        return _("No plan: builds whatever looks best")
    buildings = listed(building.name for building in plan_of(character, sheet))
    return _("{character}, going for: {buildings}", character=title_of(character), buildings=buildings)


def portrait(character: str | None, size: float) -> ft.Control:
    """A character's face, or a robot's for a rival without one."""
    if character:
        return art.picture(f"characters/{character}", size)
    return ft.Icon(art.RIVAL, size=size * 0.75, color=theme.INK)


def likeness(seat: str, character: str, size: float, **more: Any) -> ft.Control:
    """A portrait with the seat's shield in its corner."""
    shield = ft.Container(art.shield(seat, min(size * 0.46, 26)), left=-size / 16, bottom=-size / 16)
    return ft.Stack([portrait(character, size), shield], clip_behavior=UNCLIPPED, **more)


def aims(buildings: Sequence[Building], size: float, built: Collection[Building] = ()) -> list[ft.Control]:
    """Each building's picture and name, with a tick once it is built."""

    def aim(building: Building) -> ft.Control:
        ticks = [ft.Icon(ft.Icons.CHECK, size=size * 1.3, color=theme.GOOD)] if building in built else []
        return row([art.card(building, size * 1.5), text(building.name, size), *ticks], 3, tight=True)

    return [*map(aim, buildings)]


def plan_cards(player: Player) -> list[ft.Control]:
    """Who a rival is, and how far it has come with its plan. Nothing for a player without a character."""
    if not (player.rival and (character := player.rival.character)):
        return []
    plan, who = plan_of(character, player.sheet), f"{shortened(player.name)}, {title_of(character)}"
    top = row([clipped(title(who, 18, theme.ACCENT, expand=True)), faint(level_name(player.rival.level))])
    lines = [top, wrapped(aims(plan, 14, player.buildings), 6)]
    face = card(row([likeness(player.seat, character, 64), column(lines, 2, expand=True)], 12), padding=8)
    return [spoken(f"{player.name}: {plan_in_words(character, player.sheet)}", face)]


def character_keys(name: str, now: str | None, pick: Callable[[str | None], object]) -> ft.Control:
    """A key for each character, and one for none, for the rival of this name."""
    labels = {character: f"{name}: {title_of(character)}" for character in (*CHARACTERS, None)}
    return one_of(labels, lambda character: portrait(character, 40), now, pick)


def level_keys(
    name: str, now: str | None, pick: Callable[[str], object], *, or_person: bool = False
) -> ft.Control:
    """A key for each level. `or_person` adds one for a person, whose level is ""."""
    words = ({"": _("Person")} if or_person else {}) | {level: level_name(level) for level in LEVELS}
    labels = {level: f"{name}: {word}" for level, word in words.items()}
    return one_of(labels, lambda level: clipped(title(words[level], 16)), now or "", pick)


def table_dice_box(toggle: Action, *, ticked: bool) -> ft.Control:
    return tick_box(_("We roll the rivals' dice"), toggle, ticked=ticked, note=_("Otherwise the app does."))
