"""What a player's row and a player's panel share."""

from typing import Any

import flet as ft

from companion._i18n import _, signed
from companion._ui.table.layout import Area
from companion._ui.table.players.facts import CountShown, Hand, Identity, PlayerFacts, Strength
from companion._ui.table.sheets.player import PlayerSheet
from companion._ui.table.state import TableState
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import UNCLIPPED, row
from companion._ui.widgets.buttons import ripples
from companion._ui.widgets.characters import likeness
from companion._ui.widgets.words import clipped, faint, muted, title

_RIMS = {True: ft.Border.all(2, theme.GOLD), False: ft.Border.all(2, theme.DIMMED)}


def as_key(ui: TableState, facts: PlayerFacts, face: ft.Control, dice: Area) -> ft.Control:
    """Put a face on a card that opens the player's sheet. With hints allowed, the `dice` are a key too."""
    seat, fill = facts.seat, theme.GLOW if facts.asked else theme.CARD
    ground = ft.Container(
        bgcolor=fill,
        border=_RIMS[facts.asked],
        border_radius=10,
        ink=ripples(),
        clip_behavior=UNCLIPPED,
        on_click=lambda: ui.open(PlayerSheet(seat)),
    )
    # The face lies beside the label and not inside it, or Flutter would rebuild it with each new label.
    layers = [ft.Semantics(content=ground, label=facts.label, button=True, container=True), face]
    if facts.offers_reach:
        label = _("Show the reach of {name}'s dice", name=facts.identity.name)
        surface = ft.Container(ink=ripples(), on_click=lambda: ui.toggle_reach(seat))
        reach = ft.Semantics(content=surface, label=label, button=True, container=True)
        layers.append(ft.Container(reach, **dice._asdict()))
    return ft.Stack(layers, fit=ft.StackFit.EXPAND)


def opens_sheet(ui: TableState, seat: str, tab: str, content: ft.Control, **size: Any) -> ft.Control:
    """A tap opens the player's sheet at this tab. For a count, that shows what made it."""
    return ft.Container(content, on_click=lambda: ui.open(PlayerSheet(seat, tab)), **size)


def shield(who: Identity, size: float) -> ft.Control:
    if who.rival and who.rival.character:
        return likeness(who.seat, who.rival.character, size + 2, margin=ft.Margin.only(right=2))
    layers: list[ft.Control] = [art.shield(who.seat, size)]
    if who.rival:
        badge = ft.Icon(art.RIVAL, size=size * 0.48, color=theme.INK)
        layers.append(ft.Container(badge, bgcolor=theme.CARD, border_radius=4, right=0, bottom=0))
    return ft.Stack(layers, margin=ft.Margin.symmetric(horizontal=2))


def name(who: Identity, size: float, ink: str = theme.INK) -> ft.Control:
    """A guest's own name is underlined."""
    words = clipped(title(who.name, size, ink))
    if who.own:
        words.style = ft.TextStyle(height=1.2, decoration=ft.TextDecoration.UNDERLINE, decoration_color=ink)
    return words


def pieces(seat: str, hand: Hand, size: float, font: float) -> list[ft.Control]:
    """The dice and the envoy, and while there are no dice, the names of the player's cards."""
    shown = art.dice(hand.dice, seat, size)
    shown += [art.die(art.WHITE, None, size)] if hand.white_die_due else []
    shown += [art.icon("envoy", size)] if hand.envoy else []
    shown += [art.icon("peek", size)] if hand.has_peeked else []
    if hand.cards and not hand.dice:
        shown.append(clipped(faint(hand.cards, font, expand=True)))
    return shown


def digits(value: int | None, size: float, room: float, ink: str = theme.INK) -> ft.Text:
    """A number, made smaller if it would be wider than the room. A dash stands for an unknown one."""
    figure = signed(value)
    return title(figure, min(size, room * 1.85 / len(figure)), ink, no_wrap=True)


def amount(count: CountShown, size: float, room: float) -> list[ft.Control]:
    """An icon and its number. Untracked goods show only when they are paid, as a reminder to take them."""
    icon = art.icon(count.name, size * 0.85)
    if count.value is None:
        return [icon] if count.change else []
    faded = not (count.value or count.change)
    return [muted(icon, faded), muted(digits(count.value, size, room - size * 0.85), faded)]


def change_pill(change: int, size: float, *icon: ft.Control, **place: Any) -> ft.Control:
    """How much a count has just changed, in green or red and with its sign."""
    figure = title(signed(change, plus=True), size, theme.CARD, no_wrap=True)
    return ft.Container(
        row([figure, *icon], 0, tight=True, centred=True),
        bgcolor=theme.GOOD if change > 0 else theme.BAD,
        border_radius=size / 2,
        clip_behavior=UNCLIPPED,
        padding=ft.Padding.symmetric(horizontal=size * 0.15),
        **place,
    )


def strength_chip(strength: Strength, size: float, width: float, height: float) -> ft.Control:
    """Red while it is below all of this year's enemies, and green once it is above them all."""
    value, enemy = strength
    ink = theme.GOOD if value > enemy.most else theme.BAD if value < enemy.least else theme.INK
    return ft.Container(
        row([art.icon("strength", size * 0.8), digits(value, size, width - size - 2, ink)], 1, centred=True),
        bgcolor=theme.GOOD_WASH if value > enemy.most else theme.DIMMED,
        border_radius=8,
        clip_behavior=UNCLIPPED,
        width=width,
        height=height,
    )
