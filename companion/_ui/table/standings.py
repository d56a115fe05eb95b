"""The final standings, and the tie-break that decided them."""

from functools import partial

import flet as ft

from companion import _story
from companion._engine import Tracking, standings, winners
from companion._i18n import _, signed
from companion._ui.table.sheets.player import PlayerSheet
from companion._ui.table.state import TableState
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import CENTRE, card, column, glow, row
from companion._ui.widgets.buttons import tappable
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.words import clipped, faint, title


def final_standings(ui: TableState, width: float, height: float) -> ft.Control:
    position = ui.controller.match.state.position
    tall = min(56, (height - 100) / len(position.players))
    only_scored = ui.controller.match.header.tracking is Tracking.SCORE
    won = winners(position)
    words = [
        clipped(title(_story.result(position), 28 if tall >= 42 else 22, theme.ACCENT), 2),
        faint(_story.what_decided(position), 14),
    ]
    rows: list[ft.Control] = [
        row([art.icon("crown" if won else "ruin", tall + 12), column(words, 0, expand=True)], 12),
    ]
    for standing in standings(position):
        player, facts = standing.player, _story.tie_breakers(standing, only_scored=only_scored)
        score = signed(position.known_score(player.seat))
        content = [
            title(standing.rank, 20, theme.FAINT, width=14),
            art.shield(player.seat, min(30, tall - 8)),
            clipped(title(player.name, 19, expand=True)),
            faint(facts, 12),
            title(score, 24, theme.ACCENT, width=38, text_align=ft.TextAlign.RIGHT, no_wrap=True),
            art.icon("vp", 20),
        ]
        face = card(
            capped(row(content, 6), 1), *glow(player in won), padding=ft.Padding.symmetric(horizontal=10)
        )
        label = _(
            "{rank}. {name}: {vp} VP, {facts}", rank=standing.rank, name=player.name, vp=score, facts=facts
        )
        rows.append(tappable(label, face, partial(ui.open, PlayerSheet(player.seat, "vp")), height=tall))
    sheet = card(column(rows, 3, tight=True), theme.PAPER, padding=8, width=min(width - 12, 520))
    return ft.Container(sheet, alignment=CENTRE)
