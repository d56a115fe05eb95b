"""The group's records, and its wins by first building and by governor."""

from collections.abc import Iterator
from functools import partial

import flet as ft

from companion._content import BOX
from companion._history import (
    CardWins,
    Feat,
    GroupRecord,
    Statistics,
    duration_in_words,
    governor_name,
)
from companion._i18n import _, calendar_day, ngettext, signed
from companion._ui.history.parts import first_few, share_line
from companion._ui.shell.window import Window
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import column, row
from companion._ui.widgets.buttons import Action, tappable
from companion._ui.widgets.panels import titled_card
from companion._ui.widgets.words import clipped, faint, spoken, title

_FEW = 6


def group_sections(window: Window, statistics: Statistics) -> Iterator[ft.Control]:
    """The cards of the Records tab."""
    lines = [
        record_line(record, partial(window.page.navigate, f"/game/{record.game.id}/finale"))
        for record in statistics.records()
    ]
    yield titled_card(_("Records"), ft.Icons.EMOJI_EVENTS, lines)
    yield openings(_("Wins by first building"), statistics)
    yield governors(_("Wins by governor"), statistics)


def openings(heading: str, statistics: Statistics, person: str | None = None) -> ft.Control:
    """The card of wins by first building: one person's, or everyone's."""
    found, games = statistics.wins_by_card(lambda result: result.opening, person)
    lines = first_few(
        found, lambda one: _wins(one, BOX.buildings[one.card].name, f"buildings/{one.card}"), _FEW
    )
    basis = ngettext(
        "From {n} game followed from its start.", "From {n} games followed from their start.", games
    )
    none = _("No finished game has been followed from its start.")
    return titled_card(heading, "buildings/inn", [lines], basis if found else none)


def governors(heading: str, statistics: Statistics, person: str | None = None) -> ft.Control:
    """The card of wins by governor: one person's, or everyone's."""
    found, games = statistics.wins_by_card(lambda result: result.governor, person)
    lines = first_few(found, lambda one: _wins(one, governor_name(one.card), "counts/envoy"), _FEW)
    basis = ngettext("From {n} game with governors.", "From {n} games with governors.", games)
    none = _("No finished game has had governors.")
    return titled_card(heading, "counts/envoy", [lines], basis if found else none)


def _wins(card_wins: CardWins, name: str, picture: str) -> ft.Control:
    wins = _("won {wins} of {played}", wins=card_wins.wins, played=card_wins.played)
    games = ngettext("in {n} game", "in {n} games", card_wins.games)
    return share_line(art.picture(picture, 34), name, wins, card_wins.wins / card_wins.played, games)


def record_line(record: GroupRecord, open_game: Action | None = None) -> ft.Control:
    timed = record.feat in (Feat.QUICKEST_GAME, Feat.LONGEST_GAME)
    feat, value = _(record.feat.value), duration_in_words(record.value) if timed else signed(record.value)
    among = ngettext("of {n} game", "of {n} games", record.among)
    holder = record.holder.name if record.holder.person else _("Unnamed player")
    facts = " · ".join([*([] if timed else [holder]), calendar_day(record.game.date), among])
    mark = (
        ft.Icon(ft.Icons.SCHEDULE, size=30, color=theme.FAINT)
        if timed
        else art.shield(record.holder.seat, 30)
    )
    words = column([title(feat, 17), clipped(faint(facts, 12), 2)], 0, expand=True)
    face = ft.Container(
        row([mark, words, title(value, 18 if timed else 26, theme.ACCENT)], 10),
        padding=ft.Padding.symmetric(vertical=7),
    )
    label = f"{feat}: {value}. {facts}"
    return tappable(label, face, open_game) if open_game else spoken(label, face)
