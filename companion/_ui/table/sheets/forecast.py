"""The forecast: everyone's strength, buildings and score as things stand, with the way to the odds."""

from functools import partial

import flet as ft

from companion import _story
from companion._engine import Position
from companion._i18n import N_, _, listed, signed
from companion._referee import (
    Favour,
    Gift,
    ScoreNow,
    Span,
    has_peeked,
    next_favour,
    scores_now,
    strength_ranges,
)
from companion._ui.battle.odds import ask_about
from companion._ui.practice.table import peeked_card
from companion._ui.table.sheets.parts import heading, page
from companion._ui.table.state import Sheet, TableState
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import card, column, grid, row
from companion._ui.widgets.buttons import tile
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.words import clipped, faint, spoken, text, title

_GIFTS = {
    Gift.WHITE_DIE: N_("{favour}: as it stands, the white die goes to {names}."),
    Gift.GOOD: N_("{favour}: as it stands, a good each goes to {names}."),
    Gift.POINTS: N_("{favour}: as it stands, it goes to {names}."),
    Gift.ENVOY: N_("{favour}: as it stands, he goes to {names}."),
    Gift.UNDECIDED: N_("{favour}: {names} are level in buildings, so their goods will decide."),
}
_GIFT_ICONS = {Gift.GOOD: "good", Gift.POINTS: "vp", Gift.ENVOY: "envoy"}
_CELL = 74


def span_in_figures(span: Span) -> str:
    return signed(span.least) if span.least == span.most else f"{signed(span.least)}–{signed(span.most)}"


def score_in_figures(score: ScoreNow) -> str:
    return signed(score.vp) + ("+" if score.open_ended else "")


def gift_mark(gift: Gift, size: float) -> ft.Control:
    if gift is Gift.UNDECIDED:
        return title("?", size, theme.ACCENT)
    return art.die(art.WHITE, 5, size) if gift is Gift.WHITE_DIE else art.icon(_GIFT_ICONS[gift], size)


class ForecastSheet(Sheet):
    def draw(self, ui: TableState) -> ft.Control:
        match = ui.controller.match
        state, position = match.state, match.state.position
        if position.over:
            return page(heading(_("Forecast")), [text(_("The game is over"))])
        favour, scores, strengths = next_favour(match), scores_now(state), strength_ranges(state)
        heads = [_("Strength"), _("Buildings"), _("Score")]
        rows: list[ft.Control] = [
            row([ft.Container(expand=True), *(_cell(faint(head, 12)) for head in heads)], 0)
        ]
        for player in position.in_turn_order():
            seat = player.seat
            figures = [
                span_in_figures(strengths[seat]),
                str(player.building_count),
                score_in_figures(scores[seat]),
            ]
            mark = [gift_mark(favour.gift, 18)] if favour and seat in favour.seats else []
            cells = [
                _cell(title(figures[0], 19)),
                _cell(title(figures[1], 19), *mark),
                _cell(title(figures[2], 19)),
            ]
            said = ", ".join(f"{head} {figure}" for head, figure in zip(heads, figures, strict=True))
            face = row([art.shield(seat, 22), clipped(title(f" {player.name}", 17, expand=True)), *cells], 0)
            rows.append(spoken(f"{player.name}: {said}", face))
        enemy = _(
            "This year's enemy has {strength}. The King's soldiers count only once they have come.",
            strength=span_in_figures(ui.enemy_range()),
        )
        notes = [_("The score is as if the game ended now, with all points that its end would pay.")]
        if any(score.open_ended for score in scores.values()):
            notes.append(_("A + marks a score that goods would add to."))
        if any(span.least < span.most for span in strengths.values()):
            notes.append(_("A range of strength depends on which enemy comes."))
        body = [
            card(capped(column(rows, 3)), padding=8),
            *([peeked_card(ui.seen)] if ui.seen else []),
            text(enemy, 14),
            text(favour_in_words(favour, position), 14),
            faint(" ".join(notes)),
            *_ways(ui),
        ]
        return page(heading(_("Forecast")), body)


def _cell(*content: ft.Control) -> ft.Control:
    return row(content, 2, centred=True, width=_CELL)


def favour_in_words(favour: Favour | None, position: Position) -> str:
    if favour is None:
        return _("The King has no more favours to give.")
    words = _GIFTS[favour.gift] if favour.seats else N_("{favour}: as it stands, it goes to nobody.")
    names = listed(position.players[seat].name for seat in favour.seats) if favour.seats else ""
    return _(words, favour=_story.phase_name(favour.phase), names=names)


def _ways(ui: TableState) -> list[ft.Control]:
    controller, window = ui.controller, ui.window

    def odds_of(seat: str) -> None:
        ask_about(window, seat)
        ui.leave_for("odds")

    peekers = [
        tile(
            _("{name} peeked", name=player.name),
            ft.Icons.VISIBILITY,
            ui.guarded(partial(odds_of, player.seat)),
        )
        for player in controller.match.state.position.in_turn_order()
        if has_peeked(controller.match, player.seat)
        and controller.session.may_answer_for(controller.actor, player.seat)
    ]
    ways = [*peekers, tile(_("Odds"), ft.Icons.PERCENT, ui.guarded(partial(ui.leave_for, "odds")))]
    return grid(ways, 2)
