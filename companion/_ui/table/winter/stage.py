"""Winter on the stage: the enemy above, and below it each player's army against its strength."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import flet as ft

from companion import _story
from companion._engine import (
    Building,
    Destroyed,
    Enemy,
    Fought,
    Outcome,
    Player,
    Position,
    State,
    change_in_words,
    events,
    strength_so_far,
)
from companion._i18n import _, listed, signed
from companion._referee import BattleResult, Span, WinterReport
from companion._ui.shell.controller import Notice
from companion._ui.table.sheets.forecast import span_in_figures
from companion._ui.table.sheets.player import PlayerSheet
from companion._ui.table.state import TableState
from companion._ui.table.winter.count_up import count_up
from companion._ui.widgets import art, theme
from companion._ui.widgets.amounts import signed_amounts
from companion._ui.widgets.armies import (
    GAIN,
    LOSS,
    OUTCOME_INKS,
    Army,
    army_bar,
    battlefield,
    enemy_plaque,
    plaque,
)
from companion._ui.widgets.boxes import column, row
from companion._ui.widgets.buttons import Action, tappable
from companion._ui.widgets.card_list import effect_of
from companion._ui.widgets.text_size import capped
from companion._ui.widgets.words import clipped, live, shortened, spoken, text, title

_MARGIN, _NOTE = 6, 17
_TWO_LINES = 36
"""The least height of a lane whose words stand below its bar, and not beside it."""
_ONE_LINE, _LOWEST = 24, 15
"""The height that a lane should have with its words beside it, and the least that can be read."""


class _Lane(NamedTuple):
    """One player's line on the battlefield."""

    name: str
    army: Army
    against: Span
    label: str
    tapped: Action
    outcome: Outcome | None = None
    amounts: Sequence[tuple[str, int]] = ()
    fallen: Sequence[Building] = ()


def winter_stage(ui: TableState, width: float, height: float) -> ft.Control:
    """The battles once they are fought, and before that the armies against the enemies that may come."""
    state, report = ui.controller.match.state, ui.winter
    if report and ui.counting:
        return count_up(ui, width, height)
    if report:
        lanes = [_battle(ui, result, report) for result in report.results]
        return _scene(ui, report.enemies, lanes, _why_stronger(report), width, height)
    lanes = [_waiting_army(ui, state, player, ui.enemy_range()) for player in state.position.in_turn_order()]
    return _scene(ui, state.position.enemies, lanes, "", width, height)


def _waiting_army(ui: TableState, state: State, player: Player, against: Span) -> _Lane:
    played = (one for one in state.events_of_the_phase() if isinstance(one, events.Deployed))
    sent = min(player.reinforcements, player.stock.soldiers)
    by_token = min(sent, sum(one.change.soldiers for one in played if one.seat == player.seat))
    bonus = strength_so_far(state, player) - player.stock.soldiers
    army = Army(player.seat, player.stock.soldiers - sent, bonus, by_token, sent - by_token)
    label = _(
        "Army of {name}: {n} against {enemy}",
        name=player.name,
        n=army.strength,
        enemy=span_in_figures(against),
    )
    return _Lane(player.name, army, against, label, partial(ui.open, PlayerSheet(player.seat)))


def _battle(ui: TableState, result: BattleResult, report: WinterReport) -> _Lane:
    position, battle = ui.controller.match.state.position, result.battle
    happened, name = result.events.values(), position.players[result.seat].name
    fallen = [one.building for one in happened if isinstance(one, Destroyed)]
    to_choose = sum(one.number for one in happened if isinstance(one, events.GoodsToChoose))
    amounts = [*([("good", to_choose)] if to_choose else []), *result.change.items()]
    sentences = [
        f"{name}: {_story.battle_sum(battle)}",
        _story.verdict(battle),
        *(_("{building} falls", building=one.name) for one in fallen),
        *_consequences(result, position),
        *(_story.sentence(one, position) for one in report.years_end.values() if one.seat == result.seat),
    ]
    label = " ".join(f"{one.rstrip('.')}." for one in sentences)
    explain, against = partial(ui.controller.tell, Notice(label)), Span(battle.against, battle.against)
    return _Lane(name, Army.of(battle), against, label, explain, battle.outcome, amounts, fallen)


def _consequences(result: BattleResult, position: Position) -> list[str]:
    """What a battle has changed, any remarks on it, and the cards that had a part in it."""
    happened = result.events.values()
    sentences = [change_in_words(result.change)] if result.change else []
    for event in happened:
        if isinstance(event, events.GoodsToChoose | events.Noted):
            sentences.append(_story.sentence(event, position))
    causes = (one.rule for one in happened if one.change and not isinstance(one, Fought | Destroyed))
    if extras := [rule.name for rule in dict.fromkeys(causes) if not isinstance(rule, Enemy)]:
        sentences.append(_("Counted in: {rules}.", rules=listed(extras)))
    return sentences


def _why_stronger(report: WinterReport) -> str:
    """Explains a strength that is not the one printed on a single card."""
    notes = [f"{card.name}: {n:+}" for card, n in report.stronger_by]
    if notes or len(report.enemies) > 1:
        notes.append(_("In all, the enemy has {n}.", n=report.results[0].battle.against))
    return ". ".join(notes)


