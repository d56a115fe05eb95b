"""The forecast under the players: strengths against the enemy, the King's next favour, and the score."""

from functools import partial
from typing import NamedTuple

import flet as ft

from companion import _story
from companion._engine import Phase, strength_so_far
from companion._i18n import _
from companion._referee.outlook import Gift, Score, Span, enemy_range, next_favour, scores_now
from companion._ui.table import in_force
from companion._ui.table.layout import Layout
from companion._ui.table.ui_state import Outlook, UiState
from companion._ui.widgets import art, theme
from companion._ui.widgets.basics import UNCLIPPED, card, clipped, column, row, tappable, text, title
from companion._ui.widgets.components import Kept, memo
from companion._ui.widgets.counts import signed
from companion._ui.widgets.text_size import held

_MARGIN = ft.Margin(6, 3, 6, 1)
_GIFTS = {Gift.GOOD: "good", Gift.POINTS: "vp", Gift.ENVOY: "envoy"}


class _Column(NamedTuple):
    seat: str
    strength: int
    buildings: int
    gift: Gift | None
    score: Score
    leads: bool


def span_in_figures(span: Span) -> str:
    return signed(span.least) if span.least == span.most else f"{signed(span.least)}–{signed(span.most)}"


def score_in_figures(score: Score) -> str:
    return signed(score.vp) + "+" * score.open_ended


def gift_mark(gift: Gift, size: float) -> ft.Control:
    if gift is Gift.UNDECIDED:
        return title("?", size, theme.ACCENT)
    return art.die(art.WHITE, 5, size) if gift is Gift.WHITE_DIE else art.icon(_GIFTS[gift], size)


def forecast(ui: UiState, layout: Layout) -> ft.Control:
    match = ui.controller.match
    # Half the taps are dice, which change nothing until the roll is complete.
    return _forecast(ui, layout, match, match.question, len(match.entries))


@memo
def _forecast(ui: UiState, layout: Layout, *_changes_with: object) -> ft.Control:
    match = ui.controller.match
    state, position = match.state, match.state.position
    enemy = ft.use_memo(
        partial(enemy_range, state), [match.header, position.year, position.destiny, position.enemies]
    )
    if not layout.forecast:
        return _chip(ui, enemy)
    favour, scores = next_favour(match), scores_now(state)
    best = max(score.vp for score in scores.values())
    ahead = [seat for seat, score in scores.items() if score.vp == best]
    # In seat order, which no roll changes.
    columns = [
        _Column(
            player.seat,
            strength_so_far(state, player),
            player.building_count,
            favour.gift if favour and player.seat in favour.seats else None,
            scores[player.seat],
            player.seat in ahead and len(ahead) < len(scores),
        )
        for player in position.playing()
    ]
    return _table(ui, enemy, favour.phase if favour else None, columns, layout)


def _label(enemy: Span) -> str:
    return _("Forecast: this year's enemy has {strength}", strength=span_in_figures(enemy))


@memo
def _chip(ui: UiState, enemy: Span) -> ft.Control:
    """For a screen so small that the whole forecast would leave no room for news."""
    content = [
        art.icon("strength", 16),
        title(_("Enemy {strength}", strength=span_in_figures(enemy)), 15, theme.ACCENT),
        ft.Icon(ft.Icons.CHEVRON_RIGHT, size=18, color=theme.FAINT),
    ]
    face = card(row(content, 4, tight=True), padding=ft.Padding(8, 0, 4, 0), margin=_MARGIN)
    return tappable(_label(enemy), face, partial(ui.open, Outlook()), height=in_force.HEIGHT)


@memo
def _table(
    ui: UiState, enemy: Span, favour: Phase | None, columns: list[_Column], layout: Layout
) -> ft.Control:
    kept, line = ft.use_memo(Kept, []), (layout.forecast - 10) / 3
    width = min(line * 3.7, (layout.play - 26 - line * 7.9) / len(columns))
    cells = [kept[one.seat](_column, kept[one.seat], one, line, width) for one in columns]
    content = row([kept(_heads, enemy, favour, line), *cells], 0)
    face = card(content, theme.PAPER, padding=ft.Padding(7, 2, 3, 2), margin=_MARGIN, clip_behavior=UNCLIPPED)
    return tappable(_label(enemy), face, partial(ui.open, Outlook()), height=layout.forecast)


def _heads(enemy: Span, favour: Phase | None, line: float) -> ft.Control:
    def head(words: str, *more: ft.Control) -> ft.Control:
        said = clipped(text(words, line * 0.7, theme.FAINT, expand=True, expand_loose=True))
        return row([said, *more], 3, height=line)

    heads = [
        head(_("Strength against"), title(span_in_figures(enemy), line * 0.85, theme.ACCENT)),
        head(_("Buildings · {favour}", favour=_story.phase_name(favour)) if favour else _("Buildings")),
        head(_("Score if it ended now")),
    ]
    return held(column(heads, 0, expand=True), 1)


def _column(kept: Kept, shown: _Column, line: float, width: float) -> ft.Control:
    figures = [
        kept["strength"](_figure, signed(shown.strength), line),
        kept["buildings"](_figure, str(shown.buildings), line, shown.gift),
        kept["score"](_figure, score_in_figures(shown.score), line, leads=shown.leads),
    ]
    content = row([kept["shield"](art.shield, shown.seat, line * 0.9), column(figures, 0)], 2)
    edge = ft.Border.only(left=ft.BorderSide(1, theme.LINE))
    return ft.Container(content, width=width, border=edge, padding=ft.Padding.only(left=2))


def _figure(figure: str, line: float, gift: Gift | None = None, *, leads: bool = False) -> ft.Control:
    digits = title(figure, line * 0.83, theme.ACCENT if leads or gift else theme.INK, no_wrap=True)
    return held(row([digits, *([gift_mark(gift, line * 0.75)] if gift else [])], 1, height=line), 1)
