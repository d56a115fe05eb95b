"""The finale's sections on dice, advisors, battles and provinces."""

from collections import Counter
from collections.abc import Iterator

import flet as ft

from companion import _story
from companion._engine import Advisor, Match, Outcome, Player, roman
from companion._history import (
    DiceLuck,
    Digest,
    PlayerResult,
    WinterFought,
    advisor_visits,
    dice_luck,
    provinces_known,
    winters_fought,
)
from companion._i18n import _, listed, ngettext, signed
from companion._ui.finale.score_pad import table_head, table_row
from companion._ui.widgets import art, theme
from companion._ui.widgets.boxes import column, row
from companion._ui.widgets.panels import bar, titled_card
from companion._ui.widgets.province import miniature
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.words import clipped, faint, spoken, text, title

_ADVISORS_SHOWN = 5
_OUTCOMES = {
    Outcome.VICTORY: (ft.Icons.CHECK, theme.GOOD, theme.GOOD_WASH),
    Outcome.DRAW: (ft.Icons.DRAG_HANDLE, theme.INK, theme.DIMMED),
    Outcome.DEFEAT: (ft.Icons.CLOSE, theme.BAD, theme.BAD_WASH),
}


def game_sections(game: Digest, match: Match, width: float) -> Iterator[ft.Control]:
    """Each section for which the game's record has facts. `width` is the room inside a section."""
    if rolled := dice_luck(match):
        widest = max(10, *(abs(one.surplus) for one in rolled.values()))
        players = [result for result in game.results if result.seat in rolled]
        players.sort(key=lambda result: -rolled[result.seat].beats)
        lines = [_luck(result, rolled[result.seat], widest) for result in players]
        basis = _("Pips above or below 3½ a die, in each season's first roll. White dice count.")
        yield titled_card(_("Luck of the dice"), "signs/dice", lines, basis)
    if visits := advisor_visits(match)[:_ADVISORS_SHOWN]:
        lines = [_visits(game, advisor, by_seat) for advisor, by_seat in visits]
        yield titled_card(_("Advisors most visited"), "advisors/king", [table_head(game), *lines])
    if fought := winters_fought(match):
        key = [
            row([ft.Icon(icon, size=16, color=ink), faint(_story.outcome_name(outcome))], 2, tight=True)
            for outcome, (icon, ink, _wash) in _OUTCOMES.items()
        ]
        key.append(row([art.icon("ruin", 16), faint(_("Building lost"))], 2, tight=True))
        lines = [table_head(game), *(_winter(game, winter) for winter in fought), row(key, 10, wrap=True)]
        yield titled_card(_("The battles"), "counts/soldiers", lines, _("Each player's strength."))
    builders = [match.state.position.players[result.seat] for result in game.results]
    if any(player.buildings for player in builders) and provinces_known(match.header):
        yield titled_card(_("The provinces"), "buildings/cathedral", _provinces(builders, width))


def _luck(result: PlayerResult, rolled: DiceLuck, widest: float) -> ft.Control:
    below, above = max(0, -rolled.surplus), max(0, rolled.surplus)
    halves = [
        ft.Container(bar([(widest - below, None), (below, theme.BAD)]), expand=True),
        ft.Container(width=2, height=18, bgcolor=theme.INK),
        ft.Container(bar([(above, theme.GOOD), (widest - above, None)]), expand=True),
    ]
    figure = signed(rolled.surplus, plus=True)
    facts = ngettext(
        "{pips} with {n} die, {expected} expected. Beats {share}% of evenings.",
        "{pips} with {n} dice, {expected} expected. Beats {share}% of evenings.",
        rolled.dice,
        pips=rolled.pips,
        expected=signed(rolled.expected),
        share=min(99, round(100 * rolled.beats)),
    )
    top = [
        art.shield(result.seat, 24),
        clipped(title(result.name, 17, expand=2)),
        row(halves, 1, expand=4),
        capped(title(figure, 18, width=56, text_align=ft.TextAlign.RIGHT, no_wrap=True)),
    ]
    return spoken(f"{result.name}: {figure}. {facts}", column([row(top, 6), faint(facts, 12)], 1))


def _visits(game: Digest, advisor: Advisor, visits: Counter[str]) -> ft.Control:
    total = ngettext("{n} visit", "{n} visits", visits.total())
    name = column([clipped(text(advisor.name, 13)), faint(total, 12)], 0, expand=True)
    cells = [title(visits[one.seat] or "·", 19) for one in game.results]
    each = ", ".join(f"{one.name} {visits[one.seat]}" for one in game.results)
    return spoken(f"{advisor.name}, {total}: {each}", table_row([art.advisor(advisor, 28), name], cells))


def _winter(game: Digest, winter: WinterFought) -> ft.Control:
    enemies = " + ".join(f"{enemy.name} {enemy.strength}" for enemy in winter.enemies)
    year = _("Year {year}", year=roman(winter.year))
    start: list[ft.Control] = [art.picture(f"enemies/{enemy.id}", 34) for enemy in winter.enemies[:1]]
    start.append(column([faint(year, 12), text(enemies, 13)], 0, expand=True))
    cells = [_battle(winter, result.seat) for result in game.results]
    said = [_battle_in_words(winter, result) for result in game.results if result.seat in winter.battles]
    return spoken(f"{year}, {enemies}: {'; '.join(said)}", table_row(start, cells))


def _battle(winter: WinterFought, seat: str) -> ft.Control | None:
    if (battle := winter.battles.get(seat)) is None:
        return None
    icon, ink, wash = _OUTCOMES[battle.outcome]
    marks = [ft.Icon(icon, size=15, color=ink), *([art.icon("ruin", 15)] if winter.ruins[seat] else [])]
    face = column([title(signed(battle.strength), 18, ink), row(marks, 0, centred=True)], 0, centred=True)
    return ft.Container(
        face, bgcolor=wash, border_radius=8, padding=ft.Padding.symmetric(vertical=2), margin=1
    )


def _battle_in_words(winter: WinterFought, result: PlayerResult) -> str:
    battle, ruins = winter.battles[result.seat], winter.ruins[result.seat]
    lost = [ngettext("{n} building lost", "{n} buildings lost", ruins)] if ruins else []
    return f"{result.name} {battle.strength}, {listed([_story.verdict(battle), *lost])}"


def _provinces(players: list[Player], width: float) -> list[ft.Control]:
    across = 3 if width > 480 else 2
    each = (width - 6 * (across - 1)) / across
    cell = min(40, (each - 12 - 6) // 4)
    sheets = [
        ft.Container(
            miniature(player.seat, player.name, player.sheet, player.buildings, cell), width=each // 1
        )
        for player in players
    ]
    return [row(sheets, 6, wrap=True, run_spacing=6, centred=True)]