def _scene(
    ui: TableState, enemies: Sequence[Enemy], lanes: Sequence[_Lane], note: str, width: float, height: float
) -> ft.Control:
    """Share out the height: the lanes get what they need, and the enemy and the sky the rest."""
    wide = min(width - 2 * _MARGIN, 760)
    room = height - 3 * _MARGIN - 8
    head = min(max(room * 0.25, 40), wide * 0.32, 170)
    if not note and lanes[0].outcome is not None and room > 340:
        note = _("Tap an army for its sum")
    if note:
        room -= _NOTE
    if room - head < _TWO_LINES * len(lanes) <= room - 44:
        head = room - _TWO_LINES * len(lanes)
    if not enemies and room - head < _ONE_LINE * len(lanes):
        head = 0  # the bar has the same range
    tall = min((room - head) / len(lanes), wide * 0.17, 84)
    if tall < _LOWEST:
        return ft.Container()
    points = max(6, *(max(one.army.strength, one.against.most + 1) for one in lanes))
    lines = [_lane(one, points, wide - 16, tall) for one in lanes]
    if note:
        words = clipped(text(note, 12, theme.CREAM, centred=True))
        lines.append(ft.Container(capped(words, 1), height=_NOTE))
    field = battlefield(column(lines, 0, tight=True), padding=ft.Padding(8, 4, 8, 4))
    top = ft.Container(_enemies(ui, enemies, lanes[0].against, wide, head) if head else None, expand=True)
    scene = column([top, field], _MARGIN, width=wide, height=height - 2 * _MARGIN)
    return ft.Container(scene, alignment=ft.Alignment.TOP_CENTER, padding=_MARGIN, width=width)


def _enemies(
    ui: TableState, enemies: Sequence[Enemy], against: Span, width: float, height: float
) -> ft.Control:
    """They stand on the right, across from the scenery's castle."""

    def card(enemy: Enemy) -> ft.Control:
        words = _("{enemy} attack with strength {n}", enemy=enemy.name, n=enemy.strength)
        face = enemy_plaque(enemy, height if len(enemies) == 1 else min(height, width * 0.125))
        return tappable(f"{words}. {effect_of(enemy)}", face, partial(ui.controller.describe, enemy))

    plaques: list[ft.Control] = [*map(card, enemies)]
    if not enemies:
        words = _("This year's enemy has {strength}", strength=span_in_figures(against))
        unknown = plaque("signs/enemy", _("The enemy"), span_in_figures(against), [], min(height, 96))
        plaques = [spoken(words, unknown)]
    lined_up = row(
        plaques, 4, alignment=ft.MainAxisAlignment.END, vertical_alignment=ft.CrossAxisAlignment.END
    )
    return live(lined_up) if enemies else lined_up


def _lane(lane: _Lane, points: int, width: float, height: float) -> ft.Control:
    two_lines = height >= _TWO_LINES
    shield = min(height * (0.6 if two_lines else 0.8), 44)
    size = min(max(min(height * 0.27, width / 24), 13), 21)
    bar: Callable[[float, float], ft.Control] = partial(army_bar, lane.army, *lane.against, points)
    room = width - shield - 6
    if two_lines:
        thick = min(height - size * 1.2 - 6, height * 0.52)
        body: ft.Control = column(
            [bar(room, thick), _caption(lane, size, in_full=True)], 2, tight=True, width=room
        )
    else:
        words = ft.Container(_caption(lane, size, in_full=False), width=room * (0.5 if lane.outcome else 0.3))
        body = row([bar(room - (words.width or 0) - 4, height - 7), words], 4)
    face = capped(row([art.shield(lane.army.seat, shield), body], 6), 1)
    return tappable(lane.label, face, lane.tapped, height=height)


def _caption(lane: _Lane, size: float, *, in_full: bool) -> ft.Control:
    """Who it is and how they fared. Where there is little room, their shield stands for their name."""
    flexible = {"expand": True, "expand_loose": True}
    parts: list[ft.Control] = []
    if in_full or not lane.outcome:
        # Only one part may give way, or Flutter shares the room out equally.
        name = title(shortened(lane.name, 8), size, theme.CREAM)
        parts.append(name if lane.fallen else clipped(title(lane.name, size, theme.CREAM, **flexible)))
    if lane.outcome:
        verdict = (" · " if in_full else "") + _story.outcome_name(lane.outcome) + " "
        parts += [
            title(verdict, size, OUTCOME_INKS[lane.outcome]),
            *signed_amounts(lane.amounts, size, GAIN, LOSS),
        ]
    else:
        parts.append(title(f" · {signed(lane.army.strength)}", size, theme.BRASS))
    for building in lane.fallen:
        parts.append(_ruin(building, size * 1.2))
        if in_full and len(lane.fallen) == 1:
            parts.append(
                clipped(title(_("{building} falls", building=building.name), size, LOSS, **flexible))
            )
    return row(parts, 0, height=size * 1.2)


def _ruin(building: Building, size: float) -> ft.Control:
    """The building on a patch of fire's colour."""
    picture = ft.Container(
        art.card(building, size), bgcolor=LOSS, border_radius=4, padding=ft.Padding(2, 0, 2, 0)
    )
    return ft.Container(picture, padding=ft.Padding(6, 0, 3, 0))
