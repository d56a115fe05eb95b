"""Picking a governor, a strip or another card, and correcting cards to match the table's own box."""

from collections.abc import Callable, Container, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

import flet as ft

from companion._engine import BLANK, Box, Card, Row, clean_name
from companion._i18n import _, listed
from companion._setup import BoxChoices, Chair, Lineup
from companion._ui.shell.window import Window
from companion._ui.widgets import art
from companion._ui.widgets.boxes import column, row
from companion._ui.widgets.buttons import TARGET, Action, button, button_face, tappable
from companion._ui.widgets.card_editor import card_editor
from companion._ui.widgets.card_list import (
    building_line,
    card_face,
    described,
    effect_of,
    matching,
    nothing_found,
    search_field,
)
from companion._ui.widgets.components import keyed, screen
from companion._ui.widgets.forms import form, text_field
from companion._ui.widgets.panels import section
from companion._ui.widgets.words import clipped, faint, shortened, text, title, warned

_MOST_SHOWN = 30


def _listing(
    cards: Iterable[Card], query: str, pick: Callable[[Card], object], taken: Container[str] = ()
) -> list[ft.Control]:
    """The cards that match the query, each to be picked. Those whose ids are `taken` are greyed out."""

    def entry(one: Card) -> ft.Control:
        face = card_face(one, dimmed=one.id in taken)
        return keyed(one.key, tappable(described(one), face, partial(pick, one)))

    found = matching(cards, query)
    rows = [entry(one) for one in found[:_MOST_SHOWN]]
    if len(found) > _MOST_SHOWN:
        rows.append(faint(_("Search to find the others."), 14))
    return rows or [nothing_found()]


@screen
def card_picker(
    window: Window,
    heading: str,
    cards: Iterable[Card],
    pick: Callable[[str], str | None],
    back: Action,
    taken: Container[str] = (),
    none: str = "",
) -> ft.View:
    """`pick` takes a card's id and leads on, or returns why not. `none` labels a key that picks no card."""
    query, search = ft.use_state("")
    problem, complain = ft.use_state("")

    def choose(card: Card | None) -> None:
        if window.guard.admits():
            window.guard.arm()
            refusal = pick(card.id if card else "")
            complain(refusal or "")
            search(query if refusal else "")

    body = [search_field(query, search), *_listing(cards, query, choose, taken)]
    foot = warned(problem)
    if none:
        foot.append(button(none, partial(choose, None)))
    return form(heading, back, body, foot)


def governor_key(name: str, governor: Card | None, pick: Action, **more: Any) -> ft.Control:
    """Shows the governor of the player with this name, and leads to the list."""
    words = governor.name if governor else _("Pick a governor")
    label = _("Governor of {name}: {governor}", name=name, governor=words)
    return tappable(label, button_face(words), pick, height=TARGET, **more)


def governor_screen(window: Window, lineup: Lineup, chair: Chair) -> ft.Control:
    """A player's first pick leads on to the next player who has no governor."""

    def pick(governor: str) -> str | None:
        first_pick = governor and not chair.governor
        if not (refusal := lineup.give_governor(chair, governor)):
            waiting = lineup.without_a_governor() if first_pick else []
            window.go(f"new/governor/{waiting[0].seat}" if waiting else "new/board")
        return refusal

    heading, back = _("Governor of {name}", name=shortened(chair.name)), partial(window.go, "new/board")
    taken = {other.governor for other in lineup.chairs if other is not chair}
    return card_picker(
        window, heading, lineup.choices.box().governors.values(), pick, back, taken, _("No governor")
    )


@screen
def cards_screen(window: Window, choices: BoxChoices) -> ft.View:
    query, search = ft.use_state("")

    def write(key: str, value: str) -> None:
        choices.blanks[key] = words = clean_name(value)
        window.preferences.change(lambda old: replace(old, blanks={**old.blanks, key: words}))

    def blank(key: str, label: str) -> ft.Control:
        return text_field(label, choices.blanks.get(key, ""), partial(write, key), key=key)

    def reset_all() -> None:
        keys, choices.corrections = choices.corrections, {}
        for key in keys:
            window.preferences.keep_card(key, None)

    cards = list(choices.box().correctable())
    shown = cards if query.strip() else [one for one in cards if one.key in choices.corrections]
    body = [
        section(
            _("Correct a card"),
            hint=_("Search for one that differs from yours. New games will use your numbers."),
        ),
        search_field(query, search),
        *(_listing(shown, query, lambda one: window.go_to_step(f"cards/{one.key}")) if shown else []),
        *([button(_("Reset all cards"), reset_all)] if choices.corrections and not query.strip() else []),
        keyed(
            "blanks",
            section(_("Blank cards"), hint=_("If you wrote your own, the app shows it as a reminder.")),
        ),
        blank(f"{BLANK}-governor", _("Governor's name")),
        blank(f"{BLANK}-governor-note", _("What the governor does")),
        blank(f"{BLANK}-destiny", _("Destiny card's name")),
        blank(f"{BLANK}-destiny-note", _("What the destiny card does")),
    ]
    back = window.go_to_step
    return form(_("Your cards"), back, body, [button(_("Done"), back, main=True)])


@screen
def card_screen(window: Window, choices: BoxChoices, key: str) -> ft.View:
    problem, complain = ft.use_state("")

    def current() -> Card:
        return next(one for one in choices.box().correctable() if one.key == key)

    def nudge(name: str, step: int) -> None:
        complain(choices.correct(key, name, current().amounts[name], step) or "")
        window.preferences.keep_card(key, choices.corrections.get(key))

    def reset() -> None:
        complain(choices.reset_card(key) or "")
        window.preferences.keep_card(key, choices.corrections.get(key))

    body = card_editor(current(), nudge)
    back = partial(window.go_to_step, "cards")
    buttons = [button(_("Reset"), reset, expand=True), button(_("Done"), back, main=True, expand=True)]
    return form(_("Correct a card"), back, body, [*warned(problem), row(buttons, 8)])


def strip_name(strip: Row) -> str:
    """A strip has no printed name, so it goes by its first and last building."""
    return _("{letter}: {first} to {last}", letter=strip[0].row, first=strip[0].name, last=strip[-1].name)


def strip_key(strip: Row) -> ft.Control:
    first = strip[0]
    top = row([title(first.row, 16), art.card(first, 22)], 2, centred=True)
    return column([top, clipped(text(first.name, min(12, 150 / len(first.name))))], 0, centred=True)


def strip_in_full(strip: Row, box: Box) -> ft.Control:
    (covered,) = (one for one in (*box.rows, *box.extra_rows) if one[0].row == strip[0].row)
    instead = faint(_("It covers {buildings}.", buildings=listed(one.name for one in covered)), 12)
    return column([column([title(strip_name(strip), 17), instead], 0), *map(building_line, strip)])


def strip_in_words(strip: Row) -> str:
    return " ".join([f"{strip_name(strip)}.", *(f"{one.name}: {effect_of(one)}" for one in strip)])
