"""Narrows the history to some players or modules. The choice holds for the games and the statistics alike."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

import flet as ft

from companion._engine import person_of
from companion._history import Digest, games_with, latest_results, module_names
from companion._i18n import _
from companion._ui.shell.window import Window
from companion._ui.widgets import theme
from companion._ui.widgets.boxes import card, column, row, wrapped
from companion._ui.widgets.buttons import TARGET, glyph, tappable
from companion._ui.widgets.choices import tick
from companion._ui.widgets.forms import text_field
from companion._ui.widgets.words import clipped, faint, shortened, text

_MOST_NAMES = 12


@dataclass
class Filter:
    """The chosen players and modules, and the state of the bar."""

    people: dict[str, str] = field(default_factory=dict)
    """Names by person."""
    modules: dict[str, str] = field(default_factory=dict)
    """Names by id."""
    open: bool = False
    search: str = ""

    def apply(self, games: Sequence[Digest]) -> list[Digest]:
        return games_with(games, self.people, self.modules)


def filter_bar(window: Window, games: Sequence[Digest], count: str) -> ft.Control:
    """The bar that shows the filter and opens to change it. `count` says how many games are left."""
    choice = window.state.of(Filter)
    names = ", ".join((*choice.people.values(), *choice.modules.values()))
    label = _("Filter: {names}", names=names) if names else _("Filter")
    arrow = glyph(ft.Icons.EXPAND_LESS if choice.open else ft.Icons.EXPAND_MORE)
    face = row([glyph(ft.Icons.FILTER_LIST), clipped(text(label, 15, expand=True)), faint(count), arrow], 8)
    toggle = window.redrawing(lambda: setattr(choice, "open", not choice.open))
    lines: list[ft.Control] = [tappable(f"{label}. {count}", face, toggle, height=TARGET)]
    if choice.open:
        lines += _choices(window, choice, games)
    fill, rim = (theme.GLOW, theme.GOLD) if names and not choice.open else (theme.PAPER, theme.LINE)
    return card(column(lines, 6), fill, rim, padding=ft.Padding(10, 0, 10, 10 if choice.open else 0))


def _choices(window: Window, choice: Filter, games: Sequence[Digest]) -> list[ft.Control]:
    everyone = {result.person: result.name for result in latest_results(games)}
    searchable = len(everyone) > _MOST_NAMES
    # The search may come from a screen with more players. It must not act where its field is hidden.
    wanted = person_of(choice.search) if searchable else ""
    found = [(person, name) for person, name in everyone.items() if wanted in person]

    def chips(offered: dict[str, str], picked: dict[str, str]) -> ft.Control:
        @window.redrawing
        def toggle(key: str, name: str) -> None:
            if picked.pop(key, None) is None:
                picked[key] = name

        # What is picked stays on offer, even once its last game is gone.
        keys = [
            tick(name, partial(toggle, key, name), ticked=key in picked, words=shortened(name, 24))
            for key, name in (offered | picked).items()
        ]
        return wrapped(keys, 6)

    look_for = window.redrawing(partial(setattr, choice, "search"))

    return [
        faint(_("With all of these players")),
        *([text_field(_("Find a player"), choice.search, look_for)] if searchable else []),
        chips(dict(found[:_MOST_NAMES]), choice.people),
        faint(_("With all of these modules")),
        chips(dict(sorted(module_names(*games).items())), choice.modules),
    ]
