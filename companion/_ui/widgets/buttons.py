"""Things to tap: buttons, tiles, and keys to choose from."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, TypeVar

import flet as ft

from companion._engine import YEARS, Rule, roman
from companion._i18n import _
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import CENTRE, card, column, glow, row
from companion._ui.widgets.display import display
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.words import clipped, faint, named, title

T = TypeVar("T")
Action = Callable[[], object]
TARGET = 48
"""The smallest width and height of something to tap."""


def ripples() -> bool:
    """Whether a press shows Material's ripple in this window."""
    return display().ripple


def tappable(
    label: str,
    content: ft.Control,
    action: Action | None,
    *,
    hold: Action | None = None,
    **more: Any,
) -> ft.Container:
    """Make any content a button, which a screen reader calls `label`. With no `action` it is disabled."""
    more.setdefault("border_radius", 10)
    on_click, on_hold = (lambda: action()) if action else None, (lambda: hold()) if hold else None
    face = named(label, capped(content) if more.get("height") else content)
    return ft.Container(face, ink=ripples(), on_click=on_click, on_long_press=on_hold, **more)


def glyph(icon: ft.IconData, colour: str = theme.INK) -> ft.Control:
    """A Material icon in the size for a key."""
    return ft.Icon(icon, size=22, color=colour)


def button_face(
    label: str, *, main: bool = False, leading: ft.IconData | ft.Control | None = None, side: float = 12
) -> ft.Control:
    """What a button looks like, without the tap. `side` is the padding left and right."""
    ink = theme.CREAM if main else theme.INK
    mark = glyph(leading, ink) if isinstance(leading, ft.IconData) else leading
    words = clipped(title(label, 18, ink))
    return card(
        row([mark, words] if mark else [words], 8, centred=True, tight=True),
        theme.BUTTON if main else theme.CARD,
        theme.BANNER if main else theme.LINE,
        alignment=CENTRE,
        padding=ft.Padding.symmetric(horizontal=side),
    )


def button(
    label: str,
    action: Action,
    *,
    main: bool = False,
    leading: ft.IconData | ft.Control | None = None,
    **more: Any,
) -> ft.Control:
    """A button with a label. The `main` one of a screen is crimson."""
    more.setdefault("height", TARGET + 4)
    return tappable(label, button_face(label, main=main, leading=leading), action, **more)


def icon_button(label: str, icon: ft.IconData, action: Action | None, colour: str = theme.INK) -> ft.Control:
    glyph = ft.Icon(icon, color=colour if action else ft.Colors.with_opacity(0.35, colour), size=26)
    return tappable(label, glyph, action, width=TARGET, height=TARGET, border_radius=TARGET / 2)


def tile_face(label: str, icon: art.Picture, note: str = "", lines: int | None = None) -> ft.Control:
    """What a tile looks like, without the tap. It grows with its label, unless that is cut to `lines`."""
    name = clipped(title(label, 15), lines) if lines else capped(title(label, 16))
    content = [
        ft.Container(art.drawn(icon, 28), height=TARGET - 8),
        column([name, *([faint(note, 12)] if note else [])], 1, expand=True, tight=True),
    ]
    return card(row(content, 8), padding=ft.Padding(10, 4, 6, 4))


def tile(label: str, icon: art.Picture, action: Action, note: str = "", **more: Any) -> ft.Container:
    """A button with an icon and an optional second line, which leads to another screen or sheet."""
    return tappable(f"{label}. {note}" if note else label, tile_face(label, icon, note), action, **more)


def rule_link(go: Callable[[str], object], rule: Rule, **more: Any) -> ft.Control:
    """A link to a rule's entry. `go` opens a path, as `Window.go` does."""
    label = _("Rule: {rule}", rule=rule.name)
    words = clipped(title(label, 16, theme.ACCENT, expand=True, expand_loose=True), 2)
    face = row([words, ft.Icon(ft.Icons.CHEVRON_RIGHT, color=theme.ACCENT)], 0)
    return tappable(label, face, partial(go, f"rules/{rule.address}"), height=TARGET, **more)


def said_chosen(label: str, chosen: bool) -> str:
    """What a screen reader says for a key that can be chosen."""
    return _("{label}, chosen", label=label) if chosen else label


def option(
    label: str, content: ft.Control, action: Action, *, chosen: bool, inset: float = 0, **more: Any
) -> ft.Control:
    """One of several choices. The chosen one glows, and says so to a screen reader.

    Its content is centred. With an `inset` at its sides it is not, so the key can be as wide as its words.
    """
    place = {"padding": ft.Padding.symmetric(horizontal=inset)} if inset else {"alignment": CENTRE}
    face = card(content, *glow(chosen), **place)
    more.setdefault("height", TARGET)
    return tappable(said_chosen(label, chosen), face, action, **more)


def one_of(
    labels: Mapping[T, str],
    face: Callable[[T], ft.Control],
    now: object,
    pick: Callable[[T], object],
    gap: float = 4,
    height: float = TARGET,
) -> ft.Control:
    """A row of equally wide keys, one for each value in `labels`. The key of `now` glows."""
    keys = [
        option(label, face(one), partial(pick, one), chosen=one == now, expand=True, height=height)
        for one, label in labels.items()
    ]
    return row(keys, gap)


def word_keys(
    labels: Mapping[T, str], now: T, pick: Callable[[T], object], size: float = 17, gap: float = 6
) -> ft.Control:
    """`one_of` with each key's label as its face."""
    return one_of(labels, lambda one: clipped(title(labels[one], size)), now, pick, gap)


def year_keys(
    now: int, pick: Callable[[int], object], years: Iterable[int] = range(1, YEARS + 1)
) -> ft.Control:
    labels = {year: _("Year {year}", year=roman(year)) for year in years}
    return one_of(labels, lambda year: title(roman(year)), now, pick)
