"""The line between the stage and the dock: the last thing that happened, and the way to the whole log."""

from functools import partial
from typing import NamedTuple

import flet as ft

from companion import _story
from companion._engine import Dice, Event, Match, WhichVisits, entries, events, rules
from companion._i18n import N_, _
from companion._ui.mending.outcome import taken_back
from companion._ui.table import in_force
from companion._ui.table.layout import Layout
from companion._ui.table.questions.placing import reach
from companion._ui.table.sheets.cards import InForceSheet
from companion._ui.table.sheets.log import LogSheet, explain_events
from companion._ui.table.state import TableState
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import row
from companion._ui.widgets.buttons import TARGET, tappable
from companion._ui.widgets.components import memo
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.words import clipped, faint, shortened, text, title

_PUT, _MOVE = N_("Put {name}'s {dice} on the {advisor}"), N_("Move {name}'s {dice} to the {advisor}")
_MOST_TOLD = 3
_ALSO_TOLD = (
    events.Peeked,
    events.Reminded,
    events.Noted,
    events.Blocked,
    events.Favoured,
    events.WhiteDice,
    events.EnvoyGiven,
    events.EnvoyLeft,
    events.Overruled,
    events.OrderSet,
)
"""Events that the line adds to the last move, because no count shows them. The most urgent is first."""
_ON_THE_STAGE = (events.PhaseBegan, events.Fought, events.Disbanded)


class Headline(NamedTuple):
    words: str
    seat: str | None = None
    events: tuple[int, ...] = ()
    """The numbers of the events that it tells."""
    dice: Dice | None = None
    """A rival's, if somebody has to lay or move them."""


def line(ui: TableState, layout: Layout) -> ft.Control:
    state, height = ui.controller.match.state, layout.line_height
    shown = _headline(ui)
    parts = [
        _words(ui, shown, height, 16 if layout.tablet else 13),
        _links(ui, in_force.summary(state), height),
    ]
    return ft.Container(row(parts, 0), bgcolor=theme.PAPER, height=height)


def _headline(ui: TableState) -> Headline:
    match, changes = ui.controller.match, ui.controller.changes
    if seat := ui.reach_of:
        name = match.state.position.players[seat].name
        ranks = sorted(one.rank for one in reach(match.state, seat))
        if not ranks:
            return Headline(_("{name} can reach no advisor", name=name), seat)
        return Headline(_("{name} can reach: {ranks}", name=name, ranks=", ".join(map(str, ranks))), seat)
    if changes.undone:
        return Headline(taken_back(changes.undone, match))
    if isinstance(match.question, WhichVisits) and not ui.controller.session.in_the_past:
        latest = None if ui.controller.draft.begun else headline(match, changes.first_event)
        return latest or Headline(_("Pick a player, then tap their advisors. Any order will do."))
    return headline(match, changes.first_event) or _last_news(match)


def _last_news(match: Match) -> Headline:
    """The latest event worth telling, for when the last entry caused none."""
    for number, event in reversed([*enumerate(match.state.events)]):
        if _is_news(event) and (told := headline(match, number)):
            return told
    return Headline(_("The game begins."))


def headline(match: Match, first_event: int) -> Headline | None:
    """Sum up the events from this one on: a rival's dice to lay, or else the last move and its results."""
    position = match.state.position
    news = {n: one for n, one in enumerate(match.state.events[first_event:], first_event) if _is_news(one)}
    peeks = [n for n, one in news.items() if isinstance(one, events.Peeked)]
    if not (peeks or position.over or match.header.practice):
        for number in reversed(news):
            if instruction := _instruction(match, number):
                return instruction
    if not news:
        return None
    last_move = next((n for n in news if n >= match.first_new_event), max(news))
    asides = [n for kind in _ALSO_TOLD for n, one in news.items() if isinstance(one, kind)]
    skipped = [n for n, one in news.items() if isinstance(one, events.Passed) and one.forced]
    told = list(dict.fromkeys([*peeks, last_move, *asides, *skipped]))
    sentences = [
        (_story.explain if type(news[n]) is Event else _story.sentence)(news[n], position) for n in told
    ]
    return Headline(
        ". ".join(one.rstrip(".") for one in sentences[:_MOST_TOLD]), news[told[0]].seat, tuple(sorted(told))
    )


def _is_news(event: Event) -> bool:
    """Whether the line tells this event. It skips what the stage shows, and powers that were not used."""
    if isinstance(event, events.Passed):
        return event.rule in (rules.PLACING, rules.BUILDING) or (
            event.rule is rules.RECRUITING and not event.forced
        )
    return not isinstance(event, _ON_THE_STAGE) and event.rule is not rules.JOINING


def _instruction(match: Match, number: int) -> Headline | None:
    """What to do with a rival's dice after this event, if anything, while they are still on the table."""
    event, later = match.state.events[number], match.state.events[number:]
    player = match.state.position.players.get(event.seat or "")
    if not (player and player.rival) or any(isinstance(one, events.PhaseBegan) for one in later):
        return None
    name = shortened(player.name)
    by_a_power = isinstance(match.entries[match.entry_of(number) - 1], entries.Use)
    match event:
        case events.Placed(advisor=advisor, dice=dice, aids=aids) if dice:
            words = _(_MOVE if by_a_power else _PUT, name=name, dice=dice.spelled_out(), advisor=advisor.name)
            words += f" ({advisor.rank})" + "".join(f" · {aid.name}" for aid in aids)
        case events.Rolled(again=True, dice=dice) if by_a_power:
            words = _(
                "Turn {name}'s dice to {dice} ({rule})",
                name=name,
                dice=dice.spelled_out(),
                rule=event.rule.name,
            )
        case _:
            return None
    return Headline(words, player.seat, (number,), dice)


@memo
def _words(ui: TableState, shown: Headline, height: float, size: float) -> ft.Control:
    if shown.dice:
        marks = art.dice(shown.dice, shown.seat, size + 7)
        words = title(shown.words, size + 1, theme.CREAM, expand=True)
    else:
        marks = [art.shield(shown.seat, size + 5)] if shown.seat else []
        words = text(shown.words, size, expand=True)
    face = ft.Container(
        capped(row([row(marks, 1), clipped(words, 2)], 6), 1.1),
        bgcolor=theme.BUTTON if shown.dice else None,
        padding=ft.Padding.symmetric(horizontal=6),
        height=height,
        on_click=(lambda: explain_events(ui, *shown.events)) if shown.events else None,
    )
    # Only an instruction to the table interrupts a screen reader. The prompt follows every other move.
    return ft.Semantics(
        content=face,
        label=shown.words,
        exclude_semantics=True,
        container=True,
        live_region=bool(shown.dice),
        expand=True,
    )


@memo
def _links(ui: TableState, cards: str, height: float) -> ft.Control:
    log = row([faint(_("Log")), ft.Icon(ft.Icons.CHEVRON_RIGHT, size=18, color=theme.FAINT)], 0)
    links = [
        tappable(_("Log"), log, partial(ui.open, LogSheet()), height=height, padding=ft.Padding(6, 0, 2, 0))
    ]
    if cards:
        icon = ft.Icon(ft.Icons.STYLE, size=22, color=theme.ACCENT)
        label, show = _("In force: {facts}", facts=cards), partial(ui.open, InForceSheet())
        links.insert(0, tappable(label, icon, show, width=TARGET, height=height))
    return row(links, 0, tight=True)
